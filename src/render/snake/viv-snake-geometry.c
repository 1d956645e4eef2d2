#include "viv-snake-geometry.h"

/* The least margin round the board, in cells, for the frame and the mark of a crash into it. */
#define MARGIN_CELLS 0.6
#define MIN_MARGIN 8

static int32_t
fit_side (int32_t pixels, int32_t cells)
{
  return MIN ((int32_t) (pixels / (cells + 2 * MARGIN_CELLS)), (pixels - 2 * MIN_MARGIN) / cells);
}

void
viv_snake_geometry_fit (VivSnakeGeometry *geometry, int32_t width, int32_t height)
{
  const SnakeGrid *grid = viv_snake_geometry_get_grid (geometry);
  const int32_t side = MIN (fit_side (width, grid->width), fit_side (height, grid->height));

  geometry->side = MAX (side, 1);
}

const SnakeGrid *
viv_snake_geometry_get_grid (const VivSnakeGeometry *geometry)
{
  return &snake_game_get_board (geometry->game)->grid;
}

cairo_rectangle_int_t
viv_snake_geometry_get_board_area (const VivSnakeGeometry *geometry)
{
  const SnakeGrid *grid = viv_snake_geometry_get_grid (geometry);

  return (cairo_rectangle_int_t){ 0, 0, grid->width * geometry->side,
                                  grid->height * geometry->side };
}

cairo_rectangle_int_t
viv_snake_geometry_get_cell_area (const VivSnakeGeometry *geometry, SnakeCell cell)
{
  const int32_t width = viv_snake_geometry_get_grid (geometry)->width;

  return (cairo_rectangle_int_t){ cell % width * geometry->side, cell / width * geometry->side,
                                  geometry->side, geometry->side };
}

int32_t
viv_snake_geometry_get_frame (const VivSnakeGeometry *geometry)
{
  return MAX (geometry->side / 5, 4);
}

void
viv_snake_geometry_enter_cell (const VivSnakeGeometry *geometry, SnakeCell cell, cairo_t *cr)
{
  const cairo_rectangle_int_t area = viv_snake_geometry_get_cell_area (geometry, cell);

  cairo_translate (cr, area.x + geometry->side / 2.0, area.y + geometry->side / 2.0);
  cairo_scale (cr, geometry->side, geometry->side);
}

gboolean
viv_snake_geometry_is_near_end (const SnakeBody *body, int32_t index)
{
  return index < VIV_SNAKE_NECK || index >= body->length - 1 - VIV_SNAKE_TAPER;
}
