/* What the operations of this folder share. */

#pragma once

#include "life-leaf.h"
#include "life-pattern.h"

#define LIFE_ROOT_LEVEL_MIN (LIFE_LEAF_LEVEL + 1)

/* Holds any sum or difference of coordinates. */
typedef __int128 LifeWide;

/* Fails @store with LIFE_ERROR_LIMIT, and returns an empty pattern for the caller to return. */
LifePattern *life_tree_refuse (LifeStore *store);

/* The level of the smallest root that holds @rect, and the cells that a root of @level holds. */
uint32_t life_tree_level_for (const LifeRect *rect);
LifeRect life_tree_root_rect (uint32_t level);

/* The top left cell of a child of the node of @level at @corner. */
LifePoint life_tree_child_corner (LifePoint corner, uint32_t level, LifeQuadrant quadrant);

/* Sets @leaf to state 1 on the part of @rect that falls in the leaf at @corner, and 0 elsewhere. */
void life_leaf_set_rect (LifeLeaf *leaf, LifePoint corner, const LifeRect *rect);

/* Replaces each leaf that is not empty. */
typedef struct
{
  void (*change_leaf) (LifeLeaf *leaf, uint32_t argument);
  uint32_t argument;
  LifeQuadrant sources[4]; /* the old child that each new child is made from */
  const uint8_t *states;   /* if change_leaf is NULL, the new state for each old one */
} LifeTreeMap;

LifePattern *life_tree_map (LifePattern *pattern, const LifeTreeMap *map);

typedef struct
{
  LifePoint corner; /* a multiple of LIFE_LEAF_SIDE each way */
  LifeNode node;
} LifePlacedLeaf;

/* A pattern of @leaves, an array of LifePlacedLeaf with distinct corners, which it reorders. */
LifePattern *life_tree_assemble (LifeStore *store, GArray *leaves);

/* Each cell of @mask as a square of 2^@shift cells. The result must lie within the range. */
LifePattern *life_tree_magnify (LifePattern *mask, uint32_t shift);
