/* The stepper for regular patterns and huge steps. It needs the unbounded plane. */

#pragma once

#include "life-kernel.h"
#include "life-run.h"

typedef struct LifeHashlife LifeHashlife;

LifeHashlife *life_hashlife_new (const LifeKernel *kernel, uint32_t n_threads);
void life_hashlife_free (LifeHashlife *self);

/* Steps are powers of two, and grow from one to the next. This starts them small again. */
void life_hashlife_slow_down (LifeHashlife *self);

/* A frugal one lengthens its steps slowly, and has a cache no larger than proves to be in use. */
void life_hashlife_set_frugal (LifeHashlife *self, gboolean frugal);

/* Go round the steps of a run. They keep its first board, from which a step may start afresh. */
void life_hashlife_begin (LifeHashlife *self, const LifeRun *run);
void life_hashlife_end (LifeHashlife *self);

/* The generations that the next step will try to gain. */
int64_t life_hashlife_get_stride (const LifeHashlife *self, const LifeRun *run);

/* Tries one step towards the target. It leaves the board as it was at an error, at the deadline,
 * and when a smaller step has to be tried instead. */
void life_hashlife_step (LifeHashlife *self, LifeRun *run);
