/* A shower of confetti, which leaves nothing behind. */

#pragma once

#include <gtk/gtk.h>

#define VIV_TYPE_SNAKE_CONFETTI (viv_snake_confetti_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeConfetti, viv_snake_confetti, VIV, SNAKE_CONFETTI, GtkWidget)

/* Does nothing for someone who has asked for less motion. */
void viv_snake_confetti_throw (VivSnakeConfetti *self);
