#include "life-tree.h"

#include <string.h>

#include "life-memo.h"

LifePattern *
life_tree_refuse (LifeStore *store)
{
  life_store_fail (store, LIFE_ERROR_LIMIT);
  return life_pattern_new_empty (store);
}

LifeRect
life_tree_root_rect (uint32_t level)
{
  int64_t half = INT64_C (1) << (level - 1);

  return (LifeRect){ -half, -half, half - 1, half - 1 };
}

uint32_t
life_tree_level_for (const LifeRect *rect)
{
  uint32_t level = LIFE_ROOT_LEVEL_MIN;

  for (; level < LIFE_MAX_LEVEL; level++)
    {
      LifeRect root = life_tree_root_rect (level);

      if (life_rect_encloses (&root, rect))
        break;
    }
  return level;
}

LifePoint
life_tree_child_corner (LifePoint corner, uint32_t level, LifeQuadrant quadrant)
{
  int64_t half = INT64_C (1) << (level - 1);

  return (LifePoint){ corner.x + (quadrant & LIFE_NE ? half : 0),
                      corner.y + (quadrant & LIFE_SW ? half : 0) };
}

void
life_leaf_set_rect (LifeLeaf *leaf, LifePoint corner, const LifeRect *rect)
{
  LifeRect square = { corner.x, corner.y, corner.x + (LIFE_LEAF_SIDE - 1),
                      corner.y + (LIFE_LEAF_SIDE - 1) };
  LifeRect part;

  leaf->n_planes = 1;
  memset (leaf->planes[0], 0, sizeof leaf->planes[0]);
  if (!life_rect_intersect (&square, rect, &part))
    return;

  uint32_t row =
      (UINT32_MAX << (part.left - square.left)) & (UINT32_MAX >> (square.right - part.right));

  for (int64_t y = part.top; y <= part.bottom; y++)
    leaf->planes[0][y - corner.y] = row;
}

static void
map_states (LifeLeaf *leaf, const uint8_t *states)
{
  LifeLeaf result = { .n_planes = LIFE_MAX_PLANES };

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    for (uint32_t row = life_leaf_get_occupied (leaf, y); row != 0; row &= row - 1)
      {
        const uint32_t x = (uint32_t) __builtin_ctz (row);

        for (uint32_t state = states[life_leaf_get_cell (leaf, x, y)], plane = 0; state != 0;
             state >>= 1, plane++)
          result.planes[plane][y] |= (state & 1) << x;
      }
  *leaf = result;
}

static LifeNode
map_node (LifeMemo *memo, const LifeTreeMap *map, LifeNode node, uint32_t level)
{
  LifeMemoKey key = { level, { node } };
  LifeNode result;

  if (node == LIFE_NODE_EMPTY || life_store_has_failed (memo->store))
    return LIFE_NODE_EMPTY;
  if (life_memo_find (memo, &key, &result))
    return result;

  if (level == LIFE_LEAF_LEVEL)
    {
      LifeLeaf leaf;

      life_store_read_leaf (memo->store, node, &leaf);
      if (map->change_leaf != NULL)
        map->change_leaf (&leaf, map->argument);
      else
        map_states (&leaf, map->states);
      return life_memo_add (memo, &key, life_store_make_leaf (memo->store, &leaf));
    }

  const LifeNode *old = life_store_get_children (memo->store, node);
  LifeNode children[4];

  for (LifeQuadrant quadrant = LIFE_NW; quadrant <= LIFE_SE; quadrant++)
    children[quadrant] = map_node (memo, map, old[map->sources[quadrant]], level - 1);
  return life_memo_add (memo, &key, life_store_make_node (memo->store, level, children));
}

LifePattern *
life_tree_map (LifePattern *pattern, const LifeTreeMap *map)
{
  g_auto (LifeMemo) memo = { .store = life_pattern_get_store (pattern) };
  uint32_t level = life_pattern_get_level (pattern);
  LifeNode root = map_node (&memo, map, life_pattern_get_root (pattern), level);

  return life_pattern_new (memo.store, root, level);
}

/* Moves the leaves that lie west of @middle, or north of it, to the front, and counts them. */
static size_t
partition (LifePlacedLeaf *leaves, size_t n_leaves, LifePoint middle, gboolean by_row)
{
  size_t n_before = 0;

  for (size_t i = 0; i < n_leaves; i++)
    {
      LifePlacedLeaf leaf = leaves[i];

      if (by_row ? leaf.corner.y < middle.y : leaf.corner.x < middle.x)
        {
          leaves[i] = leaves[n_before];
          leaves[n_before++] = leaf;
        }
    }
  return n_before;
}

static LifeNode
assemble_node (
    LifeStore *store, LifePlacedLeaf *leaves, size_t n_leaves, LifePoint corner, uint32_t level)
{
  if (n_leaves == 0)
    return LIFE_NODE_EMPTY;
  if (level == LIFE_LEAF_LEVEL)
    return leaves->node;

  LifePoint middle = life_tree_child_corner (corner, level, LIFE_SE);
  size_t north = partition (leaves, n_leaves, middle, TRUE);
  size_t starts[] = { 0, partition (leaves, north, middle, FALSE), north,
                      north + partition (leaves + north, n_leaves - north, middle, FALSE),
                      n_leaves };
  LifeNode children[4];

  for (LifeQuadrant quadrant = LIFE_NW; quadrant <= LIFE_SE; quadrant++)
    children[quadrant] =
        assemble_node (store, leaves + starts[quadrant], starts[quadrant + 1] - starts[quadrant],
                       life_tree_child_corner (corner, level, quadrant), level - 1);
  return life_store_make_node (store, level, children);
}

LifePattern *
life_tree_assemble (LifeStore *store, GArray *leaves)
{
  LifeRect corners = { 0 };

  for (guint i = 0; i < leaves->len; i++)
    {
      LifePoint corner = g_array_index (leaves, LifePlacedLeaf, i).corner;

      corners = (LifeRect){ MIN (corners.left, corner.x), MIN (corners.top, corner.y),
                            MAX (corners.right, corner.x), MAX (corners.bottom, corner.y) };
    }

  uint32_t level = life_tree_level_for (&corners);
  LifeRect root = life_tree_root_rect (level);
  LifeNode node = assemble_node (store, (gpointer) leaves->data, leaves->len,
                                 (LifePoint){ root.left, root.top }, level);

  return life_pattern_new (store, node, level);
}
