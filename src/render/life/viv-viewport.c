#include "viv-viewport.h"

#include <math.h>

/* At this scale the whole plane is 128 pixels across. */
#define MAX_SHRINK 56

/* The view stays this near the anchor, and what lies beyond twice that is cut off. */
#define MAX_DRIFT (1 << 18)

#define FIT_FRACTION 0.88
#define FOLLOW_FRACTION 0.7

typedef __int128 Wide;

static const int32_t cell_sizes[] = { 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, VIV_MAX_CELL_SIZE };

static int64_t
clamp_cell (Wide cell)
{
  return (int64_t) CLAMP (cell, -LIFE_LIMIT, LIFE_LIMIT - 1);
}

static int32_t
floor_divide (int32_t value, int32_t divisor)
{
  return value >= 0 ? value / divisor : (value + 1) / divisor - 1;
}

static Wide
cells_in_unit (const VivSheet *sheet)
{
  return (Wide) 1 << sheet->shrink;
}

static int64_t
align_to_unit (const VivSheet *sheet, int64_t cell)
{
  return (int64_t) ((cell >> sheet->shrink) * cells_in_unit (sheet));
}

/* The first pixel of the unit @n_after the one that holds a cell @distance from the anchor. */
static int32_t
project (const VivSheet *sheet, Wide distance, int32_t n_after)
{
  const Wide pixel = ((distance >> sheet->shrink) + n_after) * sheet->size;

  return (int32_t) CLAMP (pixel, (Wide) -2 * MAX_DRIFT, (Wide) 2 * MAX_DRIFT);
}

gboolean
viv_sheet_equal (const VivSheet *a, const VivSheet *b)
{
  return a->anchor.x == b->anchor.x && a->anchor.y == b->anchor.y && a->size == b->size &&
         a->shrink == b->shrink;
}

cairo_rectangle_int_t
viv_sheet_project (const VivSheet *sheet, const LifeRect *cells)
{
  const int32_t left = project (sheet, (Wide) cells->left - sheet->anchor.x, 0);
  const int32_t top = project (sheet, (Wide) cells->top - sheet->anchor.y, 0);

  return (cairo_rectangle_int_t){ left, top,
                                  project (sheet, (Wide) cells->right - sheet->anchor.x, 1) - left,
                                  project (sheet, (Wide) cells->bottom - sheet->anchor.y, 1) -
                                      top };
}

cairo_rectangle_int_t
viv_sheet_get_units (const VivSheet *sheet, const cairo_rectangle_int_t *pixels)
{
  const int32_t left = floor_divide (pixels->x, sheet->size);
  const int32_t top = floor_divide (pixels->y, sheet->size);

  return (cairo_rectangle_int_t){
    left, top, floor_divide (pixels->x + MAX (pixels->width, 1) - 1, sheet->size) - left + 1,
    floor_divide (pixels->y + MAX (pixels->height, 1) - 1, sheet->size) - top + 1
  };
}

LifeRect
viv_sheet_get_cells (const VivSheet *sheet, const cairo_rectangle_int_t *pixels)
{
  const cairo_rectangle_int_t units = viv_sheet_get_units (sheet, pixels);
  const Wide span = cells_in_unit (sheet);

  return (LifeRect){
    clamp_cell (sheet->anchor.x + units.x * span),
    clamp_cell (sheet->anchor.y + units.y * span),
    clamp_cell (sheet->anchor.x + (units.x + units.width) * span - 1),
    clamp_cell (sheet->anchor.y + (units.y + units.height) * span - 1),
  };
}

VivSheet
viv_sheet_offset (const VivSheet *sheet, LifePoint offset)
{
  VivSheet moved = *sheet;

  moved.anchor.x -= align_to_unit (sheet, offset.x);
  moved.anchor.y -= align_to_unit (sheet, offset.y);
  return moved;
}

gboolean
viv_viewport_is_valid (const VivViewport *viewport)
{
  const VivSheet *sheet = &viewport->sheet;

  return sheet->size >= 1 && sheet->size <= (sheet->shrink > 0 ? 1 : VIV_MAX_CELL_SIZE) &&
         sheet->shrink <= MAX_SHRINK &&
         sheet->anchor.x == align_to_unit (sheet, clamp_cell (sheet->anchor.x)) &&
         sheet->anchor.y == align_to_unit (sheet, clamp_cell (sheet->anchor.y)) &&
         MIN (viewport->view.x, viewport->view.y) > -2 * MAX_DRIFT &&
         MAX (viewport->view.x, viewport->view.y) < 2 * MAX_DRIFT;
}

LifePoint
viv_viewport_get_cell (const VivViewport *viewport, double x, double y)
{
  const cairo_rectangle_int_t pixel = { viewport->view.x + (int32_t) floor (x),
                                        viewport->view.y + (int32_t) floor (y), 1, 1 };
  const LifeRect cells = viv_sheet_get_cells (&viewport->sheet, &pixel);

  return life_rect_centre (&cells);
}

LifePoint
viv_viewport_get_centre (const VivViewport *viewport)
{
  return viv_viewport_get_cell (viewport, viewport->view.width / 2.0, viewport->view.height / 2.0);
}

/* Lays a new sheet at the present scale, with the top left of @cell at a point of the window. */
static void
anchor_at (VivViewport *viewport, LifePoint cell, double x, double y)
{
  viewport->sheet.anchor = (LifePoint){ align_to_unit (&viewport->sheet, cell.x),
                                        align_to_unit (&viewport->sheet, cell.y) };
  viewport->view.x = (int32_t) -lround (x);
  viewport->view.y = (int32_t) -lround (y);
}

/* How far into its unit a pixel of the sheet lies, from 0 to 1. */
static double
get_fraction (const VivSheet *sheet, double pixel)
{
  return pixel / sheet->size - floor (pixel / sheet->size);
}

static void
rescale (VivViewport *viewport, int32_t size, uint32_t shrink, double x, double y)
{
  const LifePoint cell = viv_viewport_get_cell (viewport, x, y);
  const double across = get_fraction (&viewport->sheet, viewport->view.x + floor (x) + 0.5);
  const double down = get_fraction (&viewport->sheet, viewport->view.y + floor (y) + 0.5);

  viewport->sheet.size = size;
  viewport->sheet.shrink = shrink;
  anchor_at (viewport, cell, floor (x) - floor (across * size), floor (y) - floor (down * size));
}

void
viv_viewport_resize (VivViewport *viewport, int32_t width, int32_t height)
{
  viewport->view.x += viewport->view.width / 2 - width / 2;
  viewport->view.y += viewport->view.height / 2 - height / 2;
  viewport->view.width = width;
  viewport->view.height = height;
}

void
viv_viewport_pan (VivViewport *viewport, int32_t dx, int32_t dy)
{
  viewport->view.x += dx;
  viewport->view.y += dy;

  const LifePoint centre = viv_viewport_get_centre (viewport);
  const gboolean off_the_plane =
      MIN (centre.x, centre.y) == -LIFE_LIMIT || MAX (centre.x, centre.y) == LIFE_LIMIT - 1;

  if (off_the_plane || ABS (viewport->view.x) > MAX_DRIFT || ABS (viewport->view.y) > MAX_DRIFT)
    rescale (viewport, viewport->sheet.size, viewport->sheet.shrink, viewport->view.width / 2.0,
             viewport->view.height / 2.0);
}

static void
step_scale (VivSheet *sheet, gboolean inward)
{
  if (inward ? sheet->shrink > 0 : sheet->size == 1)
    {
      sheet->shrink = inward ? sheet->shrink - 1 : MIN (sheet->shrink + 1, MAX_SHRINK);
      return;
    }

  for (size_t i = 0; i < G_N_ELEMENTS (cell_sizes); i++)
    {
      const int32_t size = cell_sizes[inward ? i : G_N_ELEMENTS (cell_sizes) - 1 - i];

      if (inward ? size > sheet->size : size < sheet->size)
        {
          sheet->size = size;
          return;
        }
    }
}

void
viv_viewport_zoom (VivViewport *viewport, int32_t steps, double x, double y)
{
  VivSheet scaled = viewport->sheet;

  for (int32_t i = 0; i < ABS (steps); i++)
    step_scale (&scaled, steps > 0);

  if (!viv_sheet_equal (&scaled, &viewport->sheet))
    rescale (viewport, scaled.size, scaled.shrink, x, y);
}

void
viv_viewport_set_cell_size (VivViewport *viewport, int32_t size)
{
  rescale (viewport, size, 0, viewport->view.width / 2.0, viewport->view.height / 2.0);
}

/* Pixels a cell at which @cells fill @fraction of the view. */
static double
get_fitting_scale (const VivViewport *viewport, const LifeRect *cells, double fraction)
{
  return fraction * MIN (MAX (viewport->view.width, 1) / (double) life_rect_width (cells),
                         MAX (viewport->view.height, 1) / (double) life_rect_height (cells));
}

static void
centre_at_scale (VivViewport *viewport, const LifeRect *cells, double scale)
{
  VivSheet *sheet = &viewport->sheet;

  sheet->size = (int32_t) MAX (scale, 1);
  sheet->shrink = (uint32_t) CLAMP (ceil (-log2 (scale)), 0, MAX_SHRINK);

  /* A side of odd length has its middle halfway across a cell. */
  anchor_at (viewport, life_rect_centre (cells),
             (viewport->view.width - (double) (life_rect_width (cells) % 2) * sheet->size) / 2,
             (viewport->view.height - (double) (life_rect_height (cells) % 2) * sheet->size) / 2);
}

void
viv_viewport_fit (VivViewport *viewport, const LifeRect *cells, int32_t max_size)
{
  const double scale = get_fitting_scale (viewport, cells, FIT_FRACTION);

  centre_at_scale (viewport, cells, MIN (scale, max_size));
}

void
viv_viewport_follow (VivViewport *viewport, const LifeRect *cells)
{
  const LifeRect shown = viv_sheet_get_cells (&viewport->sheet, &viewport->view);

  if (life_rect_encloses (&shown, cells))
    return;

  const double present = ldexp (viewport->sheet.size, -(int) viewport->sheet.shrink);
  const double roomy = get_fitting_scale (viewport, cells, FOLLOW_FRACTION);

  centre_at_scale (viewport, cells, MIN (present, roomy));
}

static int32_t
get_overhang (int32_t start, int32_t length, int32_t view_start, int32_t view_length)
{
  return start < view_start ? start - view_start
                            : MAX (0, start + length - view_start - view_length);
}

void
viv_viewport_reveal (VivViewport *viewport, LifePoint cell)
{
  const LifeRect cells = life_rect_from_corners (cell, cell);
  const cairo_rectangle_int_t pixels = viv_sheet_project (&viewport->sheet, &cells);
  const cairo_rectangle_int_t *view = &viewport->view;
  const int32_t dx = get_overhang (pixels.x, pixels.width, view->x, view->width);
  const int32_t dy = get_overhang (pixels.y, pixels.height, view->y, view->height);

  if (ABS (dx) > view->width || ABS (dy) > view->height)
    anchor_at (viewport, cell, view->width / 2.0, view->height / 2.0);
  else
    viv_viewport_pan (viewport, dx, dy);
}
