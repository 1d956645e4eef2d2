/* A board without its marks. The caller is the writer of the board's store, and checks it. */

#pragma once

#include "life-board.h"

/* The cells that the rule counts as alive, as a new reference. Free under a rule with no marks. */
LifePattern *life_board_get_live_cells (const LifeBoard *board);

/* If the rule has a base, makes @board the live cells, in state 1, under that. Fails, leaving the
 * board alone, if it has a cell that would give them another future. */
gboolean life_board_reduce_to_base (LifeBoard *board, GError **error);

/* The number of live cells, for any thread. O(1) under a rule with no marks; else it visits each
 * distinct node. */
LifeCount life_board_count_live_cells (const LifeBoard *board);

/* The cells of @pattern, which are meant for the rule @from, in the states that mean the same under
 * @to. Other states keep their numbers, though @to may lack them. */
LifePattern *life_pattern_convert (LifePattern *pattern, const LifeRule *from, const LifeRule *to);
