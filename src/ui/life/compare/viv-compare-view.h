/* Two boards side by side, with one view and one clock, and their differences marked. The caller
 * puts each board in its pane.
 *
 * Signal: "side-chosen" (guint side), when the user turns to the other side. */

#pragma once

#include "viv-compare-pane.h"
#include "viv-comparison.h"
#include "viv-editor.h"

#define VIV_TYPE_COMPARE_VIEW (viv_compare_view_get_type ())
G_DECLARE_FINAL_TYPE (VivCompareView, viv_compare_view, VIV, COMPARE_VIEW, GtkBox)

VivCompareView *viv_compare_view_new (VivEditor *left, VivEditor *right, size_t active);

VivComparePane *viv_compare_view_get_pane (VivCompareView *self, size_t side);
void viv_compare_view_set_active (VivCompareView *self, size_t side);

/* Cancels a search, or the other side's catching up. Returns FALSE if there was neither. */
gboolean viv_compare_view_cancel (VivCompareView *self);
