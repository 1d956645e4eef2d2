#include "viv-population-graph.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-number.h"
#include "viv-population-plot.h"

/* A graph gains nothing from more frames than this, and the board needs the time. */
#define REDRAW_INTERVAL_MS 66

/* Page Up and Page Down cross the graph in this many presses. */
#define N_PAGES 10

/* As libadwaita dims its labels. */
#define DIM_ALPHA 0.55F

#define NO_CURSOR (-1)

struct _VivPopulationGraph
{
  GtkWidget parent_instance;

  VivPopulationLog *log;
  gboolean logarithmic;

  /* At most one of these is set. The pointer stays put as the graph grows; the keys' cursor stays
   * with its generation. */
  double pointer_x;
  int64_t cursor;

  guint redraw_source;
};

enum
{
  PROP_LOGARITHMIC = 1,
};

G_DEFINE_FINAL_TYPE (VivPopulationGraph, viv_population_graph, GTK_TYPE_WIDGET)

static const VivPopulationHistory *
get_history (VivPopulationGraph *self)
{
  return viv_population_log_get_history (self->log);
}

/* Returns FALSE while there is nothing to plot. */
static gboolean
lay_out (VivPopulationGraph *self, VivPopulationPlot *plot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  size_t n_samples;

  viv_population_history_get_samples (get_history (self), &n_samples);
  if (n_samples < 2)
    return FALSE;

  *plot = viv_population_plot_new (get_history (self), self->logarithmic, layout,
                                   gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  return TRUE;
}

static int64_t
get_board_generation (VivPopulationGraph *self)
{
  return viv_life_controller_get_board (viv_population_log_get_controller (self->log))->generation;
}

/* The sample under the pointer or the cursor, or else the board's. */
static const VivPopulationSample *
get_marked (VivPopulationGraph *self, const VivPopulationPlot *plot)
{
  int64_t generation = self->cursor != NO_CURSOR ? self->cursor : get_board_generation (self);

  if (self->pointer_x != NO_CURSOR)
    generation = viv_population_plot_get_generation (plot, self->pointer_x);
  return &plot->samples[viv_population_history_find (get_history (self), generation)];
}

static char *
describe_sample (const VivPopulationSample *sample)
{
  g_autofree char *generation = viv_format_integer (sample->generation);
  g_autofree char *population = viv_format_count (sample->population);

  /* Translators: one point of the population graph. It has about 35 characters of room. */
  return g_strdup_printf (_ ("Generation %s · Population %s"), generation, population);
}

static void
paint_placeholder (GtkWidget *widget, const GdkRGBA *colour, PangoLayout *layout, cairo_t *cr)
{
  const int margin = 24;
  int height;

  pango_layout_set_text (layout, _ ("Run the pattern to plot its population"), -1);
  pango_layout_set_width (layout,
                          MAX (gtk_widget_get_width (widget) - 2 * margin, 1) * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &height);

  gdk_cairo_set_source_rgba (cr, colour);
  cairo_move_to (cr, margin, MAX (gtk_widget_get_height (widget) - height, 0) >> 1);
  pango_cairo_show_layout (cr, layout);
}

/* The style sheet gives the graph the accent colour, and leaves its parent that of text. */
static VivPlotColours
get_colours (GtkWidget *widget)
{
  const GdkRGBA text = viv_compat_get_foreground (gtk_widget_get_parent (widget));
  VivPlotColours colours = { text, text, viv_compat_get_foreground (widget) };

  if (!adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    colours.dim_text.alpha *= DIM_ALPHA;
  return colours;
}

static void
viv_population_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  VivPopulationGraph *self = VIV_POPULATION_GRAPH (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  const VivPlotColours colours = get_colours (widget);
  VivPopulationPlot plot;

  if (lay_out (self, &plot))
    {
      const VivPopulationSample *marked = get_marked (self, &plot);
      g_autofree char *caption = describe_sample (marked);

      viv_population_plot_paint (&plot, &colours, caption, marked, get_board_generation (self),
                                 layout, cr);
    }
  else
    paint_placeholder (widget, &colours.dim_text, layout, cr);
  cairo_destroy (cr);
}

/* Tells a screen reader what the caption says. */
static void
announce (VivPopulationGraph *self)
{
  VivPopulationPlot plot;
  g_autofree char *caption =
      lay_out (self, &plot) ? describe_sample (get_marked (self, &plot)) : g_strdup ("");

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  caption, -1);
}

static void
redraw (gpointer data)
{
  VivPopulationGraph *self = data;
  VivController *controller = VIV_CONTROLLER (viv_population_log_get_controller (self->log));

  self->redraw_source = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (viv_controller_get_state (controller) != VIV_STATE_RUNNING)
    announce (self);
}

static void
on_log_changed (VivPopulationGraph *self)
{
  if (self->redraw_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->redraw_source = g_timeout_add_once (REDRAW_INTERVAL_MS, redraw, self);
}

static void
move_mark (VivPopulationGraph *self, double pointer_x, int64_t cursor)
{
  self->pointer_x = pointer_x;
  self->cursor = cursor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
go_to_mark (VivPopulationGraph *self)
{
  VivPopulationPlot plot;

  if (lay_out (self, &plot))
    viv_life_controller_send (
        viv_population_log_get_controller (self->log),
        &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = get_marked (self, &plot)->generation });
}

static void
on_motion (VivPopulationGraph *self, double x)
{
  move_mark (self, MAX (x, 0), NO_CURSOR);
}

static void
on_leave (VivPopulationGraph *self)
{
  move_mark (self, NO_CURSOR, NO_CURSOR);
  on_log_changed (self);
}

static void
on_released (VivPopulationGraph *self, int n_presses, double x, double y)
{
  if (!gtk_widget_contains (GTK_WIDGET (self), x, y))
    return;

  on_motion (self, x);
  go_to_mark (self);
}

/* Returns NO_CURSOR for a key that does not move the cursor. */
static int64_t
find_key_target (const VivPopulationPlot *plot, const VivPopulationSample *from, guint keyval)
{
  const VivPopulationSample *first = plot->samples;
  const VivPopulationSample *last = first + plot->n_samples - 1;
  const int64_t page = (last->generation - first->generation) / N_PAGES;
  const int64_t before = (from > first ? from - 1 : from)->generation;
  const int64_t after = (from < last ? from + 1 : from)->generation;

  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return before;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return after;
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      return CLAMP (from->generation - page, first->generation, before);
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      return CLAMP (from->generation + page, after, last->generation);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return first->generation;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return last->generation;
    default:
      return NO_CURSOR;
    }
}

static gboolean
on_key_pressed (VivPopulationGraph *self, guint keyval)
{
  VivPopulationPlot plot;
  int64_t target;

  if (!lay_out (self, &plot))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    {
      go_to_mark (self);
      return GDK_EVENT_STOP;
    }

  target = find_key_target (&plot, get_marked (self, &plot), keyval);
  if (target == NO_CURSOR)
    return GDK_EVENT_PROPAGATE;

  move_mark (self, NO_CURSOR, target);
  announce (self);
  return GDK_EVENT_STOP;
}

static void
viv_population_graph_map (GtkWidget *widget)
{
  VivPopulationGraph *self = VIV_POPULATION_GRAPH (widget);

  GTK_WIDGET_CLASS (viv_population_graph_parent_class)->map (widget);
  viv_population_log_set_watched (self->log, TRUE);
  on_log_changed (self);
}

static void
viv_population_graph_unmap (GtkWidget *widget)
{
  VivPopulationGraph *self = VIV_POPULATION_GRAPH (widget);

  viv_population_log_set_watched (self->log, FALSE);
  g_clear_handle_id (&self->redraw_source, g_source_remove);
  GTK_WIDGET_CLASS (viv_population_graph_parent_class)->unmap (widget);
}

static void
viv_population_graph_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LOGARITHMIC)
    g_value_set_boolean (value, VIV_POPULATION_GRAPH (object)->logarithmic);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
viv_population_graph_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  if (id == PROP_LOGARITHMIC)
    {
      VIV_POPULATION_GRAPH (object)->logarithmic = g_value_get_boolean (value);
      gtk_widget_queue_draw (GTK_WIDGET (object));
    }
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
viv_population_graph_dispose (GObject *object)
{
  g_clear_object (&VIV_POPULATION_GRAPH (object)->log);

  G_OBJECT_CLASS (viv_population_graph_parent_class)->dispose (object);
}

static void
viv_population_graph_class_init (VivPopulationGraphClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = viv_population_graph_get_property;
  object_class->set_property = viv_population_graph_set_property;
  object_class->dispose = viv_population_graph_dispose;
  widget_class->snapshot = viv_population_graph_snapshot;
  widget_class->map = viv_population_graph_map;
  widget_class->unmap = viv_population_graph_unmap;

  g_object_class_install_property (
      object_class, PROP_LOGARITHMIC,
      g_param_spec_boolean ("logarithmic", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "populationgraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
viv_population_graph_init (VivPopulationGraph *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->pointer_x = NO_CURSOR;
  self->cursor = NO_CURSOR;
  gtk_widget_set_focusable (widget, TRUE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
}

void
viv_population_graph_set_log (VivPopulationGraph *self, VivPopulationLog *log)
{
  g_return_if_fail (self->log == NULL);

  self->log = g_object_ref (log);
  g_signal_connect_object (log, "changed", G_CALLBACK (on_log_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (viv_population_log_get_controller (log), "notify::state",
                           G_CALLBACK (on_log_changed), self, G_CONNECT_SWAPPED);
}
