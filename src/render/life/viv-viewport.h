/* Which cells are where on the screen.
 *
 * Cells are laid on a sheet of pixels, and the window shows a rectangle of that sheet. The plane
 * has far more cells than a sheet can have pixels, so the sheet is anchored at a cell near the
 * view. Panning moves only the rectangle, which lets painted tiles be used again.
 *
 * The sheet's pixels are the device's. A cell is a whole number of them, so that all cells are
 * alike at any scale. Points and cell sizes that are passed to a viewport are in logical pixels. */

#pragma once

#include <cairo.h>

#include "life-basics.h"

#define VIV_MAX_CELL_SIZE 64

/* The sheet is made of units, each @size pixels and 2^@shrink cells across. */
typedef struct
{
  LifePoint anchor; /* the cell at pixel (0, 0); a multiple of 2^shrink */
  int32_t size;
  uint32_t shrink;
  gboolean hexagonal; /* see viv-hexagons.h */
} VivSheet;

typedef struct
{
  VivSheet sheet;
  cairo_rectangle_int_t view;
  double scale; /* the sheet's pixels to a logical one; 0 stands for 1 */
} VivViewport;

gboolean viv_sheet_equal (const VivSheet *a, const VivSheet *b);

/* The height of a row of units. */
int32_t viv_sheet_get_pitch (const VivSheet *sheet);

/* The bounds of the pixels of @cells, or of @units. Those far outside any view are cut off. */
cairo_rectangle_int_t viv_sheet_project (const VivSheet *sheet, const LifeRect *cells);
cairo_rectangle_int_t viv_sheet_project_units (const VivSheet *sheet,
                                               const cairo_rectangle_int_t *units);

/* The bounds of the units, and of the cells within the coordinate range, that @pixels touch. */
cairo_rectangle_int_t viv_sheet_get_units (const VivSheet *sheet,
                                           const cairo_rectangle_int_t *pixels);
LifeRect viv_sheet_get_cells (const VivSheet *sheet, const cairo_rectangle_int_t *pixels);

/* The sheet on which a pattern appears moved by @offset, to the nearest unit. */
VivSheet viv_sheet_offset (const VivSheet *sheet, LifePoint offset);

/* For one that was read from a file, at a scale of 1. */
gboolean viv_viewport_is_valid (const VivViewport *viewport);

double viv_viewport_get_scale (const VivViewport *viewport);

/* The size of a unit, in logical pixels. It is 1 where a unit is many cells. */
int32_t viv_viewport_get_cell_size (const VivViewport *viewport);

/* Logical pixels a cell. */
double viv_viewport_get_zoom (const VivViewport *viewport);

LifePoint viv_viewport_get_cell (const VivViewport *viewport, double x, double y);
LifePoint viv_viewport_get_centre (const VivViewport *viewport);

/* These keep the middle where it is. The size is in the sheet's pixels. */
void viv_viewport_resize (VivViewport *viewport, int32_t width, int32_t height);
void viv_viewport_set_scale (VivViewport *viewport, double scale);
void viv_viewport_set_hexagonal (VivViewport *viewport, gboolean hexagonal);

/* By the sheet's pixels. */
void viv_viewport_pan (VivViewport *viewport, int32_t dx, int32_t dy);

/* Zooms in by @steps, or out if negative, about a point. */
void viv_viewport_zoom (VivViewport *viewport, int32_t steps, double x, double y);
void viv_viewport_set_cell_size (VivViewport *viewport, int32_t size);

/* Centres @cells, as large as they fit up to @max_size pixels a cell. */
void viv_viewport_fit (VivViewport *viewport, const LifeRect *cells, int32_t max_size);

/* Centres @cells at the step of zoom that is nearest to @zoom pixels a cell. */
void viv_viewport_centre (VivViewport *viewport, const LifeRect *cells, double zoom);

/* If @cells are not all in view, centres them, and zooms out as far as that takes. */
void viv_viewport_follow (VivViewport *viewport, const LifeRect *cells);

/* Pans no further than it takes to show @cell. */
void viv_viewport_reveal (VivViewport *viewport, LifePoint cell);
