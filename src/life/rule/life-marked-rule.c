#include "life-marked-rule.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-families.h"
#include "life-table-rule.h"

/* Conway's counts go by name before a suffix. */
static const struct
{
  const char *name;
  const char *text;
} short_names[] = { { "Life", "B3/S23" }, { "LifeH", "B3/S23H" }, { "LifeV", "B3/S23V" } };

gboolean
life_marked_rule_parse (const char *text,
                        const char *suffix,
                        uint32_t n_states,
                        LifeRuleDefinition *definition,
                        GError **error)
{
  const size_t length = strlen (text) - MIN (strlen (text), strlen (suffix));

  if (length == 0 || g_ascii_strcasecmp (text + length, suffix) != 0)
    return FALSE;

  g_autofree char *prefix = g_strndup (text, length);
  const char *name = prefix;
  LifeTransitions transitions = { 0 };
  LifeRuleDefinition base;

  for (size_t i = 0; i < G_N_ELEMENTS (short_names); i++)
    if (g_ascii_strcasecmp (prefix, short_names[i].name) == 0)
      name = short_names[i].text;

  if (!life_transitions_parse (&transitions, name, error))
    return FALSE;

  if (transitions.n_states != 0)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                   /* Translators: %s is History, Super or Investigator. */
                   _ ("A Generations rule has no %s form"), suffix);
      return FALSE;
    }
  if (transitions.table[0] && !transitions.table[LIFE_RULE_TABLE_SIZE - 1])
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                   /* Translators: %s is History, Super or Investigator. */
                   _ ("A rule under which the empty plane flashes has no %s form"), suffix);
      return FALSE;
    }

  name = transitions.text;
  for (size_t i = 0; i < G_N_ELEMENTS (short_names); i++)
    if (strcmp (transitions.text, short_names[i].text) == 0)
      name = short_names[i].name;

  LifeMarkedRule *rule = g_new (LifeMarkedRule, 1);

  life_table_rule_define (&base, &transitions);
  memcpy (rule->table, life_table_rule_get_table (base.data, 0), sizeof rule->table);
  rule->neighbours = transitions.neighbours;
  *definition = (LifeRuleDefinition){
    .text = g_strconcat (name, suffix, NULL),
    .n_states = n_states,
    .range = 1,
    .lattice = base.lattice,
    .base = life_rule_new (&life_family_lifelike, &base),
    .data = rule,
  };
  return TRUE;
}

uint32_t
life_marked_rule_find_neighbours (const LifeMarkedRule *rule, const LifeNeighbourhood *cells)
{
  uint32_t states = 0;

#pragma GCC unroll 9
  for (int32_t bit = 0; bit < 9; bit++)
    states |= (rule->neighbours >> bit & 1)
              << life_neighbourhood_get (cells, 1 - bit % 3, 1 - bit / 3);
  return states;
}

gboolean
life_marked_rule_judge (const LifeMarkedRule *rule, const LifeNeighbourhood *cells, uint32_t alive)
{
  uint32_t block = 0;

#pragma GCC unroll 9
  for (int32_t bit = 0; bit < 9; bit++)
    block |= (alive >> life_neighbourhood_get (cells, 1 - bit % 3, 1 - bit / 3) & 1) << bit;
  return rule->table[block];
}

void
life_marked_rule_step_row (const LifeMarkedRule *rule,
                           uint8_t highest,
                           const uint8_t outcomes[2][4],
                           uint8_t (*next_state) (gconstpointer, const LifeNeighbourhood *),
                           const LifeNeighbourhood *first,
                           uint32_t n,
                           uint8_t *next)
{
  const uint8_t *row = first->centre;
  const uint8_t *above = row - first->stride;
  const uint8_t *below = row + first->stride;
  const uint32_t unusual = (0xffU & ~highest) * 0x010101U;
  uint32_t block = 0;
  uint32_t columns = 0; /* a byte for each, with all the bits of its states */

  for (ptrdiff_t x = -1; x <= (ptrdiff_t) n; x++)
    {
      block = (block << 1 & 0666) | (above[x] & 1U) << 6 | (row[x] & 1U) << 3 | (below[x] & 1U);
      columns = columns << 8 | above[x] | row[x] | below[x];
      if (x < 1)
        continue;

      if ((columns & unusual) == 0)
        next[x - 1] = outcomes[rule->table[block]][row[x - 1]];
      else
        next[x - 1] =
            next_state (rule, &(LifeNeighbourhood){ .centre = row + x - 1, first->stride });
    }
}
