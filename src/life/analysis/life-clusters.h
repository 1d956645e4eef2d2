/* Groups listed cells by nearness. */

#pragma once

#include "life-cells.h"
#include "life-cycle.h"

/* Cells two apart can share a neighbour. */
#define LIFE_CONTACT_REACH 2

/* Sorts @cells, and returns a list for each group in which every cell is within @reach of another.
 */
GPtrArray *life_cells_cluster (GArray *cells, int64_t reach);

/* Whether @cells, which are sorted, have one at @point. */
gboolean life_cells_contain (const GArray *cells, LifePoint point);

/* The dead cells within @reach of @cells, which are sorted. */
GArray *life_cells_surround (const GArray *cells, int64_t reach);

/* How @cells repeat when alone on the plane, or NULL if they do not within @limit generations. The
 * cycle's phases lie at @corner. */
LifeCycle *
life_cells_find_cycle (LifeSearch *search, GArray *cells, uint64_t limit, LifePoint *corner);

/* Whether @pattern has every cell that @cycle, at @corner, has @age generations on. */
gboolean life_cycle_is_found (const LifeCycle *cycle,
                              LifePoint corner,
                              int64_t age,
                              const LifePattern *pattern);
