/* Mazes from Life boards, living walls, and the mazes that ship. */

#include <stdlib.h>
#include <string.h>

#include "life-testing.h"
#include "maze-layout.h"
#include "maze-terrain.h"
#include "snake-autopilot.h"
#include "snake-survey.h"
#include "snake-testing.h"
#include "viv-mazes.h"

static LifeBoard
new_board (const char *rows, const char *rule)
{
  g_autoptr (LifeStore) store = life_store_new (0);

  return test_board_new (test_pattern_from_rows (store, (LifePoint){ 0, 0 }, rows), rule);
}

static SnakeGame *
try_game (const SnakeLayout *layout, uint64_t seed, GError **error)
{
  SnakeSettings settings = snake_settings_get_plain (layout->width, layout->height);

  settings.n_foods = SNAKE_MAX_FOODS;

  return maze_game_new (&settings, layout, seed, error);
}

static int32_t
count_walls (const SnakeTerrain *terrain, const SnakeLayout *layout)
{
  int32_t count = 0;

  for (SnakeCell cell = 0; cell < layout->width * layout->height; cell++)
    count += terrain->walls[cell] != 0;

  return count;
}

static void
leave_alone (SnakeTerrain *terrain, int32_t ticks)
{
  static const uint8_t nowhere[SNAKE_MAX_SIDE * SNAKE_MAX_SIDE];

  for (int32_t i = 0; i < ticks; i++)
    terrain->advance (terrain, nowhere);
}

static void
test_walls_follow_the_rule (void)
{
  static const char *const rules[] = { "B3/S23:P20,14",   "B3/S23:T20,14",  "B36/S23:K20*,14",
                                       "B2-a/S12:C20,14", "345/2/4:T20,14", "B3/S23:S14",
                                       "B3/S23:T20+3,14", "B2/S34H:P20,14" };

  for (size_t i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifeRule) rule = life_rule_parse (rules[i], NULL);
      const LifeRect grid = life_topology_get_rect (life_rule_get_topology (rule));
      g_auto (LifeBoard) board = test_board_new (
          test_pattern_soup (store, &grid, life_rule_get_n_states (rule), i), rules[i]);
      g_autoptr (SnakeLayout) layout = maze_layout_new (&board, TRUE, NULL);
      g_autoptr (SnakeTerrain) terrain = maze_terrain_new (layout, NULL);

      for (int32_t tick = 0; tick < 20; tick++)
        {
          test_board_advance (&board, LIFE_ENGINE_INCREMENTAL, 1);

          g_autoptr (SnakeLayout) next = maze_layout_new (&board, FALSE, NULL);
          const int32_t area = next->width * next->height;

          g_assert_cmpmem (terrain->next_walls, area, next->cells, area);
          leave_alone (terrain, 1);
          g_assert_cmpmem (terrain->walls, area, next->cells, area);
        }
    }
}

static void
test_gliders_leave_no_trace (void)
{
  g_auto (LifeBoard) board = new_board (".O.$..O$OOO", "B3/S23");
  g_autoptr (SnakeLayout) layout = maze_layout_new (&board, TRUE, NULL);
  g_autoptr (SnakeTerrain) terrain = maze_terrain_new (layout, NULL);

  leave_alone (terrain, 8);
  g_assert_cmpint (count_walls (terrain, layout), ==, 5);
  leave_alone (terrain, 100);
  g_assert_cmpint (count_walls (terrain, layout), ==, 0);
}

static void
test_guns_fire_for_ever (void)
{
  SnakeGrid grid;
  g_autoptr (SnakeLayout) layout = viv_mazes_load (test_find_maze ("glider-crossing"), &grid);
  g_autoptr (SnakeTerrain) terrain = maze_terrain_new (layout, NULL);
  g_autofree uint8_t *first = g_memdup2 (terrain->walls, snake_grid_get_area (&grid));

  g_assert_cmpint (count_walls (terrain, layout), >=, 20);
  leave_alone (terrain, 30 * 40);
  g_assert_cmpmem (terrain->walls, snake_grid_get_area (&grid), first, snake_grid_get_area (&grid));
}

static void
test_fields (void)
{
  static const struct
  {
    const char *rows;
    const char *rule;
    gboolean living;
    SnakeGrid grid;
  } cases[] = {
    { "OOO", "B3/S23", FALSE, { 20, 16 } },
    { "O..................O", "B3/S23", TRUE, { 32, 16 } },
    { "OOOOOOOOO$O.......O$O.......O$O........$O.......O$OOOOOOOOO", "B3/S23", FALSE, { 9, 6 } },
    { "OOO", "B3/S23:P30,100", TRUE, { 30, 100 } },
    { "", "B3/S23:T12,8", FALSE, { 12, 8, TRUE } },
    { "O", "B3/S23:P3,3", TRUE, { 20, 16 } },
    { "OOO", "B3/S23:T500,500", TRUE, { 20, 16 } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) board = new_board (cases[i].rows, cases[i].rule);
      g_autoptr (SnakeLayout) layout = maze_layout_new (&board, cases[i].living, NULL);
      g_autoptr (SnakeGame) game = try_game (layout, 0, NULL);

      g_assert_cmpint (layout->width, ==, cases[i].grid.width);
      g_assert_cmpint (layout->height, ==, cases[i].grid.height);
      g_assert_cmpint (maze_board_wraps (&board), ==, cases[i].grid.wraps);
      g_assert_cmpint (count_walls (snake_game_get_terrain (game), layout), ==,
                       (int32_t) life_pattern_get_population (board.pattern));
    }
}

static void
test_unplayable_mazes_say_why (void)
{
  static const struct
  {
    const char *rows;
    const char *rule;
    gboolean living;
    const char *reason;
  } cases[] = {
    { "", "B3/S23", FALSE, "no live cells" },
    { "O..................................................................................."
      "................O",
      "B3/S23", FALSE, "101 × 1" },
    { "OOO", "B03/S23", TRUE, "every other move" },
    { "OOOOOO$O..O.O$O..O.O$OOOOOO$O....O$OOOOOO", "B3/S23", FALSE, "no open space" },
    { "OOOOOOO$O.....O$O.....O$O.....O$O.....O$OOOOOOO", "B3/S23", FALSE, "nowhere to start" },
    { "OO", "B12345678/S012345678:P12,12", TRUE, "nowhere to start" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) board = new_board (cases[i].rows, cases[i].rule);
      g_autoptr (GError) error = NULL;
      g_autoptr (SnakeLayout) layout = maze_layout_new (&board, cases[i].living, &error);

      g_assert_true (layout == NULL || try_game (layout, 0, &error) == NULL);
      g_assert_error (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE);
      g_assert_nonnull (strstr (error->message, cases[i].reason));
    }
}

static void
test_food_can_be_reached (void)
{
  /* A closed room on the right, and a dead end along the bottom. */
  g_autoptr (SnakeLayout) layout = test_layout_from_rows ("........O... "
                                                          "........O... "
                                                          "........O... "
                                                          ".OOOOOOOOOOO "
                                                          "............",
                                                          NULL);

  for (uint64_t seed = 0; seed < 100; seed++)
    {
      g_autoptr (SnakeGame) game = try_game (layout, seed, NULL);

      for (int32_t i = 0; i < SNAKE_MAX_FOODS; i++)
        {
          g_assert_cmpint (snake_game_get_foods (game)->cells[i] % 12, <, 8);
          g_assert_cmpint (snake_game_get_foods (game)->cells[i] / 12, <, 3);
        }
    }
}

static void
test_food_keeps_out_of_the_pulsar (void)
{
  SnakeGrid grid;
  g_autoptr (SnakeLayout) layout = viv_mazes_load (test_find_maze ("tide-pools"), &grid);

  for (uint64_t seed = 0; seed < 100; seed++)
    {
      g_autoptr (SnakeGame) game = try_game (layout, seed, NULL);

      for (int32_t i = 0; i < SNAKE_MAX_FOODS; i++)
        {
          const SnakeCell cell = snake_game_get_foods (game)->cells[i];

          g_assert_true (abs (cell % grid.width - 16) > 3 || abs (cell / grid.width - 11) > 3);
        }
    }
}

/* Walls that close off the right half of the board at the first move, as no forecast foretold. */
typedef struct
{
  SnakeTerrain terrain;
  uint8_t walls[20 * 10];
  uint8_t next_walls[20 * 10];
} Shutter;

static void
advance_shutter (SnakeTerrain *terrain, const uint8_t *sheltered)
{
  for (SnakeCell cell = 12; cell < 20 * 10; cell += 20)
    ((Shutter *) terrain)->walls[cell] = !sheltered[cell];
}

static void
forecast_shutter (const SnakeTerrain *terrain, int32_t ticks, uint8_t *stirred)
{
  memcpy (stirred, terrain->next_walls, 20 * 10);
}

static void
destroy_shutter (SnakeTerrain *terrain)
{
  g_free (terrain);
}

static void
test_shut_in_food_is_moved (void)
{
  SnakeSettings settings = snake_settings_get_plain (20, 10);
  Shutter *shutter = g_new0 (Shutter, 1);
  int32_t n_shut_in = 0;

  shutter->terrain = (SnakeTerrain){ shutter->walls, shutter->next_walls, advance_shutter,
                                     forecast_shutter, destroy_shutter };
  for (SnakeCell cell = 12; cell < 20 * 10; cell += 20)
    shutter->next_walls[cell] = TRUE;
  settings.n_foods = SNAKE_MAX_FOODS;

  g_autoptr (SnakeGame) game = snake_game_new (&settings, &shutter->terrain, 3, NULL);
  const SnakeFoods *foods = snake_game_get_foods (game);

  for (int32_t i = 0; i < foods->n_cells; i++)
    n_shut_in += foods->cells[i] % 20 > 12;
  g_assert_cmpint (n_shut_in, >, 0);

  test_play (game, "UULLDDRR");
  g_assert_cmpint (foods->n_cells, ==, SNAKE_MAX_FOODS);
  for (int32_t i = 0; i < foods->n_cells; i++)
    g_assert_cmpint (foods->cells[i] % 20, <, 12);
}

static void
test_starts_are_clear (void)
{
  for (int32_t index = 0; index < VIV_N_MAZES; index++)
    for (int32_t n_players = 1; n_players <= SNAKE_MAX_PLAYERS; n_players++)
      {
        g_auto (VivSnakeSetup) setup = { snake_settings_get_plain (0, 0) };
        SnakeDirection ahead[SNAKE_MAX_PLAYERS] = { 0 };

        setup.layout = viv_mazes_load (index, &setup.settings.grid);
        setup.settings.n_players = n_players;
        g_assert_cmpint (test_find_maze (viv_mazes_get_id (index)), ==, index);
        g_assert_cmpint (setup.layout->rule != NULL, ==, index >= VIV_N_STILL_MAZES);

        g_autoptr (SnakeGame) game = test_game_new (&setup, index);

        for (int32_t i = 0; i < n_players; i++)
          ahead[i] = snake_game_get_player (game, i)->heading;
        for (int32_t move = 0; move < 4; move++)
          {
            snake_game_move (game, ahead);
            g_assert_cmpint (snake_game_get_cause (game), ==, SNAKE_CAUSE_NONE);
          }
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/mazes/walls-follow-the-rule", test_walls_follow_the_rule);
  g_test_add_func ("/snake/mazes/gliders-leave-no-trace", test_gliders_leave_no_trace);
  g_test_add_func ("/snake/mazes/guns-fire-for-ever", test_guns_fire_for_ever);
  g_test_add_func ("/snake/mazes/fields", test_fields);
  g_test_add_func ("/snake/mazes/unplayable-mazes-say-why", test_unplayable_mazes_say_why);
  g_test_add_func ("/snake/mazes/food-can-be-reached", test_food_can_be_reached);
  g_test_add_func ("/snake/mazes/food-keeps-out-of-the-pulsar", test_food_keeps_out_of_the_pulsar);
  g_test_add_func ("/snake/mazes/shut-in-food-is-moved", test_shut_in_food_is_moved);
  g_test_add_func ("/snake/mazes/starts-are-clear", test_starts_are_clear);

  return g_test_run ();
}
