/* A small still picture of a game, or an emblem, in the player's theme. */

#pragma once

#include <gtk/gtk.h>

#include "viv-snake-setup.h"
#include "viv-snake-themes.h"

#define VIV_TYPE_SNAKE_PICTURE (viv_snake_picture_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakePicture, viv_snake_picture, VIV, SNAKE_PICTURE, GtkDrawingArea)

/* Shows a game of @setup, after the autopilot has made up to @n_moves in it. */
void
viv_snake_picture_show_setup (VivSnakePicture *self, const VivSnakeSetup *setup, int32_t n_moves);

/* A new picture shows the emblem 0, the hollow square. */
void viv_snake_picture_show_emblem (VivSnakePicture *self, SnakeTwists twist);

/* In place of the player's. */
void viv_snake_picture_set_theme (VivSnakePicture *self, VivSnakeTheme theme);
