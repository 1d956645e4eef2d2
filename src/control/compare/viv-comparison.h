/* Keeps two documents at one generation, and knows the cells in which they differ.
 *
 * Whichever side moves through time leads, and the other follows. A run waits until the follower
 * and the difference have caught up. Side 0 is the left.
 *
 * Signals:
 *   "changed" ()                  what a getter returns may have
 *   "found" (const VivParting *)  a search has ended, and both sides are on their way there
 *   "failed" (GError *) */

#pragma once

#include "viv-life-controller.h"
#include "viv-parting.h"

#define VIV_TYPE_COMPARISON (viv_comparison_get_type ())
G_DECLARE_FINAL_TYPE (VivComparison, viv_comparison, VIV, COMPARISON, GObject)

/* The other side takes the generation and the speed of side @active. */
VivComparison *
viv_comparison_new (VivLifeController *left, VivLifeController *right, size_t active);

/* The side that the user is working on. A run is handed over to it. */
void viv_comparison_set_active (VivComparison *self, size_t side);

/* The latest that is known, or NULL. The comparison owns it. */
const VivDifference *viv_comparison_get_difference (VivComparison *self);

/* Whether both sides are at one generation, and the difference is theirs. */
gboolean viv_comparison_is_settled (VivComparison *self);

/* Searches within the active side's selection, or else the other's, or else everywhere. An edit on
 * either side cancels the search. */
void viv_comparison_find_first (VivComparison *self);
void viv_comparison_cancel_search (VivComparison *self);

/* Whether a search is under way. If so, @reached gets the generation that it has come to. */
gboolean viv_comparison_is_searching (VivComparison *self, int64_t *reached);
