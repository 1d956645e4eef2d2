#include "viv-script-input.h"

#include <inttypes.h>
#include <string.h>

#include "viv-life-view.h"

#define MAX_EVENTS 1000

struct VivScriptInput
{
  GtkWidget *area;
  GtkEventController *controllers[3];
  GQueue events;
  gboolean listening;
  const char *held_button; /* NULL if none is */
  gboolean has_pointer;
  double x;
  double y;
};

static const struct
{
  guint keyval;
  const char *name;
} key_names[] = {
  { GDK_KEY_space, "space" },      { GDK_KEY_Return, "return" },
  { GDK_KEY_KP_Enter, "return" },  { GDK_KEY_Tab, "tab" },
  { GDK_KEY_ISO_Left_Tab, "tab" }, { GDK_KEY_Delete, "delete" },
  { GDK_KEY_BackSpace, "delete" }, { GDK_KEY_Insert, "insert" },
  { GDK_KEY_Help, "help" },        { GDK_KEY_Home, "home" },
  { GDK_KEY_End, "end" },          { GDK_KEY_Page_Up, "pageup" },
  { GDK_KEY_Left, "left" },        { GDK_KEY_Page_Down, "pagedown" },
  { GDK_KEY_Right, "right" },      { GDK_KEY_Up, "up" },
  { GDK_KEY_Down, "down" },
};

/* NULL for a key that Golly has no name for. */
static char *
name_key (guint keyval)
{
  const gunichar character = gdk_keyval_to_unicode (gdk_keyval_to_lower (keyval));

  for (size_t i = 0; i < G_N_ELEMENTS (key_names); i++)
    if (key_names[i].keyval == keyval)
      return g_strdup (key_names[i].name);

  if (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F24)
    return g_strdup_printf ("f%u", keyval - GDK_KEY_F1 + 1);
  return g_unichar_isgraph (character) ? g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL) : NULL;
}

static char *
name_modifiers (GdkModifierType state)
{
  g_autofree char *names = g_strconcat (
      state & GDK_ALT_MASK ? "alt" : "", state & GDK_CONTROL_MASK ? "ctrl" : "",
      state & GDK_META_MASK ? "meta" : "", state & GDK_SHIFT_MASK ? "shift" : "", NULL);

  return g_strdup (*names != '\0' ? names : "none");
}

/* Takes over @event. */
static void
push_event (VivScriptInput *input, char *event)
{
  if (input->listening && input->events.length < MAX_EVENTS)
    g_queue_push_tail (&input->events, event);
  else
    g_free (event);
}

gboolean
viv_script_input_take_key (VivScriptInput *input, guint keyval, GdkModifierType state)
{
  g_autofree char *name = name_key (keyval);
  const gboolean is_plain = (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;

  if (name == NULL || (!is_plain && g_str_equal (name, "q")))
    return FALSE;

  /* These only move the view or the focus, or open the menu. */
  if (!input->listening)
    return !is_plain ||
           !g_strv_contains ((const char *[]){ "[", "]", "f", "tab", "f10", NULL }, name);

  /* Shift is a part of a symbol such as "?", and not a modifier of it. */
  const gboolean is_symbol = name[1] == '\0' && !g_ascii_isalpha (name[0]);
  g_autofree char *modifiers = name_modifiers (is_symbol ? state & ~GDK_SHIFT_MASK : state);

  push_event (input, g_strdup_printf ("key %s %s", name, modifiers));
  return TRUE;
}

static void
on_key_released (VivScriptInput *input, guint keyval)
{
  g_autofree char *name = name_key (keyval);

  if (name != NULL)
    push_event (input, g_strconcat ("kup ", name, NULL));
}

char *
viv_script_input_pop_event (VivScriptInput *input, gboolean listen)
{
  input->listening = listen;
  if (!listen)
    g_queue_clear_full (&input->events, g_free);
  return g_queue_pop_head (&input->events);
}

char *
viv_script_input_dup_position (const VivScriptInput *input)
{
  GtkWidget *widget = input->has_pointer
                          ? gtk_widget_pick (input->area, input->x, input->y, GTK_PICK_DEFAULT)
                          : NULL;
  GtkWidget *view = widget ? gtk_widget_get_ancestor (widget, VIV_TYPE_LIFE_VIEW) : NULL;
  graphene_point_t point = { (float) input->x, (float) input->y };

  if (view == NULL || !gtk_widget_compute_point (input->area, widget, &point, &point))
    return NULL;

  const LifePoint cell =
      viv_viewport_get_cell (viv_life_view_get_viewport (VIV_LIFE_VIEW (view)), point.x, point.y);

  return g_strdup_printf ("%" PRId64 " %" PRId64, cell.x, cell.y);
}

static void
on_motion (VivScriptInput *input, double x, double y)
{
  input->has_pointer = TRUE;
  input->x = x;
  input->y = y;
}

static void
on_leave (VivScriptInput *input)
{
  input->has_pointer = FALSE;
}

static void
on_drag_begin (VivScriptInput *input, double x, double y, GtkGesture *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  on_motion (input, x, y);

  g_autofree char *position = viv_script_input_dup_position (input);
  g_autofree char *modifiers = name_modifiers (
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)));

  if (position == NULL)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  input->held_button = button == GDK_BUTTON_SECONDARY ? "right" : "left";
  if (button == GDK_BUTTON_MIDDLE)
    input->held_button = "middle";
  else
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  push_event (input, g_strdup_printf ("click %s %s %s", position, input->held_button, modifiers));
}

static void
on_drag_update (VivScriptInput *input, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  on_motion (input, x + dx, y + dy);
}

static void
on_drag_end (VivScriptInput *input)
{
  if (input->held_button != NULL)
    push_event (input, g_strconcat ("mup ", input->held_button, NULL));
  input->held_button = NULL;
}

VivScriptInput *
viv_script_input_new (GtkWidget *area)
{
  VivScriptInput *input = g_new0 (VivScriptInput, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  *input = (VivScriptInput){ g_object_ref (area), { motion, keys, GTK_EVENT_CONTROLLER (drag) } };
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), input);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), input);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), input);

  for (size_t i = 0; i < G_N_ELEMENTS (input->controllers); i++)
    {
      gtk_event_controller_set_propagation_phase (input->controllers[i], GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (area, input->controllers[i]);
    }
  return input;
}

void
viv_script_input_free (VivScriptInput *input)
{
  for (size_t i = 0; i < G_N_ELEMENTS (input->controllers); i++)
    {
      g_signal_handlers_disconnect_by_data (input->controllers[i], input);
      gtk_widget_remove_controller (input->area, input->controllers[i]);
    }
  g_queue_clear_full (&input->events, g_free);
  g_object_unref (input->area);
  g_free (input);
}
