/* The sidebar's tab for understanding and sharing a pattern. */

#pragma once

#include <adwaita.h>

#include "viv-life-controller.h"

#define VIV_TYPE_ANALYSIS_PANEL (viv_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (VivAnalysisPanel, viv_analysis_panel, VIV, ANALYSIS_PANEL, GtkBox)

/* It does not scroll by itself. @settings are Life's. */
GtkWidget *viv_analysis_panel_new (VivLifeController *controller, GSettings *settings);
