/* Generations: a cell that does not survive ages through the higher states before it is dead. */

#include <glib/gi18n-lib.h>

#include "life-families.h"
#include "life-table-rule.h"

static gboolean
parse (const char *text, LifeRuleDefinition *definition, GError **error)
{
  LifeTransitions transitions = { 0 };

  if (!life_transitions_parse (&transitions, text, error) || transitions.n_states == 0)
    return FALSE;

  if (transitions.table[0])
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                           _ ("A Generations rule cannot have birth on 0 neighbours"));
      return FALSE;
    }

  life_table_rule_define (definition, &transitions);
  return TRUE;
}

const LifeFamily life_family_generations = {
  .name = "Generations",
  .parse = parse,
  .free_data = g_free,
  .next_state = life_table_rule_next_state,
  .get_table = life_table_rule_get_table,
  .get_state_name = life_table_rule_get_state_name,
};

gboolean
life_rule_is_generations (const LifeRule *rule)
{
  return life_rule_get_data (rule, &life_family_generations) != NULL;
}
