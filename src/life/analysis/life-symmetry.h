/* What a rule's table says about directions. */

#pragma once

#include "life-rule.h"

#define LIFE_MAX_SYMMETRIES 12

/* A linear map of the cells. */
typedef struct
{
  int xx, xy, yx, yy;
} LifeMatrix;

typedef struct
{
  /* The bits of a table's index that ever matter, and the centre's. */
  uint32_t neighbourhood;

  /* The maps under which the rule is the same: up to the square's 8, or the hexagon's 12. There are
   * none where they are not known, as under a rule file. */
  LifeMatrix maps[LIFE_MAX_SYMMETRIES];
  guint n_maps;
} LifeRuleSymmetry;

LifeRuleSymmetry life_rule_find_symmetry (const LifeRule *rule);

static inline LifePoint
life_matrix_apply (const LifeMatrix *map, LifePoint point)
{
  return (LifePoint){ map->xx * point.x + map->xy * point.y,
                      map->yx * point.x + map->yy * point.y };
}

/* Where the neighbour lies that has bit @bit, from 0 to 8, in a table's index. */
static inline LifePoint
life_neighbour_get_offset (int bit)
{
  return (LifePoint){ 1 - bit % 3, 1 - bit / 3 };
}
