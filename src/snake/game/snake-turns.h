/* The turns that a player has asked for, and the snake has yet to make. */

#pragma once

#include "snake-grid.h"

#define SNAKE_MAX_TURNS 3

/* Start from { 0 }. */
typedef struct
{
  SnakeDirection queue[SNAKE_MAX_TURNS];
  int32_t length;
} SnakeTurns;

/* Queues @direction if there is room and it is a right angle to the last turn queued, or else to
 * @heading. So no burst of keys reverses the snake, and a key that repeats counts once. */
gboolean snake_turns_push (SnakeTurns *turns, SnakeDirection heading, SnakeDirection direction);

/* The way that the next move goes. */
SnakeDirection snake_turns_peek (const SnakeTurns *turns, SnakeDirection heading);

/* Drops the first turn, if there is one. */
void snake_turns_pop (SnakeTurns *turns);
