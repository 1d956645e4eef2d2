/* The layer that stands still between moves: the ground, the walls, the planned route, the ghost
 * and the middles of the snakes. It remembers how each cell looks, and reports those that come to
 * look different, so the cost of a move does not grow with the snake. */

#pragma once

#include "viv-snake-geometry.h"

typedef struct VivSnakeScenery VivSnakeScenery;

typedef void (*VivSnakeDamageFunc) (const cairo_rectangle_int_t *area, gpointer data);

/* @geometry outlives it, and keeps the same game. @damage may be NULL. */
VivSnakeScenery *
viv_snake_scenery_new (const VivSnakeGeometry *geometry, VivSnakeDamageFunc damage, gpointer data);
void viv_snake_scenery_free (VivSnakeScenery *scenery);

/* Call after every move. */
void viv_snake_scenery_follow_move (VivSnakeScenery *scenery);

/* @cells lead on from the first snake's head. */
void
viv_snake_scenery_set_route (VivSnakeScenery *scenery, const SnakeCell *cells, int32_t n_cells);

/* @ghost lies on a board of the same size, and is NULL for none. */
void viv_snake_scenery_set_ghost (VivSnakeScenery *scenery, const SnakeBody *ghost);

/* Paints at least @area. Outside the frame it paints nothing. */
void viv_snake_scenery_paint (const VivSnakeScenery *scenery,
                              cairo_t *cr,
                              const cairo_rectangle_int_t *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivSnakeScenery, viv_snake_scenery_free)
