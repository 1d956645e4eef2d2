#pragma once

#include <gtk/gtk.h>

#include "viv-analysis-job.h"

/* Shows the identity that @analysis job has now. */
GtkWidget *viv_identity_card_new (VivAnalysisJob *analysis);
