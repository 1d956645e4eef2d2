/* Guesses how far the active part of a board has moved. */

#pragma once

#include "life-pattern.h"

#define LIFE_MAX_DRIFTS 4

/* The displacements that take much of @before to @after, the likeliest first. No displacement at
 * all is always one of them. Returns how many there are. */
guint life_drift_guess (const LifePattern *before,
                        const LifePattern *after,
                        LifePoint drifts[LIFE_MAX_DRIFTS]);
