/* Heuristic routes, for where safety cannot be proved: among walls, against a rival, or off the
 * streets. */

#pragma once

#include "snake-game.h"
#include "snake-ways.h"

typedef struct SnakeForager SnakeForager;

/* @game must outlive the forager. */
SnakeForager *snake_forager_new (const SnakeGame *game, int32_t player, SnakeStrength strength);
void snake_forager_free (SnakeForager *forager);

/* Whether a rival or living walls change the board, so that a route is good for one move only. */
gboolean snake_forager_faces_change (const SnakeForager *forager);

/* Replaces @route with one to a meal, or else a single move to stay alive, or else nothing. It
 * keeps to @streets, which may be NULL, where it safely can. */
void snake_forager_plan (SnakeForager *forager, const SnakeWays *streets, GArray *route);
