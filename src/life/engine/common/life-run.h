/* One call of life_stepper_advance(), as the engines see it. */

#pragma once

#include "life-board.h"
#include "life-kernel.h"

typedef struct
{
  LifeBoard *board;
  LifeStore *store;
  LifeProgram *program; /* for engines that use the kernels */
  gboolean is_sequel;   /* the board is the stepper's last result */
  int64_t start;
  int64_t target;
  int64_t deadline; /* the work time at which the engine is to hand back, or G_MAXINT64 */
  gboolean overdue; /* as of the last poll */
  int64_t work_lag; /* the wall's clock less the work time, when that was last read */
  double pace;      /* microseconds for a generation, if the engine knows better than the clock */
  int64_t next_report;
  double fraction;
  const LifeMonitor *monitor;
  GError *error;
} LifeRun;

/* The microseconds that this thread has run for. Other programs cannot make it jump, as they can
 * the clock on the wall. The writer works or spins while its helpers do, so it covers them too. */
int64_t life_get_work_time (void);

/* Engines call this at least once a millisecond or so, with how far they are past the board's
 * generation. Returns FALSE if they are to stop: for a cancellation, or at the deadline. */
gboolean life_run_poll (LifeRun *run, double ahead);

/* For work that is no progress, such as a collection: a cancellation stops it, but no deadline. */
LifeMonitor life_run_get_monitor (LifeRun *run);

/* Moves a failure of the store into the run. Returns FALSE if there was one. */
gboolean life_run_check (LifeRun *run);

/* Makes @pattern the board's, taking over the reference, unless the store has failed. */
gboolean life_run_commit (LifeRun *run, LifePattern *pattern, int64_t generation);

/* Whether an engine's cache, which stands for @cached, can go on to serve the run. */
gboolean life_run_follows (const LifeRun *run, const LifeBoard *cached);
