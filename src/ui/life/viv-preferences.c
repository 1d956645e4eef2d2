#include "viv-preferences.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-rows.h"
#include "viv-rule-places.h"
#include "viv-settings.h"
#include "viv-theme.h"

static const struct
{
  const char *key;
  const char *title;
  size_t offset;
} colours[] = {
  { "live-colour", N_ ("Live Cells"), offsetof (VivPalette, live) },
  { "dead-colour", N_ ("Dead Cells"), offsetof (VivPalette, dead) },
  { "background-colour", N_ ("Background"), offsetof (VivPalette, background) },
  { "border-colour", N_ ("Borders"), offsetof (VivPalette, border) },
};

struct _VivPreferences
{
  AdwPreferencesPage parent_instance;

  GSettings *settings;
  GtkWidget *colour_buttons[G_N_ELEMENTS (colours)];
  GtkWidget *reset_button;
};

G_DEFINE_FINAL_TYPE (VivPreferences, viv_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void
show_colours (VivPreferences *self)
{
  VivPalette palette = viv_theme_get_palette (self->settings);
  gboolean customised = FALSE;

  for (size_t i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      const GdkRGBA rgba =
          viv_colour_to_rgba (G_STRUCT_MEMBER (VivColour, &palette, colours[i].offset), 1);
      g_autofree char *chosen = g_settings_get_string (self->settings, colours[i].key);

      g_object_set (self->colour_buttons[i], "rgba", &rgba, NULL);
      customised |= *chosen != '\0';
    }

  gtk_widget_set_sensitive (self->reset_button, customised);
}

static void
on_colour_picked (GtkWidget *button, gpointer data)
{
  VivPreferences *self = data;
  g_autoptr (GdkRGBA) rgba = NULL;

  g_object_get (button, "rgba", &rgba, NULL);

  g_autofree char *text = gdk_rgba_to_string (rgba);

  for (size_t i = 0; i < G_N_ELEMENTS (colours); i++)
    if (self->colour_buttons[i] == button)
      g_settings_set_string (self->settings, colours[i].key, text);
}

static void
on_reset_clicked (VivPreferences *self)
{
  for (size_t i = 0; i < G_N_ELEMENTS (colours); i++)
    g_settings_reset (self->settings, colours[i].key);
}

static void
add_style_group (VivPreferences *self)
{
  static const char *const styles[] = { N_ ("As the System"), N_ ("Light"), N_ ("Dark"), NULL };
  g_autoptr (GSettings) settings = viv_settings_new (NULL);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);

  adw_preferences_group_add (group,
                             viv_row_new_for_choice (_ ("Style"), settings, "style", styles));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), group);
}

static void
add_size_group (VivPreferences *self)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Life Board"), "description",
                    _ ("Sizes are in pixels. Borders thin out as you zoom away."), NULL);
  GtkWidget *icons = gtk_switch_new ();

  adw_preferences_group_add (group,
                             viv_row_new_for_number (_ ("Cell Size"), self->settings, "cell-size"));
  adw_preferences_group_add (
      group, viv_row_new_for_number (_ ("Border Width"), self->settings, "border-width"));
  g_settings_bind (self->settings, "show-icons", icons, "active", G_SETTINGS_BIND_DEFAULT);
  adw_preferences_group_add (group, viv_row_new (_ ("Icons of States"), icons));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), group);
}

static void
add_colour_group (VivPreferences *self)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Colours"), "description",
                    _ ("The defaults follow the light or dark style. The background lies outside a "
                       "bounded grid."),
                    NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      self->colour_buttons[i] =
          viv_compat_colour_button_new (_ (colours[i].title), on_colour_picked, self);
      adw_preferences_group_add (group,
                                 viv_row_new (_ (colours[i].title), self->colour_buttons[i]));
    }

  self->reset_button = gtk_button_new_with_mnemonic (_ ("_Reset"));
  gtk_widget_set_valign (self->reset_button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (self->reset_button, "clicked", G_CALLBACK (on_reset_clicked), self);
  adw_preferences_group_set_header_suffix (group, self->reset_button);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), group);
}

static void
viv_preferences_finalize (GObject *object)
{
  g_object_unref (VIV_PREFERENCES (object)->settings);

  G_OBJECT_CLASS (viv_preferences_parent_class)->finalize (object);
}

static void
viv_preferences_class_init (VivPreferencesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_preferences_finalize;
}

static void
viv_preferences_init (VivPreferences *self)
{
  self->settings = viv_settings_new ("Life");
  add_style_group (self);
  add_size_group (self);
  add_colour_group (self);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), viv_rule_places_new ());
  viv_theme_watch (self->settings, G_CALLBACK (show_colours), self);
  show_colours (self);
}

AdwPreferencesPage *
viv_preferences_new (void)
{
  return g_object_new (VIV_TYPE_PREFERENCES, "title", _ ("Preferences"), NULL);
}
