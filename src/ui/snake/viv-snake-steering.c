#include "viv-snake-steering.h"

#include <math.h>

/* In pixels. */
#define SWIPE_LENGTH 28

/* The codes are those of W, D, S and A on a US keyboard, under both X11 and Wayland. They name the
 * key's place, whatever the layout and Caps Lock make of it. */
static const struct
{
  guint arrow;
  guint keypad_arrow;
  guint keycode;
} keys[SNAKE_N_DIRECTIONS] = {
  [SNAKE_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, 25 },
  [SNAKE_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, 40 },
  [SNAKE_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, 39 },
  [SNAKE_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, 38 },
};

gboolean
viv_snake_steering_press (
    VivSnakeSteering *self, guint keyval, guint keycode, GdkModifierType state, gboolean repeated)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;

  /* These pause and resume, by the page's shortcuts, and must do so once for each press. */
  if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return repeated;

  for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
    {
      const gboolean is_arrow = keyval == keys[way].arrow || keyval == keys[way].keypad_arrow;

      if (!is_arrow && keycode != keys[way].keycode)
        continue;

      /* A key held through a crash or a pause must not start the game again. */
      if (!repeated ||
          viv_controller_get_state (VIV_CONTROLLER (self->controller)) == VIV_STATE_RUNNING)
        viv_snake_controller_turn (self->controller, is_arrow ? 0 : 1, way);

      return TRUE;
    }

  return FALSE;
}

static void
on_drag_begin (VivSnakeSteering *self)
{
  self->anchor_x = self->anchor_y = 0;
}

/* One stroke may turn many times, without lifting. */
static void
on_drag_update (VivSnakeSteering *self, double x, double y, GtkGesture *gesture)
{
  const double across = x - self->anchor_x;
  const double down = y - self->anchor_y;

  if (hypot (across, down) < SWIPE_LENGTH ||
      viv_controller_get_state (VIV_CONTROLLER (self->controller)) == VIV_STATE_OVER)
    return;

  self->anchor_x = x;
  self->anchor_y = y;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (fabs (across) > fabs (down))
    viv_snake_controller_turn (self->controller, 0, across > 0 ? SNAKE_RIGHT : SNAKE_LEFT);
  else
    viv_snake_controller_turn (self->controller, 0, down > 0 ? SNAKE_DOWN : SNAKE_UP);
}

void
viv_snake_steering_init (VivSnakeSteering *self, VivSnakeController *controller, GtkWidget *area)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  *self = (VivSnakeSteering){ controller };
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
}
