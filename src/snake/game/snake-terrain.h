/* Inner walls. This is all that Snake knows of Life. Every array has a byte for each cell of the
 * board, which is not zero for "yes". */

#pragma once

#include "snake-grid.h"

typedef struct SnakeTerrain SnakeTerrain;

struct SnakeTerrain
{
  const uint8_t *walls;

  /* Walls that stand still leave these three NULL. */
  const uint8_t *next_walls;

  /* Makes the next walls the present ones, less any on a @sheltered cell. */
  void (*advance) (SnakeTerrain *terrain, const uint8_t *sheltered);

  /* Marks in @stirred each cell that is a wall now or within @ticks, if nothing interferes. */
  void (*forecast) (const SnakeTerrain *terrain, int32_t ticks, uint8_t *stirred);

  void (*destroy) (SnakeTerrain *terrain);

  /* The rest may be NULL, if the walls cannot be sown or the game is never copied. */

  /* Adds @cells to the next walls. */
  void (*sow) (SnakeTerrain *terrain, const SnakeCell *cells, int32_t n_cells);

  /* Whether the maze renews itself, and whether its walls have died down. */
  gboolean renews;
  gboolean (*is_spent) (const SnakeTerrain *terrain);

  /* Makes the first walls the next ones again, except on @barred cells. It may wait for room. */
  void (*renew) (SnakeTerrain *terrain, const uint8_t *barred);

  /* Both come from one maze. */
  void (*copy) (SnakeTerrain *terrain, const SnakeTerrain *source);
};

/* Copies @walls. */
SnakeTerrain *snake_terrain_new_still (const uint8_t *walls, int32_t area);
void snake_terrain_free (SnakeTerrain *terrain);

/* @terrain may be NULL. */
static inline gboolean
snake_terrain_is_living (const SnakeTerrain *terrain)
{
  return terrain != NULL && terrain->next_walls != NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeTerrain, snake_terrain_free)
