/* The transient state of editing: the stroke, the paste in hand, the cell cursor. It turns points
 * and directions into commands, and knows nothing of events or of the widgets round the board.
 *
 * Signal: "changed" (), when anything that its getters return may have. */

#pragma once

#include "viv-tools.h"

#define VIV_TYPE_EDITOR (viv_editor_get_type ())
G_DECLARE_FINAL_TYPE (VivEditor, viv_editor, VIV, EDITOR, GObject)

/* It has the properties "state", which tools paint with, and "cell-cursor". */
VivEditor *viv_editor_new (VivLifeController *controller, VivLifeView *view, GSettings *settings);

VivLifeController *viv_editor_get_controller (VivEditor *self);
VivLifeView *viv_editor_get_view (VivEditor *self);
GSettings *viv_editor_get_settings (VivEditor *self);

void viv_editor_send (VivEditor *self, const VivLifeCommand *command);

/* The pointer, in the board's pixels. */
void viv_editor_move_pointer (VivEditor *self, double x, double y, GdkModifierType modifiers);
void viv_editor_leave (VivEditor *self);
void viv_editor_press (VivEditor *self, gboolean secondary, GdkModifierType modifiers);
void viv_editor_release (VivEditor *self);
void viv_editor_cancel_stroke (VivEditor *self);

/* The tool that a press would take up now; NULL while a paste floats. */
const VivTool *viv_editor_get_tool (VivEditor *self, GdkModifierType modifiers);

/* The cell that the pointer or the cell cursor last pointed at. Returns FALSE if there is none. */
gboolean viv_editor_get_position (VivEditor *self, LifePoint *cell);

/* The rectangle being dragged out, else the selection's. Returns FALSE if there is neither. */
gboolean viv_editor_get_selection_bounds (VivEditor *self, LifeRect *bounds);

/* These two count commands that are still on their way, so that quick keys mean what they should.
 */
gboolean viv_editor_is_floating (VivEditor *self);
gboolean viv_editor_has_selection (VivEditor *self);

/* Takes up a pattern to paste. */
void viv_editor_float (VivEditor *self, VivPromise *promise);

/* The same, but an untouched document opens the pattern instead. */
void viv_editor_paste (VivEditor *self, VivPromise *promise);

void viv_editor_place (VivEditor *self, gboolean keep_in_hand);
void viv_editor_drop_floating (VivEditor *self);

/* An arrow key: it moves the paste, the cell cursor, the selection or the view. */
void viv_editor_nudge (VivEditor *self, int32_t dx, int32_t dy, GdkModifierType modifiers);

/* Toggles the cell under the cell cursor, if that is on. */
void viv_editor_toggle_cell (VivEditor *self);

/* Ends the stroke, the paste, the selection or the cell cursor: the first that there is, if any. */
gboolean viv_editor_escape (VivEditor *self);
