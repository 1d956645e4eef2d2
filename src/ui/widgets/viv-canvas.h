/* The widget that both games draw on. It shows part of an endless sheet of pixels, keeps a render
 * node for each tile of the sheet in view, and paints again only the tiles that were invalidated.
 *
 * Signals, in the order of a frame:
 *   "resized" ()                the size has changed
 *   "prepare" ()                the last moment to invalidate or move the origin for this frame
 *   "paint" (cairo_t *, const cairo_rectangle_int_t *area)   one tile, in sheet coordinates
 *   "overlay" (GtkSnapshot *)   anything on top, in sheet coordinates; keep its bounds tight
 *
 * What "paint" draws at a pixel must not depend on @area. */

#pragma once

#include <gtk/gtk.h>
#include <stdint.h>

#define VIV_CANVAS_TILE_SIDE 128

#define VIV_TYPE_CANVAS (viv_canvas_get_type ())
G_DECLARE_FINAL_TYPE (VivCanvas, viv_canvas, VIV, CANVAS, GtkWidget)

GtkWidget *viv_canvas_new (const char *accessible_name);

/* The part of the sheet that is on show. */
cairo_rectangle_int_t viv_canvas_get_view (VivCanvas *self);

/* The sheet's pixel at the widget's top left. Tiles that stay in view are kept. Render nodes hold
 * floats, so stay within a million pixels of 0. */
void viv_canvas_set_origin (VivCanvas *self, int32_t x, int32_t y);

/* @area is in sheet coordinates. Both queue a draw if they touch a tile. */
void viv_canvas_invalidate (VivCanvas *self, const cairo_rectangle_int_t *area);
void viv_canvas_invalidate_all (VivCanvas *self);

/* Running totals, for tests and benchmarks. */
uint64_t viv_canvas_get_painted_pixels (VivCanvas *self);
uint64_t viv_canvas_get_n_frames (VivCanvas *self);
