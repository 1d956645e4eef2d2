/* Cells and rectangles in a script's messages.
 *
 * A rectangle is x, y, width and height, with a width of 0 for none. A cell list is its stride, 2
 * or 3, and then each cell's x, y and, if the stride is 3, state. */

#pragma once

#include "viv-script-call-private.h"

/* The request's first four numbers. */
gboolean viv_script_read_rect (const VivScriptCall *call, LifeRect *rect);

/* @pattern may be NULL. */
void viv_script_write_bounds (const VivScriptCall *call, const LifePattern *pattern);

/* The list that starts at the request's number @first, in the call's store. Under @rule, a cell
 * that is off the grid or in no state is an error. @listed, which may be NULL, gets a mask of all
 * the cells, those in state 0 too. */
LifePattern *viv_script_read_cells (const VivScriptCall *call,
                                    uint32_t first,
                                    const LifeRule *rule,
                                    LifePattern **listed);

/* In row order. @area is NULL for everywhere. */
void
viv_script_write_cells (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area);

/* Golly's hash of the cells in @area. */
void
viv_script_write_hash (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area);

/* A byte for each cell of @area, row by row, in the space of the reply's numbers. */
void
viv_script_write_tile (const VivScriptCall *call, const LifeBoard *board, const LifeRect *area);
