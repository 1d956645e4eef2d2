/* Collection: mark what patterns hold, then make new hash tables of that alone. It writes nothing
 * that a reader reads, since marks lie apart from the records, and a record is only overwritten
 * once no pattern can reach it. */

#include "life-store-private.h"

/* Less garbage than this is not worth a collection. */
#define MIN_GARBAGE (4 * LIFE_MIB)
#define MIN_DEAD_PATTERNS 64

/* Sorting through a cache of this size takes some milliseconds. Dropping one takes next to none. */
#define QUICK_CACHE (32 * LIFE_MIB)

#define RECORDS_PER_REPORT (1 << 14)

typedef struct
{
  LifeStore *store;
  const LifeMonitor *monitor;
  uint32_t n_visited;
  gboolean cancelled;
} Marker;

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

static inline void
count_visit (Marker *marker)
{
  if (++marker->n_visited % RECORDS_PER_REPORT == 0)
    marker->cancelled = !life_monitor_report (marker->monitor, 0, NULL);
}

static void mark_below (Marker *marker, const LifeRecord *record, LifeKeep keep);

/* Fetches all the nodes that are new to it before it visits any, so that cache misses overlap. */
static inline void
mark_some (Marker *marker, const LifeNode *nodes, uint32_t n, LifeKeep keep)
{
  LifeStore *store = marker->store;
  const LifeRecord *records[5];
  uint32_t n_records = 0;

  for (uint32_t i = 0; i < n; i++)
    {
      const uint32_t index = nodes[i] & LIFE_INDEX_MASK;

      if ((nodes[i] & LIFE_KIND_PLANE) != 0)
        {
          if ((nodes[i] & LIFE_KIND_CELL) != LIFE_KIND_CELL)
            life_pool_mark (&store->planes, index);
        }
      else if (life_pool_mark (&store->nodes, index))
        {
          records[n_records] = life_store_get_record (store, index);
          __builtin_prefetch (records[n_records++]);
        }
    }

  for (uint32_t i = 0; i < n_records && !marker->cancelled; i++)
    mark_below (marker, records[i], keep);
}

static void
mark_below (Marker *marker, const LifeRecord *record, LifeKeep keep)
{
  const LifeNode *children = record->children;
  const LifeNode below[5] = { children[0], children[1], children[2], children[3],
                              keep == LIFE_KEEP_RESULTS ? record->result : LIFE_NODE_EMPTY };

  count_visit (marker);
  mark_some (marker, below, G_N_ELEMENTS (below), keep);
}

static void
mark (Marker *marker, LifeNode node, LifeKeep keep)
{
  mark_some (marker, &node, 1, keep);
}

static uint64_t
get_marked_size (const LifeStore *store)
{
  return store->nodes.n_marked * LIFE_NODE_COST +
         (uint64_t) store->planes.n_marked * LIFE_PLANE_COST;
}

/* Most results are never asked for twice, and those that were tend to be asked for again. */
static void
mark_results (Marker *marker)
{
  const LifePool *pool = &marker->store->nodes;
  const uint32_t top = life_pool_get_top (pool);

  for (uint32_t i = life_pool_find_used (pool, 1); i < top && !marker->cancelled;
       i = life_pool_find_used (pool, i + 1))
    {
      LifeRecord *record = life_store_get_record (marker->store, i);

      count_visit (marker);
      if (record->reused)
        {
          record->reused = FALSE;
          mark (marker, i, LIFE_KEEP_RESULTS);
        }
      if (life_pool_is_marked (pool, i))
        mark (marker, record->result, LIFE_KEEP_RESULTS);
    }
}

/* Of the records that @find lists. */
static void
forget_results (LifeStore *store, uint32_t (*find) (const LifePool *pool, uint32_t index))
{
  const uint32_t top = life_pool_get_top (&store->nodes);

  for (uint32_t i = find (&store->nodes, 1); i < top; i = find (&store->nodes, i + 1))
    {
      LifeRecord *record = life_store_get_record (store, i);

      record->result = LIFE_NODE_EMPTY;
      record->result_key = 0;
      record->reused = FALSE;
    }
}

void
life_store_claim_results (LifeStore *store, const char *rule)
{
  if (g_strcmp0 (store->results_rule, rule) == 0)
    return;

  if (store->results_rule != NULL)
    forget_results (store, life_pool_find_used);
  g_free (store->results_rule);
  store->results_rule = g_strdup (rule);
}

gboolean
life_store_collect_with (
    LifeStore *store, LifeKeep keep, const LifeNode *roots, size_t n, const LifeMonitor *monitor)
{
  Marker marker = { store, monitor };
  uint64_t pinned_size;

  life_store_free_dead_patterns (store);
  life_pool_unmark (&store->nodes);
  life_pool_unmark (&store->planes);

  for (guint i = 0; i < store->patterns->len; i++)
    mark (&marker, ((LifePattern *) g_ptr_array_index (store->patterns, i))->root,
          LIFE_KEEP_PATTERNS);
  pinned_size = get_marked_size (store);

  for (size_t i = 0; i < n; i++)
    mark (&marker, roots[i], LIFE_KEEP_PATTERNS);

  if (store->results_rule != NULL && keep == LIFE_KEEP_RESULTS)
    mark_results (&marker);
  else if (store->results_rule != NULL && !marker.cancelled)
    forget_results (store, life_pool_find_marked);

  /* Nodes first: if only they are swept, the leaves that they refer to are all still there. */
  if (marker.cancelled || !life_pool_sweep (&store->nodes, monitor))
    return FALSE;
  marker.cancelled = !life_pool_sweep (&store->planes, monitor);

  store->n_collections++;
  store->pinned_size = pinned_size;
  store->kept_size =
      store->nodes.count * LIFE_NODE_COST + (uint64_t) store->planes.count * LIFE_PLANE_COST;
  __atomic_store_n (&store->size, store->kept_size, __ATOMIC_RELAXED);
  return !marker.cancelled;
}

void
life_store_collect (LifeStore *store)
{
  life_store_collect_with (store, LIFE_KEEP_PATTERNS, NULL, 0, NULL);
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
      mark (&(Marker){ store }, patterns[i]->root, LIFE_KEEP_PATTERNS);
  size = get_marked_size (store);

  life_store_collect (store);
  return size;
}

void
life_store_tidy_with (LifeStore *store, const LifeMonitor *monitor)
{
  const uint64_t kept = store->kept_size;
  const uint64_t reach = store->size + life_store_get_room (store);

  /* A little past the cache's size, so that its engine is the one to collect it. */
  const uint64_t wanted = MAX (kept + MAX (kept, MIN_GARBAGE), store->cache_size / 8 * 9);

  /* Edits cannot collect, so they are always left half of the room that there is. */
  if (store->size <= MIN (wanted, kept + (reach - kept) / 2))
    return;

  const gboolean too_slow_to_sort =
      monitor == NULL && store->results_rule != NULL &&
      store->size - store->pinned_size > MAX (QUICK_CACHE, store->pinned_size);

  if (too_slow_to_sort || (life_store_collect_with (store, LIFE_KEEP_RESULTS, NULL, 0, monitor) &&
                           store->size - store->pinned_size > (reach - store->pinned_size) / 2))
    life_store_collect (store);
}

void
life_store_tidy (LifeStore *store)
{
  life_store_tidy_with (store, NULL);
}
