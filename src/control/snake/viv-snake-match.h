/* A game, with whoever steers each snake (a person, the autopilot or a replay) and its record.
 * It knows nothing of time: VivSnakeController says when to move. */

#pragma once

#include "snake-autopilot.h"
#include "snake-replay.h"
#include "snake-turns.h"

/* What keeps a game from setting a score. */
typedef enum
{
  VIV_SNAKE_HELP_AUTOPILOT = 1 << 0,
  VIV_SNAKE_HELP_STEPS = 1 << 1,
  VIV_SNAKE_HELP_SPEED = 1 << 2,
} VivSnakeHelp;

typedef struct
{
  SnakeSettings settings;
  SnakeLayout *layout; /* NULL for an open board */
  gboolean computer;   /* plays the second snake */
} VivSnakeSetup;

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
} VivSnakeMatch;

/* With a @replay, whose settings, maze and seed these must be, it plays that. */
VivSnakeMatch *viv_snake_match_new (const VivSnakeSetup *setup,
                                    uint64_t seed,
                                    SnakeReplay *replay,
                                    GError **error);
void viv_snake_match_free (VivSnakeMatch *self);

/* Hands the first snake to the autopilot, or back. */
void viv_snake_match_set_autopilot (VivSnakeMatch *self, gboolean autopilot);

/* Whether a person steers any snake. */
gboolean viv_snake_match_has_a_person (const VivSnakeMatch *self);

/* Queues a turn. With one human player, either @player steers that snake. */
void viv_snake_match_turn (VivSnakeMatch *self, int32_t player, SnakeDirection direction);

/* Whether the next move would crash a snake that a person steers. */
gboolean viv_snake_match_would_crash (VivSnakeMatch *self);

/* Settles and records the @directions of the next move, which the caller must then make. Returns
 * FALSE if a replay has run out. */
gboolean viv_snake_match_commit (VivSnakeMatch *self, int32_t speed, SnakeDirection *directions);

const SnakeCell *viv_snake_match_get_route (VivSnakeMatch *self, int32_t *n_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivSnakeMatch, viv_snake_match_free)
