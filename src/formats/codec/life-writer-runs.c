/* Walks a quadtree in reading order.
 *
 * A band is the nodes of one level that share their rows, from west to east, without the empty
 * ones. It splits into a northern and a southern band of the level below, and so on down to leaves,
 * which are read row by row. Equal nodes side by side are one stretch of the band, so a line of
 * 10^12 cells is never spelled out. */

#include <string.h>

#include "life-memo.h"
#include "life-writer.h"

#define BATCH_SIZE 1024
#define STEPS_BETWEEN_POLLS (1U << 16)

/* A band this long has at least one run for every two stretches, and mostly far more. */
#define MOST_STRETCHES (1U << 22)

typedef struct
{
  int64_t x;
  uint64_t count;
  LifeNode node;
} Stretch;

typedef struct
{
  LifeWriter *writer;
  const LifeStore *store;
  LifeRunsFunc func;
  gpointer data;
  LifeRect bounds;
  uint32_t n_planes;
  uint32_t n_steps;
  GArray *bands[LIFE_MAX_LEVEL + 1]; /* of Stretch, for each level */
  GArray *rows;                      /* the planes of the band of leaves */
  size_t n_runs;
  LifeRun runs[BATCH_SIZE + LIFE_LEAF_SIDE];
} Walk;

static void
add_run (Walk *walk, LifePoint start, uint64_t length, uint8_t state)
{
  LifeRun *last = &walk->runs[MAX (walk->n_runs, 1) - 1];

  if (walk->n_runs > 0 && (uint64_t) last->start.x + last->length == (uint64_t) start.x &&
      last->start.y == start.y && last->state == state)
    last->length += length;
  else
    walk->runs[walk->n_runs++] = (LifeRun){ start, length, state };
}

/* Called after each row of a leaf. The last run stays, since it may yet grow. */
static gboolean
step (Walk *walk, int64_t y)
{
  if (walk->n_runs >= BATCH_SIZE)
    {
      if (!walk->func (walk->writer, walk->runs, walk->n_runs - 1, walk->data))
        return FALSE;
      walk->runs[0] = walk->runs[walk->n_runs - 1];
      walk->n_runs = 1;
    }

  return ++walk->n_steps % STEPS_BETWEEN_POLLS != 0 ||
         life_writer_poll (walk->writer, ((double) y - (double) walk->bounds.top) /
                                             (double) life_rect_height (&walk->bounds));
}

static gboolean
walk_row (Walk *walk, const uint32_t *row, const Stretch *stretch, int64_t y)
{
  uint32_t alive = 0;
  uint64_t edges = UINT64_C (1) << LIFE_LEAF_SIDE; /* where the state changes */

  for (uint32_t plane = 0; plane < walk->n_planes; plane++)
    {
      alive |= row[plane * LIFE_LEAF_SIDE];
      edges |= row[plane * LIFE_LEAF_SIDE] ^ row[plane * LIFE_LEAF_SIDE] << 1;
    }

  const gboolean uniform = edges == (UINT64_C (1) << LIFE_LEAF_SIDE | 1);
  const uint64_t n_copies = uniform ? 1 : stretch->count;

  for (uint64_t copy = 0; alive != 0 && copy < n_copies; copy++)
    {
      for (uint32_t starts = (uint32_t) edges & alive; starts != 0; starts &= starts - 1)
        {
          const uint32_t x = (uint32_t) __builtin_ctz (starts);
          const uint64_t length = (uint64_t) __builtin_ctzll (edges >> x >> 1) + 1;
          const uint64_t left = (uint64_t) stretch->x + copy * LIFE_LEAF_SIDE + x;
          uint32_t state = 0;

          for (uint32_t plane = 0; plane < walk->n_planes; plane++)
            state |= (row[plane * LIFE_LEAF_SIDE] >> x & 1) << plane;
          add_run (walk, (LifePoint){ (int64_t) left, y },
                   uniform ? length * stretch->count : length, (uint8_t) state);
        }

      if (!step (walk, y))
        return FALSE;
    }
  return TRUE;
}

static gboolean
walk_leaves (Walk *walk, const GArray *band, int64_t top)
{
  const guint stride = walk->n_planes * LIFE_LEAF_SIDE;
  LifeLeaf leaf;

  g_array_set_size (walk->rows, 0);
  g_array_set_size (walk->rows, band->len * stride);
  for (guint i = 0; i < band->len; i++)
    {
      life_store_read_leaf (walk->store, g_array_index (band, Stretch, i).node, &leaf);
      memcpy (&g_array_index (walk->rows, uint32_t, i * stride), leaf.planes,
              MIN (leaf.n_planes, walk->n_planes) * sizeof leaf.planes[0]);
    }

  for (guint y = 0; y < LIFE_LEAF_SIDE; y++)
    for (guint i = 0; i < band->len; i++)
      if (!walk_row (walk, &g_array_index (walk->rows, uint32_t, i * stride + y),
                     &g_array_index (band, Stretch, i), top + y))
        return FALSE;
  return TRUE;
}

static void
add_stretch (GArray *band, uint32_t level, uint64_t x, uint64_t count, LifeNode node)
{
  const Stretch stretch = { (int64_t) x, count, node };
  Stretch *last = band->len > 0 ? &g_array_index (band, Stretch, band->len - 1) : NULL;

  if (last != NULL && last->node == node && (uint64_t) last->x + (last->count << level) == x)
    last->count += count;
  else if (node != LIFE_NODE_EMPTY)
    g_array_append_val (band, stretch);
}

/* Fills the band of the level below with the children from @west on. */
static gboolean
split_band (Walk *walk, uint32_t level, LifeQuadrant west)
{
  GArray *half = g_array_set_size (walk->bands[level - 1], 0);

  for (guint i = 0; i < walk->bands[level]->len; i++)
    {
      const Stretch *stretch = &g_array_index (walk->bands[level], Stretch, i);
      const LifeNode *pair = life_store_get_children (walk->store, stretch->node) + west;

      if (pair[0] == pair[1])
        add_stretch (half, level - 1, (uint64_t) stretch->x, 2 * stretch->count, pair[0]);
      else if (half->len + stretch->count > MOST_STRETCHES)
        return life_writer_check_size (walk->writer, UINT64_MAX);
      else
        for (uint64_t k = 0; k < 2 * stretch->count; k++)
          add_stretch (half, level - 1, (uint64_t) stretch->x + (k << (level - 1)), 1, pair[k % 2]);
    }
  return TRUE;
}

static gboolean
walk_band (Walk *walk, uint32_t level, int64_t top)
{
  if (walk->bands[level]->len == 0)
    return TRUE;
  if (level == LIFE_LEAF_LEVEL)
    return walk_leaves (walk, walk->bands[level], top);

  return split_band (walk, level, LIFE_NW) && walk_band (walk, level - 1, top) &&
         split_band (walk, level, LIFE_SW) &&
         walk_band (walk, level - 1, top + (INT64_C (1) << (level - 1)));
}

gboolean
life_writer_foreach_run (LifeWriter *writer, LifeRunsFunc func, gpointer data)
{
  const LifeBoard *board = &writer->pattern_file->board;
  const uint32_t level = life_pattern_get_level (board->pattern);
  const int64_t corner = -(INT64_C (1) << (level - 1));
  g_autofree Walk *walk = g_new0 (Walk, 1);

  if (!life_pattern_get_bounds (board->pattern, &walk->bounds))
    return TRUE;

  walk->writer = writer;
  walk->store = life_pattern_get_store (board->pattern);
  walk->func = func;
  walk->data = data;
  walk->n_planes = g_bit_storage (life_rule_get_n_states (board->rule) - 1);
  walk->rows = g_array_new (FALSE, TRUE, sizeof (uint32_t));
  for (uint32_t i = LIFE_LEAF_LEVEL; i <= level; i++)
    walk->bands[i] = g_array_new (FALSE, FALSE, sizeof (Stretch));

  add_stretch (walk->bands[level], level, (uint64_t) corner, 1,
               life_pattern_get_root (board->pattern));

  const gboolean success =
      walk_band (walk, level, corner) && func (writer, walk->runs, walk->n_runs, data);

  for (uint32_t i = LIFE_LEAF_LEVEL; i <= level; i++)
    g_array_unref (walk->bands[i]);
  g_array_unref (walk->rows);
  return success;
}

/* Counts the live cells that have a dead one to their west in the same leaf, up to UINT32_MAX. */
static uint32_t
count_starts (const LifeStore *store, LifeMemo *memo, LifeNode node, uint32_t level)
{
  const LifeMemoKey key = { level, { node } };
  uint32_t known = 0;
  uint64_t count = 0;

  if (node == LIFE_NODE_EMPTY || life_store_has_failed (memo->store) ||
      life_memo_find (memo, &key, &known))
    return known;

  if (level == LIFE_LEAF_LEVEL)
    {
      LifeLeaf leaf;

      life_store_read_leaf (store, node, &leaf);
      for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
        {
          uint32_t alive = 0;

          for (uint32_t plane = 0; plane < leaf.n_planes; plane++)
            alive |= leaf.planes[plane][y];
          count += (uint64_t) __builtin_popcount (alive >> 1 & ~alive);
        }
    }
  else
    for (uint32_t i = 0; i < 4; i++)
      count += count_starts (store, memo, life_store_get_children (store, node)[i], level - 1);

  return life_memo_add (memo, &key, (uint32_t) MIN (count, UINT32_MAX));
}

uint64_t
life_writer_estimate_runs (const LifeWriter *writer)
{
  const LifePattern *pattern = writer->pattern_file->board.pattern;
  const LifeCount population = life_pattern_get_population (pattern);
  LifeRect bounds;

  if (population < LIFE_MAX_FILE_SIZE / 4 || !life_pattern_get_bounds (pattern, &bounds))
    return 0;

  g_autoptr (LifeStore) scratch = life_store_new (0);
  g_auto (LifeMemo) memo = { .store = scratch };
  const uint64_t n_rows = (uint64_t) (population / life_rect_width (&bounds));
  const uint64_t n_starts =
      count_starts (life_pattern_get_store (pattern), &memo, life_pattern_get_root (pattern),
                    life_pattern_get_level (pattern));

  return MAX (n_rows, n_starts);
}
