#include "viv-undo-state.h"

static void
hold (LifePattern *pattern)
{
  if (pattern != NULL)
    life_pattern_ref (pattern);
}

void
viv_undo_state_set (VivUndoState *state, const VivUndoState *source)
{
  const VivUndoState copy = *source;

  hold (copy.board.pattern);
  hold (copy.selection);
  hold (copy.layers.held);
  hold (copy.layers.under);
  hold (copy.layers.whole);
  hold (copy.subject.cells);
  life_rule_ref (copy.board.rule);
  viv_timeline_ref (copy.timeline);
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    {
      g_ref_string_acquire (copy.metadata[i]);
      if (copy.subject.other_side[i] != NULL)
        g_ref_string_acquire (copy.subject.other_side[i]);
    }

  viv_undo_state_clear (state);
  *state = copy;
}

void
viv_undo_state_clear (VivUndoState *state)
{
  life_board_clear (&state->board);
  viv_undo_state_take_selection (state, NULL);
  g_clear_pointer (&state->timeline, viv_timeline_unref);
  g_clear_pointer (&state->subject.cells, life_pattern_unref);
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    {
      g_clear_pointer (&state->metadata[i], g_ref_string_release);
      g_clear_pointer (&state->subject.other_side[i], g_ref_string_release);
    }
}

void
viv_undo_state_take_selection (VivUndoState *state, LifePattern *selection)
{
  if (selection != NULL && life_pattern_is_empty (selection))
    g_clear_pointer (&selection, life_pattern_unref);

  g_clear_pointer (&state->selection, life_pattern_unref);
  g_clear_pointer (&state->layers.held, life_pattern_unref);
  g_clear_pointer (&state->layers.under, life_pattern_unref);
  g_clear_pointer (&state->layers.whole, life_pattern_unref);
  state->selection = selection;
  state->moved = (LifePoint){ 0 };
}

void
viv_undo_state_set_metadata (VivUndoState *state, VivMetadataField which, const char *text)
{
  char *metadata = g_ref_string_new (text ? text : "");

  g_clear_pointer (&state->metadata[which], g_ref_string_release);
  state->metadata[which] = metadata;
}

static char *
dup_metadata (const VivUndoState *state, VivMetadataField which)
{
  return *state->metadata[which] != '\0' ? g_strdup (state->metadata[which]) : NULL;
}

LifePatternFile *
viv_undo_state_to_pattern_file (const VivUndoState *state, const LifeBoard *board)
{
  LifePatternFile *pattern_file = life_pattern_file_new (board);

  pattern_file->name = dup_metadata (state, VIV_METADATA_NAME);
  pattern_file->author = dup_metadata (state, VIV_METADATA_AUTHOR);
  pattern_file->comments = dup_metadata (state, VIV_METADATA_COMMENTS);
  return pattern_file;
}

gboolean
viv_undo_state_same_work (const VivUndoState *a, const VivUndoState *b)
{
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    if (a->metadata[i] != b->metadata[i] && g_strcmp0 (a->metadata[i], b->metadata[i]) != 0)
      return FALSE;

  return a->timeline == b->timeline;
}
