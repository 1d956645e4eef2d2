/* The edges of a grid, seen from the inside.
 *
 * A ghost is a place one cell off the grid that shows a copy of a cell on it. The topology says
 * which cell a ghost shows; steppers that only visit what changed need the reverse. */

#pragma once

#include "life-topology.h"

#define LIFE_MAX_GHOSTS 8

typedef struct
{
  LifeTopology topology;
  LifeRect rect; /* an infinite side is wider than the coordinate range, so cells can leave that */
  gboolean joined;
  uint32_t n_corners;
  LifePoint corner_ghosts[4];
  LifePoint corner_cells[4];
} LifeSeams;

void life_seams_init (LifeSeams *seams, const LifeTopology *topology);

/* Finds the ghosts that show @cell, and returns their number. */
uint32_t
life_seams_find_ghosts (const LifeSeams *seams, LifePoint cell, LifePoint ghosts[LIFE_MAX_GHOSTS]);
