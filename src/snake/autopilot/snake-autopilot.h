/* Steers one snake.
 *
 * Alone on an open board with even sides, and in charge from the start, it always fills the board;
 * snake-ways.c says why. Anywhere else it does its best. Its choices depend on nothing but the
 * game, and the work for one move is bounded on a board of any size. */

#pragma once

#include "snake-game.h"

typedef struct SnakeAutopilot SnakeAutopilot;

/* @game may be at any point, and must outlive the autopilot, which never changes it. */
SnakeAutopilot *snake_autopilot_new (const SnakeGame *game, int32_t player);

/* The same at a chosen strength. The one above is hard. */
SnakeAutopilot *
snake_autopilot_new_rival (const SnakeGame *game, int32_t player, SnakeStrength strength);
void snake_autopilot_free (SnakeAutopilot *autopilot);

/* The way for the next move of a game that is not over. Asking again before that move gives the
 * same answer. The advice may be ignored, and need not be asked for at every move. */
SnakeDirection snake_autopilot_choose (SnakeAutopilot *autopilot);

/* The cells that the head is to enter, from the one last chosen. They end at a food, unless the
 * snake is playing for time, and there are none if it has no move left. A cell may come twice.
 * The autopilot owns them, until its next choice. */
const SnakeCell *snake_autopilot_get_route (const SnakeAutopilot *autopilot, int32_t *n_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeAutopilot, snake_autopilot_free)
