/* A count is the cells convolved with the rule's weights. Replace the cells by their running sum in
 * some direction, and the weights by their differences in that direction, and the count is the
 * same. Differences vanish wherever the weights are constant, so a square is left with its four
 * corners after a pass down and a pass across; a diamond, after two diagonal passes; a disc, with
 * its top and bottom edges after one pass down.
 *
 * No shape has code of its own. Each of a few recipes is tried on the weights, and the cheapest
 * wins, so custom neighbourhoods gain too. Sums may overflow freely, as long as a count fits. */

#include "life-sums.h"

#include <string.h>

/* In taps. A pass along the rows needs shuffles. */
#define PASS_COST 3
#define ACROSS_COST 8

/* clang-format off */
static const LifeTap recipes[][LIFE_SUMS_MAX_PASSES] = {
  { { 0 } },
  { { 0, 1 } },
  { { 0, 2 } },
  { { 0, 1 }, { 1, 0 } },
  { { 0, 2 }, { 2, 0 } },
  { { 1, 1 }, { -1, 1 } },
  { { 0, 1 }, { 1, 1 }, { 1, 0 } },
  { { 1, 1 }, { -1, 1 }, { 1, 0 } },
  { { 0, 1 }, { 1, 1 }, { -1, 1 }, { 1, 0 } },
  { { 0, 1 }, { 0, 1 }, { 1, 0 }, { 1, 0 } },
};
/* clang-format on */

typedef struct
{
  const LifeRangeRule *rule;
  gboolean flipped;
  int32_t radius;
  ptrdiff_t side;
  int32_t *weights;
} Square;

/* Leaves the differences in @square, and returns the number of passes. */
static uint32_t
follow_recipe (const Square *square, const LifeTap *recipe)
{
  const int32_t reach = square->rule->reach;
  const ptrdiff_t size = square->side * square->side;
  uint32_t n = 0;

  memset (square->weights, 0, (size_t) size * sizeof *square->weights);
  for (int32_t dy = -reach; dy <= reach; dy++)
    for (int32_t dx = -reach; dx <= reach; dx++)
      square->weights[size / 2 + dy * square->side + dx] =
          life_range_rule_get_weight (square->rule, dx, square->flipped ? -dy : dy);

  for (; n < LIFE_SUMS_MAX_PASSES && (recipe[n].dx != 0 || recipe[n].dy != 0); n++)
    {
      const ptrdiff_t offset = recipe[n].dy * square->side + recipe[n].dx;

      for (ptrdiff_t i = 0; i + offset < size; i++)
        square->weights[i] -= square->weights[i + offset];
    }
  return n;
}

static uint64_t
find_cost (const Square *square, const LifeTap *recipe)
{
  uint64_t cost = 0;

  for (uint32_t i = follow_recipe (square, recipe); i-- > 0;)
    cost += recipe[i].dy == 0 ? ACROSS_COST : PASS_COST;
  for (ptrdiff_t i = 0; i < square->side * square->side; i++)
    cost += (uint64_t) MIN (ABS (square->weights[i]), 2);
  return cost;
}

/* Negative counts must not wrap on to positive ones. */
static uint32_t
find_lane_size (const LifeRangeRule *rule)
{
  uint64_t spread = 0;
  uint8_t heaviest = 0;

  for (int32_t dy = -rule->reach; dy <= rule->reach; dy++)
    for (int32_t dx = -rule->reach; dx <= rule->reach; dx++)
      spread += (uint64_t) ABS (life_range_rule_get_weight (rule, dx, dy));
  for (uint32_t state = 0; state < rule->n_states; state++)
    heaviest = MAX (heaviest, rule->state_weights[state]);

  /* Under M1, a condition may name one more than any count. */
  spread = spread * heaviest + 1;
  return spread <= UINT8_MAX ? 1 : spread <= UINT16_MAX ? 2 : 4;
}

/* Adds the taps of weight @kind, or for 0 those of all other weights. Returns how many. */
static guint
add_taps (LifeSums *sums, const Square *square, int32_t kind)
{
  const guint before = sums->taps->len;
  const int32_t *weight = square->weights;

  for (int32_t dy = -square->radius; dy <= square->radius; dy++)
    for (int32_t dx = -square->radius; dx <= square->radius; dx++, weight++)
      if (kind != 0 ? *weight == kind : ABS (*weight) > 1)
        g_array_append_vals (sums->taps, &(LifeTap){ dx, dy, *weight }, 1);
  return sums->taps->len - before;
}

LifeSums *
life_sums_new (const LifeRangeRule *rule, gboolean flipped)
{
  const int32_t radius = rule->reach + LIFE_SUMS_MARGIN;
  const ptrdiff_t side = 2 * radius + 1;
  g_autofree int32_t *weights = g_new (int32_t, (size_t) (side * side));
  const Square square = { rule, flipped, radius, side, weights };
  LifeSums *sums = g_new0 (LifeSums, 1);
  uint64_t lowest = UINT64_MAX;

  sums->rule = rule;
  sums->lane_size = find_lane_size (rule);
  for (size_t i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      const uint64_t cost = find_cost (&square, recipes[i]);

      if (cost < lowest)
        memcpy (sums->passes, recipes[i], sizeof sums->passes);
      lowest = MIN (lowest, cost);
    }

  sums->n_passes = follow_recipe (&square, sums->passes);
  sums->taps = g_array_new (FALSE, FALSE, sizeof (LifeTap));
  sums->n_added = add_taps (sums, &square, 1);
  sums->n_subtracted = add_taps (sums, &square, -1);
  add_taps (sums, &square, 0);
  return sums;
}

void
life_sums_free (LifeSums *sums)
{
  g_array_unref (sums->taps);
  g_free (sums);
}
