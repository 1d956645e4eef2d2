/* The search goes inward from each side, so it costs next to nothing where most cells change. */

#include "life-changes.h"

#define STRIPE 16

typedef uint64_t Stripe __attribute__ ((vector_size (STRIPE), may_alias));

typedef struct
{
  const LifeSheet *sheet;
  LifePage *page;
  uint64_t lasting; /* all ones if a cell that stays alive counts */
} Layers;

static inline Stripe
compare (const Layers *layers, int64_t x, int64_t y)
{
  const uint8_t *cells = life_page_locate (layers->sheet, layers->page, x, y);
  const Stripe before = *(const Stripe *) cells;
  const Stripe after = *(const Stripe *) (cells + life_sheet_get_next_offset (layers->sheet));

  return (before ^ after) | (after & layers->lasting);
}

static inline gboolean
is_row_still (const Layers *layers, const LifeRect *rect, int64_t y)
{
  Stripe change = { 0 };

  for (int64_t x = rect->left; x <= rect->right; x += STRIPE)
    change |= compare (layers, x, y);
  return (change[0] | change[1]) == 0;
}

/* A bit for each column of the stripe at @x that has a change. */
static inline uint32_t
find_columns (const Layers *layers, const LifeRect *rect, int64_t x)
{
  Stripe change = { 0 };
  uint32_t columns = 0;

  for (int64_t y = rect->top; y <= rect->bottom; y++)
    change |= compare (layers, x, y);
  for (uint32_t i = 0; i < STRIPE; i++)
    columns |= (uint32_t) (((const uint8_t *) &change)[i] != 0) << i;
  return columns;
}

LifeRect
life_page_find_changes (const LifeSheet *sheet,
                        LifePage *page,
                        const LifeRect *area,
                        gboolean alternates)
{
  const Layers layers = { sheet, page, alternates ? UINT64_MAX : 0 };
  LifeRect rect = { area->left & -STRIPE, area->top, area->right & -STRIPE, area->bottom };
  uint32_t first;
  uint32_t last;

  while (rect.top <= rect.bottom && is_row_still (&layers, &rect, rect.top))
    rect.top++;
  if (rect.top > rect.bottom)
    return LIFE_RECT_NONE;

  while (is_row_still (&layers, &rect, rect.bottom))
    rect.bottom--;
  while ((first = find_columns (&layers, &rect, rect.left)) == 0)
    rect.left += STRIPE;
  while ((last = find_columns (&layers, &rect, rect.right)) == 0)
    rect.right -= STRIPE;

  rect.left += __builtin_ctz (first);
  rect.right += 31 - __builtin_clz (last);
  return rect;
}
