/* Strokes on their way to the board. Each is sent to the controller, and shown on top of the board
 * until the controller has caught up, so that it is seen at once even during a collection. */

#pragma once

#include "viv-life-view.h"

typedef struct VivPendingStrokes VivPendingStrokes;

/* Both must outlive it. */
VivPendingStrokes *viv_pending_strokes_new (VivLifeController *controller, VivLifeView *view);
void viv_pending_strokes_free (VivPendingStrokes *strokes);

/* For making masks: the main thread is this store's writer. */
LifeStore *viv_pending_strokes_get_store (const VivPendingStrokes *strokes);

/* A cell as the user sees it. */
uint8_t viv_pending_strokes_get_cell (const VivPendingStrokes *strokes, LifePoint point);

/* Sets the cells of @mask to @state. Returns FALSE if making the mask failed. */
gboolean viv_pending_strokes_paint (
    VivPendingStrokes *strokes, LifePattern *mask, uint8_t state, uint32_t gesture, GError **error);

/* Kills the live cells of @mask, and sets the dead ones to @state. */
gboolean viv_pending_strokes_invert (
    VivPendingStrokes *strokes, LifePattern *mask, uint8_t state, uint32_t gesture, GError **error);

/* Shows what painting would do. A NULL @mask ends that. */
void viv_pending_strokes_preview (VivPendingStrokes *strokes, LifePattern *mask, uint8_t state);

/* The board now has every stroke that was sent. */
void viv_pending_strokes_settle (VivPendingStrokes *strokes);
