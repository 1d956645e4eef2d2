/* Plays a game of Snake, or a replay of one, in time.
 *
 * Properties: "score" and "length" (of the first snake), "autopilot", "no-score" (a
 * VivSnakeNoScore, as an int) and "resume-count". That goes 3, 2, 1, 0 between
 * viv_controller_resume() and the state becoming RUNNING, and when two people set a game RUNNING,
 * whose snakes wait for it.
 *
 * Signals, in the order of a move:
 *   "before-eat" (int player, int cell)       the board is as it was before the move
 *   "cells-changed" (const SnakeBoard *)      after every move; the board lists the cells
 *   "eat" (int player, int cell)
 *   "countdown" (int seconds_left)            in a timed game, when that number changes
 *   "gameover" (VivSnakeCause)                the state is OVER by now
 * Handlers of the first four must not replace or move the game. Poison and waiting show in each
 * player's last move. Other signals:
 *   "new-game" ()    the game has been replaced
 *   "jumped" ()      the same game may have changed anywhere: a seek, a snake turned about, or a
 *                    new ghost */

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

/* Both make a new game READY, at its own speed. After a failure the old game is as it was.
 *
 * The old game is parked if it is in progress, and for a replay in any state. It stays so until
 * another game makes a move. */
gboolean
viv_snake_controller_load (VivSnakeController *self, const VivSnakeSetup *setup, GError **error);
gboolean
viv_snake_controller_load_replay (VivSnakeController *self, SnakeReplay *replay, GError **error);

gboolean viv_snake_controller_has_parked_game (VivSnakeController *self);

/* Brings the parked game back: READY, PAUSED or OVER, with "new-game" but no "gameover". Returns
 * FALSE if there is none. */
gboolean viv_snake_controller_unpark (VivSnakeController *self);

/* Takes a replay to the point after @move moves. It is OVER at the end, with no "gameover", and
 * PAUSED on coming back from there. A long way is gone in slices, each with a "jumped". */
void viv_snake_controller_seek (VivSnakeController *self, int64_t move);

/* An earlier run that moves in step with the game, or NULL if there is none or it has ended. It
 * lasts until the next signal. VivSnakeRecords sets it; one with another seed is ignored. */
const SnakeGame *viv_snake_controller_get_ghost (VivSnakeController *self);
void viv_snake_controller_set_ghost (VivSnakeController *self, SnakeReplay *replay);

/* For VivSnakeRecords: the game, parked or not, that has begun and not ended, or NULL. */
const VivSnakeMatch *viv_snake_controller_get_unfinished (VivSnakeController *self);

/* Takes over @match, and parks it unless there is an unfinished game. Returns whether it did. */
gboolean viv_snake_controller_park (VivSnakeController *self, VivSnakeMatch *match);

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

/* Why a game will set no score. It changes as soon as the cause arises. */
typedef enum
{
  VIV_SNAKE_SCORES,
  VIV_SNAKE_NO_SCORE_REPLAY,
  VIV_SNAKE_NO_SCORE_TWO_PLAYERS,
  VIV_SNAKE_NO_SCORE_AUTOPILOT,
  VIV_SNAKE_NO_SCORE_STEPS,
  VIV_SNAKE_NO_SCORE_SPEED,
} VivSnakeNoScore;

VivSnakeNoScore viv_snake_controller_get_no_score (VivSnakeController *self);

/* Whether this game, as played so far, is one for the best scores. */
gboolean viv_snake_controller_can_score (VivSnakeController *self);

int32_t viv_snake_controller_get_resume_count (VivSnakeController *self);

/* How far the snakes are through the last move, from 0 to 1. It is 1 unless running. */
double viv_snake_controller_get_glide (VivSnakeController *self);

/* Switching it off brings back the speed from before it was switched on. */
gboolean viv_snake_controller_get_autopilot (VivSnakeController *self);
void viv_snake_controller_set_autopilot (VivSnakeController *self, gboolean autopilot);

/* The cells that the autopilot means to take from the head on; none if it is off. They last until
 * the next call on the controller. */
const SnakeCell *viv_snake_controller_get_route (VivSnakeController *self, int32_t *n_cells);
