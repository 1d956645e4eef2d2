/* Takes a part of a pattern into another store, without visiting the rest. */

#include "life-edit.h"
#include "life-memo.h"
#include "life-tree.h"

typedef struct
{
  const LifeStore *from;
  const LifeRect *area;
  LifeMemo memo; /* of the nodes that lie wholly in the area */
} Crop;

/* Leaves that touch the area come whole. */
static LifeNode
crop_node (Crop *self, LifeNode node, uint32_t level, LifePoint corner)
{
  const int64_t last = (int64_t) ((UINT64_C (1) << level) - 1);
  const LifeRect square = { corner.x, corner.y, corner.x + last, corner.y + last };
  const gboolean is_inside = life_rect_encloses (self->area, &square);
  const LifeMemoKey key = { level, { node } };
  LifeStore *to = self->memo.store;
  LifeNode children[4];
  LifeNode result = LIFE_NODE_EMPTY;

  if (node == LIFE_NODE_EMPTY || life_store_has_failed (to) ||
      !life_rect_intersect (self->area, &square, NULL))
    return LIFE_NODE_EMPTY;

  if (level == LIFE_LEAF_LEVEL)
    {
      LifeLeaf leaf;

      life_store_read_leaf (self->from, node, &leaf);
      return life_store_make_leaf (to, &leaf);
    }

  if (is_inside && life_memo_find (&self->memo, &key, &result))
    return result;

  for (LifeQuadrant quadrant = LIFE_NW; quadrant <= LIFE_SE; quadrant++)
    children[quadrant] = crop_node (self, life_store_get_children (self->from, node)[quadrant],
                                    level - 1, life_tree_child_corner (corner, level, quadrant));
  result = life_store_make_node (to, level, children);
  return is_inside ? life_memo_add (&self->memo, &key, result) : result;
}

LifePattern *
life_pattern_copy_area (const LifePattern *pattern, const LifeRect *area, LifeStore *store)
{
  const uint32_t level = life_pattern_get_level (pattern);
  const LifeRect square = life_tree_root_rect (level);
  Crop self = { life_pattern_get_store (pattern), area, { .store = store } };
  const LifeNode root = crop_node (&self, life_pattern_get_root (pattern), level,
                                   (LifePoint){ square.left, square.top });
  g_autoptr (LifePattern) rough = life_pattern_new (store, root, level);

  life_memo_clear (&self.memo);
  return life_pattern_clip (rough, area);
}
