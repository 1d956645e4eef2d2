/* The scenery goes in the canvas's tiles, and the sprites over them in render nodes of their own.
 * So a frame of a glide draws a few cells at each end of a snake, and seldom a tile. */

#include "viv-snake-view.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-snake-patches.h"
#include "viv-snake-sprites.h"

typedef struct
{
  VivSnakeSprite sprites[VIV_SNAKE_MAX_SPRITES];
  GskRenderNode *nodes[VIV_SNAKE_MAX_SPRITES];
  int32_t length;
} Overlay;

struct _VivSnakeView
{
  AdwBin parent_instance;

  VivCanvas *canvas;
  VivSnakeController *controller;
  VivSnakeGeometry geometry;
  VivSnakeScenery *scenery;
  VivSnakePatches patches;
  VivSnakeSprites sprites;
  Overlay overlay;
  VivSnakeTheme theme;
  gboolean show_route;
  gboolean show_ghost;
  guint tick_id;
  uint64_t overlay_pixels;
};

G_DEFINE_FINAL_TYPE (VivSnakeView, viv_snake_view, ADW_TYPE_BIN)

static VivSnakeTiming
get_timing (VivSnakeView *self)
{
  VivSnakeTiming timing = {
    viv_clock_get_time (viv_controller_get_clock (VIV_CONTROLLER (self->controller))),
    viv_snake_controller_get_glide (self->controller),
    !self->geometry.palette->dotted && !viv_compat_get_reduced_motion (GTK_WIDGET (self)),
  };

  return timing;
}

static gboolean
is_in_motion (VivSnakeView *self)
{
  const VivSnakeTiming timing = get_timing (self);

  return timing.animated &&
         (timing.glide < 1 || viv_snake_sprites_is_busy (&self->sprites, timing.time));
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  VivSnakeView *self = VIV_SNAKE_VIEW (widget);

  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  if (is_in_motion (self))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;

  return G_SOURCE_REMOVE;
}

static void
queue_frames (VivSnakeView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  if (self->tick_id == 0 && is_in_motion (self))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

static void
clear_overlay (Overlay *overlay)
{
  while (overlay->length > 0)
    gsk_render_node_unref (overlay->nodes[--overlay->length]);
}

static GskRenderNode *
get_node (VivSnakeView *self, const VivSnakeSprite *sprite)
{
  const cairo_rectangle_int_t *bounds = &sprite->bounds;

  for (int32_t i = 0; i < self->overlay.length; i++)
    if (viv_snake_sprite_equal (sprite, &self->overlay.sprites[i]))
      return gsk_render_node_ref (self->overlay.nodes[i]);

  cairo_t *cr = viv_canvas_begin_node (self->canvas, bounds);

  viv_snake_sprite_paint (sprite, &self->geometry, cr);
  self->overlay_pixels += (uint64_t) bounds->width * bounds->height;

  return viv_canvas_end_node (self->canvas, cr, bounds);
}

static void
on_overlay (VivSnakeView *self, GtkSnapshot *snapshot)
{
  const VivSnakeTiming timing = get_timing (self);
  Overlay overlay = { 0 };

  overlay.length =
      viv_snake_sprites_list (&self->sprites, &self->geometry, &timing, overlay.sprites);
  for (int32_t i = 0; i < overlay.length; i++)
    overlay.nodes[i] = get_node (self, &overlay.sprites[i]);
  clear_overlay (&self->overlay);
  self->overlay = overlay;

  self->overlay_pixels += viv_snake_patches_snapshot (&self->patches, self->scenery, snapshot);
  viv_snake_nodes_append (snapshot, overlay.nodes, overlay.length);
}

static void
on_prepare (VivSnakeView *self)
{
  int32_t n_cells = 0;
  const SnakeCell *route =
      self->show_route ? viv_snake_controller_get_route (self->controller, &n_cells) : NULL;
  const SnakeGame *ghost =
      self->show_ghost ? viv_snake_controller_get_ghost (self->controller) : NULL;

  viv_snake_scenery_set_route (self->scenery, route, n_cells);
  viv_snake_scenery_set_ghost (self->scenery,
                               ghost != NULL ? &snake_game_get_player (ghost, 0)->body : NULL);
  viv_snake_patches_prepare (&self->patches);
}

static void
on_paint (VivSnakeView *self, cairo_t *cr, const cairo_rectangle_int_t *area)
{
  viv_snake_scenery_paint (self->scenery, cr, area);
}

static void
restage (VivSnakeView *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const int32_t width = viv_canvas_get_view (self->canvas).width;
  const int32_t height = viv_canvas_get_view (self->canvas).height;

  self->geometry.palette = viv_snake_palette_get (self->theme, adw_style_manager_get_dark (style),
                                                  adw_style_manager_get_high_contrast (style));
  viv_snake_geometry_fit (&self->geometry, width, height);

  const cairo_rectangle_int_t board = viv_snake_geometry_get_board_area (&self->geometry);

  clear_overlay (&self->overlay);
  viv_snake_patches_clear (&self->patches);
  viv_canvas_set_origin (self->canvas, (board.width - width) / 2, (board.height - height) / 2);
  viv_canvas_invalidate_all (self->canvas);
}

static void
on_new_game (VivSnakeView *self)
{
  self->geometry.game = viv_snake_controller_get_game (self->controller);
  self->sprites = (VivSnakeSprites){ 0 };
  g_clear_pointer (&self->scenery, viv_snake_scenery_free);
  self->scenery = viv_snake_scenery_new (&self->geometry, viv_snake_patches_add, &self->patches);
  restage (self);
}

static void
on_cells_changed (VivSnakeView *self)
{
  viv_snake_scenery_follow_move (self->scenery);
  viv_snake_sprites_follow_move (&self->sprites, self->geometry.game, get_timing (self).time);
  queue_frames (self);
}

static void
viv_snake_view_dispose (GObject *object)
{
  VivSnakeView *self = VIV_SNAKE_VIEW (object);

  clear_overlay (&self->overlay);
  viv_snake_patches_clear (&self->patches);
  g_clear_pointer (&self->scenery, viv_snake_scenery_free);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (viv_snake_view_parent_class)->dispose (object);
}

static void
viv_snake_view_class_init (VivSnakeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_snake_view_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
viv_snake_view_init (VivSnakeView *self)
{
  self->canvas = VIV_CANVAS (viv_canvas_new (_ ("Snake board")));
  self->patches.canvas = self->canvas;
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
}

GtkWidget *
viv_snake_view_new (VivSnakeController *controller)
{
  VivSnakeView *self = g_object_new (VIV_TYPE_SNAKE_VIEW, NULL);
  const struct
  {
    gpointer source;
    const char *signal;
    GCallback handler;
  } connections[] = {
    { self->canvas, "resized", G_CALLBACK (restage) },
    { self->canvas, "prepare", G_CALLBACK (on_prepare) },
    { self->canvas, "paint", G_CALLBACK (on_paint) },
    { self->canvas, "overlay", G_CALLBACK (on_overlay) },
    { controller, "new-game", G_CALLBACK (on_new_game) },
    { controller, "jumped", G_CALLBACK (on_new_game) },
    { controller, "cells-changed", G_CALLBACK (on_cells_changed) },
    { controller, "notify::autopilot", G_CALLBACK (queue_frames) },
    { adw_style_manager_get_default (), "notify::dark", G_CALLBACK (restage) },
    { adw_style_manager_get_default (), "notify::high-contrast", G_CALLBACK (restage) },
  };

  self->controller = g_object_ref (controller);
  for (size_t i = 0; i < G_N_ELEMENTS (connections); i++)
    g_signal_connect_object (connections[i].source, connections[i].signal, connections[i].handler,
                             self, G_CONNECT_SWAPPED);
  on_new_game (self);

  return GTK_WIDGET (self);
}

VivCanvas *
viv_snake_view_get_canvas (VivSnakeView *self)
{
  return self->canvas;
}

void
viv_snake_view_set_theme (VivSnakeView *self, VivSnakeTheme theme)
{
  g_return_if_fail (VIV_IS_SNAKE_VIEW (self));

  if (self->theme == theme)
    return;

  self->theme = theme;
  restage (self);
}

void
viv_snake_view_set_show_ghost (VivSnakeView *self, gboolean show_ghost)
{
  g_return_if_fail (VIV_IS_SNAKE_VIEW (self));

  self->show_ghost = show_ghost;
  queue_frames (self);
}

void
viv_snake_view_set_show_route (VivSnakeView *self, gboolean show_route)
{
  g_return_if_fail (VIV_IS_SNAKE_VIEW (self));

  self->show_route = show_route;
  queue_frames (self);
}

uint64_t
viv_snake_view_get_painted_pixels (VivSnakeView *self)
{
  return viv_canvas_get_painted_pixels (self->canvas) + self->overlay_pixels;
}

gboolean
viv_snake_view_is_animating (VivSnakeView *self)
{
  return self->tick_id != 0;
}
