/* One range of a longer job, which reports its own 0 to 1 as a part of the whole. */

#pragma once

#include "life-basics.h"

typedef struct
{
  LifeMonitor monitor;
  const LifeMonitor *whole;
  double from;
  double to;
} LifeProgressRange;

/* Returns the monitor to give to the range. It lasts as long as @range. */
const LifeMonitor *life_progress_range_begin (LifeProgressRange *range,
                                              const LifeMonitor *whole,
                                              double from,
                                              double to);
