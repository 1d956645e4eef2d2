/* Keys and swipes, as turns for a controller. */

#pragma once

#include <gtk/gtk.h>

#include "viv-snake-controller.h"

typedef struct
{
  VivSnakeController *controller;
  double anchor_x;
  double anchor_y;
} VivSnakeSteering;

/* Takes swipes from @area, which @self outlives. */
void
viv_snake_steering_init (VivSnakeSteering *self, VivSnakeController *controller, GtkWidget *area);

/* Returns whether it took the key: one that steers, or a repeat of Space or Enter. */
gboolean viv_snake_steering_press (
    VivSnakeSteering *self, guint keyval, guint keycode, GdkModifierType state, gboolean repeated);
