/* What a board gains in one period, if it is a gun or a puffer. */

#pragma once

#include "life-identity.h"
#include "life-search.h"

typedef struct LifeWake LifeWake;

/* Compares @board with @later, an even number of generations on, moved back by @displacement.
 * Returns NULL unless they differ only by objects that repeat, or by the length of a wick. This is
 * quick, and proves nothing. */
LifeWake *life_wake_find (LifeSearch *search,
                          const LifeBoard *board,
                          const LifeBoard *later,
                          LifePoint displacement);
void life_wake_free (LifeWake *wake);

/* Whether it goes on so for ever. If so, fills @identity but for its generation, with the least
 * period, of which the wake's may be a multiple. Call it once. */
gboolean life_wake_confirm (LifeSearch *search, LifeWake *wake, LifeIdentity *identity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeWake, life_wake_free)
