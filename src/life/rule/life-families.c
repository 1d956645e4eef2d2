/* Nothing else belongs here: a test adds a family by linking a longer table in place of this. */

#include "life-families.h"

const LifeFamily *const life_families[] = { LIFE_FAMILIES (LIFE_FAMILY_ADDRESS) NULL };
