/* All that is chosen for a game. */

#pragma once

#include "snake-replay.h"

typedef struct
{
  SnakeSettings settings;
  SnakeLayout *layout; /* NULL for an open board */
  gboolean computer;   /* plays the second snake */
  int32_t level;       /* from 1, or 0 */
  gboolean has_seed;   /* every try then has this seed, and can have a ghost */
  uint64_t seed;
} VivSnakeSetup;

/* It borrows the replay's layout. */
static inline VivSnakeSetup
viv_snake_setup_for_replay (const SnakeReplay *replay)
{
  return (VivSnakeSetup){ replay->settings, replay->layout, .has_seed = TRUE,
                          .seed = replay->seed };
}

static inline void
viv_snake_setup_clear (VivSnakeSetup *setup)
{
  g_clear_pointer (&setup->layout, snake_layout_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivSnakeSetup, viv_snake_setup_clear)
