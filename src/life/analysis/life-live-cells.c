#include "life-live-cells.h"

#include "life-edit.h"
#include "life-marks.h"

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

/* Smaller squares are counted afresh, which keeps the table far smaller than the store. */
#define LOWEST_LEVEL_KEPT 8

static LifeCount
count_odd_cells (const LifeStore *store, GHashTable *known, LifeNode node, uint32_t level)
{
  LifeCount count = 0;
  LifeLeaf leaf;

  if (node == LIFE_NODE_EMPTY)
    return 0;

  if (level == LIFE_LEAF_LEVEL)
    {
      life_store_read_leaf (store, node, &leaf);
      for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
        count += (uint32_t) __builtin_popcount (leaf.planes[0][y]);
      return count;
    }

  const LifeCount *found =
      level >= LOWEST_LEVEL_KEPT ? g_hash_table_lookup (known, GUINT_TO_POINTER (node)) : NULL;

  if (found != NULL)
    return *found;

  for (uint32_t i = 0; i < 4; i++)
    count += count_odd_cells (store, known, life_store_get_children (store, node)[i], level - 1);
  if (level >= LOWEST_LEVEL_KEPT)
    g_hash_table_insert (known, GUINT_TO_POINTER (node), g_memdup2 (&count, sizeof count));
  return count;
}

LifeCount
life_board_count_live_cells (const LifeBoard *board)
{
  const LifePattern *pattern = board->pattern;

  if (!life_rule_has_marks (board->rule))
    return life_pattern_get_population (pattern);

  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  return count_odd_cells (life_pattern_get_store (pattern), known, life_pattern_get_root (pattern),
                          life_pattern_get_level (pattern));
}

LifePattern *
life_pattern_convert (LifePattern *pattern, const LifeRule *from, const LifeRule *to)
{
  uint8_t states[LIFE_MAX_STATES];

  return life_rule_translate_states (from, to, states) ? life_pattern_map_states (pattern, states)
                                                       : life_pattern_ref (pattern);
}
