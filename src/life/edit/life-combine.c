/* The operations that leave each cell where it is. */

#include "life-memo.h"
#include "life-shape.h"
#include "life-tree.h"

/* Above this level, the population of a full node does not fit 64 bits. */
#define COUNTABLE_LEVEL 31

typedef struct
{
  LifeMemo memo;
  LifeCombine how;
  uint32_t counted_level; /* of b's root: the store has no counts for the padding above it */
} Combination;

static gboolean
is_full (const Combination *self, LifeNode node, uint32_t level)
{
  return level < self->counted_level && level <= COUNTABLE_LEVEL &&
         life_store_get_population (self->memo.store, node, level) == UINT64_C (1) << (2 * level);
}

/* Finds the results that need no descent. They keep a small edit of a large pattern cheap. */
static gboolean
combine_at_once (const Combination *self, const LifeMemoKey *pair, LifeNode *result)
{
  LifeCombine how = self->how;
  LifeNode a = pair->nodes[0];
  LifeNode b = pair->nodes[1];

  if (b == LIFE_NODE_EMPTY)
    *result = how == LIFE_COMBINE_AND ? LIFE_NODE_EMPTY : a;
  else if (a == LIFE_NODE_EMPTY)
    *result = how == LIFE_COMBINE_OR || how == LIFE_COMBINE_XOR ? b : LIFE_NODE_EMPTY;
  else if (a != b && (how == LIFE_COMBINE_XOR || how == LIFE_COMBINE_UNLIKE ||
                      !is_full (self, b, pair->level)))
    return FALSE;
  else if (how == LIFE_COMBINE_OR)
    *result = b;
  else
    *result = how == LIFE_COMBINE_AND ? a : LIFE_NODE_EMPTY;
  return TRUE;
}

static uint32_t
get_unlike_cells (const LifeLeaf *a, const LifeLeaf *b, uint32_t y)
{
  uint32_t unlike = 0;

  for (uint32_t plane = 0; plane < MAX (a->n_planes, b->n_planes); plane++)
    unlike |= (plane < a->n_planes ? a->planes[plane][y] : 0) ^
              (plane < b->n_planes ? b->planes[plane][y] : 0);
  return unlike;
}

static LifeNode
combine_leaves (LifeStore *store, LifeCombine how, LifeNode node_a, LifeNode node_b)
{
  LifeLeaf a;
  LifeLeaf b;
  LifeLeaf result;

  life_store_read_leaf (store, node_a, &a);
  life_store_read_leaf (store, node_b, &b);
  result.n_planes = MAX (a.n_planes, b.n_planes);

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    {
      uint32_t live_b = life_leaf_get_occupied (&b, y);
      uint32_t from_a = how == LIFE_COMBINE_AND ? live_b : ~live_b;
      uint32_t from_b = how == LIFE_COMBINE_OR ? live_b : 0;

      if (how == LIFE_COMBINE_XOR)
        from_b = ~life_leaf_get_occupied (&a, y);
      else if (how == LIFE_COMBINE_UNLIKE)
        from_a = get_unlike_cells (&a, &b, y);
      for (uint32_t plane = 0; plane < result.n_planes; plane++)
        result.planes[plane][y] = (plane < a.n_planes ? a.planes[plane][y] & from_a : 0) |
                                  (plane < b.n_planes ? b.planes[plane][y] & from_b : 0);
    }
  return life_store_make_leaf (store, &result);
}

static LifeNode
combine_nodes (Combination *self, LifeNode a, LifeNode b, uint32_t level)
{
  LifeMemo *memo = &self->memo;
  LifeMemoKey pair = { level, { a, b } };
  LifeNode result = LIFE_NODE_EMPTY;

  if (life_store_has_failed (memo->store) || combine_at_once (self, &pair, &result) ||
      life_memo_find (memo, &pair, &result))
    return result;
  if (level == LIFE_LEAF_LEVEL)
    return life_memo_add (memo, &pair, combine_leaves (memo->store, self->how, a, b));

  const LifeNode *of_a = life_store_get_children (memo->store, a);
  const LifeNode *of_b = life_store_get_children (memo->store, b);
  LifeNode children[4];

  for (LifeQuadrant quadrant = LIFE_NW; quadrant <= LIFE_SE; quadrant++)
    children[quadrant] = combine_nodes (self, of_a[quadrant], of_b[quadrant], level - 1);
  return life_memo_add (memo, &pair, life_store_make_node (memo->store, level, children));
}

LifePattern *
life_pattern_combine (LifePattern *a, LifeCombine how, LifePattern *b)
{
  LifeStore *store = life_pattern_get_store (a);
  g_autoptr (LifePattern) local = life_pattern_copy_to (b, store);
  Combination self = { { .store = store }, how, life_pattern_get_level (local) };
  uint32_t level = MAX (life_pattern_get_level (a), life_pattern_get_level (local));
  LifeNode root = combine_nodes (&self, life_pattern_get_root_at (a, level),
                                 life_pattern_get_root_at (local, level), level);

  life_memo_clear (&self.memo);
  return life_pattern_new (store, root, level);
}

LifePattern *
life_pattern_clip (LifePattern *pattern, const LifeRect *area)
{
  LifeStore *store = life_pattern_get_store (pattern);
  LifeRect root = life_tree_root_rect (life_pattern_get_level (pattern));
  LifeRect overlap;

  if (!life_rect_intersect (&root, area, &overlap))
    return life_pattern_new_empty (store);

  g_autoptr (LifePattern) mask = life_shape_rectangle (store, &overlap);

  return life_pattern_combine (pattern, LIFE_COMBINE_AND, mask);
}

static void
recolour_leaf (LifeLeaf *leaf, uint32_t state)
{
  uint32_t n_planes = g_bit_storage (state);

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    {
      uint32_t live = life_leaf_get_occupied (leaf, y);

      for (uint32_t plane = 0; plane < n_planes; plane++)
        leaf->planes[plane][y] = state >> plane & 1 ? live : 0;
    }
  leaf->n_planes = n_planes;
}

LifePattern *
life_pattern_recolour (LifePattern *mask, uint8_t state)
{
  g_return_val_if_fail (state != 0, NULL);

  return life_tree_map (
      mask, &(LifeTreeMap){ recolour_leaf, state, { LIFE_NW, LIFE_NE, LIFE_SW, LIFE_SE } });
}

static void
limit_leaf (LifeLeaf *leaf, uint32_t n_states)
{
  if (n_states >> leaf->n_planes != 0)
    return;

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    {
      /* Compares a row of states at once. From the lowest bit up, the last difference decides. */
      uint32_t less = 0;

      for (uint32_t plane = 0; plane < leaf->n_planes; plane++)
        if (n_states >> plane & 1)
          less |= ~leaf->planes[plane][y];
        else
          less &= ~leaf->planes[plane][y];
      for (uint32_t plane = 0; plane < leaf->n_planes; plane++)
        leaf->planes[plane][y] &= less;
    }
}

LifePattern *
life_pattern_limit_states (LifePattern *pattern, uint32_t n_states)
{
  return life_tree_map (
      pattern, &(LifeTreeMap){ limit_leaf, n_states, { LIFE_NW, LIFE_NE, LIFE_SW, LIFE_SE } });
}

LifePattern *
life_pattern_map_states (LifePattern *pattern, const uint8_t *states)
{
  return life_tree_map (pattern, &(LifeTreeMap){ .sources = { LIFE_NW, LIFE_NE, LIFE_SW, LIFE_SE },
                                                 .states = states });
}
