#include "config.h"

#include "viv-compare-pane.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"

struct _VivComparePane
{
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkWidget *swatch;
  GtkLabel *count_label;
};

static guint used_signal;

G_DEFINE_FINAL_TYPE (VivComparePane, viv_compare_pane, GTK_TYPE_BOX)

static gboolean
on_used (VivComparePane *self)
{
  g_signal_emit (self, used_signal, 0);
  return GDK_EVENT_PROPAGATE;
}

static void
viv_compare_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_text (VIV_COMPARE_PANE (object)->title_label, g_value_get_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_value_get_string (value), -1);
}

static void
viv_compare_pane_class_init (VivComparePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = viv_compare_pane_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  used_signal = g_signal_new ("used", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "comparepane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-compare-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, VivComparePane, title_label);
  gtk_widget_class_bind_template_child (widget_class, VivComparePane, swatch);
  gtk_widget_class_bind_template_child (widget_class, VivComparePane, count_label);
  gtk_widget_class_bind_template_callback (widget_class, on_used);
}

static void
viv_compare_pane_init (VivComparePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
viv_compare_pane_set_active (VivComparePane *self, gboolean active)
{
  if (active)
    gtk_widget_add_css_class (GTK_WIDGET (self), "current");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "current");
}

void
viv_compare_pane_show_count (VivComparePane *self, const LifePattern *cells)
{
  g_autofree char *count = cells ? viv_format_count (life_pattern_get_population (cells)) : NULL;

  /* Translators: %s is the number of cells that the other side of a comparison lacks */
  g_autofree char *text = cells ? g_strdup_printf (_ ("Only here: %s"), count) : g_strdup ("");

  gtk_widget_set_visible (self->swatch, cells != NULL);
  if (!g_str_equal (text, gtk_label_get_text (self->count_label)))
    gtk_label_set_text (self->count_label, text);
}
