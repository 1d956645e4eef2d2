#pragma once

#include <gtk/gtk.h>

#include "viv-analysis-job.h"

/* Shows the census that @analysis has now. Activating a row selects its objects on the board.
 */
GtkWidget *viv_census_list_new (VivAnalysisJob *analysis);
