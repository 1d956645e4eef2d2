#include "life-live-cells.h"
#include "viv-document-private.h"

#include <glib/gi18n-lib.h>

void
viv_document_outcome_clear (VivDocumentOutcome *outcome)
{
  g_clear_error (&outcome->error);
  life_board_clear (&outcome->board);
  g_clear_pointer (&outcome->clip, viv_clip_unref);
  g_clear_pointer (&outcome->notice, g_free);
}

VivDocument *
viv_document_new (uint64_t budget)
{
  VivDocument *document = g_new0 (VivDocument, 1);

  document->holder = life_holder_new (viv_document_spare, document);
  document->store = life_store_new (budget);
  document->stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);

  g_auto (LifeBoard) empty = { life_pattern_new_empty (document->store), life_rule_new_conway () };

  viv_document_start_from (document, &empty);
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    viv_undo_state_set_metadata (&document->now, i, NULL);
  viv_undo_state_set (&document->saved, &document->now);
  life_holder_leave (document->holder);
  return document;
}

void
viv_document_free (VivDocument *document)
{
  life_holder_free (document->holder);
  viv_history_clear (&document->history);
  viv_undo_state_clear (&document->now);
  viv_undo_state_clear (&document->saved);
  g_clear_pointer (&document->floating, life_pattern_unref);
  g_clear_pointer (&document->floating_rule, life_rule_unref);
  g_clear_pointer (&document->inverted, life_pattern_unref);
  g_clear_object (&document->file);
  g_free (document->etag);
  life_stepper_free (document->stepper);
  life_store_unref (document->store);
  g_free (document);
}

static gboolean
has_lost_edits (const VivDocument *document,
                const VivLifeCommand *command,
                const VivUndoState *before)
{
  const int64_t fork = MIN (before->board.generation, document->now.board.generation);

  return viv_verb_get_policy (command->verb)->undo != VIV_UNDO_RESTART &&
         document->now.timeline != before->timeline &&
         viv_timeline_get_generation (before->timeline) > fork;
}

static void
record_change (VivDocument *document, const VivDocumentCall *call, const VivUndoState *before)
{
  const VivLifeCommand *command = call->command;
  uint32_t *last = viv_verb_get_policy (command->verb)->undo == VIV_UNDO_RUN
                       ? &document->last_run
                       : &document->last_gesture;

  if (viv_undo_state_same_work (before, &document->now) &&
      before->board.generation == document->now.board.generation)
    return;

  viv_history_record (&document->history,
                      command->gesture != 0 && command->gesture == *last ? NULL : before);
  *last = command->gesture;

  if (call->outcome->notice == NULL && has_lost_edits (document, command, before))
    {
      call->outcome->notice = g_strdup (_ ("Edits made at later generations were discarded"));
      call->outcome->offer_undo = TRUE;
    }
}

static void
try_command (VivDocument *document,
             const VivLifeCommand *command,
             const LifeMonitor *monitor,
             VivDocumentOutcome *outcome)
{
  const VivVerbPolicy *policy = viv_verb_get_policy (command->verb);
  const VivDocumentCall call = { command, monitor, outcome, &outcome->error };
  const uint64_t serial = document->serial;
  g_autoptr (LifePattern) floating =
      document->floating ? life_pattern_ref (document->floating) : NULL;
  g_auto (VivUndoState) before = { 0 };

  viv_undo_state_set (&before, &document->now);
  document->before = &before;
  policy->handler (document, &call);
  document->before = NULL;
  if (policy->undo != VIV_UNDO_NONE && document->serial == serial)
    viv_document_update_metadata (document, policy, &before);
  g_clear_pointer (&document->overwritten, life_pattern_unref);

  if (life_store_has_failed (document->store))
    {
      viv_document_outcome_clear (outcome);
      life_store_check (document->store, &outcome->error);
      viv_undo_state_set (&document->now, &before);
      g_clear_pointer (&document->floating, life_pattern_unref);
      document->floating = g_steal_pointer (&floating);
    }
  else if (policy->undo == VIV_UNDO_NONE || document->serial != serial)
    document->last_gesture = document->last_run = 0;
  else if (policy->undo != VIV_UNDO_SKIP)
    record_change (document, &call, &before);
}

/* An edit cannot collect the store as it goes, so one that runs out of memory starts again. */
void
viv_document_execute (VivDocument *document,
                      const VivLifeCommand *command,
                      const LifeMonitor *monitor,
                      VivDocumentOutcome *outcome)
{
  life_holder_enter (document->holder);

  const int64_t generation = document->now.board.generation;

  for (;;)
    {
      const uint64_t room = life_store_get_room (document->store);

      try_command (document, command, monitor, outcome);
      if (document->now.board.generation != generation ||
          !viv_document_make_room (document, outcome->error, room))
        break;
      viv_document_outcome_clear (outcome);
    }

  document->has_no_caches = FALSE;
  life_holder_leave (document->holder);
}

uint64_t
viv_document_count_generations_run (const VivDocument *document)
{
  return document->n_generations_run;
}

VivLifeSnapshot *
viv_document_snapshot (VivDocument *document)
{
  life_holder_enter (document->holder);

  g_autoptr (LifePattern) floating = viv_document_convert_floating (document);
  LifePattern *const shown[] = { document->now.board.pattern, document->now.selection, floating };
  LifeRect bounds;

  /* Patterns remember their bounds, so the main thread need not walk them. */
  for (size_t i = 0; i < G_N_ELEMENTS (shown); i++)
    if (shown[i] != NULL)
      life_pattern_get_bounds (shown[i], &bounds);

  VivLifeSnapshot *snapshot = viv_life_snapshot_new (&(VivLifeSnapshot){
      .now = document->now,
      .population = life_board_count_live_cells (&document->now.board),
      .floating = floating,
      .floating_rule = document->floating ? document->floating_rule : NULL,
      .file = document->file,
      .etag = document->etag,
      .can_save_over = document->can_save_over,
      .serial = document->serial,
      .modified = viv_document_is_modified (document),
      .untouched = viv_document_is_untouched (document),
      .n_undo_steps = document->history.undo.length,
      .can_redo = document->history.redo.length > 0,
  });

  life_holder_leave (document->holder);
  return snapshot;
}

void
viv_document_start_from (VivDocument *document, const LifeBoard *board)
{
  life_board_set (&document->now.board, board);
  viv_undo_state_take_selection (&document->now, NULL);
  g_clear_pointer (&document->now.timeline, viv_timeline_unref);
  document->now.timeline = viv_timeline_new (NULL, NULL, &document->now.board);
  document->now.last_generation = document->now.board.generation;
}

void
viv_document_pass_notices (const VivDocumentCall *call, const GPtrArray *notices)
{
  if (notices->len == 0)
    return;

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notices->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (const char *) g_ptr_array_index (notices, i));
  call->outcome->notice = g_string_free (text, FALSE);
}

LifeRect
viv_document_get_grid (const VivDocument *document)
{
  return life_topology_get_rect (life_rule_get_topology (document->now.board.rule));
}

/* A file holds one generation: later ones follow from it, but earlier ones and later edits do not.
 */
gboolean
viv_document_is_modified (const VivDocument *document)
{
  const int64_t saved = document->saved.board.generation;

  return !viv_undo_state_same_work (&document->now, &document->saved) ||
         document->now.board.generation < saved ||
         viv_timeline_get_generation (document->now.timeline) > saved;
}

gboolean
viv_document_is_untouched (const VivDocument *document)
{
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    if (*document->now.metadata[i] != '\0')
      return FALSE;

  /* The timeline is asked, since a pattern that has died out still has its start. */
  return viv_timeline_get_past (document->now.timeline) == NULL &&
         life_pattern_is_empty (viv_timeline_get_start (document->now.timeline)->pattern) &&
         life_pattern_is_empty (document->now.board.pattern) && document->file == NULL &&
         document->floating == NULL && !viv_document_is_modified (document) &&
         document->history.undo.length + document->history.redo.length == 0;
}

void
viv_document_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED, message);
}
