#include "viv-snake-patches.h"

#define TILE VIV_CANVAS_TILE_SIDE

/* With more patches than this, each frame repaints a tile to be rid of some. */
#define KEPT_PATCHES 8

/* Drops the patches that touch @area. */
static void
drop (VivSnakePatches *self, const cairo_rectangle_int_t *area)
{
  int32_t n_kept = 0;

  for (int32_t i = 0; i < self->length; i++)
    if (gdk_rectangle_intersect (&self->areas[i], area, NULL))
      g_clear_pointer (&self->nodes[i], gsk_render_node_unref);
    else
      {
        self->areas[n_kept] = self->areas[i];
        self->nodes[n_kept++] = self->nodes[i];
      }

  self->length = n_kept;
}

static cairo_rectangle_int_t
get_tile (int32_t x, int32_t y)
{
  return (cairo_rectangle_int_t){ x / TILE * TILE, y / TILE * TILE, TILE, TILE };
}

static void
mend_oldest (VivSnakePatches *self)
{
  const cairo_rectangle_int_t tile = get_tile (self->areas[0].x, self->areas[0].y);

  viv_canvas_invalidate (self->canvas, &tile);
  drop (self, &tile);
}

void
viv_snake_patches_add (const cairo_rectangle_int_t *area, gpointer patches)
{
  VivSnakePatches *self = patches;
  const cairo_rectangle_int_t first = get_tile (area->x, area->y);

  drop (self, area);
  for (int32_t y = first.y; y < area->y + area->height; y += TILE)
    for (int32_t x = first.x; x < area->x + area->width; x += TILE)
      {
        const cairo_rectangle_int_t tile = get_tile (x, y);

        if (self->length == VIV_SNAKE_MAX_PATCHES)
          mend_oldest (self);
        gdk_rectangle_intersect (area, &tile, &self->areas[self->length]);
        self->nodes[self->length++] = NULL;
      }
}

void
viv_snake_patches_clear (VivSnakePatches *self)
{
  drop (self, &(cairo_rectangle_int_t){ 0, 0, G_MAXINT, G_MAXINT });
}

void
viv_snake_patches_prepare (VivSnakePatches *self)
{
  if (self->length > KEPT_PATCHES)
    mend_oldest (self);
}

uint64_t
viv_snake_patches_snapshot (VivSnakePatches *self,
                            const VivSnakeScenery *scenery,
                            GtkSnapshot *snapshot)
{
  uint64_t n_pixels = 0;

  for (int32_t i = 0; i < self->length; i++)
    if (self->nodes[i] == NULL)
      {
        cairo_t *cr = viv_canvas_begin_node (self->canvas, &self->areas[i]);

        viv_snake_scenery_paint (scenery, cr, &self->areas[i]);
        self->nodes[i] = viv_canvas_end_node (self->canvas, cr, &self->areas[i]);
        n_pixels += (uint64_t) self->areas[i].width * self->areas[i].height;
      }
  viv_snake_nodes_append (snapshot, self->nodes, self->length);

  return n_pixels;
}

void
viv_snake_nodes_append (GtkSnapshot *snapshot, GskRenderNode **nodes, int32_t n_nodes)
{
  GskRenderNode *container = gsk_container_node_new (nodes, n_nodes);

  gtk_snapshot_append_node (snapshot, container);
  gsk_render_node_unref (container);
}
