/* Cells go first into drafts: leaves that can still change, found through a hash table. Now and
 * then the drafts are sorted into the tree, which keeps their memory small and lets the store's
 * budget apply. A long run skips the drafts and is written into the tree itself, where its equal
 * stretches are one node, so a line of 10^12 cells costs about as much as its two ends. */

#include "life-builder.h"

#include <string.h>

#define FIRST_CAPACITY 16
#define USUAL_DRAFTS (1U << 14)
#define MOST_DRAFTS (1U << 18)
#define LONG_RUN 2048
#define LOWEST_ROOT_LEVEL (LIFE_LEAF_LEVEL + 1)

typedef uint32_t Rows[LIFE_LEAF_SIDE];

typedef struct
{
  LifePoint corner;
  uint32_t index; /* into the planes */
} Draft;

struct LifeBuilder
{
  LifeStore *store;
  LifeNode root; /* centred on the origin */
  uint32_t level;

  Draft *drafts;
  uint32_t n_drafts;
  uint32_t capacity;
  uint32_t latest;
  uint32_t *slots; /* twice the capacity; a draft's index plus one, or 0 */
  Rows *planes[LIFE_MAX_PLANES];
  uint32_t n_planes;
  LifeLease lease;
};

typedef struct
{
  int64_t left;
  int64_t right;
  int64_t y;
  uint8_t state;

  /* For each level, the last node that the run crossed from side to side, and what it became. */
  struct
  {
    gboolean known;
    LifeNode before;
    LifeNode after;
  } crossed[LIFE_MAX_LEVEL + 1];
} LongRun;

static int64_t
half_side (uint32_t level)
{
  return INT64_C (1) << (level - 1);
}

static LifePoint
root_corner (const LifeBuilder *builder)
{
  return (LifePoint){ -half_side (builder->level), -half_side (builder->level) };
}

static LifePoint
child_corner (LifePoint corner, uint32_t level, uint32_t quadrant)
{
  return (LifePoint){ corner.x + (quadrant & 1) * half_side (level),
                      corner.y + (quadrant >> 1) * half_side (level) };
}

static gboolean
level_holds (uint32_t level, LifePoint point)
{
  return MIN (point.x, point.y) >= -half_side (level) && MAX (point.x, point.y) < half_side (level);
}

static void
grow_root (LifeBuilder *builder, LifePoint point)
{
  for (; !level_holds (builder->level, point); builder->level++)
    {
      const LifeNode *old = life_store_get_children (builder->store, builder->root);
      LifeNode children[4];

      for (uint32_t quadrant = 0; quadrant < 4; quadrant++)
        {
          LifeNode padded[4] = { LIFE_NODE_EMPTY };

          padded[3 - quadrant] = old[quadrant];
          children[quadrant] = life_store_make_node (builder->store, builder->level, padded);
        }
      builder->root = life_store_make_node (builder->store, builder->level + 1, children);
    }
}

/* Moves to the front the drafts that lie before @middle on one axis, and counts them. */
static uint32_t
partition (Draft *drafts, uint32_t n_drafts, gboolean by_y, int64_t middle)
{
  uint32_t n_before = 0;

  for (uint32_t i = 0; i < n_drafts; i++)
    if ((by_y ? drafts[i].corner.y : drafts[i].corner.x) < middle)
      {
        const Draft moved = drafts[i];

        drafts[i] = drafts[n_before];
        drafts[n_before++] = moved;
      }
  return n_before;
}

static LifeNode
merge_drafts (LifeBuilder *builder,
              LifeNode node,
              uint32_t level,
              LifePoint corner,
              Draft *drafts,
              uint32_t n_drafts)
{
  if (n_drafts == 0 || life_store_has_failed (builder->store))
    return node;

  if (level == LIFE_LEAF_LEVEL)
    {
      LifeLeaf leaf;

      leaf.n_planes = builder->n_planes;
      for (uint32_t plane = 0; plane < leaf.n_planes; plane++)
        memcpy (leaf.planes[plane], builder->planes[plane][drafts->index], sizeof (Rows));
      return life_store_make_leaf (builder->store, &leaf);
    }

  const LifePoint middle = child_corner (corner, level, LIFE_SE);
  const uint32_t north = partition (drafts, n_drafts, TRUE, middle.y);
  const uint32_t starts[5] = {
    0,        partition (drafts, north, FALSE, middle.x),
    north,    north + partition (drafts + north, n_drafts - north, FALSE, middle.x),
    n_drafts,
  };
  LifeNode children[4];

  memcpy (children, life_store_get_children (builder->store, node), sizeof children);
  for (uint32_t i = 0; i < 4; i++)
    children[i] = merge_drafts (builder, children[i], level - 1, child_corner (corner, level, i),
                                drafts + starts[i], starts[i + 1] - starts[i]);
  return life_store_make_node (builder->store, level, children);
}

static gboolean
is_at (const Draft *draft, LifePoint corner)
{
  return draft->corner.x == corner.x && draft->corner.y == corner.y;
}

static uint32_t *
find_slot (const LifeBuilder *builder, LifePoint corner)
{
  const uint64_t x = (uint64_t) corner.x * UINT64_C (0x9e3779b97f4a7c15);
  const uint64_t hash = ((x ^ x >> 32) + (uint64_t) corner.y) * UINT64_C (0xd6e8feb86659fd93);

  for (uint64_t i = hash >> 40;; i++)
    {
      uint32_t *slot = &builder->slots[i & (2 * builder->capacity - 1)];

      if (*slot == 0 || is_at (&builder->drafts[*slot - 1], corner))
        return slot;
    }
}

static void
set_capacity (LifeBuilder *builder, uint32_t capacity)
{
  builder->capacity = capacity;
  builder->drafts = g_renew (Draft, builder->drafts, capacity);
  for (uint32_t plane = 0; plane < builder->n_planes; plane++)
    builder->planes[plane] = g_renew (Rows, builder->planes[plane], capacity);

  g_free (builder->slots);
  builder->slots = g_new0 (uint32_t, (size_t) 2 * capacity);
  for (uint32_t i = 0; i < builder->n_drafts; i++)
    *find_slot (builder, builder->drafts[i].corner) = i + 1;
}

static void
need_planes (LifeBuilder *builder, uint32_t n_planes)
{
  for (; builder->n_planes < n_planes; builder->n_planes++)
    builder->planes[builder->n_planes] = g_new0 (Rows, builder->capacity);
}

static void
flush (LifeBuilder *builder)
{
  /* In reverse, so that each probe still passes the slots that it passed on the way in. */
  for (uint32_t i = builder->n_drafts; i > 0; i--)
    *find_slot (builder, builder->drafts[i - 1].corner) = 0;

  builder->root = merge_drafts (builder, builder->root, builder->level, root_corner (builder),
                                builder->drafts, builder->n_drafts);
  builder->n_drafts = 0;
}

static LifeNode
find_leaf (const LifeBuilder *builder, LifePoint corner)
{
  const uint64_t x = (uint64_t) corner.x + (uint64_t) half_side (builder->level);
  const uint64_t y = (uint64_t) corner.y + (uint64_t) half_side (builder->level);
  LifeNode node = builder->root;

  for (uint32_t bit = builder->level - 1; bit >= LIFE_LEAF_LEVEL && node != LIFE_NODE_EMPTY; bit--)
    node = life_store_get_children (builder->store, node)[(x >> bit & 1) + 2 * (y >> bit & 1)];
  return node;
}

static gboolean
may_grow (LifeBuilder *builder)
{
  const uint64_t each = sizeof (Draft) + 2 * sizeof (uint32_t) + builder->n_planes * sizeof (Rows);

  return !life_store_shares_budget (builder->store) ||
         life_lease_resize (&builder->lease, each * builder->capacity * 2);
}

static uint32_t
add_draft (LifeBuilder *builder, LifePoint corner)
{
  LifeLeaf leaf;

  /* A flush between two bands of leaves wastes no node on a leaf that is half done. */
  if (builder->n_drafts == MOST_DRAFTS ||
      (builder->n_drafts == builder->capacity && !may_grow (builder)) ||
      (builder->n_drafts >= USUAL_DRAFTS && corner.y != builder->drafts[builder->latest].corner.y))
    flush (builder);
  if (builder->n_drafts == builder->capacity)
    set_capacity (builder, 2 * builder->capacity);

  const uint32_t index = builder->n_drafts++;

  builder->drafts[index] = (Draft){ corner, index };
  *find_slot (builder, corner) = index + 1;

  grow_root (builder, corner);
  life_store_read_leaf (builder->store, find_leaf (builder, corner), &leaf);
  need_planes (builder, leaf.n_planes);
  for (uint32_t plane = 0; plane < builder->n_planes; plane++)
    if (plane < leaf.n_planes)
      memcpy (builder->planes[plane][index], leaf.planes[plane], sizeof (Rows));
    else
      memset (builder->planes[plane][index], 0, sizeof (Rows));
  return index;
}

/* Row by row, the draft wanted is nearly always the latest, or the one that was made after it. */
static uint32_t
get_draft (LifeBuilder *builder, LifePoint corner)
{
  for (uint32_t i = builder->latest; i < MIN (builder->latest + 2, builder->n_drafts); i++)
    if (is_at (&builder->drafts[i], corner))
      return i;

  const uint32_t found = *find_slot (builder, corner);

  return found != 0 ? found - 1 : add_draft (builder, corner);
}

static void
paint (uint32_t *row, uint32_t mask, uint8_t state, uint32_t plane)
{
  *row = (*row & ~mask) | (mask & -(uint32_t) (state >> plane & 1));
}

/* The cells from @left to @right that lie in the leaf whose first column is @corner_x. */
static uint32_t
span_mask (int64_t corner_x, int64_t left, int64_t right)
{
  const int64_t last = corner_x + LIFE_LEAF_SIDE - 1;

  return UINT32_MAX << (MAX (left, corner_x) - corner_x) & UINT32_MAX >> (last - MIN (right, last));
}

static LifeNode
run_across_leaf (LifeStore *store, LifeNode node, LifePoint corner, const LongRun *run)
{
  LifeLeaf leaf;

  life_store_read_leaf (store, node, &leaf);
  for (; leaf.n_planes < g_bit_storage (run->state); leaf.n_planes++)
    memset (leaf.planes[leaf.n_planes], 0, sizeof (Rows));
  for (uint32_t plane = 0; plane < leaf.n_planes; plane++)
    paint (&leaf.planes[plane][run->y - corner.y], span_mask (corner.x, run->left, run->right),
           run->state, plane);
  return life_store_make_leaf (store, &leaf);
}

static LifeNode
run_across (LifeStore *store, LifeNode node, uint32_t level, LifePoint corner, LongRun *run)
{
  const int64_t right = corner.x + half_side (level) + (half_side (level) - 1);
  const gboolean crosses = run->left <= corner.x && run->right >= right;
  LifeNode result = LIFE_NODE_EMPTY;

  if (run->right < corner.x || run->left > right || life_store_has_failed (store))
    return node;
  if (crosses && run->crossed[level].known && run->crossed[level].before == node)
    return run->crossed[level].after;

  if (level == LIFE_LEAF_LEVEL)
    result = run_across_leaf (store, node, corner, run);
  else
    {
      const uint32_t west = run->y < corner.y + half_side (level) ? LIFE_NW : LIFE_SW;
      LifeNode children[4];

      memcpy (children, life_store_get_children (store, node), sizeof children);
      for (uint32_t i = west; i <= west + 1; i++)
        children[i] =
            run_across (store, children[i], level - 1, child_corner (corner, level, i), run);
      result = life_store_make_node (store, level, children);
    }

  if (crosses)
    {
      run->crossed[level].known = TRUE;
      run->crossed[level].before = node;
      run->crossed[level].after = result;
    }
  return result;
}

static void
set_long_run (LifeBuilder *builder, LifePoint start, int64_t right, uint8_t state)
{
  LongRun run = { start.x, right, start.y, state };

  flush (builder);
  grow_root (builder, start);
  grow_root (builder, (LifePoint){ right, start.y });
  builder->root =
      run_across (builder->store, builder->root, builder->level, root_corner (builder), &run);
}

LifeBuilder *
life_builder_new (LifeStore *store)
{
  LifeBuilder *builder = g_new0 (LifeBuilder, 1);

  builder->store = life_store_ref (store);
  builder->level = LOWEST_ROOT_LEVEL;
  builder->n_planes = 1;
  set_capacity (builder, FIRST_CAPACITY);
  return builder;
}

void
life_builder_free (LifeBuilder *builder)
{
  for (uint32_t plane = 0; plane < builder->n_planes; plane++)
    g_free (builder->planes[plane]);
  g_free (builder->slots);
  g_free (builder->drafts);
  life_lease_clear (&builder->lease);
  life_store_unref (builder->store);
  g_free (builder);
}

void
life_builder_set_mask (LifeBuilder *builder, LifePoint start, uint32_t mask, uint8_t state)
{
  const LifePoint corner = { start.x, start.y & -(int64_t) LIFE_LEAF_SIDE };

  g_return_if_fail (start.x % LIFE_LEAF_SIDE == 0);

  if (!level_holds (LIFE_MAX_LEVEL, start))
    {
      life_store_fail (builder->store, LIFE_ERROR_LIMIT);
      return;
    }

  builder->latest = get_draft (builder, corner);
  need_planes (builder, g_bit_storage (state));
  for (uint32_t plane = 0; plane < builder->n_planes; plane++)
    paint (&builder->planes[plane][builder->latest][start.y - corner.y], mask, state, plane);
}

void
life_builder_set_run (LifeBuilder *builder, LifePoint start, uint64_t length, uint8_t state)
{
  if (length == 0)
    return;

  if (!level_holds (LIFE_MAX_LEVEL, start) || length > (uint64_t) LIFE_LIMIT - (uint64_t) start.x)
    {
      life_store_fail (builder->store, LIFE_ERROR_LIMIT);
      return;
    }

  const int64_t right = start.x + (int64_t) (length - 1);

  if (length >= LONG_RUN)
    set_long_run (builder, start, right, state);
  else
    for (int64_t x = start.x & -(int64_t) LIFE_LEAF_SIDE; x <= right; x += LIFE_LEAF_SIDE)
      life_builder_set_mask (builder, (LifePoint){ x, start.y }, span_mask (x, start.x, right),
                             state);
}

void
life_builder_set_cell (LifeBuilder *builder, LifePoint point, uint8_t state)
{
  life_builder_set_run (builder, point, 1, state);
}

LifePattern *
life_builder_finish (LifeBuilder *builder)
{
  flush (builder);

  LifePattern *pattern = life_pattern_new (builder->store, builder->root, builder->level);

  builder->root = LIFE_NODE_EMPTY;
  builder->level = LOWEST_ROOT_LEVEL;
  return pattern;
}
