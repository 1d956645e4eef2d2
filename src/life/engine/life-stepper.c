#include "life-stepper-private.h"

#include <glib/gi18n-lib.h>

#include "life-edit.h"
#include "life-engine-private.h"
#include "life-store-private.h"

struct LifeStepper
{
  LifeEngineInstance instance;
  LifeBoard last;  /* the last result, which needs no cleaning */
  LifeLease lease; /* for the cells that its engines keep */
  LifeProgram *program;
};

LifeStepper *
life_stepper_new_with_kernel (const LifeEngine *engine,
                              uint32_t n_threads,
                              const LifeKernel *kernel)
{
  LifeStepper *stepper = g_new0 (LifeStepper, 1);

  life_engine_instance_set (&stepper->instance, engine, &(LifeEngineSetup){ kernel, n_threads });
  return stepper;
}

LifeStepper *
life_stepper_new (const LifeEngine *engine, uint32_t n_threads)
{
  return life_stepper_new_with_kernel (engine, n_threads, life_kernel_list ()[0]);
}

void
life_stepper_free (LifeStepper *stepper)
{
  life_board_clear (&stepper->last);
  life_engine_instance_clear (&stepper->instance);
  g_clear_pointer (&stepper->program, life_program_unref);
  life_lease_clear (&stepper->lease);
  g_free (stepper);
}

static gboolean
check_request (const LifeStepper *stepper,
               const LifeBoard *board,
               uint64_t generations,
               GError **error)
{
  if (!life_engine_supports (stepper->instance.engine, board->rule, error))
    return FALSE;

  if (board->generation > LIFE_LIMIT || generations > (uint64_t) (LIFE_LIMIT - board->generation))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("The generation cannot go past 2^62"));
      return FALSE;
    }
  return TRUE;
}

/* Drops the cells that the rule has no place for, so that no engine need think of them. */
static gboolean
clean (LifeRun *run)
{
  const LifeBoard *board = run->board;
  const LifeTopology *topology = life_rule_get_topology (board->rule);
  const LifeRect grid = life_topology_get_rect (topology);
  LifeRect bounds;

  if (topology->kind != LIFE_GRID_UNBOUNDED && life_pattern_get_bounds (board->pattern, &bounds) &&
      !life_rect_encloses (&grid, &bounds) &&
      !life_run_commit (run, life_pattern_clip (board->pattern, &grid), board->generation))
    return FALSE;

  return !run->store->has_stacks ||
         life_run_commit (
             run, life_pattern_limit_states (board->pattern, life_rule_get_n_states (board->rule)),
             board->generation);
}

static LifeProgram *
get_program (LifeStepper *stepper, LifeRule *rule)
{
  if (stepper->program != NULL && !life_rule_equal (stepper->program->rule, rule))
    g_clear_pointer (&stepper->program, life_program_unref);
  if (stepper->program == NULL)
    stepper->program = life_program_new (rule);
  return stepper->program;
}

static void
run_engine (LifeStepper *stepper, LifeRun *run)
{
  const LifeEngine *engine = stepper->instance.engine;

  if (engine->uses_kernels)
    run->program = get_program (stepper, run->board->rule);
  engine->advance (stepper->instance.state, run);
}

gboolean
life_stepper_advance (LifeStepper *stepper,
                      LifeBoard *board,
                      uint64_t generations,
                      const LifeMonitor *monitor,
                      GError **error)
{
  LifeRun run = { .board = board,
                  .store = life_pattern_get_store (board->pattern),
                  .start = board->generation,
                  .deadline = G_MAXINT64,
                  .monitor = monitor };
  const LifeMonitor tidying = life_run_get_monitor (&run);

  g_return_val_if_fail (board->generation >= 0, FALSE);

  if (!check_request (stepper, board, generations, error))
    return FALSE;
  if (generations == 0)
    return TRUE;

  run.target = board->generation + (int64_t) generations;
  run.store->engine_lease = &stepper->lease;
  run.is_sequel = life_run_follows (&run, &stepper->last);
  if (life_run_check (&run) && life_run_poll (&run, 0) && (run.is_sequel || clean (&run)))
    {
      run_engine (stepper, &run);
      life_board_set (&stepper->last, board);
    }

  /* Whoever cancels is waiting. */
  if (!g_error_matches (run.error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    life_store_tidy_with (run.store, run.error == NULL ? &tidying : NULL);

  if (run.error == NULL)
    return TRUE;

  g_propagate_error (error, run.error);
  return FALSE;
}
