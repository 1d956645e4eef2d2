/* A set of records of one size that never move, with a hash table to find them by their content.
 * The store has one pool for nodes and one for leaves. Record 0 is all zeros, and is in no slot.
 *
 * A slot is an index, with some of the record's hash in the bits that no index needs. So the table
 * is small enough for much of it to stay in the processor's cache, and a look-up is one bucket and
 * nearly always one record. The table is never changed in place, other than by adding to it: to
 * grow or to sweep, a new one is made from the records, and can be abandoned half way. */

#pragma once

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "life-memory.h"

#define LIFE_POOL_INDEX_BITS 30
#define LIFE_SLAB_SHIFT 21
#define LIFE_BUCKET_SIZE 16

/* A cache line of slots. They fill in order, and then spill into the next bucket. */
typedef struct
{
  uint32_t slots[LIFE_BUCKET_SIZE]; /* 0 if free */
} LifeBucket;

typedef struct
{
  LifeBucket *buckets;
  uint32_t bucket_mask;
  uint32_t index_mask;
} LifeTable;

typedef uint32_t (*LifeHashFunc) (const uint32_t *record);

typedef struct
{
  char **slabs; /* all that readers touch; NULL where trimming found no record */
  uint32_t n_slabs;
  uint32_t max_slabs;
  uint32_t record_shift;

  LifeHashFunc hash;
  LifeTable table;
  uint32_t count;
  uint32_t max_count; /* before the table must grow */
  uint32_t n_paid;    /* before the store must lease more */

  /* A bit for each record below kept_top that the last collection kept. New records fill the gaps
   * in order, so there is no free list, and dead records are never touched. */
  uint64_t *kept;
  uint32_t kept_top;
  uint32_t next; /* the gap being filled */
  uint32_t gap_end;

  uint64_t *marks; /* of the collection in hand */
  uint32_t n_marked;
} LifePool;

/* Records are 2^@record_shift bytes. */
void life_pool_init (LifePool *pool, uint32_t record_shift, LifeHashFunc hash, uint64_t budget);
void life_pool_clear (LifePool *pool);

/* Makes room for one more record. Returns FALSE if memory has run out. */
gboolean life_pool_make_room (LifePool *pool);

/* Grows the table a little before it has to, when @monitor can still call that off. */
void life_pool_grow_early (LifePool *pool, const LifeMonitor *monitor);

/* One more than the highest index that may be in use. */
uint32_t life_pool_get_top (const LifePool *pool);

/* The first record from @index on that is in use, or that is marked; or else the top. */
uint32_t life_pool_find_used (const LifePool *pool, uint32_t index);
uint32_t life_pool_find_marked (const LifePool *pool, uint32_t index);

/* A collection unmarks all, marks the records to keep, and sweeps. It changes nothing until the
 * sweep has returned TRUE, which it does unless @monitor cancels it. */
void life_pool_unmark (LifePool *pool);
gboolean life_pool_sweep (LifePool *pool, const LifeMonitor *monitor);

/* After a sweep, hands back the memory that a pool of this size does not need. Returns the bytes
 * that it still holds. */
uint64_t life_pool_trim (LifePool *pool);

/* @record_shift is the pool's own, passed so that it is a constant. */
static inline gpointer
life_pool_get (const LifePool *pool, uint32_t index, uint32_t record_shift)
{
  const uint32_t slab_bits = LIFE_SLAB_SHIFT - record_shift;

  return pool->slabs[index >> slab_bits] +
         ((size_t) (index & ((1U << slab_bits) - 1)) << record_shift);
}

static inline LifeBucket *
life_table_get_bucket (const LifeTable *table, uint32_t hash)
{
  return &table->buckets[hash & table->bucket_mask];
}

/* A bit for each slot that has the bits of @value under @mask. */
static inline uint32_t
life_bucket_match (const LifeBucket *bucket, uint32_t value, uint32_t mask)
{
#ifdef __SSE2__
  __m128i equal[4];

#pragma GCC unroll 4
  for (size_t i = 0; i < 4; i++)
    equal[i] = _mm_cmpeq_epi32 (
        _mm_and_si128 (((const __m128i *) bucket->slots)[i], _mm_set1_epi32 ((int) mask)),
        _mm_set1_epi32 ((int) (value & mask)));
  return (uint32_t) _mm_movemask_epi8 (
      _mm_packs_epi16 (_mm_packs_epi32 (equal[0], equal[1]), _mm_packs_epi32 (equal[2], equal[3])));
#else
  uint32_t matches = 0;

  for (uint32_t i = 0; i < LIFE_BUCKET_SIZE; i++)
    matches |= ((bucket->slots[i] ^ value) & mask) == 0 ? 1U << i : 0;
  return matches;
#endif
}

/* Nearly always the record with @hash if there is one, and otherwise 0 or some other record. It has
 * no branches and writes nothing, so many guesses can be under way at once, on any threads. */
static inline uint32_t
life_table_guess (const LifeTable *table, uint32_t hash)
{
  const LifeBucket *bucket = life_table_get_bucket (table, hash);
  const uint32_t matches = life_bucket_match (bucket, hash, ~table->index_mask);

  return bucket->slots[__builtin_ctz (matches | 1U << (LIFE_BUCKET_SIZE - 1))] & table->index_mask &
         -(uint32_t) (matches != 0);
}

static inline void
life_table_insert (LifeTable *table, uint32_t hash, uint32_t index)
{
  for (uint32_t place = hash;; place++)
    {
      LifeBucket *bucket = life_table_get_bucket (table, place);
      const uint32_t vacant = life_bucket_match (bucket, 0, UINT32_MAX);

      if (vacant != 0)
        {
          bucket->slots[__builtin_ctz (vacant)] = (hash & ~table->index_mask) | index;
          return;
        }
    }
}

/* The record that begins with the @size bytes of @content, or 0. They are not all zeros. */
static inline __attribute__ ((always_inline)) uint32_t
life_pool_find (
    const LifePool *pool, uint32_t record_shift, gconstpointer content, size_t size, uint32_t hash)
{
  for (uint32_t place = hash;; place++)
    {
      const LifeBucket *bucket = life_table_get_bucket (&pool->table, place);

      for (uint32_t matches = life_bucket_match (bucket, hash, ~pool->table.index_mask);
           matches != 0; matches &= matches - 1)
        {
          const uint32_t index = bucket->slots[__builtin_ctz (matches)] & pool->table.index_mask;

          if (memcmp (life_pool_get (pool, index, record_shift), content, size) == 0)
            return index;
        }
      if (bucket->slots[LIFE_BUCKET_SIZE - 1] == 0)
        return 0;
    }
}

/* The index for a new record, which the caller fills, or 0 if memory has run out. */
static inline uint32_t
life_pool_add (LifePool *pool, uint32_t hash)
{
  if (G_UNLIKELY (pool->next == pool->gap_end || pool->count >= pool->max_count) &&
      !life_pool_make_room (pool))
    return 0;

  life_table_insert (&pool->table, hash, pool->next);
  pool->count++;
  return pool->next++;
}

static inline gboolean
life_pool_is_marked (const LifePool *pool, uint32_t index)
{
  return (pool->marks[index / 64] >> (index % 64) & 1) != 0;
}

/* Returns whether the mark is new. */
static inline gboolean
life_pool_mark (LifePool *pool, uint32_t index)
{
  if (life_pool_is_marked (pool, index))
    return FALSE;

  pool->marks[index / 64] |= UINT64_C (1) << (index % 64);
  pool->n_marked++;
  return TRUE;
}
