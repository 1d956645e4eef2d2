/* The cells of a leaf, one at a time or a row at a time. */

#pragma once

#include "life-store.h"

static inline uint8_t
life_leaf_get_cell (const LifeLeaf *leaf, uint32_t x, uint32_t y)
{
  uint32_t state = 0;

  for (uint32_t i = 0; i < leaf->n_planes; i++)
    state |= (leaf->planes[i][y] >> x & 1) << i;
  return (uint8_t) state;
}

/* A bit for each cell of row @y whose state is not 0. */
static inline uint32_t
life_leaf_get_occupied (const LifeLeaf *leaf, uint32_t y)
{
  uint32_t row = 0;

  for (uint32_t i = 0; i < leaf->n_planes; i++)
    row |= leaf->planes[i][y];
  return row;
}
