/* Investigator: states 0 and 1 follow the base rule. The others ignore their neighbours, and kill,
 * breed or count as alive for them. */

#include <glib/gi18n-lib.h>

#include "life-families.h"
#include "life-marked-rule.h"

#define SET(state) (1U << (state))

#define ON                                                                                         \
  (SET (1) | SET (2) | SET (4) | SET (6) | SET (8) | SET (10) | SET (12) | SET (15) | SET (16))
#define ON_FOR_BIRTH (ON | SET (17) | SET (19))
#define ON_FOR_SURVIVAL (ON | SET (18) | SET (20))
#define KILLERS (SET (2) | SET (3) | SET (6) | SET (7) | SET (14) | SET (16))
#define EGGS (SET (8) | SET (9) | SET (12) | SET (13) | SET (14))
#define CATALYSTS (SET (15) | SET (16))

/* clang-format off */
static const struct
{
  uint32_t colour;
  uint8_t next; /* for the states from 2 up */
  const char *name;
} states[] = {
  { 0x000000, 0, N_("Dead") },
  { 0x00ec5b, 1, N_("Alive") },
  /* Translators: this and the next 18 are the states of a cell under Investigator rules. */
  { 0x00c0fe, 2, N_("Killer, On") },
  { 0xfe0000, 3, N_("Killer, Off") },
  { 0xfefefe, 4, N_("Eternal, On") },
  { 0x4b4b4b, 5, N_("Eternal, Off") },
  { 0xef29fe, 7, N_("Blinking Killer, On") },
  { 0x400080, 6, N_("Blinking Killer, Off") },
  { 0xfee600, 8, N_("Egg, On") },
  { 0x968000, 9, N_("Egg, Off") },
  { 0x82c800, 11, N_("Blinking, On") },
  { 0x007828, 10, N_("Blinking, Off") },
  { 0xfe8c00, 13, N_("Blinking Egg, On") },
  { 0x8c4600, 12, N_("Blinking Egg, Off") },
  { 0x0000fe, 14, N_("Inverter") },
  { 0xc0c0c0, 15, N_("Catalyst") },
  { 0x808080, 16, N_("Catalyst Killer") },
  { 0xfe708c, 17, N_("On for Births") },
  { 0xae00a8, 18, N_("Off for Births") },
  { 0x00987f, 20, N_("Blinking, On for Births") },
  { 0x00493b, 19, N_("Blinking, Off for Births") },
};
/* clang-format on */

static gboolean
parse (const char *text, LifeRuleDefinition *definition, GError **error)
{
  /* The rule began as a table under this name. */
  if (g_ascii_strcasecmp (text, "StateInvestigator") == 0)
    text = "LifeInvestigator";
  return life_marked_rule_parse (text, "Investigator", G_N_ELEMENTS (states), definition, error);
}

static uint8_t
next_state (gconstpointer data, const LifeNeighbourhood *cells)
{
  const uint8_t state = *cells->centre;

  if (state > 1)
    return states[state].next;

  const uint32_t around = life_marked_rule_find_neighbours (data, cells);

  if (state == 1)
    return (around & KILLERS) == 0 && life_marked_rule_judge (data, cells, ON_FOR_SURVIVAL);
  if ((around & EGGS) != 0)
    return 1;
  if ((around & CATALYSTS) != 0 && (around & SET (1)) == 0)
    return 0;
  return (uint8_t) life_marked_rule_judge (data, cells, ON_FOR_BIRTH);
}

static void
next_row (gconstpointer data, const LifeNeighbourhood *first, uint32_t n, uint8_t *next)
{
  static const uint8_t outcomes[2][4] = { { 0, 0 }, { 1, 1 } };

  life_marked_rule_step_row (data, 1, outcomes, next_state, first, n, next);
}

static gboolean
interferes (gconstpointer data, uint8_t state)
{
  return state > 1;
}

static gboolean
get_colour (gconstpointer data, uint8_t state, LifeStateColour *colour)
{
  colour->from = states[state].colour;
  return TRUE;
}

static char *
get_state_name (gconstpointer data, uint8_t state)
{
  return g_strdup (_ (states[state].name));
}

const LifeFamily life_family_investigator = {
  .name = "Investigator",
  .parse = parse,
  .free_data = g_free,
  .next_state = next_state,
  .next_row = next_row,
  .interferes = interferes,
  .get_colour = get_colour,
  .get_state_name = get_state_name,
};
