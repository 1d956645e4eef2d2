#include "viv-history.h"

static void
state_free (gpointer state)
{
  viv_undo_state_clear (state);
  g_free (state);
}

void
viv_history_clear (VivHistory *history)
{
  g_queue_clear_full (&history->undo, state_free);
  g_queue_clear_full (&history->redo, state_free);
}

void
viv_history_record (VivHistory *history, const VivUndoState *before)
{
  g_queue_clear_full (&history->redo, state_free);
  if (before == NULL)
    return;

  VivUndoState *copy = g_new0 (VivUndoState, 1);

  viv_undo_state_set (copy, before);
  g_queue_push_head (&history->undo, copy);
}

static void
travel (GQueue *from, GQueue *to, VivUndoState *now)
{
  VivUndoState *neighbour = g_queue_pop_head (from);

  if (neighbour == NULL)
    return;

  const VivUndoState left = *now;

  *now = *neighbour;
  *neighbour = left;
  g_queue_push_head (to, neighbour);
}

void
viv_history_undo (VivHistory *history, VivUndoState *now)
{
  travel (&history->undo, &history->redo, now);
}

void
viv_history_redo (VivHistory *history, VivUndoState *now)
{
  travel (&history->redo, &history->undo, now);
}

static void
drop_checkpoints (gpointer state, gpointer unused)
{
  viv_timeline_drop_checkpoints (((VivUndoState *) state)->timeline);
}

void
viv_history_drop_checkpoints (VivHistory *history)
{
  g_queue_foreach (&history->undo, drop_checkpoints, NULL);
  g_queue_foreach (&history->redo, drop_checkpoints, NULL);
}

void
viv_history_shorten (VivHistory *history)
{
  GQueue *longer = history->undo.length >= history->redo.length ? &history->undo : &history->redo;
  const guint n_dropped = (longer->length + 3) / 4;

  for (guint i = 0; i < n_dropped; i++)
    state_free (g_queue_pop_tail (longer));
}
