#include "viv-snake-steering.h"

#include <math.h>

#include "viv-snake-keys.h"

/* In pixels. */
#define SWIPE_LENGTH 28

static VivState
get_state (const VivSnakeSteering *self)
{
  return viv_controller_get_state (
      VIV_CONTROLLER (viv_snake_session_get_controller (self->session)));
}

/* Left and right go a second back and on. */
static void
skip (VivSnakeController *controller, SnakeDirection way)
{
  const SnakeGame *game = viv_snake_controller_get_game (controller);
  const int64_t n_moves =
      (int64_t) snake_direction_dx (way) * snake_game_get_settings (game)->speed;

  if (n_moves != 0)
    viv_snake_controller_seek (controller,
                               CLAMP (snake_game_get_n_moves (game) + n_moves, 0,
                                      viv_snake_controller_get_replay (controller)->n_moves));
}

gboolean
viv_snake_steering_press (
    VivSnakeSteering *self, guint keyval, guint keycode, GdkModifierType state, gboolean repeated)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;

  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  const int32_t slot =
      viv_snake_keys_find (viv_snake_session_get_settings (self->session), keyval, keycode);

  /* These pause and resume, by the page's shortcuts, and must do so once for each press. */
  if (slot < 0)
    return repeated && (keyval == GDK_KEY_space || gdk_keyval_to_lower (keyval) == GDK_KEY_p);

  /* A key held through a crash or a pause must not start the game again. */
  if (viv_snake_controller_is_replaying (controller))
    skip (controller, slot % SNAKE_N_DIRECTIONS);
  else if (!repeated || get_state (self) == VIV_STATE_RUNNING)
    viv_snake_session_turn (self->session, slot / SNAKE_N_DIRECTIONS, slot % SNAKE_N_DIRECTIONS);

  return TRUE;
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

  if (hypot (across, down) < SWIPE_LENGTH || get_state (self) == VIV_STATE_OVER)
    return;

  self->anchor_x = x;
  self->anchor_y = y;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (fabs (across) > fabs (down))
    viv_snake_session_turn (self->session, 0, across > 0 ? SNAKE_RIGHT : SNAKE_LEFT);
  else
    viv_snake_session_turn (self->session, 0, down > 0 ? SNAKE_DOWN : SNAKE_UP);
}

void
viv_snake_steering_init (VivSnakeSteering *self, VivSnakeSession *session, GtkWidget *area)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  *self = (VivSnakeSteering){ session };
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
}
