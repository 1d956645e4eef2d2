#include "viv-life-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "viv-labels.h"
#include "viv-life-painter.h"
#include "viv-rows.h"
#include "viv-theme.h"

/* A grid up to this size is shown whole when it is opened or chosen. */
#define MAX_FITTED_GRID_SIDE 2048

struct _VivLifeView
{
  AdwBin parent_instance;

  VivLifeController *controller;
  GSettings *settings;
  VivCanvas *canvas;

  VivViewport viewport;
  gboolean fitted; /* and not moved since, so a resize fits the same cells again */
  LifeRect fitted_cells;
  gboolean scripted; /* the fit gives way to the view that the script asks for */
  gboolean fills;    /* the fit is of an empty grid, which is there to be drawn on */
  gboolean following;
  double pan_x; /* the part of a pixel that is left over */
  double pan_y;
  int32_t border_width; /* in logical pixels */

  VivLifeScene wanted;
  VivGuides guides;

  char *comments; /* GRefString, from which the next two come */
  LifeViewerScript *script;
  VivLabels *labels;

  VivLifeScene drawn;
  VivLifePainter *painter;
  VivAgeLayer memory;
  VivSampler *memory_sampler;
};

static GParamSpec *follow_property;
static guint moved_signal;
static guint looks_signal;

G_DEFINE_FINAL_TYPE (VivLifeView, viv_life_view, ADW_TYPE_BIN)

static void
queue_frame (VivLifeView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
invalidate (const cairo_rectangle_int_t *pixels, gpointer canvas)
{
  viv_canvas_invalidate (canvas, pixels);
}

static void
on_prepare (VivLifeView *self)
{
  /* Tiles reach past the view, and what they hold there shows after a pan. */
  const cairo_rectangle_int_t *view = &self->viewport.view;
  const int32_t reach = VIV_CANVAS_TILE_SIDE;
  const VivDamage damage = { { view->x - reach, view->y - reach, view->width + 2 * reach,
                               view->height + 2 * reach },
                             invalidate,
                             self->canvas };
  const LifeBoard *board = viv_life_controller_get_board (self->controller);

  self->wanted.sheet = self->viewport.sheet;
  self->wanted.thickness = (int32_t) viv_viewport_get_scale (&self->viewport);
  self->wanted.border_width =
      (int32_t) (self->border_width * viv_viewport_get_scale (&self->viewport));
  if (!viv_life_scene_compare (&self->drawn, &self->wanted, &damage))
    viv_canvas_invalidate_all (self->canvas);

  viv_life_scene_set (&self->drawn, &self->wanted);
  viv_age_layer_update (&self->memory, self->memory_sampler, &self->drawn.sheet, board->pattern,
                        board->generation, &damage);
  viv_canvas_set_origin (self->canvas, view->x, view->y);
}

static void
on_paint (VivLifeView *self, cairo_t *cr, const cairo_rectangle_int_t *area)
{
  viv_life_painter_paint (self->painter, &self->drawn, &self->memory, cr, area);
}

static void
on_overlay (VivLifeView *self, GtkSnapshot *snapshot)
{
  LifePattern *floating = self->drawn.layers[VIV_LAYER_FLOATING];
  LifeRect *frame = &self->guides.frames[VIV_FRAME_FLOATING];
  const LifePoint at = self->drawn.floating_at;

  self->guides.shown[VIV_FRAME_FLOATING] = floating && life_pattern_get_bounds (floating, frame);
  if (floating != NULL)
    *frame = (LifeRect){ frame->left + at.x, frame->top + at.y, frame->right + at.x,
                         frame->bottom + at.y };
  viv_labels_snapshot (self->labels, &self->viewport,
                       viv_palette_get_state (&self->drawn.palette, self->drawn.rule, 0),
                       viv_life_controller_get_board (self->controller)->generation, snapshot);
  viv_guides_snapshot (&self->guides, &self->viewport, self->canvas, snapshot);
}

static void
announce_move (VivLifeView *self)
{
  queue_frame (self);
  g_signal_emit (self, moved_signal, 0);
}

static void
refit (VivLifeView *self)
{
  const LifeViewerScript *script = self->script;
  LifeRect middle = self->fitted_cells;

  viv_viewport_fit (&self->viewport, &middle,
                    self->fills ? VIV_MAX_CELL_SIZE
                                : g_settings_get_int (self->settings, "cell-size"));
  if (!self->scripted)
    return;

  if (script->has_x)
    middle.left = middle.right = script->centre.x;
  if (script->has_y)
    middle.top = middle.bottom = script->centre.y;
  viv_viewport_centre (&self->viewport, &middle,
                       script->zoom > 0 ? script->zoom : viv_viewport_get_zoom (&self->viewport));
}

static void
fit_cells (VivLifeView *self, const LifeRect *cells, gboolean scripted)
{
  const LifeRect grid = viv_life_controller_get_grid (self->controller);

  self->fills = memcmp (cells, &grid, sizeof grid) == 0 &&
                life_pattern_is_empty (viv_life_controller_get_board (self->controller)->pattern);
  self->fitted = TRUE;
  self->fitted_cells = *cells;
  self->scripted = scripted;
  refit (self);
  announce_move (self);
}

static gboolean
get_small_grid (VivLifeView *self, LifeRect *grid)
{
  *grid = viv_life_controller_get_grid (self->controller);
  return MAX (life_rect_width (grid), life_rect_height (grid)) <= MAX_FITTED_GRID_SIDE;
}

static void
on_resized (VivLifeView *self)
{
  const cairo_rectangle_int_t view = viv_canvas_get_view (self->canvas);

  viv_viewport_set_scale (&self->viewport, viv_canvas_get_scale (self->canvas));
  viv_viewport_resize (&self->viewport, view.width, view.height);
  if (self->fitted)
    refit (self);
}

static void
on_looks_changed (VivLifeView *self)
{
  const gboolean show_grid = g_settings_get_boolean (self->settings, "show-grid");

  self->wanted.palette =
      viv_theme_get_rule_palette (self->settings, self->wanted.rule, self->script);
  self->guides.accent = self->wanted.palette.accent;
  self->border_width = show_grid ? g_settings_get_int (self->settings, "border-width") : 0;
  queue_frame (self);
  g_signal_emit (self, looks_signal, 0);
}

static void
clear_script (VivLifeView *self)
{
  g_clear_pointer (&self->labels, viv_labels_free);
  g_clear_pointer (&self->script, life_viewer_script_free);
  g_clear_pointer (&self->comments, g_ref_string_release);
}

/* Returns whether they are new. */
static gboolean
read_comments (VivLifeView *self, char *comments)
{
  if (comments == self->comments)
    return FALSE;

  clear_script (self);
  self->comments = g_ref_string_acquire (comments);
  self->script = life_viewer_script_parse (comments);
  self->labels = viv_labels_new (self->script, GTK_WIDGET (self->canvas));
  return TRUE;
}

static void
on_snapshot (VivLifeView *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);
  const LifeRect old_grid = life_topology_get_rect (life_rule_get_topology (self->wanted.rule));
  const gboolean hexagonal =
      life_rule_get_lattice (snapshot->now.board.rule) == LIFE_LATTICE_HEXAGONAL;
  LifeRect grid;
  const gboolean new_rule = snapshot->now.board.rule != self->wanted.rule;

  viv_life_scene_set_rule (&self->wanted, snapshot->now.board.rule);
  if (read_comments (self, snapshot->now.metadata[VIV_METADATA_COMMENTS]) || new_rule)
    on_looks_changed (self);
  viv_life_scene_set_layer (&self->wanted, VIV_LAYER_SELECTION, snapshot->now.selection);
  viv_life_scene_set_layer (&self->wanted, VIV_LAYER_FLOATING, snapshot->floating);
  queue_frame (self);

  const gboolean reshaped = hexagonal != self->viewport.sheet.hexagonal;

  viv_viewport_set_hexagonal (&self->viewport, hexagonal);
  if (get_small_grid (self, &grid) && (reshaped || memcmp (&grid, &old_grid, sizeof grid) != 0))
    fit_cells (self, &grid, FALSE);
}

static void
on_cells_changed (VivLifeView *self, LifePattern *before, LifePattern *after)
{
  viv_life_view_set_layer (self, VIV_LAYER_CELLS, after);
}

static void
follow (VivLifeView *self)
{
  const VivViewport before = self->viewport;
  LifeRect bounds;

  if (!self->following ||
      !life_pattern_get_bounds (viv_life_controller_get_board (self->controller)->pattern, &bounds))
    return;

  viv_viewport_follow (&self->viewport, &bounds);
  if (!viv_sheet_equal (&before.sheet, &self->viewport.sheet))
    {
      self->fitted = FALSE;
      announce_move (self);
    }
}

static void
set_following (VivLifeView *self, gboolean following)
{
  if (self->following == following)
    return;

  self->following = following;
  follow (self);
  g_object_notify_by_pspec (G_OBJECT (self), follow_property);
}

static void
reset_memory (VivLifeView *self)
{
  viv_age_layer_reset (&self->memory, viv_settings_get_choice (self->settings, "colouring"));
  viv_canvas_invalidate_all (self->canvas);
}

/* The board's cells; or if there are none, the grid. */
static LifeRect
get_whole (VivLifeView *self)
{
  LifeRect cells;

  if (life_pattern_get_bounds (viv_life_controller_get_board (self->controller)->pattern, &cells) ||
      get_small_grid (self, &cells))
    return cells;
  return (LifeRect){ 0, 0, 0, 0 };
}

static void
on_loaded (VivLifeView *self)
{
  LifeRect cells;

  reset_memory (self);
  if (!get_small_grid (self, &cells))
    cells = get_whole (self);
  fit_cells (self, &cells, self->script->has_x || self->script->has_y || self->script->zoom > 0);
}

static void
on_cell_size_changed (VivLifeView *self)
{
  self->fitted = FALSE;
  viv_viewport_set_cell_size (&self->viewport, g_settings_get_int (self->settings, "cell-size"));
  announce_move (self);
}

static void
viv_life_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, VIV_LIFE_VIEW (object)->following);
}

static void
viv_life_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_following (VIV_LIFE_VIEW (object), g_value_get_boolean (value));
}

static void
viv_life_view_finalize (GObject *object)
{
  VivLifeView *self = VIV_LIFE_VIEW (object);

  clear_script (self);
  viv_life_scene_clear (&self->wanted);
  viv_life_scene_clear (&self->drawn);
  viv_age_layer_reset (&self->memory, VIV_COLOURING_PLAIN);
  viv_sampler_free (self->memory_sampler);
  viv_life_painter_free (self->painter);
  g_object_unref (self->canvas);
  g_object_unref (self->settings);
  g_object_unref (self->controller);

  G_OBJECT_CLASS (viv_life_view_parent_class)->finalize (object);
}

static void
viv_life_view_class_init (VivLifeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = viv_life_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = viv_life_view_set_property;
  G_OBJECT_CLASS (klass)->finalize = viv_life_view_finalize;

  follow_property =
      g_param_spec_boolean ("follow", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, follow_property);

  looks_signal = g_signal_new ("looks-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                               NULL, NULL, NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
watch (VivLifeView *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
viv_life_view_init (VivLifeView *self)
{
  self->viewport.sheet.size = 1;
  self->painter = viv_life_painter_new ();
  self->memory_sampler = viv_sampler_new ();
  self->canvas = VIV_CANVAS (g_object_ref_sink (viv_canvas_new (_ ("Life board"))));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));

  watch (self, self->canvas, "resized", G_CALLBACK (on_resized));
  watch (self, self->canvas, "prepare", G_CALLBACK (on_prepare));
  watch (self, self->canvas, "paint", G_CALLBACK (on_paint));
  watch (self, self->canvas, "overlay", G_CALLBACK (on_overlay));
}

VivLifeView *
viv_life_view_new (VivLifeController *controller, GSettings *settings)
{
  VivLifeView *self = g_object_new (VIV_TYPE_LIFE_VIEW, NULL);

  self->controller = g_object_ref (controller);
  self->settings = g_object_ref (settings);
  viv_life_scene_set_rule (&self->wanted, viv_life_controller_get_board (controller)->rule);

  watch (self, controller, "notify::snapshot", G_CALLBACK (on_snapshot));
  watch (self, controller, "cells-changed", G_CALLBACK (on_cells_changed));
  watch (self, controller, "loaded", G_CALLBACK (on_loaded));
  watch (self, controller, "generation", G_CALLBACK (follow));
  watch (self, settings, "changed::colouring", G_CALLBACK (reset_memory));
  watch (self, settings, "changed::cell-size", G_CALLBACK (on_cell_size_changed));
  watch (self, settings, "changed::show-grid", G_CALLBACK (on_looks_changed));
  watch (self, settings, "changed::border-width", G_CALLBACK (on_looks_changed));
  viv_theme_watch (settings, G_CALLBACK (on_looks_changed), self);

  on_snapshot (self);
  on_cells_changed (self, NULL, viv_life_controller_get_board (controller)->pattern);
  on_loaded (self);
  return self;
}

VivCanvas *
viv_life_view_get_canvas (VivLifeView *self)
{
  return self->canvas;
}

const VivViewport *
viv_life_view_get_viewport (VivLifeView *self)
{
  return &self->viewport;
}

const VivPalette *
viv_life_view_get_palette (VivLifeView *self)
{
  return &self->wanted.palette;
}

const LifeViewerLabel *
viv_life_view_find_label (VivLifeView *self, LifePoint cell)
{
  return viv_labels_find (self->labels, cell);
}

LifeViewPlace
viv_life_view_get_place (VivLifeView *self)
{
  VivViewport logical = self->viewport;

  /* The same place whatever the screen's scale and the shape of the cells. */
  viv_viewport_set_scale (&logical, 1);
  viv_viewport_set_hexagonal (&logical, FALSE);
  viv_viewport_resize (&logical, 0, 0);
  return (LifeViewPlace){ logical.sheet.anchor, logical.view.x, logical.view.y, logical.sheet.size,
                          logical.sheet.shrink };
}

static void
adopt_viewport (VivLifeView *self, VivViewport viewport)
{
  viv_viewport_set_scale (&viewport, viv_viewport_get_scale (&self->viewport));
  viv_viewport_set_hexagonal (&viewport, self->viewport.sheet.hexagonal);
  viv_viewport_resize (&viewport, self->viewport.view.width, self->viewport.view.height);
  self->viewport = viewport;
  self->fitted = FALSE;
  announce_move (self);
}

void
viv_life_view_set_place (VivLifeView *self, const LifeViewPlace *place)
{
  const VivViewport viewport = { { place->anchor, place->cell_size, place->shrink },
                                 { place->offset_x, place->offset_y, 0, 0 } };

  if (viv_viewport_is_valid (&viewport))
    adopt_viewport (self, viewport);
}

void
viv_life_view_align (VivLifeView *self, VivLifeView *leader)
{
  adopt_viewport (self, leader->viewport);
}

static void
finish_move_by_hand (VivLifeView *self, gboolean may_lose_pattern)
{
  self->fitted = FALSE;
  if (may_lose_pattern)
    set_following (self, FALSE);
  announce_move (self);
}

void
viv_life_view_pan (VivLifeView *self, double dx, double dy)
{
  const double scale = viv_viewport_get_scale (&self->viewport);
  double whole_x = 0;
  double whole_y = 0;

  self->pan_x = modf (self->pan_x + dx * scale, &whole_x);
  self->pan_y = modf (self->pan_y + dy * scale, &whole_y);
  viv_viewport_pan (&self->viewport, (int32_t) whole_x, (int32_t) whole_y);
  finish_move_by_hand (self, TRUE);
}

void
viv_life_view_zoom (VivLifeView *self, int32_t steps, double x, double y)
{
  viv_viewport_zoom (&self->viewport, steps, x, y);
  finish_move_by_hand (self, steps > 0);
}

void
viv_life_view_reveal (VivLifeView *self, LifePoint cell)
{
  viv_viewport_reveal (&self->viewport, cell);
  finish_move_by_hand (self, FALSE);
}

void
viv_life_view_fit (VivLifeView *self, LifePattern *pattern)
{
  LifeRect cells;

  if (pattern == NULL || !life_pattern_get_bounds (pattern, &cells))
    cells = get_whole (self);
  fit_cells (self, &cells, FALSE);
}

void
viv_life_view_set_layer (VivLifeView *self, VivLayer layer, LifePattern *pattern)
{
  if (self->wanted.layers[layer] == pattern)
    return;

  viv_life_scene_set_layer (&self->wanted, layer, pattern);
  queue_frame (self);
}

void
viv_life_view_set_floating_position (VivLifeView *self, LifePoint at)
{
  self->wanted.floating_at = at;
  queue_frame (self);
}

void
viv_life_view_set_frame (VivLifeView *self, VivFrame frame, const LifeRect *cells)
{
  if (cells == NULL && !self->guides.shown[frame])
    return;

  self->guides.shown[frame] = cells != NULL;
  if (cells != NULL)
    self->guides.frames[frame] = *cells;
  queue_frame (self);
}

void
viv_life_view_set_lasso (VivLifeView *self, const GArray *points)
{
  self->guides.lasso = points;
  queue_frame (self);
}

void
viv_life_view_set_symmetry (VivLifeView *self, LifeSymmetry symmetry, const LifeRect *frame)
{
  if (symmetry == LIFE_SYMMETRY_NONE && self->guides.symmetry == LIFE_SYMMETRY_NONE)
    return;

  self->guides.symmetry = symmetry;
  self->guides.symmetry_frame = *frame;
  queue_frame (self);
}
