/* A snake's body: a deque of cells, in a ring that can hold the whole board. */

#pragma once

#include "snake-grid.h"

typedef struct
{
  SnakeCell *ring;
  uint32_t mask;
  uint32_t head;
  int32_t length;
} SnakeBody;

void snake_body_init (SnakeBody *body, int32_t capacity);
void snake_body_clear (SnakeBody *body);

/* Both have one capacity. */
void snake_body_copy (SnakeBody *body, const SnakeBody *source);
void snake_body_reverse (SnakeBody *body);

void snake_body_push_head (SnakeBody *body, SnakeCell cell);
SnakeCell snake_body_pop_tail (SnakeBody *body);

/* @index runs from 0, the head, to length - 1, the tail. */
static inline SnakeCell
snake_body_get (const SnakeBody *body, int32_t index)
{
  return body->ring[(body->head + (uint32_t) index) & body->mask];
}

static inline SnakeCell
snake_body_get_head (const SnakeBody *body)
{
  return snake_body_get (body, 0);
}

static inline SnakeCell
snake_body_get_tail (const SnakeBody *body)
{
  return snake_body_get (body, body->length - 1);
}

gboolean snake_body_contains (const SnakeBody *body, SnakeCell cell);
