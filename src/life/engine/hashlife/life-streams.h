/* Takes apart squares in which streams of gliders pass each other, under Conway's rule. */

#pragma once

#include "life-store-private.h"

/* Below this a split saves less than it costs, and above it lanes do not fit in 32 bits. */
#define LIFE_MIN_STREAM_LEVEL 10
#define LIFE_MAX_STREAM_LEVEL 29

#define LIFE_MAX_STREAMS 6

/* A lane is a diagonal line of cells. These are the bits for the two kinds of lane. */
typedef enum
{
  LIFE_FALLING = 1 << 0, /* from north-west to south-east */
  LIFE_RISING = 1 << 1,
} LifeDiagonal;

typedef struct
{
  LifeDiagonal diagonal;
  uint32_t n_parts;
  LifeNode parts[LIFE_MAX_STREAMS];
  uint32_t cost;
} LifeSplit;

/* Start from { 0 }. */
typedef struct
{
  LifeStore *store;
  const LifeMonitor *monitor;
  struct LifeStreamMemo *memos;
  uint32_t epoch; /* of the memos that are valid */
  uint32_t n_collections;
  uint32_t n_visits;
  int64_t credit; /* the owner adds 1 for each node that it works out */
  gboolean cancelled;
} LifeStreams;

/* For the start of each step. If @monitor cancels the work, whatever comes out is junk. */
void life_streams_prepare (LifeStreams *self, LifeStore *store, const LifeMonitor *monitor);
void life_streams_clear (LifeStreams *self);

/* Splits @node if it seems worth it for a step of @generations. If the parts' results do not stray
 * from their lanes on the split's diagonal, then together they are the node's. */
gboolean life_streams_split (
    LifeStreams *self, LifeNode node, uint32_t level, int64_t generations, LifeSplit *split);

/* Puts together the results of a split's parts, which are of @level. */
LifeNode life_streams_merge (LifeStreams *self,
                             const LifeSplit *split,
                             const LifeNode *results,
                             uint32_t level);

/* The diagonals whose lanes a square of four leaves may have left, given its middle 16 generations
 * on. It has kept to them if it only moved along them, as gliders do. */
uint8_t life_streams_find_strays (const uint32_t *const leaves[4], const uint32_t *middle);
