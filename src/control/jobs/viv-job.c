#include "viv-job.h"

#include "life-edit.h"

/* More than a user starts at once, so that a short job need not wait behind long ones. */
#define MAX_JOBS_AT_ONCE 16

typedef struct
{
  VivJob job;
  LifeBoard board;
} Work;

static void
free_work (gpointer data)
{
  Work *work = data;

  if (work->job.free_input != NULL)
    work->job.free_input (work->job.input);
  g_clear_pointer (&work->job.mask, life_pattern_unref);
  life_board_clear (&work->board);
  g_free (work);
}

static gboolean
is_wanted (double fraction, gpointer cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

/* The board's own store has another writer. */
static gboolean
apply_mask (LifeBoard *board, LifePattern *mask, GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) copy = life_pattern_copy_to (board->pattern, store);

  life_board_take_pattern (board, life_pattern_combine (copy, LIFE_COMBINE_AND, mask));
  return life_store_check (store, error);
}

static void
run (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  Work *work = g_task_get_task_data (task);
  const LifeMonitor monitor = { is_wanted, g_task_get_cancellable (task) };
  GError *error = NULL;
  gpointer result = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  if (work->job.mask == NULL || apply_mask (&work->board, work->job.mask, &error))
    result = work->job.func (work->job.board, work->job.input, &monitor, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, work->job.free_result);
}

/* Not GTask's own queue, where long jobs would hold up GIO's reads and writes. */
static GThreadPool *
get_queue (void)
{
  static GThreadPool *queue;

  if (g_once_init_enter (&queue))
    g_once_init_leave (&queue, g_thread_pool_new (run, NULL, MAX_JOBS_AT_ONCE, FALSE, NULL));
  return queue;
}

void
viv_job_run_async (const VivJob *job,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer data)
{
  g_return_if_fail (job->mask == NULL || job->board != NULL);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Work *work = g_new0 (Work, 1);

  work->job = *job;
  if (job->board != NULL)
    {
      life_board_set (&work->board, job->board);
      work->job.board = &work->board;
    }
  if (job->mask != NULL)
    life_pattern_ref (job->mask);

  g_task_set_source_tag (task, viv_job_run_async);
  g_task_set_task_data (task, work, free_work);
  g_thread_pool_push (get_queue (), g_steal_pointer (&task), NULL);
}

gpointer
viv_job_run_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, viv_job_run_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
viv_job_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}
