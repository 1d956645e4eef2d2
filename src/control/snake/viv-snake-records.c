#include "viv-snake-records.h"

#include <glib/gi18n-lib.h>

#include "snake-replay-file.h"
#include "viv-snake-archive.h"

struct _VivSnakeRecords
{
  GObject parent_instance;

  char *folder;
  GThreadPool *worker;
  SnakeScores *scores; /* as last read; each job reads the file afresh */
  int32_t levels_passed;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PLACED,
  SIGNAL_TROUBLE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VivSnakeRecords, viv_snake_records, G_TYPE_OBJECT)

typedef struct Job Job;

/* A job runs on the worker, but its task is returned on the main context: were the worker to drop
 * the last reference to the records, it would have to wait for itself to end. */
struct Job
{
  void (*run) (Job *job, const char *folder);
  GTask *task;
  VivSnakeResult result;
  GFile *file;

  SnakeScores *scores;
  char *set_aside;
  int32_t place;
  GError *error;
};

static gboolean
finish_job (gpointer data)
{
  Job *job = data;

  if (job->error != NULL)
    g_task_return_error (job->task, g_steal_pointer (&job->error));
  else
    g_task_return_boolean (job->task, TRUE);
  g_object_unref (job->task);

  return G_SOURCE_REMOVE;
}

static void
run_job (gpointer data, gpointer folder)
{
  Job *job = data;
  g_autoptr (GSource) source = g_idle_source_new ();

  if (job->run != NULL)
    job->run (job, folder);

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, finish_job, job, NULL);
  g_source_attach (source, g_task_get_context (job->task));
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->result.replay, snake_replay_unref);
  g_clear_object (&job->file);
  g_clear_pointer (&job->scores, snake_scores_free);
  g_free (job->set_aside);
  g_free (job);
}

/* Takes over @job's task and all else in it. */
static void
queue_job (VivSnakeRecords *self, Job job)
{
  Job *queued = g_memdup2 (&job, sizeof job);

  g_task_set_task_data (job.task, queued, free_job);
  g_thread_pool_push (self->worker, queued, NULL);
}

G_GNUC_PRINTF (2, 3)
static void
report (VivSnakeRecords *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_signal_emit (self, signals[SIGNAL_TROUBLE], 0, text);
}

static void
update_scores (Job *job, const char *folder)
{
  job->scores = viv_snake_archive_read (folder, &job->set_aside, &job->error);
  if (job->scores != NULL && job->result.replay != NULL)
    viv_snake_archive_enter (folder, job->scores, &job->result, &job->place, &job->error);
}

static void
on_scores_updated (GObject *source, GAsyncResult *result, gpointer data)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (source);
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (job->set_aside != NULL)
    {
      g_autofree char *name = g_filename_display_name (job->set_aside);

      report (self, _ ("The file of scores was damaged. It has been set aside as “%s”."), name);
    }

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      report (self, _ ("Scores cannot be kept: %s"), error->message);
      return;
    }

  snake_scores_free (self->scores);
  self->scores = g_steal_pointer (&job->scores);
  self->levels_passed = MAX (self->levels_passed, self->scores->levels_passed);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (job->place > 0)
    g_signal_emit (self, signals[SIGNAL_PLACED], 0, job->place);
}

static void
viv_snake_records_finalize (GObject *object)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (object);

  g_thread_pool_free (self->worker, FALSE, TRUE);
  snake_scores_free (self->scores);
  g_free (self->folder);

  G_OBJECT_CLASS (viv_snake_records_parent_class)->finalize (object);
}

static void
viv_snake_records_class_init (VivSnakeRecordsClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_snake_records_finalize;

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PLACED] = g_signal_new ("placed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_TROUBLE] = g_signal_new ("trouble", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
viv_snake_records_init (VivSnakeRecords *self)
{
  self->scores = snake_scores_new ();
}

VivSnakeRecords *
viv_snake_records_new (const char *folder)
{
  VivSnakeRecords *self = g_object_new (VIV_TYPE_SNAKE_RECORDS, NULL);

  self->folder = folder != NULL
                     ? g_strdup (folder)
                     : g_build_filename (g_get_user_data_dir (), "vivarium", "snake", NULL);
  self->worker = g_thread_pool_new (run_job, self->folder, 1, FALSE, NULL);
  queue_job (self, (Job){ update_scores, g_task_new (self, NULL, on_scores_updated, NULL) });

  return self;
}

void
viv_snake_records_enter (VivSnakeRecords *self, VivSnakeController *controller, int32_t level)
{
  g_return_if_fail (VIV_IS_SNAKE_RECORDS (self));
  g_return_if_fail (viv_controller_get_state (VIV_CONTROLLER (controller)) == VIV_STATE_OVER);

  const SnakeGame *game = viv_snake_controller_get_game (controller);
  SnakeReplay *replay = viv_snake_controller_get_replay (controller);
  const int32_t points = snake_game_get_player (game, 0)->score;

  /* Slowing down or single steps still pass a level, so that every player can reach them all. */
  const gboolean passed = snake_game_get_cause (game) == SNAKE_CAUSE_GOAL &&
                          !(viv_snake_controller_get_help (controller) & VIV_SNAKE_HELP_AUTOPILOT);
  const VivSnakeResult result = {
    .replay = snake_replay_ref (replay),
    .score = { points, replay->n_moves, g_get_real_time () / G_USEC_PER_SEC, replay->seed },
    .ranks = points > 0 && viv_snake_controller_can_score (controller),
    .level_passed = passed ? level : 0,
  };

  /* At once, so that the next level opens even if the file cannot be written. */
  self->levels_passed = MAX (self->levels_passed, result.level_passed);
  queue_job (self,
             (Job){ update_scores, g_task_new (self, NULL, on_scores_updated, NULL), result });
}

const SnakeScoreTable *
viv_snake_records_get_table (VivSnakeRecords *self, VivSnakeController *controller)
{
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (controller);
  const SnakeReplay *replay = viv_snake_controller_get_replay (controller);
  SnakeSettings settings = replay != NULL ? replay->settings : setup->settings;

  if (replay == NULL)
    settings.speed = (int32_t) viv_controller_get_speed (VIV_CONTROLLER (controller));

  g_autofree char *name = snake_scores_name_table (&settings, setup->layout);

  return snake_scores_get_table (self->scores, name);
}

int32_t
viv_snake_records_get_levels_passed (VivSnakeRecords *self)
{
  return self->levels_passed;
}

GFile *
viv_snake_records_get_replay_file (VivSnakeRecords *self, const SnakeScore *score)
{
  return viv_snake_archive_get_replay_file (self->folder, score);
}

static void
load_replay (Job *job, const char *folder)
{
  job->result.replay = snake_replay_load (job->file, &job->error);
}

void
viv_snake_records_load_replay (VivSnakeRecords *self,
                               GFile *file,
                               GAsyncReadyCallback callback,
                               gpointer data)
{
  queue_job (self, (Job){ load_replay, g_task_new (self, NULL, callback, data),
                          .file = g_object_ref (file) });
}

SnakeReplay *
viv_snake_records_load_replay_finish (VivSnakeRecords *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  Job *job = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error) ? g_steal_pointer (&job->result.replay)
                                                           : NULL;
}

static void
save_replay (Job *job, const char *folder)
{
  snake_replay_save (job->result.replay, job->file, &job->error);
}

static void
on_replay_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    report (VIV_SNAKE_RECORDS (source), _ ("The replay could not be saved: %s"), error->message);
}

void
viv_snake_records_save_replay (VivSnakeRecords *self, SnakeReplay *replay, GFile *file)
{
  queue_job (self,
             (Job){ save_replay, g_task_new (self, NULL, on_replay_saved, NULL),
                    .result.replay = snake_replay_ref (replay), .file = g_object_ref (file) });
}

void
viv_snake_records_flush (VivSnakeRecords *self, GTask *task)
{
  queue_job (self, (Job){ .task = task });
}
