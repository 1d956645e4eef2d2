/* Commands that replace or save the document. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-recovery.h"

static gboolean
may_replace (const VivDocument *document, const VivDocumentCall *call)
{
  if (call->command->load.discard_changes || !viv_document_is_modified (document))
    return TRUE;

  g_set_error_literal (call->error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_UNSAVED,
                       _ ("The pattern has unsaved changes"));
  return FALSE;
}

/* @file may be NULL. */
static void
mark_saved (VivDocument *document, const LifePatternFile *pattern_file, GFile *file)
{
  viv_undo_state_set (&document->saved, &document->now);
  g_set_object (&document->file, file);
  document->can_save_over = file != NULL && life_pattern_file_can_save_over (pattern_file);
  document->format = pattern_file->format;
  document->compressed = pattern_file->compressed;
}

static void
adopt (VivDocument *document, const LifePatternFile *pattern_file, GFile *file)
{
  viv_document_start_from (document, &pattern_file->board);
  viv_undo_state_set_metadata (&document->now, VIV_METADATA_NAME, pattern_file->name);
  viv_undo_state_set_metadata (&document->now, VIV_METADATA_AUTHOR, pattern_file->author);
  viv_undo_state_set_metadata (&document->now, VIV_METADATA_COMMENTS, pattern_file->comments);
  viv_history_clear (&document->history);
  g_clear_pointer (&document->floating, life_pattern_unref);
  document->serial++;
  mark_saved (document, pattern_file, file);
}

void
viv_document_start_new (VivDocument *document, const VivDocumentCall *call)
{
  if (!may_replace (document, call))
    return;

  g_auto (LifeBoard) empty = { life_pattern_new_empty (document->store),
                               life_rule_ref (document->now.board.rule) };
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (&empty);

  adopt (document, pattern_file, NULL);
}

static LifePatternFile *
read_document (VivDocument *document, const VivDocumentCall *call)
{
  if (call->command->load.file != NULL)
    return life_pattern_file_load (document->store, call->command->load.file, call->monitor,
                                   call->error);

  g_autoptr (GBytes) bytes =
      viv_promise_wait (call->command->load.promise, call->monitor, call->error);

  return bytes ? life_pattern_file_parse (document->store, bytes, call->monitor, call->error)
               : NULL;
}

void
viv_document_load (VivDocument *document, const VivDocumentCall *call)
{
  g_autoptr (LifePatternFile) pattern_file =
      may_replace (document, call) ? read_document (document, call) : NULL;

  if (pattern_file == NULL)
    return;

  if (call->command->load.name != NULL)
    {
      g_free (pattern_file->name);
      pattern_file->name = g_strdup (call->command->load.name);
    }

  adopt (document, pattern_file, call->command->load.file);
  viv_document_pass_notices (call, pattern_file->notices);
}

/* The file that the work came from may have changed since, so saving asks where. */
void
viv_document_recover (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeRecovery) recovery = { 0 };

  if (!may_replace (document, call) ||
      !life_recovery_load (&recovery, document->store, call->command->load.file, call->monitor,
                           call->error))
    return;

  adopt (document, recovery.start, recovery.file);
  document->can_save_over = FALSE;
  viv_undo_state_clear (&document->saved);

  for (uint32_t i = 0; i < recovery.n_edits; i++)
    {
      life_board_set (&document->now.board, &recovery.edits[i]);
      viv_document_begin_era (document);
    }

  life_board_set (&document->now.board, &recovery.shown);
  document->now.last_generation = MAX (document->now.last_generation, recovery.shown.generation);
}

void
viv_document_save (VivDocument *document, const VivDocumentCall *call)
{
  GFile *file = call->command->save.file ? call->command->save.file : document->file;

  if (call->command->save.file == NULL && !document->can_save_over)
    {
      g_set_error_literal (call->error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_NEEDS_FILE,
                           _ ("The pattern has no file that it can be saved to"));
      return;
    }

  g_autoptr (LifePatternFile) pattern_file =
      viv_undo_state_to_pattern_file (&document->now, &document->now.board);
  g_autofree char *name = g_file_get_basename (file);

  /* A name with no extension gets RLE: through a portal, no other name may be written. */
  if (call->command->save.file == NULL)
    {
      pattern_file->format = document->format;
      pattern_file->compressed = document->compressed;
    }
  else if (strchr (name, '.') != NULL &&
           !life_pattern_file_set_format_for_name (pattern_file, name, call->error))
    return;

  if (!life_pattern_file_save (pattern_file, file, call->monitor, call->error))
    return;

  g_autoptr (GPtrArray) notices = life_pattern_file_get_save_notices (pattern_file);

  mark_saved (document, pattern_file, file);
  viv_document_pass_notices (call, notices);
}
