#include "viv-life-worker.h"

#include <stdatomic.h>

/* Work that ends this soon is not cancelled. */
#define GRACE (40 * G_TIME_SPAN_MILLISECOND)

/* On closing, the remaining work gets this long in all, and its edits as long again. */
#define LAST_GRACE (500 * G_TIME_SPAN_MILLISECOND)

#define PROGRESS_DELAY (300 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  VivLifeResult result;
  VivLifeWorker *worker;
  int64_t queued_at;
  int64_t started_at; /* this and the next are the worker's own */
  int64_t next_report;
  _Atomic (int64_t) deadline;   /* at which it is cancelled */
  _Atomic (int64_t) least_time; /* that it gets, however late its turn comes */
  atomic_bool finished;
  _Atomic double progress; /* below 0 until it is worth showing */
} Job;

struct VivLifeWorker
{
  GSource source; /* wakes the main context */
  VivLifeListener listener;
  GThreadPool *queue;
  VivDocument *document;
  GQueue jobs; /* all that have not come back, oldest first; the main thread's own */
  uint32_t n_ticks;
};

static gboolean
report (double fraction, gpointer data)
{
  Job *job = data;
  const int64_t now = g_get_monotonic_time ();

  if (now >= job->next_report)
    {
      job->next_report = now + PROGRESS_INTERVAL;
      job->progress = fraction;
      g_source_set_ready_time (&job->worker->source, 0);
    }

  return now < job->deadline || now - job->started_at < job->least_time;
}

static void
run_job (gpointer job_data, gpointer worker_data)
{
  Job *job = job_data;
  VivLifeWorker *worker = worker_data;
  const LifeMonitor monitor = { report, job };

  job->started_at = g_get_monotonic_time ();
  job->next_report = job->started_at + PROGRESS_DELAY;
  if (job->result.outcome.error == NULL)
    viv_document_execute (worker->document, job->result.command, &monitor, &job->result.outcome);
  job->result.snapshot = viv_document_snapshot (worker->document);

  /* From here on the job is the main thread's. */
  job->finished = TRUE;
  g_source_set_ready_time (&worker->source, 0);
  viv_document_tidy (worker->document);
}

static void
hand_back_first_job (VivLifeWorker *worker)
{
  Job *job = g_queue_pop_head (&worker->jobs);

  if (job->result.command->verb == VIV_LIFE_TICK)
    worker->n_ticks--;

  worker->listener.finished (&job->result, worker->listener.data);
  viv_life_command_free (job->result.command);
  viv_document_outcome_clear (&job->result.outcome);
  g_clear_pointer (&job->result.snapshot, viv_life_snapshot_unref);
  g_free (job);
}

/* A listener may free the worker, which empties the queue; the main loop keeps the source alive. */
static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  VivLifeWorker *worker = (VivLifeWorker *) source;
  const Job *job = NULL;

  g_source_set_ready_time (source, -1);

  /* Listeners queue more work, and going on to that here could starve the main loop. */
  for (guint n_left = worker->jobs.length; n_left > 0; n_left--)
    {
      job = g_queue_peek_head (&worker->jobs);
      if (job == NULL || !job->finished)
        break;
      hand_back_first_job (worker);
    }

  job = g_queue_peek_head (&worker->jobs);
  if (job != NULL && job->progress >= 0)
    worker->listener.progressed (job->result.command->verb, job->progress, worker->listener.data);
  return G_SOURCE_CONTINUE;
}

VivLifeWorker *
viv_life_worker_new (VivDocument *document, const VivLifeListener *listener)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  VivLifeWorker *worker = (VivLifeWorker *) g_source_new (&funcs, sizeof (VivLifeWorker));

  worker->listener = *listener;
  worker->document = document;
  worker->queue = g_thread_pool_new (run_job, worker, 1, FALSE, NULL);

  /* Below drawing, so that results coming without pause cannot keep frames from being made. */
  g_source_set_priority (&worker->source, G_PRIORITY_HIGH_IDLE + 30);
  g_source_set_static_name (&worker->source, "[vivarium] Life results");
  g_source_attach (&worker->source, g_main_context_get_thread_default ());
  return worker;
}

/* A save that is only waiting its turn is not what the user sees and cancels. */
void
viv_life_worker_interrupt (VivLifeWorker *worker, VivUrgency urgency)
{
  for (const GList *item = worker->jobs.head; item != NULL; item = item->next)
    {
      Job *job = item->data;
      const VivVerbPolicy *policy = viv_verb_get_policy (job->result.command->verb);

      if (urgency >= policy->cancelled_by && (!policy->must_finish || item == worker->jobs.head))
        job->deadline = job->queued_at + GRACE;
    }
}

static gboolean
is_wanted_edit (const Job *job)
{
  const VivVerbPolicy *policy = viv_verb_get_policy (job->result.command->verb);

  return policy->urgency == VIV_URGENCY_EDIT && policy->cancelled_by > VIV_URGENCY_EDIT &&
         (job->deadline == INT64_MAX || job->least_time > 0);
}

/* An edit must not be lost for having waited behind other work. */
static void
share_among_edits (VivLifeWorker *worker, int64_t time)
{
  int64_t n_edits = 0;

  for (const GList *item = worker->jobs.head; item != NULL; item = item->next)
    n_edits += is_wanted_edit (item->data);
  for (const GList *item = worker->jobs.head; n_edits > 0 && item != NULL; item = item->next)
    if (is_wanted_edit (item->data))
      ((Job *) item->data)->least_time = time / n_edits;
}

/* The steps before a save are done in full, or the wrong generation would be saved. */
static void
cancel_after_last_save (VivLifeWorker *worker, int64_t grace)
{
  const int64_t deadline = g_get_monotonic_time () + grace;

  share_among_edits (worker, grace);
  viv_life_worker_interrupt (worker, VIV_URGENCY_REPLACE);
  for (const GList *item = worker->jobs.tail; item != NULL; item = item->prev)
    {
      Job *job = item->data;

      if (viv_verb_get_policy (job->result.command->verb)->must_finish)
        break;
      job->deadline = MIN (job->deadline, deadline);
    }
}

void
viv_life_worker_wind_down (VivLifeWorker *worker)
{
  cancel_after_last_save (worker, LAST_GRACE);
}

void
viv_life_worker_free (VivLifeWorker *worker)
{
  cancel_after_last_save (worker, GRACE);
  g_thread_pool_free (worker->queue, FALSE, TRUE);

  for (GList *item = worker->jobs.head; item != NULL; item = item->next)
    g_clear_pointer (&((Job *) item->data)->result.snapshot, viv_life_snapshot_unref);
  while (!g_queue_is_empty (&worker->jobs))
    hand_back_first_job (worker);

  viv_document_free (worker->document);
  g_source_destroy (&worker->source);
  g_source_unref (&worker->source);
}

static void
add_job (VivLifeWorker *worker, const VivLifeCommand *command, gpointer tag, GError *refusal)
{
  Job *job = g_new0 (Job, 1);

  job->result.outcome.error = refusal;
  job->result.command = viv_life_command_copy (command);
  job->result.tag = tag;
  job->worker = worker;
  job->queued_at = g_get_monotonic_time ();
  job->deadline = INT64_MAX;
  job->progress = -1;
  if (command->verb == VIV_LIFE_TICK)
    worker->n_ticks++;

  g_queue_push_tail (&worker->jobs, job);
  g_thread_pool_push (worker->queue, job, NULL);
}

void
viv_life_worker_push (VivLifeWorker *worker, const VivLifeCommand *command, gpointer tag)
{
  viv_life_worker_interrupt (worker, viv_verb_get_policy (command->verb)->urgency);
  add_job (worker, command, tag, NULL);
}

void
viv_life_worker_refuse (VivLifeWorker *worker,
                        const VivLifeCommand *command,
                        gpointer tag,
                        GError *error)
{
  add_job (worker, command, tag, error);
}

uint32_t
viv_life_worker_count_ticks (const VivLifeWorker *worker)
{
  return worker->n_ticks;
}

uint32_t
viv_life_worker_count_commands (const VivLifeWorker *worker)
{
  return worker->jobs.length - worker->n_ticks;
}
