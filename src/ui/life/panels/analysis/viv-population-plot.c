#include "viv-population-plot.h"

#include <math.h>

#include "viv-number.h"

#define MARGIN 12
#define GAP 6
#define MAX_TICKS 4
#define MARK_RADIUS 3.5
#define GRID_ALPHA 0.1
#define FILL_ALPHA 0.15
#define FUTURE_ALPHA 0.35

static double
scale (const VivPopulationPlot *plot, LifeCount population)
{
  return plot->logarithmic ? log10 (fmax ((double) population, 1)) : (double) population;
}

/* The least of 1, 2, 5, 10, 20... that is at least @least. */
static double
round_tick (double least)
{
  const double power = pow (10, floor (log10 (fmax (least, 1))));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void
choose_range (VivPopulationPlot *plot)
{
  LifeCount fewest = plot->samples[0].population;
  LifeCount most = fewest;
  double span;

  for (size_t i = 1; i < plot->n_samples; i++)
    {
      fewest = MIN (fewest, plot->samples[i].population);
      most = MAX (most, plot->samples[i].population);
    }

  plot->lowest = plot->logarithmic ? floor (scale (plot, fewest)) : 0;
  span = fmax (scale (plot, most) - plot->lowest, 1);
  plot->tick = plot->logarithmic ? ceil (span / MAX_TICKS) : round_tick (span / MAX_TICKS);
  plot->highest = plot->lowest + ceil (span / plot->tick) * plot->tick;
}

static int
count_ticks (const VivPopulationPlot *plot)
{
  return (int) lround ((plot->highest - plot->lowest) / plot->tick) + 1;
}

static void
set_tick_label (const VivPopulationPlot *plot, int index, PangoLayout *layout)
{
  const double level = plot->lowest + index * plot->tick;
  const double value = plot->logarithmic ? pow (10, level) : level;
  const double exponent = floor (log10 (fmax (value, 1)));
  g_autofree char *text = value < 1e7
                              ? viv_format_integer (llround (value))
                              : g_strdup_printf ("%.2ge%.0f", value / pow (10, exponent), exponent);

  pango_layout_set_text (layout, text, -1);
}

VivPopulationPlot
viv_population_plot_new (const VivPopulationHistory *history,
                         gboolean logarithmic,
                         PangoLayout *layout,
                         int width,
                         int height)
{
  VivPopulationPlot plot = { .logarithmic = logarithmic };
  int widest = 0;
  int line_height = 0;

  plot.samples = viv_population_history_get_samples (history, &plot.n_samples);
  choose_range (&plot);

  for (int i = 0; i < count_ticks (&plot); i++)
    {
      int label_width;

      set_tick_label (&plot, i, layout);
      pango_layout_get_pixel_size (layout, &label_width, &line_height);
      widest = MAX (widest, label_width);
    }

  plot.left = MARGIN + widest + GAP;
  plot.right = fmax (width - MARGIN, plot.left + 1);
  plot.top = MARGIN + line_height + 2 * GAP;
  plot.bottom = height - GAP - line_height - GAP;
  return plot;
}

static int64_t
get_duration (const VivPopulationPlot *plot)
{
  return plot->samples[plot->n_samples - 1].generation - plot->samples[0].generation;
}

int64_t
viv_population_plot_get_generation (const VivPopulationPlot *plot, double x)
{
  const double share = CLAMP ((x - plot->left) / (plot->right - plot->left), 0, 1);
  const int64_t offset = llround (share * (double) get_duration (plot));

  return plot->samples[0].generation + MIN (offset, get_duration (plot));
}

static double
get_x (const VivPopulationPlot *plot, const VivPopulationSample *sample)
{
  return plot->left + (plot->right - plot->left) *
                          (double) (sample->generation - plot->samples[0].generation) /
                          (double) get_duration (plot);
}

static double
get_level_y (const VivPopulationPlot *plot, double level)
{
  return plot->bottom -
         (plot->bottom - plot->top) * (level - plot->lowest) / (plot->highest - plot->lowest);
}

static double
get_y (const VivPopulationPlot *plot, const VivPopulationSample *sample)
{
  return get_level_y (plot, scale (plot, sample->population));
}

static void
set_colour (cairo_t *cr, const GdkRGBA *colour, double alpha)
{
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, colour->alpha * alpha);
}

/* The point (@x, @y) is @anchor_x of the way across the text, and @anchor_y of the way down. */
static void
show_layout (cairo_t *cr, PangoLayout *layout, double x, double y, double anchor_x, double anchor_y)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (x - anchor_x * width), round (y - anchor_y * height));
  pango_cairo_show_layout (cr, layout);
}

static void
paint_axes (const VivPopulationPlot *plot,
            const VivPlotColours *colours,
            PangoLayout *layout,
            cairo_t *cr)
{
  g_autofree char *first = viv_format_integer (plot->samples[0].generation);
  g_autofree char *last = viv_format_integer (plot->samples[plot->n_samples - 1].generation);
  int last_width;
  int first_width;

  for (int i = 0; i < count_ticks (plot); i++)
    {
      const double y = round (get_level_y (plot, plot->lowest + i * plot->tick));

      set_colour (cr, &colours->text, GRID_ALPHA);
      cairo_rectangle (cr, plot->left, y, plot->right - plot->left, 1);
      cairo_fill (cr);
      set_colour (cr, &colours->dim_text, 1);
      set_tick_label (plot, i, layout);
      show_layout (cr, layout, plot->left - GAP, y, 1, 0.5);
    }

  pango_layout_set_text (layout, last, -1);
  pango_layout_get_pixel_size (layout, &last_width, NULL);
  show_layout (cr, layout, plot->right, plot->bottom + GAP, 1, 0);

  pango_layout_set_text (layout, first, -1);
  pango_layout_get_pixel_size (layout, &first_width, NULL);
  if (first_width + GAP + last_width < plot->right - plot->left)
    show_layout (cr, layout, plot->left, plot->bottom + GAP, 0, 0);
}

/* Of the samples in one column of pixels, only the lowest and the highest can be seen. */
static void
trace_curve (const VivPopulationPlot *plot, cairo_t *cr)
{
  const VivPopulationSample *end = plot->samples + plot->n_samples;

  cairo_new_path (cr);
  for (const VivPopulationSample *sample = plot->samples; sample < end;)
    {
      const double column = floor (get_x (plot, sample));
      const VivPopulationSample *lowest = sample;
      const VivPopulationSample *highest = sample;

      for (; sample < end && get_x (plot, sample) < column + 1; sample++)
        {
          lowest = sample->population < lowest->population ? sample : lowest;
          highest = sample->population > highest->population ? sample : highest;
        }
      cairo_line_to (cr, get_x (plot, MIN (lowest, highest)), get_y (plot, MIN (lowest, highest)));
      cairo_line_to (cr, get_x (plot, MAX (lowest, highest)), get_y (plot, MAX (lowest, highest)));
    }
}

/* Paints the part from @left to @right. */
static void
paint_curve (const VivPopulationPlot *plot,
             const GdkRGBA *colour,
             double alpha,
             double left,
             double right,
             cairo_t *cr)
{
  cairo_save (cr);
  cairo_rectangle (cr, left, 0, right - left, plot->bottom + GAP);
  cairo_clip (cr);

  trace_curve (plot, cr);
  set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, plot->right, plot->bottom);
  cairo_line_to (cr, plot->left, plot->bottom);
  set_colour (cr, colour, alpha * FILL_ALPHA);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_mark (const VivPopulationPlot *plot,
            const VivPlotColours *colours,
            const VivPopulationSample *marked,
            cairo_t *cr)
{
  const double x = get_x (plot, marked);

  if (marked != &plot->samples[plot->n_samples - 1])
    {
      set_colour (cr, &colours->text, FUTURE_ALPHA);
      cairo_rectangle (cr, floor (x), plot->top, 1, plot->bottom - plot->top);
      cairo_fill (cr);
    }
  set_colour (cr, &colours->curve, 1);
  cairo_arc (cr, x, get_y (plot, marked), MARK_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
viv_population_plot_paint (const VivPopulationPlot *plot,
                           const VivPlotColours *colours,
                           const char *caption,
                           const VivPopulationSample *marked,
                           int64_t now,
                           PangoLayout *layout,
                           cairo_t *cr)
{
  const double present = ceil (get_x (plot, &(VivPopulationSample){ now }));

  paint_axes (plot, colours, layout, cr);
  paint_curve (plot, &colours->curve, 1, 0, present, cr);
  if (present < plot->right)
    paint_curve (plot, &colours->curve, FUTURE_ALPHA, present, plot->right + GAP, cr);
  paint_mark (plot, colours, marked, cr);

  set_colour (cr, &colours->text, 1);
  pango_layout_set_text (layout, caption, -1);
  pango_layout_set_width (layout, pango_units_from_double (plot->right - MARGIN));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  show_layout (cr, layout, MARGIN, MARGIN, 0, 0);
}
