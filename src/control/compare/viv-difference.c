#include "viv-difference.h"

VivDifference *
viv_difference_new (LifeStore *store, LifePattern *left, LifePattern *right, GError **error)
{
  g_autoptr (VivDifference) difference = g_new0 (VivDifference, 1);
  g_autoptr (LifePattern) a = life_pattern_copy_to (left, store);
  g_autoptr (LifePattern) b = life_pattern_copy_to (right, store);

  difference->own[0] = life_pattern_combine (a, LIFE_COMBINE_UNLIKE, b);
  difference->own[1] = life_pattern_combine (b, LIFE_COMBINE_UNLIKE, a);
  difference->all = life_pattern_combine (difference->own[0], LIFE_COMBINE_OR, difference->own[1]);
  return life_store_check (store, error) ? g_steal_pointer (&difference) : NULL;
}

void
viv_difference_free (VivDifference *difference)
{
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    life_pattern_unref (difference->own[side]);
  life_pattern_unref (difference->all);
  g_free (difference);
}
