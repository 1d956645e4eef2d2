#include "snake-terrain.h"

typedef struct
{
  SnakeTerrain terrain;
  uint8_t *walls;
} StillTerrain;

static void
destroy_still (SnakeTerrain *terrain)
{
  g_free (((StillTerrain *) terrain)->walls);
  g_free (terrain);
}

SnakeTerrain *
snake_terrain_new_still (const uint8_t *walls, int32_t area)
{
  StillTerrain *still = g_new0 (StillTerrain, 1);

  still->walls = g_memdup2 (walls, area);
  still->terrain = (SnakeTerrain){ .walls = still->walls, .destroy = destroy_still };

  return &still->terrain;
}

void
snake_terrain_free (SnakeTerrain *terrain)
{
  terrain->destroy (terrain);
}
