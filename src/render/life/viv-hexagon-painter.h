/* Spreads a picture with one pixel for each unit over the hexagons of a sheet. */

#pragma once

#include "viv-life-scene.h"

typedef struct VivHexagonPainter VivHexagonPainter;

typedef struct
{
  /* Those that the area touches, and one more all round. */
  cairo_rectangle_int_t units;
  cairo_surface_t *colours; /* ARGB32 */
  const uint8_t *selected;  /* or NULL */
} VivHexagonSource;

VivHexagonPainter *viv_hexagon_painter_new (void);
void viv_hexagon_painter_free (VivHexagonPainter *painter);

/* The units that a source for @area must have. */
cairo_rectangle_int_t viv_hexagon_painter_get_units (const VivSheet *sheet,
                                                     const cairo_rectangle_int_t *area);

/* Adds borders of the premultiplied colour @border, the selection's outline, and the surroundings
 * of a bounded grid if the scene has a rule. Bricks get none of those. */
void viv_hexagon_painter_paint (VivHexagonPainter *painter,
                                const VivLifeScene *scene,
                                const VivHexagonSource *source,
                                uint32_t border,
                                cairo_t *cr,
                                const cairo_rectangle_int_t *area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivHexagonPainter, viv_hexagon_painter_free)
