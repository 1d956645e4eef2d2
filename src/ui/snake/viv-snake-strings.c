#include "viv-snake-strings.h"

#include <glib/gi18n-lib.h>

#include "viv-levels.h"
#include "viv-number.h"
#include "viv-snake-keys.h"

typedef struct
{
  VivSnakeController *controller;
  const SnakeGame *game;
  VivState state;
  gboolean replaying;
  gboolean duel;
  gboolean computer;
  const VivSnakeSetup *setup;
} Facts;

static Facts
gather (VivSnakeSession *session)
{
  VivSnakeController *controller = viv_snake_session_get_controller (session);
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (controller);

  return (Facts){
    controller,
    viv_snake_controller_get_game (controller),
    viv_controller_get_state (VIV_CONTROLLER (controller)),
    viv_snake_controller_is_replaying (controller),
    setup->settings.n_players > 1,
    setup->computer,
    setup,
  };
}

char *
viv_snake_strings_name_level (int32_t level)
{
  /* Translators: the number of a level, and its name. */
  return g_strdup_printf (_ ("Level %d: %s"), level, viv_levels_get_name (level));
}

char *
viv_snake_strings_get_title (VivSnakeSession *session)
{
  const Facts facts = gather (session);
  const VivSnakeMode mode = viv_snake_mode_of_setup (facts.setup);
  const char *maze = viv_snake_session_get_maze_name (session);

  if (facts.replaying)
    return g_strdup (C_ ("noun", "Replay"));
  if (facts.setup->level > 0)
    return viv_snake_strings_name_level (facts.setup->level);

  return g_strdup (maze != NULL && mode != VIV_SNAKE_MODE_DAILY ? maze
                                                                : viv_snake_mode_get_name (mode));
}

char *
viv_snake_strings_get_rules (VivSnakeSession *session)
{
  const Facts facts = gather (session);
  const int32_t goal = facts.setup->settings.goal;

  if (facts.replaying)
    return g_strdup (_ ("Left and Right go back and on. Escape leaves."));
  if (facts.setup->level > 0)
    return g_strdup (viv_levels_get_rules (facts.setup->level));
  if (facts.setup->settings.day > 0 && goal > 0)
    return g_strdup_printf (ngettext ("Eat %d food to pass today’s challenge.",
                                      "Eat %d foods to pass today’s challenge.", goal),
                            goal);

  return g_strdup (viv_snake_mode_get_rules (viv_snake_mode_of_setup (facts.setup)));
}

char *
viv_snake_strings_describe_streak (const VivDailyResult *result)
{
  const int32_t streak = result->streak;

  if (result->passed)
    return g_strdup_printf (
        ngettext ("Passed · streak of %d day", "Passed · streak of %d days", streak), streak);
  if (streak == 0)
    return g_strdup (_ ("Pass it to start a streak"));

  return g_strdup_printf (
      ngettext ("Keep your streak of %d day", "Keep your streak of %d days", streak), streak);
}

char *
viv_snake_strings_count_points (int32_t points)
{
  g_autofree char *number = viv_format_integer (points);

  return g_strdup_printf (ngettext ("%s point", "%s points", points), number);
}

char *
viv_snake_strings_describe (VivSnakeSession *session)
{
  const Facts facts = gather (session);
  const SnakePlayer *first = snake_game_get_player (facts.game, 0);
  GString *text = g_string_new (NULL);

  if (facts.state == VIV_STATE_OVER)
    g_string_append_printf (text, "%s\n", viv_snake_strings_get_verdict (session));
  if (viv_snake_strings_get_cause (session) != NULL)
    g_string_append_printf (text, "%s\n", viv_snake_strings_get_cause (session));

  if (facts.duel)
    /* Translators: each player's name and score, for a screen reader. */
    g_string_append_printf (text, _ ("%s %'d, %s %'d"), viv_snake_strings_name_player (session, 0),
                            first->score, viv_snake_strings_name_player (session, 1),
                            snake_game_get_player (facts.game, 1)->score);
  else
    g_string_append_printf (text, _ ("Score %'d, length %'d"), first->score, first->body.length);

  return g_string_free (text, FALSE);
}

const char *
viv_snake_strings_get_verdict (VivSnakeSession *session)
{
  const Facts facts = gather (session);
  const SnakeCause cause = snake_game_get_cause (facts.game);
  const int32_t winner = snake_game_get_winner (facts.game);

  if (cause == SNAKE_CAUSE_NONE)
    return _ ("End of the Replay");
  if (winner == SNAKE_NOBODY)
    return facts.duel ? C_ ("result", "Draw") : _ ("Game Over");
  if (winner == 0 && facts.setup->level == 0 &&
      (viv_snake_controller_get_help (facts.controller) & VIV_SNAKE_HELP_AUTOPILOT) != 0)
    return _ ("The Autopilot Wins");
  if (facts.replaying && !facts.duel && cause != SNAKE_CAUSE_GOAL)
    return _ ("Game Won");
  if (facts.computer)
    return winner == 0 ? _ ("You Win!") : _ ("The Computer Wins");
  if (facts.duel)
    return winner == 0 ? _ ("Green Wins!") : _ ("Orange Wins!");
  if (cause != SNAKE_CAUSE_GOAL)
    return _ ("You Win!");
  if (facts.setup->settings.day > 0)
    return _ ("Challenge Complete!");

  return facts.setup->level == VIV_N_LEVELS && viv_snake_session_is_triumph (session)
             ? _ ("All Levels Complete!")
             : _ ("Level Complete");
}

static const char *
get_duel_cause (const Facts *facts)
{
  static const char *const crashes[][SNAKE_MAX_PLAYERS] = {
    [SNAKE_CAUSE_EDGE] = { N_ ("The green snake hit the edge."),
                           N_ ("The orange snake hit the edge.") },
    [SNAKE_CAUSE_WALL] = { N_ ("The green snake hit a wall."),
                           N_ ("The orange snake hit a wall.") },
    [SNAKE_CAUSE_SELF] = { N_ ("The green snake ran into itself."),
                           N_ ("The orange snake ran into itself.") },
    [SNAKE_CAUSE_RIVAL] = { N_ ("The green snake ran into the orange one."),
                            N_ ("The orange snake ran into the green one.") },
  };
  const int32_t winner = snake_game_get_winner (facts->game);

  return winner == SNAKE_NOBODY ? _ ("Both snakes crashed at once.")
                                : _ (crashes[snake_game_get_cause (facts->game)][1 - winner]);
}

const char *
viv_snake_strings_get_cause (VivSnakeSession *session)
{
  static const char *const causes[] = {
    [SNAKE_CAUSE_EDGE] = N_ ("The snake hit the edge."),
    [SNAKE_CAUSE_WALL] = N_ ("The snake hit a wall."),
    [SNAKE_CAUSE_SELF] = N_ ("The snake ran into itself."),
    [SNAKE_CAUSE_HEAD_ON] = N_ ("The snakes met head-on."),
    [SNAKE_CAUSE_TIME_UP] = N_ ("Time is up."),
    [SNAKE_CAUSE_BOARD_FULL] = N_ ("The board is full."),
    [SNAKE_CAUSE_GOAL] = NULL,
  };
  const Facts facts = gather (session);
  const SnakeCause cause = snake_game_get_cause (facts.game);

  if (facts.duel && cause >= SNAKE_CAUSE_EDGE && cause <= SNAKE_CAUSE_RIVAL)
    return get_duel_cause (&facts);

  return causes[cause] != NULL ? _ (causes[cause]) : NULL;
}

char *
viv_snake_strings_get_standing (VivSnakeSession *session)
{
  const Facts facts = gather (session);
  const VivSnakeHelp help = viv_snake_controller_get_help (facts.controller);
  const int32_t place = viv_snake_session_get_place (session);

  if (facts.replaying)
    return NULL;
  if (place == 1 && viv_snake_session_is_triumph (session))
    return g_strdup (_ ("New best score!"));
  if (facts.duel)
    /* Translators: each player's name, and the games that they have won. */
    return g_strdup_printf (
        _ ("Games won: %s %d, %s %d"), viv_snake_strings_name_player (session, 0),
        viv_snake_session_get_wins (session, 0), viv_snake_strings_name_player (session, 1),
        viv_snake_session_get_wins (session, 1));
  if (place > 1)
    return g_strdup_printf (_ ("Number %d among the best scores"), place);
  if (help & VIV_SNAKE_HELP_AUTOPILOT)
    return g_strdup (_ ("Not recorded: the autopilot helped"));
  if (help & VIV_SNAKE_HELP_STEPS)
    return g_strdup (_ ("Not recorded: single steps helped"));
  if (help & VIV_SNAKE_HELP_SPEED)
    return g_strdup (_ ("Not recorded: the speed was changed"));

  return NULL;
}

const char *
viv_snake_strings_get_no_score (VivSnakeSession *session)
{
  switch (viv_snake_controller_get_no_score (viv_snake_session_get_controller (session)))
    {
    case VIV_SNAKE_NO_SCORE_TWO_PLAYERS:
      return _ ("Games for two set no score");
    case VIV_SNAKE_NO_SCORE_AUTOPILOT:
      return _ ("This game will set no score: the autopilot helped");
    case VIV_SNAKE_NO_SCORE_STEPS:
      return _ ("This game will set no score: single steps helped");
    case VIV_SNAKE_NO_SCORE_SPEED:
      return _ ("This game will set no score: the speed was changed");
    default:
      return NULL;
    }
}

char *
viv_snake_strings_get_hint (VivSnakeSession *session)
{
  const Facts facts = gather (session);

  if (facts.state == VIV_STATE_PAUSED &&
      viv_snake_controller_get_resume_count (facts.controller) == 0)
    return g_strdup (_ ("Paused"));
  if (facts.state != VIV_STATE_READY)
    return NULL;
  if (facts.replaying || viv_snake_controller_get_autopilot (facts.controller))
    return g_strdup (_ ("Press Space to start"));
  if (facts.computer)
    return g_strdup (_ ("You are green. Press an arrow key to start"));
  if (!facts.duel)
    return g_strdup (_ ("Press an arrow key or swipe to start"));

  g_autofree char *green =
      viv_snake_keys_label_player (viv_snake_session_get_settings (session), 0);
  g_autofree char *orange =
      viv_snake_keys_label_player (viv_snake_session_get_settings (session), 1);

  /* Translators: each %s is four keys, such as "W A S D". */
  return g_strdup_printf (_ ("Orange steers with %s, and green with %s"), orange, green);
}

static gboolean
would_pause (const Facts *facts)
{
  return facts->state == VIV_STATE_RUNNING ||
         viv_snake_controller_get_resume_count (facts->controller) > 0;
}

const char *
viv_snake_strings_get_play_label (VivSnakeSession *session)
{
  const Facts facts = gather (session);

  if (would_pause (&facts))
    return _ ("Pause");
  if (facts.state != VIV_STATE_OVER)
    return facts.state == VIV_STATE_READY ? _ ("Start") : _ ("Resume");
  if (facts.replaying)
    return _ ("Watch Again");

  return viv_snake_session_has_next_level (session) ? _ ("Next Level") : _ ("Play Again");
}

const char *
viv_snake_strings_get_play_icon (VivSnakeSession *session)
{
  const Facts facts = gather (session);

  return would_pause (&facts) ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
}

const char *
viv_snake_strings_name_player (VivSnakeSession *session, int32_t player)
{
  if (gather (session).computer)
    return player == 0 ? _ ("You") : _ ("Computer");

  return player == 0 ? C_ ("snake", "Green") : C_ ("snake", "Orange");
}
