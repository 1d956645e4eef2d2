/* The inner loop of a soup search. Its source is compiled once for each instruction set. */

#pragma once

#include <stdalign.h>

#include "life-circuit.h"

/* A tile owns 24×24 cells in the middle of 32×32. The margin is filled from its neighbours, and
 * lasts for as many generations as it is wide. */
#define LIFE_SOUP_SIDE 24
#define LIFE_SOUP_MARGIN 4
#define LIFE_SOUP_LANES 8

/* Row y of the 32 is rows[y % 4][y / 4], and column x is its bit x. The margin is kept clear. */
typedef struct
{
  alignas (32) uint32_t rows[LIFE_SOUP_MARGIN][LIFE_SOUP_LANES];
} LifeSoupPlane;

/* A tile and those around it, in reading order. */
#define LIFE_SOUP_AROUND 9
#define LIFE_SOUP_SELF 4

typedef struct LifeSoupTile LifeSoupTile;

struct LifeSoupTile
{
  LifeSoupPlane cells;
  LifeSoupPlane next;
  LifeSoupTile *around[LIFE_SOUP_AROUND]; /* an empty tile stands in for those not linked yet */
  uint32_t linked;                        /* a bit for each of them */
  uint32_t disturbed;                     /* likewise: those that its last change can reach */
  uint32_t population;
  uint32_t awake_in; /* the last step that it was listed for */
  LifePoint place;   /* in tiles */
  LifeSoupTile *next_in_bucket;

  LifeSoupPlane envelope; /* the cells that have been alive while it was watched */
  LifeSoupPlane kept;     /* the cells of some earlier generation */
};

/* Advances @tiles by LIFE_SOUP_MARGIN generations, and returns by how much the population grew. */
typedef int64_t LifeSoupKernel (const LifeCircuit *circuit,
                                LifeSoupTile *const *tiles,
                                size_t n_tiles,
                                gboolean watch);

LifeSoupKernel life_soup_kernel_portable;
LifeSoupKernel life_soup_kernel_avx2;
LifeSoupKernel life_soup_kernel_avx512;
