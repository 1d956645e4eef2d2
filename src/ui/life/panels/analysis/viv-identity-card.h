#pragma once

#include <gtk/gtk.h>

#include "viv-analysis-job.h"

/* Shows the identity that @analysis has now. */
GtkWidget *viv_identity_card_new (VivAnalysisJob *analysis);
