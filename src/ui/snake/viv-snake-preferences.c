#include "config.h"

#include "viv-snake-preferences.h"

#include <glib/gi18n-lib.h>

#include "viv-rows.h"
#include "viv-settings.h"
#include "viv-snake-keys.h"
#include "viv-snake-tile.h"

#define SAMPLE_MOVES 30

struct _VivSnakePreferences
{
  AdwPreferencesPage parent_instance;

  GtkFlowBox *themes;
  GtkSwitch *sound_switch;
  GtkSwitch *ghost_switch;
  GtkGrid *keys;
  GtkWidget *reset_button;
  VivSpinRow *width_row;
  VivSpinRow *height_row;
  GtkSwitch *wrap_switch;
  AdwComboRow *foods_row;
  GtkSwitch *bonus_switch;
  VivSpinRow *time_row;

  GSettings *settings;
  GtkToggleButton *key_buttons[VIV_SNAKE_N_KEYS];
};

G_DEFINE_FINAL_TYPE (VivSnakePreferences, viv_snake_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void
add_themes (VivSnakePreferences *self)
{
  static const struct
  {
    const char *action;
    const char *name;
  } themes[VIV_SNAKE_N_THEMES] = {
    /* Translators: this and the next three are the names of Snake's themes. */
    { "choice.theme::garden", N_ ("Garden") },
    { "choice.theme::dunes", N_ ("Dunes") },
    { "choice.theme::neon", N_ ("Neon") },
    { "choice.theme::lcd", N_ ("LCD") },
  };
  const VivSnakeSetup sample = { snake_settings_get_plain (8, 6) };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (self->settings, "theme");

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "choice", G_ACTION_GROUP (actions));
  for (VivSnakeTheme theme = 0; theme < VIV_SNAKE_N_THEMES; theme++)
    {
      GtkWidget *button = gtk_toggle_button_new ();
      VivSnakeTile *tile = viv_snake_tile_add (self->themes, button, _ (themes[theme].name), NULL);
      VivSnakePicture *picture = viv_snake_tile_get_picture (tile);

      g_object_set (picture, "content-width", 96, "content-height", 80, NULL);
      viv_snake_picture_set_theme (picture, theme);
      viv_snake_picture_show_setup (picture, &sample, SAMPLE_MOVES);
      g_object_bind_property (button, "active",
                              viv_snake_tile_mark (tile, "object-select-symbolic"), "visible",
                              G_BINDING_SYNC_CREATE);
      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), themes[theme].action);
    }
}

/* Keys */

static const char *
name_player (int32_t player)
{
  return player == 0 ? C_ ("snake", "Green") : C_ ("snake", "Orange");
}

static const char *
name_direction (SnakeDirection way)
{
  const char *const names[] = { _ ("Up"), _ ("Right"), _ ("Down"), _ ("Left") };

  return names[way];
}

static void
show_keys (VivSnakePreferences *self)
{
  for (int32_t slot = 0; slot < VIV_SNAKE_N_KEYS; slot++)
    {
      GtkToggleButton *button = self->key_buttons[slot];
      g_autofree char *key = viv_snake_keys_label (self->settings, slot);

      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                          gtk_toggle_button_get_active (button) ? "…" : key);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      key, -1);
    }
}

/* These have other jobs in the game, or in the window. */
static gboolean
is_reserved (guint keyval)
{
  static const guint reserved[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter,
                                    GDK_KEY_Tab,   GDK_KEY_p,      GDK_KEY_ISO_Left_Tab };

  for (size_t i = 0; i < G_N_ELEMENTS (reserved); i++)
    if (gdk_keyval_to_lower (keyval) == reserved[i])
      return TRUE;

  return keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_Hyper_R;
}

static gboolean
on_key_pressed (VivSnakePreferences *self, guint keyval, guint keycode, GdkModifierType state)
{
  for (int32_t slot = 0; slot < VIV_SNAKE_N_KEYS; slot++)
    if (gtk_toggle_button_get_active (self->key_buttons[slot]))
      {
        if (is_reserved (keyval))
          gtk_widget_error_bell (GTK_WIDGET (self));
        else if (keyval != GDK_KEY_Escape)
          viv_snake_keys_assign (self->settings, slot, keycode);
        gtk_toggle_button_set_active (self->key_buttons[slot], FALSE);

        return TRUE;
      }

  return FALSE;
}

/* Only one button waits for a key. */
static void
on_key_toggled (VivSnakePreferences *self, GtkToggleButton *button)
{
  for (int32_t slot = 0; gtk_toggle_button_get_active (button) && slot < VIV_SNAKE_N_KEYS; slot++)
    if (self->key_buttons[slot] != button)
      gtk_toggle_button_set_active (self->key_buttons[slot], FALSE);
  if (gtk_toggle_button_get_active (button))
    gtk_widget_grab_focus (GTK_WIDGET (button));
  show_keys (self);
}

static void
reset_keys (VivSnakePreferences *self)
{
  g_settings_reset (self->settings, "keys");
}

static void
add_keys (VivSnakePreferences *self)
{
  static const int32_t columns[] = {
    [SNAKE_UP] = 1, [SNAKE_LEFT] = 2, [SNAKE_DOWN] = 3, [SNAKE_RIGHT] = 4
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
    gtk_grid_attach (self->keys, gtk_label_new (name_direction (way)), columns[way], 0, 1, 1);
  for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
    gtk_grid_attach (self->keys, gtk_label_new (name_player (player)), 0, 1 + player, 1, 1);

  for (int32_t slot = 0; slot < VIV_SNAKE_N_KEYS; slot++)
    {
      const int32_t player = slot / SNAKE_N_DIRECTIONS;
      const SnakeDirection way = slot % SNAKE_N_DIRECTIONS;
      /* Translators: a snake and a direction, such as "Green: Up". */
      g_autofree char *name =
          g_strdup_printf (_ ("%s: %s"), name_player (player), name_direction (way));
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, NULL);

      self->key_buttons[slot] = GTK_TOGGLE_BUTTON (button);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_grid_attach (self->keys, button, columns[way], 1 + player, 1, 1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_key_toggled), self);
    }

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->keys), keys);
  g_signal_connect_swapped (self->reset_button, "clicked", G_CALLBACK (reset_keys), self);
  g_signal_connect_object (self->settings, "changed::keys", G_CALLBACK (show_keys), self,
                           G_CONNECT_SWAPPED);
  show_keys (self);
}

static void
viv_snake_preferences_finalize (GObject *object)
{
  g_clear_object (&VIV_SNAKE_PREFERENCES (object)->settings);

  G_OBJECT_CLASS (viv_snake_preferences_parent_class)->finalize (object);
}

static void
viv_snake_preferences_class_init (VivSnakePreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_snake_preferences_finalize;

  g_type_ensure (VIV_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/snake/viv-snake-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, themes);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, sound_switch);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, ghost_switch);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, keys);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, reset_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, width_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, height_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, wrap_switch);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, foods_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, bonus_switch);
  gtk_widget_class_bind_template_child (widget_class, VivSnakePreferences, time_row);
}

static void
viv_snake_preferences_init (VivSnakePreferences *self)
{
  GSettings *settings = viv_settings_new ("Snake");

  self->settings = settings;
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_preferences_page_set_title (ADW_PREFERENCES_PAGE (self), C_ ("game", "Snake"));
  add_themes (self);
  add_keys (self);
  viv_row_bind (self->width_row, settings, "width");
  viv_row_bind (self->height_row, settings, "height");
  viv_row_bind (self->foods_row, settings, "foods");
  viv_row_bind (self->time_row, settings, "time-limit");
  g_settings_bind (settings, "sound", self->sound_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-ghost", self->ghost_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "wrap", self->wrap_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "bonus", self->bonus_switch, "active", G_SETTINGS_BIND_DEFAULT);
}

AdwPreferencesPage *
viv_snake_preferences_new (void)
{
  return g_object_new (VIV_TYPE_SNAKE_PREFERENCES, NULL);
}
