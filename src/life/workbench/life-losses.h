/* Which still lifes and oscillators do not survive a run. */

#pragma once

#include "life-board.h"

/* An object that is being touched at the very end may yet recover, so it counts as surviving if it
 * is whole in any of up to this many last generations. */
#define LIFE_LOSSES_GRACE 48

/* The cells, within @area, of the objects of @start that stand still by themselves and are whole in
 * none of @ending, the patterns of the last generations up to @generations. On a crowded board only
 * the middle of @area is looked at. All hold live cells alone, in one store that the caller writes.
 */
LifePattern *life_losses_find (const LifeBoard *start,
                               const GPtrArray *ending,
                               uint32_t generations,
                               const LifeRect *area,
                               const LifeMonitor *monitor);
