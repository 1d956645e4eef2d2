/* The games that ship: levels, daily challenges and living mazes. */

#include "maze-terrain.h"
#include "snake-survey.h"
#include "snake-testing.h"
#include "viv-daily.h"
#include "viv-levels.h"
#include "viv-mazes.h"

/* 1 January 2027. */
#define NEW_YEAR 739982

/* The autopilot's points, or 0 if it fails. Each @attempt has a different opening. */
static int32_t
play_to_goal (const VivSnakeSetup *setup, int32_t attempt)
{
  g_autoptr (SnakeGame) game = test_game_new (setup, setup->seed);
  g_autoptr (SnakeAutopilot) pilot = snake_autopilot_new (game, 0);
  SnakeRandom random = { attempt };

  while (!snake_game_get_cause (game) && snake_game_get_n_moves (game) < 5000)
    {
      const SnakeDirection stray = snake_random_below (&random, SNAKE_N_DIRECTIONS);
      SnakeMove moves[SNAKE_MAX_PLAYERS] = { 0 };

      snake_game_preview (game, &stray, moves);
      if (snake_game_get_n_moves (game) < 8 * attempt && moves[0].outcome != SNAKE_COLLIDE)
        snake_game_move (game, &stray);
      else
        snake_game_move (game, &(SnakeDirection){ snake_autopilot_choose (pilot) });
    }

  return snake_game_get_cause (game) == SNAKE_CAUSE_GOAL ? snake_game_get_player (game, 0)->score
                                                         : 0;
}

static void
test_levels_can_be_passed (void)
{
  for (int32_t level = 1; level <= VIV_N_LEVELS; level++)
    {
      g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);
      const int32_t goal = setup.settings.goal;
      const int32_t points = play_to_goal (&setup, 0);
      const int32_t two_stars = viv_levels_get_star_points (level, 2);

      g_test_message ("level %d: goal %d, %d points", level, goal, points);
      g_assert_cmpint (viv_levels_count_stars (level, points), ==, VIV_MAX_STARS);
      g_assert_cmpint (viv_levels_count_stars (level, two_stars), ==, 2);

      /* Stars come from the best score, so no game that fails may reach the second. */
      g_assert_cmpint (two_stars, >,
                       goal - 1 + (goal - 1) / SNAKE_FOODS_PER_BONUS * SNAKE_BONUS_POINTS);
    }
}

static void
test_still_levels_have_no_dead_end (void)
{
  for (int32_t level = 1; level <= VIV_N_LEVELS; level++)
    {
      g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);
      const int32_t area = snake_grid_get_area (&setup.settings.grid);
      g_autofree uint8_t *ground = g_new (uint8_t, area);

      setup.settings.twists = 0;

      g_autoptr (SnakeGame) game = test_game_new (&setup, 0);

      snake_survey (snake_game_get_board (game), NULL, test_get_head (game, 0), 0, ground);
      for (SnakeCell cell = 0; cell < area && setup.layout->rule == NULL; cell++)
        g_assert_true (setup.layout->cells[cell] || ground[cell] == SNAKE_GROUND_CALM);
    }
}

/* Stored progress is a count of these, and their scores are found by these settings. */
static void
test_first_twelve_are_as_in_version_1 (void)
{
  for (int32_t level = 1; level <= 12; level++)
    {
      g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);
      SnakeSettings old = { SNAKE_MODE_LEVEL, { 0 }, 1, 3, 1, TRUE, 4 + level, 7 + level };
      g_autoptr (SnakeLayout) layout = viv_mazes_load (level - 1, &old.grid);
      g_autofree char *expected = snake_scores_name_table (&old, layout);
      g_autofree char *name = snake_scores_name_table (&setup.settings, setup.layout);

      g_assert_cmpstr (name, ==, expected);
    }
}

static void
test_days_can_be_passed (void)
{
  const int32_t n_days = g_test_thorough () ? 730 : VIV_N_MAZES;
  int32_t n_retries = 0;

  for (int32_t day = NEW_YEAR; day < NEW_YEAR + n_days; day++)
    {
      g_auto (VivSnakeSetup) setup = viv_daily_make_setup (day);

      g_assert_cmpint (viv_daily_get_maze (day), !=, viv_daily_get_maze (day + 1));
      for (int32_t attempt = 0; play_to_goal (&setup, attempt) == 0; attempt++, n_retries++)
        g_assert_cmpint (attempt, <, 5);
    }
  g_test_message ("%d days took %d more tries", n_days, n_retries);
}

static void
test_streak_and_result (void)
{
  static const int32_t passed[] = { 0, -1, -5, -4, -6, -1 };
  g_autoptr (SnakeScores) scores = snake_scores_new ();
  g_auto (VivSnakeSetup) setup = viv_daily_make_setup (NEW_YEAR);
  g_autofree char *name = snake_scores_name_table (&setup.settings, setup.layout);

  for (size_t i = 0; i < G_N_ELEMENTS (passed); i++)
    snake_scores_pass_day (scores, NEW_YEAR + passed[i]);
  snake_scores_add (scores, name, &(SnakeScore){ 51, 340 });

  const VivDailyResult result = viv_daily_get_result (scores, NEW_YEAR);
  g_autofree char *text = viv_daily_describe_result (&result);

  g_assert_cmpint (result.best_streak, ==, 3);
  g_assert_cmpint (viv_daily_get_result (scores, NEW_YEAR + 1).streak, ==, 2);
  g_assert_cmpint (viv_daily_get_result (scores, NEW_YEAR + 2).streak, ==, 0);

  /* These pin the choice of game, which every version must share. */
  g_assert_cmpuint (setup.seed, ==, UINT64_C (8508575804808030860));
  g_assert_cmpint (setup.settings.goal, ==, 22);
  g_assert_cmpstr (text, ==,
                   "Vivarium Daily Snake 2027-01-01\n"
                   "Combs · Growing Walls · Spark of Life\n"
                   "Passed · 51 points · 340 moves\n"
                   "Streak: 2 days");
}

/* The share of stretches of 100 moves, while the autopilot scores 150, in which the walls do more
 * than blink: at least one birth a move on a cell that was also free two moves before. */
static double
measure_liveliness (const VivSnakeSetup *setup, uint64_t seed)
{
  g_autoptr (SnakeGame) game = test_game_new (setup, seed);
  g_autoptr (SnakeAutopilot) pilot = snake_autopilot_new (game, 0);
  const SnakeBoard *board = snake_game_get_board (game);
  g_autofree uint8_t *history = g_new0 (uint8_t, snake_grid_get_area (&board->grid));
  int32_t n_births = 0;
  int32_t n_lively = 0;

  while (!snake_game_get_cause (game) && snake_game_get_player (game, 0)->score < 150)
    {
      snake_game_move (game, &(SnakeDirection){ snake_autopilot_choose (pilot) });
      for (SnakeCell cell = 0; cell < snake_grid_get_area (&board->grid); cell++)
        {
          history[cell] = (history[cell] << 1 | (board->cells[cell] == SNAKE_WALL)) & 7;
          n_births += history[cell] == 1;
        }
      if (snake_game_get_n_moves (game) % 100 == 0)
        {
          n_lively += n_births >= 100;
          n_births = 0;
        }
    }
  g_test_message ("%d points, lively in %d of %d stretches", snake_game_get_player (game, 0)->score,
                  n_lively, (int) snake_game_get_n_moves (game) / 100);

  return (double) n_lively / MAX (snake_game_get_n_moves (game) / 100, 1);
}

static void
test_living_mazes_stay_alive (void)
{
  for (int32_t index = VIV_N_STILL_MAZES; index < VIV_N_MAZES; index++)
    {
      g_auto (VivSnakeSetup) setup = { snake_settings_get_plain (0, 0) };

      setup.settings.bonus = TRUE;
      setup.layout = viv_mazes_load (index, &setup.settings.grid);
      for (int32_t seed = 1; seed <= (g_test_thorough () ? 5 : 1); seed++)
        g_assert_cmpfloat (measure_liveliness (&setup, seed), >=, 0.9);
    }
}

static void
test_whether_walls_would_last (void)
{
  static const struct
  {
    const char *rows;
    const char *rule;
    gboolean lasts;
  } cases[] = {
    { "...... .OO... .OO... ...... ...... ......", "B3/S23:P6,6", TRUE },
    { "...... ...... .OOO.. ...... ...... ......", "B3/S23:P6,6", TRUE },
    { ".O.... ..O... OOO... ...... ...... ......", "B3/S23:T6,6", TRUE },
    { ".O.... ..O... OOO... ...... ...... ......", "B3/S23:P6,6", FALSE },
    { "O..... .O.... ..O... ...O.. ....O. ......", "B3/S23:P6,6", FALSE },
    { "...... ...... ..OO.. ...... ...... ......", "B123/S012345678:P6,6", FALSE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnakeLayout) layout = test_layout_from_rows (cases[i].rows, cases[i].rule);

      g_assert_cmpint (maze_walls_would_last (layout), ==, cases[i].lasts);
    }

  /* Walls drawn as lines fall apart, but Pillars is made of blocks. */
  for (int32_t index = 0; index < VIV_N_STILL_MAZES; index++)
    {
      SnakeGrid grid;
      g_autoptr (SnakeLayout) layout = viv_mazes_load (index, &grid);

      layout->rule = g_strdup ("B3/S23:P24,18");
      g_assert_cmpint (maze_walls_would_last (layout), ==, index == test_find_maze ("pillars"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/levels/can-be-passed", test_levels_can_be_passed);
  g_test_add_func ("/snake/levels/no-dead-end", test_still_levels_have_no_dead_end);
  g_test_add_func ("/snake/levels/as-in-version-1", test_first_twelve_are_as_in_version_1);
  g_test_add_func ("/snake/daily/can-be-passed", test_days_can_be_passed);
  g_test_add_func ("/snake/daily/streak-and-result", test_streak_and_result);
  g_test_add_func ("/snake/living/stay-alive", test_living_mazes_stay_alive);
  g_test_add_func ("/snake/living/would-last", test_whether_walls_would_last);

  return g_test_run ();
}
