#include "life-live-cells.h"

#include "life-edit.h"

LifePattern *
life_board_get_live_cells (const LifeBoard *board)
{
  uint8_t states[LIFE_MAX_STATES] = { 0 };
  gboolean has_marks = FALSE;

  for (uint32_t state = 1; state < life_rule_get_n_states (board->rule); state++)
    if (life_rule_is_alive (board->rule, state))
      states[state] = (uint8_t) state;
    else
      has_marks = TRUE;

  return has_marks ? life_pattern_map_states (board->pattern, states)
                   : life_pattern_ref (board->pattern);
}

static gboolean
has_state (LifePattern *pattern, uint32_t state)
{
  uint8_t states[LIFE_MAX_STATES] = { 0 };

  states[state] = 1;

  g_autoptr (LifePattern) found = life_pattern_map_states (pattern, states);

  return !life_pattern_is_empty (found);
}

gboolean
life_board_reduce_to_base (LifeBoard *board, GError **error)
{
  LifeRule *base = life_rule_get_base (board->rule);

  if (base == NULL)
    return TRUE;

  for (uint32_t state = 1; state < life_rule_get_n_states (board->rule); state++)
    if (!life_rule_check_follows_base (board->rule, state, NULL) &&
        has_state (board->pattern, state))
      return life_rule_check_follows_base (board->rule, state, error);

  g_autoptr (LifePattern) live = life_board_get_live_cells (board);
  g_autoptr (LifePattern) plain = life_pattern_recolour (live, 1);

  life_board_set (board, &(LifeBoard){ plain, base, board->generation });
  return TRUE;
}
