/* Lays out and paints a population history, with its axes. It knows nothing of input. */

#pragma once

#include <gtk/gtk.h>

#include "viv-population-history.h"

/* Good until the history next changes. */
typedef struct
{
  const VivPopulationSample *samples;
  size_t n_samples;
  gboolean logarithmic;

  double left, top, right, bottom; /* the area within the axes, in pixels */
  double lowest, highest, tick;    /* of the vertical axis, as exponents if logarithmic */
} VivPopulationPlot;

/* @history has two samples or more. @layout, here and below, gives the font, and loses its text. */
VivPopulationPlot viv_population_plot_new (const VivPopulationHistory *history,
                                           gboolean logarithmic,
                                           PangoLayout *layout,
                                           int width,
                                           int height);

/* The generation at @x, or the first or last if that is off the plot. */
int64_t viv_population_plot_get_generation (const VivPopulationPlot *plot, double x);

typedef struct
{
  GdkRGBA text;
  GdkRGBA dim_text;
  GdkRGBA curve;
} VivPlotColours;

/* @caption goes above the plot. What lies after generation @now is fainter. */
void viv_population_plot_paint (const VivPopulationPlot *plot,
                                const VivPlotColours *colours,
                                const char *caption,
                                const VivPopulationSample *marked,
                                int64_t now,
                                PangoLayout *layout,
                                cairo_t *cr);
