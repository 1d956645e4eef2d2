/* Commands that change the board as a whole, or by drawing. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>

#include "life-live-cells.h"
#include "life-marks.h"
#include "life-shape.h"

#define MAX_SOUP_SIDE 8192

void
viv_document_begin_era (VivDocument *document)
{
  const VivUndoState *before = document->before;
  const gboolean is_first_change = before->timeline == document->now.timeline &&
                                   before->board.generation == document->now.board.generation;
  VivTimeline *timeline = viv_timeline_new (
      document->now.timeline, is_first_change ? before->board.pattern : NULL, &document->now.board);

  viv_timeline_unref (document->now.timeline);
  document->now.timeline = timeline;
  document->now.last_generation = document->now.board.generation;
}

void
viv_document_take_edit (VivDocument *document, LifePattern *pattern)
{
  const LifeRect grid = viv_document_get_grid (document);
  g_autoptr (LifePattern) edited = life_pattern_clip (pattern, &grid);

  life_pattern_unref (pattern);
  if (life_pattern_equal (edited, document->now.board.pattern))
    return;

  life_board_take_pattern (&document->now.board, g_steal_pointer (&edited));
  viv_document_begin_era (document);
}

static void
replace_cells (VivDocument *document, LifePattern *mask, LifePattern *cells)
{
  g_autoptr (LifePattern) cleared =
      life_pattern_combine (document->now.board.pattern, LIFE_COMBINE_SUBTRACT, mask);

  viv_document_take_edit (document, life_pattern_combine (cleared, LIFE_COMBINE_OR, cells));
}

void
viv_document_paint (VivDocument *document, const VivDocumentCall *call)
{
  g_autoptr (LifePattern) drawn =
      life_pattern_copy_to (call->command->paint.cells, document->store);

  /* The rule may have changed since the stroke was drawn. */
  g_autoptr (LifePattern) cells =
      life_pattern_limit_states (drawn, life_rule_get_n_states (document->now.board.rule));

  replace_cells (document, call->command->paint.mask, cells);
}

/* Returns whether the edge of @limit is a wall, rather than just where the search gives up. */
static gboolean
find_flood_limit (const VivDocument *document, LifePoint start, LifeRect *limit)
{
  const LifeTopology *topology = life_rule_get_topology (document->now.board.rule);
  const LifeRect grid = viv_document_get_grid (document);
  LifeRect bounds = life_rect_from_corners (start, start);

  if (document->now.selection != NULL &&
      life_pattern_get_cell (document->now.selection, start) != 0)
    return life_pattern_get_bounds (document->now.selection, limit);

  *limit = grid;
  if (topology->width > 0 && topology->height > 0)
    return TRUE;

  life_pattern_get_bounds (document->now.board.pattern, &bounds);
  bounds = (LifeRect){ bounds.left - 1, bounds.top - 1, bounds.right + 1, bounds.bottom + 1 };
  life_rect_intersect (&bounds, &grid, limit);
  return FALSE;
}

void
viv_document_flood (VivDocument *document, const VivDocumentCall *call)
{
  const LifePoint start = call->command->flood.start;
  const uint8_t state = call->command->flood.state;
  const uint8_t found = life_pattern_get_cell (document->now.board.pattern, start);
  LifeRect limit;
  const gboolean walled = find_flood_limit (document, start, &limit);
  gboolean escaped = TRUE;
  g_autoptr (LifePattern) region = NULL;

  if (found == state || state >= life_rule_get_n_states (document->now.board.rule))
    return;

  if (life_rect_contains (&limit, start))
    region = life_shape_flood (document->now.board.pattern, start, &limit, &escaped);

  if (!life_store_check (document->store, NULL))
    {
      viv_document_refuse (call->error, _ ("That area is too large to fill"));
      return;
    }

  if (region == NULL || (escaped && !walled && found == 0))
    {
      viv_document_refuse (
          call->error,
          _ ("That area is not enclosed. Draw round it, or select it, before you fill it."));
      return;
    }

  const gboolean in_selection =
      document->now.selection && life_pattern_get_cell (document->now.selection, start);
  g_autoptr (LifePattern) mask = life_pattern_combine (
      region, LIFE_COMBINE_AND, in_selection ? document->now.selection : region);
  g_autoptr (LifePattern) cells =
      state ? life_pattern_recolour (mask, state) : life_pattern_new_empty (document->store);

  replace_cells (document, mask, cells);
}

void
viv_document_random_fill (VivDocument *document, const VivDocumentCall *call)
{
  const VivRandomFillPayload *fill = &call->command->random_fill;
  LifeRect area = fill->area;

  if (document->now.selection != NULL)
    life_pattern_get_bounds (document->now.selection, &area);

  if (life_rect_width (&area) > MAX_SOUP_SIDE || life_rect_height (&area) > MAX_SOUP_SIDE)
    {
      g_set_error (call->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("A random fill can be at most %d cells across"), MAX_SOUP_SIDE);
      return;
    }

  g_autoptr (LifePattern) mask = document->now.selection
                                     ? life_pattern_ref (document->now.selection)
                                     : life_shape_rectangle (document->store, &area);
  g_autoptr (LifePattern) soup =
      life_shape_soup (document->store, &area, fill->density, fill->symmetry, fill->seed);
  g_autoptr (LifePattern) cells = life_pattern_combine (soup, LIFE_COMBINE_AND, mask);

  document->overwritten = life_pattern_ref (mask);
  replace_cells (document, mask, cells);
}

void
viv_document_clear (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeBoard) empty = { life_pattern_new_empty (document->store),
                               life_rule_ref (document->now.board.rule) };

  document->overwritten = life_pattern_ref (document->now.board.pattern);
  if (!life_pattern_is_empty (document->now.board.pattern) || document->now.last_generation > 0)
    viv_document_start_from (document, &empty);
}

void
viv_document_change_rule (VivDocument *document, const VivDocumentCall *call, LifeRule *rule)
{
  LifeBoard *board = &document->now.board;

  if (life_rule_equal (rule, board->rule))
    return;

  const LifeRect grid = life_topology_get_rect (life_rule_get_topology (rule));
  g_autoptr (LifePattern) on_grid = life_pattern_clip (board->pattern, &grid);
  g_autoptr (LifePattern) converted = life_pattern_convert (on_grid, board->rule, rule);
  g_autoptr (LifePattern) kept =
      life_pattern_limit_states (converted, life_rule_get_n_states (rule));

  if (!life_pattern_equal (on_grid, board->pattern))
    call->outcome->notice = g_strdup (_ ("Cells outside the new grid were removed"));
  else if (life_rule_has_marks (board->rule) && !life_pattern_equal (kept, board->pattern))
    call->outcome->notice = g_strdup (_ ("Marks that the new rule lacks were removed"));
  else if (!life_pattern_equal (kept, board->pattern))
    call->outcome->notice = g_strdup (_ ("Cells in states that the new rule lacks were removed"));
  call->outcome->offer_undo = TRUE;

  life_board_set (board, &(LifeBoard){ kept, rule, board->generation });
  if (document->now.selection != NULL)
    viv_undo_state_take_selection (&document->now,
                                   life_pattern_clip (document->now.selection, &grid));
  viv_document_begin_era (document);
}

void
viv_document_set_rule (VivDocument *document, const VivDocumentCall *call)
{
  viv_document_change_rule (document, call, call->command->rule);
}
