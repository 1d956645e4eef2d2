#include "viv-life-controller-private.h"

#include <glib/gi18n-lib.h>

#include "viv-life-worker.h"

#define MAX_TICK_RATE 60.0
#define NO_PROGRESS (-1.0)

struct _VivLifeController
{
  VivController parent_instance;

  VivLifeWorker *worker;
  VivLifeSnapshot *snapshot;
  int64_t step;
  int32_t step_exponent;
  double progress;
  VivLifeVerb slow_verb;

  uint32_t n_edits_queued;
  uint32_t n_gestures;
  uint32_t reserved_for; /* a gesture, or 0 */
  uint32_t run;          /* the gesture that this run's ticks share */
  double steps_owed;     /* the fraction of one that the last tick left */
  gboolean ticks_held;
  gboolean tick_missed; /* one came due while the last was being computed */
};

enum
{
  PROP_SNAPSHOT = 1,
  PROP_STEP,
  PROP_STEP_EXPONENT,
  PROP_PROGRESS,
  N_PROPS,
};

enum
{
  SIGNAL_LOADED,
  SIGNAL_GENERATION,
  SIGNAL_CELLS_CHANGED,
  SIGNAL_NOTICE,
  SIGNAL_FAILED,
  SIGNAL_SETTLED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VivLifeController, viv_life_controller, VIV_TYPE_CONTROLLER)

static gboolean
is_at_full_speed (VivLifeController *self)
{
  return viv_controller_get_speed (VIV_CONTROLLER (self)) > VIV_LIFE_MAX_PACED_SPEED;
}

static int64_t
viv_life_controller_get_interval (VivController *controller)
{
  return (int64_t) (G_USEC_PER_SEC / MIN (viv_controller_get_speed (controller), MAX_TICK_RATE));
}

/* The verbs that skip the history follow a file or another tab, and are not the user's edits. */
static gboolean
is_shut_out (const VivLifeController *self, const VivLifeCommand *command)
{
  const VivVerbPolicy *policy = viv_verb_get_policy (command->verb);
  const gboolean only_reads = command->verb == VIV_LIFE_SYNC || command->verb == VIV_LIFE_COPY ||
                              command->verb == VIV_LIFE_EXTRACT || command->verb == VIV_LIFE_SAVE;

  return self->reserved_for != 0 && command->gesture != self->reserved_for && !only_reads &&
         policy->undo != VIV_UNDO_SKIP;
}

static void
enqueue (VivLifeController *self, const VivLifeCommand *command, GTask *task)
{
  if (is_shut_out (self, command))
    viv_life_worker_refuse (self->worker, command, task,
                            g_error_new_literal (VIV_LIFE_ERROR, VIV_LIFE_ERROR_REFUSED,
                                                 _ ("A script is using this tab")));
  else
    viv_life_worker_push (self->worker, command, task);
}

/* A slow pattern slows the run down; ticks never pile up. At full speed a second one waits in the
 * queue, so that the worker need not idle while a frame is drawn. */
static void
viv_life_controller_tick (VivController *controller)
{
  VivLifeController *self = VIV_LIFE_CONTROLLER (controller);
  VivTickPayload tick = { .fill_frame = is_at_full_speed (self) };

  self->tick_missed =
      self->ticks_held || viv_life_worker_count_ticks (self->worker) >= (tick.fill_frame ? 2 : 1);
  if (self->tick_missed)
    return;

  if (tick.fill_frame)
    tick.count = INT64_C (1) << self->step_exponent;
  else
    {
      self->steps_owed += MAX (1.0, viv_controller_get_speed (controller) / MAX_TICK_RATE);
      tick.count = (int64_t) self->steps_owed;
      self->steps_owed -= (double) tick.count;
    }
  tick.count = (int64_t) MIN ((LifeCount) tick.count * (LifeCount) self->step, LIFE_LIMIT);

  enqueue (self, &(VivLifeCommand){ VIV_LIFE_TICK, self->run, .tick = tick }, NULL);
}

static void
viv_life_controller_step (VivController *controller)
{
  VivLifeController *self = VIV_LIFE_CONTROLLER (controller);

  viv_life_controller_send (self, &(VivLifeCommand){ VIV_LIFE_STEP, .count = self->step });
}

static void
viv_life_controller_restart (VivController *controller)
{
  viv_life_controller_send (VIV_LIFE_CONTROLLER (controller), &(VivLifeCommand){ VIV_LIFE_RESET });
}

/* A huge step under way would otherwise outlast the pause, or the slowing down. */
static void
end_ticks (VivLifeController *self)
{
  self->tick_missed = FALSE;
  if (self->worker != NULL)
    viv_life_worker_interrupt (self->worker, VIV_URGENCY_PAUSE);
}

static void
on_state_changed (VivLifeController *self)
{
  self->run = viv_life_controller_begin_gesture (self);
  end_ticks (self);
}

static void
set_progress (VivLifeController *self, double progress)
{
  if (self->progress == progress)
    return;

  self->progress = progress;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
}

static void
on_progressed (VivLifeVerb verb, double fraction, gpointer data)
{
  VivLifeController *self = data;

  self->slow_verb = verb;
  set_progress (self, CLAMP (fraction, 0.0, 1.0));
}

static void
show_snapshot (VivLifeController *self, VivLifeSnapshot *snapshot)
{
  g_autoptr (VivLifeSnapshot) old = self->snapshot;
  const LifeBoard *before = &old->now.board;
  const LifeBoard *after = &snapshot->now.board;

  self->snapshot = viv_life_snapshot_ref (snapshot);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SNAPSHOT]);

  if (snapshot->serial != old->serial)
    g_signal_emit (self, signals[SIGNAL_LOADED], 0);
  if (after->generation != before->generation)
    g_signal_emit (self, signals[SIGNAL_GENERATION], 0, after->generation);
  if (!life_pattern_equal (before->pattern, after->pattern))
    g_signal_emit (self, signals[SIGNAL_CELLS_CHANGED], 0, before->pattern, after->pattern);
}

static void
outcome_free (gpointer outcome)
{
  viv_document_outcome_clear (outcome);
  g_free (outcome);
}

static void
report_outcome (VivLifeController *self, VivLifeResult *result, GTask *task)
{
  VivDocumentOutcome *outcome = &result->outcome;

  if (outcome->notice != NULL)
    g_signal_emit (self, signals[SIGNAL_NOTICE], 0, outcome->notice, outcome->offer_undo);

  if (task != NULL && outcome->error != NULL)
    g_task_return_error (task, g_steal_pointer (&outcome->error));
  else if (task != NULL)
    {
      VivDocumentOutcome *kept = g_memdup2 (outcome, sizeof *outcome);

      *outcome = (VivDocumentOutcome){ 0 };
      g_task_return_pointer (task, kept, outcome_free);
    }
  else if (outcome->error != NULL &&
           !g_error_matches (outcome->error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    {
      if (result->command->verb == VIV_LIFE_TICK)
        viv_controller_pause (VIV_CONTROLLER (self));
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, outcome->error);
    }
}

/* Judges by the verb's policy, so it may say yes of a command that changes nothing. */
static gboolean
may_edit (VivLifeVerb verb)
{
  return viv_verb_get_policy (verb)->urgency >= VIV_URGENCY_EDIT || verb == VIV_LIFE_SET_METADATA;
}

static void
on_finished (VivLifeResult *result, gpointer data)
{
  g_autoptr (GTask) task = result->tag;

  if (result->snapshot == NULL)
    {
      if (task != NULL)
        g_task_return_new_error (task, LIFE_ERROR, LIFE_ERROR_CANCELLED,
                                 "The controller was disposed");
      return;
    }

  g_autoptr (VivLifeController) self = g_object_ref (data);
  VivController *controller = VIV_CONTROLLER (self);

  self->n_edits_queued -= may_edit (result->command->verb);
  set_progress (self, NO_PROGRESS);
  show_snapshot (self, result->snapshot);
  report_outcome (self, result, task);

  if (self->worker == NULL)
    return;

  if (result->command->verb != VIV_LIFE_TICK)
    {
      if (!viv_life_controller_is_busy (self))
        g_signal_emit (self, signals[SIGNAL_SETTLED], 0);
    }
  else if (self->tick_missed && viv_controller_get_state (controller) == VIV_STATE_RUNNING)
    viv_life_controller_tick (controller);
}

static void
viv_life_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const VivLifeController *self = VIV_LIFE_CONTROLLER (object);

  switch (id)
    {
    case PROP_SNAPSHOT:
      g_value_set_boxed (value, self->snapshot);
      break;
    case PROP_STEP:
      g_value_set_int64 (value, self->step);
      break;
    case PROP_STEP_EXPONENT:
      g_value_set_int (value, self->step_exponent);
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, self->progress);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
viv_life_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  VivLifeController *self = VIV_LIFE_CONTROLLER (object);

  if (id == PROP_STEP && self->step != g_value_get_int64 (value))
    self->step = g_value_get_int64 (value);
  else if (id == PROP_STEP_EXPONENT && self->step_exponent != g_value_get_int (value))
    self->step_exponent = g_value_get_int (value);
  else
    return;

  end_ticks (self);
  g_object_notify_by_pspec (object, pspec);
}

static void
viv_life_controller_dispose (GObject *object)
{
  g_clear_pointer (&VIV_LIFE_CONTROLLER (object)->worker, viv_life_worker_free);

  G_OBJECT_CLASS (viv_life_controller_parent_class)->dispose (object);
}

static void
viv_life_controller_finalize (GObject *object)
{
  viv_life_snapshot_unref (VIV_LIFE_CONTROLLER (object)->snapshot);

  G_OBJECT_CLASS (viv_life_controller_parent_class)->finalize (object);
}

static void
viv_life_controller_class_init (VivLifeControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  VivControllerClass *controller_class = VIV_CONTROLLER_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = viv_life_controller_get_property;
  object_class->set_property = viv_life_controller_set_property;
  object_class->dispose = viv_life_controller_dispose;
  object_class->finalize = viv_life_controller_finalize;
  controller_class->tick = viv_life_controller_tick;
  controller_class->step = viv_life_controller_step;
  controller_class->restart = viv_life_controller_restart;
  controller_class->get_interval = viv_life_controller_get_interval;

  properties[PROP_SNAPSHOT] = g_param_spec_boxed ("snapshot", NULL, NULL, VIV_TYPE_LIFE_SNAPSHOT,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_STEP] =
      g_param_spec_int64 ("step", NULL, NULL, 1, LIFE_LIMIT, 1,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_STEP_EXPONENT] =
      g_param_spec_int ("step-exponent", NULL, NULL, 0, VIV_LIFE_MAX_STEP_EXPONENT, 0,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, NO_PROGRESS, 1, NO_PROGRESS,
                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_LOADED] =
      g_signal_new ("loaded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_GENERATION] = g_signal_new ("generation", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                             NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  signals[SIGNAL_CELLS_CHANGED] =
      g_signal_new ("cells-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                    G_TYPE_POINTER, G_TYPE_POINTER);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[SIGNAL_SETTLED] =
      g_signal_new ("settled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_life_controller_init (VivLifeController *self)
{
  VivDocument *document = viv_document_new (0);

  self->step = 1;
  self->progress = NO_PROGRESS;
  self->snapshot = viv_document_snapshot (document);
  self->worker =
      viv_life_worker_new (document, &(VivLifeListener){ on_finished, on_progressed, self });
  g_signal_connect (self, "notify::state", G_CALLBACK (on_state_changed), NULL);
  g_signal_connect (self, "notify::speed", G_CALLBACK (end_ticks), NULL);
}

VivLifeController *
viv_life_controller_new (VivClock *clock)
{
  return g_object_new (VIV_TYPE_LIFE_CONTROLLER, "clock", clock, NULL);
}

VivLifeSnapshot *
viv_life_controller_get_snapshot (VivLifeController *self)
{
  return self->snapshot;
}

const LifeBoard *
viv_life_controller_get_board (VivLifeController *self)
{
  return &self->snapshot->now.board;
}

LifePattern *
viv_life_controller_get_selection (VivLifeController *self)
{
  return self->snapshot->now.selection;
}

int64_t
viv_life_controller_get_step (VivLifeController *self)
{
  return self->step;
}

LifeRect
viv_life_controller_get_grid (VivLifeController *self)
{
  return life_topology_get_rect (life_rule_get_topology (self->snapshot->now.board.rule));
}

static void
push (VivLifeController *self, const VivLifeCommand *command, GTask *task)
{
  const VivRunPolicy run = viv_verb_get_policy (command->verb)->run;

  if (run == VIV_RUN_ENDS)
    viv_controller_set_state (VIV_CONTROLLER (self), VIV_STATE_READY);
  else if (run == VIV_RUN_PAUSES)
    viv_controller_pause (VIV_CONTROLLER (self));

  self->n_edits_queued += may_edit (command->verb);
  enqueue (self, command, task);
}

void
viv_life_controller_send (VivLifeController *self, const VivLifeCommand *command)
{
  g_return_if_fail (VIV_IS_LIFE_CONTROLLER (self) && self->worker != NULL);

  push (self, command, NULL);
}

void
viv_life_controller_send_async (VivLifeController *self,
                                const VivLifeCommand *command,
                                GAsyncReadyCallback callback,
                                gpointer data)
{
  g_return_if_fail (VIV_IS_LIFE_CONTROLLER (self) && self->worker != NULL);

  GTask *task = g_task_new (self, NULL, callback, data);

  g_task_set_task_data (task, viv_life_command_copy (command),
                        (GDestroyNotify) viv_life_command_free);
  push (self, command, task);
}

gboolean
viv_life_controller_send_finish (VivLifeController *self,
                                 GAsyncResult *result,
                                 VivClip **clip,
                                 GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  VivDocumentOutcome *outcome = g_task_propagate_pointer (G_TASK (result), error);

  if (outcome == NULL)
    return FALSE;

  if (clip != NULL)
    *clip = g_steal_pointer (&outcome->clip);
  outcome_free (outcome);
  return TRUE;
}

gboolean
viv_life_controller_extract_finish (VivLifeController *self,
                                    GAsyncResult *result,
                                    LifeBoard *board,
                                    GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  VivDocumentOutcome *outcome = g_task_propagate_pointer (G_TASK (result), error);

  if (outcome == NULL)
    return FALSE;

  life_board_set (board, &outcome->board);
  outcome_free (outcome);
  return TRUE;
}

const VivLifeCommand *
viv_life_controller_get_command (GAsyncResult *result)
{
  return g_task_get_task_data (G_TASK (result));
}

uint32_t
viv_life_controller_begin_gesture (VivLifeController *self)
{
  return ++self->n_gestures;
}

void
viv_life_controller_reserve (VivLifeController *self, uint32_t gesture)
{
  g_return_if_fail (VIV_IS_LIFE_CONTROLLER (self));

  self->reserved_for = gesture;
}

gboolean
viv_life_controller_is_busy (VivLifeController *self)
{
  return self->worker != NULL && viv_life_worker_count_commands (self->worker) > 0;
}

gboolean
viv_life_controller_has_unsaved_work (VivLifeController *self)
{
  return self->snapshot->modified || self->n_edits_queued > 0;
}

gboolean
viv_life_controller_is_untouched (VivLifeController *self)
{
  return self->snapshot->untouched && self->n_edits_queued == 0 && self->reserved_for == 0;
}

gboolean
viv_life_controller_is_idle (VivLifeController *self)
{
  return !viv_life_controller_is_busy (self) &&
         (self->worker == NULL || viv_life_worker_count_ticks (self->worker) == 0);
}

void
viv_life_controller_hold_ticks (VivLifeController *self, gboolean held)
{
  g_return_if_fail (VIV_IS_LIFE_CONTROLLER (self));

  self->ticks_held = held;
  if (!held && self->tick_missed && self->worker != NULL &&
      viv_controller_get_state (VIV_CONTROLLER (self)) == VIV_STATE_RUNNING)
    viv_life_controller_tick (VIV_CONTROLLER (self));
}

VivLifeVerb
viv_life_controller_get_slow_verb (VivLifeController *self)
{
  return self->slow_verb;
}

void
viv_life_controller_cancel (VivLifeController *self)
{
  g_return_if_fail (VIV_IS_LIFE_CONTROLLER (self) && self->worker != NULL);

  viv_controller_pause (VIV_CONTROLLER (self));
  viv_life_worker_interrupt (self->worker, VIV_URGENCY_CANCEL);
}

void
viv_life_controller_wind_down (VivLifeController *self)
{
  g_return_if_fail (VIV_IS_LIFE_CONTROLLER (self) && self->worker != NULL);

  viv_controller_pause (VIV_CONTROLLER (self));
  viv_life_worker_wind_down (self->worker);
}
