/* The twists: fair, repeatable, and understood by the autopilot. */

#include <string.h>

#include "snake-replay-file.h"
#include "snake-survey.h"
#include "snake-testing.h"
#include "viv-mazes.h"

static VivSnakeSetup
make_setup (const char *maze, SnakeTwists twists)
{
  VivSnakeSetup setup = { snake_settings_get_plain (20, 16) };

  setup.settings.twists = twists;
  setup.settings.bonus = TRUE;
  if (maze != NULL)
    setup.layout = viv_mazes_load (test_find_maze (maze), &setup.settings.grid);

  return setup;
}

static int32_t
count_cells (const SnakeGame *game, SnakeContent content)
{
  const SnakeBoard *board = snake_game_get_board (game);
  int32_t count = 0;

  for (SnakeCell cell = 0; cell < snake_grid_get_area (&board->grid); cell++)
    count += board->cells[cell] == content;

  return count;
}

static void
assert_fair_move (const SnakeGame *game, const uint8_t *before)
{
  const SnakeBoard *board = snake_game_get_board (game);
  const SnakeFoods *foods = snake_game_get_foods (game);
  int32_t length = 0;

  for (SnakeCell cell = 0; cell < snake_grid_get_area (&board->grid); cell++)
    if (board->cells[cell] != before[cell])
      {
        g_assert_true (board->is_changed[cell]);
        g_assert_true (board->cells[cell] != SNAKE_WALL || before[cell] == SNAKE_BUD);
        g_assert_cmpint (before[cell], !=, SNAKE_PORTAL);
      }

  for (int32_t i = 0; i < snake_game_get_settings (game)->n_players; i++)
    {
      const SnakePlayer *player = snake_game_get_player (game, i);
      const SnakePoints points = player->points;

      g_assert_cmpint (points.food + points.bonus + points.poison + points.pace, ==, player->score);
      length += player->body.length;
    }
  g_assert_cmpint (count_cells (game, SNAKE_BODY), ==, length);
  g_assert_cmpint (count_cells (game, SNAKE_FOOD), ==, foods->n_cells);
  g_assert_cmpint (count_cells (game, SNAKE_POISON), ==, foods->n_poisons);
}

/* Plays at random, checks each move, and then watches and scrubs the replay as read from text. */
static void
check_random_game (const VivSnakeSetup *setup, uint64_t seed)
{
  g_autoptr (SnakeGame) game = test_game_new (setup, seed);
  g_autoptr (SnakeGame) midway = test_game_new (setup, seed);
  g_autoptr (SnakeReplay) replay = snake_replay_new (&setup->settings, setup->layout, seed);
  const SnakeBoard *board = snake_game_get_board (game);
  SnakeRandom random = { seed };

  while (snake_game_get_cause (game) == SNAKE_CAUSE_NONE && replay->n_moves < 200)
    {
      g_autofree uint8_t *before = g_memdup2 (board->cells, snake_grid_get_area (&board->grid));
      SnakeDirection directions[SNAKE_MAX_PLAYERS] = { 0 };

      for (int32_t i = 0; i < setup->settings.n_players; i++)
        directions[i] = test_steer (game, i, &random);
      snake_replay_record (replay, game, directions);
      snake_game_move (game, directions);
      assert_fair_move (game, before);
      if (replay->n_moves <= 150)
        snake_game_copy (midway, game);
    }
  if (setup->settings.twists & SNAKE_TWIST_PEACEFUL)
    g_assert_cmpint (snake_game_get_cause (game), ==, SNAKE_CAUSE_NONE);

  g_autofree char *text = snake_replay_serialise (replay);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (SnakeReplay) parsed = snake_replay_parse (bytes, NULL);
  const VivSnakeSetup same = viv_snake_setup_for_replay (parsed);
  g_autoptr (VivSnakeMatch) viewer = viv_snake_match_new (&same, parsed->seed, parsed, NULL);
  const SnakeGame *stops[] = { game, midway, game };

  for (size_t i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      while (!viv_snake_match_seek (viewer, snake_game_get_n_moves (stops[i])))
        continue;
      test_assert_same_game (viewer->game, stops[i]);
    }
}

static void
test_every_combination (void)
{
  static const char *const mazes[] = { NULL, "four-rooms", "tide-pools" };

  for (int32_t round = 0; round < (g_test_thorough () ? 4 : 1); round++)
    for (SnakeTwists twists = 0; twists <= SNAKE_ALL_TWISTS; twists++)
      for (size_t i = 0; i < G_N_ELEMENTS (mazes); i++)
        {
          g_auto (VivSnakeSetup) setup = make_setup (mazes[i], twists);

          setup.settings.n_players = (twists + round + i) % 3 == 0 ? 2 : 1;
          setup.settings.n_foods = 1 + (int32_t) (twists + round) % 3;
          setup.settings.grid.wraps |= mazes[i] == NULL && round % 2 == 1;
          check_random_game (&setup, 1000 * round + twists);
        }
}

typedef struct
{
  int32_t n_jumps;
  int32_t n_food_steps;
  int32_t most_walls;
  int32_t most_poisons;
} Sights;

/* The autopilot eats 20 foods, and no poison. */
static Sights
watch_autopilot (SnakeTwists twists)
{
  g_auto (VivSnakeSetup) setup = make_setup (NULL, twists);
  g_autoptr (SnakeGame) game = test_game_new (&setup, 1);
  g_autoptr (SnakeAutopilot) pilot = snake_autopilot_new (game, 0);
  const SnakePlayer *player = snake_game_get_player (game, 0);
  const SnakeBoard *board = snake_game_get_board (game);
  g_autofree uint8_t *ground = g_new (uint8_t, snake_grid_get_area (&board->grid));
  Sights sights = { 0 };

  while (player->n_eaten < 20)
    {
      const SnakeDirection way = snake_autopilot_choose (pilot);
      const SnakeCell ahead = snake_grid_get_adjacent (&board->grid, test_get_head (game, 0), way);
      const SnakeCell food = snake_game_get_foods (game)->cells[0];

      snake_game_move (game, &way);
      g_assert_cmpint (snake_game_get_cause (game), ==, SNAKE_CAUSE_NONE);
      g_assert_cmpint (snake_game_get_n_moves (game), <, 1000);
      sights.n_jumps += test_get_head (game, 0) != ahead;
      sights.n_food_steps += food != ahead && food != snake_game_get_foods (game)->cells[0];
      sights.most_walls = MAX (sights.most_walls, count_cells (game, SNAKE_WALL));
      sights.most_poisons = MAX (sights.most_poisons, count_cells (game, SNAKE_POISON));
    }
  g_assert_cmpint (player->points.poison, ==, 0);

  /* Still walls shut nothing off, and make no dead end. */
  snake_survey (board, NULL, test_get_head (game, 0), 0, ground);
  for (SnakeCell cell = 0; cell < snake_grid_get_area (&board->grid); cell++)
    g_assert_true ((twists & SNAKE_TWIST_LIFE) || ground[cell] == SNAKE_GROUND_CALM ||
                   board->cells[cell] == SNAKE_WALL || board->cells[cell] == SNAKE_PORTAL);

  return sights;
}

static void
test_each_does_its_part (void)
{
  const Sights none = { 0 };
  const Sights plain = watch_autopilot (0);

  g_assert_cmpmem (&plain, sizeof plain, &none, sizeof none);
  g_assert_cmpint (watch_autopilot (SNAKE_TWIST_PORTALS).n_jumps, >, 0);
  g_assert_cmpint (watch_autopilot (SNAKE_TWIST_GROWING_WALLS).most_walls, >=, 17);
  g_assert_cmpint (watch_autopilot (SNAKE_TWIST_POISON).most_poisons, ==, SNAKE_MAX_POISONS);
  g_assert_cmpint (watch_autopilot (SNAKE_TWIST_MOVING_FOOD).n_food_steps, >, 20);
  g_assert_cmpint (watch_autopilot (SNAKE_TWIST_LIFE).most_walls, >=, 10);
  watch_autopilot (SNAKE_ALL_TWISTS & ~SNAKE_TWIST_PEACEFUL);
}

static void
test_poison_costs_points (void)
{
  g_auto (VivSnakeSetup) setup = make_setup (NULL, SNAKE_TWIST_POISON | SNAKE_TWIST_PEACEFUL);
  g_autoptr (SnakeGame) game = test_game_new (&setup, 1);
  const SnakePlayer *player = snake_game_get_player (game, 0);
  SnakeRandom random = { 1 };
  int32_t n_swallowed = 0;

  for (int32_t move = 0; move < 1500; move++)
    {
      const int32_t score = player->score;
      const int32_t length = player->body.length;

      test_move_at_random (game, &random);
      if (player->last_move.content != SNAKE_POISON)
        continue;
      n_swallowed++;
      g_assert_cmpint (player->score, ==, MAX (score - SNAKE_POISON_POINTS, 0));
      g_assert_cmpint (player->body.length, ==, length);
    }
  g_assert_cmpint (n_swallowed, >, 0);
}

static void
test_peace_has_a_way_out (void)
{
  g_auto (VivSnakeSetup) setup = { snake_settings_get_plain (12, 5) };

  setup.settings.twists = SNAKE_TWIST_PEACEFUL;
  setup.layout = test_layout_from_rows (
      "........OOOO ........OOOO ............ ........OOOO ........OOOO", NULL);

  g_autoptr (VivSnakeMatch) match = viv_snake_match_new (&setup, 1, NULL, NULL);
  const SnakePlayer *player = snake_game_get_player (match->game, 0);
  SnakeDirection way = SNAKE_UP;

  test_play (match->game, "RRRRRRRRRRRRRRRRRRRRRRRR");
  g_assert_cmpint (player->last_move.outcome, ==, SNAKE_WAIT);
  g_assert_cmpint (test_get_head (match->game, 0), ==, 2 * 12 + 11);
  g_assert_cmpint (player->body.length, ==, 1);

  viv_snake_match_turn (match, 0, SNAKE_LEFT);
  viv_snake_match_commit (match, setup.settings.speed, &way);
  snake_game_move (match->game, &way);
  g_assert_cmpint (test_get_head (match->game, 0), ==, 2 * 12 + 10);
}

static int32_t
count_wins (SnakeStrength strength, SnakeStrength other, int32_t n_games)
{
  int32_t n_wins = 0;

  for (int32_t seed = 0; seed < n_games; seed++)
    {
      g_auto (VivSnakeSetup) setup = make_setup (NULL, 0);
      const int32_t side = seed % 2;

      setup.settings.mode = SNAKE_MODE_LEVEL;
      setup.settings.goal = 20;
      setup.settings.n_players = 2;

      g_autoptr (SnakeGame) game = test_game_new (&setup, seed);
      g_autoptr (SnakeAutopilot) first =
          snake_autopilot_new_rival (game, 0, side ? other : strength);
      g_autoptr (SnakeAutopilot) second =
          snake_autopilot_new_rival (game, 1, side ? strength : other);

      while (!snake_game_get_cause (game) && snake_game_get_n_moves (game) < 5000)
        snake_game_move (game, (SnakeDirection[]){ snake_autopilot_choose (first),
                                                   snake_autopilot_choose (second) });
      n_wins += snake_game_get_winner (game) == side;
    }
  g_test_message ("strength %d beats %d in %d of %d games", strength, other, n_wins, n_games);

  return n_wins;
}

static void
test_strengths_are_ordered (void)
{
  const int32_t n_games = g_test_thorough () ? 200 : 20;

  g_assert_cmpint (count_wins (SNAKE_STRENGTH_HARD, SNAKE_STRENGTH_MEDIUM, n_games), >=,
                   n_games * 7 / 10);
  g_assert_cmpint (count_wins (SNAKE_STRENGTH_MEDIUM, SNAKE_STRENGTH_EASY, n_games), >=,
                   n_games * 7 / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/twists/every-combination", test_every_combination);
  g_test_add_func ("/snake/twists/each-does-its-part", test_each_does_its_part);
  g_test_add_func ("/snake/twists/poison-costs-points", test_poison_costs_points);
  g_test_add_func ("/snake/twists/peace-has-a-way-out", test_peace_has_a_way_out);
  g_test_add_func ("/snake/twists/strengths-are-ordered", test_strengths_are_ordered);

  return g_test_run ();
}
