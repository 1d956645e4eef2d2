/* A pattern that comes back, in place or displaced. */

#pragma once

#include "life-kind.h"
#include "life-search.h"

typedef struct
{
  uint64_t period;
  LifePoint displacement;
  LifeRule *rule;
  int64_t generation; /* of the first phase */
  GPtrArray *phases;  /* of LifePattern: one period */
  LifeRect reach;     /* the bounds of all phases */
} LifeCycle;

/* With the rule and generation of @board, and no phases yet. */
LifeCycle *life_cycle_new (const LifeBoard *board);

/* Runs @board, which is not empty, for up to @limit generations, until it is its first self again.
 * Returns a new reference, or NULL. */
LifeCycle *
life_cycle_find (LifeSearch *search, LifeStepper *stepper, const LifeBoard *board, uint64_t limit);

/* The same for normalised @cells, alone on the plane. Each shape is only run once in a search, so
 * @generation must always have the same parity. */
LifeCycle *
life_cycle_find_shape (LifeSearch *search, GArray *cells, int64_t generation, uint64_t limit);

LifeCycle *life_cycle_ref (LifeCycle *cycle);
void life_cycle_unref (LifeCycle *cycle);

gboolean life_cycle_moves (const LifeCycle *cycle);
LifeKind life_cycle_get_kind (const LifeCycle *cycle);

/* The pattern @age generations after the first phase, or before it, is the result moved by @offset.
 * The cycle owns it. */
LifePattern *life_cycle_get_phase (const LifeCycle *cycle, int64_t age, LifePoint *offset);

/* The one of fewest cells, which the cycle owns. */
LifePattern *life_cycle_get_smallest_phase (const LifeCycle *cycle);

uint64_t life_greatest_common_divisor (uint64_t a, uint64_t b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCycle, life_cycle_unref)
