/* Each worker is dealt the same stretch of the loop every time, which keeps its data in that core's
 * cache. It takes pieces from the front of its own stretch, and then from the back of the others'.
 * The caller waits only for pieces that were taken, so a worker that is asleep holds up nobody. One
 * that loses its core in mid-piece does, and shows that the machine is busy: the caller then works
 * alone for a while.
 *
 * A worker that has spun in vain gives its thread back to GLib, which shares threads among all its
 * pools and ends those that stay unused. So a stepper at rest has none. */

#include "life-thread-pool.h"

#include <stdalign.h>
#include <stdatomic.h>

#define MIN_PIECES_EACH 3
#define SOLO_PER_DELAY 8
#define SPINS_BEFORE_RESTING 4000

typedef struct
{
  alignas (64) _Atomic (uint64_t) stretch; /* the start, and the end in the upper half */
  atomic_bool has_thread;
} Worker;

struct LifeThreadPool
{
  Worker workers[LIFE_MAX_THREADS];
  alignas (64) atomic_uint n_left;

  /* A worker reads the job only while it holds a piece, and so while the caller waits. */
  alignas (64) LifeThreadPoolFunc func;
  gpointer data;
  atomic_uint grain;
  atomic_uint n_working;
  uint32_t size;
  uint32_t n_started;
  int64_t solo_until;
  GThreadPool *threads;
};

static void
relax (void)
{
#if defined(__x86_64__)
  __builtin_ia32_pause ();
#elif defined(__aarch64__)
  __asm__ volatile("isb");
#endif
}

static gboolean
is_spent (uint64_t stretch)
{
  return (uint32_t) stretch == stretch >> 32;
}

/* Does pieces of @owner's stretch until none is left. Returns how much of the loop they were. */
static uint32_t
drain (LifeThreadPool *pool, uint32_t worker, uint32_t owner)
{
  _Atomic (uint64_t) *shared = &pool->workers[owner].stretch;
  uint64_t stretch = atomic_load (shared);
  uint32_t n_done = 0;

  while (!is_spent (stretch))
    {
      const uint32_t start = (uint32_t) stretch;
      const uint32_t end = (uint32_t) (stretch >> 32);
      const uint32_t grain = atomic_load (&pool->grain);
      const uint32_t n = MIN (end - start, grain);
      const uint32_t first = worker == owner ? start : end - n;
      const uint64_t rest = worker == owner ? stretch + n : stretch - ((uint64_t) n << 32);

      if (atomic_compare_exchange_weak (shared, &stretch, rest))
        {
          pool->func (worker, first, first + n, pool->data);
          n_done += n;
          stretch = atomic_load (shared);
        }
    }
  return n_done;
}

static void
work (LifeThreadPool *pool, uint32_t worker)
{
  const uint32_t n_working = atomic_load (&pool->n_working);
  uint32_t n_done = 0;

  for (uint32_t i = 0; i < n_working; i++)
    n_done += drain (pool, worker, (worker + i) % n_working);
  atomic_fetch_sub (&pool->n_left, n_done);
}

static gboolean
is_idle (Worker *worker)
{
  return is_spent (atomic_load (&worker->stretch));
}

static void
serve (gpointer worker_data, gpointer pool_data)
{
  Worker *worker = worker_data;
  LifeThreadPool *pool = pool_data;

  for (;;)
    {
      for (uint32_t i = 0; i < SPINS_BEFORE_RESTING && is_idle (worker); i++)
        relax ();

      /* Work may be dealt just as it leaves. Then either it stays, or the caller sends another. */
      if (is_idle (worker))
        {
          atomic_store (&worker->has_thread, FALSE);
          if (is_idle (worker) || atomic_exchange (&worker->has_thread, TRUE))
            return;
        }
      work (pool, (uint32_t) (worker - pool->workers));
    }
}

/* If the system refuses a thread, the others take this worker's pieces. */
static void
rouse (LifeThreadPool *pool, Worker *worker)
{
  if (atomic_load (&worker->has_thread) || atomic_exchange (&worker->has_thread, TRUE))
    return;

  if (pool->threads == NULL)
    pool->threads = g_thread_pool_new (serve, pool, (int) pool->size - 1, FALSE, NULL);
  g_thread_pool_push (pool->threads, worker, NULL);
}

LifeThreadPool *
life_thread_pool_new (uint32_t size)
{
  LifeThreadPool *pool = g_aligned_alloc0 (1, sizeof (LifeThreadPool), alignof (LifeThreadPool));

  pool->size = size > 0 ? size : g_get_num_processors ();
  pool->size = MIN (pool->size, LIFE_MAX_THREADS);
  pool->n_started = 1;
  return pool;
}

void
life_thread_pool_free (LifeThreadPool *pool)
{
  if (pool->threads != NULL)
    g_thread_pool_free (pool->threads, TRUE, TRUE);
  g_aligned_free (pool);
}

static void
wait_for_workers (LifeThreadPool *pool)
{
  int64_t start;
  int64_t end;

  for (uint32_t i = 0; i < SPINS_BEFORE_RESTING; i++)
    {
      if (atomic_load (&pool->n_left) == 0)
        return;
      relax ();
    }

  start = g_get_monotonic_time ();
  while (atomic_load (&pool->n_left) > 0)
    g_thread_yield ();
  end = g_get_monotonic_time ();
  pool->solo_until = end + MIN ((end - start) * SOLO_PER_DELAY, LIFE_THREAD_POOL_MAX_SOLO);
}

uint32_t
life_thread_pool_run (
    LifeThreadPool *pool, uint32_t n, uint32_t grain, LifeThreadPoolFunc func, gpointer data)
{
  const uint32_t n_working = MIN (n / (grain * MIN_PIECES_EACH), pool->size);

  pool->n_started = MAX (pool->n_started, n_working);
  if (n_working <= 1 || g_get_monotonic_time () < pool->solo_until)
    {
      for (uint32_t start = 0; start < n; start += grain)
        func (0, start, MIN (start + grain, n), data);
      return pool->n_started;
    }

  pool->func = func;
  pool->data = data;
  atomic_store_explicit (&pool->grain, grain, memory_order_relaxed);
  atomic_store_explicit (&pool->n_working, n_working, memory_order_relaxed);
  atomic_store_explicit (&pool->n_left, n, memory_order_relaxed);
  for (uint64_t i = n_working; i-- > 0;)
    {
      atomic_store (&pool->workers[i].stretch, n * i / n_working | n * (i + 1) / n_working << 32);
      if (i > 0)
        rouse (pool, &pool->workers[i]);
    }

  work (pool, 0);
  wait_for_workers (pool);
  return pool->n_started;
}
