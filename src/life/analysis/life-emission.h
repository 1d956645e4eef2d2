/* One kind of object that a gun or puffer makes. */

#pragma once

#include <stdint.h>

#include "life-kind.h"

typedef struct
{
  char *apgcode;
  LifeKind kind;
  int64_t count; /* in each period */
} LifeEmission;
