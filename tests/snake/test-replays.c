/* Replays: recording, their text, and playing them back. */

#include <string.h>

#include "fake-clock.h"
#include "snake-replay-file.h"
#include "snake-testing.h"

static SnakeReplay *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return snake_replay_parse (bytes, error);
}

static char *
read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "snake", "samples", name, NULL), &text, NULL, NULL));

  return text;
}

static VivSnakeController *
watch (SnakeReplay *replay, GError **error)
{
  g_autoptr (FakeClock) clock = fake_clock_new ();
  g_autoptr (VivSnakeController) viewer = viv_snake_controller_new (VIV_CLOCK (clock), 99);

  if (!viv_snake_controller_load_replay (viewer, replay, error))
    return NULL;

  while (viv_controller_get_state (VIV_CONTROLLER (viewer)) != VIV_STATE_OVER)
    viv_controller_step (VIV_CONTROLLER (viewer));

  return g_steal_pointer (&viewer);
}

static void
change_speed (VivController *controller)
{
  viv_controller_set_speed (controller, 3 + (int32_t) viv_controller_get_speed (controller) % 9);
}

static void
test_every_mode (void)
{
  for (int32_t index = 0; index < TEST_N_SETUPS; index++)
    {
      g_auto (VivSnakeSetup) setup = test_setup_new (index);

      for (uint64_t seed = 0; seed < (setup.layout != NULL ? 3 : 20); seed++)
        {
          g_autoptr (FakeClock) clock = fake_clock_new ();
          g_autoptr (VivSnakeController) player = test_controller_new (clock, &setup, seed);

          if (seed % 2 == 1)
            g_signal_connect (player, "eat", G_CALLBACK (change_speed), NULL);
          viv_snake_controller_set_autopilot (player, seed == 2);
          test_controller_play (player, 200, seed);

          g_autofree char *text = snake_replay_serialise (viv_snake_controller_get_replay (player));
          g_autoptr (SnakeReplay) replay = parse (text, NULL);
          g_autofree char *again = snake_replay_serialise (replay);
          g_autoptr (VivSnakeController) viewer = watch (replay, NULL);

          g_assert_cmpstr (again, ==, text);
          test_assert_same_game (viv_snake_controller_get_game (viewer),
                                 viv_snake_controller_get_game (player));
        }
    }
}

static void
test_playback_controls (void)
{
  g_autofree char *text = read_sample ("timed-1.snake");
  g_autoptr (SnakeReplay) replay = parse (text, NULL);
  g_autoptr (VivSnakeController) stepped = watch (replay, NULL);
  g_autoptr (FakeClock) clock = fake_clock_new ();
  g_autoptr (VivSnakeController) viewer = viv_snake_controller_new (VIV_CLOCK (clock), 0);
  VivController *base = VIV_CONTROLLER (viewer);

  g_assert_true (viv_snake_controller_load_replay (viewer, replay, NULL));
  for (int32_t showing = 0; showing < 2; showing++, viv_controller_restart (base))
    {
      const SnakeGame *game = viv_snake_controller_get_game (viewer);

      viv_controller_set_speed (base, 20);
      viv_controller_start (base);
      viv_snake_controller_turn (viewer, 0, SNAKE_UP);
      fake_clock_advance (clock, G_USEC_PER_SEC);
      viv_controller_pause (base);
      fake_clock_advance (clock, G_USEC_PER_SEC);
      g_assert_cmpint (snake_game_get_n_moves (game), ==, 20);
      viv_controller_step (base);
      g_assert_cmpint (snake_game_get_n_moves (game), ==, 21);
      viv_controller_resume (base);
      fake_clock_advance (clock, 60 * G_USEC_PER_SEC);
      test_assert_same_game (game, viv_snake_controller_get_game (stepped));
      g_assert_false (viv_snake_controller_can_score (viewer));
    }
}

/* Of what is in each cell after each move. */
static guint32
digest_moves (const SnakeReplay *replay, SnakeGame *game)
{
  static const char letters[] = {
    [SNAKE_EMPTY] = '.', [SNAKE_BUD] = 'o',  [SNAKE_FOOD] = 'f',   [SNAKE_BONUS] = 'b',
    [SNAKE_WALL] = 'W',  [SNAKE_BODY] = 'S', [SNAKE_POISON] = 'x', [SNAKE_PORTAL] = 'P'
  };
  const SnakeBoard *board = snake_game_get_board (game);
  SnakeDirection directions[SNAKE_MAX_PLAYERS] = { 0 };
  guint position = 0;
  guint32 digest = 0;

  while (snake_replay_recall (replay, &position, game, directions))
    {
      snake_game_move (game, directions);
      for (SnakeCell cell = 0; cell < snake_grid_get_area (&board->grid); cell++)
        digest = digest * 33 + letters[board->cells[cell]];
    }

  return digest;
}

/* These pin the rules as well as the format: a change to either would spoil stored replays. The
 * digests of version 1 come from the release that wrote it. */
static void
test_samples (void)
{
  static const struct
  {
    const char *name;
    SnakeCause cause;
    int32_t score;
    guint32 digest;
  } samples[] = {
    { "timed-1.snake", SNAKE_CAUSE_TIME_UP, 12, 965165697U },
    { "level-1.snake", SNAKE_CAUSE_GOAL, 18, 573693148U },
    { "living-duel-1.snake", SNAKE_CAUSE_SELF, 8, 3214210088U },
    { "living-1.snake", SNAKE_CAUSE_WALL, 23, 259028308U },
    { "twisted-2.snake", SNAKE_CAUSE_GOAL, 64, 2371827932U },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *text = read_sample (samples[i].name);
      g_autoptr (SnakeReplay) replay = parse (text, NULL);
      g_autoptr (VivSnakeController) viewer = watch (replay, NULL);
      const SnakeGame *game = viv_snake_controller_get_game (viewer);

      g_assert_cmpint (snake_game_get_n_moves (game), ==, replay->n_moves);
      g_assert_cmpint (snake_game_get_cause (game), ==, samples[i].cause);
      g_assert_cmpint (snake_game_get_player (game, 0)->score, ==, samples[i].score);

      const VivSnakeSetup setup = viv_snake_setup_for_replay (replay);
      g_autoptr (SnakeGame) again = test_game_new (&setup, replay->seed);

      g_assert_cmpuint (digest_moves (replay, again), ==, samples[i].digest);
    }
}

static void
test_dying_states_are_kept (void)
{
  const SnakeSettings settings = snake_settings_get_plain (3, 2);
  g_autoptr (SnakeLayout) layout = test_layout_from_rows ("O.. ...", "/2/200");

  layout->cells[4] = 199;

  g_autoptr (SnakeReplay) replay = snake_replay_new (&settings, layout, 0);
  g_autofree char *text = snake_replay_serialise (replay);
  g_autoptr (SnakeReplay) copy = parse (text, NULL);

  g_assert_cmpmem (copy->layout->cells, 6, layout->cells, 6);
}

static void
test_bad_files (void)
{
  static const char *const cases[][3] = {
    { "[Vivarium", "[Other", "not a Snake replay" },
    { "Version=", "Version=3", "later version" },
    { "Mode=", "Mode=x", "“Mode”" },
    { "Width=", "Width=9", "The width must be" },
    { "Foods=", "Foods=-", "“Foods”" },
    { "Seed=", "Seed=x", "“Seed”" },
    { "Moves=", "Moves=1\nOld=", "“Turns”" },
    { "Turns=", "Turns=9U 1D ", "“Turns”" },
    { "Turns=", "Turns=0X ", "“Turns”" },
    { "Turns=", "Turns=0@0 ", "“Turns”" },
    { "Turns=", "Turns=99999999999999999999999U ", "“Turns”" },
    { "Wings=", "Wings=99", "“Wings”" },
    { "Row003=", "Row003=.", "“Row003”" },
    { "Row003=.", "Row003=(7)", "does not suit" },
    { "T32,24", "T8,8", "does not suit" },
  };
  g_autofree char *sample = read_sample ("living-duel-1.snake");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);

      g_autoptr (SnakeReplay) replay = parse (text->str, &error);

      g_assert_true (replay == NULL || watch (replay, &error) == NULL);
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
}

static void
test_mangled_files (void)
{
  g_autofree char *sample = read_sample ("timed-1.snake");
  SnakeRandom random = { 0 };
  int32_t n_played = 0;

  for (int32_t i = 0; i < 2000; i++)
    {
      g_autofree char *text = g_strdup (sample);
      g_autoptr (GError) error = NULL;

      text[snake_random_below (&random, strlen (text))] =
          "0129 Uu@=\n-\xff"[snake_random_below (&random, 13)];

      g_autoptr (SnakeReplay) replay = parse (text, &error);
      g_autoptr (VivSnakeController) viewer = replay != NULL ? watch (replay, &error) : NULL;

      g_assert_true ((viewer == NULL) == (error != NULL));
      n_played += viewer != NULL;
    }

  g_assert_cmpint (n_played, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/replays/every-mode", test_every_mode);
  g_test_add_func ("/snake/replays/playback-controls", test_playback_controls);
  g_test_add_func ("/snake/replays/samples", test_samples);
  g_test_add_func ("/snake/replays/dying-states-are-kept", test_dying_states_are_kept);
  g_test_add_func ("/snake/replays/bad-files", test_bad_files);
  g_test_add_func ("/snake/replays/mangled-files", test_mangled_files);

  return g_test_run ();
}
