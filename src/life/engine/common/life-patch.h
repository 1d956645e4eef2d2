/* Steppers that work outside the tree keep squares by their corners, and put back those that
 * changed. */

#pragma once

#include "life-pattern.h"

typedef struct
{
  LifePoint corner; /* a multiple of the node's side */
  LifeNode node;
} LifePatch;

/* @pattern with the squares of @level replaced, as a new reference. Reorders @patches, of which no
 * two have one corner. */
LifePattern *
life_pattern_patch (const LifePattern *pattern, uint32_t level, LifePatch *patches, size_t n);

/* For hash tables of structures that begin with their corner. */
guint life_corner_hash (gconstpointer corner);
gboolean life_corner_equal (gconstpointer a, gconstpointer b);
