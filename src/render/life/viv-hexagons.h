/* The geometry of hexagonal cells, in whole pixels.
 *
 * Cells are stored as squares whose north-east and south-west neighbours do not count. Moving each
 * row half a cell to the left of the one above makes the other six adjacent. That gives a wall of
 * bricks, with that of cell (0, 0) at the origin. A pixel belongs to the nearest brick's middle,
 * which turns the bricks into hexagons. Everything repeats every @size pixels across, and every two
 * rows down, so all cells of a row have the same shape. */

#pragma once

#include <stdint.h>

/* Smaller cells stay bricks. */
#define VIV_MIN_HEXAGON_SIZE 4

/* The height of a row of cells that are @size pixels wide. */
int32_t viv_hexagon_get_pitch (int32_t size);

/* How far a hexagon's points reach above and below its brick. */
int32_t viv_hexagon_get_overhang (int32_t size);

/* How far left of row 0 a row begins. */
static inline int64_t
viv_hexagon_get_shift (int32_t size, int64_t row)
{
  return row * size >> 1;
}

typedef struct
{
  int32_t column;
  int32_t row;
  int8_t next_dx; /* to the cell across the nearest side; 0 among bricks */
  int8_t next_dy;
  float depth; /* from the pixel's middle to that side */
} VivHexagonPixel;

VivHexagonPixel viv_hexagon_locate (int32_t size, int32_t x, int32_t y);

/* One period of viv_hexagon_locate(): @size pixels across, and two rows of cells down. Two rows
 * further down, the same pixel is one column further on. Free it with g_free(). */
VivHexagonPixel *viv_hexagon_locate_period (int32_t size);

/* Corner @i of 6, clockwise from the top, relative to the hexagon's middle. */
void viv_hexagon_get_corner (int32_t size, int32_t i, double *x, double *y);

/* @dividend / @divisor, rounded down. @divisor is positive. */
static inline int64_t
viv_divide_down (int64_t dividend, int64_t divisor)
{
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}
