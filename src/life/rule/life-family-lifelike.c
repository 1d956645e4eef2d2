/* Two states and a 3×3 block: totalistic, isotropic and MAP rules. */

#include "life-families.h"
#include "life-table-rule.h"

static gboolean
parse (const char *text, LifeRuleDefinition *definition, GError **error)
{
  LifeTransitions transitions = { 0 };

  if (!life_transitions_parse (&transitions, text, error) || transitions.n_states != 0)
    return FALSE;

  life_table_rule_define (definition, &transitions);
  return TRUE;
}

const LifeFamily life_family_lifelike = {
  .name = "Life-like",
  .parse = parse,
  .free_data = g_free,
  .next_state = life_table_rule_next_state,
  .get_table = life_table_rule_get_table,
  .get_state_name = life_table_rule_get_state_name,
};

LifeRule *
life_rule_new_conway (void)
{
  LifeRuleDefinition definition = { 0 };

  parse ("B3/S23", &definition, NULL);
  return life_rule_new (&life_family_lifelike, &definition);
}
