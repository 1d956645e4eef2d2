/* Strokes on their way to the board. Each is sent to the controller, and shown on top of the board
 * until the controller has caught up, so that it is seen at once even during a collection.
 * The worker draws the figure itself; the main thread only sketches it, in a bounded time. */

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

/* Sets the cells of @figure to @state, and ends any preview. */
void viv_pending_strokes_paint (VivPendingStrokes *strokes,
                                const LifeFigure *figure,
                                uint8_t state,
                                uint32_t gesture);

/* Kills the live cells of @figure, and sets the dead ones to @state, each once in a gesture.
 * @visited is NULL at its start, and is the caller's to release at its end. */
void viv_pending_strokes_invert (VivPendingStrokes *strokes,
                                 const LifeFigure *figure,
                                 uint8_t state,
                                 uint32_t gesture,
                                 LifePattern **visited);

/* Shows what painting would do. A NULL @figure ends that. */
void
viv_pending_strokes_preview (VivPendingStrokes *strokes, const LifeFigure *figure, uint8_t state);

/* The board now has every stroke that was sent. */
void viv_pending_strokes_settle (VivPendingStrokes *strokes);
