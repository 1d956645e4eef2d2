#include "life-search.h"

#include <math.h>

#include "life-live-cells.h"

static gboolean
report (double fraction, gpointer data)
{
  LifeSearch *search = data;
  double spent = 0;

  if (search->error != NULL)
    return FALSE;

  if (search->effort.clock != NULL)
    {
      const int64_t now = search->effort.clock ();

      spent = (double) (now - search->began) / (double) MAX (search->effort.microseconds, 1);
      search->out_of_time = now >= search->deadline;
    }
  return life_monitor_report (search->caller, MIN (spent, 1), &search->error) &&
         !search->out_of_time;
}

LifeSearch *
life_search_new (const LifeBoard *board, LifeEffort effort, const LifeMonitor *monitor)
{
  LifeSearch *search = g_new0 (LifeSearch, 1);

  search->effort = effort;
  search->began = effort.clock != NULL ? effort.clock () : 0;
  search->caller = monitor;
  search->monitor = (LifeMonitor){ report, search };
  life_search_allow_time (search, 1);

  search->store = life_store_new (0);
  search->start = (LifeBoard){ life_pattern_copy_to (board->pattern, search->store),
                               life_rule_ref (board->rule), board->generation };
  life_board_reduce_to_base (&search->start, &search->error);
  life_store_check (search->store, search->error == NULL ? &search->error : NULL);

  const LifeRule *base = life_rule_get_base (board->rule);
  const LifeRule *rule = base != NULL ? base : board->rule;

  search->plane_rule = life_rule_with_topology (rule, &(LifeTopology){ LIFE_GRID_UNBOUNDED }, NULL);
  search->ground = life_ground_new (life_rule_get_topology (rule));
  search->symmetry = life_rule_find_symmetry (rule);
  search->board_stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  search->object_stepper = life_stepper_new (life_engine_choose_steady (rule), 1);
  return search;
}

void
life_search_free (LifeSearch *search)
{
  g_clear_pointer (&search->cycles, g_hash_table_unref);
  life_stepper_free (search->object_stepper);
  life_stepper_free (search->board_stepper);
  life_rule_unref (search->plane_rule);
  life_board_clear (&search->start);
  life_store_unref (search->store);
  g_clear_error (&search->error);
  g_free (search);
}

void
life_search_allow_time (LifeSearch *search, double share)
{
  search->out_of_time = FALSE;
  search->deadline = isinf (share)
                         ? INT64_MAX
                         : search->began + (int64_t) (share * (double) search->effort.microseconds);
}

uint64_t
life_search_get_allowance (const LifeSearch *search, const LifeBoard *board)
{
  const uint64_t spent = (uint64_t) (board->generation - search->start.generation);

  return search->effort.generations - MIN (spent, search->effort.generations);
}

gboolean
life_search_go_on (LifeSearch *search)
{
  return report (0, search) && life_store_check (search->store, &search->error);
}

gboolean
life_search_stop (LifeSearch *search, GError *error)
{
  /* A cancellation came from report(), which has noted its cause already. */
  if (search->error == NULL && !g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    search->error = error;
  else
    g_error_free (error);
  return FALSE;
}

gboolean
life_search_advance (LifeSearch *search, LifeStepper *stepper, LifeBoard *board, uint64_t count)
{
  GError *error = NULL;

  if (!life_search_go_on (search))
    return FALSE;
  return life_stepper_advance (stepper, board, count, &search->monitor, &error) ||
         life_search_stop (search, error);
}

gboolean
life_search_finish (const LifeSearch *search, GError **error)
{
  if (!g_error_matches (search->error, LIFE_ERROR, LIFE_ERROR_CANCELLED) &&
      !g_error_matches (search->error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED))
    return TRUE;

  g_propagate_error (error, g_error_copy (search->error));
  return FALSE;
}
