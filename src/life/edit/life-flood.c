/* Flood fill and "the object under the pointer" are one search, made a leaf at a time.
 *
 * A patch holds the cells of one leaf that the search may enter, and those that it has reached.
 * Visiting a patch spreads through it by whole rows until nothing changes, and then hands what
 * spills over its edges to the eight patches round it. Those that gain a cell join the queue. */

#include "life-shape.h"
#include "life-tree.h"

#define SIDE LIFE_LEAF_SIDE
#define MAX_REACH 2
#define MAX_PATCHES (LIFE_SHAPE_MAX_AREA / SIDE / SIDE)

/* A winding path enters a patch many times, so the bound on memory does not bound the time. */
#define MAX_VISITS (4 * MAX_PATCHES)

typedef struct
{
  LifePoint corner; /* first, so that a patch is its own key */
  uint32_t open[SIDE];
  uint32_t reached[SIDE];
  gboolean queued;
} Patch;

/* With its place in the table and the queue. */
#define PATCH_COST (sizeof (Patch) + 64)

typedef struct
{
  LifePattern *pattern;
  LifeRect limit;
  int32_t reach; /* 0 goes by edges through cells of @state; 1 and 2 hop between live cells */
  uint8_t state;
  GHashTable *patches;
  GQueue queue;
} Search;

static guint
hash_corner (gconstpointer key)
{
  const LifePoint *corner = key;
  uint64_t golden = UINT64_C (0x9e3779b97f4a7c15);

  return (guint) ((((uint64_t) corner->x * golden) ^ (uint64_t) corner->y) * golden >> 32);
}

static gboolean
corners_equal (gconstpointer a, gconstpointer b)
{
  const LifePoint *p = a;
  const LifePoint *q = b;

  return p->x == q->x && p->y == q->y;
}

static gboolean
copy_leaf (LifePoint corner, const LifeLeaf *leaf, gpointer copy)
{
  *(LifeLeaf *) copy = *leaf;
  return FALSE;
}

static uint32_t
cells_of_state (const LifeLeaf *leaf, uint32_t y, uint8_t state)
{
  uint32_t cells = state >> leaf->n_planes == 0 ? UINT32_MAX : 0;

  for (uint32_t plane = 0; plane < leaf->n_planes; plane++)
    cells &= state >> plane & 1 ? leaf->planes[plane][y] : ~leaf->planes[plane][y];
  return cells;
}

static Patch *
get_patch (Search *self, LifePoint corner)
{
  Patch *patch = g_hash_table_lookup (self->patches, &corner);
  LifeLeaf leaf;
  LifeLeaf allowed;

  if (patch != NULL)
    return patch;

  life_store_read_leaf (life_pattern_get_store (self->pattern), LIFE_NODE_EMPTY, &leaf);
  life_pattern_foreach_leaf (self->pattern, &(LifeRect){ corner.x, corner.y, corner.x, corner.y },
                             copy_leaf, &leaf);
  life_leaf_set_rect (&allowed, corner, &self->limit);

  patch = g_new0 (Patch, 1);
  patch->corner = corner;
  for (uint32_t y = 0; y < SIDE; y++)
    patch->open[y] =
        allowed.planes[0][y] & (self->reach == 0 ? cells_of_state (&leaf, y, self->state)
                                                 : life_leaf_get_occupied (&leaf, y));
  g_hash_table_add (self->patches, patch);
  return patch;
}

static uint64_t
widen (uint64_t row, int32_t reach)
{
  row |= row << 1 | row >> 1;
  return reach == MAX_REACH ? row | row << 1 | row >> 1 : row;
}

/* The cells of row @y that are one hop from those reached, with a margin of MAX_REACH bits at
 * either end. The row may be outside the patch. */
static uint64_t
spread (const Patch *patch, int32_t y, int32_t reach)
{
  int32_t depth = MAX (reach, 1);
  uint64_t near = 0;

  for (int32_t row = MAX (0, y - depth); row <= MIN (SIDE - 1, y + depth); row++)
    near |= (uint64_t) patch->reached[row] << MAX_REACH;
  if (reach > 0)
    return widen (near, reach);
  return y >= 0 && y < SIDE ? near | widen ((uint64_t) patch->reached[y] << MAX_REACH, 1) : near;
}

/* Returns whether the row gained a cell. */
static gboolean
fill_row (Patch *patch, int32_t y, int32_t reach)
{
  uint32_t open = patch->open[y];
  uint32_t last = patch->reached[y];

  if (last == open)
    return FALSE;

  uint32_t row = (uint32_t) (spread (patch, y, reach) >> MAX_REACH) & open;

  if (row == last)
    return FALSE;
  if (open == UINT32_MAX)
    row = open;
  for (; row != last; row = (uint32_t) widen (row, reach) & open)
    last = row;
  patch->reached[y] = row;
  return TRUE;
}

static void
fill_patch (Patch *patch, int32_t reach)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int32_t y = 0; y < SIDE; y++)
        changed |= fill_row (patch, y, reach);
      for (int32_t y = SIDE - 1; y >= 0; y--)
        changed |= fill_row (patch, y, reach);
    }
}

static void
enter (Search *self, Patch *patch, int64_t y, uint32_t cells)
{
  uint32_t gained = cells & patch->open[y] & ~patch->reached[y];

  patch->reached[y] |= gained;
  if (gained != 0 && !patch->queued)
    {
      patch->queued = TRUE;
      g_queue_push_tail (&self->queue, patch);
    }
}

static void
spill (Search *self, const Patch *patch)
{
  Patch *neighbours[3][3] = { 0 };

  for (int32_t y = -MAX_REACH; y < SIDE + MAX_REACH; y++)
    {
      uint64_t row = spread (patch, y, self->reach);
      int64_t band = (y + SIDE) / SIDE;
      uint32_t parts[] = { (uint32_t) (row << (SIDE - MAX_REACH)),
                           band == 1 ? 0 : (uint32_t) (row >> MAX_REACH),
                           (uint32_t) (row >> (SIDE + MAX_REACH)) };

      for (int64_t column = 0; column < 3; column++)
        {
          LifePoint corner = { patch->corner.x + (column - 1) * SIDE,
                               patch->corner.y + (band - 1) * SIDE };
          Patch **neighbour = &neighbours[band][column];

          if (parts[column] == 0)
            continue;
          if (*neighbour == NULL)
            *neighbour = get_patch (self, corner);
          enter (self, *neighbour, (y + SIDE) % SIDE, parts[column]);
        }
    }
}

static LifePattern *
collect_reached (Search *self)
{
  LifeStore *store = life_pattern_get_store (self->pattern);
  g_autoptr (GArray) leaves = g_array_new (FALSE, FALSE, sizeof (LifePlacedLeaf));
  LifeLeaf leaf = { .n_planes = 1 };
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, self->patches);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      const Patch *patch = key;

      for (uint32_t y = 0; y < SIDE; y++)
        leaf.planes[0][y] = patch->reached[y];

      LifePlacedLeaf placed = { patch->corner, life_store_make_leaf (store, &leaf) };

      if (placed.node != LIFE_NODE_EMPTY)
        g_array_append_val (leaves, placed);
    }
  return life_tree_assemble (store, leaves);
}

static LifePattern *
search (LifePattern *pattern, LifePoint start, const LifeRect *limit, int32_t reach)
{
  LifeStore *store = life_pattern_get_store (pattern);
  Search self = { .pattern = pattern, .reach = reach, .queue = G_QUEUE_INIT };

  if (!life_rect_intersect (limit, &LIFE_RECT_ALL, &self.limit) ||
      !life_rect_contains (&self.limit, start))
    return life_pattern_new_empty (store);

  g_auto (LifeLease) lease = { 0 };
  g_autoptr (GHashTable) patches = g_hash_table_new_full (hash_corner, corners_equal, g_free, NULL);
  LifePoint corner = { start.x & -SIDE, start.y & -SIDE };

  self.patches = patches;
  self.state = life_pattern_get_cell (pattern, start);
  enter (&self, get_patch (&self, corner), start.y - corner.y, 1U << (start.x - corner.x));

  for (uint64_t n_visits = 0; !g_queue_is_empty (&self.queue); n_visits++)
    {
      Patch *patch = g_queue_pop_head (&self.queue);

      if (n_visits == MAX_VISITS || g_hash_table_size (patches) > MAX_PATCHES ||
          !life_store_lease (store, &lease, g_hash_table_size (patches) * PATCH_COST))
        {
          g_queue_clear (&self.queue);
          return life_tree_refuse (store);
        }
      patch->queued = FALSE;
      fill_patch (patch, reach);
      spill (&self, patch);
    }
  return collect_reached (&self);
}

LifePattern *
life_shape_flood (LifePattern *pattern, LifePoint start, const LifeRect *limit, gboolean *escaped)
{
  LifePattern *mask = search (pattern, start, limit, 0);
  LifeRect bounds;

  if (escaped != NULL)
    *escaped = life_pattern_get_bounds (mask, &bounds) &&
               (bounds.left == limit->left || bounds.top == limit->top ||
                bounds.right == limit->right || bounds.bottom == limit->bottom);
  return mask;
}

LifePattern *
life_shape_object (LifePattern *pattern, LifePoint start, uint32_t reach)
{
  g_return_val_if_fail (reach >= 1 && reach <= MAX_REACH, NULL);

  return search (pattern, start, &LIFE_RECT_ALL, (int32_t) reach);
}
