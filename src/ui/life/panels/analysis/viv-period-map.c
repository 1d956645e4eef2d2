#include "config.h"

#include "viv-period-map.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "life-cells.h"
#include "life-traits.h"
#include "viv-number.h"

/* A limit, because the cells are drawn on the main thread. */
#define MAX_CELLS 100000

#define MAX_CELL_PIXELS 12
#define MAX_HEIGHT 200

#define VIV_TYPE_PERIOD_MAP (viv_period_map_get_type ())
G_DECLARE_FINAL_TYPE (VivPeriodMap, viv_period_map, VIV, PERIOD_MAP, GtkBox)

struct _VivPeriodMap
{
  GtkBox parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *legend;

  GArray *layers;
  LifeRect bounds;
};

G_DEFINE_FINAL_TYPE (VivPeriodMap, viv_period_map, GTK_TYPE_BOX)

static const LifePeriodLayer *
get_layer (const VivPeriodMap *self, guint index)
{
  return &g_array_index (self->layers, LifePeriodLayer, index);
}

/* From GNOME's palette, counting down from the longest period. Still cells are grey. */
static const char *
get_colour (const VivPeriodMap *self, guint index)
{
  static const char *const COLOURS[] = { "#3584e4", "#ff7800", "#2ec27e", "#c061cb",
                                         "#e5a50a", "#e01b24", "#99c1f1", "#986a44" };

  if (get_layer (self, index)->period == 1)
    return "#9a9996";
  return COLOURS[(self->layers->len - 1 - index) % G_N_ELEMENTS (COLOURS)];
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const VivPeriodMap *self = data;
  const double across = (double) life_rect_width (&self->bounds);
  const double down = (double) life_rect_height (&self->bounds);
  const double room = fmin (width / across, height / down);
  const double pitch = room >= 1 ? floor (room) : room;
  const double side = pitch >= 5 ? pitch - 1 : fmax (pitch, 1);

  cairo_translate (cr, floor ((width - across * pitch) / 2), floor ((height - down * pitch) / 2));
  for (guint i = 0; i < self->layers->len; i++)
    {
      g_autoptr (GArray) cells = life_cells_from_pattern (get_layer (self, i)->cells);
      GdkRGBA colour;

      gdk_rgba_parse (&colour, get_colour (self, i));
      gdk_cairo_set_source_rgba (cr, &colour);
      for (guint j = 0; j < cells->len; j++)
        {
          const LifePoint at = life_cells_at (cells, j)->point;

          cairo_rectangle (cr, floor ((double) (at.x - self->bounds.left) * pitch),
                           floor ((double) (at.y - self->bounds.top) * pitch), side, side);
        }
      cairo_fill (cr);
    }
}

static void
describe (VivPeriodMap *self)
{
  g_autoptr (GString) legend = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (guint i = 0; i < self->layers->len; i++)
    {
      const LifeCount n_cells = life_pattern_get_population (get_layer (self, i)->cells);
      g_autofree char *period = viv_format_count (get_layer (self, i)->period);
      g_autofree char *count = viv_format_count (n_cells);

      g_string_append_printf (legend, "%s<span color='%s'>■</span>\u00a0%s", i > 0 ? "   " : "",
                              get_colour (self, i), period);
      g_string_append (spoken, i > 0 ? ", " : "");
      g_string_append_printf (spoken,
                              g_dngettext (GETTEXT_PACKAGE, "%s cell of period %s",
                                           "%s cells of period %s", (gulong) n_cells),
                              count, period);
    }
  gtk_label_set_markup (self->legend, legend->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->picture), spoken->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken->str, -1);
}

static void
viv_period_map_finalize (GObject *object)
{
  g_array_unref (VIV_PERIOD_MAP (object)->layers);

  G_OBJECT_CLASS (viv_period_map_parent_class)->finalize (object);
}

static void
viv_period_map_class_init (VivPeriodMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_period_map_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/viv-period-map.ui");
  gtk_widget_class_bind_template_child (widget_class, VivPeriodMap, picture);
  gtk_widget_class_bind_template_child (widget_class, VivPeriodMap, legend);
}

static void
viv_period_map_init (VivPeriodMap *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
}

GtkWidget *
viv_period_map_new (GArray *layers)
{
  LifeRect bounds = { INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN };
  LifeCount n_cells = 0;

  for (guint i = 0; i < layers->len; i++)
    {
      const LifePattern *cells = g_array_index (layers, LifePeriodLayer, i).cells;
      LifeRect own;

      n_cells += life_pattern_get_population (cells);
      if (n_cells > MAX_CELLS)
        return NULL;
      life_pattern_get_bounds (cells, &own);
      bounds = life_rect_unite (&bounds, &own);
    }

  VivPeriodMap *self = g_object_new (VIV_TYPE_PERIOD_MAP, NULL);
  const double down = (double) life_rect_height (&bounds);
  const double pitch =
      fmin (MAX_CELL_PIXELS, MAX_HEIGHT / fmax (down, (double) life_rect_width (&bounds)));

  self->layers = g_array_ref (layers);
  self->bounds = bounds;
  gtk_drawing_area_set_content_height (self->picture, (int) ceil (down * pitch));
  describe (self);
  return GTK_WIDGET (self);
}
