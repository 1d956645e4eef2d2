/* The families that have a notation. The first that can parse a text has it. */

#pragma once

#include "life-rule.h"

/* clang-format off */
#define LIFE_FAMILIES(ROW) \
  ROW (life_family_history) \
  ROW (life_family_super) \
  ROW (life_family_investigator) \
  ROW (life_family_range) \
  ROW (life_family_wolfram) \
  ROW (life_family_jvn) \
  ROW (life_family_lifelike) \
  ROW (life_family_generations)
/* clang-format on */

#define LIFE_FAMILY_DECLARE(family) extern const LifeFamily family;
#define LIFE_FAMILY_ADDRESS(family) &(family),

LIFE_FAMILIES (LIFE_FAMILY_DECLARE)

/* Ends with NULL. */
extern const LifeFamily *const life_families[];
