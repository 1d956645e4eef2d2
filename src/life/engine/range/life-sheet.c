#include "life-sheet.h"

#include <string.h>

#include "life-patch.h"

#define LEAF LIFE_LEAF_SIDE
#define MIN_PAGES_TO_PRUNE 16

static LifeRect
grow (const LifeRect *rect, int64_t margin)
{
  return (LifeRect){ rect->left - margin, rect->top - margin, rect->right + margin,
                     rect->bottom + margin };
}

static void
include (LifeRect *rect, const LifeRect *other)
{
  *rect = (LifeRect){ MIN (rect->left, other->left), MIN (rect->top, other->top),
                      MAX (rect->right, other->right), MAX (rect->bottom, other->bottom) };
}

static gboolean
is_none (const LifeRect *rect)
{
  return rect->left > rect->right;
}

LifeSheet *
life_sheet_new (const LifeRule *rule)
{
  LifeSheet *sheet = g_new0 (LifeSheet, 1);

  /* A page is stepped with a margin, which should not be most of the work. */
  sheet->reach = life_rule_get_range (rule);
  sheet->side = sheet->reach == 1 ? 64 : 128;
  while (sheet->side < 2 * sheet->reach)
    sheet->side *= 2;

  sheet->n_planes = g_bit_storage (life_rule_get_n_states (rule) - 1);
  life_seams_init (&sheet->seams, life_rule_get_topology (rule));
  sheet->pages = g_hash_table_new_full (life_corner_hash, life_corner_equal, g_aligned_free, NULL);
  sheet->due = g_ptr_array_new ();
  life_sheet_turn (sheet);
  return sheet;
}

void
life_sheet_free (LifeSheet *sheet)
{
  g_ptr_array_unref (sheet->due);
  g_hash_table_unref (sheet->pages);
  g_free (sheet);
}

static size_t
get_page_size (const LifeSheet *sheet)
{
  return sizeof (LifePage) + 2 * (size_t) (sheet->side * sheet->side);
}

uint64_t
life_sheet_get_cost (const LifeSheet *sheet)
{
  return (uint64_t) g_hash_table_size (sheet->pages) * get_page_size (sheet);
}

static LifePage *
find_page (LifeSheet *sheet, LifePoint point)
{
  const LifePoint corner = { point.x & -sheet->side, point.y & -sheet->side };
  LifePage *page = g_hash_table_lookup (sheet->pages, &corner);

  if (page != NULL)
    return page;

  page = g_aligned_alloc0 (1, get_page_size (sheet), alignof (LifePage));
  page->corner = corner;
  page->due = page->stale = LIFE_RECT_NONE;
  g_hash_table_add (sheet->pages, page);
  return page;
}

/* @part is on the grid and within one page, and is seen with its top left at @place. */
typedef void (*PartFunc) (const LifeRect *part, LifePoint place, gpointer data);

static void
foreach_page (
    const LifeSheet *sheet, const LifeRect *area, LifePoint shift, PartFunc func, gpointer data)
{
  const LifeRect moved = { area->left + shift.x, area->top + shift.y, area->right + shift.x,
                           area->bottom + shift.y };
  const int64_t side = sheet->side;
  LifeRect inside;

  if (!life_rect_intersect (&moved, &sheet->seams.rect, &inside))
    return;

  for (int64_t y = inside.top & -side; y <= inside.bottom; y += side)
    for (int64_t x = inside.left & -side; x <= inside.right; x += side)
      {
        const LifeRect part = { MAX (x, inside.left), MAX (y, inside.top),
                                MIN (x + side - 1, inside.right),
                                MIN (y + side - 1, inside.bottom) };

        func (&part, (LifePoint){ part.left - shift.x, part.top - shift.y }, data);
      }
}

/* Visits the cells that are seen in @area, across joined edges too. */
static void
foreach_part (const LifeSheet *sheet, const LifeRect *area, PartFunc func, gpointer data)
{
  const LifeTopology *grid = &sheet->seams.topology;
  LifePoint cell;

  foreach_page (sheet, area, (LifePoint){ 0, 0 }, func, data);
  if (!sheet->seams.joined || life_rect_encloses (&sheet->seams.rect, area))
    return;

  if (grid->kind == LIFE_GRID_TORUS && grid->shift_x == 0 && grid->shift_y == 0)
    {
      for (int64_t y = -(grid->height > 0); y <= (grid->height > 0); y++)
        for (int64_t x = -(grid->width > 0); x <= (grid->width > 0); x++)
          if (x != 0 || y != 0)
            foreach_page (sheet, area, (LifePoint){ x * grid->width, y * grid->height }, func,
                          data);
      return;
    }

  /* Other grids have a reach of 1, so only the area's outline can be off them. */
  for (int64_t y = area->top; y <= area->bottom; y++)
    for (int64_t x = area->left; x <= area->right;
         x += y == area->top || y == area->bottom ? 1 : area->right - area->left)
      if (!life_rect_contains (&sheet->seams.rect, (LifePoint){ x, y }) &&
          life_topology_resolve (grid, (LifePoint){ x, y }, &cell))
        func (&(LifeRect){ cell.x, cell.y, cell.x, cell.y }, (LifePoint){ x, y }, data);
}

static void
make_due (const LifeRect *part, LifePoint place, gpointer data)
{
  LifeSheet *sheet = data;
  LifePage *page = find_page (sheet, (LifePoint){ part->left, part->top });

  if (is_none (&page->due))
    g_ptr_array_add (sheet->due, page);
  include (&page->due, part);
}

static void
stir (LifeSheet *sheet, const LifeRect *area)
{
  const LifeRect seen = grow (area, sheet->reach);

  foreach_part (sheet, &seen, make_due, sheet);
}

void
life_sheet_turn (LifeSheet *sheet)
{
  const LifeGridKind kind = sheet->seams.topology.kind;

  sheet->present += life_sheet_get_next_offset (sheet);
  for (guint i = 0; i < sheet->due->len; i++)
    ((LifePage *) sheet->due->pdata[i])->due = LIFE_RECT_NONE;
  g_ptr_array_set_size (sheet->due, 0);

  /* At a twisted corner, a cell may see another that does not see it. */
  for (uint32_t i = 0; i < sheet->seams.n_corners && kind != LIFE_GRID_TORUS; i++)
    {
      const LifePoint ghost = sheet->seams.corner_ghosts[i];

      foreach_page (sheet, &(LifeRect){ ghost.x - 1, ghost.y - 1, ghost.x + 1, ghost.y + 1 },
                    (LifePoint){ 0, 0 }, make_due, sheet);
    }
}

void
life_sheet_note_change (LifeSheet *sheet, LifePage *page, const LifeRect *area)
{
  include (&page->stale, area);
  stir (sheet, area);
}

void
life_sheet_load_leaf (LifeSheet *sheet, LifePoint corner, const LifeLeaf *leaf)
{
  LifePage *page = find_page (sheet, corner);
  LifeRect area;

  page->in_tree = TRUE;
  for (uint32_t plane = 0; plane < leaf->n_planes; plane++)
    for (int32_t y = 0; y < LEAF; y++)
      for (uint32_t row = leaf->planes[plane][y]; row != 0; row &= row - 1)
        *life_page_locate (sheet, page, corner.x + __builtin_ctz (row), corner.y + y) |=
            (uint8_t) (1U << plane);

  if (life_rect_intersect (
          &(LifeRect){ corner.x, corner.y, corner.x + LEAF - 1, corner.y + LEAF - 1 },
          &sheet->seams.rect, &area))
    stir (sheet, &area);
}

typedef struct
{
  const LifeSheet *sheet;
  const LifeRect *area;
  uint8_t *cells;
  ptrdiff_t stride;
} Reading;

/* Copies rows in moves of @size bytes, of which the last may overlap the one before. */
static inline void
copy_rows (uint8_t *to,
           ptrdiff_t to_stride,
           const uint8_t *from,
           ptrdiff_t from_stride,
           const LifeRect *part,
           size_t size)
{
  const size_t last = (size_t) (part->right - part->left + 1) - size;

  for (int64_t y = part->bottom - part->top; y >= 0; y--, to += to_stride, from += from_stride)
    {
      for (size_t x = 0; x < last; x += size)
        memcpy (to + x, from + x, size);
      memcpy (to + last, from + last, size);
    }
}

static void
read_part (const LifeRect *part, LifePoint place, gpointer data)
{
  const Reading *reading = data;
  const int64_t side = reading->sheet->side;
  const size_t width = (size_t) (part->right - part->left + 1);
  LifePage *page = g_hash_table_lookup (reading->sheet->pages,
                                        &(LifePoint){ part->left & -side, part->top & -side });
  uint8_t *row = reading->cells + (place.y - reading->area->top) * reading->stride +
                 (place.x - reading->area->left);

  if (page == NULL)
    return;

  const uint8_t *from = life_page_locate (reading->sheet, page, part->left, part->top);

  /* Rows are so short that a call for each would cost more than the copying. */
  if (width >= 32)
    copy_rows (row, reading->stride, from, side, part, 32);
  else if (width >= 16)
    copy_rows (row, reading->stride, from, side, part, 16);
  else if (width >= 4)
    copy_rows (row, reading->stride, from, side, part, 4);
  else
    copy_rows (row, reading->stride, from, side, part, 1);
}

void
life_sheet_read (const LifeSheet *sheet, const LifeRect *area, uint8_t *cells, ptrdiff_t stride)
{
  Reading reading = { .sheet = sheet, .area = area, .stride = stride };

  reading.cells = cells;
  foreach_part (sheet, area, read_part, &reading);
}

static gboolean
is_needless (gpointer key, gpointer value, gpointer data)
{
  const LifePage *page = key;
  const LifeSheet *sheet = data;

  return is_none (&page->due) && (is_none (&page->stale) || !page->in_tree) &&
         page->cells[0] == 0 &&
         memcmp (page->cells, page->cells + 1, (size_t) (sheet->side * sheet->side - 1)) == 0;
}

void
life_sheet_prune (LifeSheet *sheet)
{
  if (g_hash_table_size (sheet->pages) <= sheet->n_pages_kept * 3 / 2 + MIN_PAGES_TO_PRUNE)
    return;

  g_hash_table_foreach_remove (sheet->pages, is_needless, sheet);
  sheet->n_pages_kept = g_hash_table_size (sheet->pages);
}

static LifeNode
make_leaf (const LifeSheet *sheet, LifePage *page, LifePoint corner, LifeStore *store)
{
  LifeLeaf leaf = { .n_planes = sheet->n_planes };

  for (int32_t y = 0; y < LEAF; y++)
    for (int32_t x = 0; x < LEAF; x += 8)
      {
        uint64_t bytes;

        /* The product gathers the lowest bit of each byte in its highest byte. */
        memcpy (&bytes, life_page_locate (sheet, page, corner.x + x, corner.y + y), sizeof bytes);
        bytes = GUINT64_FROM_LE (bytes);
        for (uint32_t plane = 0; plane < leaf.n_planes; plane++)
          leaf.planes[plane][y] |= (uint32_t) ((bytes >> plane & UINT64_C (0x0101010101010101)) *
                                                   UINT64_C (0x0102040810204080) >>
                                               56)
                                   << x;
      }
  return life_store_make_leaf (store, &leaf);
}

LifePattern *
life_sheet_update_pattern (LifeSheet *sheet, const LifePattern *pattern)
{
  LifeStore *store = life_pattern_get_store (pattern);
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (LifePatch));
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, sheet->pages);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      LifePage *page = key;

      for (int64_t y = page->stale.top & -LEAF; y <= page->stale.bottom; y += LEAF)
        for (int64_t x = page->stale.left & -LEAF; x <= page->stale.right; x += LEAF)
          g_array_append_vals (
              patches,
              &(LifePatch){ { x, y }, make_leaf (sheet, page, (LifePoint){ x, y }, store) }, 1);
      page->in_tree |= !is_none (&page->stale);
      page->stale = LIFE_RECT_NONE;
    }
  return life_pattern_patch (pattern, LIFE_LEAF_LEVEL, (LifePatch *) patches->data, patches->len);
}
