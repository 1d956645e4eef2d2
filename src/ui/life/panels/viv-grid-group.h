/* Rows for the shape and size of the grid. */

#pragma once

#include <adwaita.h>

#include "viv-life-controller.h"

#define VIV_TYPE_GRID_GROUP (viv_grid_group_get_type ())
G_DECLARE_FINAL_TYPE (VivGridGroup, viv_grid_group, VIV, GRID_GROUP, AdwPreferencesGroup)

/* Call it once. It borrows @controller. */
void viv_grid_group_attach (VivGridGroup *self, VivLifeController *controller);
