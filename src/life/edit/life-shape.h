/* Masks for drawing and selecting. Each function returns a new reference to a pattern of state 1,
 * in a store that the caller writes; see life-store.h for failure. */

#pragma once

#include "life-edit.h"

/* Slanted lines, ellipses and polygons cost what their cells do. Past this length or width, or
 * past the area below, they fail the store at once with LIFE_ERROR_LIMIT. Soups, floods and objects
 * are held to the area alone, counted in whole leaves. */
#define LIFE_SHAPE_MAX_SIDE 2000000
#define LIFE_SHAPE_MAX_AREA (UINT64_C (1) << 28)

#define LIFE_SHAPE_MAX_BRUSH 1024

/* Instant at any size. */
LifePattern *life_shape_rectangle (LifeStore *store, const LifeRect *rect);

/* Outlines @thickness cells wide that lie inside @rect. */
LifePattern *life_shape_frame (LifeStore *store, const LifeRect *rect, uint32_t thickness);
LifePattern *life_shape_ellipse (LifeStore *store, const LifeRect *rect, uint32_t thickness);

/* The track of a round brush, @size cells across, with both ends and no gaps. Horizontal and
 * vertical lines are instant at any length. What the brush paints past the coordinate range is left
 * out. */
LifePattern *life_shape_line (LifeStore *store, LifePoint from, LifePoint to, uint32_t size);

/* A closed polygon and its inside, made of aligned blocks of 2^@block_level cells, so that a lasso
 * drawn from far away costs what its pixels do. */
LifePattern *life_shape_polygon (LifeStore *store,
                                 const LifePoint *corners,
                                 size_t n_corners,
                                 uint32_t block_level);

/* Each cell of @rect alive with probability @density, and the whole with @symmetry. For the
 * symmetries that need a square, the largest one in the middle of @rect is filled. */
LifePattern *life_shape_soup (
    LifeStore *store, const LifeRect *rect, double density, LifeSymmetry symmetry, uint32_t seed);

/* The cells of @start's state that can be reached from it by edges, within @limit. Drawn from
 * @pattern's store, like the next. @escaped, if not NULL, tells whether they touch @limit's edge.
 */
LifePattern *
life_shape_flood (LifePattern *pattern, LifePoint start, const LifeRect *limit, gboolean *escaped);

/* The live cells linked to the one at @start by hops of at most @reach cells (1 or 2) each way. */
LifePattern *life_shape_object (LifePattern *pattern, LifePoint start, uint32_t reach);
