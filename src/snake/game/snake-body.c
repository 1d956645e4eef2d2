#include "snake-body.h"

void
snake_body_init (SnakeBody *body, int32_t capacity)
{
  const uint32_t size = 1U << g_bit_storage (capacity);

  *body = (SnakeBody){ .ring = g_new (SnakeCell, size), .mask = size - 1 };
}

void
snake_body_clear (SnakeBody *body)
{
  g_clear_pointer (&body->ring, g_free);
}

void
snake_body_copy (SnakeBody *body, const SnakeBody *source)
{
  body->length = 0;
  for (int32_t i = source->length - 1; i >= 0; i--)
    snake_body_push_head (body, snake_body_get (source, i));
}

void
snake_body_reverse (SnakeBody *body)
{
  for (int32_t front = 0, back = body->length - 1; front < back; front++, back--)
    {
      const SnakeCell cell = snake_body_get (body, front);

      body->ring[(body->head + (uint32_t) front) & body->mask] = snake_body_get (body, back);
      body->ring[(body->head + (uint32_t) back) & body->mask] = cell;
    }
}

void
snake_body_push_head (SnakeBody *body, SnakeCell cell)
{
  body->head = (body->head - 1) & body->mask;
  body->ring[body->head] = cell;
  body->length++;
}

SnakeCell
snake_body_pop_tail (SnakeBody *body)
{
  const SnakeCell tail = snake_body_get_tail (body);

  body->length--;

  return tail;
}

gboolean
snake_body_contains (const SnakeBody *body, SnakeCell cell)
{
  for (int32_t i = 0; i < body->length; i++)
    if (snake_body_get (body, i) == cell)
      return TRUE;

  return FALSE;
}
