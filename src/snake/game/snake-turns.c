#include "snake-turns.h"

gboolean
snake_turns_push (SnakeTurns *turns, SnakeDirection heading, SnakeDirection direction)
{
  const SnakeDirection last = turns->length > 0 ? turns->queue[turns->length - 1] : heading;

  if (turns->length == SNAKE_MAX_TURNS || direction == last ||
      direction == snake_direction_reverse (last))
    return FALSE;

  turns->queue[turns->length++] = direction;

  return TRUE;
}

SnakeDirection
snake_turns_peek (const SnakeTurns *turns, SnakeDirection heading)
{
  return turns->length > 0 ? turns->queue[0] : heading;
}

void
snake_turns_pop (SnakeTurns *turns)
{
  for (int32_t i = 1; i < turns->length; i++)
    turns->queue[i - 1] = turns->queue[i];
  turns->length = MAX (turns->length - 1, 0);
}
