#include "viv-hexagons.h"

#include <glib.h>
#include <math.h>

static const int8_t neighbours[6][2] = { { 0, -1 }, { 1, 0 },  { 1, 1 },
                                         { 0, 1 },  { -1, 0 }, { -1, -1 } };

int32_t
viv_hexagon_get_pitch (int32_t size)
{
  return (size * 866 + 500) / 1000;
}

int32_t
viv_hexagon_get_overhang (int32_t size)
{
  return size < VIV_MIN_HEXAGON_SIZE ? 0 : size / 6 + 1;
}

/* In half pixels, so that it is exact. */
typedef struct
{
  int64_t x;
  int64_t y;
} Point;

static Point
get_middle (int32_t size, int64_t column, int64_t row)
{
  return (Point){ 2 * (column * size - viv_hexagon_get_shift (size, row)) + size,
                  (2 * row + 1) * viv_hexagon_get_pitch (size) };
}

static int64_t
get_distance_squared (Point a, Point b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Finds the side of the cell that @point is nearest to, or furthest beyond. */
static void
find_side (int32_t size, Point point, VivHexagonPixel *pixel)
{
  const Point own = get_middle (size, pixel->column, pixel->row);

  pixel->depth = G_MAXFLOAT;
  for (size_t i = 0; i < G_N_ELEMENTS (neighbours); i++)
    {
      const Point other =
          get_middle (size, pixel->column + neighbours[i][0], pixel->row + neighbours[i][1]);
      const float depth =
          (float) (get_distance_squared (point, other) - get_distance_squared (point, own)) /
          (4 * sqrtf ((float) get_distance_squared (own, other)));

      if (depth < pixel->depth)
        {
          pixel->depth = depth;
          pixel->next_dx = neighbours[i][0];
          pixel->next_dy = neighbours[i][1];
        }
    }
}

VivHexagonPixel
viv_hexagon_locate (int32_t size, int32_t x, int32_t y)
{
  const int64_t row = viv_divide_down (y, viv_hexagon_get_pitch (size));
  const Point point = { 2 * (int64_t) x + 1, 2 * (int64_t) y + 1 };
  VivHexagonPixel pixel = { (int32_t) viv_divide_down (x + viv_hexagon_get_shift (size, row), size),
                            (int32_t) row, .depth = G_MAXFLOAT };

  if (size < VIV_MIN_HEXAGON_SIZE)
    return pixel;

  /* The corners of a cell's rectangle lie in the neighbouring hexagons. */
  find_side (size, point, &pixel);
  if (pixel.depth < 0)
    {
      pixel.column += pixel.next_dx;
      pixel.row += pixel.next_dy;
      find_side (size, point, &pixel);
    }

  return pixel;
}

VivHexagonPixel *
viv_hexagon_locate_period (int32_t size)
{
  const int32_t n_pixels = size * 2 * viv_hexagon_get_pitch (size);
  VivHexagonPixel *pixels = g_new (VivHexagonPixel, n_pixels);

  for (int32_t i = 0; i < n_pixels; i++)
    pixels[i] = viv_hexagon_locate (size, i % size, i / size);
  return pixels;
}

void
viv_hexagon_get_corner (int32_t size, int32_t i, double *x, double *y)
{
  const double pitch = viv_hexagon_get_pitch (size);
  const double point = (pitch * pitch + size * size / 4.0) / (2 * pitch);

  *x = i % 3 == 0 ? 0 : (i < 3 ? size : -size) / 2.0;
  *y = (i % 3 == 0 ? point : pitch - point) * (i >= 2 && i <= 4 ? 1 : -1);
}
