#include "life-look-ahead.h"

#include "life-edit.h"
#include "life-envelope.h"
#include "life-live-cells.h"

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

/* Leaves the live cells of the last generation in @future. */
static gboolean
trace (LifeEnvelope *envelope,
       LifeBoard *future,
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

  if (!trace (envelope, &future, generations, area, monitor, error))
    return FALSE;

  trail = life_envelope_to_pattern (envelope, store);
  life_look_ahead_clear (result);
  result->trail = life_pattern_clip (trail, &shown);
  result->remains = life_pattern_clip (future.pattern, &shown);
  if (life_store_check (store, error))
    return TRUE;

  life_look_ahead_clear (result);
  return FALSE;
}

void
life_look_ahead_clear (LifeLookAhead *result)
{
  g_clear_pointer (&result->trail, life_pattern_unref);
  g_clear_pointer (&result->remains, life_pattern_unref);
}
