#pragma once

#include <gtk/gtk.h>

/* A picture of @layers, of LifePeriodLayer, with a legend. NULL if they have too many cells. */
GtkWidget *viv_period_map_new (GArray *layers);
