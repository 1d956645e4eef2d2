/* The shape of a Snake board, and the ways across it. */

#pragma once

#include <glib.h>
#include <stdint.h>

#define SNAKE_MIN_SIDE 2
#define SNAKE_MAX_SIDE 100

/* y * width + x, with y growing downward. */
typedef int32_t SnakeCell;

/* What lies past a solid edge. */
#define SNAKE_NO_CELL ((SnakeCell) (-1))

/* Clockwise. */
typedef enum
{
  SNAKE_UP,
  SNAKE_RIGHT,
  SNAKE_DOWN,
  SNAKE_LEFT,
} SnakeDirection;

#define SNAKE_N_DIRECTIONS 4

/* Indexed by SnakeDirection. */
#define SNAKE_DIRECTION_LETTERS "URDL"

typedef struct
{
  int32_t width;
  int32_t height;
  gboolean wraps;

  /* Only a board's grid has these. A step into either comes out beyond the other, so no snake ever
   * lies on one. */
  gboolean has_portals;
  SnakeCell portals[2];
} SnakeGrid;

static inline SnakeDirection
snake_direction_reverse (SnakeDirection direction)
{
  return (SnakeDirection) (direction ^ 2U);
}

static inline int32_t
snake_direction_dx (SnakeDirection direction)
{
  return (direction == SNAKE_RIGHT) - (direction == SNAKE_LEFT);
}

static inline int32_t
snake_direction_dy (SnakeDirection direction)
{
  return (direction == SNAKE_DOWN) - (direction == SNAKE_UP);
}

static inline int32_t
snake_grid_get_area (const SnakeGrid *grid)
{
  return grid->width * grid->height;
}

/* The cell next to @cell, which may be a portal, or SNAKE_NO_CELL. */
static inline SnakeCell
snake_grid_get_adjacent (const SnakeGrid *grid, SnakeCell cell, SnakeDirection direction)
{
  int32_t x = cell % grid->width + snake_direction_dx (direction);
  int32_t y = cell / grid->width + snake_direction_dy (direction);

  if (x < 0 || x >= grid->width || y < 0 || y >= grid->height)
    {
      if (!grid->wraps)
        return SNAKE_NO_CELL;
      x = (x + grid->width) % grid->width;
      y = (y + grid->height) % grid->height;
    }

  return y * grid->width + x;
}

/* Where a move from @cell leads, through any portal, or SNAKE_NO_CELL. */
static inline SnakeCell
snake_grid_step (const SnakeGrid *grid, SnakeCell cell, SnakeDirection direction)
{
  const SnakeCell next = snake_grid_get_adjacent (grid, cell, direction);

  if (!grid->has_portals || (next != grid->portals[0] && next != grid->portals[1]))
    return next;

  return snake_grid_get_adjacent (grid, grid->portals[next == grid->portals[0]], direction);
}

/* The way from @from to its neighbour @to. */
static inline SnakeDirection
snake_grid_get_direction (const SnakeGrid *grid, SnakeCell from, SnakeCell to)
{
  SnakeDirection direction = SNAKE_UP;

  while (direction < SNAKE_LEFT && snake_grid_step (grid, from, direction) != to)
    direction++;

  return direction;
}
