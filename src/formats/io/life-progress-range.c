#include "life-progress-range.h"

static gboolean
report (double fraction, gpointer data)
{
  const LifeProgressRange *range = data;

  return life_monitor_report (range->whole, range->from + fraction * (range->to - range->from),
                              NULL);
}

const LifeMonitor *
life_progress_range_begin (LifeProgressRange *range,
                           const LifeMonitor *whole,
                           double from,
                           double to)
{
  *range = (LifeProgressRange){ { report, range }, whole, from, to };
  return &range->monitor;
}
