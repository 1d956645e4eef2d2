#include "snake-food.h"

static gboolean
is_candidate (const SnakeBoard *board, const uint8_t *ground, SnakeGround grade, SnakeCell cell)
{
  return snake_content_is_free (board->cells[cell]) && (ground == NULL || ground[cell] >= grade);
}

/* Tries one random cell, which is nearly always free, and else picks a random one of the
 * candidates. Both are uniform. */
static SnakeCell
pick (const SnakeBoard *board, const uint8_t *ground, SnakeGround grade, SnakeRandom *random)
{
  const int32_t area = snake_grid_get_area (&board->grid);
  SnakeCell cell = snake_random_below (random, area);
  int32_t n_candidates = ground == NULL ? board->n_free : 0;

  if (is_candidate (board, ground, grade, cell))
    return cell;

  for (cell = 0; ground != NULL && cell < area; cell++)
    n_candidates += is_candidate (board, ground, grade, cell);
  if (n_candidates == 0)
    return SNAKE_NO_CELL;

  cell = -1;
  for (int32_t left = snake_random_below (random, n_candidates); left >= 0;)
    left -= is_candidate (board, ground, grade, ++cell);

  return cell;
}

SnakeCell
snake_food_pick_cell (const SnakeBoard *board, const uint8_t *ground, SnakeRandom *random)
{
  SnakeCell cell = SNAKE_NO_CELL;

  if (board->n_free == 0)
    return SNAKE_NO_CELL;

  for (SnakeGround grade = SNAKE_GROUND_CALM; grade > SNAKE_GROUND_CUT_OFF && cell == SNAKE_NO_CELL;
       grade--)
    cell = pick (board, ground, grade, random);

  return cell;
}
