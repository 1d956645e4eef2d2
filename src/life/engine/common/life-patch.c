#include "life-patch.h"

#include "life-store-private.h"

/* Coordinates from the top left of the root, so that each of their bits picks a child. */
static uint64_t
from_origin (int64_t coordinate, uint32_t root_level)
{
  return (uint64_t) coordinate + (UINT64_C (1) << (root_level - 1));
}

static gboolean
is_within (LifePoint point, uint32_t root_level)
{
  return root_level == 64 ||
         (from_origin (point.x, root_level) | from_origin (point.y, root_level)) >> root_level == 0;
}

typedef struct
{
  LifeStore *store;
  uint32_t root_level;
  uint32_t patch_level;
} Patcher;

/* Moves to the front the patches in the west or north half of their square. Returns how many. */
static size_t
partition (const Patcher *patcher, LifePatch *patches, size_t n, uint32_t level, gboolean by_row)
{
  size_t n_near = 0;

  for (size_t i = 0; i < n; i++)
    {
      const LifePatch patch = patches[i];
      const uint64_t place =
          from_origin (by_row ? patch.corner.y : patch.corner.x, patcher->root_level);

      patches[i] = patches[n_near];
      patches[n_near] = patch;
      n_near += ~place >> (level - 1) & 1;
    }
  return n_near;
}

static LifeNode
patch_node (const Patcher *patcher, LifeNode node, uint32_t level, LifePatch *patches, size_t n)
{
  size_t starts[5] = { 0, 0, 0, 0, n };
  LifeNode children[4];

  if (n == 0)
    return node;
  if (level == patcher->patch_level)
    return patches->node;

  starts[LIFE_SW] = partition (patcher, patches, n, level, TRUE);
  starts[LIFE_NE] = partition (patcher, patches, starts[LIFE_SW], level, FALSE);
  starts[LIFE_SE] = starts[LIFE_SW] + partition (patcher, patches + starts[LIFE_SW],
                                                 n - starts[LIFE_SW], level, FALSE);

  for (uint32_t i = 0; i < 4; i++)
    children[i] = patch_node (patcher, life_store_get_children (patcher->store, node)[i], level - 1,
                              patches + starts[i], starts[i + 1] - starts[i]);
  return life_store_make_node (patcher->store, level, children);
}

LifePattern *
life_pattern_patch (const LifePattern *pattern, uint32_t level, LifePatch *patches, size_t n)
{
  Patcher patcher = { pattern->store, MAX (pattern->level, level + 1), level };
  LifeNode root;

  for (size_t i = 0; i < n; i++)
    while (!is_within (patches[i].corner, patcher.root_level))
      patcher.root_level++;

  root = life_pattern_get_root_at (pattern, patcher.root_level);
  root = patch_node (&patcher, root, patcher.root_level, patches, n);
  return life_pattern_new (pattern->store, root, patcher.root_level);
}

guint
life_corner_hash (gconstpointer corner)
{
  const LifePoint *point = corner;

  return (guint) life_hash_mix ((uint64_t) point->x ^ UINT64_C (0x9e3779b97f4a7c15),
                                (uint64_t) point->y ^ UINT64_C (0xd6e8feb86659fd93));
}

gboolean
life_corner_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (LifePoint)) == 0;
}
