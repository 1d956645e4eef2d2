/* The name, author and comments describe certain cells, and go when the last of those does.
 * Otherwise a drawing on a cleared board would be saved under someone else's name.
 *
 * Edits narrow the described cells. Running or moving them loses track of which they are, so from
 * then on the whole board counts. */

#include "life-edit.h"
#include "viv-document-private.h"

static gboolean
describes_cells (const VivUndoState *state)
{
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    if (*state->metadata[i] != '\0' && !state->subject.standalone[i])
      return TRUE;
  return FALSE;
}

static void
forget_erasure (VivSubject *subject)
{
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    g_clear_pointer (&subject->other_side[i], g_ref_string_release);
  subject->before_erasure = FALSE;
}

static void
erase_metadata (VivUndoState *state)
{
  VivSubject *subject = &state->subject;

  forget_erasure (subject);
  subject->erased_at = state->board.generation;
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    if (!subject->standalone[i])
      {
        subject->other_side[i] = g_ref_string_acquire (state->metadata[i]);
        viv_undo_state_set_metadata (state, i, NULL);
      }
}

/* Going back to before the edit that erased the cells shows them again, and so their metadata. */
static void
follow_generation (VivUndoState *state)
{
  VivSubject *subject = &state->subject;

  if (subject->before_erasure != (state->board.generation < subject->erased_at))
    {
      subject->before_erasure = !subject->before_erasure;
      for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
        if (subject->other_side[i] != NULL)
          {
            char *shown = state->metadata[i];

            state->metadata[i] = subject->other_side[i];
            subject->other_side[i] = shown;
            subject->standalone[i] = FALSE;
          }
    }

  /* That edit has been discarded. */
  if (viv_timeline_get_generation (state->timeline) < subject->erased_at)
    forget_erasure (subject);
}

static void
narrow_subject (VivUndoState *state, const VivUndoState *before, LifePattern *overwritten)
{
  VivSubject *subject = &state->subject;
  g_autoptr (LifePattern) left =
      life_pattern_combine (subject->cells ? subject->cells : before->board.pattern,
                            LIFE_COMBINE_AND, state->board.pattern);

  g_clear_pointer (&subject->cells, life_pattern_unref);
  subject->cells = overwritten ? life_pattern_combine (left, LIFE_COMBINE_SUBTRACT, overwritten)
                               : life_pattern_ref (left);
  if (!life_pattern_is_empty (subject->cells))
    return;

  g_clear_pointer (&subject->cells, life_pattern_unref);
  erase_metadata (state);
}

/* In any place and orientation. */
static gboolean
have_same_shape (LifePattern *a, LifePattern *b)
{
  LifeRect from;
  LifeRect to;

  if (life_pattern_get_population (a) != life_pattern_get_population (b) ||
      !life_pattern_get_bounds (b, &to))
    return FALSE;

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      g_autoptr (LifePattern) turned = life_pattern_transform (a, transform, &(LifeRect){ 0 });

      if (!life_pattern_get_bounds (turned, &from) ||
          life_rect_width (&from) != life_rect_width (&to))
        continue;

      g_autoptr (LifePattern) centred = life_pattern_translate (turned, -from.left, -from.top);
      g_autoptr (LifePattern) moved = life_pattern_translate (centred, to.left, to.top);

      if (life_pattern_equal (moved, b))
        return TRUE;
    }
  return FALSE;
}

/* Cutting and pasting a whole pattern, as scripts also do, only moves it. */
static void
restore_metadata (VivUndoState *state, const VivUndoState *last_step)
{
  if (last_step == NULL || last_step->board.pattern == NULL || describes_cells (state) ||
      !describes_cells (last_step) ||
      !have_same_shape (last_step->board.pattern, state->board.pattern))
    return;

  forget_erasure (&state->subject);
  g_clear_pointer (&state->subject.cells, life_pattern_unref);
  for (VivMetadataField i = 0; i < VIV_N_METADATA_FIELDS; i++)
    if (*state->metadata[i] == '\0')
      {
        viv_undo_state_set_metadata (state, i, last_step->metadata[i]);
        state->subject.standalone[i] = last_step->subject.standalone[i];
      }
}

void
viv_document_update_metadata (VivDocument *document,
                              const VivVerbPolicy *policy,
                              const VivUndoState *before)
{
  VivUndoState *now = &document->now;
  const gboolean edited =
      viv_timeline_get_revision (now->timeline) > viv_timeline_get_revision (before->timeline);
  const gboolean changed = !life_pattern_equal (now->board.pattern, before->board.pattern);

  if (policy->metadata == VIV_METADATA_REPLACED)
    return;

  if (!edited)
    follow_generation (now);
  else if (now->subject.before_erasure)
    forget_erasure (&now->subject);

  if (edited && policy->metadata != VIV_METADATA_FOLLOWS && describes_cells (now) &&
      (changed || document->overwritten != NULL))
    narrow_subject (now, before, document->overwritten);
  else if (changed)
    g_clear_pointer (&now->subject.cells, life_pattern_unref);

  if (edited && policy->metadata == VIV_METADATA_RESTORES && !describes_cells (before))
    restore_metadata (now, g_queue_peek_head (&document->history.undo));

  /* A new timeline has no past to go back to. */
  if (edited && viv_timeline_get_past (now->timeline) == NULL)
    forget_erasure (&now->subject);
}

static void
describe_board (VivUndoState *state, VivMetadataField field, const char *text)
{
  viv_undo_state_set_metadata (state, field, text);
  state->subject.standalone[field] = life_pattern_is_empty (state->board.pattern);
  g_clear_pointer (&state->subject.cells, life_pattern_unref);
}

void
viv_document_take_metadata (VivDocument *document, const LifePatternFile *pattern_file)
{
  forget_erasure (&document->now.subject);
  describe_board (&document->now, VIV_METADATA_NAME, pattern_file->name);
  describe_board (&document->now, VIV_METADATA_AUTHOR, pattern_file->author);
  describe_board (&document->now, VIV_METADATA_COMMENTS, pattern_file->comments);
}

void
viv_document_set_metadata (VivDocument *document, const VivDocumentCall *call)
{
  describe_board (&document->now, call->command->metadata.field, call->command->metadata.text);
}
