/* All that the future of a game of Life depends on. */

#pragma once

#include "life-pattern.h"
#include "life-rule.h"

/* Owns a reference to each of its parts. Start from { 0 }. */
typedef struct
{
  LifePattern *pattern;
  LifeRule *rule;
  int64_t generation; /* its parity matters under B0 rules */
} LifeBoard;

/* Replaces @board with a copy of @source. */
void life_board_set (LifeBoard *board, const LifeBoard *source);

/* Replaces the pattern, taking over the reference. */
void life_board_take_pattern (LifeBoard *board, LifePattern *pattern);

void life_board_clear (LifeBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeBoard, life_board_clear)
