/* Commands that replace or save the document. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-recovery.h"

static void
refuse_unsaved (const VivDocumentCall *call)
{
  g_set_error_literal (call->error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_UNSAVED,
                       _ ("The pattern has unsaved changes"));
}

static gboolean
may_replace (const VivDocument *document, const VivDocumentCall *call)
{
  if (call->command->load.discard_changes || !viv_document_is_modified (document))
    return TRUE;

  refuse_unsaved (call);
  return FALSE;
}

/* @file may be NULL. */
static void
mark_saved (VivDocument *document, const LifePatternFile *pattern_file, GFile *file)
{
  viv_undo_state_set (&document->saved, &document->now);
  g_set_object (&document->file, file);
  g_free (document->etag);
  document->etag = file ? g_strdup (pattern_file->etag) : NULL;
  document->can_save_over = file != NULL && life_pattern_file_can_save_over (pattern_file);
  document->format = pattern_file->format;
  document->compressed = pattern_file->compressed;
}

void
viv_document_adopt (VivDocument *document, const LifePatternFile *pattern_file, GFile *file)
{
  viv_document_start_from (document, &pattern_file->board);
  viv_document_take_metadata (document, pattern_file);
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

  viv_document_adopt (document, pattern_file, NULL);
}

static void
open_pattern_file (VivDocument *document,
                   const VivDocumentCall *call,
                   LifePatternFile *pattern_file,
                   GFile *file,
                   const char *name)
{
  if (name != NULL)
    {
      g_free (pattern_file->name);
      pattern_file->name = g_strdup (name);
    }

  viv_document_adopt (document, pattern_file, file);
  viv_document_pass_notices (call, pattern_file->notices);
}

void
viv_document_open_promise (VivDocument *document,
                           const VivDocumentCall *call,
                           VivPromise *promise,
                           const char *name)
{
  gboolean was_clip = FALSE;
  g_autoptr (LifePatternFile) pattern_file =
      viv_promise_read (promise, document->store, &was_clip, call->monitor, call->error);

  if (pattern_file == NULL || (!was_clip && !viv_document_install_rule (call, pattern_file)))
    return;

  open_pattern_file (document, call, pattern_file, NULL, name);
  if (was_clip)
    viv_undo_state_clear (&document->saved);
}

static LifePatternFile *
read_file (VivDocument *document, const VivDocumentCall *call, GFile *file, const char *member)
{
  return life_pattern_file_load_with (
      document->store, &(LifeReadOptions){ file, member, .allow_missing_rule = TRUE },
      call->monitor, call->error);
}

void
viv_document_load (VivDocument *document, const VivDocumentCall *call)
{
  const VivLoadPayload *load = &call->command->load;

  if (!may_replace (document, call))
    return;

  if (load->file == NULL)
    {
      viv_document_open_promise (document, call, load->promise, load->name);
      return;
    }

  g_autoptr (LifePatternFile) pattern_file = read_file (document, call, load->file, load->member);

  if (pattern_file == NULL)
    return;

  if (load->member != NULL && pattern_file->name == NULL)
    pattern_file->name = g_path_get_basename (load->member);

  /* An archive or a rule file is not the pattern's own file. */
  open_pattern_file (document, call, pattern_file,
                     load->member != NULL || pattern_file->only_rule ? NULL : load->file,
                     load->name);
}

/* The history stays, so that undo brings back the work that this replaces. */
void
viv_document_reload (VivDocument *document, const VivDocumentCall *call)
{
  if (document->file == NULL)
    {
      viv_document_refuse (call->error, _ ("The pattern has no file to read again"));
      return;
    }

  g_autoptr (LifePatternFile) pattern_file = read_file (document, call, document->file, NULL);

  if (pattern_file == NULL)
    return;

  viv_document_start_from (document, &pattern_file->board);
  viv_document_take_metadata (document, pattern_file);
  mark_saved (document, pattern_file, document->file);
  viv_document_pass_notices (call, pattern_file->notices);
}

static void
copy_board (LifeBoard *board, const LifeBoard *source, LifeStore *store)
{
  life_board_set (board, source);
  life_board_take_pattern (board, life_pattern_copy_to (source->pattern, store));
}

/* For a copy of work that is kept elsewhere: going back in time loses nothing either. */
static void
mark_no_loss (VivDocument *document)
{
  viv_undo_state_set (&document->saved, &document->now);
  document->saved.board.generation = viv_timeline_get_generation (document->now.timeline);
}

/* Each edit comes too, so that both documents have the same past and the same future. */
void
viv_document_duplicate (VivDocument *document, const VivDocumentCall *call)
{
  const VivUndoState *source = &call->command->source->now;
  g_autoptr (VivTimeline) timeline = NULL;
  g_auto (LifeBoard) board = { 0 };

  if (viv_document_is_modified (document))
    {
      refuse_unsaved (call);
      return;
    }

  timeline = viv_timeline_copy_to (source->timeline, document->store);
  copy_board (&board, &source->board, document->store);

  g_autoptr (LifePattern) selection =
      source->selection ? life_pattern_copy_to (source->selection, document->store) : NULL;
  g_autoptr (LifePatternFile) pattern_file = viv_undo_state_to_pattern_file (source, &board);

  if (!life_store_check (document->store, call->error))
    return;

  viv_document_adopt (document, pattern_file, NULL);
  viv_timeline_unref (document->now.timeline);
  document->now.timeline = g_steal_pointer (&timeline);
  document->now.last_generation = source->last_generation;
  viv_undo_state_take_selection (&document->now, g_steal_pointer (&selection));

  if (call->command->source->modified)
    viv_undo_state_clear (&document->saved);
  else
    mark_no_loss (document);
}

/* Saving asks where, unless an etag can tell whether the file has changed since. */
void
viv_document_recover (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeRecovery) recovery = { 0 };

  if (!may_replace (document, call) ||
      !life_recovery_load (&recovery, document->store, call->command->load.file, call->monitor,
                           call->error))
    return;

  g_autofree char *name = recovery.file ? g_file_get_basename (recovery.file) : NULL;
  const gboolean can_save_over = recovery.can_save_over && recovery.etag != NULL && name != NULL &&
                                 life_pattern_file_set_format_for_name (recovery.start, name, NULL);

  recovery.start->etag = g_steal_pointer (&recovery.etag);
  viv_document_adopt (document, recovery.start, recovery.file);
  document->can_save_over = can_save_over;
  viv_undo_state_clear (&document->saved);

  for (uint32_t i = 0; i < life_recovery_count_edits (&recovery); i++)
    {
      const LifeRecoveryEdit *edit = &g_array_index (recovery.edits, LifeRecoveryEdit, i);
      g_autoptr (VivTimeline) past = document->now.timeline;

      document->now.timeline =
          viv_timeline_new_from_edit (past, &(VivEdit){ edit->board, edit->mask });
    }

  life_board_set (&document->now.board, &recovery.shown);
  document->now.last_generation =
      MAX (viv_timeline_get_generation (document->now.timeline), recovery.shown.generation);
  if (!recovery.modified)
    mark_no_loss (document);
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

  /* The chooser may have been given a file that cannot be saved over. */
  if (call->command->save.file != NULL &&
      !life_pattern_file_check_encoding (file, call->monitor, call->error))
    return;

  /* A file that was just chosen is meant to be replaced: the chooser has asked. */
  const gboolean compare = call->command->save.file == NULL && !call->command->save.overwrite;

  if (!life_pattern_file_save_with_etag (pattern_file, file, compare ? document->etag : NULL,
                                         &pattern_file->etag, call->monitor, call->error))
    {
      if (g_error_matches (*call->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        {
          g_clear_error (call->error);
          g_set_error_literal (call->error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_FILE_CHANGED,
                               _ ("Another program has changed the file"));
        }
      return;
    }

  g_autoptr (GPtrArray) notices = life_pattern_file_get_save_notices (pattern_file);

  mark_saved (document, pattern_file, file);
  if (viv_timeline_get_generation (document->now.timeline) > document->now.board.generation)
    g_ptr_array_add (
        notices,
        g_strdup (_ ("The file holds this generation, without the edits made at later ones")));
  viv_document_pass_notices (call, notices);
}
