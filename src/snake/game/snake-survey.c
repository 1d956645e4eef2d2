#include "snake-survey.h"

#include <string.h>

/* A smaller region where no wall is due is taken for the inside of an oscillator. */
#define MIN_CALM_PATCH 24

/* Lists in @region the cells joined to @origin that are not @closed, and closes them. Returns how
 * many there are. */
static int32_t
flood (const SnakeGrid *grid, SnakeCell origin, uint8_t *closed, SnakeCell *region)
{
  int32_t size = 0;

  closed[origin] = TRUE;
  region[size++] = origin;
  for (int32_t i = 0; i < size; i++)
    for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
      {
        const SnakeCell next = snake_grid_step (grid, region[i], way);

        if (next != SNAKE_NO_CELL && !closed[next])
          {
            closed[next] = TRUE;
            region[size++] = next;
          }
      }

  return size;
}

static uint8_t *
copy_walls (const SnakeBoard *board)
{
  const int32_t area = snake_grid_get_area (&board->grid);
  uint8_t *walls = g_new0 (uint8_t, area);

  for (SnakeCell cell = 0; cell < area; cell++)
    walls[cell] = board->cells[cell] == SNAKE_WALL;

  return walls;
}

int32_t
snake_survey_reach (const SnakeBoard *board, SnakeCell origin, uint8_t *ground)
{
  const int32_t area = snake_grid_get_area (&board->grid);
  g_autofree uint8_t *closed = copy_walls (board);
  g_autofree SnakeCell *region = g_new (SnakeCell, area);
  const int32_t size = flood (&board->grid, origin, closed, region);

  memset (ground, SNAKE_GROUND_CUT_OFF, area);
  for (int32_t i = 0; i < size; i++)
    ground[region[i]] = SNAKE_GROUND_REACHABLE;

  return size;
}

/* Follows a dead end from its tip at @cell, if it is one, back to where it forks. */
static void
close_dead_end (const SnakeGrid *grid, SnakeCell cell, uint8_t *ground)
{
  while (cell != SNAKE_NO_CELL && ground[cell] == SNAKE_GROUND_OPEN)
    {
      SnakeCell way_out = SNAKE_NO_CELL;

      for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
        {
          const SnakeCell next = snake_grid_step (grid, cell, way);

          if (next == SNAKE_NO_CELL || ground[next] != SNAKE_GROUND_OPEN)
            continue;
          if (way_out != SNAKE_NO_CELL)
            return;
          way_out = next;
        }

      ground[cell] = SNAKE_GROUND_REACHABLE;
      cell = way_out;
    }
}

static gboolean
is_squeezed (const SnakeGrid *grid, SnakeCell cell, const uint8_t *stirred)
{
  for (SnakeDirection way = SNAKE_UP; way <= SNAKE_RIGHT; way++)
    {
      const SnakeCell ahead = snake_grid_step (grid, cell, way);
      const SnakeCell behind = snake_grid_step (grid, cell, snake_direction_reverse (way));

      if (ahead != SNAKE_NO_CELL && behind != SNAKE_NO_CELL && stirred[ahead] && stirred[behind])
        return TRUE;
    }

  return FALSE;
}

static void
find_calm (const SnakeGrid *grid, const SnakeTerrain *terrain, int32_t ticks, uint8_t *ground)
{
  const int32_t area = snake_grid_get_area (grid);
  const gboolean living = snake_terrain_is_living (terrain);
  g_autofree uint8_t *stirred = g_new0 (uint8_t, area);
  g_autofree uint8_t *closed = g_new0 (uint8_t, area);
  g_autofree SnakeCell *patch = g_new (SnakeCell, area);

  if (living)
    terrain->forecast (terrain, ticks, stirred);
  for (SnakeCell cell = 0; cell < area; cell++)
    closed[cell] =
        stirred[cell] || ground[cell] != SNAKE_GROUND_OPEN || is_squeezed (grid, cell, stirred);

  for (SnakeCell cell = 0; cell < area; cell++)
    {
      const int32_t size = closed[cell] ? 0 : flood (grid, cell, closed, patch);

      for (int32_t i = 0; i < size && (size >= MIN_CALM_PATCH || !living); i++)
        ground[patch[i]] = SNAKE_GROUND_CALM;
    }
}

void
snake_survey (const SnakeBoard *board,
              const SnakeTerrain *terrain,
              SnakeCell origin,
              int32_t ticks,
              uint8_t *ground)
{
  const int32_t area = snake_grid_get_area (&board->grid);

  snake_survey_reach (board, origin, ground);
  for (SnakeCell cell = 0; cell < area; cell++)
    if (ground[cell] == SNAKE_GROUND_REACHABLE)
      ground[cell] = SNAKE_GROUND_OPEN;
  for (SnakeCell cell = 0; cell < area; cell++)
    close_dead_end (&board->grid, cell, ground);
  find_calm (&board->grid, terrain, ticks, ground);
}

void
snake_survey_shrink_calm (const SnakeGrid *grid, uint8_t *ground)
{
  const int32_t area = snake_grid_get_area (grid);
  g_autofree uint8_t *before = g_memdup2 (ground, area);

  for (SnakeCell cell = 0; cell < area; cell++)
    for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
      {
        const SnakeCell next = snake_grid_step (grid, cell, way);

        if (next != SNAKE_NO_CELL && before[next] != SNAKE_GROUND_CALM)
          ground[cell] = MIN (ground[cell], SNAKE_GROUND_OPEN);
      }
}

SnakeCell
snake_survey_find_largest_region (const SnakeBoard *board)
{
  const int32_t area = snake_grid_get_area (&board->grid);
  g_autofree uint8_t *closed = copy_walls (board);
  g_autofree SnakeCell *region = g_new (SnakeCell, area);
  SnakeCell best = SNAKE_NO_CELL;
  int32_t best_size = 0;

  for (SnakeCell cell = 0; cell < area; cell++)
    {
      const int32_t size = closed[cell] ? 0 : flood (&board->grid, cell, closed, region);

      if (size > best_size)
        {
          best = cell;
          best_size = size;
        }
    }

  return best;
}
