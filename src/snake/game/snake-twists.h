/* What the twists put on the board. Private to the game. */

#pragma once

#include "snake-food.h"
#include "snake-player.h"

/* The parts of a game that twists work on. */
typedef struct
{
  const SnakeSettings *settings;
  SnakeBoard *board;
  const SnakePlayer *players;
  SnakeFoods *foods;
  SnakeTerrain *terrain; /* NULL on an open board, */
  const uint8_t *ground; /* as is the survey */
  SnakeRandom *random;
} SnakeScene;

/* A board with no room for them gets none. */
void snake_twists_open_portals (const SnakeScene *scene);

/* A cell where a wall can grow, or SNAKE_NO_CELL. */
SnakeCell snake_twists_find_wall_site (const SnakeScene *scene);

/* Lays one more poison, and takes away the oldest if there are enough for @n_eaten foods. */
void snake_twists_lay_poison (const SnakeScene *scene, int32_t n_eaten);
void snake_twists_forget_poison (SnakeFoods *foods, SnakeCell cell);
void snake_twists_clear_poison (const SnakeScene *scene);

void snake_twists_move_food (const SnakeScene *scene);

/* These change the terrain's next walls, and leave the board to the caller. */
void snake_twists_spark_life (const SnakeScene *scene, int32_t n_eaten);
void snake_twists_renew_walls (const SnakeScene *scene);
