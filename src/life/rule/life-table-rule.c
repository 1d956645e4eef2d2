#include "life-table-rule.h"

#include <glib/gi18n-lib.h>

#define LAST_INDEX (LIFE_RULE_TABLE_SIZE - 1)

typedef struct
{
  uint32_t n_states;
  gboolean alternates;
  uint8_t tables[2][LIFE_RULE_TABLE_SIZE]; /* for even and odd generations */
} TableRule;

/* Under B0 the whole plane comes alive, so those generations are stored inverted: all of them if a
 * full plane survives, or else the odd ones. */
static void
substitute_b0 (TableRule *rule, const uint8_t *table)
{
  rule->alternates = table[0] && !table[LAST_INDEX];

  for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
    if (rule->alternates)
      {
        rule->tables[0][index] = !table[index];
        rule->tables[1][index] = table[LAST_INDEX - index];
      }
    else
      rule->tables[0][index] = table[0] ? !table[LAST_INDEX - index] : table[index];
}

void
life_table_rule_define (LifeRuleDefinition *definition, const LifeTransitions *transitions)
{
  TableRule *rule = g_new0 (TableRule, 1);

  rule->n_states = MAX (transitions->n_states, 2);
  substitute_b0 (rule, transitions->table);

  *definition = (LifeRuleDefinition){
    .text = g_strdup (transitions->text),
    .n_states = rule->n_states,
    .range = 1,
    .lattice = transitions->neighbours == LIFE_NEIGHBOURS_HEXAGONAL ? LIFE_LATTICE_HEXAGONAL
                                                                    : LIFE_LATTICE_SQUARE,
    .alternates = rule->alternates,
    .data = rule,
  };
}

uint32_t
life_table_rule_get_n_states (gconstpointer data)
{
  return ((const TableRule *) data)->n_states;
}

uint8_t
life_table_rule_next_state (gconstpointer data, const LifeNeighbourhood *cells)
{
  const uint32_t state = *cells->centre;
  uint32_t block = 0;

  for (int32_t dy = -1; dy <= 1; dy++)
    for (int32_t dx = -1; dx <= 1; dx++)
      block = block << 1 | (life_neighbourhood_get (cells, dx, dy) == 1);

  if (state <= 1 && life_table_rule_get_table (data, cells->generation)[block] != 0)
    return 1;
  return state == 0 ? 0 : (uint8_t) ((state + 1) % life_table_rule_get_n_states (data));
}

const uint8_t *
life_table_rule_get_table (gconstpointer data, int64_t generation)
{
  const TableRule *rule = data;

  return rule->tables[rule->alternates && generation % 2 != 0];
}

char *
life_table_rule_get_state_name (gconstpointer data, uint8_t state)
{
  if (state < 2)
    /* Translators: the states of a cell. */
    return g_strdup (state == 0 ? _ ("Dead") : _ ("Alive"));

  /* Translators: the state of a cell that stopped being alive %u generations ago. */
  return g_strdup_printf (_ ("Dying %u"), state - 1U);
}
