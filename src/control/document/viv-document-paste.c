/* Commands about the floating paste. It begins round the origin, and leaves that only by moving
 * through time; the view knows where the origin hovers. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>

#include "life-cells.h"
#include "life-live-cells.h"
#include "viv-paste.h"

static void
take_floating (VivDocument *document, LifePattern *pattern)
{
  g_clear_pointer (&document->floating, life_pattern_unref);
  document->floating = pattern;
}

/* The paste keeps its own rule's marks until it is used, as the board may yet take that rule. */
LifePattern *
viv_document_convert_floating (VivDocument *document)
{
  const LifeRule *rule = document->now.board.rule;

  if (document->floating == NULL)
    return NULL;
  return life_pattern_convert (
      document->floating, document->floating_rule != NULL ? document->floating_rule : rule, rule);
}

/* Returns FALSE if there is nothing to float. */
static gboolean
float_centred (VivDocument *document, LifePattern *pattern)
{
  LifeRect bounds;

  if (!life_pattern_get_bounds (pattern, &bounds))
    return FALSE;

  const LifePoint centre = life_rect_centre (&bounds);

  take_floating (document, life_pattern_translate (pattern, -centre.x, -centre.y));
  return TRUE;
}

void
viv_document_float (VivDocument *document, const VivDocumentCall *call)
{
  gboolean was_clip = FALSE;
  g_autoptr (LifePatternFile) pattern_file = viv_promise_read (
      call->command->promise, document->store, &was_clip, call->monitor, call->error);

  if (pattern_file == NULL)
    return;

  if (pattern_file->only_rule)
    {
      viv_document_take_pasted_rule (document, call, pattern_file);
      return;
    }

  if (!was_clip && !viv_document_install_rule (call, pattern_file))
    return;
  if (!float_centred (document, pattern_file->board.pattern))
    {
      viv_document_refuse (call->error, _ ("That pattern has no live cells"));
      return;
    }

  /* Commands are now about the paste, and must not reach cells that were selected before. */
  viv_undo_state_take_selection (&document->now, NULL);

  g_clear_pointer (&document->floating_rule, life_rule_unref);
  if (pattern_file->has_rule)
    document->floating_rule = life_rule_ref (pattern_file->board.rule);
  viv_document_pass_notices (call, pattern_file->notices);
}

void
viv_document_paste (VivDocument *document, const VivDocumentCall *call)
{
  if (viv_document_is_untouched (document))
    viv_document_open_promise (document, call, call->command->promise, NULL);
  else
    viv_document_float (document, call);
}

void
viv_document_use_paste_rule (VivDocument *document, const VivDocumentCall *call)
{
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);
  g_autoptr (LifeRule) rule = viv_life_snapshot_dup_offered_rule (snapshot);

  if (rule != NULL)
    viv_document_change_rule (document, call, rule);
}

void
viv_document_place (VivDocument *document, const VivDocumentCall *call)
{
  const VivPlacePayload *place = &call->command->place;
  g_autoptr (LifePattern) cells = viv_document_convert_floating (document);
  g_auto (VivPaste) paste = { 0 };

  if (cells == NULL ||
      !viv_paste_init (&paste, &document->now.board, cells, place->at, place->mode) ||
      !viv_document_lay (document, paste.under, paste.held, paste.footprint, call->error))
    return;

  if (place->mode == VIV_PASTE_COPY)
    document->overwritten = life_pattern_ref (paste.footprint);
  if (paste.lost_states)
    call->outcome->notice = g_strdup (_ ("Cells in states that this rule lacks were left out"));
  if (!place->keep_in_hand)
    take_floating (document, NULL);
}

void
viv_document_drop_floating (VivDocument *document, const VivDocumentCall *call)
{
  take_floating (document, NULL);
}

void
viv_document_transform (VivDocument *document, const VivDocumentCall *call)
{
  LifePattern *floating = document->floating;

  if (floating == NULL)
    viv_document_transform_selection (document, call);
  else if (!life_pattern_is_empty (floating))
    {
      LifePattern *turned = viv_document_turn (document, call, floating, floating);

      if (turned != NULL)
        take_floating (document, turned);
    }
}

void
viv_document_swap_floating (VivDocument *document, const VivDocumentCall *call)
{
  g_autoptr (LifePattern) cells = life_cells_to_pattern (call->command->cells, document->store);

  if (document->floating != NULL)
    float_centred (document, cells);
}

/* It is nowhere on the grid yet, so it lies on the open plane. */
static LifeBoard
make_floating_board (VivDocument *document)
{
  const LifeBoard *board = &document->now.board;
  g_autoptr (LifePattern) cells = viv_document_convert_floating (document);

  return (LifeBoard){
    life_pattern_limit_states (cells, life_rule_get_n_states (board->rule)),
    life_rule_with_topology (board->rule, &(LifeTopology){ LIFE_GRID_UNBOUNDED }, NULL),
    board->generation % 2,
  };
}

/* A rule that alternates takes two steps, to keep the parity of the board that it will land on. */
static void
evolve_floating (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeBoard) paste = make_floating_board (document);

  if (!life_stepper_advance (document->stepper, &paste, life_rule_alternates (paste.rule) ? 2 : 1,
                             call->monitor, call->error))
    return;

  if (life_pattern_is_empty (paste.pattern))
    viv_document_refuse (call->error, _ ("The pattern has no next phase: it dies out"));
  else
    take_floating (document, life_pattern_ref (paste.pattern));
}

static void
shift_floating (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeBoard) paste = make_floating_board (document);
  g_autoptr (LifePattern) shifted = viv_document_shift_objects (call, &paste, call->command->count);

  if (shifted != NULL && !life_pattern_is_empty (shifted))
    take_floating (document, g_steal_pointer (&shifted));
}

void
viv_document_shift (VivDocument *document, const VivDocumentCall *call)
{
  if (document->floating != NULL)
    shift_floating (document, call);
  else
    viv_document_shift_selection (document, call);
}

void
viv_document_evolve (VivDocument *document, const VivDocumentCall *call)
{
  if (document->floating != NULL)
    evolve_floating (document, call);
  else
    viv_document_evolve_selection (document, call);
}
