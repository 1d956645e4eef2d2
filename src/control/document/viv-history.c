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

/* The layers and the subject share the board's cells, and either may be forgotten. */
static void
drop_board (VivUndoState *state)
{
  g_clear_pointer (&state->board.pattern, life_pattern_unref);
  g_clear_pointer (&state->subject.cells, life_pattern_unref);
  viv_undo_state_take_selection (state, g_steal_pointer (&state->selection));
}

void
viv_history_filter_boards (VivHistory *history, GHashTable *seen, VivKeepFunc keep, gpointer data)
{
  const GQueue *const stacks[] = { &history->undo, &history->redo };

  for (size_t i = 0; i < G_N_ELEMENTS (stacks); i++)
    for (const GList *link = stacks[i]->head; link != NULL; link = link->next)
      {
        VivUndoState *state = link->data;

        viv_timeline_filter_checkpoints (state->timeline, seen, keep, data);
        if (state->board.pattern != NULL && !keep (state->board.generation, data))
          drop_board (state);
      }
}

gboolean
viv_history_can_shorten (const VivHistory *history)
{
  return MAX (history->undo.length, history->redo.length) > 1;
}

void
viv_history_shorten (VivHistory *history)
{
  GQueue *longer = history->undo.length >= history->redo.length ? &history->undo : &history->redo;
  const guint n_dropped = (longer->length + 3) / 4;

  for (guint i = 0; i < n_dropped; i++)
    state_free (g_queue_pop_tail (longer));
}
