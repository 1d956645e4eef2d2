/* Works out the populations of generations that were never on show, by running a timeline again. */

#pragma once

#include <gio/gio.h>

#include "viv-population-history.h"
#include "viv-timeline.h"

/* Whether @history has gaps that would show in a graph. */
gboolean viv_population_survey_is_needed (const VivPopulationHistory *history);

/* Samples @timeline evenly from its start to @last. It gives up after a second or two, with the
 * samples that it has. The result, from viv_job_run_finish(), is a GArray of VivPopulationSample.
 */
void viv_population_survey_async (VivTimeline *timeline,
                                  int64_t last,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);
