#include "life-board.h"

void
life_board_set (LifeBoard *board, const LifeBoard *source)
{
  const LifeBoard copy = { life_pattern_ref (source->pattern), life_rule_ref (source->rule),
                           source->generation };

  life_board_clear (board);
  *board = copy;
}

void
life_board_take_pattern (LifeBoard *board, LifePattern *pattern)
{
  g_clear_pointer (&board->pattern, life_pattern_unref);
  board->pattern = pattern;
}

void
life_board_clear (LifeBoard *board)
{
  g_clear_pointer (&board->pattern, life_pattern_unref);
  g_clear_pointer (&board->rule, life_rule_unref);
  board->generation = 0;
}
