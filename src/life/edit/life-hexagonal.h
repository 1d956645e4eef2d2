/* Turning and flipping on a grid of hexagons, as it is drawn: each row half a cell to the left of
 * the one above. */

#pragma once

#include "life-edit.h"

/* The grid is sheared in storage, so cells have to be moved one by one. */
#define LIFE_MAX_HEXAGONAL_CELLS 4000000

/* Like life_pattern_transform(), but the two quarter turns are turns of 60 degrees, and the flips
 * are those of the picture. The bounds of @mask keep their centre, so that six turns, or a turn and
 * its reverse, change nothing. @mask is not empty, and holds @pattern. Fails if it is too large. */
LifePattern *life_hexagonal_transform (LifePattern *pattern,
                                       LifeTransform transform,
                                       LifePattern *mask,
                                       GError **error);
