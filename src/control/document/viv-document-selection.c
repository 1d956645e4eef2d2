/* Commands that make a selection, or act on one. */

#include "viv-document-private.h"

#include <glib/gi18n-lib.h>

#include "life-formation.h"
#include "life-hexagonal.h"
#include "life-live-cells.h"
#include "life-shape.h"

/* Cells two apart can share a neighbour, and so belong together. */
#define OBJECT_REACH 2

static void
change_selection (VivDocument *document, LifePattern *mask, VivSelectMode mode)
{
  const LifeRect grid = viv_document_get_grid (document);
  g_autoptr (LifePattern) nothing = life_pattern_new_empty (document->store);
  LifePattern *base =
      mode != VIV_SELECT_REPLACE && document->now.selection ? document->now.selection : nothing;
  g_autoptr (LifePattern) combined = life_pattern_combine (
      base, mode == VIV_SELECT_SUBTRACT ? LIFE_COMBINE_SUBTRACT : LIFE_COMBINE_OR,
      mask ? mask : nothing);
  g_autoptr (LifePattern) on_grid = life_pattern_clip (combined, &grid);

  viv_undo_state_take_selection (&document->now, life_pattern_recolour (on_grid, 1));
}

void
viv_document_select (VivDocument *document, const VivDocumentCall *call)
{
  change_selection (document, call->command->select.mask, call->command->select.mode);
}

/* A click need only land beside an object: cells are small, and objects have holes. */
void
viv_document_select_object (VivDocument *document, const VivDocumentCall *call)
{
  static const LifePoint around[] = { { 0, 0 },   { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 },
                                      { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } };
  const LifeRect grid = viv_document_get_grid (document);
  g_autoptr (LifePattern) object = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (around) && object == NULL; i++)
    {
      const LifePoint point = { call->command->select_object.point.x + around[i].x,
                                call->command->select_object.point.y + around[i].y };

      if (life_rect_contains (&grid, point) &&
          life_pattern_get_cell (document->now.board.pattern, point) != 0)
        object = life_shape_object (document->now.board.pattern, point, OBJECT_REACH);
    }

  change_selection (document, object, call->command->select_object.mode);
}

void
viv_document_select_all (VivDocument *document, const VivDocumentCall *call)
{
  LifeRect bounds;

  if (life_pattern_get_bounds (document->now.board.pattern, &bounds))
    viv_undo_state_take_selection (&document->now, life_shape_rectangle (document->store, &bounds));
}

static LifePattern *
combine_with_selection (const VivDocument *document, LifeCombine how)
{
  return life_pattern_combine (document->now.board.pattern, how, document->now.selection);
}

/* Returns FALSE if nothing is selected. */
static gboolean
lift (const VivDocument *document, LifePattern **held, LifePattern **under)
{
  const VivLayers *layers = &document->now.layers;

  if (document->now.selection == NULL)
    return FALSE;

  const gboolean lifted =
      layers->whole != NULL && life_pattern_equal (layers->whole, document->now.board.pattern);

  *held = lifted ? life_pattern_ref (layers->held)
                 : combine_with_selection (document, LIFE_COMBINE_AND);
  *under = lifted ? life_pattern_ref (layers->under)
                  : combine_with_selection (document, LIFE_COMBINE_SUBTRACT);
  return TRUE;
}

gboolean
viv_document_lay (VivDocument *document,
                  LifePattern *under,
                  LifePattern *held,
                  LifePattern *selection,
                  GError **error)
{
  const LifeRect grid = viv_document_get_grid (document);
  LifeRect bounds;

  if (life_pattern_get_bounds (held, &bounds) && !life_rect_encloses (&grid, &bounds))
    {
      viv_document_refuse (error, _ ("Some of those cells would be off the grid"));
      return FALSE;
    }

  viv_document_take_edit (document, life_pattern_combine (under, LIFE_COMBINE_OR, held));
  viv_undo_state_take_selection (&document->now, life_pattern_ref (selection));
  document->now.layers = (VivLayers){ life_pattern_ref (held), life_pattern_ref (under),
                                      life_pattern_ref (document->now.board.pattern) };
  return TRUE;
}

void
viv_document_move (VivDocument *document, const VivDocumentCall *call)
{
  const LifePoint by = call->command->offset;
  g_autoptr (LifePattern) held = NULL;
  g_autoptr (LifePattern) under = NULL;

  if (!lift (document, &held, &under))
    return;

  g_autoptr (LifePattern) moved = life_pattern_translate (held, by.x, by.y);
  g_autoptr (LifePattern) selection = life_pattern_translate (document->now.selection, by.x, by.y);
  const LifePoint before = document->now.moved;

  if (viv_document_lay (document, under, moved, selection, call->error) &&
      !life_store_has_failed (document->store))
    document->now.moved = (LifePoint){ before.x + by.x, before.y + by.y };
}

LifePattern *
viv_document_turn (const VivDocument *document,
                   const VivDocumentCall *call,
                   LifePattern *cells,
                   LifePattern *mask)
{
  LifeRect frame = { 0 };

  if (call->command->as_drawn &&
      life_rule_get_lattice (document->now.board.rule) == LIFE_LATTICE_HEXAGONAL)
    return life_hexagonal_transform (cells, call->command->transform, mask, call->error);

  life_pattern_get_bounds (mask, &frame);
  return life_pattern_transform (cells, call->command->transform, &frame);
}

void
viv_document_transform_selection (VivDocument *document, const VivDocumentCall *call)
{
  g_autoptr (LifePattern) held = NULL;
  g_autoptr (LifePattern) under = NULL;
  LifePattern *mask = document->now.selection;

  if (!lift (document, &held, &under))
    return;

  g_autoptr (LifePattern) turned = viv_document_turn (document, call, held, mask);
  g_autoptr (LifePattern) selection =
      turned ? viv_document_turn (document, call, mask, mask) : NULL;

  if (selection != NULL)
    viv_document_lay (document, under, turned, selection, call->error);
}

/* Cells that spread past the selection are kept, and it grows to hold them. */
void
viv_document_evolve_selection (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeBoard) part = { NULL, life_rule_ref (document->now.board.rule),
                              document->now.board.generation };
  g_autoptr (LifePattern) under = NULL;

  if (!lift (document, &part.pattern, &under) ||
      !life_stepper_advance (document->stepper, &part, 1, call->monitor, call->error))
    return;

  g_autoptr (LifePattern) spread =
      life_pattern_combine (part.pattern, LIFE_COMBINE_SUBTRACT, document->now.selection);
  LifeRect bounds;
  const gboolean grows =
      !life_pattern_is_empty (spread) && life_pattern_get_bounds (part.pattern, &bounds);
  g_autoptr (LifePattern) reach =
      grows ? life_shape_rectangle (document->store, &bounds) : life_pattern_ref (spread);
  g_autoptr (LifePattern) selection =
      life_pattern_combine (document->now.selection, LIFE_COMBINE_OR, reach);

  viv_document_lay (document, under, part.pattern, selection, call->error);
}

LifePattern *
viv_document_shift_objects (const VivDocumentCall *call, const LifeBoard *part, int64_t generations)
{
  gboolean met = FALSE;

  /* A rule that alternates has to keep the parity of the board. */
  if (ABS (generations) == 1 && life_rule_alternates (part->rule))
    generations *= 2;

  LifePattern *shifted = life_formation_shift (part, generations, &met, call->monitor, call->error);

  if (met)
    call->outcome->notice =
        g_strdup (generations < 0 ? _ ("These objects would have met earlier, so running will not "
                                       "bring them back to where they were")
                                  : _ ("These objects would have met on the way, but each was "
                                       "moved as if it were alone"));
  return shifted;
}

/* Marks stay behind. The selection goes with the cells once they leave it. */
void
viv_document_shift_selection (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeBoard) part = { NULL, life_rule_ref (document->now.board.rule),
                              document->now.board.generation };
  g_autoptr (LifePattern) under = NULL;
  LifeRect bounds;

  if (!lift (document, &part.pattern, &under))
    return;

  g_autoptr (LifePattern) shifted = viv_document_shift_objects (call, &part, call->command->count);

  if (shifted == NULL || !life_pattern_get_bounds (shifted, &bounds))
    return;

  g_autoptr (LifePattern) live = life_board_get_live_cells (&part);
  g_autoptr (LifePattern) marks = life_pattern_combine (part.pattern, LIFE_COMBINE_SUBTRACT, live);
  g_autoptr (LifePattern) marked = life_pattern_combine (marks, LIFE_COMBINE_OR, under);
  g_autoptr (LifePattern) spread =
      life_pattern_combine (shifted, LIFE_COMBINE_SUBTRACT, document->now.selection);
  g_autoptr (LifePattern) selection = life_pattern_is_empty (spread)
                                          ? life_pattern_ref (document->now.selection)
                                          : life_shape_rectangle (document->store, &bounds);

  viv_document_lay (document, marked, shifted, selection, call->error);
}

static void
get_selected_part (const VivDocument *document, LifeBoard *part)
{
  LifePattern *held = NULL;
  g_autoptr (LifePattern) under = NULL;

  life_board_set (part, &document->now.board);
  if (lift (document, &held, &under))
    life_board_take_pattern (part, held);
}

void
viv_document_copy (VivDocument *document, const VivDocumentCall *call)
{
  g_auto (LifeBoard) part = { 0 };

  get_selected_part (document, &part);
  if (life_pattern_is_empty (part.pattern))
    viv_document_refuse (call->error, _ ("There are no live cells to copy"));
  else
    call->outcome->clip = viv_clip_new (&document->now, part.pattern);
}

void
viv_document_extract (VivDocument *document, const VivDocumentCall *call)
{
  LifeBoard *part = &call->outcome->board;
  LifeRect bounds;

  get_selected_part (document, part);
  if (!call->command->extract.as_grid || document->now.selection == NULL ||
      !life_pattern_get_bounds (document->now.selection, &bounds))
    return;

  const LifePoint centre = life_rect_centre (&bounds);
  const LifeTopology grid = { LIFE_GRID_PLANE, (int64_t) MIN (life_rect_width (&bounds), INT64_MAX),
                              (int64_t) MIN (life_rect_height (&bounds), INT64_MAX) };
  g_autoptr (LifeRule) rule = life_rule_with_topology (part->rule, &grid, call->error);
  g_autoptr (LifePattern) centred = life_pattern_translate (part->pattern, -centre.x, -centre.y);

  if (rule != NULL)
    life_board_set (part, &(LifeBoard){ centred, rule, part->generation });
}

void
viv_document_cut (VivDocument *document, const VivDocumentCall *call)
{
  if (document->now.selection == NULL)
    {
      viv_document_refuse (call->error, _ ("Select the cells to cut first"));
      return;
    }

  viv_document_copy (document, call);
  if (*call->error == NULL)
    viv_document_delete (document, call);
}

void
viv_document_delete (VivDocument *document, const VivDocumentCall *call)
{
  g_autoptr (LifePattern) held = NULL;
  LifePattern *under = NULL;

  if (lift (document, &held, &under))
    viv_document_take_edit (document, under);
}

void
viv_document_crop (VivDocument *document, const VivDocumentCall *call)
{
  if (document->now.selection != NULL)
    viv_document_take_edit (document, combine_with_selection (document, LIFE_COMBINE_AND));
}

void
viv_document_invert (VivDocument *document, const VivDocumentCall *call)
{
  if (document->now.selection == NULL)
    return;

  const uint32_t state =
      CLAMP (call->command->state, 1U, life_rule_get_n_states (document->now.board.rule) - 1);
  g_autoptr (LifePattern) filled = life_pattern_recolour (document->now.selection, (uint8_t) state);

  viv_document_take_edit (
      document, life_pattern_combine (document->now.board.pattern, LIFE_COMBINE_XOR, filled));
}
