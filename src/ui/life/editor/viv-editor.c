#include "viv-editor-private.h"

#include "viv-page.h"

enum
{
  PROP_STATE = 1,
  PROP_CELL_CURSOR,
  N_PROPS,
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivEditor, viv_editor, G_TYPE_OBJECT)

void
viv_editor_changed (VivEditor *self)
{
  viv_editor_show_aids (self);
  g_signal_emit (self, changed_signal, 0);
}

void
viv_editor_toast (VivEditor *self, const char *text)
{
  viv_page_toast (GTK_WIDGET (self->view), text, NULL, NULL);
}

static void
on_snapshot (VivEditor *self)
{
  viv_editor_look_ahead (self);
  viv_editor_describe_cursor (self);
}

/* The snapshot has caught up with the commands, so it replaces what was assumed of them. */
static void
on_settled (VivEditor *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);

  self->floating = snapshot->floating != NULL;
  self->selecting = snapshot->now.selection != NULL;
  viv_pending_strokes_settle (self->strokes);
  if (viv_tool_has (self->tool, VIV_TOOL_MOVES_CELLS))
    self->tool->drag (&self->stroke);

  viv_editor_look_ahead (self);
  viv_editor_update_map (self);
  viv_editor_changed (self);
}

static void
centre_axis (VivEditor *self)
{
  self->axis = viv_viewport_get_centre (viv_life_view_get_viewport (self->view));
  viv_editor_changed (self);
}

static void
on_loaded (VivEditor *self)
{
  viv_editor_cancel_stroke (self);
  viv_editor_set_cursor_on (self, self->cursor_on);
  centre_axis (self);
}

static void
viv_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const VivEditor *self = VIV_EDITOR (object);

  if (id == PROP_STATE)
    g_value_set_int (value, self->state);
  else
    g_value_set_boolean (value, self->cursor_on);
}

static void
viv_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  VivEditor *self = VIV_EDITOR (object);

  if (id == PROP_STATE)
    self->state = (uint8_t) g_value_get_int (value);
  else
    viv_editor_set_cursor_on (self, g_value_get_boolean (value));
}

static void
viv_editor_finalize (GObject *object)
{
  VivEditor *self = VIV_EDITOR (object);

  viv_editor_cancel_stroke (self);
  viv_editor_clear_map (self);
  g_object_unref (self->map.job);
  g_object_unref (self->look_ahead_job);
  viv_pending_strokes_free (self->strokes);
  g_object_unref (self->settings);
  g_object_unref (self->view);
  g_object_unref (self->controller);

  G_OBJECT_CLASS (viv_editor_parent_class)->finalize (object);
}

static void
viv_editor_class_init (VivEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = viv_editor_get_property;
  object_class->set_property = viv_editor_set_property;
  object_class->finalize = viv_editor_finalize;

  g_object_class_install_property (object_class, PROP_STATE,
                                   g_param_spec_int ("state", NULL, NULL, 1, UINT8_MAX, 1, flags));
  g_object_class_install_property (object_class, PROP_CELL_CURSOR,
                                   g_param_spec_boolean ("cell-cursor", NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_editor_init (VivEditor *self)
{
  self->state = 1;
  self->look_ahead_job = viv_look_ahead_job_new ();
  self->map.job = viv_placement_job_new ();
}

VivEditor *
viv_editor_new (VivLifeController *controller, VivLifeView *view, GSettings *settings)
{
  VivEditor *self = g_object_new (VIV_TYPE_EDITOR, NULL);
  const struct
  {
    gpointer source;
    const char *signal;
    void (*handler) (VivEditor *self);
  } connections[] = {
    { controller, "notify::snapshot", on_snapshot },
    { controller, "settled", on_settled },
    { controller, "loaded", on_loaded },
    { view, "moved", viv_editor_track_pointer },
    { settings, "changed::symmetry", centre_axis },
    { settings, "changed::tool", viv_editor_changed },
    { settings, "changed::paste-mode", viv_editor_look_ahead },
    { settings, "changed::look-ahead", viv_editor_look_ahead },
    { self->look_ahead_job, "changed", viv_editor_show_look_ahead },
    { controller, "notify::state", viv_editor_update_map },
    { controller, "generation", viv_editor_update_map },
    { settings, "changed::look-ahead", viv_editor_update_map },
    { settings, "changed::placement-map", viv_editor_update_map },
    { self->map.job, "changed", viv_editor_take_map_steps },
  };

  self->controller = g_object_ref (controller);
  self->view = g_object_ref_sink (view);
  self->settings = g_object_ref (settings);
  self->strokes = viv_pending_strokes_new (controller, view);

  for (size_t i = 0; i < G_N_ELEMENTS (connections); i++)
    g_signal_connect_object (connections[i].source, connections[i].signal,
                             G_CALLBACK (connections[i].handler), self, G_CONNECT_SWAPPED);
  return self;
}

VivLifeController *
viv_editor_get_controller (VivEditor *self)
{
  return self->controller;
}

VivLifeView *
viv_editor_get_view (VivEditor *self)
{
  return self->view;
}

GSettings *
viv_editor_get_settings (VivEditor *self)
{
  return self->settings;
}

void
viv_editor_send (VivEditor *self, const VivLifeCommand *command)
{
  if (command->verb == VIV_LIFE_SELECT_ALL || command->verb == VIV_LIFE_PLACE)
    self->selecting = TRUE;
  else if (command->verb == VIV_LIFE_SELECT)
    self->selecting = command->select.mask != NULL;

  self->adjusting =
      !self->floating && (command->verb == VIV_LIFE_MOVE || command->verb == VIV_LIFE_TRANSFORM ||
                          command->verb == VIV_LIFE_EVOLVE || command->verb == VIV_LIFE_SHIFT);
  viv_life_controller_send (self->controller, command);
}

gboolean
viv_editor_get_position (VivEditor *self, LifePoint *cell)
{
  *cell = self->position;
  return self->has_pointer || self->cursor_on || self->floating;
}

gboolean
viv_editor_get_selection_bounds (VivEditor *self, LifeRect *bounds)
{
  LifePattern *selection = viv_life_controller_get_selection (self->controller);

  if (!viv_tool_has (self->tool, VIV_TOOL_MARQUEE) || !self->stroke.has_moved)
    return selection != NULL && life_pattern_get_bounds (selection, bounds);

  *bounds = life_rect_from_corners (self->stroke.start, self->stroke.cell);
  return TRUE;
}

gboolean
viv_editor_is_floating (VivEditor *self)
{
  return self->floating;
}

gboolean
viv_editor_has_selection (VivEditor *self)
{
  return self->selecting;
}
