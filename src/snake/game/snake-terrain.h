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
