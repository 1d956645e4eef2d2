#include "snake-testing.h"

#include <stdlib.h>
#include <string.h>

#include "fake-clock.h"
#include "maze-terrain.h"
#include "viv-mazes.h"

int32_t
test_find_maze (const char *id)
{
  for (int32_t i = 0; i < VIV_N_MAZES; i++)
    if (g_str_equal (id, viv_mazes_get_id (i)))
      return i;

  g_error ("There is no maze %s", id);
}

SnakeLayout *
test_layout_from_rows (const char *rows, const char *rule)
{
  g_auto (GStrv) lines = g_strsplit (rows, " ", -1);
  SnakeLayout *layout = snake_layout_new (strlen (lines[0]), g_strv_length (lines), 0, rule);

  for (int32_t y = 0; y < layout->height; y++)
    {
      g_assert_cmpuint (strlen (lines[y]), ==, layout->width);
      for (int32_t x = 0; x < layout->width; x++)
        layout->cells[y * layout->width + x] = lines[y][x] == 'O';
    }

  return layout;
}

VivSnakeSetup
test_setup_new (int32_t index)
{
  static const struct
  {
    SnakeSettings settings;
    const char *maze;
    gboolean computer;
  } setups[TEST_N_SETUPS] = {
    { { SNAKE_MODE_CLASSIC, { 12, 9, FALSE }, 1, 3, 1, FALSE, 8 } },
    { { SNAKE_MODE_CLASSIC, { 7, 7, TRUE }, 1, 1, 5, TRUE, 8 } },
    { { SNAKE_MODE_CLASSIC, { 3, 2, FALSE }, 1, 2, 3, TRUE, 8 } },
    { { SNAKE_MODE_TIMED, { 14, 10, TRUE }, 1, 3, 3, TRUE, 7, .seconds = 12 } },
    { { SNAKE_MODE_LEVEL, { 0 }, 1, 3, 1, TRUE, 5, .goal = 8 }, "pillars" },
    { { SNAKE_MODE_CLASSIC, { 0 }, 1, 3, 3, TRUE, 8 }, "four-rooms" },
    { { SNAKE_MODE_CLASSIC, { 0 }, 1, 3, 1, TRUE, 8 }, "glider-crossing" },
    { { SNAKE_MODE_CLASSIC, { 0 }, 1, 3, 3, TRUE, 8 }, "wildfire" },
    { { SNAKE_MODE_LEVEL, { 7, 6, TRUE }, 2, 3, 5, TRUE, 8, .goal = 20 } },
    { { SNAKE_MODE_LEVEL, { 12, 10, FALSE }, 2, 3, 3, TRUE, 8, .goal = 8 }, NULL, TRUE },
    { { SNAKE_MODE_LEVEL, { 0 }, 2, 3, 3, FALSE, 8, .goal = 20 }, "migration" },
    { { SNAKE_MODE_CLASSIC, { 10, 8, FALSE }, 1, 40, 1, TRUE, 8 } },
  };
  VivSnakeSetup setup = { setups[index].settings, NULL, setups[index].computer };

  if (setups[index].maze != NULL)
    setup.layout = viv_mazes_load (test_find_maze (setups[index].maze), &setup.settings.grid);

  return setup;
}

SnakeGame *
test_game_new (const VivSnakeSetup *setup, uint64_t seed)
{
  g_autoptr (GError) error = NULL;
  SnakeGame *game = maze_game_new (&setup->settings, setup->layout, seed, &error);

  g_assert_no_error (error);

  return game;
}

void
test_play (SnakeGame *game, const char *moves)
{
  SnakeDirection directions[SNAKE_MAX_PLAYERS];
  int32_t player = 0;

  for (; *moves != '\0'; moves++)
    {
      if (*moves == ' ')
        continue;
      directions[player++] = SNAKE_N_DIRECTIONS - strlen (strchr (SNAKE_DIRECTION_LETTERS, *moves));
      if (player == snake_game_get_settings (game)->n_players)
        {
          snake_game_move (game, directions);
          player = 0;
        }
    }
}

SnakeCell
test_get_head (const SnakeGame *game, int32_t player)
{
  return snake_body_get_head (&snake_game_get_player (game, player)->body);
}

SnakeDirection
test_steer (const SnakeGame *game, int32_t player, SnakeRandom *random)
{
  const SnakeBoard *board = snake_game_get_board (game);
  const SnakeFoods *foods = snake_game_get_foods (game);
  const SnakeCell goal = foods->bonus != SNAKE_NO_CELL ? foods->bonus : foods->cells[0];
  const int32_t width = board->grid.width;
  SnakeDirection best = snake_random_below (random, SNAKE_N_DIRECTIONS);
  int32_t least = G_MAXINT32;

  if (snake_random_below (random, 60) == 0)
    return best;

  for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
    {
      const SnakeCell cell = snake_grid_step (&board->grid, test_get_head (game, player), way);
      const int32_t cost = abs (cell % width - goal % width) + abs (cell / width - goal / width) +
                           snake_random_below (random, 4);

      if (!snake_content_is_solid (snake_board_get (board, cell)) && cost < least)
        {
          least = cost;
          best = way;
        }
    }

  return best;
}

void
test_move_at_random (SnakeGame *game, SnakeRandom *random)
{
  SnakeDirection directions[SNAKE_MAX_PLAYERS];

  for (int32_t i = 0; i < snake_game_get_settings (game)->n_players; i++)
    directions[i] = test_steer (game, i, random);
  snake_game_move (game, directions);
}

void
test_assert_same_game (const SnakeGame *actual, const SnakeGame *expected)
{
  const SnakeBoard *a = snake_game_get_board (actual);
  const SnakeBoard *b = snake_game_get_board (expected);

  g_assert_cmpmem (a->cells, snake_grid_get_area (&a->grid), b->cells,
                   snake_grid_get_area (&b->grid));
  g_assert_cmpint (snake_game_get_n_moves (actual), ==, snake_game_get_n_moves (expected));
  g_assert_cmpint (snake_game_get_cause (actual), ==, snake_game_get_cause (expected));
  g_assert_cmpint (snake_game_get_winner (actual), ==, snake_game_get_winner (expected));
  for (int32_t i = 0; i < snake_game_get_settings (expected)->n_players; i++)
    {
      g_assert_cmpint (test_get_head (actual, i), ==, test_get_head (expected, i));
      g_assert_cmpint (snake_game_get_player (actual, i)->score, ==,
                       snake_game_get_player (expected, i)->score);
    }
}

VivSnakeController *
test_controller_new (gpointer clock, const VivSnakeSetup *setup, uint64_t seed)
{
  VivSnakeController *controller = viv_snake_controller_new (clock, seed);
  g_autoptr (GError) error = NULL;

  viv_snake_controller_load (controller, setup, &error);
  g_assert_no_error (error);

  return controller;
}

gboolean
test_controller_play (VivSnakeController *controller, int32_t n_moves, uint64_t seed)
{
  VivController *base = VIV_CONTROLLER (controller);
  const SnakeGame *game = viv_snake_controller_get_game (controller);
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (controller);
  SnakeRandom random = { seed };

  viv_controller_start (base);
  for (int32_t move = 0;
       move < n_moves + SNAKE_MAX_SIDE && viv_controller_get_state (base) != VIV_STATE_OVER; move++)
    {
      for (int32_t i = 0; move < n_moves && i < setup->settings.n_players - setup->computer &&
                          viv_controller_get_state (base) != VIV_STATE_OVER;
           i++)
        viv_snake_controller_turn (controller, i, test_steer (game, i, &random));
      fake_clock_advance (FAKE_CLOCK (viv_controller_get_clock (base)),
                          G_USEC_PER_SEC / viv_controller_get_speed (base));
    }

  return viv_controller_get_state (base) == VIV_STATE_OVER;
}
