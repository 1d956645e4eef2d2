/* The objects that one ash on the plane has more than another. */

#pragma once

#include "life-ash.h"
#include "life-emission.h"

/* Of LifeEmission, the commonest first. NULL if there are none, if some object is lost, or if the
 * search stopped. */
GArray *life_gain_count (LifeSearch *search, const LifeAsh *before, const LifeAsh *after);
