/* The isotropic rules under which a pattern does just the same. */

#pragma once

#include "life-isotropic.h"
#include "life-search.h"

/* Runs @board up to the generation @until, and gives the transitions that its cells meet on the
 * way, whether the rule has them or not. Returns FALSE if the rule is not isotropic or has B0, if a
 * cell comes to the edge of a grid, or if the search stopped. */
gboolean life_rule_range_find (LifeSearch *search,
                               const LifeBoard *board,
                               int64_t until,
                               LifeIsotropic *met);
