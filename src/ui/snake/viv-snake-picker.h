/* Choosing a game from pictures: first the mode, and then the level, or the twists and the maze.
 * When it is done it activates snake.show-board. */

#pragma once

#include <adwaita.h>

#include "viv-snake-session.h"

#define VIV_TYPE_SNAKE_PICKER (viv_snake_picker_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakePicker, viv_snake_picker, VIV, SNAKE_PICKER, AdwBin)

GtkWidget *viv_snake_picker_new (VivSnakeSession *session);

/* Shows the modes, with the focus on the one that is chosen. */
void viv_snake_picker_begin (VivSnakePicker *self);

/* To the modes or, from there, to the board. */
void viv_snake_picker_go_back (VivSnakePicker *self);
