#include "viv-snake-strings.h"

#include <glib/gi18n-lib.h>

#include "viv-mazes.h"
#include "viv-number.h"

typedef struct
{
  VivSnakeController *controller;
  const SnakeGame *game;
  VivState state;
  gboolean replaying;
  gboolean duel;
  gboolean computer;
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
  };
}

char *
viv_snake_strings_get_title (VivSnakeSession *session)
{
  const VivSnakeChoices *choices = viv_snake_session_get_choices (session);
  const VivSnakeMode mode = viv_snake_choices_get_mode (choices);
  const int32_t maze = viv_snake_choices_get_maze (choices);
  const int32_t level = viv_snake_session_get_level (session);

  if (gather (session).replaying)
    return g_strdup (C_ ("noun", "Replay"));
  if (level > 0)
    /* Translators: the number of a level, and its name. */
    return g_strdup_printf (_ ("Level %d: %s"), level, viv_mazes_get_name (level - 1));
  if (maze != VIV_SNAKE_NO_MAZE)
    return g_strdup (viv_snake_choices_name_maze (maze));

  return g_strdup (_ (viv_snake_mode_labels[mode]));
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
  if (facts.computer)
    return winner == 0 ? _ ("You Win!") : _ ("The Computer Wins");
  if (facts.duel)
    return winner == 0 ? _ ("Green Wins!") : _ ("Orange Wins!");
  if (cause != SNAKE_CAUSE_GOAL)
    return _ ("You Win!");

  return viv_snake_session_get_level (session) == VIV_N_STILL_MAZES ? _ ("All Levels Complete!")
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
  if (place == 1)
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
viv_snake_strings_get_hint (VivSnakeSession *session)
{
  const Facts facts = gather (session);

  if (facts.state == VIV_STATE_PAUSED)
    return viv_snake_controller_get_resume_count (facts.controller) > 0 ? NULL : _ ("Paused");
  if (facts.state != VIV_STATE_READY)
    return NULL;
  if (facts.replaying || viv_snake_controller_get_autopilot (facts.controller))
    return _ ("Press Space to start");
  if (facts.computer)
    return _ ("You are green. Press an arrow key to start");
  if (facts.duel)
    /* Translators: name the keys that are where W, A, S and D are on a US keyboard. */
    return _ ("Orange steers with WASD, and green with the arrow keys");

  return _ ("Press an arrow key or swipe to start");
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
