#include "life-run.h"

#include <time.h>

#define REPORT_INTERVAL G_TIME_SPAN_MILLISECOND

int64_t
life_get_work_time (void)
{
  struct timespec time = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

gboolean
life_run_poll (LifeRun *run, double ahead)
{
  const int64_t now = g_get_monotonic_time ();

  if (run->error != NULL)
    return FALSE;

  if (now >= run->next_report)
    {
      const double done = (double) (run->board->generation - run->start) + ahead;

      /* An engine may abandon a step, but progress never goes back. */
      run->fraction = CLAMP (done / (double) (run->target - run->start), run->fraction, 1);
      run->next_report = now + REPORT_INTERVAL;
      if (!life_monitor_report (run->monitor, run->fraction, &run->error))
        return FALSE;
    }

  /* Reading the work time is a system call, and it never gains on the wall's clock. */
  if (now - run->work_lag >= run->deadline)
    run->work_lag = now - life_get_work_time ();
  run->overdue = now - run->work_lag >= run->deadline;
  return !run->overdue;
}

static gboolean
is_wanted (double fraction, gpointer data)
{
  LifeRun *run = data;

  life_run_poll (run, 0);
  return run->error == NULL;
}

LifeMonitor
life_run_get_monitor (LifeRun *run)
{
  return (LifeMonitor){ is_wanted, run };
}

gboolean
life_run_check (LifeRun *run)
{
  return life_store_check (run->store, run->error == NULL ? &run->error : NULL);
}

gboolean
life_run_commit (LifeRun *run, LifePattern *pattern, int64_t generation)
{
  if (!life_run_check (run))
    {
      life_pattern_unref (pattern);
      return FALSE;
    }

  life_board_take_pattern (run->board, pattern);
  run->board->generation = generation;
  return TRUE;
}

gboolean
life_run_follows (const LifeRun *run, const LifeBoard *cached)
{
  const LifeBoard *board = run->board;

  return cached->pattern != NULL && life_pattern_get_store (cached->pattern) == run->store &&
         life_pattern_equal (cached->pattern, board->pattern) &&
         (cached->rule == board->rule || life_rule_equal (cached->rule, board->rule)) &&
         (cached->generation - board->generation) % 2 == 0;
}
