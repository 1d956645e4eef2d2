/* A store's part of the budget. It leases room for records a batch at a time, and keeps the lease
 * after a collection as it keeps the memory; only trimming gives either back. */

#include "life-store-private.h"

#define MIN_BATCH 256
#define MAX_BATCH_SIZE (LIFE_MIB / 2)

/* The cache of results grows quickly when much of it proves to be in use. Up to this size it also
 * grows slowly when little does, in case it is too small for results to last until they are needed.
 */
#define MODEST_CACHE (256 * LIFE_MIB)

static uint64_t
get_paid_size (const LifeStore *store)
{
  return store->nodes.n_paid * LIFE_NODE_COST + (uint64_t) store->planes.n_paid * LIFE_PLANE_COST;
}

gboolean
life_store_pay_for_records (LifeStore *store, LifePool *pool, uint64_t cost)
{
  const uint32_t batch = CLAMP (pool->n_paid / 8, MIN_BATCH, MAX_BATCH_SIZE / cost);

  if (store->shares_budget && !life_lease_resize (&store->lease, store->lease.bytes + batch * cost))
    return FALSE;

  pool->n_paid += batch;
  return TRUE;
}

void
life_store_trim (LifeStore *store)
{
  const uint64_t held = life_pool_trim (&store->nodes) + life_pool_trim (&store->planes);

  /* Pages that a few records pin cost more than those records do. */
  life_lease_resize (&store->lease, MIN (store->lease.bytes, MAX (held, store->size)));
  store->nodes.n_paid = store->nodes.count;
  store->planes.n_paid = store->planes.count;
}

uint64_t
life_store_get_room (const LifeStore *store)
{
  const uint64_t room = store->budget - store->size;

  if (!store->shares_budget)
    return room;
  return MIN (room, life_budget_get_room () + get_paid_size (store) - store->size);
}

gboolean
life_store_shares_budget (const LifeStore *store)
{
  return store->shares_budget;
}

static gboolean
has_missed_shortage (const LifeStore *store)
{
  return store->shares_budget && store->n_shortages_seen != life_budget_count_shortages ();
}

static uint64_t
get_reach (const LifeStore *store)
{
  return store->size + life_store_get_room (store);
}

uint64_t
life_store_get_cache_limit (const LifeStore *store)
{
  if (store->shares_budget && store->size > store->pinned_size + store->budget / 16)
    life_budget_note_large_cache ();
  return has_missed_shortage (store) ? 0 : MIN (store->cache_size, get_reach (store) / 16 * 15);
}

void
life_store_collect_cache (LifeStore *store,
                          const LifeNode *roots,
                          size_t n,
                          const LifeMonitor *monitor)
{
  const gboolean gives_way = has_missed_shortage (store);

  if (!gives_way && !life_store_collect_with (store, LIFE_KEEP_RESULTS, roots, n, monitor))
    return;
  if (!gives_way && store->shares_budget)
    life_budget_wish_for_room (store->cache_size / 4);

  if (gives_way || store->size > get_reach (store) / 4 * 3)
    life_store_collect_with (store, LIFE_KEEP_PATTERNS, roots, n, NULL);
  if (gives_way)
    {
      life_store_trim (store);
      store->cache_size = MIN (store->cache_size, store->budget / 32);
    }

  if (store->shares_budget && store->size > get_reach (store) / 8 * 7)
    life_budget_make_room (store->size / 4);
  if (store->size > get_reach (store) / 8 * 7)
    life_store_fail (store, LIFE_ERROR_MEMORY);

  store->n_shortages_seen = life_budget_count_shortages ();
  if (store->cache_size < MODEST_CACHE)
    store->cache_size = store->cache_size / 10 * 11;
  store->cache_size = MAX (store->cache_size, store->size * 3);
}

gboolean
life_store_lease (LifeStore *store, LifeLease *lease, uint64_t bytes)
{
  if (bytes > store->budget || (store->shares_budget && !life_lease_cover (lease, bytes, NULL)))
    life_store_fail (store, LIFE_ERROR_MEMORY);
  return !store->failed;
}

static gboolean
needs_collecting_for (const LifeStore *store, uint64_t bytes)
{
  if (store->size + bytes > store->budget)
    return TRUE;

  /* Its own garbage goes before others are asked, if there is enough to matter. */
  return store->shares_budget && bytes > store->engine_lease->bytes + life_budget_get_room () &&
         get_paid_size (store) > store->pinned_size + store->budget / 64;
}

gboolean
life_store_afford (LifeStore *store, uint64_t bytes)
{
  if (bytes <= store->budget && needs_collecting_for (store, bytes))
    life_store_collect (store);

  if (bytes > store->budget - store->size)
    life_store_fail (store, LIFE_ERROR_MEMORY);
  else if (bytes < store->engine_lease->bytes / 2)
    life_lease_clear (store->engine_lease);
  return !store->failed && life_store_lease (store, store->engine_lease, bytes);
}
