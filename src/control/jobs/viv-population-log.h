/* Keeps a population history true to a Life controller, through runs, edits, rewinds and undo.
 *
 * After a rewind the later generations stay, so that the user can go back to them, until the board
 * is edited, reset or run.
 *
 * Signal: "changed" (), also when only the board's place in the history has. */

#pragma once

#include "viv-life-controller.h"
#include "viv-population-history.h"

#define VIV_TYPE_POPULATION_LOG (viv_population_log_get_type ())
G_DECLARE_FINAL_TYPE (VivPopulationLog, viv_population_log, VIV, POPULATION_LOG, GObject)

VivPopulationLog *viv_population_log_new (VivLifeController *controller);

/* The log owns these. The history is never empty. */
VivLifeController *viv_population_log_get_controller (VivPopulationLog *self);
const VivPopulationHistory *viv_population_log_get_history (VivPopulationLog *self);

/* The controller only tells of the generations that it shows. While the log is watched, those that
 * a jump or a fast run left out are worked out on a thread, once the board is at rest. */
void viv_population_log_set_watched (VivPopulationLog *self, gboolean watched);
