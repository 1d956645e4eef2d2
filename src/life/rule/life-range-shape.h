/* The neighbourhoods of range rules. Private to this folder. */

#pragma once

#include "life-range-rule.h"

#define LIFE_MAX_RULE_RANGE 500

/* Reads what follows the N of a rule, in upper case, and sets all of @rule but its states and
 * conditions. @middle is the rule's M. @most is the highest count, as the notation defines it. */
gboolean life_range_shape_parse (LifeRangeRule *rule,
                                 const char *text,
                                 uint32_t range,
                                 gboolean middle,
                                 uint32_t *most,
                                 LifeLattice *lattice,
                                 GError **error);
