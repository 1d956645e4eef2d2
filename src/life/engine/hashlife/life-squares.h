/* HashLife's base case: squares of four leaves, run by a kernel. Threads share a batch of them. */

#pragma once

#include "life-run.h"
#include "life-thread-pool.h"

#define LIFE_MAX_SQUARES 256

typedef struct LifeSquares LifeSquares;

/* @threads has to outlive it. */
LifeSquares *life_squares_new (const LifeKernel *kernel, LifeThreadPool *threads);
void life_squares_free (LifeSquares *self);

/* The middles of @n squares, after 0 to 16 generations of the run's rule from one of @parity, and
 * the diagonals that each strays from. */
void life_squares_step (LifeSquares *self,
                        const LifeRun *run,
                        LifeNode (*leaves)[4],
                        uint32_t n,
                        uint32_t generations,
                        uint32_t parity,
                        LifeNode *middles,
                        uint8_t *strays);
