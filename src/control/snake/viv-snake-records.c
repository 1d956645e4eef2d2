#include "viv-snake-records-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "snake-replay-file.h"
#include "viv-levels.h"
#include "viv-mazes.h"

enum
{
  SIGNAL_CHANGED,
  SIGNAL_MAZES_CHANGED,
  SIGNAL_RESUMABLE,
  SIGNAL_PLACED,
  SIGNAL_TROUBLE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VivSnakeRecords, viv_snake_records, G_TYPE_OBJECT)

static gboolean
finish_job (gpointer data)
{
  VivSnakeJob *job = data;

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
  VivSnakeJob *job = data;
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
  VivSnakeJob *job = data;

  g_clear_pointer (&job->result.replay, snake_replay_unref);
  g_clear_object (&job->file);
  g_clear_pointer (&job->saved.replay, snake_replay_unref);
  g_clear_pointer (&job->maze, snake_maze_free);
  g_clear_pointer (&job->match, viv_snake_match_free);
  g_clear_pointer (&job->mazes, g_ptr_array_unref);
  g_clear_pointer (&job->scores, snake_scores_free);
  g_free (job->set_aside);
  g_free (job);
}

void
viv_snake_records_queue (VivSnakeRecords *self, VivSnakeJob job)
{
  VivSnakeJob *queued = g_memdup2 (&job, sizeof job);

  g_task_set_task_data (job.task, queued, free_job);
  g_thread_pool_push (self->worker, queued, NULL);
}

void
viv_snake_records_report (VivSnakeRecords *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_signal_emit (self, signals[SIGNAL_TROUBLE], 0, text);
}

/* Ghosts */

static void
load_replay (VivSnakeJob *job, const char *folder)
{
  job->result.replay = snake_replay_load (job->file, &job->error);
}

/* A game can do without its ghost, so a failure gets no message. */
static void
on_ghost_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (source);
  g_autoptr (SnakeReplay) replay = viv_snake_records_load_replay_finish (self, result, NULL);

  if (replay != NULL && self->controller != NULL)
    viv_snake_controller_set_ghost (self->controller, replay);
}

static void
find_ghost (VivSnakeRecords *self)
{
  if (self->controller == NULL)
    return;

  const VivSnakeSetup *setup = viv_snake_controller_get_setup (self->controller);

  if (!setup->has_seed || viv_snake_controller_is_replaying (self->controller) ||
      viv_controller_get_state (VIV_CONTROLLER (self->controller)) == VIV_STATE_OVER)
    return;

  g_autoptr (SnakeRecord) record = snake_record_new (self->scores, &setup->settings, setup->layout);

  for (guint i = 0; i < record->scores->len; i++)
    if (g_array_index (record->scores, SnakeScore, i).seed == setup->seed)
      {
        g_autoptr (GFile) file = viv_snake_records_get_replay_file (
            self, &g_array_index (record->scores, SnakeScore, i));

        viv_snake_records_load_replay (self, file, on_ghost_loaded, NULL);
        return;
      }
}

/* Scores */

static void
update_scores (VivSnakeJob *job, const char *folder)
{
  job->scores = viv_snake_archive_read (folder, &job->set_aside, &job->error);
  if (job->scores != NULL && job->result.replay != NULL)
    viv_snake_archive_enter (folder, job->scores, &job->result, &job->place, &job->error);
}

static void
on_scores_updated (GObject *source, GAsyncResult *result, gpointer data)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (source);
  VivSnakeJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (job->set_aside != NULL)
    {
      g_autofree char *name = g_filename_display_name (job->set_aside);

      viv_snake_records_report (
          self, _ ("The file of scores was damaged. It has been set aside as “%s”."), name);
    }

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      viv_snake_records_report (self, _ ("Scores cannot be kept: %s"), error->message);
      return;
    }

  snake_scores_free (self->scores);
  self->scores = g_steal_pointer (&job->scores);
  self->levels_passed = MAX (self->levels_passed, self->scores->levels_passed);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (job->place > 0)
    g_signal_emit (self, signals[SIGNAL_PLACED], 0, job->place);
  find_ghost (self);
}

static void
viv_snake_records_finalize (GObject *object)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (object);

  g_thread_pool_free (self->worker, FALSE, TRUE);
  snake_scores_free (self->scores);
  g_clear_weak_pointer (&self->controller);
  g_ptr_array_unref (self->mazes);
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
  signals[SIGNAL_MAZES_CHANGED] =
      g_signal_new ("mazes-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RESUMABLE] =
      g_signal_new ("resumable", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PLACED] = g_signal_new ("placed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_TROUBLE] = g_signal_new ("trouble", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
viv_snake_records_init (VivSnakeRecords *self)
{
  self->scores = snake_scores_new ();
  self->mazes = g_ptr_array_new_with_free_func ((GDestroyNotify) snake_maze_free);
}

VivSnakeRecords *
viv_snake_records_new (const char *folder)
{
  VivSnakeRecords *self = g_object_new (VIV_TYPE_SNAKE_RECORDS, NULL);

  self->folder = folder != NULL
                     ? g_strdup (folder)
                     : g_build_filename (g_get_user_data_dir (), "vivarium", "snake", NULL);
  self->worker = g_thread_pool_new (run_job, self->folder, 1, FALSE, NULL);
  viv_snake_records_queue (
      self, (VivSnakeJob){ update_scores, g_task_new (self, NULL, on_scores_updated, NULL) });
  viv_snake_records_read_mazes (self);

  return self;
}

void
viv_snake_records_attach (VivSnakeRecords *self, VivSnakeController *controller)
{
  g_return_if_fail (VIV_IS_SNAKE_RECORDS (self) && self->controller == NULL);

  g_set_weak_pointer (&self->controller, controller);
  g_signal_connect_object (controller, "new-game", G_CALLBACK (find_ghost), self,
                           G_CONNECT_SWAPPED);
  viv_snake_records_follow_game (self);
  find_ghost (self);
}

void
viv_snake_records_enter (VivSnakeRecords *self, VivSnakeController *controller, int32_t level)
{
  g_return_if_fail (VIV_IS_SNAKE_RECORDS (self));
  g_return_if_fail (viv_controller_get_state (VIV_CONTROLLER (controller)) == VIV_STATE_OVER);

  const SnakeGame *game = viv_snake_controller_get_game (controller);
  SnakeReplay *replay = viv_snake_controller_get_replay (controller);
  const SnakePlayer *player = snake_game_get_player (game, 0);

  /* Tries at a level share their seed, so it cannot name their replays. */
  const uint64_t id = (uint64_t) g_random_int () << 32 | g_random_int ();

  /* Slowing down or single steps still pass a level, so that every player can reach them all. */
  const gboolean passed = snake_game_get_cause (game) == SNAKE_CAUSE_GOAL &&
                          !(viv_snake_controller_get_help (controller) & VIV_SNAKE_HELP_AUTOPILOT);
  VivSnakeResult result = {
    .replay = snake_replay_ref (replay),
    .score = { player->score, replay->n_moves, g_get_real_time () / G_USEC_PER_SEC, id,
               replay->seed, replay->settings.speed },
    .ranks = player->score > 0 && viv_snake_controller_can_score (controller),
    .level_passed = passed ? level : 0,
    .day_passed = passed ? replay->settings.day : 0,
  };

  memcpy (result.split_ms, player->split_ms, sizeof result.split_ms);

  /* At once, so that the next level opens even if the file cannot be written. */
  self->levels_passed = MAX (self->levels_passed, result.level_passed);
  viv_snake_records_queue (
      self,
      (VivSnakeJob){ update_scores, g_task_new (self, NULL, on_scores_updated, NULL), result });
}

const SnakeScoreTable *
viv_snake_records_get_table (VivSnakeRecords *self, VivSnakeController *controller)
{
  const VivSnakeSetup *setup = viv_snake_controller_get_setup (controller);
  g_autoptr (SnakeRecord) record = snake_record_new (self->scores, &setup->settings, setup->layout);

  self->table = (SnakeScoreTable){ 0 };
  if (viv_snake_controller_get_no_score (controller) == VIV_SNAKE_NO_SCORE_TWO_PLAYERS)
    return &self->table;

  self->table.length = (int32_t) MIN (record->scores->len, SNAKE_TABLE_SIZE);
  for (int32_t i = 0; i < self->table.length; i++)
    self->table.scores[i] = g_array_index (record->scores, SnakeScore, i);
  memcpy (self->table.split_ms, record->split_ms, sizeof record->split_ms);

  return &self->table;
}

int32_t
viv_snake_records_get_levels_passed (VivSnakeRecords *self)
{
  return self->levels_passed;
}

int32_t
viv_snake_records_get_stars (VivSnakeRecords *self, int32_t level)
{
  if (level > self->levels_passed)
    return 0;

  g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);
  g_autofree char *name = snake_scores_name_table (&setup.settings, setup.layout);

  return viv_levels_count_stars (level,
                                 snake_scores_get_table (self->scores, name)->scores[0].points);
}

static void
name_built_in_mazes (GPtrArray *records)
{
  for (int32_t index = 0; index < VIV_N_MAZES; index++)
    {
      SnakeGrid grid;
      g_autoptr (SnakeLayout) layout = viv_mazes_load (index, &grid);
      g_autofree char *id = snake_layout_get_fingerprint (layout);

      for (guint i = 0; i < records->len; i++)
        {
          SnakeRecord *record = g_ptr_array_index (records, i);

          if (record->maze_name == NULL && g_strcmp0 (record->maze_id, id) == 0)
            record->maze_name = g_strdup (viv_mazes_get_name (index));
        }
    }
}

static void
name_levels (GPtrArray *records)
{
  for (int32_t level = 1; level <= VIV_N_LEVELS; level++)
    {
      g_auto (VivSnakeSetup) setup = viv_levels_make_setup (level);
      g_autofree char *wanted = snake_scores_name_table (&setup.settings, setup.layout);

      for (guint i = 0; i < records->len; i++)
        {
          SnakeRecord *record = g_ptr_array_index (records, i);
          g_autofree char *name =
              snake_scores_name_table_by_id (&record->settings, record->maze_id);

          if (g_str_equal (name, wanted))
            {
              record->level = level;
              record->maze_name = g_strdup (viv_levels_get_name (level));
            }
        }
    }
}

GPtrArray *
viv_snake_records_list (VivSnakeRecords *self)
{
  GPtrArray *records = snake_record_list (self->scores);

  name_levels (records);
  name_built_in_mazes (records);
  for (guint i = 0; i < records->len; i++)
    {
      SnakeRecord *record = g_ptr_array_index (records, i);
      const SnakeMaze *own = viv_snake_records_find_maze (self, record->maze_id);

      if (own != NULL && record->maze_name == NULL)
        record->maze_name = g_strdup (own->name);
    }

  return records;
}

VivDailyResult
viv_snake_records_get_daily (VivSnakeRecords *self, int32_t day)
{
  return viv_daily_get_result (self->scores, day);
}

/* Replays */

GFile *
viv_snake_records_get_replay_file (VivSnakeRecords *self, const SnakeScore *score)
{
  return viv_snake_archive_get_replay_file (self->folder, score);
}

void
viv_snake_records_load_replay (VivSnakeRecords *self,
                               GFile *file,
                               GAsyncReadyCallback callback,
                               gpointer data)
{
  viv_snake_records_queue (self,
                           (VivSnakeJob){ load_replay, g_task_new (self, NULL, callback, data),
                                          .file = g_object_ref (file) });
}

SnakeReplay *
viv_snake_records_load_replay_finish (VivSnakeRecords *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  VivSnakeJob *job = g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error) ? g_steal_pointer (&job->result.replay)
                                                           : NULL;
}

static void
save_replay (VivSnakeJob *job, const char *folder)
{
  snake_replay_save (job->result.replay, job->file, &job->error);
}

static void
on_replay_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    viv_snake_records_report (VIV_SNAKE_RECORDS (source), _ ("The replay could not be saved: %s"),
                              error->message);
}

void
viv_snake_records_save_replay (VivSnakeRecords *self, SnakeReplay *replay, GFile *file)
{
  viv_snake_records_queue (self, (VivSnakeJob){ save_replay,
                                                g_task_new (self, NULL, on_replay_saved, NULL),
                                                .result.replay = snake_replay_ref (replay),
                                                .file = g_object_ref (file) });
}

void
viv_snake_records_flush (VivSnakeRecords *self, GTask *task)
{
  viv_snake_records_save_game (self);
  viv_snake_records_queue (self, (VivSnakeJob){ .task = task });
}
