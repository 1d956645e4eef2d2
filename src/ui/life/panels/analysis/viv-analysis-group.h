/* A heading with a button that starts or cancels an analysis job, and under it the answer. */

#pragma once

#include <adwaita.h>

#include "viv-analysis-job.h"

/* The strings are untranslated. */
typedef struct
{
  VivQuestion question;
  const char *title;
  const char *button;
  const char *hint;    /* until it is asked */
  const char *waiting; /* while it takes a while */
  GtkWidget *(*show_answer) (VivAnalysisJob *analysis);
} VivAnalysisLook;

#define VIV_TYPE_ANALYSIS_GROUP (viv_analysis_group_get_type ())
G_DECLARE_FINAL_TYPE (
    VivAnalysisGroup, viv_analysis_group, VIV, ANALYSIS_GROUP, AdwPreferencesGroup)

/* @look is static. */
GtkWidget *viv_analysis_group_new (VivLifeController *controller, const VivAnalysisLook *look);
