/* Spreads the repainting of a canvas's tiles over frames.
 *
 * A move changes a cell at each end of a snake, and each may lie across four tiles. Rather than
 * paint eight tiles in that frame, this covers each changed cell with an opaque patch, and now and
 * then paints one tile afresh, which does away with all the patches on it. */

#pragma once

#include "viv-canvas.h"
#include "viv-snake-scenery.h"

/* Enough for the cells that a soup changes in a move. */
#define VIV_SNAKE_MAX_PATCHES 384

/* Start from { canvas }. */
typedef struct
{
  VivCanvas *canvas;
  cairo_rectangle_int_t areas[VIV_SNAKE_MAX_PATCHES]; /* the oldest first; each within a tile */
  GskRenderNode *nodes[VIV_SNAKE_MAX_PATCHES];        /* NULL until drawn */
  int32_t length;
} VivSnakePatches;

/* A VivSnakeDamageFunc. */
void viv_snake_patches_add (const cairo_rectangle_int_t *area, gpointer patches);

/* For when all tiles are to be painted. */
void viv_snake_patches_clear (VivSnakePatches *self);

/* Call these from the canvas's "prepare" and "overlay". The second returns the pixels it drew. */
void viv_snake_patches_prepare (VivSnakePatches *self);
uint64_t viv_snake_patches_snapshot (VivSnakePatches *self,
                                     const VivSnakeScenery *scenery,
                                     GtkSnapshot *snapshot);

/* Appends @nodes as one, so that GTK pairs them off with the last frame's apart from the tiles. */
void viv_snake_nodes_append (GtkSnapshot *snapshot, GskRenderNode **nodes, int32_t n_nodes);
