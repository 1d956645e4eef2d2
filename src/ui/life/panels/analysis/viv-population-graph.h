/* The live graph of population against generation. A click, or Enter, takes the board there.
 *
 * Property: "logarithmic". */

#pragma once

#include <gtk/gtk.h>

#include "viv-population-log.h"

#define VIV_TYPE_POPULATION_GRAPH (viv_population_graph_get_type ())
G_DECLARE_FINAL_TYPE (VivPopulationGraph, viv_population_graph, VIV, POPULATION_GRAPH, GtkWidget)

/* Once, before it is shown. */
void viv_population_graph_set_log (VivPopulationGraph *self, VivPopulationLog *log);
