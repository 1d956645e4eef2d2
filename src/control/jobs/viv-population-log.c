#include "viv-population-log.h"

#include "life-live-cells.h"
#include "viv-job.h"
#include "viv-population-survey.h"

struct _VivPopulationLog
{
  GObject parent_instance;

  VivLifeController *controller;
  VivPopulationHistory *history;
  VivTimeline *timeline; /* the one that the history is true to */
  int64_t generation;
  gboolean watched;
  GCancellable *survey; /* kept when it is done, so that one that gave up is not tried again */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivPopulationLog, viv_population_log, G_TYPE_OBJECT)

static int64_t
get_era_start (const VivTimeline *era)
{
  return era != NULL ? viv_timeline_get_generation (era) : -1;
}

/* The first generation at which two timelines may differ. */
static int64_t
find_fork (VivTimeline *a, VivTimeline *b)
{
  int64_t fork = INT64_MAX;

  while (a != b)
    {
      VivTimeline **newer = get_era_start (a) > get_era_start (b) ? &a : &b;

      fork = get_era_start (*newer);
      *newer = viv_timeline_find_era (*newer, fork - 1);
    }
  return fork;
}

static int64_t
get_last_generation (const VivPopulationLog *self)
{
  size_t n_samples;
  const VivPopulationSample *samples =
      viv_population_history_get_samples (self->history, &n_samples);

  return n_samples > 0 ? samples[n_samples - 1].generation : -1;
}

static void
record (VivPopulationLog *self, const LifeBoard *board)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);

  /* Live cells among marks take time to count, and the worker has counted those on show. */
  viv_population_history_record (self->history, board->generation,
                                 life_pattern_equal (board->pattern, snapshot->now.board.pattern)
                                     ? snapshot->population
                                     : life_board_count_live_cells (board));
}

static void
on_surveyed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GArray) samples = viv_job_run_finish (result, NULL);
  VivPopulationLog *self = data;

  if (samples == NULL)
    return;

  for (guint i = 0; i < samples->len; i++)
    {
      const VivPopulationSample *sample = &g_array_index (samples, VivPopulationSample, i);

      viv_population_history_record (self->history, sample->generation, sample->population);
    }
  g_signal_emit (self, changed_signal, 0);
}

static VivState
get_state (const VivPopulationLog *self)
{
  return viv_controller_get_state (VIV_CONTROLLER (self->controller));
}

static void
consider_survey (VivPopulationLog *self)
{
  if (!self->watched || get_state (self) == VIV_STATE_RUNNING)
    viv_job_cancel (&self->survey);
  else if (self->survey == NULL && viv_population_survey_is_needed (self->history))
    {
      self->survey = g_cancellable_new ();
      viv_population_survey_async (self->timeline, get_last_generation (self), self->survey,
                                   on_surveyed, self);
    }
}

static void
follow (VivPopulationLog *self)
{
  const VivUndoState *now = &viv_life_controller_get_snapshot (self->controller)->now;
  const int64_t last = get_last_generation (self);
  const gboolean forked = now->timeline != self->timeline;
  const gboolean moved = now->board.generation != self->generation;
  const gboolean at_start =
      now->board.generation == viv_timeline_get_start (now->timeline)->generation;

  if (forked)
    {
      viv_population_history_forget (self->history, find_fork (self->timeline, now->timeline));
      g_clear_pointer (&self->timeline, viv_timeline_unref);
      self->timeline = viv_timeline_ref (now->timeline);
      record (self, viv_timeline_get_start (now->timeline));
    }
  if ((at_start && get_state (self) == VIV_STATE_READY) || get_state (self) == VIV_STATE_RUNNING)
    viv_population_history_forget (self->history, now->board.generation);
  record (self, &now->board);
  self->generation = now->board.generation;

  if (forked || get_last_generation (self) != last)
    viv_job_cancel (&self->survey);
  consider_survey (self);
  if (forked || moved || get_last_generation (self) != last)
    g_signal_emit (self, changed_signal, 0);
}

static void
viv_population_log_dispose (GObject *object)
{
  VivPopulationLog *self = VIV_POPULATION_LOG (object);

  viv_job_cancel (&self->survey);
  if (self->controller != NULL)
    g_signal_handlers_disconnect_by_data (self->controller, self);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->timeline, viv_timeline_unref);
  g_clear_pointer (&self->history, viv_population_history_free);

  G_OBJECT_CLASS (viv_population_log_parent_class)->dispose (object);
}

static void
viv_population_log_class_init (VivPopulationLogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_population_log_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_population_log_init (VivPopulationLog *self)
{
  self->history = viv_population_history_new ();
}

VivPopulationLog *
viv_population_log_new (VivLifeController *controller)
{
  VivPopulationLog *self = g_object_new (VIV_TYPE_POPULATION_LOG, NULL);

  self->controller = g_object_ref (controller);
  g_signal_connect_swapped (controller, "notify::snapshot", G_CALLBACK (follow), self);
  g_signal_connect_swapped (controller, "notify::state", G_CALLBACK (consider_survey), self);
  follow (self);
  return self;
}

VivLifeController *
viv_population_log_get_controller (VivPopulationLog *self)
{
  return self->controller;
}

const VivPopulationHistory *
viv_population_log_get_history (VivPopulationLog *self)
{
  return self->history;
}

void
viv_population_log_set_watched (VivPopulationLog *self, gboolean watched)
{
  self->watched = watched;
  consider_survey (self);
}
