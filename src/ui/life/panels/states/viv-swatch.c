#include "viv-swatch.h"

#include "viv-compat.h"
#include "viv-icons.h"

#define SIDE 22

typedef struct
{
  VivLifeController *controller;
  VivLifeView *view;
  uint8_t state;
} Swatch;

static void
swatch_free (gpointer data)
{
  Swatch *swatch = data;

  g_clear_weak_pointer (&swatch->controller);
  g_clear_weak_pointer (&swatch->view);
  g_free (swatch);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;

  if (swatch->view == NULL || swatch->controller == NULL)
    return;

  const VivPalette *palette = viv_life_view_get_palette (swatch->view);
  const LifeRule *rule = viv_life_controller_get_board (swatch->controller)->rule;
  const int32_t side = (int32_t) (SIDE * viv_compat_get_scale (GTK_WIDGET (area)));
  g_autoptr (VivIcons) icons = viv_icons_new (rule, palette, side);
  cairo_surface_t *icon = icons ? viv_icons_get_image (icons, swatch->state) : NULL;

  cairo_scale (cr, (double) width / side, (double) height / side);
  if (icon != NULL)
    cairo_set_source_surface (cr, icon, 0, 0);
  else
    viv_colour_set_source (viv_palette_get_state (palette, rule, swatch->state), 1, cr);
  cairo_paint (cr);
}

GtkWidget *
viv_swatch_new (VivEditor *editor, uint8_t state)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", SIDE, "content-height", SIDE, "halign", GTK_ALIGN_CENTER,
                    "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  Swatch *swatch = g_new0 (Swatch, 1);

  g_set_weak_pointer (&swatch->controller, viv_editor_get_controller (editor));
  g_set_weak_pointer (&swatch->view, viv_editor_get_view (editor));
  swatch->state = state;
  gtk_widget_add_css_class (area, "swatch");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, swatch, swatch_free);
  g_signal_connect_object (swatch->view, "looks-changed", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
  return area;
}
