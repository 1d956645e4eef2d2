/* SplitMix64. Replays depend on every number that it gives, so it is ours and never changes;
 * GRand's numbers depend on the environment. */

#pragma once

#include <stdint.h>

/* Start from { seed }. */
typedef struct
{
  uint64_t state;
} SnakeRandom;

uint64_t snake_random_next (SnakeRandom *random);

/* Uniform from 0 to @limit - 1. */
int32_t snake_random_below (SnakeRandom *random, int32_t limit);
