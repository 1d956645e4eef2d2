/* Snake terrain from a maze, still or living. */

#pragma once

#include "snake-game.h"
#include "snake-layout.h"

/* Fails if the layout's rule is bad, or does not suit its cells. */
SnakeTerrain *maze_terrain_new (const SnakeLayout *layout, GError **error);

/* A game in @layout, which has the size of the settings' grid, or is NULL for an open board. */
SnakeGame *maze_game_new (const SnakeSettings *settings,
                          const SnakeLayout *layout,
                          uint64_t seed,
                          GError **error);

/* Whether living walls, left alone, would still be there after a few hundred moves: as they were
 * drawn, or in motion, and without overrunning the board. A few milliseconds' work. */
gboolean maze_walls_would_last (const SnakeLayout *layout);
