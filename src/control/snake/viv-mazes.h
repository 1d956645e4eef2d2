/* The mazes that come with the game: ordinary pattern files, in a resource. */

#pragma once

#include "snake-layout.h"
#include "snake-settings.h"

/* The first mazes stand still. The rest are living. */
#define VIV_N_STILL_MAZES 12
#define VIV_N_MAZES 17

/* Ids are stored in the settings, and never change. */
const char *viv_mazes_get_id (int32_t index);

/* Translated. */
const char *viv_mazes_get_name (int32_t index);

/* Returns a new reference, and sets @grid to the maze's size and edges. */
SnakeLayout *viv_mazes_load (int32_t index, SnakeGrid *grid);

/* The same by id, which also reaches the still mazes that only a level uses. */
SnakeLayout *viv_mazes_load_by_id (const char *id, SnakeGrid *grid);
