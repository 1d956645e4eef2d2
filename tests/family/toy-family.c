/* All that a new family takes. Under ToyN, a cell adds to its own state that of the cell at (-2, 1)
 * and twice that of the cell at (1, -2), modulo N. */

#include "life-families.h"

static gboolean
parse (const char *text, LifeRuleDefinition *definition, GError **error)
{
  guint64 n_states = 0;

  if (g_ascii_strncasecmp (text, "Toy", 3) != 0 ||
      !g_ascii_string_to_unsigned (text + 3, 10, 3, 9, &n_states, error))
    return FALSE;

  *definition = (LifeRuleDefinition){ .text = g_strdup_printf ("Toy%u", (guint) n_states),
                                      .n_states = (uint32_t) n_states,
                                      .range = 2,
                                      .data = GUINT_TO_POINTER (n_states) };
  return TRUE;
}

static uint8_t
next_state (gconstpointer data, const LifeNeighbourhood *cells)
{
  return (uint8_t) ((*cells->centre + life_neighbourhood_get (cells, -2, 1) +
                     2U * life_neighbourhood_get (cells, 1, -2)) %
                    GPOINTER_TO_UINT (data));
}

static gboolean
get_colour (gconstpointer data, uint8_t state, LifeStateColour *colour)
{
  colour->from = 0x102030U + state;
  return TRUE;
}

static const LifeFamily toy = {
  .name = "Toy", .parse = parse, .next_state = next_state, .get_colour = get_colour
};

/* The row. */
const LifeFamily *const life_families[] = { LIFE_FAMILIES (LIFE_FAMILY_ADDRESS) & toy, NULL };
