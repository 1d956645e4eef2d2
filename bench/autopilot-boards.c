/* The autopilot on every kind of board: how far it gets, and the processor time of its moves. */

#include <stdio.h>
#include <time.h>

#include "maze-terrain.h"
#include "snake-autopilot.h"
#include "viv-levels.h"
#include "viv-mazes.h"

typedef struct
{
  int32_t n_games;
  int32_t n_crashes;
  int64_t length; /* of the first snake, over all games */
  int64_t n_moves;
  int64_t total_ns;
  int64_t worst_ns;
} Tally;

static int64_t
get_processor_ns (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return now.tv_sec * INT64_C (1000000000) + now.tv_nsec;
}

static void
play (SnakeGame *game, int64_t max_moves, Tally *tally)
{
  const int32_t n_players = snake_game_get_settings (game)->n_players;
  g_autoptr (SnakeAutopilot) first = snake_autopilot_new (game, 0);
  g_autoptr (SnakeAutopilot) second = n_players > 1 ? snake_autopilot_new (game, 1) : NULL;

  while (snake_game_get_cause (game) == SNAKE_CAUSE_NONE &&
         snake_game_get_n_moves (game) < max_moves)
    {
      SnakeDirection directions[SNAKE_MAX_PLAYERS] = { 0 };
      const int64_t before = get_processor_ns ();

      directions[0] = snake_autopilot_choose (first);

      const int64_t spent = get_processor_ns () - before;

      tally->total_ns += spent;
      tally->worst_ns = MAX (tally->worst_ns, spent);
      if (second != NULL)
        directions[1] = snake_autopilot_choose (second);
      snake_game_move (game, directions);
    }

  tally->n_games++;
  tally->n_crashes += snake_game_get_player (game, 0)->last_move.outcome == SNAKE_COLLIDE;
  tally->length += snake_game_get_player (game, 0)->body.length;
  tally->n_moves += snake_game_get_n_moves (game);
}

static void
measure (const char *name,
         const SnakeSettings *settings,
         const SnakeLayout *layout,
         int32_t n_games,
         int64_t max_moves)
{
  Tally tally = { 0 };

  for (int32_t seed = 1; seed <= n_games; seed++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SnakeGame) game = maze_game_new (settings, layout, seed, &error);

      if (game == NULL)
        g_error ("%s: %s", name, error->message);
      play (game, max_moves, &tally);
    }

  printf ("%-28s %3dx%-3d %5d %7d %7.0f %9.0f %8.1f %8.2f\n", name, settings->grid.width,
          settings->grid.height, tally.n_games, tally.n_crashes, (double) tally.length / n_games,
          (double) tally.n_moves / n_games, tally.total_ns / 1e3 / tally.n_moves,
          tally.worst_ns / 1e6);
  fflush (stdout);
}

static void
measure_open_boards (void)
{
  SnakeSettings settings = snake_settings_get_plain (17, 15);

  measure ("open, odd sides", &settings, NULL, 50, G_MAXINT64);
  settings = snake_settings_get_plain (20, 20);
  settings.n_players = 2;
  measure ("against itself", &settings, NULL, 50, 20000);
}

static void
measure_mazes (void)
{
  for (int32_t level = 1; level <= VIV_N_LEVELS; level++)
    {
      g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);
      g_autofree char *name = g_strconcat ("level: ", viv_levels_get_name (level), NULL);

      measure (name, &setup.settings, setup.layout, 50, 20000);
    }

  for (int32_t i = 0; i < VIV_N_MAZES; i++)
    {
      SnakeSettings settings = snake_settings_get_plain (0, 0);
      g_autoptr (SnakeLayout) layout = viv_mazes_load (i, &settings.grid);
      const gboolean living = i >= VIV_N_STILL_MAZES;
      g_autofree char *name =
          g_strconcat (living ? "living: " : "endless: ", viv_mazes_get_id (i), NULL);

      measure (name, &settings, layout, 5, living ? 3000 : 200000);
    }
}

/* Stretches of a game only: a whole one takes millions of moves. */
static void
measure_largest_board (void)
{
  SnakeSettings settings = snake_settings_get_plain (SNAKE_MAX_SIDE, SNAKE_MAX_SIDE);
  g_autoptr (SnakeLayout) layout = snake_layout_new (SNAKE_MAX_SIDE, SNAKE_MAX_SIDE, 0, "B3/S23");
  g_autoptr (GRand) soup = g_rand_new_with_seed (1);

  measure ("largest, from the start", &settings, NULL, 1, 5000);
  settings.start_length = 5000;
  measure ("largest, half full", &settings, NULL, 1, 5000);

  settings.start_length = 3;
  settings.n_foods = SNAKE_MAX_FOODS;
  settings.bonus = TRUE;
  settings.n_players = 2;
  measure ("largest, against itself", &settings, NULL, 1, 5000);

  for (SnakeCell cell = 0; cell < snake_grid_get_area (&settings.grid) / 3; cell++)
    layout->cells[cell] = g_rand_boolean (soup);
  measure ("largest, living, two snakes", &settings, layout, 1, 2000);
}

int
main (void)
{
  printf ("%-28s %7s %5s %7s %7s %9s %8s %8s\n", "board", "size", "games", "crashes", "length",
          "moves", "mean us", "worst ms");
  measure_open_boards ();
  measure_mazes ();
  measure_largest_board ();

  return 0;
}
