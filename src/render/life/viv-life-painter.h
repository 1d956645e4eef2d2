/* Paints a scene of the Life board. It is a drawing cache, and holds no state that shows. */

#pragma once

#include "viv-age-layer.h"
#include "viv-life-scene.h"

typedef struct VivLifePainter VivLifePainter;

VivLifePainter *viv_life_painter_new (void);
void viv_life_painter_free (VivLifePainter *painter);

/* Paints all of @area, in the sheet's pixels, and nothing else. @memory may be NULL. */
void viv_life_painter_paint (VivLifePainter *painter,
                             const VivLifeScene *scene,
                             const VivAgeLayer *memory,
                             cairo_t *cr,
                             const cairo_rectangle_int_t *area);

/* Paints the live cells alone, to fit @frame into a square at the origin. A NULL @frame is the
 * pattern's bounds. */
void viv_paint_thumbnail (LifePattern *pattern,
                          const LifeRect *frame,
                          const LifeRule *rule,
                          const VivPalette *palette,
                          cairo_t *cr,
                          int32_t side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivLifePainter, viv_life_painter_free)
