/* Counts a controller's selected cells on a thread, as they change.
 *
 * Signal: "changed" (). */

#pragma once

#include "viv-life-controller.h"

#define VIV_TYPE_SELECTION_COUNT (viv_selection_count_get_type ())
G_DECLARE_FINAL_TYPE (VivSelectionCount, viv_selection_count, VIV, SELECTION_COUNT, GObject)

VivSelectionCount *viv_selection_count_new (VivLifeController *controller);

/* The latest count. Returns FALSE if nothing is selected, or the first count has yet to come. */
gboolean viv_selection_count_get (VivSelectionCount *self, LifeCount *count);
