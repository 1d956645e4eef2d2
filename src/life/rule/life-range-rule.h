/* Larger than Life and HROT: a cell's fate depends on a weighted count of the cells round it. */

#pragma once

#include "life-rule.h"

typedef struct
{
  uint32_t low;
  uint32_t high;
} LifeInterval;

/* The data of a rule in life_family_range. */
typedef struct
{
  uint32_t n_states;
  int32_t reach;    /* along either axis */
  int16_t *weights; /* of the square of side 2 × reach + 1, in reading order, with its centre */
  gboolean flips;   /* the weights are upside down where x + y is odd */
  uint8_t state_weights[LIFE_MAX_STATES]; /* unless given, 1 for state 1 alone */

  /* Sorted arrays of LifeInterval, by the generation's parity and then by the cell's state, 0 or 1:
   * the counts at which it is next in state 1. B0 is substituted already. */
  GArray *conditions[2][2];
} LifeRangeRule;

static inline int32_t
life_range_rule_get_weight (const LifeRangeRule *rule, int32_t dx, int32_t dy)
{
  return rule->weights[(dy + rule->reach) * (2 * rule->reach + 1) + dx + rule->reach];
}

static inline gboolean
life_intervals_contain (const GArray *intervals, int64_t count)
{
  guint start = 0;
  guint end = intervals->len;

  while (start < end)
    {
      const guint middle = (start + end) / 2;
      const LifeInterval *interval = &g_array_index (intervals, LifeInterval, middle);

      if (count < interval->low)
        end = middle;
      else if (count > interval->high)
        start = middle + 1;
      else
        return TRUE;
    }
  return FALSE;
}
