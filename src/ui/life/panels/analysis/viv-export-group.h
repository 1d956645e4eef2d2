/* Saves or copies a picture of the board, or of the selection if there is one. */

#pragma once

#include <adwaita.h>

#include "viv-life-controller.h"

#define VIV_TYPE_EXPORT_GROUP (viv_export_group_get_type ())
G_DECLARE_FINAL_TYPE (VivExportGroup, viv_export_group, VIV, EXPORT_GROUP, AdwPreferencesGroup)

/* @settings are Life's, and give the colours. */
GtkWidget *viv_export_group_new (VivLifeController *controller, GSettings *settings);
