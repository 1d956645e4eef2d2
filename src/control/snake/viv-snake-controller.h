/* Plays a game of Snake, or a replay of one, in time.
 *
 * Properties: "score" and "length" (of the first snake), "autopilot", and "resume-count", which
 * goes 3, 2, 1, 0 between viv_controller_resume() and the state becoming RUNNING.
 *
 * Signals, in the order of a move:
 *   "before-eat" (int player, int cell)       the board is as it was before the move
 *   "cells-changed" (const SnakeBoard *)      after every move; the board lists the cells
 *   "eat" (int player, int cell)
 *   "countdown" (int seconds_left)            in a timed game, when that number changes
 *   "gameover" (VivSnakeCause)                the state is OVER by now
 * and "new-game" (), after the game has been replaced. Handlers of the first four must not replace
 * or move the game. */

#pragma once

#include "viv-controller.h"
#include "viv-snake-match.h"

/* A crash is held back this long, in microseconds, for a turn that comes just too late. */
#define VIV_SNAKE_GRACE 60000

/* Steering is ignored this long after a game ends. Later, it readies the next. */
#define VIV_SNAKE_STUN 1000000

#define VIV_SNAKE_RESUME_BEAT 500000

#define VIV_TYPE_SNAKE_CAUSE (viv_snake_cause_get_type ())
GType viv_snake_cause_get_type (void);

#define VIV_TYPE_SNAKE_CONTROLLER (viv_snake_controller_get_type ())
G_DECLARE_FINAL_TYPE (
    VivSnakeController, viv_snake_controller, VIV, SNAKE_CONTROLLER, VivController)

/* It starts with a plain game. @clock is NULL for the real one. @seed gives each game its own. */
VivSnakeController *viv_snake_controller_new (VivClock *clock, uint64_t seed);

/* Both make a new game READY, at its own speed. After a failure the old game is as it was. */
gboolean
viv_snake_controller_load (VivSnakeController *self, const VivSnakeSetup *setup, GError **error);
gboolean
viv_snake_controller_load_replay (VivSnakeController *self, SnakeReplay *replay, GError **error);

/* Queues a turn, and starts or resumes the game. With one human player, either @player steers that
 * snake.
 */
void viv_snake_controller_turn (VivSnakeController *self, int32_t player, SnakeDirection direction);

/* These last until "new-game". */
const SnakeGame *viv_snake_controller_get_game (VivSnakeController *self);
const VivSnakeSetup *viv_snake_controller_get_setup (VivSnakeController *self);

/* The replay being played, or else the record of this game, which is NULL before its first move.
 * Take a reference only once the game is over. */
SnakeReplay *viv_snake_controller_get_replay (VivSnakeController *self);
gboolean viv_snake_controller_is_replaying (VivSnakeController *self);

VivSnakeHelp viv_snake_controller_get_help (VivSnakeController *self);

/* Whether this game, as played so far, is one for the best scores. */
gboolean viv_snake_controller_can_score (VivSnakeController *self);

int32_t viv_snake_controller_get_resume_count (VivSnakeController *self);

/* How far the snakes are through the last move, from 0 to 1. It is 1 unless running. */
double viv_snake_controller_get_glide (VivSnakeController *self);

gboolean viv_snake_controller_get_autopilot (VivSnakeController *self);
void viv_snake_controller_set_autopilot (VivSnakeController *self, gboolean autopilot);

/* The cells that the autopilot means to take from the head on; none if it is off. They last until
 * the next call on the controller. */
const SnakeCell *viv_snake_controller_get_route (VivSnakeController *self, int32_t *n_cells);
