/* The stepper for regular patterns and huge steps. It needs the unbounded plane. */

#pragma once

#include "life-kernel.h"
#include "life-run.h"

typedef struct LifeHashlife LifeHashlife;

LifeHashlife *life_hashlife_new (const LifeKernel *kernel);
void life_hashlife_free (LifeHashlife *self);

/* Steps are powers of two, each at most twice the last. This starts them small again. */
void life_hashlife_slow_down (LifeHashlife *self);

/* The generations that the next step will try for. */
int64_t life_hashlife_get_stride (const LifeHashlife *self, const LifeRun *run);

/* Tries one step towards the target. It leaves the board as it was at an error, at the deadline,
 * and when a smaller step has to be tried instead. */
void life_hashlife_step (LifeHashlife *self, LifeRun *run);
