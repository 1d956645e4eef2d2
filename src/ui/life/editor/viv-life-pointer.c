#include "viv-life-pointer.h"

#include <math.h>
#include <string.h>

#define TOUCH_SLOP 10
#define PINCH_STEP 1.4
#define TOUCHPAD_PIXELS_A_STEP 30

typedef enum
{
  DRAG_NONE,
  DRAG_WAITING, /* a finger, which may yet be half of a pinch */
  DRAG_EDITING,
  DRAG_PANNING,
} Drag;

#define VIV_TYPE_LIFE_POINTER (viv_life_pointer_get_type ())
G_DECLARE_FINAL_TYPE (VivLifePointer, viv_life_pointer, VIV, LIFE_POINTER, GObject)

struct _VivLifePointer
{
  GObject parent_instance;

  VivEditor *editor; /* which owns this */
  VivLifeView *view;
  GtkWidget *canvas;
  const char *cursor_name;

  double x;
  double y;
  GdkModifierType modifiers;
  Drag drag;
  double pan_x; /* the point that the view has followed so far */
  double pan_y;
  double zoom_steps; /* the part of a step that is left over */
  double pinch_scale;
  gboolean carrying_drop;
};

G_DEFINE_FINAL_TYPE (VivLifePointer, viv_life_pointer, G_TYPE_OBJECT)

static void
viv_life_pointer_class_init (VivLifePointerClass *klass)
{
}

static void
viv_life_pointer_init (VivLifePointer *self)
{
}

static const char *
choose_cursor (const VivLifePointer *self)
{
  const VivTool *tool = viv_editor_get_tool (self->editor, self->modifiers);

  if (self->drag == DRAG_PANNING)
    return "grabbing";
  if (tool == NULL)
    return "default";
  return tool->cursor != NULL ? tool->cursor : "crosshair";
}

static void
update_cursor (VivLifePointer *self)
{
  const char *name = choose_cursor (self);

  if (g_strcmp0 (name, self->cursor_name) != 0)
    gtk_widget_set_cursor_from_name (self->canvas, name);
  self->cursor_name = name;
}

static void
point_at (VivLifePointer *self, double x, double y, gpointer controller)
{
  self->x = x;
  self->y = y;
  self->modifiers = gtk_event_controller_get_current_event_state (controller);
  viv_editor_move_pointer (self->editor, x, y, self->modifiers);
}

static void
on_motion (VivLifePointer *self, double x, double y, GtkEventControllerMotion *motion)
{
  if (self->drag == DRAG_NONE)
    point_at (self, x, y, motion);
}

static void
on_leave (VivLifePointer *self)
{
  viv_editor_leave (self->editor);
}

static void
pan_to (VivLifePointer *self, double x, double y)
{
  if (x != self->pan_x || y != self->pan_y)
    viv_life_view_pan (self->view, self->pan_x - x, self->pan_y - y);
  self->pan_x = x;
  self->pan_y = y;
}

static void
zoom_by (VivLifePointer *self, double steps, double x, double y)
{
  const int32_t whole = (int32_t) (self->zoom_steps + steps);

  self->zoom_steps += steps - whole;
  if (whole != 0)
    viv_life_view_zoom (self->view, whole, x, y);
}

static void
begin_editing (VivLifePointer *self, gboolean secondary)
{
  self->drag = DRAG_EDITING;
  viv_editor_press (self->editor, secondary, self->modifiers);
}

static void
on_drag_begin (VivLifePointer *self, double x, double y, GtkGestureDrag *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  gtk_widget_grab_focus (self->canvas);
  point_at (self, x, y, gesture);

  const VivTool *tool = viv_editor_get_tool (self->editor, self->modifiers);

  self->pan_x = x;
  self->pan_y = y;
  if (button == GDK_BUTTON_MIDDLE ||
      (button == GDK_BUTTON_PRIMARY && viv_tool_has (tool, VIV_TOOL_PANS)))
    self->drag = DRAG_PANNING;
  else if (gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL)
    self->drag = DRAG_WAITING;
  else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
    begin_editing (self, button == GDK_BUTTON_SECONDARY);
  update_cursor (self);
}

/* GTK delivers one motion a frame; the ones that it skipped hold the corners of a quick stroke. */
static void
retrace (VivLifePointer *self, double x, double y, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  double event_x = 0;
  double event_y = 0;
  guint n_skipped = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &event_x, &event_y))
    return;

  g_autofree GdkTimeCoord *skipped = gdk_event_get_history (event, &n_skipped);

  for (guint i = 0; i < n_skipped; i++)
    point_at (self, skipped[i].axes[GDK_AXIS_X] + x - event_x,
              skipped[i].axes[GDK_AXIS_Y] + y - event_y, gesture);
}

static void
on_drag_update (VivLifePointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->drag == DRAG_WAITING && hypot (dx, dy) > TOUCH_SLOP)
    begin_editing (self, FALSE);

  if (self->drag == DRAG_PANNING)
    pan_to (self, x + dx, y + dy);
  else if (self->drag == DRAG_EDITING &&
           viv_tool_has (viv_editor_get_tool (self->editor, 0), VIV_TOOL_FOLLOWS_PATH))
    retrace (self, x + dx, y + dy, gesture);

  if (self->drag != DRAG_WAITING)
    point_at (self, x + dx, y + dy, gesture);
}

static void
on_drag_end (VivLifePointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->drag == DRAG_WAITING)
    begin_editing (self, FALSE);

  on_drag_update (self, dx, dy, gesture);
  viv_editor_release (self->editor);
  self->drag = DRAG_NONE;
  update_cursor (self);
}

static void
on_drag_cancel (VivLifePointer *self)
{
  viv_editor_cancel_stroke (self->editor);
  self->drag = DRAG_NONE;
}

/* A wheel zooms. Two fingers on a touchpad pan, as they have the pinch for zooming. */
static gboolean
on_scroll (VivLifePointer *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL)
    zoom_by (self, -dy, self->x, self->y);
  else if (modifiers & GDK_CONTROL_MASK)
    zoom_by (self, -dy / TOUCHPAD_PIXELS_A_STEP, self->x, self->y);
  else
    viv_life_view_pan (self->view, dx, dy);
  return TRUE;
}

static void
on_pinch_begin (VivLifePointer *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  on_drag_cancel (self);
  self->pinch_scale = 1;
  gtk_gesture_get_bounding_box_center (pinch, &self->pan_x, &self->pan_y);
}

static void
on_pinch (VivLifePointer *self, double scale, GtkGesture *pinch)
{
  double x = self->x;
  double y = self->y;

  if (scale <= 0 || !gtk_gesture_get_bounding_box_center (pinch, &x, &y))
    return;

  pan_to (self, x, y);
  zoom_by (self, log (scale / self->pinch_scale) / log (PINCH_STEP), x, y);
  self->pinch_scale = scale;
}

/* Files come as text too, but they are the window's to open. */
static gboolean
on_drop_accept (VivLifePointer *self, GdkDrop *drop)
{
  GdkContentFormats *formats = gdk_drop_get_formats (drop);

  return gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) &&
         !gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) &&
         !gdk_content_formats_contain_gtype (formats, G_TYPE_FILE);
}

/* Text that is dragged over the board floats there like a paste. */
static void
carry_drop (VivLifePointer *self, const GValue *value)
{
  const char *text = value ? g_value_get_string (value) : NULL;

  if (text == NULL || self->carrying_drop)
    return;

  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GAsyncQueue) promise = viv_promise_new (bytes);

  self->carrying_drop = TRUE;
  viv_editor_float (self->editor, promise);
}

static GdkDragAction
on_drop_motion (VivLifePointer *self, double x, double y, GtkDropTarget *target)
{
  viv_editor_move_pointer (self->editor, x, y, 0);
  carry_drop (self, gtk_drop_target_get_value (target));
  return GDK_ACTION_COPY;
}

static void
on_drop_leave (VivLifePointer *self)
{
  if (self->carrying_drop)
    viv_editor_drop_floating (self->editor);
  self->carrying_drop = FALSE;
}

static gboolean
on_drop (VivLifePointer *self, const GValue *value, double x, double y)
{
  viv_editor_move_pointer (self->editor, x, y, 0);
  carry_drop (self, value);
  viv_editor_place (self->editor, FALSE);
  self->carrying_drop = FALSE;
  gtk_widget_grab_focus (self->canvas);
  return TRUE;
}

void
viv_life_pointer_attach (VivEditor *editor)
{
  VivLifePointer *self = g_object_new (VIV_TYPE_LIFE_POINTER, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_STRING, GDK_ACTION_COPY);
  const gpointer controllers[] = { motion, scroll, drag, pinch, drop };
  const struct
  {
    gpointer source;
    const char *signal;
    GCallback handler;
  } connections[] = {
    { motion, "enter", G_CALLBACK (on_motion) },
    { motion, "motion", G_CALLBACK (on_motion) },
    { motion, "leave", G_CALLBACK (on_leave) },
    { scroll, "scroll", G_CALLBACK (on_scroll) },
    { drag, "drag-begin", G_CALLBACK (on_drag_begin) },
    { drag, "drag-update", G_CALLBACK (on_drag_update) },
    { drag, "drag-end", G_CALLBACK (on_drag_end) },
    { drag, "cancel", G_CALLBACK (on_drag_cancel) },
    { pinch, "begin", G_CALLBACK (on_pinch_begin) },
    { pinch, "scale-changed", G_CALLBACK (on_pinch) },
    { drop, "accept", G_CALLBACK (on_drop_accept) },
    { drop, "motion", G_CALLBACK (on_drop_motion) },
    { drop, "leave", G_CALLBACK (on_drop_leave) },
    { drop, "drop", G_CALLBACK (on_drop) },
    { editor, "changed", G_CALLBACK (update_cursor) },
  };

  self->editor = editor;
  self->view = viv_editor_get_view (editor);
  self->canvas = GTK_WIDGET (viv_life_view_get_canvas (self->view));
  g_object_set_data_full (G_OBJECT (editor), "viv-life-pointer", self, g_object_unref);
  gtk_drop_target_set_preload (drop, TRUE);

  for (size_t i = 0; i < G_N_ELEMENTS (connections); i++)
    g_signal_connect_object (connections[i].source, connections[i].signal, connections[i].handler,
                             self, G_CONNECT_SWAPPED);
  for (size_t i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (self->canvas, controllers[i]);
}
