/* The widget that both games draw on. It shows part of an endless sheet of pixels, keeps a render
 * node for each tile of the sheet in view, and paints again only the tiles that were invalidated.
 * The sheet's pixels are the device's, at any scale; pointer events are still in logical ones.
 *
 * Signals, in the order of a frame:
 *   "resized" ()                the size or the scale has changed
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

/* The sheet's pixels to a logical pixel. */
double viv_canvas_get_scale (VivCanvas *self);

/* The sheet's pixel at the widget's top left. Tiles that stay in view are kept. The overlay's nodes
 * hold floats, so stay within a million pixels of 0. */
void viv_canvas_set_origin (VivCanvas *self, int32_t x, int32_t y);

/* @area is in sheet coordinates. Both queue a draw if they touch a tile. */
void viv_canvas_invalidate (VivCanvas *self, const cairo_rectangle_int_t *area);
void viv_canvas_invalidate_all (VivCanvas *self);

/* For an overlay that is drawn with Cairo, in sheet coordinates. The second call takes over @cr,
 * and returns a node of the kind that suits the renderer. */
cairo_t *viv_canvas_begin_node (VivCanvas *self, const cairo_rectangle_int_t *area);
GskRenderNode *
viv_canvas_end_node (VivCanvas *self, cairo_t *cr, const cairo_rectangle_int_t *area);

/* How the widget reaches the screen. */
typedef struct
{
  double scale;
  double offset_x; /* how far into a device pixel the widget begins, from 0 to 1 */
  double offset_y;
  gboolean textures; /* the renderer keeps textures, and not Cairo nodes */
} VivCanvasOutput;

/* For tests and benchmarks: from now on, draws for @output and not for its window. */
void viv_canvas_assume_output (VivCanvas *self, const VivCanvasOutput *output);

/* Running totals, for tests and benchmarks. */
uint64_t viv_canvas_get_painted_pixels (VivCanvas *self);
uint64_t viv_canvas_get_n_frames (VivCanvas *self);
