#include "viv-rows.h"

#include <glib/gi18n-lib.h>

#include "viv-page.h"

GtkWidget *
viv_row_new (const char *title, GtkWidget *control)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "focusable", FALSE, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  return row;
}

AdwExpanderRow *
viv_expander_row_new (const char *title)
{
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);

  /* libadwaita 1.2 names only its header. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return row;
}

static void
leave_spin_button (GtkWidget *part)
{
  VivPage *page = viv_page_find (part);

  if (page != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
on_arrow_released (GtkGesture *gesture)
{
  leave_spin_button (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));
}

GtkWidget *
viv_spin_button_new (double minimum, double maximum)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (minimum, maximum, 1);

  /* Its arrows put the focus in its text, which would then swallow Space and Enter. */
  for (GtkWidget *part = gtk_widget_get_first_child (spin); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (GTK_IS_BUTTON (part))
      {
        g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (part);

        for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
          {
            g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

            if (GTK_IS_GESTURE_CLICK (controller))
              g_signal_connect_after (controller, "released", G_CALLBACK (on_arrow_released), NULL);
          }
        gtk_accessible_update_property (
            GTK_ACCESSIBLE (part), GTK_ACCESSIBLE_PROPERTY_LABEL,
            gtk_widget_has_css_class (part, "up") ? _ ("Increase") : _ ("Decrease"), -1);
      }
    else
      g_signal_connect_after (part, "activate", G_CALLBACK (leave_spin_button), NULL);

  return spin;
}

/* A key's range "(ii)", or its choices "as". */
static GVariant *
get_key_range (GSettings *settings, const char *name)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  GVariant *details = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, name);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (key);

  g_variant_get (range, "(&sv)", NULL, &details);
  return details;
}

GtkWidget *
viv_row_new_for_number (const char *title, GSettings *settings, const char *key)
{
  g_autoptr (GVariant) range = get_key_range (settings, key);
  int32_t minimum = 0;
  int32_t maximum = 0;

  g_variant_get (range, "(ii)", &minimum, &maximum);

  GtkWidget *spin = viv_spin_button_new (minimum, maximum);

  g_settings_bind (settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
  return viv_row_new (title, spin);
}

static uint32_t
find_choice (GVariant *choices, GVariant *value)
{
  for (uint32_t i = 0; i < g_variant_n_children (choices); i++)
    {
      g_autoptr (GVariant) choice = g_variant_get_child_value (choices, i);

      if (g_variant_equal (choice, value))
        return i;
    }

  return 0;
}

static gboolean
choice_to_index (GValue *index, GVariant *value, gpointer choices)
{
  g_value_set_uint (index, find_choice (choices, value));
  return TRUE;
}

static GVariant *
index_to_choice (const GValue *index, const GVariantType *type, gpointer choices)
{
  return g_variant_get_child_value (choices, g_value_get_uint (index));
}

GtkWidget *
viv_row_new_for_choice (const char *title,
                        GSettings *settings,
                        const char *key,
                        const char *const *labels)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (NULL);

  for (size_t i = 0; labels[i] != NULL; i++)
    gtk_string_list_append (model, _ (labels[i]));

  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", model, NULL);

  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                choice_to_index, index_to_choice, get_key_range (settings, key),
                                (GDestroyNotify) g_variant_unref);
  return row;
}

uint32_t
viv_settings_get_choice (GSettings *settings, const char *key)
{
  g_autoptr (GVariant) choices = get_key_range (settings, key);
  g_autoptr (GVariant) value = g_settings_get_value (settings, key);

  return find_choice (choices, value);
}
