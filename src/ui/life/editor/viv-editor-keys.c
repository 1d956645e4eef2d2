/* The editor's part that answers the arrow keys and Escape, and keeps the cell cursor. */

#include "viv-editor-private.h"

#include <glib/gi18n-lib.h>

#include "life-shape.h"
#include "viv-number.h"

#define LONG_NUDGE 10
#define PAN_PIXELS 48

static LifePoint
clamp_to (const LifeRect *rect, int64_t x, int64_t y)
{
  return (LifePoint){ CLAMP (x, rect->left, rect->right), CLAMP (y, rect->top, rect->bottom) };
}

static char *
describe_cell (LifePoint cell, uint8_t state)
{
  g_autofree char *x = viv_format_integer (cell.x);
  g_autofree char *y = viv_format_integer (cell.y);

  if (state > 1)
    return g_strdup_printf (_ ("Cell %1$s, %2$s: state %3$u"), x, y, state);
  return g_strdup_printf (state ? _ ("Cell %1$s, %2$s: alive") : _ ("Cell %1$s, %2$s: dead"), x, y);
}

void
viv_editor_describe_cursor (VivEditor *self)
{
  if (!self->cursor_on)
    return;

  g_autofree char *text =
      describe_cell (self->cursor, viv_pending_strokes_get_cell (self->strokes, self->cursor));

  gtk_accessible_update_property (GTK_ACCESSIBLE (viv_life_view_get_canvas (self->view)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* The keys have taken over, so a pointer at rest over the board no longer counts. */
static void
point_with_keys (VivEditor *self, LifePoint cell)
{
  const gboolean had_pointer = self->has_pointer;

  self->has_pointer = FALSE;
  viv_life_view_reveal (self->view, cell);
  self->has_pointer = had_pointer;
  self->position = cell;
  viv_editor_changed (self);
}

static void
put_cursor (VivEditor *self, int64_t x, int64_t y)
{
  const LifeRect grid = viv_life_controller_get_grid (self->controller);

  self->cursor = clamp_to (&grid, x, y);
  viv_life_view_set_frame (
      self->view, VIV_FRAME_CURSOR,
      &(LifeRect){ self->cursor.x, self->cursor.y, self->cursor.x, self->cursor.y });
  viv_editor_describe_cursor (self);
  point_with_keys (self, self->cursor);
}

void
viv_editor_set_cursor_on (VivEditor *self, gboolean on)
{
  const LifePoint centre = viv_viewport_get_centre (viv_life_view_get_viewport (self->view));

  self->cursor_on = on;
  self->cursor_selecting = FALSE;
  if (on)
    {
      put_cursor (self, centre.x, centre.y);
      return;
    }

  viv_life_view_set_frame (self->view, VIV_FRAME_CURSOR, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (viv_life_view_get_canvas (self->view)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Press F7 for a cell cursor"), -1);
  viv_editor_changed (self);
}

static void
move_cursor (VivEditor *self, LifePoint by, gboolean selecting)
{
  if (!self->cursor_selecting)
    self->cursor_anchor = self->cursor;
  self->cursor_selecting = selecting;
  put_cursor (self, self->cursor.x + by.x, self->cursor.y + by.y);

  if (selecting)
    {
      const LifeRect rect = life_rect_from_corners (self->cursor_anchor, self->cursor);
      g_autoptr (LifePattern) mask =
          life_shape_rectangle (viv_pending_strokes_get_store (self->strokes), &rect);

      viv_editor_send (self, &(VivLifeCommand){ VIV_LIFE_SELECT, .select.mask = mask });
    }
}

void
viv_editor_nudge (VivEditor *self, int32_t dx, int32_t dy, GdkModifierType modifiers)
{
  const gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0;
  const int32_t length = modifiers & GDK_CONTROL_MASK ? LONG_NUDGE : 1;
  const LifePoint by = { (int64_t) dx * length, (int64_t) dy * length };

  if (self->floating)
    {
      viv_editor_move_floating (
          self, clamp_to (&LIFE_RECT_ALL, self->floating_at.x + by.x, self->floating_at.y + by.y));
      point_with_keys (self, self->floating_at);
    }
  else if (self->cursor_on)
    move_cursor (self, by, shift);
  else if (self->selecting)
    viv_editor_send (self, &(VivLifeCommand){ VIV_LIFE_MOVE, .offset = by });
  else
    viv_life_view_pan (self->view, dx * length * PAN_PIXELS, dy * length * PAN_PIXELS);
}

void
viv_editor_toggle_cell (VivEditor *self)
{
  if (!self->cursor_on || self->floating || self->tool != NULL)
    return;

  VivStroke stroke = viv_editor_make_stroke (self, self->cursor);

  stroke.brush_size = 1;
  viv_tool_pencil.press (&stroke);
  viv_editor_finish_stroke (self, &stroke);
  viv_editor_describe_cursor (self);
}

gboolean
viv_editor_escape (VivEditor *self)
{
  /* A drag has moved the selection already, so it is taken back to where it began. */
  if (viv_tool_has (self->tool, VIV_TOOL_MOVES_CELLS))
    {
      self->stroke.cell = self->stroke.start;
      self->tool->release (&self->stroke);
    }

  if (self->tool != NULL)
    viv_editor_cancel_stroke (self);
  else if (self->floating)
    viv_editor_drop_floating (self);
  else if (self->selecting)
    viv_editor_send (self, &(VivLifeCommand){ VIV_LIFE_SELECT });
  else if (self->cursor_on)
    g_object_set (self, "cell-cursor", FALSE, NULL);
  else
    return FALSE;

  self->cursor_selecting = FALSE;
  return TRUE;
}
