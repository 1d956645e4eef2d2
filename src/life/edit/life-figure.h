/* A figure is a shape described, but not yet drawn: plain data that another thread can draw. */

#pragma once

#include "life-shape.h"

/* Makes a mask from the two ends of a drag and the size of the brush, as life_shape_line() does. */
typedef LifePattern *(*LifeShapeFunc) (LifeStore *store,
                                       LifePoint from,
                                       LifePoint to,
                                       uint32_t size);

typedef struct
{
  LifeShapeFunc shape;
  LifePoint from;
  LifePoint to;
  uint32_t size;
  LifeSymmetry symmetry;
  LifeRect symmetry_frame;
} LifeFigure;

/* The shape and its images. The caller writes @store; see life-store.h for failure. */
LifePattern *life_figure_draw (const LifeFigure *figure, LifeStore *store);

/* Whether it can be drawn within a frame's time. */
gboolean life_figure_is_small (const LifeFigure *figure);

/* A preview that takes a frame's time at any size: a small figure exactly, and any other in blocks
 * of cells. */
LifePattern *life_figure_sketch (const LifeFigure *figure, LifeStore *store);
