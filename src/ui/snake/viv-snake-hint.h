/* The strip under the board, where nothing can hide the game: what to press, the countdown, why
 * there will be no score, what the hollow squares are, the day's twists while the sidebar is
 * hidden, and the slider of a replay. */

#pragma once

#include <adwaita.h>

#include "viv-page.h"
#include "viv-snake-session.h"

#define VIV_TYPE_SNAKE_HINT (viv_snake_hint_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeHint, viv_snake_hint, VIV, SNAKE_HINT, AdwBin)

GtkWidget *viv_snake_hint_new (VivSnakeSession *session, VivPage *page);
