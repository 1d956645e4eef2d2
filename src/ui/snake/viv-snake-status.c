#include "config.h"

#include "viv-snake-status.h"

#include <glib/gi18n-lib.h>

#include "viv-snake-strings.h"

/* The clock turns red for this many seconds. */
#define HURRY 10

struct _VivSnakeStatus
{
  AdwBin parent_instance;

  GtkWidget *choose_button;
  GtkLabel *title;
  GtkLabel *progress;
  GtkLabel *score;
  GtkButton *sound_button;
  GtkButton *play_button;
  GtkWidget *leave_button;

  VivPage *page;
  VivSnakeSession *session; /* the page's */
};

G_DEFINE_FINAL_TYPE (VivSnakeStatus, viv_snake_status, ADW_TYPE_BIN)

static char *
describe_progress (const SnakeGame *game)
{
  const SnakeSettings *settings = snake_game_get_settings (game);
  const int32_t seconds = snake_game_get_seconds_left (game);

  if (settings->mode == SNAKE_MODE_TIMED)
    /* Translators: minutes and seconds. */
    return g_strdup_printf (_ ("%d:%02d"), seconds / 60, seconds % 60);
  if (settings->mode != SNAKE_MODE_LEVEL)
    return g_strdup ("");
  if (settings->n_players > 1)
    /* Translators: the score that wins a game for two. */
    return g_strdup_printf (_ ("First to %d"), settings->goal);

  /* Translators: foods eaten, out of those that pass the level. */
  return g_strdup_printf (_ ("%d of %d"), snake_game_get_player (game, 0)->n_eaten, settings->goal);
}

/* Orange starts on the left. */
static char *
describe_score (const SnakeGame *game)
{
  const int32_t score = snake_game_get_player (game, 0)->score;

  if (snake_game_get_settings (game)->n_players == 1)
    return viv_snake_strings_count_points (score);

  return g_strdup_printf ("%'d – %'d", snake_game_get_player (game, 1)->score, score);
}

static void
update (VivSnakeStatus *self)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  const SnakeGame *game = viv_snake_controller_get_game (controller);
  const SnakeSettings *settings = snake_game_get_settings (game);
  g_autofree char *title = viv_snake_strings_get_title (self->session);
  g_autofree char *progress = describe_progress (game);
  g_autofree char *score = describe_score (game);
  const gboolean hurry =
      settings->mode == SNAKE_MODE_TIMED && snake_game_get_seconds_left (game) <= HURRY;
  const gboolean sound =
      g_settings_get_boolean (viv_snake_session_get_settings (self->session), "sound");
  gboolean has_sidebar = FALSE;

  g_object_get (self->page, "show-sidebar", &has_sidebar, NULL);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->progress, progress);
  gtk_label_set_text (self->score, score);
  gtk_widget_set_css_classes (GTK_WIDGET (self->progress),
                              (const char *[]){ "numeric",
                                                settings->n_players > 1 ? "dim-label" : "title-4",
                                                hurry ? "error" : NULL, NULL });

  gtk_button_set_icon_name (self->sound_button,
                            sound ? "audio-volume-high-symbolic" : "audio-volume-muted-symbolic");
  viv_shortcuts_describe_control (NULL, GTK_WIDGET (self->sound_button),
                                  sound ? _ ("Mute") : _ ("Unmute"));
  gtk_button_set_icon_name (self->play_button, viv_snake_strings_get_play_icon (self->session));
  viv_shortcuts_describe_control (NULL, GTK_WIDGET (self->play_button),
                                  viv_snake_strings_get_play_label (self->session));

  /* A level shows only its count of foods, to leave room for its name. */
  gtk_widget_set_visible (GTK_WIDGET (self->score),
                          (!has_sidebar || settings->mode != SNAKE_MODE_TIMED) &&
                              (settings->mode != SNAKE_MODE_LEVEL || settings->n_players > 1));
  gtk_widget_set_visible (GTK_WIDGET (self->play_button), !has_sidebar);
  gtk_widget_set_visible (self->leave_button, viv_snake_controller_is_replaying (controller));
}

static void
viv_snake_status_class_init (VivSnakeStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "snakestatus");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/snake/viv-snake-status.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakeStatus, choose_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeStatus, title);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeStatus, progress);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeStatus, score);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeStatus, sound_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeStatus, play_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeStatus, leave_button);
}

static void
viv_snake_status_init (VivSnakeStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  viv_shortcuts_describe_controls (NULL, self->choose_button);
  viv_shortcuts_describe_controls (NULL, self->leave_button);
}

GtkWidget *
viv_snake_status_new (VivSnakeSession *session, VivPage *page)
{
  VivSnakeStatus *self = g_object_new (VIV_TYPE_SNAKE_STATUS, NULL);

  self->session = session;
  self->page = page;
  viv_snake_session_watch (session, "changed", G_CALLBACK (update), self);
  g_signal_connect_object (page, "notify::show-sidebar", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
