/* A row that opens to list the best scores for the game on show, each with its replay. */

#pragma once

#include <adwaita.h>

#include "viv-snake-session.h"

/* The list that holds @expander is hidden for games that set no scores. */
void viv_snake_score_row_attach (VivSnakeSession *session, AdwExpanderRow *expander);
