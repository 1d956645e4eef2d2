/* Collection: mark what patterns hold, then sweep the hash tables. It writes nothing that a reader
 * reads, since marks lie apart from the records, and a record is only overwritten once no pattern
 * can reach it. */

#include "life-store-private.h"

/* Less garbage than this is not worth a collection. */
#define MIN_GARBAGE (4 * LIFE_MIB)
#define MIN_DEAD_PATTERNS 64

void
life_store_free_dead_patterns (LifeStore *store)
{
  for (guint i = store->patterns->len; i-- > 0;)
    {
      LifePattern *pattern = g_ptr_array_index (store->patterns, i);

      if (atomic_load (&pattern->ref_count) > 0)
        continue;

      g_ptr_array_remove_index_fast (store->patterns, i);
      g_free (atomic_load (&pattern->bounds));
      g_free (pattern);
    }
  store->n_patterns_kept = store->patterns->len;
}

void
life_store_pin (LifeStore *store, LifePattern *pattern)
{
  if (store->patterns->len > 2 * store->n_patterns_kept + MIN_DEAD_PATTERNS)
    life_store_free_dead_patterns (store);
  g_ptr_array_add (store->patterns, pattern);
}

static void
mark (LifeStore *store, LifeNode node, LifeKeep keep)
{
  const uint32_t index = node & LIFE_INDEX_MASK;
  const LifeRecord *record;

  if ((node & LIFE_KIND_PLANE) != 0)
    {
      life_pool_mark (&store->planes, index);
      return;
    }
  if (!life_pool_mark (&store->nodes, index))
    return;

  record = life_store_get_record (store, index);
  for (uint32_t i = 0; i < 4; i++)
    mark (store, record->children[i], keep);
  if (keep == LIFE_KEEP_RESULTS)
    mark (store, record->result, keep);
}

static uint64_t
get_marked_size (const LifeStore *store)
{
  return store->nodes.n_marked * LIFE_NODE_COST +
         (uint64_t) store->planes.n_marked * LIFE_PLANE_COST;
}

/* It does not write to pages that were handed back, which would fetch them again. */
static void
forget_result (LifeRecord *record)
{
  if (record->result_key == 0 && !record->reused)
    return;

  record->result = LIFE_NODE_EMPTY;
  record->result_key = 0;
  record->reused = FALSE;
}

/* Most results are never asked for twice, and those that were tend to be asked for again. */
static void
mark_results (LifeStore *store)
{
  for (uint32_t i = 1; i < store->nodes.n_marks; i = life_pool_skip_holes (&store->nodes, i + 1))
    {
      LifeRecord *record = life_store_get_record (store, i);

      /* Dead records were cleared of this flag by the collection that they died in. */
      if (record->reused)
        {
          record->reused = FALSE;
          mark (store, i, LIFE_KEEP_RESULTS);
        }
      if (life_pool_is_marked (&store->nodes, i))
        mark (store, record->result, LIFE_KEEP_RESULTS);
    }
}

static void
forget_results (LifeStore *store)
{
  const uint32_t top = life_pool_get_top (&store->nodes);

  for (uint32_t i = 1; i < top; i = life_pool_skip_holes (&store->nodes, i + 1))
    forget_result (life_store_get_record (store, i));
}

void
life_store_claim_results (LifeStore *store, const char *rule)
{
  if (g_strcmp0 (store->results_rule, rule) == 0)
    return;

  if (store->results_rule != NULL)
    forget_results (store);
  g_free (store->results_rule);
  store->results_rule = g_strdup (rule);
}

void
life_store_collect_with (LifeStore *store, LifeKeep keep, const LifeNode *roots, size_t n)
{
  life_store_free_dead_patterns (store);
  life_pool_unmark (&store->nodes);
  life_pool_unmark (&store->planes);

  for (guint i = 0; i < store->patterns->len; i++)
    mark (store, ((LifePattern *) g_ptr_array_index (store->patterns, i))->root,
          LIFE_KEEP_PATTERNS);
  store->pinned_size = get_marked_size (store);

  for (size_t i = 0; i < n; i++)
    mark (store, roots[i], LIFE_KEEP_PATTERNS);

  if (store->results_rule != NULL && keep == LIFE_KEEP_RESULTS)
    mark_results (store);
  else if (store->results_rule != NULL)
    forget_results (store);

  life_pool_sweep (&store->nodes);
  life_pool_sweep (&store->planes);
  store->kept_size = get_marked_size (store);
  __atomic_store_n (&store->size, store->kept_size, __ATOMIC_RELAXED);
}

void
life_store_collect (LifeStore *store)
{
  life_store_collect_with (store, LIFE_KEEP_PATTERNS, NULL, 0);
  life_store_trim (store);
  store->cache_size = 0;
  g_clear_pointer (&store->results_rule, g_free);
}

uint64_t
life_store_collect_and_measure (LifeStore *store, LifePattern *const *patterns, size_t n)
{
  uint64_t size;

  life_pool_unmark (&store->nodes);
  life_pool_unmark (&store->planes);
  for (size_t i = 0; i < n; i++)
    if (patterns[i] != NULL)
      mark (store, patterns[i]->root, LIFE_KEEP_PATTERNS);
  size = get_marked_size (store);

  life_store_collect (store);
  return size;
}

void
life_store_tidy (LifeStore *store)
{
  const uint64_t kept = store->kept_size;
  const uint64_t reach = store->size + life_store_get_room (store);
  const uint64_t wanted = MAX (kept + MAX (kept, MIN_GARBAGE), store->cache_size);

  /* Edits cannot collect, so they are always left half of the room that there is. */
  if (store->size <= MIN (wanted, kept + (reach - kept) / 2))
    return;

  life_store_collect_with (store, LIFE_KEEP_RESULTS, NULL, 0);
  if (store->size - store->pinned_size > (reach - store->pinned_size) / 2)
    life_store_collect (store);
}
