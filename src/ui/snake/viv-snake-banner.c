#include "config.h"

#include "viv-snake-banner.h"

#include <glib/gi18n-lib.h>

#include "viv-number.h"
#include "viv-snake-strings.h"
#include "viv-snake-view.h"

/* Of the banner's centre, as a part of the height. */
#define DISTANCE_FROM_EDGE 0.24

struct _VivSnakeBanner
{
  AdwBin parent_instance;

  GtkLabel *hint;
  GtkLabel *count;
  GtkWidget *result;
  GtkLabel *overline;
  GtkLabel *verdict;
  GtkLabel *cause;
  GtkLabel *points;
  GtkLabel *standing;
  GtkButton *other_button;
  GtkButton *play_button;

  VivSnakeSession *session; /* the page's */
};

G_DEFINE_FINAL_TYPE (VivSnakeBanner, viv_snake_banner, ADW_TYPE_BIN)

/* Emptied as well as hidden, so that screen readers find nothing stale. */
static void
say (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static gboolean
is_head_high (const SnakeGame *game)
{
  const gboolean second_crashed =
      snake_game_get_player (game, 1)->last_move.outcome == SNAKE_COLLIDE;
  const SnakeCell head = snake_body_get_head (&snake_game_get_player (game, second_crashed)->body);
  const SnakeGrid *grid = &snake_game_get_board (game)->grid;

  return head / grid->width <= grid->height / 2;
}

static gboolean
on_get_child_position (VivSnakeBanner *self,
                       GtkWidget *child,
                       GdkRectangle *area,
                       GtkWidget *overlay)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  VivSnakeView *view = VIV_SNAKE_VIEW (gtk_overlay_get_child (GTK_OVERLAY (overlay)));
  const int32_t room = gtk_widget_get_height (overlay);
  int32_t minimum = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &area->width, NULL, NULL);
  area->width = MAX (MIN (area->width, gtk_widget_get_width (overlay)), minimum);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, area->width, NULL, &area->height, NULL,
                      NULL);

  /* A tall window has space to spare beside the board. */
  const int32_t spare = (room - viv_snake_view_get_board_height (view)) / 2;
  const int32_t distance =
      5 * spare > 3 * area->height ? spare / 2 : (int32_t) (room * DISTANCE_FROM_EDGE);
  const int32_t gap = MAX (distance - area->height / 2, 0);

  area->x = (gtk_widget_get_width (overlay) - area->width) / 2;
  area->y =
      is_head_high (viv_snake_controller_get_game (controller)) ? room - gap - area->height : gap;

  return TRUE;
}

static void
show_result (VivSnakeBanner *self, VivSnakeController *controller)
{
  const SnakeGame *game = viv_snake_controller_get_game (controller);
  const gboolean duel = snake_game_get_settings (game)->n_players > 1;
  const gboolean replaying = viv_snake_controller_is_replaying (controller);
  const gboolean best = viv_snake_session_get_place (self->session) == 1;
  g_autofree char *points = viv_snake_strings_count_points (snake_game_get_player (game, 0)->score);
  g_autofree char *standing = viv_snake_strings_get_standing (self->session);

  say (self->overline, duel ? _ ("Game Over") : NULL);
  say (self->verdict, viv_snake_strings_get_verdict (self->session));
  say (self->cause, viv_snake_strings_get_cause (self->session));
  say (self->points, duel ? NULL : points);
  say (self->standing, standing);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->standing),
      (const char *[]){ "caption-heading", best ? "success" : "dim-label", NULL });

  gtk_button_set_label (self->play_button, viv_snake_strings_get_play_label (self->session));
  gtk_button_set_label (self->other_button, replaying ? _ ("Back to Play") : _ ("Watch Replay"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->other_button),
                                  replaying ? "snake.leave-replay" : "snake.watch-last");
}

static void
update (VivSnakeBanner *self)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  const gboolean over = viv_controller_get_state (VIV_CONTROLLER (controller)) == VIV_STATE_OVER;
  const int32_t count = viv_snake_controller_get_resume_count (controller);
  g_autofree char *digit = count > 0 ? viv_format_integer (count) : NULL;

  say (self->hint, viv_snake_strings_get_hint (self->session));
  say (self->count, digit);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_set_visible (self->result, over);
  if (over)
    show_result (self, controller);
  else
    {
      say (self->overline, NULL);
      say (self->verdict, NULL);
    }
}

static void
viv_snake_banner_class_init (VivSnakeBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "snakebanner");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/snake/viv-snake-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, hint);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, count);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, result);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, overline);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, verdict);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, cause);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, points);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, standing);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, other_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeBanner, play_button);
}

static void
viv_snake_banner_init (VivSnakeBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
viv_snake_banner_add (VivSnakeSession *session, GtkOverlay *overlay)
{
  VivSnakeBanner *self = g_object_new (VIV_TYPE_SNAKE_BANNER, NULL);

  self->session = session;
  viv_snake_session_watch (session, "changed", G_CALLBACK (update), self);
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  g_signal_connect_object (overlay, "get-child-position", G_CALLBACK (on_get_child_position), self,
                           G_CONNECT_SWAPPED);
}
