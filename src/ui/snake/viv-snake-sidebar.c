#include "config.h"

#include "viv-snake-sidebar.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "viv-number.h"
#include "viv-rows.h"
#include "viv-snake-score-row.h"
#include "viv-snake-strings.h"

struct _VivSnakeSidebar
{
  AdwBin parent_instance;

  GtkWidget *transport;
  GtkWidget *play_button;
  AdwButtonContent *play_content;
  GtkLabel *figure_0;
  GtkLabel *figure_1;
  GtkLabel *figure_2;
  GtkLabel *caption_0;
  GtkLabel *caption_1;
  GtkLabel *caption_2;
  GtkListBox *help_list;
  AdwExpanderRow *score_row;
  AdwComboRow *mode_row;
  VivSpinRow *speed_row;
  AdwComboRow *foods_row;
  AdwComboRow *maze_row;
  AdwExpanderRow *board_row;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *wrap_row;
  GtkWidget *time_row;
  GtkSwitch *wrap_switch;
  GtkSwitch *bonus_switch;
  GtkSwitch *autopilot_switch;
  GtkSwitch *route_switch;

  VivSnakeSession *session; /* the page's */
  const VivShortcut *shortcuts;
  GArray *mazes; /* those in the maze row */
};

G_DEFINE_FINAL_TYPE (VivSnakeSidebar, viv_snake_sidebar, ADW_TYPE_BIN)

/* For a control that libadwaita has named by a relation: GTK 4.8 would say both names. */
static void
forget_label (GtkWidget *control)
{
  gtk_accessible_reset_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static void
show_figure (GtkLabel *figure, GtkLabel *caption, const char *name, int32_t value)
{
  g_autofree char *digits = viv_format_integer (value);

  gtk_label_set_text (figure, digits);
  gtk_label_set_text (caption, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (figure), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name, -1);
}

static void
update_figures (VivSnakeSidebar *self)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  const SnakeGame *game = viv_snake_controller_get_game (controller);
  const SnakePlayer *first = snake_game_get_player (game, 0);
  const gboolean duel = snake_game_get_settings (game)->n_players > 1;
  const SnakeScoreTable *table =
      viv_snake_records_get_table (viv_snake_session_get_records (self->session), controller);
  const char *play_label = viv_snake_strings_get_play_label (self->session);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->figure_2)), !duel);
  if (duel)
    {
      show_figure (self->figure_0, self->caption_0,
                   viv_snake_strings_name_player (self->session, 1),
                   snake_game_get_player (game, 1)->score);
      show_figure (self->figure_1, self->caption_1,
                   viv_snake_strings_name_player (self->session, 0), first->score);
    }
  else
    {
      show_figure (self->figure_0, self->caption_0, _ ("Score"), first->score);
      show_figure (self->figure_1, self->caption_1, _ ("Length"), first->body.length);
      /* Translators: the best score so far. */
      show_figure (self->figure_2, self->caption_2, _ ("Best"), table->scores[0].points);
    }

  if (!g_str_equal (adw_button_content_get_label (self->play_content), play_label))
    {
      adw_button_content_set_label (self->play_content, play_label);
      adw_button_content_set_icon_name (self->play_content,
                                        viv_snake_strings_get_play_icon (self->session));
      viv_shortcuts_describe_control (self->shortcuts, self->play_button, play_label);
      forget_label (self->play_button);
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->help_list),
                            !viv_snake_controller_is_replaying (controller));
}

static void
on_maze_selected (VivSnakeSidebar *self)
{
  const guint index = adw_combo_row_get_selected (self->maze_row);

  if (index < self->mazes->len)
    viv_snake_choices_set_maze (viv_snake_session_get_choices (self->session),
                                g_array_index (self->mazes, int32_t, index));
}

static void
offer_mazes (VivSnakeSidebar *self, GArray *mazes, gboolean as_levels)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < mazes->len; i++)
    {
      const char *name = viv_snake_choices_name_maze (g_array_index (mazes, int32_t, i));

      /* Translators: the number of a level, and its name. */
      gtk_string_list_take (names, as_levels ? g_strdup_printf (_ ("%u. %s"), i + 1, name)
                                             : g_strdup (name));
    }

  g_clear_pointer (&self->mazes, g_array_unref);
  self->mazes = g_array_ref (mazes);
  adw_combo_row_set_model (self->maze_row, G_LIST_MODEL (names));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->maze_row),
                                 as_levels ? _ ("Level") : _ ("Maze"));
}

/* Only the rows that bear on the game are shown. */
static void
update_choices (VivSnakeSidebar *self)
{
  const VivSnakeChoices *choices = viv_snake_session_get_choices (self->session);
  const VivSnakeMode mode = viv_snake_choices_get_mode (choices);
  const int32_t maze = viv_snake_choices_get_maze (choices);
  g_autoptr (GArray) mazes = viv_snake_choices_list_mazes (choices);

  g_signal_handlers_block_by_func (self->maze_row, on_maze_selected, self);
  if (self->mazes == NULL || self->mazes->len != mazes->len ||
      memcmp (self->mazes->data, mazes->data, mazes->len * sizeof (int32_t)) != 0)
    offer_mazes (self, mazes, mode == VIV_SNAKE_MODE_LEVELS);
  for (guint i = 0; i < mazes->len; i++)
    if (g_array_index (mazes, int32_t, i) == maze)
      adw_combo_row_set_selected (self->maze_row, i);
  g_signal_handlers_unblock_by_func (self->maze_row, on_maze_selected, self);

  gtk_widget_set_visible (GTK_WIDGET (self->board_row), mode != VIV_SNAKE_MODE_LEVELS);
  gtk_widget_set_visible (self->width_row, maze == VIV_SNAKE_NO_MAZE);
  gtk_widget_set_visible (self->height_row, maze == VIV_SNAKE_NO_MAZE);
  gtk_widget_set_visible (self->wrap_row, maze < 0);
  gtk_widget_set_visible (self->time_row, mode == VIV_SNAKE_MODE_TIMED);
}

static void
bind_settings (VivSnakeSidebar *self, GSettings *settings)
{
  g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);

  for (size_t i = 0; viv_snake_mode_labels[i] != NULL; i++)
    gtk_string_list_append (modes, _ (viv_snake_mode_labels[i]));
  adw_combo_row_set_model (self->mode_row, G_LIST_MODEL (modes));

  viv_row_bind (self->mode_row, settings, "mode");
  viv_row_bind (self->time_row, settings, "time-limit");
  viv_row_bind (self->width_row, settings, "width");
  viv_row_bind (self->height_row, settings, "height");
  viv_row_bind (self->foods_row, settings, "foods");
  g_settings_bind (settings, "wrap", self->wrap_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "bonus", self->bonus_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-route", self->route_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->maze_row, "notify::selected", G_CALLBACK (on_maze_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
bind_controller (VivSnakeSidebar *self, VivSnakeController *controller)
{
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  GtkSpinButton *speed = viv_spin_row_get_spin (self->speed_row);

  gtk_spin_button_set_range (speed, SNAKE_MIN_SPEED, SNAKE_MAX_SPEED);
  g_object_bind_property (controller, "speed", speed, "value", flags);
  g_object_bind_property (controller, "autopilot", self->autopilot_switch, "active", flags);
}

static void
viv_snake_sidebar_finalize (GObject *object)
{
  g_clear_pointer (&VIV_SNAKE_SIDEBAR (object)->mazes, g_array_unref);

  G_OBJECT_CLASS (viv_snake_sidebar_parent_class)->finalize (object);
}

static void
viv_snake_sidebar_class_init (VivSnakeSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_snake_sidebar_finalize;

  g_type_ensure (VIV_TYPE_SPIN_ROW);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "snakesidebar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/snake/viv-snake-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, transport);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, play_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, play_content);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, figure_0);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, figure_1);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, figure_2);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, caption_0);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, caption_1);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, caption_2);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, help_list);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, score_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, mode_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, speed_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, foods_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, maze_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, board_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, width_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, height_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, wrap_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, time_row);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, wrap_switch);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, bonus_switch);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, autopilot_switch);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, route_switch);
}

static void
viv_snake_sidebar_init (VivSnakeSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
viv_snake_sidebar_new (VivSnakeSession *session, const VivShortcut *shortcuts)
{
  VivSnakeSidebar *self = g_object_new (VIV_TYPE_SNAKE_SIDEBAR, NULL);
  GSettings *settings = viv_snake_session_get_choices (session)->settings;

  self->session = session;
  self->shortcuts = shortcuts;
  viv_shortcuts_describe_controls (shortcuts, self->transport);
  bind_settings (self, settings);
  bind_controller (self, viv_snake_session_get_controller (session));
  viv_snake_score_row_attach (session, self->score_row);
  viv_snake_session_watch (session, "changed", G_CALLBACK (update_figures), self);
  viv_snake_session_watch (session, "choices-changed", G_CALLBACK (update_choices), self);

  return GTK_WIDGET (self);
}
