/* The board: one flat array of cells, and a list of those that changed. */

#pragma once

#include "snake-grid.h"

typedef enum
{
  SNAKE_EMPTY,
  SNAKE_BUD, /* free now, and a wall after the next move unless a snake or food takes it */
  SNAKE_FOOD,
  SNAKE_BONUS,
  SNAKE_POISON, /* costs points, and is no meal */
  SNAKE_WALL,
  SNAKE_BODY,
  SNAKE_PORTAL,
} SnakeContent;

/* Anyone may read the fields. Only snake_board_set() writes them. */
typedef struct
{
  SnakeGrid grid;
  uint8_t *cells; /* a SnakeContent each */
  int32_t n_free;
  SnakeCell *changes; /* each cell once */
  int32_t n_changes;
  uint8_t *is_changed;
} SnakeBoard;

void snake_board_init (SnakeBoard *board, const SnakeGrid *grid);
void snake_board_clear (SnakeBoard *board);

/* Both are of one size. No changes are listed afterwards. */
void snake_board_copy (SnakeBoard *board, const SnakeBoard *source);

void snake_board_set (SnakeBoard *board, SnakeCell cell, SnakeContent content);
void snake_board_forget_changes (SnakeBoard *board);

/* SNAKE_NO_CELL is a wall. */
static inline SnakeContent
snake_board_get (const SnakeBoard *board, SnakeCell cell)
{
  return cell == SNAKE_NO_CELL ? SNAKE_WALL : (SnakeContent) board->cells[cell];
}

static inline gboolean
snake_content_is_free (SnakeContent content)
{
  return content <= SNAKE_BUD;
}

static inline gboolean
snake_content_is_solid (SnakeContent content)
{
  return content >= SNAKE_WALL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeBoard, snake_board_clear)
