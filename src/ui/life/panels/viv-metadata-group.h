/* Rows for the pattern's name, author and comments. */

#pragma once

#include <adwaita.h>

#include "viv-life-controller.h"

#define VIV_TYPE_METADATA_GROUP (viv_metadata_group_get_type ())
G_DECLARE_FINAL_TYPE (
    VivMetadataGroup, viv_metadata_group, VIV, METADATA_GROUP, AdwPreferencesGroup)

/* It borrows @controller. */
GtkWidget *viv_metadata_group_new (VivLifeController *controller);
