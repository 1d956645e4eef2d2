/* The engine of a gun or puffer, without what it emits. */

#pragma once

#include "life-cycle.h"
#include "life-identity.h"

/* One period of the engine of the search's board, which is a gun or puffer with this @identity.
 * Where @all_phases is FALSE, those whose age does not divide the period are left empty. NULL if
 * the search stopped, or if what it emits cannot be told from it. */
LifeCycle *
life_emitter_find (LifeSearch *search, const LifeIdentity *identity, gboolean all_phases);
