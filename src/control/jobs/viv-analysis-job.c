#include "viv-analysis-job.h"

#include <glib/gi18n-lib.h>

#include "viv-job.h"

/* Holds either a census, or an identity with its details. */
typedef struct
{
  LifeCensus *census;
  LifeIdentity identity;
  LifeTraits traits;
} Answer;

struct _VivAnalysisJob
{
  GObject parent_instance;

  VivLifeController *controller;
  VivQuestion question;
  char *refusal;

  /* These mean nothing while it is idle. */
  GCancellable *cancellable;
  LifeRule *rule;
  int64_t generation;
  uint64_t revision;     /* of the timeline */
  uint64_t era_revision; /* of what is left if the edits after that generation are discarded */
  gboolean of_selection;
  Answer *answer;
  GError *error;
};

static guint changed_signal;
static guint selected_signal;

G_DEFINE_FINAL_TYPE (VivAnalysisJob, viv_analysis_job, G_TYPE_OBJECT)

static gboolean
check_has_cells (const LifeBoard *board, GError **error)
{
  if (!life_pattern_is_empty (board->pattern))
    return TRUE;

  g_set_error_literal (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED,
                       _ ("There are no live cells to examine"));
  return FALSE;
}

static void
free_answer (gpointer data)
{
  Answer *answer = data;

  g_clear_pointer (&answer->census, life_census_unref);
  life_identity_clear (&answer->identity);
  life_traits_clear (&answer->traits);
  g_free (answer);
}

static gpointer
identify (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  Answer *answer = g_new0 (Answer, 1);

  if (!check_has_cells (board, error) ||
      !life_identify (board, LIFE_IDENTIFY_EFFORT, &answer->identity, monitor, error) ||
      !life_traits_measure (board, &answer->identity, LIFE_IDENTIFY_EFFORT, &answer->traits,
                            monitor, error))
    g_clear_pointer (&answer, free_answer);
  return answer;
}

static gpointer
take_census (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  Answer *answer = g_new0 (Answer, 1);

  if (check_has_cells (board, error))
    answer->census = life_census_take_or_identify (board, life_census_get_usual_effort (board),
                                                   &answer->identity, monitor, error);

  if (life_identity_grows (&answer->identity))
    g_clear_error (error);
  else if (answer->census == NULL)
    g_clear_pointer (&answer, free_answer);
  return answer;
}

static const VivJob JOBS[] = {
  [VIV_QUESTION_IDENTITY] = { identify, free_answer },
  [VIV_QUESTION_CENSUS] = { take_census, free_answer },
};

static const LifeAbility ABILITIES[] = {
  [VIV_QUESTION_IDENTITY] = LIFE_ABILITY_IDENTIFY,
  [VIV_QUESTION_CENSUS] = LIFE_ABILITY_CENSUS,
};

static VivTimeline *
get_timeline (const VivAnalysisJob *self)
{
  return viv_life_controller_get_snapshot (self->controller)->now.timeline;
}

static void
forget (VivAnalysisJob *self)
{
  viv_job_cancel (&self->cancellable);
  g_clear_pointer (&self->rule, life_rule_unref);
  g_clear_pointer (&self->answer, free_answer);
  g_clear_error (&self->error);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  gpointer answer = viv_job_run_finish (result, &error);
  VivAnalysisJob *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->answer = answer;
  self->error = g_steal_pointer (&error);
  g_signal_emit (self, changed_signal, 0);
}

/* Returns whether it changed. */
static gboolean
update_refusal (VivAnalysisJob *self)
{
  g_autofree char *old = g_steal_pointer (&self->refusal);
  g_autoptr (GError) error = NULL;

  if (!life_rule_can (viv_life_controller_get_board (self->controller)->rule,
                      ABILITIES[self->question], &error))
    self->refusal = g_strdup (error->message);
  return g_strcmp0 (old, self->refusal) != 0;
}

static void
on_snapshot_changed (VivAnalysisJob *self)
{
  const uint64_t revision = viv_timeline_get_revision (get_timeline (self));

  if (revision != self->revision && revision != self->era_revision)
    viv_analysis_job_cancel (self);
  if (update_refusal (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
viv_analysis_job_dispose (GObject *object)
{
  VivAnalysisJob *self = VIV_ANALYSIS_JOB (object);

  forget (self);
  if (self->controller != NULL)
    g_signal_handlers_disconnect_by_data (self->controller, self);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->refusal, g_free);

  G_OBJECT_CLASS (viv_analysis_job_parent_class)->dispose (object);
}

static void
viv_analysis_job_class_init (VivAnalysisJobClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_analysis_job_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  selected_signal = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_analysis_job_init (VivAnalysisJob *self)
{
}

VivAnalysisJob *
viv_analysis_job_new (VivLifeController *controller, VivQuestion question)
{
  VivAnalysisJob *self = g_object_new (VIV_TYPE_ANALYSIS_JOB, NULL);

  self->controller = g_object_ref (controller);
  self->question = question;
  update_refusal (self);
  g_signal_connect_swapped (controller, "notify::snapshot", G_CALLBACK (on_snapshot_changed), self);
  return self;
}

const char *
viv_analysis_job_get_refusal (VivAnalysisJob *self)
{
  return self->refusal;
}

void
viv_analysis_job_start (VivAnalysisJob *self)
{
  VivJob job = JOBS[self->question];

  job.board = viv_life_controller_get_board (self->controller);
  job.mask = viv_life_controller_get_selection (self->controller);

  forget (self);
  self->cancellable = g_cancellable_new ();
  self->rule = life_rule_ref (job.board->rule);
  self->generation = job.board->generation;
  self->revision = viv_timeline_get_revision (get_timeline (self));
  self->era_revision =
      viv_timeline_get_revision (viv_timeline_find_era (get_timeline (self), self->generation));
  self->of_selection = job.mask != NULL;

  viv_job_run_async (&job, self->cancellable, on_answered, self);
  g_signal_emit (self, changed_signal, 0);
}

void
viv_analysis_job_cancel (VivAnalysisJob *self)
{
  if (viv_analysis_job_get_state (self) == VIV_ANALYSIS_JOB_IDLE)
    return;

  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

VivAnalysisJobState
viv_analysis_job_get_state (VivAnalysisJob *self)
{
  if (self->answer != NULL)
    return VIV_ANALYSIS_JOB_ANSWERED;
  if (self->error != NULL)
    return VIV_ANALYSIS_JOB_FAILED;
  return self->cancellable != NULL ? VIV_ANALYSIS_JOB_BUSY : VIV_ANALYSIS_JOB_IDLE;
}

const LifeIdentity *
viv_analysis_job_get_identity (VivAnalysisJob *self)
{
  return self->answer != NULL && self->answer->census == NULL ? &self->answer->identity : NULL;
}

const LifeTraits *
viv_analysis_job_get_traits (VivAnalysisJob *self)
{
  return self->answer != NULL && self->answer->census == NULL ? &self->answer->traits : NULL;
}

LifeCensus *
viv_analysis_job_get_census (VivAnalysisJob *self)
{
  return self->answer != NULL ? self->answer->census : NULL;
}

const GError *
viv_analysis_job_get_error (VivAnalysisJob *self)
{
  return self->error;
}

const LifeRule *
viv_analysis_job_get_rule (VivAnalysisJob *self)
{
  return self->rule;
}

int64_t
viv_analysis_job_get_generation (VivAnalysisJob *self)
{
  return self->generation;
}

gboolean
viv_analysis_job_is_of_selection (VivAnalysisJob *self)
{
  return self->of_selection;
}

typedef struct
{
  VivAnalysisJob *analysis;
  LifePattern *cells;
} Errand;

static void
on_selected (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivAnalysisJob) self = data;

  if (viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (source), result, NULL, NULL))
    g_signal_emit (self, selected_signal, 0);
}

/* A selection sent sooner would cancel the journey. */
static void
on_arrived (GObject *source, GAsyncResult *result, gpointer data)
{
  VivLifeController *controller = VIV_LIFE_CONTROLLER (source);
  g_autofree Errand *errand = data;
  g_autoptr (VivAnalysisJob) self = errand->analysis;
  g_autoptr (LifePattern) cells = errand->cells;

  if (viv_life_controller_send_finish (controller, result, NULL, NULL))
    viv_life_controller_send_async (controller,
                                    &(VivLifeCommand){ VIV_LIFE_SELECT, .select.mask = cells },
                                    on_selected, g_steal_pointer (&self));
}

void
viv_analysis_job_select_entry (VivAnalysisJob *self, guint index)
{
  const LifeCensus *census = viv_analysis_job_get_census (self);

  g_return_if_fail (census != NULL && index < census->entries->len);

  const LifeCensusEntry *entry = g_ptr_array_index (census->entries, index);
  const Errand errand = { g_object_ref (self), life_pattern_ref (entry->cells) };
  VivTimeline *timeline = get_timeline (self);
  VivLifeCommand journey = { VIV_LIFE_GO_TO, .generation = census->board.generation };

  /* The census knows nothing of edits at later generations. One undo step brings them back. */
  if (viv_timeline_find_era (timeline, self->generation) !=
      viv_timeline_find_era (timeline, census->board.generation))
    {
      const uint32_t gesture = viv_life_controller_begin_gesture (self->controller);

      viv_life_controller_send (
          self->controller,
          &(VivLifeCommand){ VIV_LIFE_GO_TO, gesture, .generation = self->generation });
      viv_life_controller_send (self->controller,
                                &(VivLifeCommand){ VIV_LIFE_DISCARD_LATER_EDITS, gesture });
      journey = (VivLifeCommand){ VIV_LIFE_STEP, gesture,
                                  .count = journey.generation - self->generation };
    }

  viv_life_controller_send_async (self->controller, &journey, on_arrived,
                                  g_memdup2 (&errand, sizeof errand));
}
