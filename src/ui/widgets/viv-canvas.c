/* GTK 4 has no partial invalidation, but it compares each frame's render nodes with the last one's
 * and repaints the difference. Handing it the same node for a tile that has not changed therefore
 * gives dirty regions. Each row is a plain container, because GTK stops comparing a container past
 * 30 changed rectangles.
 *
 * A tile is exact only if its pixels fall on the device's. So the canvas undoes the window's scale,
 * and the fraction of a pixel by which the widget is offset in it. Nodes hold floats, so a tile is
 * drawn about its own corner and placed relative to the view, never at its place on the sheet.
 *
 * The GL and Vulkan renderers rasterise a Cairo node anew whenever it shows, but keep textures.
 * The Cairo renderer is several times slower with textures. The kind of node follows the renderer.
 */

#include "viv-canvas.h"

#include <math.h>

#include "viv-compat.h"

#define TILE VIV_CANVAS_TILE_SIDE

struct _VivCanvas
{
  GtkWidget parent_instance;

  cairo_rectangle_int_t view;
  int32_t width; /* in logical pixels */
  int32_t height;
  VivCanvasOutput output;
  gboolean output_assumed;

  cairo_rectangle_int_t cached; /* in tiles */
  GskRenderNode **tiles;        /* row by row; NULL where one must be painted */
  gboolean in_snapshot;
  GskRenderNode *recording; /* the Cairo node that is being drawn */

  uint64_t painted_pixels;
  uint64_t n_frames;
};

enum
{
  SIGNAL_RESIZED,
  SIGNAL_PREPARE,
  SIGNAL_PAINT,
  SIGNAL_OVERLAY,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VivCanvas, viv_canvas, GTK_TYPE_WIDGET)

static int32_t
tile_of (int32_t pixel)
{
  return pixel >= 0 ? pixel / TILE : (pixel + 1) / TILE - 1;
}

static cairo_rectangle_int_t
tiles_under (const cairo_rectangle_int_t *area)
{
  const int32_t left = tile_of (area->x);
  const int32_t top = tile_of (area->y);

  return (cairo_rectangle_int_t){ left, top, tile_of (area->x + area->width - 1) - left + 1,
                                  tile_of (area->y + area->height - 1) - top + 1 };
}

static GskRenderNode **
find_tile (GskRenderNode **tiles, const cairo_rectangle_int_t *range, int32_t column, int32_t row)
{
  return &tiles[(ptrdiff_t) (row - range->y) * range->width + column - range->x];
}

static void
drop_tiles (VivCanvas *self, const cairo_rectangle_int_t *range)
{
  for (int32_t row = range->y; row < range->y + range->height; row++)
    for (int32_t column = range->x; column < range->x + range->width; column++)
      g_clear_pointer (find_tile (self->tiles, &self->cached, column, row), gsk_render_node_unref);
}

static void
move_cache (VivCanvas *self, const cairo_rectangle_int_t *wanted)
{
  GskRenderNode **tiles = g_new0 (GskRenderNode *, (size_t) wanted->width * wanted->height);
  cairo_rectangle_int_t kept;

  if (gdk_rectangle_intersect (wanted, &self->cached, &kept))
    for (int32_t row = kept.y; row < kept.y + kept.height; row++)
      for (int32_t column = kept.x; column < kept.x + kept.width; column++)
        *find_tile (tiles, wanted, column, row) =
            g_steal_pointer (find_tile (self->tiles, &self->cached, column, row));

  drop_tiles (self, &self->cached);
  g_free (self->tiles);
  self->tiles = tiles;
  self->cached = *wanted;
}

cairo_t *
viv_canvas_begin_node (VivCanvas *self, const cairo_rectangle_int_t *area)
{
  cairo_t *cr = NULL;

  g_return_val_if_fail (self->recording == NULL, NULL);

  if (self->output.textures)
    {
      cairo_surface_t *image = cairo_image_surface_create (
          CAIRO_FORMAT_ARGB32, MAX (area->width, 1), MAX (area->height, 1));

      cr = cairo_create (image);
      cairo_surface_destroy (image);
    }
  else
    {
      self->recording = gsk_cairo_node_new (
          &GRAPHENE_RECT_INIT (0, 0, (float) area->width, (float) area->height));
      cr = gsk_cairo_node_get_draw_context (self->recording);
    }

  cairo_translate (cr, -area->x, -area->y);
  return cr;
}

static GskRenderNode *
make_texture_node (cairo_surface_t *image)
{
  const int width = cairo_image_surface_get_width (image);
  const int height = cairo_image_surface_get_height (image);
  const size_t stride = (size_t) cairo_image_surface_get_stride (image);

  cairo_surface_flush (image);

  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
}

/* The node has its top left at (0, 0). */
static GskRenderNode *
finish_node (VivCanvas *self, cairo_t *cr)
{
  GskRenderNode *node = self->recording != NULL ? g_steal_pointer (&self->recording)
                                                : make_texture_node (cairo_get_target (cr));

  cairo_destroy (cr);
  return node;
}

static GskRenderNode *
place_node (GskRenderNode *node, int32_t x, int32_t y)
{
  g_autoptr (GskTransform) move =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT ((float) x, (float) y));

  return move != NULL ? gsk_transform_node_new (node, move) : gsk_render_node_ref (node);
}

GskRenderNode *
viv_canvas_end_node (VivCanvas *self, cairo_t *cr, const cairo_rectangle_int_t *area)
{
  g_autoptr (GskRenderNode) node = finish_node (self, cr);

  return place_node (node, area->x, area->y);
}

static GskRenderNode *
paint_tile (VivCanvas *self, int32_t column, int32_t row)
{
  const cairo_rectangle_int_t area = { column * TILE, row * TILE, TILE, TILE };
  cairo_t *cr = viv_canvas_begin_node (self, &area);

  g_signal_emit (self, signals[SIGNAL_PAINT], 0, cr, &area);
  self->painted_pixels += (uint64_t) TILE * TILE;
  return finish_node (self, cr);
}

static void
append_row (VivCanvas *self, GtkSnapshot *snapshot, int32_t row)
{
  GskRenderNode **tiles = find_tile (self->tiles, &self->cached, self->cached.x, row);
  g_autoptr (GPtrArray) placed =
      g_ptr_array_new_full (self->cached.width, (GDestroyNotify) gsk_render_node_unref);

  for (int32_t i = 0; i < self->cached.width; i++)
    {
      const int32_t column = self->cached.x + i;

      if (tiles[i] == NULL)
        tiles[i] = paint_tile (self, column, row);
      g_ptr_array_add (
          placed, place_node (tiles[i], column * TILE - self->view.x, row * TILE - self->view.y));
    }

  g_autoptr (GskRenderNode) container =
      gsk_container_node_new ((GskRenderNode **) placed->pdata, placed->len);

  gtk_snapshot_append_node (snapshot, container);
}

static void
viv_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  VivCanvas *self = VIV_CANVAS (widget);
  const VivCanvasOutput *output = &self->output;
  const cairo_rectangle_int_t *view = &self->view;

  if (view->width == 0 || view->height == 0)
    return;

  self->in_snapshot = TRUE;
  g_signal_emit (self, signals[SIGNAL_PREPARE], 0);

  /* A widget that begins partway across a pixel may reach into one more. */
  const cairo_rectangle_int_t wanted =
      tiles_under (&(cairo_rectangle_int_t){ view->x, view->y, view->width + (output->offset_x > 0),
                                             view->height + (output->offset_y > 0) });

  if (!gdk_rectangle_equal (&wanted, &self->cached))
    move_cache (self, &wanted);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, (float) (1 / output->scale), (float) (1 / output->scale));
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) -output->offset_x, (float) -output->offset_y));
  for (int32_t row = wanted.y; row < wanted.y + wanted.height; row++)
    append_row (self, snapshot, row);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) -view->x, (float) -view->y));
  g_signal_emit (self, signals[SIGNAL_OVERLAY], 0, snapshot);
  gtk_snapshot_restore (snapshot);

  self->n_frames++;
  self->in_snapshot = FALSE;
}

/* A scale such as 4/3 is not exact, so what should be a whole number may be just off one. */
static double
to_device (double logical, double scale)
{
  const double pixels = logical * scale;

  return fabs (pixels - round (pixels)) < 1e-3 ? round (pixels) : pixels;
}

static void
set_output (VivCanvas *self, const VivCanvasOutput *output)
{
  const VivCanvasOutput old = self->output;
  const int32_t width = (int32_t) ceil (to_device (self->width, output->scale));
  const int32_t height = (int32_t) ceil (to_device (self->height, output->scale));

  self->output = *output;
  if (output->textures != old.textures)
    viv_canvas_invalidate_all (self);
  if (output->offset_x != old.offset_x || output->offset_y != old.offset_y)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  if (width == self->view.width && height == self->view.height && output->scale == old.scale)
    return;

  self->view.width = width;
  self->view.height = height;
  g_signal_emit (self, signals[SIGNAL_RESIZED], 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_output (VivCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkNative *native = gtk_widget_get_native (widget);
  VivCanvasOutput output = self->output;
  graphene_point_t corner;

  if (!self->output_assumed && gtk_widget_get_realized (widget) &&
      gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    {
      double x = 0;
      double y = 0;

      gtk_native_get_surface_transform (native, &x, &y);
      output.scale = viv_compat_get_scale (widget);
      output.textures = !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native));
      x = to_device (x + corner.x, output.scale);
      y = to_device (y + corner.y, output.scale);
      output.offset_x = x - floor (x);
      output.offset_y = y - floor (y);
    }

  set_output (self, &output);
}

static void
viv_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  VivCanvas *self = VIV_CANVAS (widget);

  self->width = width;
  self->height = height;
  update_output (self);
}

/* A widget is not told when an ancestor moves, nor when a fractional scale changes. */
static void
viv_canvas_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (viv_canvas_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout",
                           G_CALLBACK (update_output), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
                           G_CALLBACK (update_output), widget, G_CONNECT_SWAPPED);
}

static void
viv_canvas_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), update_output, widget);
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        update_output, widget);

  GTK_WIDGET_CLASS (viv_canvas_parent_class)->unmap (widget);
}

static void
viv_canvas_finalize (GObject *object)
{
  VivCanvas *self = VIV_CANVAS (object);

  drop_tiles (self, &self->cached);
  g_free (self->tiles);

  G_OBJECT_CLASS (viv_canvas_parent_class)->finalize (object);
}

static void
viv_canvas_class_init (VivCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_canvas_finalize;
  widget_class->snapshot = viv_canvas_snapshot;
  widget_class->size_allocate = viv_canvas_size_allocate;
  widget_class->map = viv_canvas_map;
  widget_class->unmap = viv_canvas_unmap;

  signals[SIGNAL_RESIZED] =
      g_signal_new ("resized", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PREPARE] =
      g_signal_new ("prepare", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PAINT] = g_signal_new ("paint", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[SIGNAL_OVERLAY] = g_signal_new ("overlay", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, GTK_TYPE_SNAPSHOT);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
viv_canvas_init (VivCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->output.scale = 1;
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (update_output), NULL);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
}

GtkWidget *
viv_canvas_new (const char *accessible_name)
{
  GtkWidget *canvas = g_object_new (VIV_TYPE_CANVAS, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (canvas), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  accessible_name, -1);
  return canvas;
}

cairo_rectangle_int_t
viv_canvas_get_view (VivCanvas *self)
{
  return self->view;
}

double
viv_canvas_get_scale (VivCanvas *self)
{
  return self->output.scale;
}

void
viv_canvas_assume_output (VivCanvas *self, const VivCanvasOutput *output)
{
  g_return_if_fail (VIV_IS_CANVAS (self));

  self->output_assumed = TRUE;
  set_output (self, output);
}

static void
queue_frame (VivCanvas *self)
{
  if (!self->in_snapshot)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
viv_canvas_set_origin (VivCanvas *self, int32_t x, int32_t y)
{
  g_return_if_fail (VIV_IS_CANVAS (self));

  if (x == self->view.x && y == self->view.y)
    return;

  self->view.x = x;
  self->view.y = y;
  queue_frame (self);
}

void
viv_canvas_invalidate (VivCanvas *self, const cairo_rectangle_int_t *area)
{
  g_return_if_fail (VIV_IS_CANVAS (self));

  if (area->width <= 0 || area->height <= 0)
    return;

  cairo_rectangle_int_t range = tiles_under (area);

  if (!gdk_rectangle_intersect (&range, &self->cached, &range))
    return;

  drop_tiles (self, &range);
  queue_frame (self);
}

void
viv_canvas_invalidate_all (VivCanvas *self)
{
  g_return_if_fail (VIV_IS_CANVAS (self));

  drop_tiles (self, &self->cached);
  queue_frame (self);
}

uint64_t
viv_canvas_get_painted_pixels (VivCanvas *self)
{
  return self->painted_pixels;
}

uint64_t
viv_canvas_get_n_frames (VivCanvas *self)
{
  return self->n_frames;
}
