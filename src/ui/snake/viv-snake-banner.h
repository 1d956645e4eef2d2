/* The text over the board: a hint, the count before play resumes, or the result. It keeps to
 * the half of the board that the snake's head is not in. */

#pragma once

#include <adwaita.h>

#include "viv-snake-session.h"

#define VIV_TYPE_SNAKE_BANNER (viv_snake_banner_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeBanner, viv_snake_banner, VIV, SNAKE_BANNER, AdwBin)

/* @overlay holds a VivSnakeView, and has no other overlay. */
void viv_snake_banner_add (VivSnakeSession *session, GtkOverlay *overlay);
