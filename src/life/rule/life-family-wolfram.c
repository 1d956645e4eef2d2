/* Wolfram's elementary rules. Each row is made from the one above it and then stays, so the board
 * shows the whole past of a line of cells. */

#include <glib/gi18n-lib.h>

#include "life-families.h"
#include "life-table-rule.h"

static gboolean
parse (const char *text, LifeRuleDefinition *definition, GError **error)
{
  LifeTransitions transitions = { .neighbours = LIFE_NEIGHBOURS_MOORE };
  guint64 number = 0;

  if (g_ascii_toupper (*text) != 'W' ||
      !g_ascii_string_to_unsigned (text + 1, 10, 0, G_MAXUINT64, &number, NULL))
    return FALSE;

  if (number > UINT8_MAX || number % 2 != 0)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                           _ ("A Wolfram rule needs an even number from 0 to 254"));
      return FALSE;
    }

  for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
    transitions.table[index] = (index & LIFE_RULE_CENTRE_BIT) != 0 || (number >> (index >> 6) & 1);
  g_snprintf (transitions.text, sizeof transitions.text, "W%u", (guint) number);
  life_table_rule_define (definition, &transitions);
  return TRUE;
}

const LifeFamily life_family_wolfram = {
  .name = "Wolfram",
  .parse = parse,
  .free_data = g_free,
  .next_state = life_table_rule_next_state,
  .get_table = life_table_rule_get_table,
  .get_state_name = life_table_rule_get_state_name,
};
