/* How long a gun or puffer has to be watched before nothing new can happen to it. */

#pragma once

#include "life-basics.h"

/* Something that moves steadily. */
typedef struct
{
  LifeRect box;
  uint64_t period;
  LifePoint displacement;
} LifeCourse;

/* @engine's box holds the whole board. @ends, of LifeCourse, are the far ends of its streams and
 * whatever else lies about. Returns the number of generations, or infinity if one of them keeps
 * pace with the engine. */
double life_horizon_find (const LifeCourse *engine, const GArray *ends);
