/* What both layers of the picture need: the game, its colours, and where its cells are in pixels.
 * The board's top left corner is pixel (0, 0). */

#pragma once

#include "snake-game.h"
#include "viv-snake-art.h"

/* The cells that a gliding head is in, and those over which a tail tapers. */
#define VIV_SNAKE_NECK 2
#define VIV_SNAKE_TAPER 3

typedef struct
{
  const SnakeGame *game;
  const VivSnakePalette *palette;
  int32_t side; /* of a cell: whole pixels, so that cells never share one */
} VivSnakeGeometry;

/* Gives cells the largest side at which the board and its frame fit. */
void viv_snake_geometry_fit (VivSnakeGeometry *geometry, int32_t width, int32_t height);

const SnakeGrid *viv_snake_geometry_get_grid (const VivSnakeGeometry *geometry);
cairo_rectangle_int_t viv_snake_geometry_get_board_area (const VivSnakeGeometry *geometry);
cairo_rectangle_int_t viv_snake_geometry_get_cell_area (const VivSnakeGeometry *geometry,
                                                        SnakeCell cell);

/* The thickness of the frame, which lies outside the board's area. */
int32_t viv_snake_geometry_get_frame (const VivSnakeGeometry *geometry);

/* Puts the origin at the centre of @cell, and makes a cell the unit. */
void viv_snake_geometry_enter_cell (const VivSnakeGeometry *geometry, SnakeCell cell, cairo_t *cr);

/* Whether the part of a snake at @index changes shape as the snake glides. */
gboolean viv_snake_geometry_is_near_end (const SnakeBody *body, int32_t index);
