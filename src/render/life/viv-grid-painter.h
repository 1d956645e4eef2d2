/* Paints what does not depend on the cells: the borders between them, and a bounded grid's edges.
 */

#pragma once

#include "viv-life-scene.h"

/* Lines thin out as cells get smaller. */
int32_t viv_get_border_width (const VivLifeScene *scene);
int32_t viv_get_outline_width (const VivLifeScene *scene);

typedef enum
{
  VIV_EDGE_TOP,
  VIV_EDGE_BOTTOM,
  VIV_EDGE_LEFT,
  VIV_EDGE_RIGHT,
  VIV_N_EDGES,
} VivEdge;

/* They tell a wall from a join, and a twisted join from a straight one. */
void viv_get_edge_colours (const LifeTopology *topology, VivColour colours[VIV_N_EDGES]);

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

/* Paints @image, which is the size of @area, and destroys it. */
void viv_paint_image (cairo_t *cr, cairo_surface_t *image, const cairo_rectangle_int_t *area);
