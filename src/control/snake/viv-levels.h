/* Snake's levels, counted from 1. Stored scores depend on them, so they never change. */

#pragma once

#include "viv-snake-setup.h"

#define VIV_N_LEVELS 24
#define VIV_MAX_STARS 3

/* Translated. The rules are one line, which leaves out the goal. */
const char *viv_levels_get_name (int32_t level);
const char *viv_levels_get_rules (int32_t level);

/* The points that it takes for two or three @stars. Passing is enough for one. */
int32_t viv_levels_get_star_points (int32_t level, int32_t stars);

/* For a game that passed the level. */
int32_t viv_levels_count_stars (int32_t level, int32_t points);

/* Its settings hold the goal, the speed and the twists. Clear with viv_snake_setup_clear(). */
VivSnakeSetup viv_levels_make_setup (int32_t level);
