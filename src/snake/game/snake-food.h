/* Where food lands. */

#pragma once

#include "snake-random.h"
#include "snake-survey.h"

/* A free cell, uniform among those of the best grade of @ground that has any, or SNAKE_NO_CELL if
 * none can be reached. With no @ground, all cells are alike. Never more than O(area). */
SnakeCell
snake_food_pick_cell (const SnakeBoard *board, const uint8_t *ground, SnakeRandom *random);
