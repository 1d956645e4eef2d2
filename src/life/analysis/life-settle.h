/* Runs a board until it has settled: until it is only objects that repeat, and that never meet. */

#pragma once

#include "life-ash.h"
#include "life-growth.h"

/* Start from { 0 }. */
typedef struct
{
  LifeBoard board; /* the first generation that is settled, or the last that was tried */
  LifeAsh *ash;    /* NULL if it did not settle */
  uint64_t period; /* after which the whole repeats, or 0 */
} LifeSettlement;

/* Returns whether the search's board settled. If so, the search is given all the time it needs.
 * It gives up as soon as it has found @growth. */
gboolean life_settle_or_grow (LifeSearch *search, LifeSettlement *settlement, LifeGrowth *growth);

void life_settlement_clear (LifeSettlement *settlement);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeSettlement, life_settlement_clear)
