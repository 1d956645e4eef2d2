/* The stepper for chaos, and for every bounded grid. */

#pragma once

#include "life-kernel.h"
#include "life-run.h"

typedef struct LifeTiles LifeTiles;

LifeTiles *life_tiles_new (const LifeKernel *kernel, uint32_t n_threads);
void life_tiles_free (LifeTiles *self);

/* Frees the tiles that are kept for the next run. */
void life_tiles_forget (LifeTiles *self);

/* Whether the run's board is laid out already. */
gboolean life_tiles_is_ready (const LifeTiles *self, const LifeRun *run);

/* Advances to the run's target, or until soon after its deadline. Returns the microseconds that a
 * generation took. */
double life_tiles_advance (LifeTiles *self, LifeRun *run);

typedef struct
{
  double n_tiles; /* that are not empty */
  double n_distinct;
} LifeTileCount;

/* Costs what the distinct nodes do, however many tiles they stand for. */
LifeTileCount life_tiles_count (const LifePattern *pattern);
