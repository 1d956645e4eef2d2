/* The inner loops of the range engine, compiled for each instruction set and size of lane. */

#pragma once

#include "life-sums.h"

/* Cells are stepped in chunks, and a block is a whole number of them. */
#define LIFE_RANGE_CHUNK_WIDTH 32
#define LIFE_RANGE_CHUNK_HEIGHT(lane_size) (4 / (int32_t) (lane_size))

/* A rectangle of cells to step, a byte for each. */
typedef struct
{
  const uint8_t *window; /* the cells and their reach, and LIFE_SUMS_MARGIN more except below */
  ptrdiff_t stride;      /* a multiple of 32 */
  size_t size;
  const uint8_t *first; /* within the window */
  int32_t width;
  int32_t height;
  uint32_t parity; /* of the generation */
  gpointer lanes;  /* room for a lane for each byte of the window */
  uint8_t *next;
  ptrdiff_t next_stride;
} LifeRangeBlock;

/* Steps all of @block if @colour is negative, and else the cells whose x + y within it has that
 * parity. */
typedef void LifeRangeKernel (const LifeSums *sums, const LifeRangeBlock *block, int32_t colour);

LifeRangeKernel life_range_kernel_portable_8, life_range_kernel_portable_16,
    life_range_kernel_portable_32;
LifeRangeKernel life_range_kernel_avx2_8, life_range_kernel_avx2_16, life_range_kernel_avx2_32;
