#include "life-store-private.h"

#include <glib/gi18n-lib.h>

#define PLANES_IN_STACK 3

LifeStore *
life_store_new (uint64_t budget)
{
  LifeStore *store = g_new0 (LifeStore, 1);

  atomic_init (&store->ref_count, 1);
  store->budget = budget > 0 ? budget : life_budget_get_limit ();
  store->shares_budget = budget == 0;
  store->n_shortages_seen = life_budget_count_shortages ();
  store->patterns = g_ptr_array_new ();
  life_pool_init (&store->nodes, LIFE_RECORD_SHIFT, life_node_hash, store->budget);
  life_pool_init (&store->planes, LIFE_PLANE_SHIFT, life_plane_hash, store->budget);
  return store;
}

LifeStore *
life_store_ref (LifeStore *store)
{
  atomic_fetch_add (&store->ref_count, 1);
  return store;
}

void
life_store_unref (LifeStore *store)
{
  if (atomic_fetch_sub (&store->ref_count, 1) > 1)
    return;

  life_store_free_dead_patterns (store);
  g_ptr_array_unref (store->patterns);
  life_pool_clear (&store->nodes);
  life_pool_clear (&store->planes);
  life_lease_clear (&store->lease);
  g_free (store->results_rule);
  g_free (store);
}

uint64_t
life_store_get_budget (const LifeStore *store)
{
  return store->budget;
}

/* Any thread may ask. The writer's own reads stay plain, as they are in HashLife's inner loop. */
uint64_t
life_store_get_size (const LifeStore *store)
{
  return __atomic_load_n (&store->size, __ATOMIC_RELAXED);
}

uint64_t
life_store_get_pinned_size (const LifeStore *store)
{
  return store->pinned_size;
}

const LifeNode *
life_store_get_children (const LifeStore *store, LifeNode node)
{
  return life_store_get_record (store, node)->children;
}

uint32_t
life_store_unstack (const LifeStore *store, LifeNode node, LifeNode planes[LIFE_STACK_SIZE])
{
  uint32_t n = 0;

  while ((node & LIFE_KIND_STACK) != 0)
    {
      const LifeNode *stack = life_store_get_children (store, node & LIFE_INDEX_MASK);

      for (uint32_t i = 0; i < PLANES_IN_STACK; i++)
        planes[n++] = stack[i];
      node = stack[PLANES_IN_STACK];
    }
  planes[n++] = node;

  while (n > 1 && planes[n - 1] == LIFE_NODE_EMPTY)
    n--;
  return n;
}

void
life_store_read_leaf (const LifeStore *store, LifeNode node, LifeLeaf *leaf)
{
  LifeNode planes[LIFE_STACK_SIZE];

  leaf->n_planes = life_store_unstack (store, node, planes);
  for (uint32_t i = 0; i < leaf->n_planes; i++)
    memcpy (leaf->planes[i], life_store_get_plane (store, planes[i]), LIFE_PLANE_SIZE);
}

/* Adds bits in parallel, as the baseline of x86-64 has no instruction that counts them. */
static uint32_t
count_plane (const uint32_t *rows)
{
  uint32_t sums = 0;

  for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
    {
      uint32_t bits = rows[y] - (rows[y] >> 1 & 0x55555555);

      bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
      bits = (bits + (bits >> 4)) & 0x0f0f0f0f;
      sums += (bits + (bits >> 8)) & 0x00ff00ff;
    }
  return (sums & 0xffff) + (sums >> 16);
}

uint64_t
life_store_get_population (const LifeStore *store, LifeNode node, uint32_t level)
{
  LifeLeaf leaf;

  if (level > LIFE_LEAF_LEVEL || node == LIFE_NODE_EMPTY)
    return life_store_get_record (store, node)->population;
  if ((node & LIFE_KIND_STACK) == 0)
    return count_plane (life_store_get_plane (store, node));

  life_store_read_leaf (store, node, &leaf);
  for (uint32_t i = 1; i < leaf.n_planes; i++)
    for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
      leaf.planes[0][y] |= leaf.planes[i][y];
  return count_plane (leaf.planes[0]);
}

static inline uint32_t
add_record (LifeStore *store, LifePool *pool, uint32_t hash, uint64_t cost)
{
  uint32_t index = 0;

  if (!store->failed && store->size + cost <= store->budget &&
      (G_LIKELY (pool->count < pool->n_paid) || life_store_pay_for_records (store, pool, cost)))
    index = life_pool_add (pool, hash);

  if (index == 0)
    life_store_fail (store, LIFE_ERROR_MEMORY);
  else
    __atomic_store_n (&store->size, store->size + cost, __ATOMIC_RELAXED);
  return index;
}

LifeNode
life_store_add_node (LifeStore *store, const LifeNode *children, uint32_t hash)
{
  const uint32_t index = add_record (store, &store->nodes, hash, LIFE_NODE_COST);

  if (index != 0)
    *life_store_get_record (store, index) =
        (LifeRecord){ .children = { children[0], children[1], children[2], children[3] } };
  return index;
}

uint32_t
life_plane_hash (const uint32_t rows[LIFE_LEAF_SIDE])
{
  uint64_t sum = 0;

#pragma GCC unroll 8
  for (size_t y = 0; y < LIFE_LEAF_SIDE; y += 4)
    {
      uint64_t words[2];

      memcpy (words, &rows[y], sizeof words);
      sum += life_hash_mix (words[0] ^ (UINT64_C (0x9e3779b97f4a7c15) * (y + 1)),
                            words[1] ^ (UINT64_C (0xd6e8feb86659fd93) * (y + 3)));
    }
  return (uint32_t) (sum ^ sum >> 32);
}

LifeNode
life_store_intern_plane (LifeStore *store, const uint32_t *rows, uint32_t hash)
{
  LifePool *pool = &store->planes;
  uint32_t index;

  if (memcmp (rows, life_store_get_plane (store, LIFE_NODE_EMPTY), LIFE_PLANE_SIZE) == 0)
    return LIFE_NODE_EMPTY;

  index = life_pool_find (pool, LIFE_PLANE_SHIFT, rows, LIFE_PLANE_SIZE, hash);
  if (index != 0)
    return index | LIFE_KIND_PLANE;

  index = add_record (store, pool, hash, LIFE_PLANE_COST);
  if (index == 0)
    return LIFE_NODE_EMPTY;

  memcpy (life_pool_get (pool, index, LIFE_PLANE_SHIFT), rows, LIFE_PLANE_SIZE);
  return index | LIFE_KIND_PLANE;
}

static LifeNode
stack_planes (LifeStore *store, const LifeLeaf *leaf, uint32_t first)
{
  LifeNode stack[4] = { LIFE_NODE_EMPTY };
  LifeNode node;

  for (uint32_t i = first; i < MIN (leaf->n_planes, first + PLANES_IN_STACK); i++)
    stack[i - first] =
        life_store_intern_plane (store, leaf->planes[i], life_plane_hash (leaf->planes[i]));
  if (leaf->n_planes > first + PLANES_IN_STACK)
    stack[PLANES_IN_STACK] = stack_planes (store, leaf, first + PLANES_IN_STACK);

  if ((stack[1] | stack[2] | stack[3]) == LIFE_NODE_EMPTY)
    return stack[0];

  store->has_stacks = TRUE;
  node = life_store_intern_node (store, stack, life_node_hash (stack));
  return node != LIFE_NODE_EMPTY ? node | LIFE_KIND_STACK : LIFE_NODE_EMPTY;
}

LifeNode
life_store_make_leaf (LifeStore *store, const LifeLeaf *leaf)
{
  g_return_val_if_fail (leaf->n_planes <= LIFE_MAX_PLANES, LIFE_NODE_EMPTY);

  return store->failed ? LIFE_NODE_EMPTY : stack_planes (store, leaf, 0);
}

LifeNode
life_store_make_node (LifeStore *store, uint32_t level, const LifeNode children[4])
{
  const LifeNode kinds = (children[0] | children[1] | children[2] | children[3]) & ~LIFE_INDEX_MASK;

  g_return_val_if_fail (level == LIFE_LEAF_LEVEL + 1 || (level > LIFE_LEAF_LEVEL && kinds == 0),
                        LIFE_NODE_EMPTY);

  if (store->failed)
    return LIFE_NODE_EMPTY;
  return life_store_intern_node (store, children, life_node_hash (children));
}

LifeNode
life_store_pad (LifeStore *store, LifeNode node)
{
  const LifeNode *old = life_store_get_children (store, node);

  return life_store_join (store, life_store_join (store, 0, 0, 0, old[LIFE_NW]),
                          life_store_join (store, 0, 0, old[LIFE_NE], 0),
                          life_store_join (store, 0, old[LIFE_SW], 0, 0),
                          life_store_join (store, old[LIFE_SE], 0, 0, 0));
}

LifeNode
life_store_get_middle (LifeStore *store, LifeNode node)
{
  const LifeNode *children = life_store_get_children (store, node);
  LifeNode middle[4];

  for (uint32_t i = 0; i < 4; i++)
    middle[i] = life_store_get_children (store, children[i])[3 - i];
  return life_store_intern_node (store, middle, life_node_hash (middle));
}

gboolean
life_store_is_padded (const LifeStore *store, LifeNode node)
{
  const LifeNode *children = life_store_get_children (store, node);

  for (uint32_t i = 0; i < 4; i++)
    for (uint32_t j = 0; j < 4; j++)
      if (j != 3 - i && life_store_get_children (store, children[i])[j] != LIFE_NODE_EMPTY)
        return FALSE;
  return TRUE;
}

void
life_store_fail (LifeStore *store, LifeError cause)
{
  if (store->failed)
    return;

  store->failed = TRUE;
  store->failure = cause;
}

gboolean
life_store_has_failed (const LifeStore *store)
{
  return store->failed;
}

gboolean
life_store_check (LifeStore *store, GError **error)
{
  if (!store->failed)
    return TRUE;

  store->failed = FALSE;
  if (store->failure == LIFE_ERROR_MEMORY)
    life_budget_set_error (error, store->budget);
  else
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                         _ ("Cells cannot lie more than 2^62 from the origin"));
  return FALSE;
}
