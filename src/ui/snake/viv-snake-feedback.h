/* What is heard of a game: its sounds, and what a screen reader is told. */

#pragma once

#include <gtk/gtk.h>

#include "viv-snake-session.h"

#define VIV_TYPE_SNAKE_FEEDBACK (viv_snake_feedback_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeFeedback, viv_snake_feedback, VIV, SNAKE_FEEDBACK, GObject)

/* @session and @board outlive it. */
VivSnakeFeedback *viv_snake_feedback_new (VivSnakeSession *session, GtkWidget *board);
