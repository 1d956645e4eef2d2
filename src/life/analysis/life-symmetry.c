#include "life-symmetry.h"

#include "life-families.h"
#include "life-range-rule.h"

#define N_BITS 9
#define MOORE 0x1FFU
#define HEXAGONAL 0x1BBU /* without NE and SW */

static uint32_t
find_neighbourhood (const LifeRule *rule)
{
  uint32_t neighbourhood = LIFE_RULE_CENTRE_BIT;

  for (int parity = 0; parity < 2; parity++)
    {
      const uint8_t *table = life_rule_get_table (rule, parity);

      for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
        for (int bit = 0; bit < N_BITS; bit++)
          if (table[index] != table[index ^ (1U << bit)])
            neighbourhood |= 1U << bit;
    }
  return neighbourhood;
}

/* Finds where @map takes each bit of @lattice. Fails unless it only reorders them. */
static gboolean
permute_neighbours (const LifeMatrix *map, uint32_t lattice, uint32_t images[N_BITS])
{
  uint32_t reached = 0;

  for (int bit = 0; bit < N_BITS; bit++)
    {
      const LifePoint image = life_matrix_apply (map, life_neighbour_get_offset (bit));

      images[bit] = 0;
      if ((lattice >> bit & 1) != 0 && ABS (image.x) <= 1 && ABS (image.y) <= 1)
        images[bit] = 1U << ((1 - image.y) * 3 + 1 - image.x);
      reached |= images[bit];
    }
  return reached == lattice;
}

static gboolean
keeps_table (const uint8_t *table, const uint32_t images[N_BITS])
{
  for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
    {
      uint32_t image = 0;

      for (int bit = 0; bit < N_BITS; bit++)
        if ((index >> bit & 1) != 0)
          image |= images[bit];
      if (table[image] != table[index])
        return FALSE;
    }
  return TRUE;
}

static gboolean
keeps_weights (const LifeRangeRule *rule, const LifeMatrix *map)
{
  for (int32_t dy = -rule->reach; dy <= rule->reach; dy++)
    for (int32_t dx = -rule->reach; dx <= rule->reach; dx++)
      {
        const LifePoint image = life_matrix_apply (map, (LifePoint){ dx, dy });
        const gboolean is_inside = ABS (image.x) <= rule->reach && ABS (image.y) <= rule->reach;

        if (life_range_rule_get_weight (rule, dx, dy) !=
            (is_inside ? life_range_rule_get_weight (rule, (int32_t) image.x, (int32_t) image.y)
                       : 0))
          return FALSE;
      }
  return TRUE;
}

/* Every symmetry of either lattice has entries of -1, 0 and 1. */
#define N_MAPS (3 * 3 * 3 * 3)

static LifeMatrix
get_map (int code)
{
  return (LifeMatrix){ code % 3 - 1, code / 3 % 3 - 1, code / 9 % 3 - 1, code / 27 - 1 };
}

static LifeRuleSymmetry
find_range_symmetry (const LifeRule *rule)
{
  const LifeRangeRule *range = life_rule_get_data (rule, &life_family_range);
  const uint32_t lattice =
      life_rule_get_lattice (rule) == LIFE_LATTICE_HEXAGONAL ? HEXAGONAL : MOORE;
  LifeRuleSymmetry symmetry = { .neighbourhood = lattice };
  uint32_t images[N_BITS];

  for (int code = 0; code < N_MAPS && range != NULL && !range->flips; code++)
    {
      const LifeMatrix map = get_map (code);

      if (permute_neighbours (&map, lattice, images) && keeps_weights (range, &map))
        symmetry.maps[symmetry.n_maps++] = map;
    }
  return symmetry;
}

LifeRuleSymmetry
life_rule_find_symmetry (const LifeRule *rule)
{
  if (life_rule_get_table (rule, 0) == NULL)
    return find_range_symmetry (rule);

  LifeRuleSymmetry symmetry = { .neighbourhood = find_neighbourhood (rule) };
  const uint32_t lattice = symmetry.neighbourhood == HEXAGONAL ? HEXAGONAL : MOORE;

  for (int code = 0; code < N_MAPS; code++)
    {
      const LifeMatrix map = get_map (code);
      uint32_t images[N_BITS];

      if (permute_neighbours (&map, lattice, images) &&
          keeps_table (life_rule_get_table (rule, 0), images) &&
          keeps_table (life_rule_get_table (rule, 1), images))
        symmetry.maps[symmetry.n_maps++] = map;
    }
  return symmetry;
}
