/* The card under the board at the end of a game: how it went, and what to do next. */

#pragma once

#include <adwaita.h>

#include "viv-snake-session.h"

#define VIV_TYPE_SNAKE_RESULT_CARD (viv_snake_result_card_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeResultCard, viv_snake_result_card, VIV, SNAKE_RESULT_CARD, AdwBin)

GtkWidget *viv_snake_result_card_new (VivSnakeSession *session);
