/* The population graph, with its scale and its export. */

#pragma once

#include <adwaita.h>

#include "viv-life-controller.h"

#define VIV_TYPE_POPULATION_GROUP (viv_population_group_get_type ())
G_DECLARE_FINAL_TYPE (
    VivPopulationGroup, viv_population_group, VIV, POPULATION_GROUP, AdwPreferencesGroup)

GtkWidget *viv_population_group_new (VivLifeController *controller);
