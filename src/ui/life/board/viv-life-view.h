/* Shows a controller's board on a canvas. It keeps the scene that is wanted and the one that was
 * drawn, and before each frame invalidates their difference. It takes no input.
 *
 * Property: "follow", whether it keeps the whole pattern in view.
 * Signals: "moved" (), when the viewport has; "looks-changed" (), when the palette or the rule has.
 */

#pragma once

#include <adwaita.h>

#include "life-tab-list.h"
#include "life-viewer-script.h"
#include "viv-canvas.h"
#include "viv-guides.h"
#include "viv-life-controller.h"
#include "viv-life-scene.h"

#define VIV_TYPE_LIFE_VIEW (viv_life_view_get_type ())
G_DECLARE_FINAL_TYPE (VivLifeView, viv_life_view, VIV, LIFE_VIEW, AdwBin)

VivLifeView *viv_life_view_new (VivLifeController *controller, GSettings *settings);

VivCanvas *viv_life_view_get_canvas (VivLifeView *self);
const VivViewport *viv_life_view_get_viewport (VivLifeView *self);

/* With the colours that were chosen for the rule, and those that the pattern asks for. */
const VivPalette *viv_life_view_get_palette (VivLifeView *self);

/* The label on show over @cell, which lasts until the comments change; or NULL. */
const LifeViewerLabel *viv_life_view_find_label (VivLifeView *self, LifePoint cell);

/* The middle and the scale, whatever the view's size. A place that is out of range is ignored. */
LifeViewPlace viv_life_view_get_place (VivLifeView *self);
void viv_life_view_set_place (VivLifeView *self, const LifeViewPlace *place);

/* Shows just what @leader does. */
void viv_life_view_align (VivLifeView *self, VivLifeView *leader);

/* Distances and points are in logical pixels. Moving the view by hand stops it following the
 * pattern. */
void viv_life_view_pan (VivLifeView *self, double dx, double dy);
void viv_life_view_zoom (VivLifeView *self, int32_t steps, double x, double y);
void viv_life_view_reveal (VivLifeView *self, LifePoint cell);

/* Fits @pattern; or, if it is NULL or empty, the board's; or else the grid. */
void viv_life_view_fit (VivLifeView *self, LifePattern *pattern);

/* For the layers that the controller does not fill. @pattern may be NULL. */
void viv_life_view_set_layer (VivLifeView *self, VivLayer layer, LifePattern *pattern);
void viv_life_view_set_floating_position (VivLifeView *self, LifePoint at);

/* @cells is NULL to hide the frame. */
void viv_life_view_set_frame (VivLifeView *self, VivFrame frame, const LifeRect *cells);

/* @points, of LifePoint, is borrowed until it is replaced or NULL. */
void viv_life_view_set_lasso (VivLifeView *self, const GArray *points);
void viv_life_view_set_symmetry (VivLifeView *self, LifeSymmetry symmetry, const LifeRect *frame);
