/* A kernel steps a leaf for less than it costs to look it up. A rule table has no kernel, and costs
 * a look-up for each cell, so under such a rule HashLife works on a fine tree: one with no leaves,
 * whose smallest nodes have cells for children. Its nodes are in the store with all the others.
 *
 * A step converts the pattern's tree at its start and the result at its end, and no square between.
 * A node and its twin of the other kind remember each other, so that costs only what has changed.
 * The ordinary one has no other use for its result, nor the fine one for its population. */

#include "life-fine-tree.h"

#include "life-leaf.h"
#include "life-store-private.h"

#define SIDE LIFE_LEAF_SIDE
#define LEAVES_PER_REPORT 128

typedef struct
{
  LifeStore *store;
  const LifeMonitor *monitor;
  uint32_t n_leaves;
  gboolean cancelled;
} Converter;

static inline LifeNode
make_cell (uint8_t state)
{
  return state != 0 ? LIFE_KIND_CELL | state : LIFE_NODE_EMPTY;
}

static inline LifeNode
join (LifeStore *store, const LifeNode children[4])
{
  return life_store_intern_node (store, children, life_node_hash (children));
}

static gboolean
is_off (const Converter *self)
{
  return self->cancelled || self->store->failed;
}

static void
count_leaf (Converter *self)
{
  if (++self->n_leaves % LEAVES_PER_REPORT == 0)
    self->cancelled = !life_monitor_report (self->monitor, 0, NULL);
}

/* A plain leaf has no record to remember its twin in. */
static LifeRecord *
find_record (const LifeStore *store, LifeNode node)
{
  return (node & LIFE_KIND_PLANE) == 0 ? life_store_get_record (store, node & LIFE_INDEX_MASK)
                                       : NULL;
}

/* One record can be both a leaf of many states and a node of plain leaves, with different twins. */
static uint8_t
get_twin_key (LifeNode node)
{
  return (node & LIFE_KIND_STACK) != 0 ? UINT8_MAX - 1 : UINT8_MAX;
}

static void
pair_up (const Converter *self, LifeNode node, LifeNode tree)
{
  if (is_off (self))
    return;

  LifeRecord *record = find_record (self->store, node);

  life_store_get_record (self->store, tree)->twin =
      (LifeTwin){ node, self->store->n_collections + 1 };
  if (record != NULL)
    {
      record->result = tree;
      record->result_key = get_twin_key (node);
    }
}

static LifeNode
read_square (LifeStore *store, const LifeLeaf *leaf, uint32_t x, uint32_t y, uint32_t level)
{
  const uint32_t side = 1U << level;
  uint32_t occupied = 0;
  LifeNode children[4];

  for (uint32_t i = 0; i < side; i++)
    occupied |= life_leaf_get_occupied (leaf, y + i);
  if (occupied >> x << (SIDE - side) == 0)
    return LIFE_NODE_EMPTY;

  for (uint32_t i = 0; i < 4; i++)
    children[i] = level == 1 ? make_cell (life_leaf_get_cell (leaf, x + i % 2, y + i / 2))
                             : read_square (store, leaf, x + i % 2 * side / 2, y + i / 2 * side / 2,
                                            level - 1);
  return join (store, children);
}

static G_GNUC_NO_INLINE LifeNode
read_leaf (Converter *self, LifeNode node)
{
  LifeLeaf leaf;

  count_leaf (self);
  life_store_read_leaf (self->store, node, &leaf);
  return read_square (self->store, &leaf, 0, 0, LIFE_LEAF_LEVEL);
}

static LifeNode
from_node (Converter *self, LifeNode node, uint32_t level)
{
  LifeNode children[4];

  if (node == LIFE_NODE_EMPTY || is_off (self))
    return LIFE_NODE_EMPTY;

  const LifeRecord *record = find_record (self->store, node);

  if (record != NULL && record->result_key == get_twin_key (node))
    return record->result;

  for (uint32_t i = 0; level > LIFE_LEAF_LEVEL && i < 4; i++)
    children[i] = from_node (self, life_store_get_children (self->store, node)[i], level - 1);

  const LifeNode tree =
      level > LIFE_LEAF_LEVEL ? join (self->store, children) : read_leaf (self, node);

  pair_up (self, node, tree);
  return tree;
}

LifeNode
life_fine_tree_from_node (LifeStore *store,
                          LifeNode node,
                          uint32_t level,
                          const LifeMonitor *monitor)
{
  return from_node (&(Converter){ store, monitor }, node, level);
}

/* Writes the 4×4 cells of a tree of the base level. */
static inline void
write_base (const LifeStore *store, LifeNode tree, uint8_t *cells, size_t stride)
{
#pragma GCC unroll 4
  for (size_t i = 0; i < 4; i++)
    {
      const LifeNode *quarter =
          life_store_get_record (store, life_store_get_record (store, tree)->children[i])->children;

#pragma GCC unroll 4
      for (size_t j = 0; j < 4; j++)
        cells[(i / 2 * 2 + j / 2) * stride + i % 2 * 2 + j % 2] = (uint8_t) quarter[j];
    }
}

static void
write_square (const LifeStore *store, LifeNode tree, uint8_t *cells, uint32_t level)
{
  const LifeNode *children = life_store_get_record (store, tree)->children;

  for (size_t i = 0; i < 4; i++)
    __builtin_prefetch (life_store_get_record (store, children[i]));

  for (size_t i = 0; i < 4; i++)
    {
      uint8_t *quarter = cells + ((i / 2 * SIDE + i % 2) << (level - 1));

      if (children[i] != LIFE_NODE_EMPTY && level - 1 == LIFE_FINE_BASE_LEVEL)
        write_base (store, children[i], quarter, SIDE);
      else if (children[i] != LIFE_NODE_EMPTY)
        write_square (store, children[i], quarter, level - 1);
    }
}

/* The lowest bit of each of eight bytes. */
static inline uint32_t
gather (uint64_t bytes)
{
  return (uint32_t) ((bytes & UINT64_C (0x0101010101010101)) * UINT64_C (0x0102040810204080) >> 56);
}

static G_GNUC_NO_INLINE LifeNode
write_leaf (Converter *self, LifeNode tree)
{
  uint64_t words[SIDE * SIDE / 8] = { 0 };
  LifeLeaf leaf = { .n_planes = 1 };

  count_leaf (self);
  write_square (self->store, tree, (uint8_t *) words, LIFE_LEAF_LEVEL);
  for (uint32_t i = 0; i < G_N_ELEMENTS (words); i++)
    for (uint64_t word = GUINT64_FROM_LE (words[i]), plane = 0; word != 0;
         word = word >> 1 & UINT64_C (0x7f7f7f7f7f7f7f7f))
      {
        leaf.planes[plane++][i / 4] |= gather (word) << i % 4 * 8;
        leaf.n_planes = MAX (leaf.n_planes, (uint32_t) plane);
      }
  return life_store_make_leaf (self->store, &leaf);
}

static LifeNode
to_node (Converter *self, LifeNode tree, uint32_t level)
{
  const LifeRecord *record = life_store_get_record (self->store, tree);
  LifeNode children[4];

  if (tree == LIFE_NODE_EMPTY || is_off (self))
    return LIFE_NODE_EMPTY;
  if (record->twin.epoch == self->store->n_collections + 1)
    return record->twin.node;

  for (uint32_t i = 0; level > LIFE_LEAF_LEVEL && i < 4; i++)
    children[i] = to_node (self, record->children[i], level - 1);

  const LifeNode node =
      level > LIFE_LEAF_LEVEL ? join (self->store, children) : write_leaf (self, tree);

  pair_up (self, node, tree);
  return node;
}

LifeNode
life_fine_tree_to_node (LifeStore *store, LifeNode tree, uint32_t level, const LifeMonitor *monitor)
{
  return to_node (&(Converter){ store, monitor }, tree, level);
}

LifeNode
life_fine_tree_step (LifeStore *store, const LifeRule *rule, LifeNode tree, uint32_t parity)
{
  uint8_t cells[4][4];
  uint8_t next[2][2];

  write_base (store, tree, cells[0], sizeof *cells);

  /* Squares lie where x + y is even, so it has the parity here that it has on the board. */
  for (int64_t y = 1; y <= 2; y++)
    life_rule_next_row (rule, &(LifeNeighbourhood){ &cells[y][1], 4, { 1, y }, parity }, 2,
                        next[y - 1]);
  return life_store_join (store, make_cell (next[0][0]), make_cell (next[0][1]),
                          make_cell (next[1][0]), make_cell (next[1][1]));
}
