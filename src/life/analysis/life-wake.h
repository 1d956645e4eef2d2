/* What a board gains in one period, if it is a gun or a puffer. */

#pragma once

#include "life-search.h"

typedef struct LifeWake LifeWake;

/* Compares @board with @later, moved back by @displacement. Returns NULL unless they differ only by
 * objects that repeat, or by the length of a wick. This is quick, and proves nothing. */
LifeWake *life_wake_find (LifeSearch *search,
                          const LifeBoard *board,
                          const LifeBoard *later,
                          LifePoint displacement);
void life_wake_free (LifeWake *wake);

/* Whether it goes on so for ever. If so, nothing new happens after the generation @horizon. */
gboolean life_wake_lasts (LifeSearch *search, const LifeWake *wake, int64_t *horizon);

/* Of LifeEmission, and empty for a wick. The wake owns it. */
GArray *life_wake_get_emissions (const LifeWake *wake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeWake, life_wake_free)
