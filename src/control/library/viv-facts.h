#pragma once

#include "life-basics.h"

/* What a built-in pattern does under its rule. What does not apply is zero. */
typedef struct
{
  uint32_t period;        /* of the whole, of a gun, or of the front of something that grows */
  LifePoint displacement; /* in one period */
  uint32_t lifespan;      /* the generation at which a methuselah settles or dies */
  gboolean reflects;      /* among the eaters: the glider comes out again, going another way */
  const char *apgcode;
  const char *makes; /* the apgcode of what a synthesis leaves */
} VivFacts;
