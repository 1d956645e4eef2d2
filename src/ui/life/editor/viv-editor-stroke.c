/* The editor's part that follows the pointer. */

#include "viv-editor-private.h"

#include <glib/gi18n-lib.h>

#include "viv-rows.h"

/* Drawing is refused beyond 2^4 cells a pixel, where the user cannot see what it changes. */
#define MAX_DRAWING_SHRINK 4

static const VivTool *
get_chosen_tool (VivEditor *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "tool");

  return viv_tools_find (id);
}

static LifeRect
get_symmetry_frame (VivEditor *self)
{
  const LifeTopology *topology =
      life_rule_get_topology (viv_life_controller_get_board (self->controller)->rule);
  LifePattern *selection = viv_life_controller_get_selection (self->controller);
  LifeRect frame = life_rect_from_corners (self->axis, self->axis);

  if (selection != NULL)
    life_pattern_get_bounds (selection, &frame);
  else if (topology->width > 0 && topology->height > 0)
    frame = life_topology_get_rect (topology);
  return frame;
}

/* Selecting tools drag any selection. The pencil drags one that has just been placed or moved, so
 * that putting a paste right needs no change of tool. */
static gboolean
would_drag_selection (VivEditor *self, const VivTool *tool, GdkModifierType modifiers)
{
  const VivUndoState *now = &viv_life_controller_get_snapshot (self->controller)->now;
  const gboolean just_placed =
      now->layers.whole != NULL && life_pattern_equal (now->layers.whole, now->board.pattern);

  return (viv_tool_has (tool, VIV_TOOL_SELECTS) ||
          (viv_tool_has (tool, VIV_TOOL_DRAGS_PASTE) && just_placed)) &&
         (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) == 0 && self->selecting &&
         now->selection != NULL && life_pattern_get_cell (now->selection, self->position) != 0;
}

const VivTool *
viv_editor_get_tool (VivEditor *self, GdkModifierType modifiers)
{
  if (self->floating || self->tool != NULL)
    return self->tool;

  const VivTool *tool = get_chosen_tool (self);

  return would_drag_selection (self, tool, modifiers) ? &viv_tool_move : tool;
}

void
viv_editor_show_aids (VivEditor *self)
{
  const VivTool *tool = viv_editor_get_tool (self, 0);
  const gboolean draws = viv_tool_has (tool, VIV_TOOL_DRAWS);
  const int64_t size = g_settings_get_int (self->settings, "brush-size");
  const LifePoint corner = { self->position.x - (size - 1) / 2, self->position.y - (size - 1) / 2 };
  const LifeRect brush = { corner.x, corner.y, corner.x + size - 1, corner.y + size - 1 };
  const LifeRect frame = get_symmetry_frame (self);

  viv_life_view_set_frame (
      self->view, VIV_FRAME_BRUSH,
      viv_tool_has (tool, VIV_TOOL_HAS_BRUSH) && size > 1 && self->has_pointer ? &brush : NULL);
  viv_life_view_set_symmetry (
      self->view, draws ? viv_settings_get_choice (self->settings, "symmetry") : LIFE_SYMMETRY_NONE,
      &frame);
}

VivStroke
viv_editor_make_stroke (VivEditor *self, LifePoint cell)
{
  const uint32_t n_states =
      life_rule_get_n_states (viv_life_controller_get_board (self->controller)->rule);

  return (VivStroke){
    .controller = self->controller,
    .view = self->view,
    .strokes = self->strokes,
    .gesture = viv_life_controller_begin_gesture (self->controller),
    .brush_size = (uint32_t) g_settings_get_int (self->settings, "brush-size"),
    .state = (uint8_t) MIN (self->state, n_states - 1),
    .symmetry = viv_settings_get_choice (self->settings, "symmetry"),
    .symmetry_frame = get_symmetry_frame (self),
    .start = cell,
    .previous = cell,
    .cell = cell,
  };
}

void
viv_editor_finish_stroke (VivEditor *self, VivStroke *stroke)
{
  if (stroke->error != NULL)
    viv_editor_toast (self, stroke->error->message);

  viv_pending_strokes_preview (self->strokes, NULL, 0);
  viv_life_view_set_frame (self->view, VIV_FRAME_MARQUEE, NULL);
  viv_life_view_set_lasso (self->view, NULL);
  g_clear_error (&stroke->error);
  g_clear_pointer (&stroke->visited, life_pattern_unref);
  g_clear_pointer (&stroke->points, g_array_unref);
}

void
viv_editor_cancel_stroke (VivEditor *self)
{
  if (self->tool == NULL)
    return;

  self->tool = NULL;
  viv_editor_finish_stroke (self, &self->stroke);
  viv_editor_look_ahead (self);
}

static void
call_tool (VivEditor *self, void (*function) (VivStroke *stroke))
{
  if (function != NULL)
    function (&self->stroke);
  if (self->stroke.error != NULL)
    viv_editor_cancel_stroke (self);
}

static gboolean
is_too_far_to_draw (VivEditor *self, const VivTool *tool)
{
  return viv_tool_has (tool, VIV_TOOL_DRAWS) &&
         viv_life_view_get_viewport (self->view)->sheet.shrink > MAX_DRAWING_SHRINK;
}

/* Also for when the board moves under a still pointer. */
void
viv_editor_track_pointer (VivEditor *self)
{
  const LifePoint cell = viv_viewport_get_cell (viv_life_view_get_viewport (self->view),
                                                self->pointer_x, self->pointer_y);

  if (!self->has_pointer)
    return;

  self->position = cell;
  if (self->floating)
    viv_editor_move_floating (self, viv_editor_check_pin (self) ? self->floating_at : cell);
  else if (self->tool != NULL && is_too_far_to_draw (self, self->tool))
    viv_editor_cancel_stroke (self);
  else if (self->tool != NULL && (cell.x != self->stroke.cell.x || cell.y != self->stroke.cell.y))
    {
      self->stroke.previous = self->stroke.cell;
      self->stroke.cell = cell;
      self->stroke.has_moved = TRUE;
      call_tool (self, self->tool->drag);
    }

  viv_editor_changed (self);
}

void
viv_editor_move_pointer (VivEditor *self, double x, double y, GdkModifierType modifiers)
{
  /* GTK repeats the last position after a layout, which must not undo what the keys did since. */
  if (self->has_pointer && x == self->pointer_x && y == self->pointer_y)
    return;

  self->has_pointer = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  self->stroke.constrained = (modifiers & GDK_SHIFT_MASK) != 0;
  viv_editor_track_pointer (self);
}

void
viv_editor_leave (VivEditor *self)
{
  self->has_pointer = self->tool != NULL;
  viv_editor_hold_map (self);
  viv_editor_changed (self);
}

static void
begin_stroke (VivEditor *self, const VivTool *tool, gboolean erasing, GdkModifierType modifiers)
{
  if (is_too_far_to_draw (self, tool))
    {
      viv_editor_toast (self, _ ("Zoom in to draw"));
      return;
    }

  self->tool = tool;
  self->stroke = viv_editor_make_stroke (self, self->position);
  self->stroke.modifiers = modifiers;
  if (erasing)
    self->stroke.state = 0;
  call_tool (self, tool->press);
}

void
viv_editor_press (VivEditor *self, gboolean secondary, GdkModifierType modifiers)
{
  const VivTool *chosen = get_chosen_tool (self);
  const gboolean can_erase = viv_tool_has (chosen, VIV_TOOL_CAN_ERASE);

  viv_editor_cancel_stroke (self);
  self->position = viv_viewport_get_cell (viv_life_view_get_viewport (self->view), self->pointer_x,
                                          self->pointer_y);

  if (self->floating && secondary)
    viv_editor_drop_floating (self);
  else if (self->floating)
    viv_editor_place (self, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (secondary)
    begin_stroke (self, can_erase ? chosen : &viv_tool_eraser, TRUE, modifiers);
  else
    begin_stroke (self, viv_editor_get_tool (self, modifiers), FALSE, modifiers);

  viv_editor_changed (self);
}

/* What comes after picking is drawing, so this takes up the tool for that too. */
static void
adopt_state (VivEditor *self, uint8_t state)
{
  if (state != 0)
    g_object_set (self, "state", state, NULL);
  g_settings_set_string (self->settings, "tool", state != 0 ? "pencil" : "eraser");
}

void
viv_editor_release (VivEditor *self)
{
  /* A press inside the selection that did not move is a click of the chosen tool. */
  if (viv_tool_has (self->tool, VIV_TOOL_MOVES_CELLS) && !self->stroke.has_moved &&
      viv_tool_has (get_chosen_tool (self), VIV_TOOL_DRAGS_PASTE))
    {
      viv_editor_cancel_stroke (self);
      begin_stroke (self, get_chosen_tool (self), FALSE, 0);
    }

  if (self->tool == NULL)
    return;

  const gboolean selects = viv_tool_has (self->tool, VIV_TOOL_SELECTS);
  const gboolean picks = viv_tool_has (self->tool, VIV_TOOL_PICKS);

  call_tool (self, self->tool->release);
  if (picks)
    adopt_state (self, self->stroke.state);
  if (selects && viv_life_controller_is_busy (self->controller))
    self->selecting = TRUE;
  viv_editor_cancel_stroke (self);
  viv_editor_changed (self);
}
