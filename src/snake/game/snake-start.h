/* Where snakes start. Private to the game. */

#pragma once

#include "snake-player.h"
#include "snake-settings.h"
#include "snake-terrain.h"

/* Lays the snakes of @players, whose bodies are empty, on @board, which holds only walls. Fails
 * with SNAKE_ERROR_UNPLAYABLE if there is no clear place. @terrain may be NULL. */
gboolean snake_start_place (const SnakeSettings *settings,
                            const SnakeTerrain *terrain,
                            SnakeBoard *board,
                            SnakePlayer *players,
                            GError **error);
