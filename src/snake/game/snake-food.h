/* What there is to eat, and where it lands. */

#pragma once

#include "snake-random.h"
#include "snake-settings.h"
#include "snake-survey.h"

#define SNAKE_MAX_POISONS 6

typedef struct
{
  SnakeCell cells[SNAKE_MAX_FOODS];
  int32_t n_cells;
  SnakeCell bonus; /* or SNAKE_NO_CELL */
  int32_t bonus_moves_left;
  int32_t bonus_lifetime;
  SnakeDirection headings[SNAKE_MAX_FOODS]; /* of moving food */
  SnakeCell poisons[SNAKE_MAX_POISONS];     /* the oldest first */
  int32_t n_poisons;
} SnakeFoods;

/* A free cell, uniform among those of the best grade of @ground that has any, or SNAKE_NO_CELL if
 * none can be reached. With no @ground, all cells are alike. Never more than O(area). */
SnakeCell
snake_food_pick_cell (const SnakeBoard *board, const uint8_t *ground, SnakeRandom *random);
