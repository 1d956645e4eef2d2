#include "config.h"

#include "viv-snake-result.h"

#include <glib/gi18n-lib.h>

#include "viv-levels.h"
#include "viv-number.h"
#include "viv-snake-confetti.h"
#include "viv-snake-label.h"
#include "viv-snake-stars.h"
#include "viv-snake-strings.h"

struct _VivSnakeResultCard
{
  AdwBin parent_instance;

  GtkOverlay *card;
  VivSnakeConfetti *confetti;
  GtkWidget *words;
  GtkLabel *overline;
  GtkLabel *verdict;
  VivSnakeStars *stars;
  GtkLabel *cause;
  GtkLabel *standing;
  GtkLabel *aim;
  GtkGrid *breakdown;
  GtkButton *other_button;
  GtkWidget *copy_button;
  GtkLabel *other_label;
  GtkLabel *play_label;

  VivSnakeSession *session; /* the page's */
};

G_DEFINE_FINAL_TYPE (VivSnakeResultCard, viv_snake_result_card, ADW_TYPE_BIN)

static void
add_line (GtkGrid *grid, int32_t row, const char *name, int32_t points, const char *style)
{
  g_autofree char *digits = viv_format_integer (points);
  const char *const styles[] = { style, "numeric", NULL };

  gtk_grid_attach (
      grid,
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "css-classes", styles, NULL), 0,
      row, 1, 1);
  gtk_grid_attach (
      grid,
      g_object_new (GTK_TYPE_LABEL, "label", digits, "xalign", 1.0, "css-classes", styles, NULL), 1,
      row, 1, 1);
}

static void
show_breakdown (VivSnakeResultCard *self, const SnakeGame *game)
{
  const SnakePlayer *first = snake_game_get_player (game, 0);
  const struct
  {
    const char *name;
    int32_t points;
  } parts[] = {
    { _ ("Food"), first->points.food },
    { _ ("Bonus"), first->points.bonus },
    { _ ("Poison"), first->points.poison },
    /* Translators: the points for passing a level in few moves. */
    { _ ("Pace"), first->points.pace },
  };
  int32_t row = 0;

  while (gtk_grid_get_child_at (self->breakdown, 0, 0) != NULL)
    gtk_grid_remove_row (self->breakdown, 0);

  if (snake_game_get_settings (game)->n_players > 1)
    {
      for (; row < SNAKE_MAX_PLAYERS; row++)
        add_line (self->breakdown, row, viv_snake_strings_name_player (self->session, row),
                  snake_game_get_player (game, row)->score, "title-4");
      return;
    }

  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    if (i == 0 || parts[i].points != 0)
      add_line (self->breakdown, row++, parts[i].name, parts[i].points, "dim-label");
  add_line (self->breakdown, row, _ ("Score"), first->score, "title-3");
}

/* The next thing for the player to aim at. */
static char *
describe_aim (VivSnakeResultCard *self, VivSnakeController *controller, int32_t n_stars)
{
  VivSnakeRecords *records = viv_snake_session_get_records (self->session);
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (controller);
  const int32_t score =
      snake_game_get_player (viv_snake_controller_get_game (controller), 0)->score;

  if (setup->settings.day > 0)
    {
      const VivDailyResult daily = viv_snake_records_get_daily (records, setup->settings.day);

      return viv_snake_strings_describe_streak (&daily);
    }

  const gboolean has_next_star = n_stars > 0 && n_stars < VIV_MAX_STARS;
  const int32_t aim = has_next_star
                          ? viv_levels_get_star_points (setup->level, n_stars + 1)
                          : viv_snake_records_get_table (records, controller)->scores[0].points;
  g_autofree char *points = viv_snake_strings_count_points (aim);

  if (aim <= score)
    return NULL;

  /* Translators: %s is a score, such as "12 points". */
  return g_strdup_printf (has_next_star ? _ ("The next star is at %s") : _ ("Your best is %s"),
                          points);
}

/* The buttons have labels of their own, which wrap in a narrow window. */
static void
label_button (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (label))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
show_result (VivSnakeResultCard *self, VivSnakeController *controller)
{
  const SnakeGame *game = viv_snake_controller_get_game (controller);
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (controller);
  const gboolean replaying = viv_snake_controller_is_replaying (controller);
  const gboolean triumph = viv_snake_session_is_triumph (self->session);
  int32_t n_stars = 0;

  /* A game that sets no score can still pass a level. */
  if (triumph && setup->level > 0 && snake_game_get_cause (game) == SNAKE_CAUSE_GOAL)
    n_stars = viv_snake_controller_can_score (controller)
                  ? viv_levels_count_stars (setup->level, snake_game_get_player (game, 0)->score)
                  : 1;

  g_autofree char *standing = viv_snake_strings_get_standing (self->session);
  g_autofree char *aim = replaying ? NULL : describe_aim (self, controller, n_stars);

  viv_snake_label_say (self->overline, setup->settings.n_players > 1 ? _ ("Game Over") : NULL);
  viv_snake_label_say (self->verdict, viv_snake_strings_get_verdict (self->session));
  viv_snake_label_say (self->cause, viv_snake_strings_get_cause (self->session));
  viv_snake_label_say (self->standing, standing);
  viv_snake_label_say (self->aim, aim);
  viv_snake_stars_set (self->stars, n_stars);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), n_stars > 0);
  show_breakdown (self, game);
  gtk_widget_set_css_classes (GTK_WIDGET (self->card),
                              (const char *[]){ "card", triumph ? "triumph" : NULL, NULL });
  gtk_widget_set_css_classes (GTK_WIDGET (self->standing),
                              (const char *[]){ triumph ? "heading" : "dim-label", NULL });

  gtk_widget_set_visible (self->copy_button, setup->settings.day > 0 && !replaying);
  label_button (self->play_label, viv_snake_strings_get_play_label (self->session));
  label_button (self->other_label, replaying ? _ ("Back to Play") : _ ("Watch Replay"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->other_button),
                                  replaying ? "snake.leave-replay" : "snake.watch-last");
}

static void
update (VivSnakeResultCard *self)
{
  VivSnakeController *controller = viv_snake_session_get_controller (self->session);
  const gboolean over = viv_controller_get_state (VIV_CONTROLLER (controller)) == VIV_STATE_OVER;

  gtk_widget_set_visible (GTK_WIDGET (self), over);
  if (over)
    show_result (self, controller);
  else
    {
      viv_snake_label_say (self->overline, NULL);
      viv_snake_label_say (self->verdict, NULL);
    }
}

static void
viv_snake_result_card_class_init (VivSnakeResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VIV_TYPE_SNAKE_CONFETTI);
  g_type_ensure (VIV_TYPE_SNAKE_STARS);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "snakeresult");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/snake/viv-snake-result.ui");
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, card);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, confetti);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, words);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, overline);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, stars);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, cause);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, standing);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, aim);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, breakdown);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, other_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, copy_button);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, other_label);
  gtk_widget_class_bind_template_child (widget_class, VivSnakeResultCard, play_label);
}

static void
viv_snake_result_card_init (VivSnakeResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_overlay_set_measure_overlay (self->card, self->words, TRUE);
}

GtkWidget *
viv_snake_result_card_new (VivSnakeSession *session)
{
  VivSnakeResultCard *self = g_object_new (VIV_TYPE_SNAKE_RESULT_CARD, NULL);

  self->session = session;
  viv_snake_session_watch (session, "changed", G_CALLBACK (update), self);
  g_signal_connect_object (session, "triumph", G_CALLBACK (viv_snake_confetti_throw),
                           self->confetti, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
