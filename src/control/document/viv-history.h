/* The undo and redo stacks. Start from { 0 }. */

#pragma once

#include "viv-undo-state.h"

typedef struct
{
  GQueue undo; /* VivUndoState, nearest first */
  GQueue redo;
} VivHistory;

void viv_history_clear (VivHistory *history);

/* Makes @before the next undo step, unless it is NULL. Either way there is nothing to redo. */
void viv_history_record (VivHistory *history, const VivUndoState *before);

/* Each swaps @now for its neighbour, if there is one. */
void viv_history_undo (VivHistory *history, VivUndoState *now);
void viv_history_redo (VivHistory *history, VivUndoState *now);

/* Frees what costs only time to get back. */
void viv_history_drop_checkpoints (VivHistory *history);

/* Forgets the farthest quarter of the longer stack. */
void viv_history_shorten (VivHistory *history);
