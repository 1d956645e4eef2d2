/* GLib locks with futexes, which ThreadSanitizer cannot see, so it would report all that GLib hands
 * from one thread to another. Preloaded, this library wraps those hand-overs and tells it of each.
 * It orders only what GLib really orders: two jobs of one pool can still be caught racing. */

#include <dlfcn.h>
#include <glib.h>
#include <stdlib.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);
void g_object_unref (gpointer object);

#define REAL(name) ((__typeof__ (&(name))) dlsym (RTLD_NEXT, #name))

typedef struct
{
  GFunc func;
  gpointer user_data;
} PoolWork;

typedef struct
{
  GSourceFunc func;
  gpointer data;
  GDestroyNotify notify;
} IdleWork;

static char source_attached;

/* Programs that a test runs have no sanitizer for this library to call. */
__attribute__ ((constructor)) static void
stay_out_of_children (void)
{
  unsetenv ("LD_PRELOAD");
}

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  __tsan_release (mutex);

  const gboolean signalled = REAL (g_cond_wait_until) (cond, mutex, end_time);

  __tsan_acquire (mutex);
  return signalled;
}

void
g_async_queue_push (GAsyncQueue *queue, gpointer data)
{
  __tsan_release (data);
  REAL (g_async_queue_push) (queue, data);
}

static gpointer
receive (gpointer data)
{
  if (data != NULL)
    __tsan_acquire (data);
  return data;
}

gpointer
g_async_queue_pop (GAsyncQueue *queue)
{
  return receive (REAL (g_async_queue_pop) (queue));
}

gpointer
g_async_queue_try_pop (GAsyncQueue *queue)
{
  return receive (REAL (g_async_queue_try_pop) (queue));
}

gpointer
g_async_queue_timeout_pop (GAsyncQueue *queue, guint64 timeout)
{
  return receive (REAL (g_async_queue_timeout_pop) (queue, timeout));
}

static void
run_pool_job (gpointer job, gpointer data)
{
  PoolWork *work = data;

  __tsan_acquire (job);
  work->func (job, work->user_data);
  __tsan_release (work);
}

/* The work is never freed: a pool may be freed without waiting for its jobs. */
GThreadPool *
g_thread_pool_new (
    GFunc func, gpointer user_data, gint max_threads, gboolean exclusive, GError **error)
{
  PoolWork *work = g_new (PoolWork, 1);

  *work = (PoolWork){ func, user_data };
  return REAL (g_thread_pool_new) (run_pool_job, work, max_threads, exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  __tsan_release (data);
  return REAL (g_thread_pool_push) (pool, data, error);
}

void
g_thread_pool_free (GThreadPool *pool, gboolean immediate, gboolean wait_)
{
  PoolWork *work = pool->user_data;

  REAL (g_thread_pool_free) (pool, immediate, wait_);
  if (wait_)
    __tsan_acquire (work);
}

/* A GTask attaches a source from its thread, and pushes the context before its callback. */
guint
g_source_attach (GSource *source, GMainContext *context)
{
  __tsan_release (&source_attached);
  return REAL (g_source_attach) (source, context);
}

void
g_main_context_push_thread_default (GMainContext *context)
{
  REAL (g_main_context_push_thread_default) (context);
  __tsan_acquire (&source_attached);
}

static gboolean
run_idle (gpointer data)
{
  const IdleWork *work = data;

  __tsan_acquire (&source_attached);
  return work->func (work->data);
}

static void
free_idle (gpointer data)
{
  IdleWork *work = data;

  if (work->notify != NULL)
    work->notify (work->data);
  g_free (work);
}

/* Only an idle source's callback has a known signature. */
void
g_source_set_callback (GSource *source, GSourceFunc func, gpointer data, GDestroyNotify notify)
{
  if (source->source_funcs == &g_idle_funcs)
    {
      data = g_memdup2 (&(IdleWork){ func, data, notify }, sizeof (IdleWork));
      func = run_idle;
      notify = free_idle;
    }
  REAL (g_source_set_callback) (source, func, data, notify);
}

/* Whichever thread drops the last reference finalises the object. */
void
g_object_unref (gpointer object)
{
  __tsan_release (object);
  __tsan_acquire (object);
  REAL (g_object_unref) (object);
}

void
g_atomic_rc_box_release_full (gpointer mem_block, GDestroyNotify clear_func)
{
  __tsan_release (mem_block);
  __tsan_acquire (mem_block);
  REAL (g_atomic_rc_box_release_full) (mem_block, clear_func);
}

gboolean
g_atomic_ref_count_dec (gatomicrefcount *arc)
{
  __tsan_release (arc);

  const gboolean was_last = REAL (g_atomic_ref_count_dec) (arc);

  if (was_last)
    __tsan_acquire (arc);
  return was_last;
}
