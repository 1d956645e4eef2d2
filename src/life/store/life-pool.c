#include "life-pool.h"

#define SLAB_SIZE ((size_t) 1 << LIFE_SLAB_SHIFT)
#define MIN_BUCKETS 4

/* Records for each bucket: when it is time for the table to grow, and when it has to. */
#define HIGH_LOAD 12
#define MAX_LOAD 14

#define RECORDS_AT_ONCE 64
#define RECORDS_PER_REPORT (1 << 15)

typedef uint32_t (*FindFunc) (const LifePool *pool, uint32_t index);

static size_t
get_table_size (const LifeTable *table)
{
  return ((size_t) table->bucket_mask + 1) * sizeof (LifeBucket);
}

static uint32_t
get_slab_bits (const LifePool *pool)
{
  return LIFE_SLAB_SHIFT - pool->record_shift;
}

/* Enters the records that @find lists in an empty table. Returns FALSE if that was cancelled. */
static gboolean
fill_table (const LifePool *pool, LifeTable *table, FindFunc find, const LifeMonitor *monitor)
{
  const uint32_t top = life_pool_get_top (pool);
  uint32_t n_done = 0;

  table->index_mask =
      (1U << g_bit_storage (MAX (top, (table->bucket_mask + 1) * MAX_LOAD + 1))) - 1;
  for (uint32_t index = find (pool, 1); index < top;)
    {
      uint32_t indices[RECORDS_AT_ONCE];
      uint32_t hashes[RECORDS_AT_ONCE];
      uint32_t n = 0;

      for (; n < RECORDS_AT_ONCE && index < top; n++, index = find (pool, index + 1))
        {
          indices[n] = index;
          hashes[n] = pool->hash (life_pool_get (pool, index, pool->record_shift));
          __builtin_prefetch (life_table_get_bucket (table, hashes[n]));
        }
      for (uint32_t i = 0; i < n; i++)
        life_table_insert (table, hashes[i], indices[i]);

      n_done += n;
      if (n_done % RECORDS_PER_REPORT == 0 && !life_monitor_report (monitor, 0, NULL))
        return FALSE;
    }
  return TRUE;
}

/* The first few records would touch all the pages of a new table, and the system may take
 * milliseconds to provide each. Returns FALSE if it was cancelled. */
static gboolean
touch_pages (LifeTable *table, const LifeMonitor *monitor)
{
  for (size_t i = 0; i < get_table_size (table) / LIFE_HUGE_PAGE; i++)
    {
      table->buckets[i * (LIFE_HUGE_PAGE / sizeof (LifeBucket))].slots[0] = 0;
      if (!life_monitor_report (monitor, 0, NULL))
        return FALSE;
    }
  return TRUE;
}

/* Makes @table, which is new, the pool's, or frees it if filling it is cancelled. */
static gboolean
replace_table (LifePool *pool, LifeTable table, FindFunc find, const LifeMonitor *monitor)
{
  if (!touch_pages (&table, monitor) || !fill_table (pool, &table, find, monitor))
    {
      life_memory_free (table.buckets, get_table_size (&table));
      return FALSE;
    }

  life_memory_free (pool->table.buckets, get_table_size (&pool->table));
  pool->table = table;
  pool->max_count = (table.bucket_mask + 1) * MAX_LOAD;
  return TRUE;
}

static gboolean
resize_table (LifePool *pool, uint32_t n_buckets, const LifeMonitor *monitor)
{
  const LifeTable table = { life_memory_new (n_buckets * sizeof (LifeBucket)), n_buckets - 1 };

  return table.buckets != NULL && replace_table (pool, table, life_pool_find_used, monitor);
}

void
life_pool_init (LifePool *pool, uint32_t record_shift, LifeHashFunc hash, uint64_t budget)
{
  const uint64_t most = MIN (budget, UINT64_C (1) << (LIFE_POOL_INDEX_BITS - 1 + record_shift));

  *pool = (LifePool){
    .record_shift = record_shift, .hash = hash, .n_slabs = 1, .next = 1, .gap_end = 1
  };
  pool->max_slabs = (uint32_t) (most / SLAB_SIZE) + 1;
  pool->slabs = g_new (char *, pool->max_slabs);

  /* Most stores stay tiny, so the first slab has small pages, which cost nothing until used. */
  pool->slabs[0] = g_aligned_alloc (1, SLAB_SIZE, (size_t) 1 << record_shift);
  memset (pool->slabs[0], 0, (size_t) 1 << record_shift);
  resize_table (pool, MIN_BUCKETS, NULL);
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
  g_free (pool->kept);
  life_memory_free (pool->table.buckets, get_table_size (&pool->table));
}

/* The first index from @start on whose bit is @set, or else @end. */
static uint32_t
find_bit (const uint64_t *bits, uint32_t start, uint32_t end, gboolean set)
{
  for (uint32_t i = start; i < end; i = (i | 63) + 1)
    {
      const uint64_t word = (set ? bits[i / 64] : ~bits[i / 64]) >> (i % 64);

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

  return start < pool->kept_top ? find_bit (pool->kept, start, MIN (slab_end, pool->kept_top), TRUE)
                                : slab_end;
}

static gboolean
find_gap (LifePool *pool)
{
  const uint32_t start = pool->next < pool->kept_top
                             ? find_bit (pool->kept, pool->next, pool->kept_top, FALSE)
                             : pool->next;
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
  if (pool->count >= pool->max_count &&
      !resize_table (pool, 2 * (pool->table.bucket_mask + 1), NULL))
    return FALSE;

  return pool->next < pool->gap_end || find_gap (pool);
}

void
life_pool_grow_early (LifePool *pool, const LifeMonitor *monitor)
{
  const uint32_t n_buckets = pool->table.bucket_mask + 1;

  if (pool->count >= n_buckets * HIGH_LOAD)
    resize_table (pool, 2 * n_buckets, monitor);
}

uint32_t
life_pool_get_top (const LifePool *pool)
{
  return MAX (pool->next, pool->kept_top);
}

uint32_t
life_pool_find_used (const LifePool *pool, uint32_t index)
{
  return index < pool->next ? index
                            : find_bit (pool->kept, index, MAX (pool->kept_top, index), TRUE);
}

uint32_t
life_pool_find_marked (const LifePool *pool, uint32_t index)
{
  return find_bit (pool->marks, index, life_pool_get_top (pool), TRUE);
}

void
life_pool_unmark (LifePool *pool)
{
  g_free (pool->marks);
  pool->marks = g_new0 (uint64_t, life_pool_get_top (pool) / 64 + 1);
  pool->marks[0] = 1;
  pool->n_marked = 0;
}

gboolean
life_pool_sweep (LifePool *pool, const LifeMonitor *monitor)
{
  const size_t size = get_table_size (&pool->table);
  const LifeTable spare = { monitor != NULL ? life_memory_new (size) : NULL,
                            pool->table.bucket_mask };

  /* With no need or no room to keep the old table, its memory is used again. */
  if (spare.buckets == NULL)
    {
      memset (pool->table.buckets, 0, size);
      fill_table (pool, &pool->table, life_pool_find_marked, NULL);
    }
  else if (!replace_table (pool, spare, life_pool_find_marked, monitor))
    {
      return FALSE;
    }

  pool->kept_top = life_pool_get_top (pool);
  while (!life_pool_is_marked (pool, pool->kept_top - 1))
    pool->kept_top--;
  g_free (pool->kept);
  pool->kept = g_steal_pointer (&pool->marks);
  pool->count = pool->n_marked;
  pool->next = pool->gap_end = 1;
  return TRUE;
}

/* Records never move, so the memory between them is handed back where it lies. */
static uint64_t
discard_gaps (LifePool *pool)
{
  const uint32_t top = pool->n_slabs << get_slab_bits (pool);
  uint64_t discarded = 0;

  for (uint32_t start = 1, end; start < top; start = end)
    {
      if (start < pool->kept_top)
        start = find_bit (pool->kept, start, pool->kept_top, FALSE);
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
  const uint32_t n_buckets =
      MAX (2U << g_bit_storage (pool->count / LIFE_BUCKET_SIZE), MIN_BUCKETS);

  keep_slabs (pool, ((pool->kept_top - 1) >> get_slab_bits (pool)) + 1);

  const uint64_t held = pool->n_slabs * SLAB_SIZE - discard_gaps (pool);

  if (n_buckets <= pool->table.bucket_mask)
    resize_table (pool, n_buckets, NULL);
  return held + get_table_size (&pool->table);
}
