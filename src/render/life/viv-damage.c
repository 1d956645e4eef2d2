#include "viv-damage.h"

/* A node this small on screen is dirty as a whole: looking closer would save no tile. */
#define SMALL_PIXELS 32

/* A node, or one that is padded to a higher level with its cells in the corner by the origin. */
typedef struct
{
  LifeNode node;
  uint32_t level;
} Square;

typedef struct
{
  const VivDamage *damage;
  const VivSheet *sheet;
  const LifeStore *store;
  LifeRect cells;
  int32_t margin; /* in pixels */
  size_t inner;   /* the quadrant that faces the origin */
} Walk;

static void
report (const Walk *walk, const LifeRect *cells)
{
  const cairo_rectangle_int_t pixels = viv_sheet_project (walk->sheet, cells);

  walk->damage->func (&(cairo_rectangle_int_t){ pixels.x - walk->margin, pixels.y - walk->margin,
                                                pixels.width + 2 * walk->margin,
                                                pixels.height + 2 * walk->margin },
                      walk->damage->data);
}

static uint32_t
get_row (const LifeLeaf *leaf, uint32_t plane, size_t y)
{
  return plane < leaf->n_planes ? leaf->planes[plane][y] : 0;
}

static void
compare_leaves (const Walk *walk, LifeNode a, LifeNode b, LifePoint corner)
{
  LifeLeaf leaves[2];

  life_store_read_leaf (walk->store, a, &leaves[0]);
  life_store_read_leaf (walk->store, b, &leaves[1]);
  for (size_t y = 0; y < LIFE_LEAF_SIDE; y++)
    {
      const int64_t row = corner.y + (int64_t) y;
      uint32_t changed = 0;

      for (uint32_t plane = 0; plane < MAX (leaves[0].n_planes, leaves[1].n_planes); plane++)
        changed |= get_row (&leaves[0], plane, y) ^ get_row (&leaves[1], plane, y);

      if (changed != 0)
        report (walk, &(LifeRect){ corner.x + __builtin_ctz (changed), row,
                                   corner.x + LIFE_LEAF_SIDE - 1 - __builtin_clz (changed), row });
    }
}

static Square
get_child (const Walk *walk, Square square, uint32_t level, size_t quadrant)
{
  if (square.level == level)
    return (Square){ life_store_get_children (walk->store, square.node)[quadrant], level - 1 };

  return quadrant == walk->inner ? square : (Square){ LIFE_NODE_EMPTY, level - 1 };
}

static void
compare (const Walk *walk, Square a, Square b, uint32_t level, LifePoint corner)
{
  const int64_t side = INT64_C (1) << level;
  const LifeRect cells = { corner.x, corner.y, corner.x + (side - 1), corner.y + (side - 1) };

  if (a.node == b.node && (a.level == b.level || a.node == LIFE_NODE_EMPTY))
    return;
  if (!life_rect_intersect (&cells, &walk->cells, NULL))
    return;

  if (side >> walk->sheet->shrink <= SMALL_PIXELS / walk->sheet->size)
    report (walk, &cells);
  else if (level == LIFE_LEAF_LEVEL)
    compare_leaves (walk, a.node, b.node, corner);
  else
    for (size_t i = 0; i < 4; i++)
      compare (walk, get_child (walk, a, level, i), get_child (walk, b, level, i), level - 1,
               (LifePoint){ corner.x + (int64_t) (i % 2) * (side / 2),
                            corner.y + (int64_t) (i / 2) * (side / 2) });
}

static Square
get_quadrant (LifePattern *pattern, size_t quadrant)
{
  if (pattern == NULL)
    return (Square){ LIFE_NODE_EMPTY, LIFE_LEAF_LEVEL };

  const LifeNode *children =
      life_store_get_children (life_pattern_get_store (pattern), life_pattern_get_root (pattern));

  return (Square){ children[quadrant], life_pattern_get_level (pattern) - 1 };
}

void
viv_damage_compare (
    const VivDamage *damage, const VivSheet *sheet, LifePattern *a, LifePattern *b, int32_t margin)
{
  if (a == b)
    return;

  if (a != NULL && b != NULL && life_pattern_get_store (a) != life_pattern_get_store (b))
    {
      viv_damage_compare (damage, sheet, a, NULL, margin);
      viv_damage_compare (damage, sheet, NULL, b, margin);
      return;
    }

  const int32_t pixels = margin * sheet->size * (sheet->hexagonal ? 2 : 1);
  const cairo_rectangle_int_t area = { damage->area.x - pixels, damage->area.y - pixels,
                                       damage->area.width + 2 * pixels,
                                       damage->area.height + 2 * pixels };
  Walk walk = { damage, sheet, life_pattern_get_store (a ? a : b),
                viv_sheet_get_cells (sheet, &area), pixels };

  for (size_t i = 0; i < 4; i++)
    {
      const Square in_a = get_quadrant (a, i);
      const Square in_b = get_quadrant (b, i);
      const uint32_t level = MAX (in_a.level, in_b.level);
      const int64_t side = INT64_C (1) << level;

      walk.inner = 3 - i;
      compare (&walk, in_a, in_b, level, (LifePoint){ i % 2 ? 0 : -side, i / 2 ? 0 : -side });
    }
}
