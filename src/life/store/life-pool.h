/* A set of records of one size that never move, with a hash table to find them by their content.
 * The store has one pool for nodes and one for leaves. Record 0 is all zeros, and is in no slot. */

#pragma once

#include "life-memory.h"

#define LIFE_POOL_INDEX_BITS 30
#define LIFE_SLAB_SHIFT 21

/* The hash lies beside the index, so that only a match costs a visit to its record. */
typedef struct
{
  uint32_t hash;
  uint32_t index; /* 0 in a free slot */
} LifeSlot;

typedef struct
{
  char **slabs; /* all that readers touch; NULL where trimming found no record */
  uint32_t n_slabs;
  uint32_t max_slabs;
  uint32_t record_shift;

  LifeSlot *slots; /* linear probing, from the top bits of the hash */
  uint32_t slot_shift;
  uint32_t slot_mask;
  uint32_t count;
  uint32_t max_count; /* before the table must grow */
  uint32_t n_paid;    /* before the store must lease more */

  /* A bit for each record below n_marks that the last collection kept. New records fill the gaps
   * in order, so there is no free list, and dead records are never touched. */
  uint64_t *marks;
  uint32_t n_marks;
  uint32_t n_marked;
  uint32_t next; /* the gap being filled */
  uint32_t gap_end;
} LifePool;

/* Records are 2^@record_shift bytes. */
void life_pool_init (LifePool *pool, uint32_t record_shift, uint64_t budget);
void life_pool_clear (LifePool *pool);

/* Makes room for one more record, which may move the slots. Returns FALSE if memory has run out. */
gboolean life_pool_make_room (LifePool *pool);

/* One more than the highest index that may be in use. */
uint32_t life_pool_get_top (const LifePool *pool);

/* A collection unmarks all, marks the records to keep, and sweeps. */
void life_pool_unmark (LifePool *pool);
void life_pool_sweep (LifePool *pool);

/* After a sweep, hands back the memory that a pool of this size does not need. Returns the bytes
 * that it still holds. */
uint64_t life_pool_trim (LifePool *pool);

/* The first index from @index on that has memory behind it. @index is at most the top. */
static inline uint32_t
life_pool_skip_holes (const LifePool *pool, uint32_t index)
{
  const uint32_t slab_bits = LIFE_SLAB_SHIFT - pool->record_shift;

  while (index < pool->n_marks && pool->slabs[index >> slab_bits] == NULL)
    index += 1U << slab_bits;
  return index;
}

/* @record_shift is the pool's own, passed so that it is a constant. */
static inline gpointer
life_pool_get (const LifePool *pool, uint32_t index, uint32_t record_shift)
{
  const uint32_t slab_bits = LIFE_SLAB_SHIFT - record_shift;

  return pool->slabs[index >> slab_bits] +
         ((size_t) (index & ((1U << slab_bits) - 1)) << record_shift);
}

static inline LifeSlot *
life_pool_first_slot (const LifePool *pool, uint32_t hash)
{
  return &pool->slots[hash >> pool->slot_shift];
}

static inline LifeSlot *
life_pool_next_slot (const LifePool *pool, const LifeSlot *slot)
{
  return &pool->slots[(size_t) (slot + 1 - pool->slots) & pool->slot_mask];
}

static inline LifeSlot *
life_pool_free_slot (const LifePool *pool, uint32_t hash)
{
  LifeSlot *slot = life_pool_first_slot (pool, hash);

  while (slot->index != 0)
    slot = life_pool_next_slot (pool, slot);
  return slot;
}

/* The index for a new record, which the caller fills, or 0 if memory has run out. @slot is the free
 * one at which the search for it ended. */
static inline uint32_t
life_pool_add (LifePool *pool, LifeSlot *slot, uint32_t hash)
{
  if (G_UNLIKELY (pool->next == pool->gap_end || pool->count >= pool->max_count))
    {
      if (!life_pool_make_room (pool))
        return 0;
      slot = life_pool_free_slot (pool, hash);
    }

  *slot = (LifeSlot){ hash, pool->next };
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
