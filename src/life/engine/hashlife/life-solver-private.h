/* What HashLife's recursion works with, and a step sets up for it. */

#pragma once

#include "life-batch.h"
#include "life-solver.h"
#include "life-squares.h"
#include "life-streams.h"

#define KERNEL_LEVEL 6

/* A root is padded twice for a step, and the longest step needs a level more. */
#define N_LEVELS (LIFE_MAX_LEVEL + 4)

#define MAX_SPLITS 64
#define MAX_PARTS (MAX_SPLITS * LIFE_MAX_STREAMS)

/* What one level of the recursion holds. */
typedef struct
{
  uint32_t n_nodes;
  LifeNode nodes[LIFE_MAX_BATCH];
  LifeNode nines[LIFE_MAX_BATCH * 9]; /* and in the end, the results */
  LifeNode fours[LIFE_MAX_BATCH * 4];
  uint16_t unknown[LIFE_MAX_BATCH * 9];
  uint8_t strays[LIFE_MAX_BATCH *
                 (9 + 4)]; /* of the nines and then the fours, and in the end of the results */
  gboolean has_fours;
} Frame;

/* Nodes that were split into streams. Parts are not split again, so there is one such batch. */
typedef struct
{
  uint32_t n_nodes;
  uint32_t n_parts;
  LifeNode nodes[MAX_SPLITS];
  LifeSplit splits[MAX_SPLITS];
  LifeNode parts[MAX_PARTS];
  uint16_t unknown[MAX_PARTS];
  uint8_t strays[MAX_PARTS];
} Splits;

/* The part of one level's batch that the batch below it stands for. */
typedef struct
{
  float start;
  float length;
} Share;

struct LifeSolver
{
  LifeThreadPool *threads;
  LifeJoiner *joiner;
  LifeSquares *squares;
  LifeStreams streams;
  Frame *frames[N_LEVELS];

  /* Of the step in hand. */
  LifeRun *run;
  LifeMonitor monitor;
  LifeStore *store;
  uint32_t exponent;
  int64_t stride;
  uint32_t parity;
  uint32_t max_batch;
  uint32_t base_level;
  uint32_t top_level;
  uint64_t size_limit;
  int32_t until_poll;
  gboolean is_frugal;
  gboolean stopped;
  gboolean has_collected;
  gboolean may_split;
  Splits splits;
  uint8_t keys[N_LEVELS];
  Share shares[N_LEVELS];
};

/* The result of @root, which is of the top level, unless the step stops. */
LifeNode life_solver_recurse (LifeSolver *self, LifeNode root);
