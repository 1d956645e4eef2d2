/* Keys and swipes, as turns of the snakes. */

#pragma once

#include <gtk/gtk.h>

#include "viv-snake-session.h"

typedef struct
{
  VivSnakeSession *session;
  double anchor_x;
  double anchor_y;
} VivSnakeSteering;

/* Takes swipes from @area, which @self outlives. */
void viv_snake_steering_init (VivSnakeSteering *self, VivSnakeSession *session, GtkWidget *area);

/* Returns whether it took the key: one that steers or goes through a replay, or a repeat of one
 * that pauses. */
gboolean viv_snake_steering_press (
    VivSnakeSteering *self, guint keyval, guint keycode, GdkModifierType state, gboolean repeated);
