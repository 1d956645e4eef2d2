#include "config.h"

#include "viv-snake-sidebar.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"
#include "viv-rows.h"
#include "viv-snake-picture.h"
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
  VivSnakePicture *picture;
  GtkLabel *mode;
  GtkLabel *rules;
  GtkBox *twists;
  GtkLabel *streak;
  VivSpinRow *speed_row;
  GtkSwitch *autopilot_switch;
  GtkSwitch *route_switch;

  VivSnakeSession *session; /* the page's */
  const VivShortcut *shortcuts;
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
  gtk_widget_set_sensitive (GTK_WIDGET (self->autopilot_switch),
                            !viv_snake_controller_is_replaying (controller));
}

static GtkWidget *
new_twist_line (SnakeTwists twist)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  VivSnakePicture *emblem = g_object_new (VIV_TYPE_SNAKE_PICTURE, "content-width", 26,
                                          "content-height", 26, "valign", GTK_ALIGN_CENTER, NULL);

  viv_snake_picture_show_emblem (emblem, twist);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (emblem));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", snake_twist_get_rules (twist), "wrap",
                                TRUE, "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1,
                                "css-classes", (const char *[]){ "caption", NULL }, NULL));

  return line;
}

static void
update_game (VivSnakeSidebar *self)
{
  const VivSnakeSetup *setup =
      viv_snake_controller_get_setup (viv_snake_session_get_controller (self->session));
  const VivDailyResult daily = viv_snake_records_get_daily (
      viv_snake_session_get_records (self->session), viv_daily_get_today ());
  g_autofree char *rules = viv_snake_strings_get_rules (self->session);
  g_autofree char *streak = viv_snake_strings_describe_streak (&daily);

  viv_snake_picture_show_setup (self->picture, setup, 0);
  gtk_label_set_text (self->mode, viv_snake_mode_get_name (viv_snake_mode_of_setup (setup)));
  gtk_label_set_text (self->rules, rules);
  gtk_label_set_text (self->streak, streak);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->twists)) != NULL)
    gtk_box_remove (self->twists, gtk_widget_get_first_child (GTK_WIDGET (self->twists)));
  for (uint32_t twist = 1; twist < SNAKE_ALL_TWISTS; twist <<= 1)
    if (setup->settings.twists & twist)
      gtk_box_append (self->twists, new_twist_line (twist));
  gtk_widget_set_visible (GTK_WIDGET (self->twists), setup->settings.twists != 0);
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
viv_snake_sidebar_class_init (VivSnakeSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VIV_TYPE_SNAKE_PICTURE);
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
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, picture);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, mode);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, rules);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, twists);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, streak);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeSidebar, speed_row);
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
  GSettings *settings = viv_snake_session_get_settings (session);

  self->session = session;
  self->shortcuts = shortcuts;
  viv_shortcuts_describe_controls (shortcuts, self->transport);
  g_settings_bind (settings, "show-route", self->route_switch, "active", G_SETTINGS_BIND_DEFAULT);
  bind_controller (self, viv_snake_session_get_controller (session));
  viv_snake_session_watch (session, "changed", G_CALLBACK (update_figures), self);
  viv_snake_session_watch (session, "game-changed", G_CALLBACK (update_game), self);

  return GTK_WIDGET (self);
}
