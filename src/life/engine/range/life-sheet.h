/* A pattern laid out with a byte for each cell, in square pages of which only those near cells
 * exist. */

#pragma once

#include <stdalign.h>

#include "life-run.h"
#include "life-seams.h"

/* Each of the rectangles is empty if its left is past its right. */
typedef struct
{
  LifePoint corner; /* first, as it is the key in a table */
  LifeRect due;     /* the cells that may change in the next generation */
  LifeRect stale;   /* those that may differ from the tree */
  gboolean in_tree; /* it may have cells there */

  /* Two layers, which take turns to hold the present. They differ only in cells that are due. */
  alignas (32) uint8_t cells[];
} LifePage;

typedef struct
{
  int64_t side; /* of a page */
  int64_t reach;
  int64_t present; /* where that layer starts in a page's cells */
  uint32_t n_planes;
  LifeSeams seams;
  GHashTable *pages;
  GPtrArray *due; /* the pages with cells that are */
  guint n_pages_kept;
} LifeSheet;

#define LIFE_RECT_NONE ((LifeRect){ INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN })

static inline uint8_t *
life_page_locate (const LifeSheet *sheet, LifePage *page, int64_t x, int64_t y)
{
  return &page->cells[sheet->present + (y - page->corner.y) * sheet->side + (x - page->corner.x)];
}

/* From a cell to its place in the other layer, where the next generation goes. */
static inline ptrdiff_t
life_sheet_get_next_offset (const LifeSheet *sheet)
{
  return sheet->side * sheet->side - 2 * sheet->present;
}

/* An empty sheet for @rule. */
LifeSheet *life_sheet_new (const LifeRule *rule);
void life_sheet_free (LifeSheet *sheet);

/* The bytes that it takes. */
uint64_t life_sheet_get_cost (const LifeSheet *sheet);

/* Adds the cells of a leaf, and makes due those that can see them. */
void life_sheet_load_leaf (LifeSheet *sheet, LifePoint corner, const LifeLeaf *leaf);

/* Copies into @cells, which are all 0, what is seen in @area: cells of the grid and the reach round
 * them. Any number of threads may read at once. */
void
life_sheet_read (const LifeSheet *sheet, const LifeRect *area, uint8_t *cells, ptrdiff_t stride);

/* Makes the other layer the present, with no cell due but for any at a twisted corner. */
void life_sheet_turn (LifeSheet *sheet);

/* Notes that the cells of @page in @area have changed. */
void life_sheet_note_change (LifeSheet *sheet, LifePage *page, const LifeRect *area);

/* Frees empty pages, if many have been made since the last time. */
void life_sheet_prune (LifeSheet *sheet);

/* @pattern, which is the last result or what was loaded, with the changes since. A new reference.
 */
LifePattern *life_sheet_update_pattern (LifeSheet *sheet, const LifePattern *pattern);
