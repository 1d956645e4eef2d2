/* Commands that describe a shape. It is drawn here, because a large one would stall the window. */

#include "viv-document-private.h"

/* Leaves out what the gesture has inverted already, so that crossing a track does not undo it. */
static void
invert (VivDocument *document, LifePattern *mask, uint8_t state, uint32_t gesture)
{
  g_autoptr (LifePattern) earlier = g_steal_pointer (&document->inverted);

  if (gesture == 0 || gesture != document->inverting_gesture)
    g_clear_pointer (&earlier, life_pattern_unref);
  if (earlier == NULL)
    earlier = life_pattern_new_empty (document->store);

  g_autoptr (LifePattern) fresh = life_pattern_combine (mask, LIFE_COMBINE_SUBTRACT, earlier);
  g_autoptr (LifePattern) cells = life_pattern_recolour (fresh, state);

  document->inverted = life_pattern_combine (mask, LIFE_COMBINE_OR, earlier);
  document->inverting_gesture = gesture;
  viv_document_take_edit (
      document, life_pattern_combine (document->now.board.pattern, LIFE_COMBINE_XOR, cells));
}

void
viv_document_draw (VivDocument *document, const VivDocumentCall *call)
{
  const VivDrawPayload *draw = &call->command->draw;
  g_autoptr (LifePattern) mask = life_figure_draw (&draw->figure, document->store);

  /* The rule may have changed since the stroke began. */
  const uint8_t state =
      (uint8_t) MIN (draw->state, life_rule_get_n_states (document->now.board.rule) - 1);

  if (draw->invert)
    {
      invert (document, mask, MAX (state, 1), call->command->gesture);
      return;
    }

  g_autoptr (LifePattern) cells = state ? life_pattern_recolour (mask, state) : NULL;

  viv_document_take_edit (document,
                          life_pattern_combine (document->now.board.pattern,
                                                state ? LIFE_COMBINE_OR : LIFE_COMBINE_SUBTRACT,
                                                state ? cells : mask));
}

void
viv_document_select_polygon (VivDocument *document, const VivDocumentCall *call)
{
  const VivPolygonPayload *polygon = &call->command->polygon;
  g_autoptr (LifePattern) mask =
      life_shape_polygon (document->store, (const LifePoint *) polygon->corners->data,
                          polygon->corners->len, polygon->block_level);
  VivDocumentCall select = *call;

  select.command = &(VivLifeCommand){ VIV_LIFE_SELECT, .select = { mask, polygon->mode } };
  viv_document_select (document, &select);
}
