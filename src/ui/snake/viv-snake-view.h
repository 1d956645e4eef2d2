/* The board: a controller's game, drawn on a canvas and scaled to fit it. */

#pragma once

#include <adwaita.h>

#include "viv-canvas.h"
#include "viv-snake-controller.h"
#include "viv-snake-themes.h"

#define VIV_TYPE_SNAKE_VIEW (viv_snake_view_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeView, viv_snake_view, VIV, SNAKE_VIEW, AdwBin)

GtkWidget *viv_snake_view_new (VivSnakeController *controller);

VivCanvas *viv_snake_view_get_canvas (VivSnakeView *self);

void viv_snake_view_set_theme (VivSnakeView *self, VivSnakeTheme theme);

/* Whether to draw the controller's ghost, when it has one. */
void viv_snake_view_set_show_ghost (VivSnakeView *self, gboolean show_ghost);

/* Whether to draw the route of the autopilot while it is on. */
void viv_snake_view_set_show_route (VivSnakeView *self, gboolean show_route);

/* A running total, for tests and benchmarks: pixels drawn in tiles and over them. */
uint64_t viv_snake_view_get_painted_pixels (VivSnakeView *self);

/* Whether it asks the frame clock for frames. */
gboolean viv_snake_view_is_animating (VivSnakeView *self);
