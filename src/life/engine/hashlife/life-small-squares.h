/* The bottom of HashLife's recursion under a rule that has no circuit. For the store's writer. */

#pragma once

#include "life-rule.h"
#include "life-store.h"

typedef struct LifeSmallSquares LifeSmallSquares;

LifeSmallSquares *life_small_squares_new (void);
void life_small_squares_free (LifeSmallSquares *self);

/* Call it before the first step, and whenever the store may have been collected. */
void life_small_squares_prepare (LifeSmallSquares *self, LifeStore *store, LifeRule *rule);

/* The middles of @n squares of four leaves after 0, 1, 2, 4, 8 or 16 generations, the first of
 * which has @parity. */
void life_small_squares_step (LifeSmallSquares *self,
                              LifeNode (*leaves)[4],
                              uint32_t n,
                              uint32_t generations,
                              uint32_t parity,
                              LifeNode *middles);
