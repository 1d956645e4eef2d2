/* Finds the first generation at which two documents differ. It blocks. */

#pragma once

#include <stdatomic.h>

#include "viv-difference.h"
#include "viv-timeline.h"

#define VIV_NEVER_PART INT64_C (-1)

typedef struct
{
  VivTimeline *timelines[VIV_N_SIDES];
  LifePattern *mask;       /* only differences under it count; NULL for everywhere */
  _Atomic int64_t reached; /* set as it goes: all before this generation is alike */

  /* The result. */
  int64_t start;      /* the first generation that both have */
  int64_t generation; /* or VIV_NEVER_PART */
  LifeRect bounds;    /* of the cells that differ then */
} VivParting;

/* Each side's edits are replayed at their generations. If the sides differ for ever, but neither
 * under the mask nor in a cycle, this goes on until the monitor cancels it. */
gboolean viv_parting_find (VivParting *parting, const LifeMonitor *monitor, GError **error);
