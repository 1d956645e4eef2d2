/* Reading a pattern's cells, on any thread. */

#include "life-leaf.h"
#include "life-pattern.h"

#include "life-store-private.h"

/* The side of a child of a node of @level. */
static int64_t
get_half (uint32_t level)
{
  return INT64_C (1) << (level - 1);
}

uint8_t
life_pattern_get_cell (const LifePattern *pattern, LifePoint point)
{
  const uint64_t x = (uint64_t) point.x + (uint64_t) get_half (pattern->level);
  const uint64_t y = (uint64_t) point.y + (uint64_t) get_half (pattern->level);
  LifeNode node = pattern->root;
  LifeLeaf leaf;

  if ((x | y) >> pattern->level != 0)
    return 0;

  for (uint32_t bit = pattern->level - 1; bit >= LIFE_LEAF_LEVEL; bit--)
    node = life_store_get_children (pattern->store, node)[(x >> bit & 1) | (y >> bit & 1) << 1];

  life_store_read_leaf (pattern->store, node, &leaf);
  return life_leaf_get_cell (&leaf, x % LIFE_LEAF_SIDE, y % LIFE_LEAF_SIDE);
}

/* Adds to @next the children of @nodes that lie on one side. */
static void
gather_side (
    const LifeStore *store, GHashTable *nodes, uint32_t axis, gboolean far, GHashTable *next)
{
  GHashTableIter iter;
  gpointer node;

  g_hash_table_iter_init (&iter, nodes);
  while (g_hash_table_iter_next (&iter, &node, NULL))
    {
      const LifeNode *children = life_store_get_children (store, GPOINTER_TO_UINT (node));

      for (uint32_t i = 0; i < 4; i++)
        if ((i >> axis & 1) == (uint32_t) far && children[i] != LIFE_NODE_EMPTY)
          g_hash_table_add (next, GUINT_TO_POINTER (children[i]));
    }
}

/* A bit for each column (axis 0) or row (axis 1) in which any of @leaves has a cell. */
static uint32_t
project_leaves (const LifeStore *store, GHashTable *leaves, uint32_t axis)
{
  GHashTableIter iter;
  gpointer node;
  uint32_t bits = 0;

  g_hash_table_iter_init (&iter, leaves);
  while (g_hash_table_iter_next (&iter, &node, NULL))
    {
      LifeLeaf leaf;

      life_store_read_leaf (store, GPOINTER_TO_UINT (node), &leaf);
      for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
        {
          const uint32_t row = life_leaf_get_occupied (&leaf, y);

          bits |= axis == 0 ? row : (uint32_t) (row != 0) << y;
        }
    }
  return bits;
}

/* Goes down a level at a time with the set of nodes in the outermost strip that has cells. It is a
 * set because an edge may be 2^57 leaves long and yet have few distinct ones. */
static int64_t
find_edge (const LifePattern *pattern, uint32_t axis, gboolean far)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) next = g_hash_table_new (NULL, NULL);
  int64_t start = -get_half (pattern->level);
  uint32_t bits;

  g_hash_table_add (nodes, GUINT_TO_POINTER (pattern->root));
  for (uint32_t level = pattern->level; level > LIFE_LEAF_LEVEL; level--)
    {
      GHashTable *spent = nodes;
      gboolean side = far;

      gather_side (pattern->store, nodes, axis, side, next);
      if (g_hash_table_size (next) == 0)
        {
          side = !far;
          gather_side (pattern->store, nodes, axis, side, next);
        }
      start += side ? get_half (level) : 0;

      g_hash_table_remove_all (spent);
      nodes = next;
      next = spent;
    }

  bits = project_leaves (pattern->store, nodes, axis);
  return start + (far ? g_bit_nth_msf (bits, -1) : g_bit_nth_lsf (bits, -1));
}

gboolean
life_pattern_get_bounds (const LifePattern *pattern, LifeRect *bounds)
{
  _Atomic (LifeRect *) *cache = &((LifePattern *) pattern)->bounds;
  LifeRect *known = atomic_load (cache);
  LifeRect *found;

  if (pattern->root == LIFE_NODE_EMPTY)
    return FALSE;

  if (known != NULL)
    {
      *bounds = *known;
      return TRUE;
    }

  *bounds = (LifeRect){ find_edge (pattern, 0, FALSE), find_edge (pattern, 1, FALSE),
                        find_edge (pattern, 0, TRUE), find_edge (pattern, 1, TRUE) };
  found = g_memdup2 (bounds, sizeof *bounds);
  if (!atomic_compare_exchange_strong (cache, &known, found))
    g_free (found);
  return TRUE;
}

typedef struct
{
  const LifeStore *store;
  LifeRect area;
  LifeLeafFunc func;
  gpointer data;
} LeafWalk;

static gboolean
walk_leaves (const LeafWalk *walk, LifeNode node, uint32_t level, LifePoint corner)
{
  const int64_t half = get_half (level);
  const LifeRect square = { corner.x, corner.y, corner.x + half + (half - 1),
                            corner.y + half + (half - 1) };

  if (node == LIFE_NODE_EMPTY || !life_rect_intersect (&square, &walk->area, NULL))
    return TRUE;

  if (level == LIFE_LEAF_LEVEL)
    {
      LifeLeaf leaf;

      life_store_read_leaf (walk->store, node, &leaf);
      return walk->func (corner, &leaf, walk->data);
    }

  for (uint32_t i = 0; i < 4; i++)
    if (!walk_leaves (walk, life_store_get_children (walk->store, node)[i], level - 1,
                      (LifePoint){ corner.x + (i & 1) * half, corner.y + (i >> 1) * half }))
      return FALSE;
  return TRUE;
}

gboolean
life_pattern_foreach_leaf (const LifePattern *pattern,
                           const LifeRect *area,
                           LifeLeafFunc func,
                           gpointer data)
{
  const LeafWalk walk = { pattern->store, area != NULL ? *area : LIFE_RECT_ALL, func, data };
  const int64_t half = get_half (pattern->level);

  return walk_leaves (&walk, pattern->root, pattern->level, (LifePoint){ -half, -half });
}

typedef struct
{
  const LifeRect *area;
  LifeCellFunc func;
  gpointer data;
} CellWalk;

static gboolean
walk_cells (LifePoint corner, const LifeLeaf *leaf, gpointer data)
{
  const CellWalk *walk = data;

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    for (uint32_t row = life_leaf_get_occupied (leaf, y); row != 0; row &= row - 1)
      {
        const uint32_t x = (uint32_t) __builtin_ctz (row);
        const LifePoint point = { corner.x + x, corner.y + y };

        if ((walk->area == NULL || life_rect_contains (walk->area, point)) &&
            !walk->func (point, life_leaf_get_cell (leaf, x, y), walk->data))
          return FALSE;
      }
  return TRUE;
}

gboolean
life_pattern_foreach_cell (const LifePattern *pattern,
                           const LifeRect *area,
                           LifeCellFunc func,
                           gpointer data)
{
  return life_pattern_foreach_leaf (pattern, area, walk_cells, &(CellWalk){ area, func, data });
}
