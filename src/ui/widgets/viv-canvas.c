/* GTK 4 has no partial invalidation, but it compares each frame's render nodes with the last one's
 * and repaints the difference. Handing it the same node for a tile that has not changed therefore
 * gives dirty regions. Tiles are Cairo nodes, which stay crisp at any scale; each row is a plain
 * container, because GTK stops comparing a container past 30 changed rectangles. */

#include "viv-canvas.h"

#define TILE VIV_CANVAS_TILE_SIDE

struct _VivCanvas
{
  GtkWidget parent_instance;

  int32_t origin_x;
  int32_t origin_y;
  int32_t width;
  int32_t height;

  cairo_rectangle_int_t cached; /* in tiles */
  GskRenderNode **tiles;        /* row by row; NULL where one must be painted */
  gboolean in_snapshot;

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

static GskRenderNode *
paint_tile (VivCanvas *self, int32_t column, int32_t row)
{
  const cairo_rectangle_int_t area = { column * TILE, row * TILE, TILE, TILE };
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT ((float) area.x, (float) area.y, TILE, TILE));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  g_signal_emit (self, signals[SIGNAL_PAINT], 0, cr, &area);
  cairo_destroy (cr);
  self->painted_pixels += (uint64_t) TILE * TILE;
  return node;
}

static void
append_row (VivCanvas *self, GtkSnapshot *snapshot, int32_t row)
{
  GskRenderNode **tiles = find_tile (self->tiles, &self->cached, self->cached.x, row);

  for (int32_t i = 0; i < self->cached.width; i++)
    if (tiles[i] == NULL)
      tiles[i] = paint_tile (self, self->cached.x + i, row);

  GskRenderNode *container = gsk_container_node_new (tiles, self->cached.width);

  gtk_snapshot_append_node (snapshot, container);
  gsk_render_node_unref (container);
}

static void
viv_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  VivCanvas *self = VIV_CANVAS (widget);

  if (self->width == 0 || self->height == 0)
    return;

  self->in_snapshot = TRUE;
  g_signal_emit (self, signals[SIGNAL_PREPARE], 0);

  const cairo_rectangle_int_t view = viv_canvas_get_view (self);
  const cairo_rectangle_int_t wanted = tiles_under (&view);

  if (!gdk_rectangle_equal (&wanted, &self->cached))
    move_cache (self, &wanted);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) -view.x, (float) -view.y));
  for (int32_t row = wanted.y; row < wanted.y + wanted.height; row++)
    append_row (self, snapshot, row);
  g_signal_emit (self, signals[SIGNAL_OVERLAY], 0, snapshot);
  gtk_snapshot_restore (snapshot);

  self->n_frames++;
  self->in_snapshot = FALSE;
}

static void
viv_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  VivCanvas *self = VIV_CANVAS (widget);

  if (width == self->width && height == self->height)
    return;

  self->width = width;
  self->height = height;
  g_signal_emit (self, signals[SIGNAL_RESIZED], 0);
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
  return (cairo_rectangle_int_t){ self->origin_x, self->origin_y, self->width, self->height };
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

  if (x == self->origin_x && y == self->origin_y)
    return;

  self->origin_x = x;
  self->origin_y = y;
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
