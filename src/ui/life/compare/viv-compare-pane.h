/* One side of a comparison: a heading, under which a board is appended.
 *
 * Property: "title".
 * Signal: "used" (), just before the board sees a click or a scroll, or when it gets the focus. */

#pragma once

#include <adwaita.h>

#include "life-pattern.h"

#define VIV_TYPE_COMPARE_PANE (viv_compare_pane_get_type ())
G_DECLARE_FINAL_TYPE (VivComparePane, viv_compare_pane, VIV, COMPARE_PANE, GtkBox)

void viv_compare_pane_set_active (VivComparePane *self, gboolean active);

/* Counts the cells that only this side has. @cells may be NULL. */
void viv_compare_pane_show_count (VivComparePane *self, const LifePattern *cells);
