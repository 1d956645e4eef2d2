/* HashLife's recursion: one step of a power of two. */

#pragma once

#include "life-run.h"

typedef struct
{
  const LifeBoard *from;
  uint32_t exponent;
  gboolean is_frugal; /* the cache is not to grow just because the step does not fit in it */
} LifeStep;

typedef struct LifeSolver LifeSolver;

LifeSolver *life_solver_new (const LifeKernel *kernel, uint32_t n_threads);
void life_solver_free (LifeSolver *self);

/* The new pattern at the end of @step, or NULL if the run stopped or the store failed on the way.
 * The store may also fail in making the pattern. */
LifePattern *life_solver_step (LifeSolver *self, LifeRun *run, const LifeStep *step);

static inline int64_t
life_step_get_end (const LifeStep *step)
{
  return step->from->generation + (INT64_C (1) << step->exponent);
}
