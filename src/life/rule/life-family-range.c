/* Larger than Life and HROT. */

#include <glib/gi18n-lib.h>

#include "life-families.h"
#include "life-named-rules.h"
#include "life-notation-range.h"
#include "life-range-shape.h"
#include "life-table-rule.h"

static void
free_rule (gpointer data)
{
  LifeRangeRule *rule = data;

  for (uint32_t i = 0; i < 4; i++)
    g_clear_pointer (&rule->conditions[i / 2][i % 2], g_array_unref);
  g_free (rule->weights);
  g_free (rule);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRangeRule, free_rule)

static gboolean
check_counts (const GArray *intervals, uint32_t least, uint32_t most, GError **error)
{
  for (guint i = 0; i < intervals->len; i++)
    {
      const LifeInterval *interval = &g_array_index (intervals, LifeInterval, i);

      if (interval->low < least || interval->high > most)
        {
          g_set_error (
              error, LIFE_ERROR, LIFE_ERROR_INVALID,
              _ ("A count of %u cannot occur: in this neighbourhood, counts are from %u to %u"),
              interval->low < least ? interval->low : interval->high, least, most);
          return FALSE;
        }
    }
  return TRUE;
}

/* The counts up to @most that are not in @intervals. */
static GArray *
complement (const GArray *intervals, uint32_t most)
{
  GArray *result = g_array_new (FALSE, FALSE, sizeof (LifeInterval));
  uint32_t next = 0;

  for (guint i = 0; i < intervals->len; i++)
    {
      const LifeInterval *interval = &g_array_index (intervals, LifeInterval, i);

      if (interval->low > next)
        g_array_append_vals (result, &(LifeInterval){ next, interval->low - 1 }, 1);
      next = interval->high + 1;
    }
  if (next <= most)
    g_array_append_vals (result, &(LifeInterval){ next, most }, 1);
  return result;
}

/* The counts k for which @most − k is in @intervals. */
static GArray *
mirror (const GArray *intervals, uint32_t most)
{
  GArray *result = g_array_new (FALSE, FALSE, sizeof (LifeInterval));

  for (guint i = intervals->len; i-- > 0;)
    {
      const LifeInterval *interval = &g_array_index (intervals, LifeInterval, i);

      if (interval->low <= most)
        g_array_append_vals (
            result, &(LifeInterval){ most - MIN (interval->high, most), most - interval->low }, 1);
    }
  return result;
}

/* Substitutes for B0 as a table of 3×3 blocks does. Returns whether the result alternates. */
static gboolean
set_conditions (LifeRangeRule *rule, const LifeRangeNotation *notation, uint32_t most)
{
  GArray *const written[] = { notation->births, notation->survivals };
  const gboolean has_b0 = life_intervals_contain (notation->births, 0);
  const gboolean alternates = has_b0 && !life_intervals_contain (notation->survivals, most);

  for (uint32_t state = 0; state < 2; state++)
    {
      g_autoptr (GArray) mirrored = mirror (written[!state], most);

      rule->conditions[0][state] = has_b0
                                       ? complement (alternates ? written[state] : mirrored, most)
                                       : g_array_ref (written[state]);
      rule->conditions[1][state] = g_array_ref (alternates ? mirrored : rule->conditions[0][state]);
    }
  return alternates;
}

/* State 0 may have a weight of its own. */
static gboolean
keeps_background (const LifeRangeRule *rule)
{
  int64_t count = 0;

  for (int32_t dy = -rule->reach; dy <= rule->reach && rule->state_weights[0] != 0; dy++)
    for (int32_t dx = -rule->reach; dx <= rule->reach; dx++)
      count += (int64_t) life_range_rule_get_weight (rule, dx, dy) * rule->state_weights[0];
  return !life_intervals_contain (rule->conditions[0][0], count) &&
         !life_intervals_contain (rule->conditions[1][0], count);
}

static gboolean
parse (const char *text, LifeRuleDefinition *definition, GError **error)
{
  const LifeNamedRule *named = life_named_rules_find_name (text);
  g_auto (LifeRangeNotation) notation = { 0 };
  g_autoptr (LifeRangeRule) rule = g_new0 (LifeRangeRule, 1);
  LifeLattice lattice = LIFE_LATTICE_SQUARE;
  uint32_t most = 0;

  if (!life_range_notation_parse (&notation, named != NULL ? named->text : text, error))
    return FALSE;

  const uint32_t middle = notation.middle ? 1 : 0;

  rule->n_states = notation.n_states;
  if (!life_range_shape_parse (rule, notation.neighbourhood, notation.range, notation.middle, &most,
                               &lattice, error) ||
      !check_counts (notation.births, 0, most + middle, error) ||
      !check_counts (notation.survivals, middle, most + middle, error))
    return FALSE;

  const gboolean alternates = set_conditions (rule, &notation, most);

  if ((rule->n_states > 2 && life_intervals_contain (notation.births, 0)) ||
      !keeps_background (rule))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                           _ ("Birth among dead cells alone needs a rule with two states, in which "
                              "dead cells have no weight"));
      return FALSE;
    }

  *definition = (LifeRuleDefinition){
    .text = life_range_notation_to_text (&notation),
    .n_states = rule->n_states,
    .range = (uint32_t) rule->reach,
    .lattice = lattice,
    .alternates = alternates,
  };
  definition->data = g_steal_pointer (&rule);
  return TRUE;
}

static uint8_t
next_state (gconstpointer data, const LifeNeighbourhood *cells)
{
  const LifeRangeRule *rule = data;
  const int32_t down = rule->flips && ((cells->at.x ^ cells->at.y) & 1) != 0 ? -1 : 1;
  const uint32_t state = *cells->centre;
  int64_t count = 0;

  for (int32_t dy = -rule->reach; dy <= rule->reach && state <= 1; dy++)
    for (int32_t dx = -rule->reach; dx <= rule->reach; dx++)
      count += (int64_t) life_range_rule_get_weight (rule, dx, dy * down) *
               rule->state_weights[life_neighbourhood_get (cells, dx, dy)];

  if (state <= 1 && life_intervals_contain (rule->conditions[cells->generation & 1][state], count))
    return 1;
  return state == 0 ? 0 : (uint8_t) ((state + 1) % rule->n_states);
}

/* As in Golly, a short side is raised, and so is an infinite one. */
static gboolean
fit_grid (gconstpointer data, LifeTopology *grid, GError **error)
{
  const int64_t least = 2 * (int64_t) ((const LifeRangeRule *) data)->reach;

  if (grid->kind == LIFE_GRID_UNBOUNDED)
    return TRUE;

  if ((grid->kind != LIFE_GRID_PLANE && grid->kind != LIFE_GRID_TORUS) || grid->shift_x != 0 ||
      grid->shift_y != 0)
    {
      g_set_error_literal (
          error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
          _ ("A range rule’s grid can only be a plane or a torus without a shift"));
      return FALSE;
    }

  grid->width = MAX (grid->width, least);
  grid->height = MAX (grid->height, least);
  return TRUE;
}

const LifeFamily life_family_range = {
  .name = "Range",
  .parse = parse,
  .free_data = free_rule,
  .next_state = next_state,
  .get_state_name = life_table_rule_get_state_name,
  .fit_grid = fit_grid,
};
