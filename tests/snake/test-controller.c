/* The controller, on a clock that the tests move. */

#include "fake-clock.h"
#include "snake-testing.h"
#include "viv-levels.h"

#define TICK 100000

typedef struct
{
  FakeClock *clock;
  VivSnakeController *snake;
  VivController *base;
  GString *log;
} Rig;

static const SnakeGame *
get_game (const Rig *rig)
{
  return viv_snake_controller_get_game (rig->snake);
}

static int64_t
count_moves (const Rig *rig)
{
  return snake_game_get_n_moves (get_game (rig));
}

static void
on_before_eat (VivSnakeController *snake, int player, int cell, Rig *rig)
{
  g_assert_cmpint (snake_board_get (snake_game_get_board (get_game (rig)), cell), ==, SNAKE_FOOD);
  g_string_append (rig->log, "before-eat ");
}

static void
on_eat (VivSnakeController *snake, int player, int cell, Rig *rig)
{
  g_assert_cmpint (test_get_head (get_game (rig), player), ==, cell);
  g_string_append (rig->log, "eat ");
}

static void
on_cells_changed (VivSnakeController *snake, const SnakeBoard *board, Rig *rig)
{
  g_string_append_printf (rig->log, "cells:%d ", board->n_changes);
}

static void
on_countdown (VivSnakeController *snake, int seconds, Rig *rig)
{
  g_string_append_printf (rig->log, "countdown:%d ", seconds);
}

static void
on_gameover (VivSnakeController *snake, SnakeCause cause, Rig *rig)
{
  g_autoptr (GEnumClass) causes = g_type_class_ref (VIV_TYPE_SNAKE_CAUSE);

  g_assert_cmpint (viv_controller_get_state (rig->base), ==, VIV_STATE_OVER);
  g_string_append_printf (rig->log, "gameover:%s ", g_enum_get_value (causes, cause)->value_nick);
}

static void
on_notify (GObject *snake, GParamSpec *pspec, Rig *rig)
{
  int value = 0;

  g_object_get (snake, pspec->name, &value, NULL);
  g_string_append_printf (rig->log, "%s=%d ", pspec->name, value);
}

static void
rig_init (Rig *rig, SnakeSettings settings)
{
  rig->clock = fake_clock_new ();
  rig->snake = test_controller_new (rig->clock, &(VivSnakeSetup){ settings }, 1);
  rig->base = VIV_CONTROLLER (rig->snake);
  rig->log = g_string_new (NULL);
  g_object_connect (rig->snake, "signal::before-eat", on_before_eat, rig, "signal::eat", on_eat,
                    rig, "signal::cells-changed", on_cells_changed, rig, "signal::countdown",
                    on_countdown, rig, "signal::gameover", on_gameover, rig,
                    "signal::notify::score", on_notify, rig, "signal::notify::resume-count",
                    on_notify, rig, NULL);
}

static void
rig_clear (Rig *rig)
{
  g_assert_finalize_object (rig->snake);
  g_assert_cmpuint (fake_clock_count_alarms (rig->clock), ==, 0);
  g_assert_finalize_object (rig->clock);
  g_string_free (rig->log, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rig, rig_clear)

/* Ten moves a second, with the head 29 cells from the edge ahead and the food off its way. */
static SnakeSettings
get_roomy (void)
{
  SnakeSettings settings = snake_settings_get_plain (40, 40);

  settings.speed = G_USEC_PER_SEC / TICK;

  return settings;
}

static void
assert_log (Rig *rig, const char *expected)
{
  g_assert_cmpstr (g_strchomp (rig->log->str), ==, expected);
  g_string_assign (rig->log, "");
}

static void
assert_state (const Rig *rig, VivState state)
{
  g_assert_cmpint (viv_controller_get_state (rig->base), ==, state);
}

/* Stops at the tick that would crash. */
static void
run_to_the_edge (Rig *rig)
{
  viv_controller_start (rig->base);
  fake_clock_advance (rig->clock, 30 * TICK);
  g_assert_cmpint (test_get_head (get_game (rig), 0) % 40, ==, 39);
  g_string_assign (rig->log, "");
}

static void
test_starts_on_a_key (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  g_assert_cmpuint (fake_clock_count_alarms (rig.clock), ==, 0);
  fake_clock_advance (rig.clock, 50 * TICK);
  assert_log (&rig, "");

  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  assert_state (&rig, VIV_STATE_RUNNING);
  assert_log (&rig, "cells:2");
  fake_clock_advance (rig.clock, TICK / 4);
  g_assert_cmpfloat_with_epsilon (viv_snake_controller_get_glide (rig.snake), 0.25, 1e-9);
  fake_clock_advance (rig.clock, 2 * TICK);
  assert_log (&rig, "cells:2 cells:2");
}

static void
test_signals_of_a_meal (void)
{
  SnakeSettings settings = snake_settings_get_plain (2, 2);
  g_auto (Rig) rig = { 0 };

  /* The one free cell has the food, and filling it wins. */
  settings.speed = 1;
  settings.mode = SNAKE_MODE_TIMED;
  settings.seconds = 5;
  rig_init (&rig, settings);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_LEFT);
  assert_log (&rig, "before-eat cells:1 eat score=1 countdown:4 gameover:board-full");
  g_assert_cmpuint (fake_clock_count_alarms (rig.clock), ==, 0);
}

static void
test_countdown (void)
{
  SnakeSettings settings = get_roomy ();
  g_auto (Rig) rig = { 0 };

  settings.mode = SNAKE_MODE_TIMED;
  settings.seconds = 3;
  settings.speed = 2;
  rig_init (&rig, settings);
  viv_controller_start (rig.base);
  fake_clock_advance (rig.clock, G_USEC_PER_SEC);
  assert_log (&rig, "cells:2 cells:2 countdown:2");

  viv_controller_pause (rig.base);
  fake_clock_advance (rig.clock, 60 * G_USEC_PER_SEC);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_RIGHT);
  fake_clock_advance (rig.clock, 60 * G_USEC_PER_SEC);
  assert_log (&rig, "cells:2 cells:2 countdown:1 cells:2 cells:2 countdown:0 gameover:time-up");
}

static void
test_one_turn_a_tick (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_controller_start (rig.base);
  for (SnakeDirection way = 0; way < 4 * SNAKE_N_DIRECTIONS; way++)
    viv_snake_controller_turn (rig.snake, 0, way * 3 % SNAKE_N_DIRECTIONS);
  for (const char *way = "ULDD"; *way != '\0'; way++)
    {
      fake_clock_advance (rig.clock, TICK);
      g_assert_true (SNAKE_DIRECTION_LETTERS[snake_game_get_player (get_game (&rig), 0)->heading] ==
                     *way);
    }
}

static void
test_key_repeat (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_controller_start (rig.base);
  for (int32_t i = 0; i < 100; i++)
    {
      viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
      fake_clock_advance (rig.clock, TICK / 10);
    }
  g_assert_cmpint (count_moves (&rig), ==, 10);

  viv_snake_controller_turn (rig.snake, 0, SNAKE_LEFT);
  fake_clock_advance (rig.clock, TICK);
  g_assert_cmpint (snake_game_get_player (get_game (&rig), 0)->heading, ==, SNAKE_LEFT);
}

static void
test_late_turn_counts (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  run_to_the_edge (&rig);
  fake_clock_advance (rig.clock, VIV_SNAKE_GRACE - 1);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  assert_log (&rig, "cells:2");

  /* The next move gets a whole tick. */
  fake_clock_advance (rig.clock, TICK - 1);
  assert_log (&rig, "");
  fake_clock_advance (rig.clock, 1);
  assert_log (&rig, "cells:2");
}

static void
test_crash_and_stun (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  run_to_the_edge (&rig);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_RIGHT);
  fake_clock_advance (rig.clock, VIV_SNAKE_GRACE);
  assert_log (&rig, "cells:0 gameover:edge");

  fake_clock_advance (rig.clock, VIV_SNAKE_STUN - 1);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  assert_state (&rig, VIV_STATE_OVER);
  fake_clock_advance (rig.clock, 1);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  assert_state (&rig, VIV_STATE_READY);
  g_assert_cmpint (count_moves (&rig), ==, 0);
}

static void
test_pause_holds_a_crash (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  run_to_the_edge (&rig);
  viv_controller_pause (rig.base);
  g_assert_cmpuint (fake_clock_count_alarms (rig.clock), ==, 0);
  fake_clock_advance (rig.clock, 10 * TICK);
  assert_state (&rig, VIV_STATE_PAUSED);
}

static void
test_resuming_counts (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_controller_start (rig.base);
  viv_controller_toggle (rig.base);
  viv_controller_toggle (rig.base);
  fake_clock_advance (rig.clock, 3 * VIV_SNAKE_RESUME_BEAT - 1);
  assert_state (&rig, VIV_STATE_PAUSED);
  fake_clock_advance (rig.clock, 1 + TICK);
  assert_log (&rig, "resume-count=3 resume-count=2 resume-count=1 resume-count=0 cells:2");

  /* Losing the focus stops the count, and a direction key cuts it short. */
  viv_controller_toggle (rig.base);
  viv_controller_resume (rig.base);
  viv_controller_pause (rig.base);
  g_assert_cmpuint (fake_clock_count_alarms (rig.clock), ==, 0);
  viv_controller_resume (rig.base);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  assert_state (&rig, VIV_STATE_RUNNING);
  assert_log (&rig, "resume-count=3 resume-count=0 resume-count=3 resume-count=0 cells:2");
}

static void
test_nothing_after_dispose (void)
{
  for (int32_t counting = 0; counting < 2; counting++)
    {
      g_auto (Rig) rig = { 0 };

      rig_init (&rig, get_roomy ());
      run_to_the_edge (&rig);
      for (int32_t i = 0; i < 2 * counting; i++)
        viv_controller_toggle (rig.base);
      g_assert_cmpuint (fake_clock_count_alarms (rig.clock), >, 0);
      g_object_run_dispose (G_OBJECT (rig.snake));
      g_assert_cmpuint (fake_clock_count_alarms (rig.clock), ==, 0);

      viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
      viv_controller_step (rig.base);
      fake_clock_advance (rig.clock, 100 * TICK);
      g_assert_cmpint (count_moves (&rig), ==, 29);
    }
}

static void
test_help_sets_no_score (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_controller_set_speed (rig.base, 20);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  g_assert_true (viv_snake_controller_can_score (rig.snake));
  g_assert_cmpint (viv_snake_controller_get_replay (rig.snake)->settings.speed, ==, 20);

  viv_controller_set_speed (rig.base, 10);
  fake_clock_advance (rig.clock, TICK);
  g_assert_cmpint (viv_snake_controller_get_help (rig.snake), ==, VIV_SNAKE_HELP_SPEED);
  g_assert_false (viv_snake_controller_can_score (rig.snake));

  viv_controller_restart (rig.base);
  viv_controller_step (rig.base);
  g_assert_cmpint (count_moves (&rig), ==, 1);
  g_assert_cmpint (viv_snake_controller_get_help (rig.snake), ==, VIV_SNAKE_HELP_STEPS);

  viv_controller_restart (rig.base);
  viv_snake_controller_set_autopilot (rig.snake, TRUE);
  viv_controller_start (rig.base);
  fake_clock_advance (rig.clock, TICK);
  viv_snake_controller_set_autopilot (rig.snake, FALSE);
  g_assert_cmpint (viv_snake_controller_get_help (rig.snake), ==, VIV_SNAKE_HELP_AUTOPILOT);
}

static void
test_a_level_has_its_own_speed (void)
{
  SnakeSettings settings = get_roomy ();
  g_auto (Rig) rig = { 0 };

  settings.mode = SNAKE_MODE_LEVEL;
  settings.goal = 5;
  rig_init (&rig, settings);
  viv_controller_set_speed (rig.base, 2);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  g_assert_false (viv_snake_controller_can_score (rig.snake));
}

static void
test_autopilot_fills_the_board (void)
{
  g_auto (Rig) rig = { 0 };
  int32_t n_cells = 0;

  rig_init (&rig, snake_settings_get_plain (8, 6));
  viv_snake_controller_set_autopilot (rig.snake, TRUE);

  const SnakeCell *route = viv_snake_controller_get_route (rig.snake, &n_cells);

  g_assert_cmpint (route[n_cells - 1], ==, snake_game_get_foods (get_game (&rig))->cells[0]);
  g_assert_true (test_controller_play (rig.snake, 5000, 1));
  g_assert_true (g_str_has_suffix (rig.log->str, "score=45 gameover:board-full "));
}

static void
test_who_steers_which_snake (void)
{
  VivSnakeSetup setup = { get_roomy () };
  g_auto (Rig) rig = { 0 };

  setup.settings.n_players = 2;
  rig_init (&rig, setup.settings);
  viv_snake_controller_turn (rig.snake, 1, SNAKE_UP);
  fake_clock_advance (rig.clock, 3 * VIV_SNAKE_RESUME_BEAT);
  g_assert_cmpint (count_moves (&rig), ==, 0);
  assert_log (&rig, "resume-count=3 resume-count=2 resume-count=1 resume-count=0");
  fake_clock_advance (rig.clock, TICK);
  g_assert_cmpint (snake_game_get_player (get_game (&rig), 0)->heading, ==, SNAKE_LEFT);
  g_assert_cmpint (snake_game_get_player (get_game (&rig), 1)->heading, ==, SNAKE_UP);

  setup.computer = TRUE;
  setup.settings.grid.wraps = TRUE;
  g_assert_true (viv_snake_controller_load (rig.snake, &setup, NULL));
  viv_snake_controller_turn (rig.snake, 1, SNAKE_UP);
  g_assert_cmpint (snake_game_get_player (get_game (&rig), 0)->heading, ==, SNAKE_UP);
  fake_clock_advance (rig.clock, 100 * TICK);
  g_assert_cmpint (snake_game_get_player (get_game (&rig), 1)->score, >, 0);
}

static void
test_failed_load_changes_nothing (void)
{
  g_auto (VivSnakeSetup) setup = { snake_settings_get_plain (2, 2),
                                   test_layout_from_rows ("OO OO", NULL) };
  g_autoptr (GError) error = NULL;
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  g_assert_false (viv_snake_controller_load (rig.snake, &setup, &error));
  g_assert_error (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE);
  fake_clock_advance (rig.clock, TICK);
  g_assert_cmpint (count_moves (&rig), ==, 2);
}

static void
test_first_key_may_be_backward (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_snake_controller_turn (rig.snake, 0, SNAKE_LEFT);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, 20 * 40 + 7);

  g_autoptr (SnakeReplay) replay = snake_replay_copy (viv_snake_controller_get_replay (rig.snake));

  g_assert_true (viv_snake_controller_load_replay (rig.snake, replay, NULL));
  viv_controller_step (rig.base);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, 20 * 40 + 7);

  for (int32_t level = 1; level <= VIV_N_LEVELS; level++)
    {
      g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);

      g_assert_true (viv_snake_controller_load (rig.snake, &setup, NULL));

      const SnakePlayer *player = snake_game_get_player (get_game (&rig), 0);
      const SnakeDirection back = snake_direction_reverse (player->heading);

      viv_snake_controller_turn (rig.snake, 0, back);

      g_assert_cmpint (player->heading, ==, back);
      g_assert_cmpint (count_moves (&rig), ==, 1);
      assert_state (&rig, VIV_STATE_RUNNING);
    }

  /* With its tail to the edge it makes room, and a change of mind leaves no trace in the replay. */
  const VivSnakeSetup small = { snake_settings_get_plain (6, 6), .has_seed = TRUE, .seed = 1 };

  g_assert_true (viv_snake_controller_load (rig.snake, &small, NULL));
  viv_controller_start (rig.base);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_LEFT);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, 3 * 6 + 3);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_RIGHT);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, 3 * 6 + 2);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_LEFT);
  viv_controller_step (rig.base);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, 3 * 6 + 2);

  g_autoptr (SnakeReplay) slid = snake_replay_copy (viv_snake_controller_get_replay (rig.snake));

  g_assert_true (viv_snake_controller_load_replay (rig.snake, slid, NULL));
  viv_controller_step (rig.base);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, 3 * 6 + 2);
  g_assert_cmpint (snake_game_get_player (get_game (&rig), 0)->heading, ==, SNAKE_LEFT);
}

static void
assert_no_score (const Rig *rig, VivSnakeNoScore expected)
{
  int reason = -1;

  g_object_get (rig->snake, "no-score", &reason, NULL);
  g_assert_cmpint (reason, ==, expected);
}

static void
test_no_score_is_known_at_once (void)
{
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_snake_controller_set_autopilot (rig.snake, TRUE);
  assert_no_score (&rig, VIV_SNAKE_NO_SCORE_AUTOPILOT);
  viv_controller_set_speed (rig.base, SNAKE_MAX_SPEED);
  viv_snake_controller_set_autopilot (rig.snake, FALSE);
  assert_no_score (&rig, VIV_SNAKE_SCORES);
  g_assert_cmpfloat (viv_controller_get_speed (rig.base), ==, 10);

  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  viv_controller_set_speed (rig.base, 11);
  assert_no_score (&rig, VIV_SNAKE_NO_SCORE_SPEED);
  viv_controller_set_speed (rig.base, 10);
  assert_no_score (&rig, VIV_SNAKE_SCORES);
  viv_controller_step (rig.base);
  assert_no_score (&rig, VIV_SNAKE_NO_SCORE_STEPS);
}

static void
test_a_game_is_parked (void)
{
  const VivSnakeSetup other = { snake_settings_get_plain (9, 9) };
  g_auto (Rig) rig = { 0 };

  rig_init (&rig, get_roomy ());
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  viv_snake_controller_load (rig.snake, &other, NULL);
  viv_snake_controller_load (rig.snake, &other, NULL);
  g_assert_true (viv_snake_controller_unpark (rig.snake));
  assert_state (&rig, VIV_STATE_PAUSED);
  g_assert_cmpint (count_moves (&rig), ==, 1);
  g_assert_true (viv_snake_controller_can_score (rig.snake));

  viv_snake_controller_load (rig.snake, &other, NULL);
  viv_snake_controller_turn (rig.snake, 0, SNAKE_UP);
  g_assert_false (viv_snake_controller_unpark (rig.snake));
}

/* The board is large enough, with its twist, for a seek to take several slices. */
static void
test_seeking (void)
{
  SnakeSettings settings = get_roomy ();
  g_auto (Rig) rig = { 0 };

  settings.twists = SNAKE_TWIST_PEACEFUL;
  rig_init (&rig, settings);
  test_controller_play (rig.snake, 2000, 1);

  g_autoptr (SnakeReplay) replay = snake_replay_copy (viv_snake_controller_get_replay (rig.snake));
  const SnakeCell head = test_get_head (get_game (&rig), 0);

  viv_snake_controller_load_replay (rig.snake, replay, NULL);
  viv_snake_controller_seek (rig.snake, replay->n_moves + 1);
  g_assert_cmpint (count_moves (&rig), <, replay->n_moves);
  fake_clock_advance (rig.clock, TICK);
  assert_state (&rig, VIV_STATE_OVER);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, head);

  viv_snake_controller_seek (rig.snake, 1900);
  assert_state (&rig, VIV_STATE_PAUSED);
  g_assert_cmpint (count_moves (&rig), ==, 1900);
  viv_controller_resume (rig.base);
  fake_clock_advance (rig.clock, 1000 * TICK);
  g_assert_cmpint (test_get_head (get_game (&rig), 0), ==, head);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/controller/starts-on-a-key", test_starts_on_a_key);
  g_test_add_func ("/snake/controller/signals-of-a-meal", test_signals_of_a_meal);
  g_test_add_func ("/snake/controller/countdown", test_countdown);
  g_test_add_func ("/snake/controller/one-turn-a-tick", test_one_turn_a_tick);
  g_test_add_func ("/snake/controller/key-repeat", test_key_repeat);
  g_test_add_func ("/snake/controller/late-turn-counts", test_late_turn_counts);
  g_test_add_func ("/snake/controller/crash-and-stun", test_crash_and_stun);
  g_test_add_func ("/snake/controller/pause-holds-a-crash", test_pause_holds_a_crash);
  g_test_add_func ("/snake/controller/resuming-counts", test_resuming_counts);
  g_test_add_func ("/snake/controller/nothing-after-dispose", test_nothing_after_dispose);
  g_test_add_func ("/snake/controller/help-sets-no-score", test_help_sets_no_score);
  g_test_add_func ("/snake/controller/a-level-has-its-own-speed", test_a_level_has_its_own_speed);
  g_test_add_func ("/snake/controller/autopilot-fills-the-board", test_autopilot_fills_the_board);
  g_test_add_func ("/snake/controller/who-steers-which-snake", test_who_steers_which_snake);
  g_test_add_func ("/snake/controller/failed-load-changes-nothing",
                   test_failed_load_changes_nothing);
  g_test_add_func ("/snake/controller/first-key-may-be-backward", test_first_key_may_be_backward);
  g_test_add_func ("/snake/controller/no-score-is-known-at-once", test_no_score_is_known_at_once);
  g_test_add_func ("/snake/controller/a-game-is-parked", test_a_game_is_parked);
  g_test_add_func ("/snake/controller/seeking", test_seeking);

  return g_test_run ();
}
