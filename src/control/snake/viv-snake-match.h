/* A game, with whoever steers each snake (a person, the autopilot or a replay) and its record.
 * It knows nothing of time: VivSnakeController says when to move. */

#pragma once

#include "snake-autopilot.h"
#include "snake-replay-file.h"
#include "snake-turns.h"
#include "viv-snake-setup.h"

/* What keeps a game from setting a score. A saved game stores these values. */
typedef enum
{
  VIV_SNAKE_HELP_AUTOPILOT = 1 << 0,
  VIV_SNAKE_HELP_STEPS = 1 << 1,
  VIV_SNAKE_HELP_SPEED = 1 << 2,
} VivSnakeHelp;

typedef struct
{
  VivSnakeSetup setup;
  uint64_t seed;
  SnakeGame *game;
  SnakeTurns turns[SNAKE_MAX_PLAYERS];
  SnakeAutopilot *pilots[SNAKE_MAX_PLAYERS]; /* NULL where a person steers */
  VivSnakeHelp help;

  SnakeReplay *replay; /* being played, or being recorded from the first move on */
  gboolean replaying;
  guint replay_position;
  GArray *checkpoints; /* copies of a replay's game at even intervals, made while seeking */
} VivSnakeMatch;

/* With a @replay, whose settings, maze and seed these must be, it plays that. */
VivSnakeMatch *viv_snake_match_new (const VivSnakeSetup *setup,
                                    uint64_t seed,
                                    SnakeReplay *replay,
                                    GError **error);
void viv_snake_match_free (VivSnakeMatch *self);

/* Plays every move so far, which may take a while. Fails if they end the game. */
VivSnakeMatch *viv_snake_match_new_from_saved (const SnakeSavedGame *saved, GError **error);

/* A copy for another thread. The caller owns its replay. */
SnakeSavedGame viv_snake_match_save (const VivSnakeMatch *self);

/* Whether it is being played, and has begun but not ended. */
gboolean viv_snake_match_is_unfinished (const VivSnakeMatch *self);

/* Whether a replay has no moves left. */
gboolean viv_snake_match_has_run_out (const VivSnakeMatch *self);

/* Takes a replay toward the point after @move moves, by a bounded amount of work. Returns whether
 * it is there, or at its end. */
gboolean viv_snake_match_seek (VivSnakeMatch *self, int64_t move);

/* Whether a move at @speed would count as help. */
gboolean viv_snake_match_forbids_speed (const VivSnakeMatch *self, int32_t speed);

/* Hands the first snake to the autopilot, or back. */
void viv_snake_match_set_autopilot (VivSnakeMatch *self, gboolean autopilot);

/* Whether a person steers any snake. */
gboolean viv_snake_match_has_a_person (const VivSnakeMatch *self);

/* Queues a turn. With one human player, either @player steers that snake. Returns whether
 * the snake turned about, as it does if its first move is to go backward. */
gboolean viv_snake_match_turn (VivSnakeMatch *self, int32_t player, SnakeDirection direction);

/* Whether the next move would crash a snake that a person steers. */
gboolean viv_snake_match_would_crash (VivSnakeMatch *self);

/* Settles and records the @directions of the next move, which the caller must then make. Returns
 * FALSE if a replay has run out. */
gboolean viv_snake_match_commit (VivSnakeMatch *self, int32_t speed, SnakeDirection *directions);

const SnakeCell *viv_snake_match_get_route (VivSnakeMatch *self, int32_t *n_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivSnakeMatch, viv_snake_match_free)
