#include "life-pattern.h"

#include "life-store-private.h"

#define MIN_ROOT_LEVEL (LIFE_LEAF_LEVEL + 1)

/* Fills in the populations that are missing. HashLife's scratch nodes never need theirs. */
static uint64_t
count_cells (LifeStore *store, LifeNode node, uint32_t level)
{
  uint64_t sum = life_store_get_population (store, node, level);
  LifeRecord *record;

  if (sum > 0 || node == LIFE_NODE_EMPTY)
    return sum;

  record = life_store_get_record (store, node);
  for (uint32_t i = 0; i < 4; i++)
    if (__builtin_add_overflow (sum, count_cells (store, record->children[i], level - 1), &sum))
      sum = UINT64_MAX;

  record->population = sum;
  return sum;
}

/* @known holds the counts of the nodes that have too many cells for their own field. */
static LifeCount
count_exactly (const LifeStore *store, LifeNode node, GHashTable *known)
{
  const LifeRecord *record = life_store_get_record (store, node);
  const LifeCount *found;
  LifeCount sum = 0;

  if (record->population < UINT64_MAX)
    return record->population;

  found = g_hash_table_lookup (known, record);
  if (found != NULL)
    return *found;

  for (uint32_t i = 0; i < 4; i++)
    sum += count_exactly (store, record->children[i], known);
  g_hash_table_insert (known, (gpointer) record, g_memdup2 (&sum, sizeof sum));
  return sum;
}

LifePattern *
life_pattern_new (LifeStore *store, LifeNode root, uint32_t level)
{
  LifePattern *pattern;

  g_return_val_if_fail (level >= MIN_ROOT_LEVEL, NULL);

  for (; level > MIN_ROOT_LEVEL && life_store_is_padded (store, root); level--)
    root = life_store_get_middle (store, root);

  if (level > LIFE_MAX_LEVEL)
    {
      life_store_fail (store, LIFE_ERROR_LIMIT);
      root = LIFE_NODE_EMPTY;
      level = MIN_ROOT_LEVEL;
    }

  pattern = g_new (LifePattern, 1);
  atomic_init (&pattern->ref_count, 1);
  atomic_init (&pattern->bounds, NULL);
  pattern->store = life_store_ref (store);
  pattern->root = root;
  pattern->level = level;
  pattern->population = count_cells (store, root, level);
  if (pattern->population == UINT64_MAX)
    {
      g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);

      pattern->population = count_exactly (store, root, known);
    }

  life_store_pin (store, pattern);
  return pattern;
}

LifePattern *
life_pattern_new_empty (LifeStore *store)
{
  return life_pattern_new (store, LIFE_NODE_EMPTY, MIN_ROOT_LEVEL);
}

typedef struct
{
  const LifeStore *from;
  LifeStore *to;
  GHashTable *copies;
} Copy;

static LifeNode
copy_node (const Copy *copy, LifeNode node, uint32_t level)
{
  LifeNode children[4];
  LifeNode result;

  if (node == LIFE_NODE_EMPTY || copy->to->failed)
    return LIFE_NODE_EMPTY;

  if (level == LIFE_LEAF_LEVEL)
    {
      LifeLeaf leaf;

      life_store_read_leaf (copy->from, node, &leaf);
      return life_store_make_leaf (copy->to, &leaf);
    }

  result = GPOINTER_TO_UINT (g_hash_table_lookup (copy->copies, GUINT_TO_POINTER (node)));
  if (result != LIFE_NODE_EMPTY)
    return result;

  for (uint32_t i = 0; i < 4; i++)
    children[i] = copy_node (copy, life_store_get_children (copy->from, node)[i], level - 1);
  result = life_store_make_node (copy->to, level, children);
  g_hash_table_insert (copy->copies, GUINT_TO_POINTER (node), GUINT_TO_POINTER (result));
  return result;
}

LifePattern *
life_pattern_copy_to (LifePattern *pattern, LifeStore *store)
{
  g_autoptr (GHashTable) copies = NULL;

  if (pattern->store == store)
    return life_pattern_ref (pattern);

  copies = g_hash_table_new (NULL, NULL);
  return life_pattern_new (
      store, copy_node (&(Copy){ pattern->store, store, copies }, pattern->root, pattern->level),
      pattern->level);
}

LifePattern *
life_pattern_ref (LifePattern *pattern)
{
  atomic_fetch_add (&pattern->ref_count, 1);
  return pattern;
}

void
life_pattern_unref (LifePattern *pattern)
{
  /* Once the count is 0, the writer may free the pattern at any moment. */
  LifeStore *store = pattern->store;

  if (atomic_fetch_sub (&pattern->ref_count, 1) == 1)
    life_store_unref (store);
}

LifeStore *
life_pattern_get_store (const LifePattern *pattern)
{
  return pattern->store;
}

LifeNode
life_pattern_get_root (const LifePattern *pattern)
{
  return pattern->root;
}

uint32_t
life_pattern_get_level (const LifePattern *pattern)
{
  return pattern->level;
}

LifeNode
life_pattern_get_root_at (const LifePattern *pattern, uint32_t level)
{
  LifeNode root = pattern->root;

  g_return_val_if_fail (level >= pattern->level, LIFE_NODE_EMPTY);

  for (uint32_t i = pattern->level; i < level; i++)
    root = life_store_pad (pattern->store, root);
  return root;
}

gboolean
life_pattern_is_empty (const LifePattern *pattern)
{
  return pattern->root == LIFE_NODE_EMPTY;
}

gboolean
life_pattern_equal (const LifePattern *a, const LifePattern *b)
{
  g_return_val_if_fail (a->store == b->store, FALSE);

  return a->root == b->root;
}

LifeCount
life_pattern_get_population (const LifePattern *pattern)
{
  return pattern->population;
}
