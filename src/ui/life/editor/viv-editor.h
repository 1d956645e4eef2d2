/* The transient state of editing: the stroke, the paste in hand, the cell cursor. It turns points
 * and directions into commands, and knows nothing of events or of the widgets round the board.
 *
 * Signal: "changed" (), when anything that its getters return may have. */

#pragma once

#include "viv-look-ahead-job.h"
#include "viv-placement-job.h"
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

/* Where the origin of the paste in hand is. */
LifePoint viv_editor_get_floating_position (VivEditor *self);

/* The editor keeps these pointed at what is being placed. */
VivLookAheadJob *viv_editor_get_look_ahead_job (VivEditor *self);
VivPlacementJob *viv_editor_get_placement_job (VivEditor *self);

/* Turns and moves the paste to one of the map's placements, where a slight move of the pointer
 * leaves it. */
void viv_editor_choose_placement (VivEditor *self, const LifePlacement *placement);

/* Chooses the one @steps down the ranking, once the map is complete. */
void viv_editor_next_placement (VivEditor *self, int32_t steps);

/* The rank of the placement that the paste was last put at and still has, from 0; or else -1. */
int32_t viv_editor_get_placement_rank (VivEditor *self);

/* An arrow key: it moves the paste, the cell cursor, the selection or the view. */
void viv_editor_nudge (VivEditor *self, int32_t dx, int32_t dy, GdkModifierType modifiers);

/* Toggles the cell under the cell cursor, if that is on. */
void viv_editor_toggle_cell (VivEditor *self);

/* Ends the stroke, the paste, the selection or the cell cursor: the first that there is, if any. */
gboolean viv_editor_escape (VivEditor *self);
