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

/* Each swaps @now for its neighbour, if there is one. The neighbour must have its pattern. */
void viv_history_undo (VivHistory *history, VivUndoState *now);
void viv_history_redo (VivHistory *history, VivUndoState *now);

/* Drops the patterns and checkpoints of the generations that @keep does not want. The timelines can
 * compute them again. See viv_timeline_filter_checkpoints(). */
void
viv_history_filter_boards (VivHistory *history, GHashTable *seen, VivKeepFunc keep, gpointer data);

/* Forgets the farthest quarter of the longer stack. The nearest step each way always stays. */
gboolean viv_history_can_shorten (const VivHistory *history);
void viv_history_shorten (VivHistory *history);
