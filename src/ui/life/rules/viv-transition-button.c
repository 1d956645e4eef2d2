#include "config.h"

#include "viv-transition-button.h"

#include <glib/gi18n-lib.h>

#include "life-isotropic.h"
#include "viv-compat.h"

#define PITCH 8
#define DEAD_OPACITY 0.16F

struct _VivTransitionButton
{
  GtkToggleButton parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *caption;

  LifeIsotropicTransition transition;
};

G_DEFINE_FINAL_TYPE (VivTransitionButton, viv_transition_button, GTK_TYPE_TOGGLE_BUTTON)

/* Cells count from the top left, row by row. */
static gboolean
is_alive (const VivTransitionButton *self, int cell)
{
  return (self->transition.block >> (8 - cell) & 1) != 0;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      {
        GdkRGBA colour = viv_compat_get_foreground (GTK_WIDGET (area));

        colour.alpha *= is_alive (self, y * 3 + x) ? 1 : DEAD_OPACITY;
        gdk_cairo_set_source_rgba (cr, &colour);
        cairo_rectangle (cr, x * PITCH, y * PITCH, PITCH - 1, PITCH - 1);
        cairo_fill (cr);
      }
}

static char *
describe_picture (const VivTransitionButton *self)
{
  static const char *const PLACES[] = {
    /* Translators: this and the next seven are where a cell's neighbour lies. */
    N_ ("top left"), N_ ("top"),         N_ ("top right"), N_ ("left"),         NULL,
    N_ ("right"),    N_ ("bottom left"), N_ ("bottom"),    N_ ("bottom right"),
  };
  g_autoptr (GString) places = g_string_new (NULL);

  for (int cell = 0; cell < 9; cell++)
    if (PLACES[cell] != NULL && is_alive (self, cell))
      g_string_append_printf (places, "%s%s", places->len > 0 ? ", " : "", _ (PLACES[cell]));

  /* Translators: %s is a list like "top left, right". */
  return places->len > 0 ? g_strdup_printf (_ ("Live neighbours: %s"), places->str)
                         : g_strdup (_ ("No live neighbours"));
}

static void
viv_transition_button_class_init (VivTransitionButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/life/viv-transition-button.ui");
  gtk_widget_class_bind_template_child (widget_class, VivTransitionButton, picture);
  gtk_widget_class_bind_template_child (widget_class, VivTransitionButton, caption);
}

static void
viv_transition_button_init (VivTransitionButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
}

GtkWidget *
viv_transition_button_new (uint32_t transition)
{
  VivTransitionButton *self = g_object_new (VIV_TYPE_TRANSITION_BUTTON, NULL);

  self->transition = life_isotropic_describe (transition);

  g_autofree char *name = g_strdup_printf ("%c%u%.1s", self->transition.is_survival ? 'S' : 'B',
                                           self->transition.count, &self->transition.letter);

  gtk_label_set_text (self->caption, name + 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  viv_transition_button_set_need (self, VIV_NEED_NONE);
  return GTK_WIDGET (self);
}

void
viv_transition_button_set_need (VivTransitionButton *self, VivNeed need)
{
  static const char *const NEEDS[] = {
    [VIV_NEED_ON] = N_ ("The pattern needs this on"),
    [VIV_NEED_OFF] = N_ ("The pattern needs this off"),
  };
  g_autofree char *picture = describe_picture (self);
  g_autofree char *text =
      need != VIV_NEED_NONE ? g_strjoin ("\n", _ (NEEDS[need]), picture, NULL) : g_strdup (picture);

  gtk_widget_remove_css_class (GTK_WIDGET (self), "needed-on");
  gtk_widget_remove_css_class (GTK_WIDGET (self), "needed-off");
  if (need != VIV_NEED_NONE)
    gtk_widget_add_css_class (GTK_WIDGET (self), need == VIV_NEED_ON ? "needed-on" : "needed-off");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}
