/* A block takes 72 bits and its answer 8, yet an entry is one word, so that threads need no lock.
 * For a given centre the hash of the ring can be reversed, and its top bits are the entry's place.
 * So the entry needs only the rest of the hash, a bit that marks it as used, the centre and the
 * answer. */

#include "life-transition-cache.h"

#include <stdatomic.h>

#define INDEX_BITS 17
#define USED (UINT64_C (1) << 16)
#define ODD_MULTIPLIER UINT64_C (0x9e3779b97f4a7c15)
#define CENTRE_MULTIPLIER UINT64_C (0xd6e8feb86659fd93)

struct LifeTransitionCache
{
  uint64_t ring_mask;
  LifeTransitionFunc func;
  gconstpointer data;
  _Atomic uint64_t entries[1 << INDEX_BITS];
};

/* Which byte of a packed ring holds each neighbour. They are in reading order. */
static const uint8_t places[LIFE_N_NEIGHBOURS] = { 1, 2, 4, 7, 6, 5, 3, 0 };

LifeTransitionCache *
life_transition_cache_new (uint32_t neighbours, LifeTransitionFunc func, gconstpointer data)
{
  LifeTransitionCache *cache = g_new0 (LifeTransitionCache, 1);

  cache->func = func;
  cache->data = data;
  for (uint32_t i = 0; i < LIFE_N_NEIGHBOURS; i++)
    if ((neighbours >> i & 1) != 0)
      cache->ring_mask |= UINT64_C (0xff) << 8 * places[i];
  return cache;
}

void
life_transition_cache_free (LifeTransitionCache *cache)
{
  g_free (cache);
}

static G_GNUC_NO_INLINE uint8_t
work_out (const LifeTransitionCache *cache, uint8_t centre, uint64_t packed)
{
  uint8_t ring[LIFE_N_NEIGHBOURS];

  for (uint32_t i = 0; i < LIFE_N_NEIGHBOURS; i++)
    ring[i] = (uint8_t) (packed >> 8 * places[i]);
  return centre != 0 || packed != 0 ? cache->func (cache->data, centre, ring) : 0;
}

static inline uint64_t
read_three (const uint8_t *middle)
{
  return (uint64_t) (middle[-1] | middle[0] << 8) | (uint64_t) middle[1] << 16;
}

static inline uint8_t
look_up (LifeTransitionCache *cache, const uint8_t *cell, ptrdiff_t stride)
{
  const uint64_t ring = (read_three (cell - stride) | (uint64_t) cell[-1] << 24 |
                         (uint64_t) cell[1] << 32 | read_three (cell + stride) << 40) &
                        cache->ring_mask;
  const uint64_t hash = (ring ^ ring >> 32) * ODD_MULTIPLIER + *cell * CENTRE_MULTIPLIER;
  const uint64_t key = hash << INDEX_BITS | USED | (uint64_t) *cell << 8;
  _Atomic uint64_t *place = &cache->entries[hash >> (64 - INDEX_BITS)];
  uint64_t entry = atomic_load_explicit (place, memory_order_relaxed);

  if (G_UNLIKELY ((entry ^ key) > UINT8_MAX))
    {
      entry = key | work_out (cache, *cell, ring);
      atomic_store_explicit (place, entry, memory_order_relaxed);
    }
  return (uint8_t) entry;
}

uint8_t
life_transition_cache_next_state (LifeTransitionCache *cache, const LifeNeighbourhood *cells)
{
  return look_up (cache, cells->centre, cells->stride);
}

void
life_transition_cache_next_row (LifeTransitionCache *cache,
                                const LifeNeighbourhood *first,
                                uint32_t n,
                                uint8_t *next)
{
  const uint8_t *cells = first->centre;
  const ptrdiff_t stride = first->stride;

  for (uint32_t i = 0; i < n; i++)
    next[i] = look_up (cache, cells + i, stride);
}
