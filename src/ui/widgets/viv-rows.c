#include "viv-rows.h"

#include <glib/gi18n-lib.h>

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

void
viv_row_bind (gpointer row, GSettings *settings, const char *key)
{
  g_autoptr (GVariant) range = get_key_range (settings, key);
  int32_t minimum = 0;
  int32_t maximum = 0;

  if (ADW_IS_COMBO_ROW (row))
    {
      g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                    choice_to_index, index_to_choice, g_steal_pointer (&range),
                                    (GDestroyNotify) g_variant_unref);
      return;
    }

  GtkSpinButton *spin = viv_spin_row_get_spin (VIV_SPIN_ROW (row));

  g_variant_get (range, "(ii)", &minimum, &maximum);
  gtk_spin_button_set_range (spin, minimum, maximum);
  g_settings_bind (settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
}

GtkWidget *
viv_row_new_for_number (const char *title, GSettings *settings, const char *key)
{
  GtkWidget *row = g_object_new (VIV_TYPE_SPIN_ROW, "title", title, NULL);

  viv_row_bind (row, settings, key);
  return row;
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

  viv_row_bind (row, settings, key);
  return row;
}

uint32_t
viv_settings_get_choice (GSettings *settings, const char *key)
{
  g_autoptr (GVariant) choices = get_key_range (settings, key);
  g_autoptr (GVariant) value = g_settings_get_value (settings, key);

  return find_choice (choices, value);
}
