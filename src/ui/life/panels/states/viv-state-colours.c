#include "config.h"

#include "viv-state-colours.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-theme.h"

#define WIDTH 400
#define MAX_HEIGHT 600
#define BASE_HEIGHT 170
#define ROW_HEIGHT 55

#define VIV_TYPE_STATE_COLOURS (viv_state_colours_get_type ())
G_DECLARE_FINAL_TYPE (VivStateColours, viv_state_colours, VIV, STATE_COLOURS, AdwPreferencesPage)

struct _VivStateColours
{
  AdwPreferencesPage parent_instance;

  AdwPreferencesGroup *group;
  GtkWidget *reset_button;

  GSettings *settings;
  LifeRule *rule;
  GtkWidget *buttons[LIFE_MAX_STATES];
};

G_DEFINE_FINAL_TYPE (VivStateColours, viv_state_colours, ADW_TYPE_PREFERENCES_PAGE)

char *
viv_state_dup_title (const LifeRule *rule, uint32_t state)
{
  g_autofree char *name = life_rule_get_state_name (rule, state);
  g_autofree char *unnamed = g_strdup_printf (_ ("State %u"), state);

  if (g_str_equal (name, unnamed))
    return g_steal_pointer (&name);

  /* Translators: the number of a cell's state, then its name */
  return g_strdup_printf (C_ ("state", "%1$u: %2$s"), state, name);
}

static void
show_colours (VivStateColours *self, VivLifeView *view)
{
  const VivPalette *palette = viv_life_view_get_palette (view);

  for (uint32_t state = 0; state < life_rule_get_n_states (self->rule); state++)
    {
      const GdkRGBA rgba =
          viv_colour_to_rgba (viv_palette_get_state (palette, self->rule, state), 1);

      g_object_set (self->buttons[state], "rgba", &rgba, NULL);
    }

  gtk_widget_set_sensitive (self->reset_button,
                            viv_theme_has_chosen_colours (self->settings, self->rule));
}

static void
on_picked (GtkWidget *button, gpointer data)
{
  const VivStateColours *self = data;
  g_autoptr (GdkRGBA) rgba = NULL;

  g_object_get (button, "rgba", &rgba, NULL);
  for (uint32_t state = 0; state < LIFE_MAX_STATES; state++)
    if (self->buttons[state] == button)
      viv_theme_choose_colour (self->settings, self->rule, state, viv_colour_from_rgba (rgba));
}

static void
on_reset_clicked (VivStateColours *self)
{
  viv_theme_reset_colours (self->settings, self->rule);
}

static void
viv_state_colours_finalize (GObject *object)
{
  g_object_unref (VIV_STATE_COLOURS (object)->settings);
  life_rule_unref (VIV_STATE_COLOURS (object)->rule);

  G_OBJECT_CLASS (viv_state_colours_parent_class)->finalize (object);
}

static void
viv_state_colours_class_init (VivStateColoursClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_state_colours_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/life/viv-state-colours.ui");
  gtk_widget_class_bind_template_child (widget_class, VivStateColours, group);
  gtk_widget_class_bind_template_child (widget_class, VivStateColours, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
}

static void
viv_state_colours_init (VivStateColours *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Titles are markup, and a rule file's names are not. */
static void
add_row (VivStateColours *self, uint32_t state)
{
  g_autofree char *title = viv_state_dup_title (self->rule, state);
  g_autofree char *markup = g_markup_escape_text (title, -1);

  self->buttons[state] = viv_compat_colour_button_new (title, on_picked, self);

  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", markup, "title-lines", 2,
                                 "activatable-widget", self->buttons[state], NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), self->buttons[state]);
  adw_preferences_group_add (self->group, row);
}

void
viv_state_colours_present (VivEditor *editor)
{
  VivStateColours *self = g_object_new (VIV_TYPE_STATE_COLOURS, NULL);
  VivLifeView *view = viv_editor_get_view (editor);
  LifeRule *rule = viv_life_controller_get_board (viv_editor_get_controller (editor))->rule;
  const int n_states = (int) life_rule_get_n_states (rule);
  g_autofree char *heading = g_markup_escape_text (life_rule_get_transitions_text (rule), -1);

  self->settings = g_object_ref (viv_editor_get_settings (editor));
  self->rule = life_rule_ref (rule);
  adw_preferences_group_set_title (self->group, heading);
  for (int state = 0; state < n_states; state++)
    add_row (self, (uint32_t) state);

  g_signal_connect_object (view, "looks-changed", G_CALLBACK (show_colours), self,
                           G_CONNECT_SWAPPED);
  show_colours (self, view);
  viv_compat_dialog_present (
      viv_compat_dialog_new (_ ("Colours"), GTK_WIDGET (self), WIDTH,
                             MIN (BASE_HEIGHT + n_states * ROW_HEIGHT, MAX_HEIGHT)),
      GTK_WIDGET (view));
}
