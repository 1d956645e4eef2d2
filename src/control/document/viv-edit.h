/* An edit as the timeline keeps it: what to change in the board of one generation. */

#pragma once

#include "life-board.h"

/* Owns a reference to each of its parts. Start from { 0 }. */
typedef struct
{
  LifeBoard board;   /* the generation, the rule from then on, and the new cells */
  LifePattern *mask; /* the cells that are replaced, or NULL for all of them */
} VivEdit;

/* Makes @edit the one that turns @before into @after. It takes in @earlier, an edit of the same
 * generation that led to @before. Either may be NULL; without @before the edit is a whole board. */
void viv_edit_init (VivEdit *edit,
                    const VivEdit *earlier,
                    const LifePattern *before,
                    const LifeBoard *after);
void viv_edit_clear (VivEdit *edit);

/* @board is of the edit's generation unless the edit is whole, and may be in any store, which the
 * caller writes and checks. */
void viv_edit_apply (const VivEdit *edit, LifeBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivEdit, viv_edit_clear)
