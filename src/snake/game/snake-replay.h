/* The settings, seed and turns of a game, from which it can be replayed. */

#pragma once

#include "snake-game.h"
#include "snake-layout.h"

/* The player of an event that changes the speed, which a timed game's clock depends on. */
#define SNAKE_EVENT_SPEED (-1)

typedef struct
{
  int64_t move; /* the number of moves made before it */
  int32_t player;
  int32_t value; /* a SnakeDirection, or a speed */
} SnakeEvent;

/* Reference-counted, and not changed once its game is over. */
typedef struct
{
  SnakeSettings settings;
  SnakeLayout *layout; /* NULL for an open board */
  uint64_t seed;
  GArray *events; /* of SnakeEvent, in order */
  int64_t n_moves;
  int32_t last_speed;                       /* while recording */
  gboolean turned_about[SNAKE_MAX_PLAYERS]; /* before the first move */
} SnakeReplay;

SnakeReplay *snake_replay_new (const SnakeSettings *settings, SnakeLayout *layout, uint64_t seed);
SnakeReplay *snake_replay_copy (const SnakeReplay *replay);
SnakeReplay *snake_replay_ref (SnakeReplay *replay);
void snake_replay_unref (SnakeReplay *replay);

/* Notes the move that @game is about to make. */
void
snake_replay_record (SnakeReplay *replay, const SnakeGame *game, const SnakeDirection *directions);

/* Sets the snakes of a new @game the way round that they started. */
void snake_replay_prepare (const SnakeReplay *replay, SnakeGame *game);

/* Readies @game for its next move, and fills in the @directions of that move. @position is the next
 * event, from 0. Returns FALSE when there are no more moves. */
gboolean snake_replay_recall (const SnakeReplay *replay,
                              guint *position,
                              SnakeGame *game,
                              SnakeDirection *directions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeReplay, snake_replay_unref)
