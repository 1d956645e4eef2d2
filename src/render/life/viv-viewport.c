#include "viv-viewport.h"

#include <math.h>

#include "viv-hexagons.h"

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

gboolean
viv_sheet_equal (const VivSheet *a, const VivSheet *b)
{
  return a->anchor.x == b->anchor.x && a->anchor.y == b->anchor.y && a->size == b->size &&
         a->shrink == b->shrink && a->hexagonal == b->hexagonal;
}

int32_t
viv_sheet_get_pitch (const VivSheet *sheet)
{
  return sheet->hexagonal ? viv_hexagon_get_pitch (sheet->size) : sheet->size;
}

static int32_t
get_overhang (const VivSheet *sheet)
{
  return sheet->hexagonal ? viv_hexagon_get_overhang (sheet->size) : 0;
}

/* viv_hexagon_get_shift(), for rows at any distance. */
static Wide
get_shift (const VivSheet *sheet, Wide row)
{
  return sheet->hexagonal ? row * sheet->size >> 1 : 0;
}

static int32_t
clamp_pixel (Wide pixel)
{
  return (int32_t) CLAMP (pixel, (Wide) -2 * MAX_DRIFT, (Wide) 2 * MAX_DRIFT);
}

/* The bounds are units, and all are included. */
static cairo_rectangle_int_t
project (const VivSheet *sheet, Wide left, Wide top, Wide right, Wide bottom)
{
  const int32_t pitch = viv_sheet_get_pitch (sheet);
  const int32_t x = clamp_pixel (left * sheet->size - get_shift (sheet, bottom));
  const int32_t y = clamp_pixel (top * pitch - get_overhang (sheet));

  return (cairo_rectangle_int_t){ x, y,
                                  clamp_pixel ((right + 1) * sheet->size - get_shift (sheet, top)) -
                                      x,
                                  clamp_pixel ((bottom + 1) * pitch + get_overhang (sheet)) - y };
}

cairo_rectangle_int_t
viv_sheet_project (const VivSheet *sheet, const LifeRect *cells)
{
  return project (sheet, ((Wide) cells->left - sheet->anchor.x) >> sheet->shrink,
                  ((Wide) cells->top - sheet->anchor.y) >> sheet->shrink,
                  ((Wide) cells->right - sheet->anchor.x) >> sheet->shrink,
                  ((Wide) cells->bottom - sheet->anchor.y) >> sheet->shrink);
}

cairo_rectangle_int_t
viv_sheet_project_units (const VivSheet *sheet, const cairo_rectangle_int_t *units)
{
  return project (sheet, units->x, units->y, units->x + units->width - 1,
                  units->y + units->height - 1);
}

cairo_rectangle_int_t
viv_sheet_get_units (const VivSheet *sheet, const cairo_rectangle_int_t *pixels)
{
  const int32_t pitch = viv_sheet_get_pitch (sheet);
  const int32_t last_x = pixels->x + MAX (pixels->width, 1) - 1;
  const int32_t last_y = pixels->y + MAX (pixels->height, 1) - 1;
  const int64_t top = viv_divide_down (pixels->y - get_overhang (sheet), pitch);
  const int64_t bottom = viv_divide_down (last_y + get_overhang (sheet), pitch);
  const int64_t left = viv_divide_down (pixels->x + (int64_t) get_shift (sheet, top), sheet->size);
  const int64_t right = viv_divide_down (last_x + (int64_t) get_shift (sheet, bottom), sheet->size);

  return (cairo_rectangle_int_t){ (int32_t) left, (int32_t) top, (int32_t) (right - left + 1),
                                  (int32_t) (bottom - top + 1) };
}

static LifeRect
get_cells_in_units (const VivSheet *sheet, const cairo_rectangle_int_t *units)
{
  const Wide span = cells_in_unit (sheet);

  return (LifeRect){
    clamp_cell (sheet->anchor.x + units->x * span),
    clamp_cell (sheet->anchor.y + units->y * span),
    clamp_cell (sheet->anchor.x + (units->x + units->width) * span - 1),
    clamp_cell (sheet->anchor.y + (units->y + units->height) * span - 1),
  };
}

LifeRect
viv_sheet_get_cells (const VivSheet *sheet, const cairo_rectangle_int_t *pixels)
{
  const cairo_rectangle_int_t units = viv_sheet_get_units (sheet, pixels);

  return get_cells_in_units (sheet, &units);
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

double
viv_viewport_get_scale (const VivViewport *viewport)
{
  return MAX (viewport->scale, 1);
}

int32_t
viv_viewport_get_cell_size (const VivViewport *viewport)
{
  return (int32_t) MAX (lround (viewport->sheet.size / viv_viewport_get_scale (viewport)), 1);
}

double
viv_viewport_get_zoom (const VivViewport *viewport)
{
  return ldexp (viv_viewport_get_cell_size (viewport), -(int) viewport->sheet.shrink);
}

/* A pixel of the view, from its top left. */
typedef struct
{
  int32_t x;
  int32_t y;
} Pixel;

static Pixel
get_pixel (const VivViewport *viewport, double x, double y)
{
  const double scale = viv_viewport_get_scale (viewport);

  return (Pixel){ (int32_t) floor (x * scale), (int32_t) floor (y * scale) };
}

static Pixel
get_middle (const VivViewport *viewport)
{
  return (Pixel){ viewport->view.width / 2, viewport->view.height / 2 };
}

static cairo_rectangle_int_t
find_unit (const VivViewport *viewport, Pixel at)
{
  const cairo_rectangle_int_t pixel = { viewport->view.x + at.x, viewport->view.y + at.y, 1, 1 };

  if (!viewport->sheet.hexagonal)
    return viv_sheet_get_units (&viewport->sheet, &pixel);

  const VivHexagonPixel found = viv_hexagon_locate (viewport->sheet.size, pixel.x, pixel.y);

  return (cairo_rectangle_int_t){ found.column, found.row, 1, 1 };
}

static LifePoint
find_cell (const VivViewport *viewport, Pixel at)
{
  const cairo_rectangle_int_t unit = find_unit (viewport, at);
  const LifeRect cells = get_cells_in_units (&viewport->sheet, &unit);

  return life_rect_centre (&cells);
}

LifePoint
viv_viewport_get_cell (const VivViewport *viewport, double x, double y)
{
  return find_cell (viewport, get_pixel (viewport, x, y));
}

LifePoint
viv_viewport_get_centre (const VivViewport *viewport)
{
  return find_cell (viewport, get_middle (viewport));
}

/* Lays a new sheet at the present zoom, with the top left of @cell at a pixel of the view. */
static void
anchor_at (VivViewport *viewport, LifePoint cell, double x, double y)
{
  viewport->sheet.anchor = (LifePoint){ align_to_unit (&viewport->sheet, cell.x),
                                        align_to_unit (&viewport->sheet, cell.y) };
  viewport->view.x = (int32_t) -lround (x);
  viewport->view.y = (int32_t) -lround (y);
}

/* Changes to the size and shape of the units of @wanted, keeping the point that is @at a pixel. */
static void
relay (VivViewport *viewport, VivSheet wanted, Pixel at)
{
  const VivSheet *sheet = &viewport->sheet;
  const LifePoint cell = find_cell (viewport, at);
  const cairo_rectangle_int_t unit = find_unit (viewport, at);
  const int32_t left = unit.x * sheet->size - (int32_t) get_shift (sheet, unit.y);
  const double across = (viewport->view.x + at.x + 0.5 - left) / sheet->size;
  const double down = (viewport->view.y + at.y + 0.5) / viv_sheet_get_pitch (sheet) - unit.y;

  viewport->sheet = wanted;
  anchor_at (viewport, cell, at.x - floor (across * sheet->size),
             at.y - floor (down * viv_sheet_get_pitch (sheet)));

  /* Rounding can take a point by the side of a hexagon across it. */
  const cairo_rectangle_int_t reached = find_unit (viewport, at);

  if (reached.x != 0 || reached.y != 0)
    anchor_at (viewport, cell, at.x - floor (sheet->size / 2.0),
               at.y - floor (viv_sheet_get_pitch (sheet) / 2.0));
}

static VivSheet
get_zoomed_sheet (const VivViewport *viewport, int32_t cell_size, uint32_t shrink)
{
  return (VivSheet){ viewport->sheet.anchor,
                     (int32_t) lround (cell_size * viv_viewport_get_scale (viewport)), shrink,
                     viewport->sheet.hexagonal };
}

void
viv_viewport_set_scale (VivViewport *viewport, double scale)
{
  const int32_t cell_size = viv_viewport_get_cell_size (viewport);

  if (scale == viv_viewport_get_scale (viewport))
    return;

  viewport->scale = scale;
  relay (viewport, get_zoomed_sheet (viewport, cell_size, viewport->sheet.shrink),
         get_middle (viewport));
}

void
viv_viewport_set_hexagonal (VivViewport *viewport, gboolean hexagonal)
{
  VivSheet wanted = viewport->sheet;

  wanted.hexagonal = hexagonal;
  if (hexagonal != viewport->sheet.hexagonal)
    relay (viewport, wanted, get_middle (viewport));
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
    relay (viewport, viewport->sheet, get_middle (viewport));
}

/* The size of @sheet is in logical pixels. */
static void
step_zoom (VivSheet *sheet, gboolean inward)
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
  VivSheet zoomed = { .size = viv_viewport_get_cell_size (viewport),
                      .shrink = viewport->sheet.shrink };

  for (int32_t i = 0; i < ABS (steps); i++)
    step_zoom (&zoomed, steps > 0);

  zoomed = get_zoomed_sheet (viewport, zoomed.size, zoomed.shrink);
  if (!viv_sheet_equal (&zoomed, &viewport->sheet))
    relay (viewport, zoomed, get_pixel (viewport, x, y));
}

void
viv_viewport_set_cell_size (VivViewport *viewport, int32_t size)
{
  relay (viewport, get_zoomed_sheet (viewport, size, 0), get_middle (viewport));
}

/* Logical pixels a cell at which @cells fill @fraction of the view. */
static double
get_fitting_zoom (const VivViewport *viewport, const LifeRect *cells, double fraction)
{
  const double scale = viv_viewport_get_scale (viewport);
  const double height = (double) life_rect_height (cells);
  const double width =
      (double) life_rect_width (cells) + (viewport->sheet.hexagonal ? (height - 1) / 2 : 0);
  const double room = fraction * MIN (MAX (viewport->view.width, 1) / width,
                                      MAX (viewport->view.height, 1) / height);

  /* A size is rounded to the device's pixels, which may be upward. */
  if (room < round (scale))
    return room / round (scale);

  const double size = MAX (floor (room / scale), 1);

  return round (size * scale) > room ? size - 1 : size;
}

static void
centre_at_zoom (VivViewport *viewport, const LifeRect *cells, double zoom)
{
  const VivSheet *sheet = &viewport->sheet;

  viewport->sheet = get_zoomed_sheet (viewport, (int32_t) MAX (zoom, 1),
                                      (uint32_t) CLAMP (ceil (-log2 (zoom)), 0, MAX_SHRINK));

  /* A side of odd length has its middle halfway across a cell. */
  const double down = (double) (life_rect_height (cells) % 2) / 2;
  const double across =
      (double) (life_rect_width (cells) % 2) / 2 + (sheet->hexagonal ? (0.5 - down) / 2 : 0);

  anchor_at (viewport, life_rect_centre (cells), viewport->view.width / 2.0 - across * sheet->size,
             viewport->view.height / 2.0 - down * viv_sheet_get_pitch (sheet));
}

void
viv_viewport_fit (VivViewport *viewport, const LifeRect *cells, int32_t max_size)
{
  const double zoom = get_fitting_zoom (viewport, cells, FIT_FRACTION);

  centre_at_zoom (viewport, cells, MIN (zoom, max_size));
}

void
viv_viewport_centre (VivViewport *viewport, const LifeRect *cells, double zoom)
{
  centre_at_zoom (viewport, cells,
                  zoom < 1 ? exp2 (round (log2 (zoom))) : MIN (round (zoom), VIV_MAX_CELL_SIZE));
}

void
viv_viewport_follow (VivViewport *viewport, const LifeRect *cells)
{
  const cairo_rectangle_int_t pixels = viv_sheet_project (&viewport->sheet, cells);
  const cairo_rectangle_int_t *view = &viewport->view;

  if (pixels.x >= view->x && pixels.x + pixels.width <= view->x + view->width &&
      pixels.y >= view->y && pixels.y + pixels.height <= view->y + view->height)
    return;

  const double roomy = get_fitting_zoom (viewport, cells, FOLLOW_FRACTION);

  centre_at_zoom (viewport, cells, MIN (viv_viewport_get_zoom (viewport), roomy));
}

static int32_t
get_excess (int32_t start, int32_t length, int32_t view_start, int32_t view_length)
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
  const int32_t dx = get_excess (pixels.x, pixels.width, view->x, view->width);
  const int32_t dy = get_excess (pixels.y, pixels.height, view->y, view->height);

  if (ABS (dx) > view->width || ABS (dy) > view->height)
    anchor_at (viewport, cell, view->width / 2.0, view->height / 2.0);
  else
    viv_viewport_pan (viewport, dx, dy);
}
