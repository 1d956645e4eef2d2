/* Paints what does not depend on the cells: the borders between them, and a bounded grid's edges.
 */

#pragma once

#include "viv-life-scene.h"

void viv_paint_borders (const VivLifeScene *scene,
                        VivColour colour,
                        cairo_t *cr,
                        const cairo_rectangle_int_t *area);

/* Covers all that is off the grid. */
void
viv_paint_surroundings (const VivLifeScene *scene, cairo_t *cr, const cairo_rectangle_int_t *area);

/* Adds the part of a rectangle that is within @area to the path. Cairo's fixed point overflows on
 * the huge ones that a close zoom gives. */
void viv_path_add_clipped (cairo_t *cr,
                           const cairo_rectangle_int_t *area,
                           int32_t x,
                           int32_t y,
                           int32_t width,
                           int32_t height);
