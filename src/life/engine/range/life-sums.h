/* A way to count a range rule's neighbourhood at a cost that does not grow with its area. */

#pragma once

#include "life-range-rule.h"

#define LIFE_SUMS_MAX_PASSES 4

/* How much further than the rule's reach a tap may lie. */
#define LIFE_SUMS_MARGIN 4

typedef struct
{
  int32_t dx;
  int32_t dy;
  int32_t weight;
} LifeTap;

/* In each pass, every cell adds the running sum of the cell that is (dx, dy) before it. A cell's
 * count is then the weighted sum of the taps round it, modulo the size of a lane. */
typedef struct
{
  const LifeRangeRule *rule;
  uint32_t lane_size; /* 1, 2 or 4 bytes */
  uint32_t n_passes;
  LifeTap passes[LIFE_SUMS_MAX_PASSES];
  GArray *taps; /* those of weight 1, then those of weight -1, then the rest */
  guint n_added;
  guint n_subtracted;
} LifeSums;

/* @rule must outlive the result. If @flipped, its weights are taken upside down. */
LifeSums *life_sums_new (const LifeRangeRule *rule, gboolean flipped);
void life_sums_free (LifeSums *sums);
