#include "life-pool.h"

#include <string.h>

#define SLAB_SIZE ((size_t) 1 << LIFE_SLAB_SHIFT)
#define MIN_SLOT_BITS 6

static size_t
get_table_size (const LifePool *pool)
{
  return ((size_t) pool->slot_mask + 1) * sizeof (LifeSlot);
}

static uint32_t
get_slab_bits (const LifePool *pool)
{
  return LIFE_SLAB_SHIFT - pool->record_shift;
}

/* Slots are in the order of their hashes, so this reads and writes memory from start to end. */
static gboolean
resize_table (LifePool *pool, uint32_t bits)
{
  LifeSlot *const old = pool->slots;
  const size_t old_size = old != NULL ? get_table_size (pool) : 0;
  LifeSlot *const slots = life_memory_new (sizeof (LifeSlot) << bits);

  if (slots == NULL)
    return FALSE;

  pool->slots = slots;
  pool->slot_shift = 32 - bits;
  pool->slot_mask = (1U << bits) - 1;
  pool->max_count = (1U << bits) / 8 * 5;

  for (size_t i = 0; i < old_size / sizeof (LifeSlot); i++)
    if (old[i].index != 0)
      *life_pool_free_slot (pool, old[i].hash) = old[i];

  life_memory_free (old, old_size);
  return TRUE;
}

void
life_pool_init (LifePool *pool, uint32_t record_shift, uint64_t budget)
{
  const uint64_t most = MIN (budget, UINT64_C (1) << (LIFE_POOL_INDEX_BITS - 1 + record_shift));

  *pool = (LifePool){ .record_shift = record_shift, .n_slabs = 1, .next = 1, .gap_end = 1 };
  pool->max_slabs = (uint32_t) (most / SLAB_SIZE) + 1;
  pool->slabs = g_new (char *, pool->max_slabs);

  /* Most stores stay tiny, so the first slab has small pages, which cost nothing until used. */
  pool->slabs[0] = g_aligned_alloc (1, SLAB_SIZE, (size_t) 1 << record_shift);
  memset (pool->slabs[0], 0, (size_t) 1 << record_shift);
  resize_table (pool, MIN_SLOT_BITS);
}

static void
keep_slabs (LifePool *pool, uint32_t n_slabs)
{
  while (pool->n_slabs > n_slabs)
    life_memory_free (pool->slabs[--pool->n_slabs], SLAB_SIZE);
}

void
life_pool_clear (LifePool *pool)
{
  keep_slabs (pool, 1);
  g_aligned_free (pool->slabs[0]);
  g_free (pool->slabs);
  g_free (pool->marks);
  life_memory_free (pool->slots, get_table_size (pool));
}

/* The first index from @start on whose mark is @marked, or else @end. */
static uint32_t
find_mark (const LifePool *pool, uint32_t start, uint32_t end, gboolean marked)
{
  for (uint32_t i = start; i < end; i = (i | 63) + 1)
    {
      const uint64_t word = (marked ? pool->marks[i / 64] : ~pool->marks[i / 64]) >> (i % 64);

      if (word != 0)
        return MIN (i + (uint32_t) __builtin_ctzll (word), end);
    }
  return end;
}

/* The end of the gap that begins at @start, which is no further than the end of its slab. */
static uint32_t
find_gap_end (const LifePool *pool, uint32_t start)
{
  const uint32_t slab_end = (start | ((1U << get_slab_bits (pool)) - 1)) + 1;

  return start < pool->n_marks ? find_mark (pool, start, MIN (slab_end, pool->n_marks), TRUE)
                               : slab_end;
}

static gboolean
find_gap (LifePool *pool)
{
  const uint32_t start =
      pool->next < pool->n_marks ? find_mark (pool, pool->next, pool->n_marks, FALSE) : pool->next;
  const uint32_t slab = start >> get_slab_bits (pool);

  if (slab == pool->n_slabs || pool->slabs[slab] == NULL)
    {
      char *memory = slab < pool->max_slabs ? life_memory_new (SLAB_SIZE) : NULL;

      if (memory == NULL)
        return FALSE;
      pool->slabs[slab] = memory;
      pool->n_slabs = MAX (pool->n_slabs, slab + 1);
    }

  pool->next = start;
  pool->gap_end = find_gap_end (pool, start);
  return TRUE;
}

gboolean
life_pool_make_room (LifePool *pool)
{
  if (pool->count >= pool->max_count && !resize_table (pool, 33 - pool->slot_shift))
    return FALSE;

  return pool->next < pool->gap_end || find_gap (pool);
}

uint32_t
life_pool_get_top (const LifePool *pool)
{
  return MAX (pool->next, pool->n_marks);
}

void
life_pool_unmark (LifePool *pool)
{
  pool->n_marks = life_pool_get_top (pool);
  g_free (pool->marks);
  pool->marks = g_new0 (uint64_t, pool->n_marks / 64 + 1);
  pool->marks[0] = 1;
  pool->n_marked = 0;
}

void
life_pool_sweep (LifePool *pool)
{
  LifeSlot *slot = life_pool_free_slot (pool, 0);

  /* From a free slot on, each survivor can only move back, into slots that were swept already. */
  for (uint32_t i = 0; i < pool->slot_mask; i++)
    {
      LifeSlot entry;

      slot = life_pool_next_slot (pool, slot);
      entry = *slot;
      slot->index = 0;
      if ((entry.index != 0) & life_pool_is_marked (pool, entry.index))
        *life_pool_free_slot (pool, entry.hash) = entry;
    }

  while (!life_pool_is_marked (pool, pool->n_marks - 1))
    pool->n_marks--;
  pool->count = pool->n_marked;
  pool->next = pool->gap_end = 1;
}

/* Records never move, so the memory between them is handed back where it lies. */
static uint64_t
discard_gaps (LifePool *pool)
{
  const uint32_t top = pool->n_slabs << get_slab_bits (pool);
  uint64_t discarded = 0;

  for (uint32_t start = 1, end; start < top; start = end)
    {
      if (start < pool->n_marks)
        start = find_mark (pool, start, pool->n_marks, FALSE);
      if (start == top)
        break;

      end = find_gap_end (pool, start);

      const size_t size = (size_t) (end - start) << pool->record_shift;

      if (size == SLAB_SIZE)
        life_memory_free (g_steal_pointer (&pool->slabs[start >> get_slab_bits (pool)]), size);
      discarded +=
          size == SLAB_SIZE
              ? size
              : life_memory_discard (life_pool_get (pool, start, pool->record_shift), size);
    }
  return discarded;
}

uint64_t
life_pool_trim (LifePool *pool)
{
  const uint32_t bits = MAX (g_bit_storage (pool->count) + 2, MIN_SLOT_BITS);

  keep_slabs (pool, ((pool->n_marks - 1) >> get_slab_bits (pool)) + 1);

  const uint64_t held = pool->n_slabs * SLAB_SIZE - discard_gaps (pool);

  if (bits < 32 - pool->slot_shift)
    resize_table (pool, bits);
  return held + get_table_size (pool);
}
