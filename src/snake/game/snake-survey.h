/* Where on a board with walls a snake can go. Snakes count as free cells, since they move. */

#pragma once

#include "snake-board.h"
#include "snake-terrain.h"

/* Each grade includes those before it. */
typedef enum
{
  SNAKE_GROUND_CUT_OFF,
  SNAKE_GROUND_REACHABLE,
  SNAKE_GROUND_OPEN, /* not up a dead end, so a snake that goes there can come out */
  SNAKE_GROUND_CALM, /* no living wall is due there soon, or all round it */
} SnakeGround;

/* Grades each cell of @ground as cut off or reachable from @origin. Returns how many are. */
int32_t snake_survey_reach (const SnakeBoard *board, SnakeCell origin, uint8_t *ground);

/* The same, with all four grades. Living walls are forecast for @ticks. */
void snake_survey (const SnakeBoard *board,
                   const SnakeTerrain *terrain,
                   SnakeCell origin,
                   int32_t ticks,
                   uint8_t *ground);

/* Takes the rim off the calm ground, and with it the narrow bays of an oscillator. */
void snake_survey_shrink_calm (const SnakeGrid *grid, uint8_t *ground);

/* A cell of the largest region between the walls, or SNAKE_NO_CELL if all is wall. */
SnakeCell snake_survey_find_largest_region (const SnakeBoard *board);
