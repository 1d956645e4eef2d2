/* The command by which a tab shows what a script has done to its copy of the document. */

#include "viv-document-private.h"

static gboolean
has_same_metadata (const VivUndoState *a, const VivUndoState *b)
{
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    if (!g_str_equal (a->metadata[i], b->metadata[i]))
      return FALSE;
  return TRUE;
}

void
viv_document_mirror (VivDocument *document, const VivDocumentCall *call)
{
  const VivMirrorPayload *mirror = &call->command->mirror;
  const VivUndoState *source = &mirror->source->now;
  VivUndoState *now = &document->now;
  const gboolean edited = mirror->unedited_from == 0 ||
                          mirror->unedited_from != viv_timeline_get_revision (now->timeline);
  g_auto (LifeBoard) board = { life_pattern_copy_to (source->board.pattern, document->store),
                               life_rule_ref (source->board.rule), source->board.generation };

  if (edited && !mirror->with_past)
    viv_document_start_from (document, &board);
  else
    {
      if (edited)
        {
          viv_timeline_unref (now->timeline);
          now->timeline = viv_timeline_copy_to (source->timeline, document->store);
        }
      life_board_set (&now->board, &board);
      now->last_generation = source->last_generation;
    }

  viv_undo_state_take_selection (
      now, source->selection ? life_pattern_copy_to (source->selection, document->store) : NULL);

  if (edited || board.generation != document->before->board.generation ||
      !has_same_metadata (now, source))
    {
      g_autoptr (LifePatternFile) described = viv_undo_state_to_pattern_file (source, &board);

      viv_document_take_metadata (document, described);
    }

  if (mirror->replaced)
    document->can_save_over = FALSE;
}
