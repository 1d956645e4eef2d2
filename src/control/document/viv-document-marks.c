/* Commands about the marks of History and Super rules. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>

#include "life-edit.h"
#include "life-marks.h"

void
viv_document_to_history (VivDocument *document, const VivDocumentCall *call)
{
  g_autoptr (LifeRule) rule = life_rule_to_history (document->now.board.rule, call->error);

  if (rule != NULL)
    viv_document_change_rule (document, call, rule);
}

void
viv_document_to_plain (VivDocument *document, const VivDocumentCall *call)
{
  LifeRule *base = life_rule_get_base (document->now.board.rule);
  g_autoptr (LifeRule) rule = base != NULL ? life_rule_ref (base) : NULL;

  if (rule != NULL)
    viv_document_change_rule (document, call, rule);
  else
    viv_document_refuse (call->error, _ ("This rule has no marks to remove"));
}

/* Within the selection, if there is one. */
void
viv_document_clear_envelope (VivDocument *document, const VivDocumentCall *call)
{
  const LifeBoard *board = &document->now.board;
  uint8_t states[LIFE_MAX_STATES];

  if (!life_rule_has_marks (board->rule))
    {
      viv_document_refuse (call->error, _ ("Only History and Super rules have an envelope"));
      return;
    }

  for (uint32_t state = 0; state < LIFE_MAX_STATES; state++)
    states[state] = (uint8_t) life_rule_is_envelope (board->rule, state);

  g_autoptr (LifePattern) envelope = life_pattern_map_states (board->pattern, states);
  g_autoptr (LifePattern) mask =
      document->now.selection != NULL
          ? life_pattern_combine (envelope, LIFE_COMBINE_AND, document->now.selection)
          : life_pattern_ref (envelope);
  g_autoptr (LifePattern) nothing = life_pattern_new_empty (document->store);
  const VivLifeCommand erase = { VIV_LIFE_PAINT, .paint.mask = mask, .paint.cells = nothing };
  VivDocumentCall erasing = *call;

  erasing.command = &erase;
  viv_document_paint (document, &erasing);
}
