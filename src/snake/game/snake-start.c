#include "snake-start.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "snake-survey.h"

/* The clear cells that a snake in a maze must have ahead, and those that it would like. */
#define MIN_RUNWAY 3
#define FULL_RUNWAY 8

/* A maze must leave this many cells joined up. */
#define MIN_ROOM 16

/* The moves for which no living wall may reach the start. They are tried in order. */
static const int32_t calm_ticks[] = { 40, 8 };

typedef struct
{
  SnakeCell head;
  SnakeDirection heading;
} Start;

static void
add_head (SnakeBoard *board, SnakePlayer *player, SnakeCell cell)
{
  snake_body_push_head (&player->body, cell);
  snake_board_set (board, cell, SNAKE_BODY);
}

static void
lay_straight (SnakeBoard *board, SnakePlayer *player, Start start, int32_t length)
{
  SnakeCell cell = start.head;

  for (int32_t i = 1; i < length; i++)
    cell = snake_grid_step (&board->grid, cell, snake_direction_reverse (start.heading));
  for (int32_t i = 0; i < length; i++, cell = snake_grid_step (&board->grid, cell, start.heading))
    add_head (board, player, cell);
  player->heading = start.heading;
}

/* Winds to and fro from the top left. With an even number of rows, the first column is kept as the
 * way home, so that the snake lies on a tour of the board. */
static void
lay_coiled (SnakeBoard *board, SnakePlayer *player, int32_t length)
{
  const SnakeGrid *grid = &board->grid;
  const int32_t left = grid->height % 2 == 0 ? 1 : 0;
  SnakeCell cell = 0;

  add_head (board, player, cell);
  while (player->body.length < length)
    {
      const int32_t x = cell % grid->width;
      const int32_t y = cell / grid->width;

      if (x < left && y > 0)
        player->heading = SNAKE_UP;
      else if (y % 2 == 0)
        player->heading = x < grid->width - 1 ? SNAKE_RIGHT : SNAKE_DOWN;
      else
        player->heading = x > left || y == grid->height - 1 ? SNAKE_LEFT : SNAKE_DOWN;
      cell = snake_grid_step (grid, cell, player->heading);
      add_head (board, player, cell);
    }
}

/* Of two snakes, the first starts on the right, where its keys are. */
static Start
get_ideal_start (const SnakeSettings *settings, int32_t player)
{
  const SnakeGrid *grid = &settings->grid;
  const int32_t x = MIN (MAX (settings->start_length - 1, grid->width / 4), grid->width - 1);
  const SnakeCell upper_left = grid->height / 3 * grid->width + x;

  if (settings->n_players == 1)
    return (Start){ grid->height / 2 * grid->width + x, SNAKE_RIGHT };
  if (player == 0)
    return (Start){ snake_grid_get_area (grid) - 1 - upper_left, SNAKE_LEFT };

  return (Start){ upper_left, SNAKE_RIGHT };
}

/* Counts calm, free cells in a line from @cell, up to @limit. It stops at any edge. */
static int32_t
measure_run (const SnakeBoard *board,
             const uint8_t *ground,
             SnakeCell cell,
             SnakeDirection way,
             int32_t limit)
{
  const SnakeGrid grid = { board->grid.width, board->grid.height, FALSE };
  int32_t run = 0;

  for (; run < limit && snake_content_is_free (snake_board_get (board, cell)) &&
         ground[cell] == SNAKE_GROUND_CALM;
       run++)
    cell = snake_grid_step (&grid, cell, way);

  return run;
}

/* Moves @start to the nearest place with a good run ahead. */
static gboolean
find_start (const SnakeBoard *board, const uint8_t *ground, int32_t length, Start *start)
{
  const SnakeGrid *grid = &board->grid;
  const Start ideal = *start;
  int32_t best_cost = G_MAXINT32;

  for (SnakeCell cell = 0; cell < snake_grid_get_area (grid); cell++)
    for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
      {
        const int32_t runway = measure_run (board, ground, cell, way, FULL_RUNWAY + 1) - 1;
        const int32_t cost = abs (cell % grid->width - ideal.head % grid->width) +
                             abs (cell / grid->width - ideal.head / grid->width) +
                             3 * (FULL_RUNWAY - runway) + (way == ideal.heading ? 0 : 6);

        if (runway >= MIN_RUNWAY && cost < best_cost &&
            measure_run (board, ground, cell, snake_direction_reverse (way), length) == length)
          {
            best_cost = cost;
            *start = (Start){ cell, way };
          }
      }

  return best_cost != G_MAXINT32;
}

static gboolean
place_in_maze (const SnakeSettings *settings,
               const SnakeTerrain *terrain,
               SnakeBoard *board,
               SnakePlayer *players,
               GError **error)
{
  g_autofree uint8_t *ground = g_new (uint8_t, snake_grid_get_area (&board->grid));
  const SnakeCell origin = snake_survey_find_largest_region (board);

  if (origin == SNAKE_NO_CELL || snake_survey_reach (board, origin, ground) < MIN_ROOM)
    {
      g_set_error_literal (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE,
                           _ ("The walls leave no open space large enough to play in."));
      return FALSE;
    }

  for (int32_t i = 0; i < settings->n_players; i++)
    {
      Start start = get_ideal_start (settings, i);
      gboolean found = FALSE;

      for (size_t attempt = 0; attempt < G_N_ELEMENTS (calm_ticks) && !found; attempt++)
        {
          snake_survey (board, terrain, origin, calm_ticks[attempt], ground);
          found = find_start (board, ground, settings->start_length, &start);
        }

      if (!found)
        {
          g_set_error (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE,
                       ngettext ("There is nowhere to start: a snake needs %d cell in a line that "
                                 "stays clear and is not a dead end.",
                                 "There is nowhere to start: a snake needs %d cells in a line that "
                                 "stay clear and are not a dead end.",
                                 settings->start_length + MIN_RUNWAY),
                       settings->start_length + MIN_RUNWAY);
          return FALSE;
        }
      lay_straight (board, &players[i], start, settings->start_length);
    }

  return TRUE;
}

gboolean
snake_start_place (const SnakeSettings *settings,
                   const SnakeTerrain *terrain,
                   SnakeBoard *board,
                   SnakePlayer *players,
                   GError **error)
{
  const gboolean fits_a_row = settings->start_length < settings->grid.width;

  if (terrain != NULL)
    return place_in_maze (settings, terrain, board, players, error);

  if (settings->n_players > 1 && (!fits_a_row || settings->grid.height < 4))
    {
      g_set_error_literal (error, SNAKE_ERROR, SNAKE_ERROR_UNPLAYABLE,
                           _ ("The board is too small for two snakes."));
      return FALSE;
    }

  for (int32_t i = 0; i < settings->n_players; i++)
    if (fits_a_row)
      lay_straight (board, &players[i], get_ideal_start (settings, i), settings->start_length);
    else
      lay_coiled (board, &players[i], settings->start_length);

  return TRUE;
}
