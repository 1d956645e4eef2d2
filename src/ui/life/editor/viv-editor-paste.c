/* The editor's part that holds a floating paste, and looks ahead while something is being placed.
 */

#include "viv-editor-private.h"

#include <glib/gi18n-lib.h>

#include "viv-rows.h"

/* From far away, the look-ahead covers only this many cells each way from the pointer. */
#define LOOK_AHEAD_REACH 1024

/* The layers lapse with any other change to the board or the selection. */
static gboolean
is_adjusting (VivEditor *self)
{
  const VivUndoState *now = &viv_life_controller_get_snapshot (self->controller)->now;

  return self->adjusting && now->selection != NULL && now->layers.whole != NULL &&
         life_pattern_equal (now->layers.whole, now->board.pattern);
}

void
viv_editor_look_ahead (VivEditor *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);
  const gboolean dragging =
      viv_tool_has (self->tool, VIV_TOOL_MOVES_CELLS) && self->stroke.has_moved;
  const VivViewport *viewport = viv_life_view_get_viewport (self->view);
  const LifeRect shown = viv_sheet_get_cells (&viewport->sheet, &viewport->view);
  const gboolean adjusting = is_adjusting (self);
  const LifePoint at = adjusting && !dragging ? viv_viewport_get_centre (viewport) : self->position;
  const LifeRect near = { at.x - LOOK_AHEAD_REACH, at.y - LOOK_AHEAD_REACH, at.x + LOOK_AHEAD_REACH,
                          at.y + LOOK_AHEAD_REACH };
  VivLookAheadJobRequest request = { snapshot->now.board, snapshot->floating, self->floating_at };

  if (dragging || adjusting || (self->floating && snapshot->floating != NULL))
    {
      request.paste_mode = viv_settings_get_choice (self->settings, "paste-mode");
      request.generations = (uint32_t) g_settings_get_int (self->settings, "look-ahead");
    }

  viv_look_ahead_job_request (
      self->look_ahead_job,
      request.generations > 0 && life_rect_intersect (&shown, &near, &request.area) ? &request
                                                                                    : NULL);
}

void
viv_editor_show_look_ahead (VivEditor *self)
{
  const LifeLookAhead *result = viv_look_ahead_job_get_result (self->look_ahead_job);

  viv_life_view_set_layer (self->view, VIV_LAYER_TRAIL, result->trail);
  viv_life_view_set_layer (self->view, VIV_LAYER_REMAINS, result->remains);
  viv_life_view_set_layer (self->view, VIV_LAYER_LOST, result->lost);
}

void
viv_editor_move_floating (VivEditor *self, LifePoint at)
{
  self->position = at;
  if (at.x == self->floating_at.x && at.y == self->floating_at.y)
    return;

  self->floating_at = at;
  viv_life_view_set_floating_position (self->view, at);
  viv_editor_look_ahead (self);
  viv_editor_map_later (self);
}

LifePoint
viv_editor_get_floating_position (VivEditor *self)
{
  return self->floating_at;
}

VivLookAheadJob *
viv_editor_get_look_ahead_job (VivEditor *self)
{
  return self->look_ahead_job;
}

static void
on_floated (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivEditor) self = data;
  g_autoptr (GError) error = NULL;

  if (!viv_life_controller_send_finish (self->controller, result, NULL, &error) &&
      !g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    {
      g_autofree char *text = g_strdup_printf (_ ("Could not paste: %s"), error->message);

      viv_editor_toast (self, text);
    }
}

static void
take_up (VivEditor *self, VivLifeVerb verb, VivPromise *promise)
{
  const VivViewport *viewport = viv_life_view_get_viewport (self->view);

  viv_editor_cancel_stroke (self);
  if (self->cursor_on)
    viv_editor_move_floating (self, self->cursor);
  else if (self->has_pointer)
    viv_editor_move_floating (self,
                              viv_viewport_get_cell (viewport, self->pointer_x, self->pointer_y));
  else
    viv_editor_move_floating (self, viv_viewport_get_centre (viewport));

  viv_editor_clear_map (self);
  self->floating = TRUE;
  self->selecting = FALSE;
  viv_life_controller_send_async (self->controller, &(VivLifeCommand){ verb, .promise = promise },
                                  on_floated, g_object_ref (self));
  viv_editor_changed (self);
}

void
viv_editor_float (VivEditor *self, VivPromise *promise)
{
  take_up (self, VIV_LIFE_FLOAT, promise);
}

void
viv_editor_paste (VivEditor *self, VivPromise *promise)
{
  take_up (self, VIV_LIFE_PASTE, promise);
}

void
viv_editor_place (VivEditor *self, gboolean keep_in_hand)
{
  if (!self->floating)
    return;

  self->floating = keep_in_hand;
  viv_editor_send (self, &(VivLifeCommand){ VIV_LIFE_PLACE, .place.keep_in_hand = keep_in_hand,
                                            .place.at = self->floating_at,
                                            .place.mode = viv_settings_get_choice (self->settings,
                                                                                   "paste-mode") });
}

void
viv_editor_drop_floating (VivEditor *self)
{
  if (!self->floating)
    return;

  self->floating = FALSE;
  viv_editor_send (self, &(VivLifeCommand){ VIV_LIFE_DROP_FLOATING });
}
