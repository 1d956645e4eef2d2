#include "life-look-ahead.h"

#include "life-edit.h"
#include "life-envelope.h"
#include "life-live-cells.h"
#include "life-losses.h"

LifeRect
life_look_ahead_find_cone (const LifeRule *rule, const LifeRect *area, uint32_t generations)
{
  const int64_t reach = (int64_t) generations * life_rule_get_range (rule);
  const LifeTopology *topology = life_rule_get_topology (rule);
  const LifeRect grid = life_topology_get_rect (topology);
  const LifeRect cone = { area->left - reach, area->top - reach, area->right + reach,
                          area->bottom + reach };
  LifeRect within = grid;

  if (topology->kind == LIFE_GRID_UNBOUNDED || topology->kind == LIFE_GRID_PLANE ||
      life_rect_encloses (&grid, &cone))
    life_rect_intersect (&grid, &cone, &within);
  return within;
}

/* Leaves the live cells of the last generation in @future, and of the last few in @ending. */
static gboolean
trace (LifeEnvelope *envelope,
       LifeBoard *future,
       GPtrArray *ending,
       uint32_t generations,
       const LifeRect *area,
       const LifeMonitor *monitor,
       GError **error)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (life_engine_choose_steady (future->rule), 1);

  for (uint32_t done = 0;; done++)
    {
      g_autoptr (LifePattern) live = life_board_get_live_cells (future);

      if (!life_store_check (life_pattern_get_store (live), error) ||
          !life_envelope_record (envelope, stepper,
                                 &(LifeBoard){ live, future->rule, future->generation }, 0, area,
                                 monitor, error))
        return FALSE;
      if (generations - done <= MIN (LIFE_LOSSES_GRACE, generations / 8))
        g_ptr_array_add (ending, life_pattern_ref (live));
      if (done == generations)
        {
          life_board_take_pattern (future, g_steal_pointer (&live));
          return TRUE;
        }
      if (!life_stepper_advance (stepper, future, 1, monitor, error))
        return FALSE;
    }
}

gboolean
life_look_ahead (const LifeBoard *board,
                 uint32_t generations,
                 const LifeRect *area,
                 LifeLookAhead *result,
                 const LifeMonitor *monitor,
                 GError **error)
{
  g_return_val_if_fail (generations <= LIFE_MAX_LOOK_AHEAD, FALSE);

  const LifeRect shown = area != NULL ? *area : LIFE_RECT_ALL;
  const LifeRect cone = life_look_ahead_find_cone (board->rule, &shown, generations);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeEnvelope) envelope = life_envelope_new ();
  g_autoptr (LifePattern) trail = NULL;
  g_auto (LifeBoard) future = { life_pattern_copy_area (board->pattern, &cone, store),
                                life_rule_ref (board->rule), board->generation };
  g_autoptr (GPtrArray) ending =
      g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  g_auto (LifeBoard) start = { life_board_get_live_cells (&future), life_rule_ref (board->rule),
                               board->generation };

  if (!trace (envelope, &future, ending, generations, area, monitor, error))
    return FALSE;

  trail = life_envelope_to_pattern (envelope, store);
  life_look_ahead_clear (result);
  result->trail = life_pattern_clip (trail, &shown);
  result->remains = life_pattern_clip (future.pattern, &shown);
  result->lost = life_losses_find (&start, ending, generations, &shown, monitor);
  if (life_monitor_report (monitor, 1, error) && life_store_check (store, error))
    return TRUE;

  life_look_ahead_clear (result);
  return FALSE;
}

void
life_look_ahead_clear (LifeLookAhead *result)
{
  g_clear_pointer (&result->trail, life_pattern_unref);
  g_clear_pointer (&result->remains, life_pattern_unref);
  g_clear_pointer (&result->lost, life_pattern_unref);
}
