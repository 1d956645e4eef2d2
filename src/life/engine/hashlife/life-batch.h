/* HashLife's geometry, for several nodes of one level at once, so that cache misses overlap. */

#pragma once

#include "life-store-private.h"

#define LIFE_BATCH 16

/* Makes the nodes that have @children, of which there are five for each of a batch at most. */
void life_batch_join (LifeStore *store, LifeNode (*children)[4], uint32_t n, LifeNode *nodes);

/* The nine overlapping squares of half the side in each of @nodes. The four corners of all the
 * nodes come first, and then their five in between: north, west, the middle, east and south. */
void life_batch_find_nines (LifeStore *store, const LifeNode *nodes, size_t n, LifeNode *nines);

/* Groups each nine, laid out as above, into four overlapping squares of four. */
void life_batch_find_quarters (const LifeNode *nines, size_t n, LifeNode (*quarters)[4]);
