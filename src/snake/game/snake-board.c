#include "snake-board.h"

#include <string.h>

void
snake_board_init (SnakeBoard *board, const SnakeGrid *grid)
{
  const int32_t area = snake_grid_get_area (grid);

  *board = (SnakeBoard){
    .grid = *grid,
    .cells = g_new0 (uint8_t, area),
    .n_free = area,
    .changes = g_new (SnakeCell, area),
    .is_changed = g_new0 (uint8_t, area),
  };
}

void
snake_board_clear (SnakeBoard *board)
{
  g_clear_pointer (&board->cells, g_free);
  g_clear_pointer (&board->changes, g_free);
  g_clear_pointer (&board->is_changed, g_free);
}

void
snake_board_copy (SnakeBoard *board, const SnakeBoard *source)
{
  snake_board_forget_changes (board);
  memcpy (board->cells, source->cells, snake_grid_get_area (&source->grid));
  board->grid = source->grid;
  board->n_free = source->n_free;
}

void
snake_board_set (SnakeBoard *board, SnakeCell cell, SnakeContent content)
{
  const SnakeContent old = board->cells[cell];

  if (old == content)
    return;

  board->n_free += snake_content_is_free (content) - snake_content_is_free (old);
  board->cells[cell] = content;
  if (!board->is_changed[cell])
    {
      board->is_changed[cell] = TRUE;
      board->changes[board->n_changes++] = cell;
    }
}

void
snake_board_forget_changes (SnakeBoard *board)
{
  while (board->n_changes > 0)
    board->is_changed[board->changes[--board->n_changes]] = FALSE;
}
