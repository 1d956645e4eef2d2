#include "viv-rule-watch.h"

#include "life-family-file.h"
#include "viv-rule-job.h"

struct _VivRuleWatch
{
  GObject parent_instance;

  VivLifeController *controller;
  char *subject; /* the rule's origin, or its name while it is missing; else NULL */
  uint64_t serial;
  GFileMonitor *monitor;
  GCancellable *search;
  char *fault;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivRuleWatch, viv_rule_watch, G_TYPE_OBJECT)

static void
set_fault (VivRuleWatch *self, const char *fault)
{
  if (g_strcmp0 (self->fault, fault) == 0)
    return;

  g_free (self->fault);
  self->fault = g_strdup (fault);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_redefined (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivRuleWatch) self = data;
  g_autoptr (GError) error = NULL;

  viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (controller), result, NULL, &error);
  if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    set_fault (self, error != NULL ? error->message : NULL);
}

/* A rule whose file has gone stays as it was. */
static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = viv_job_run_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  VivRuleWatch *self = data;

  if (rule != NULL &&
      !life_rule_equal_transitions (rule, viv_life_controller_get_board (self->controller)->rule))
    viv_life_controller_send_async (self->controller,
                                    &(VivLifeCommand){ VIV_LIFE_REDEFINE_RULE, .rule = rule },
                                    on_redefined, g_object_ref (self));
  else if (rule != NULL || g_error_matches (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED))
    set_fault (self, NULL);
  else
    set_fault (self, error->message);
}

void
viv_rule_watch_check (VivRuleWatch *self)
{
  g_return_if_fail (VIV_IS_RULE_WATCH (self));

  viv_job_cancel (&self->search);
  if (self->subject == NULL)
    return;

  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);

  self->search = g_cancellable_new ();
  viv_rule_job_find (snapshot, life_rule_get_transitions_text (snapshot->now.board.rule),
                     self->search, on_found, self);
}

/* Until the monitor says that the changes are done, the file may be half written. */
static void
on_file_event (VivRuleWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    viv_rule_watch_check (self);
}

static void
stop_monitor (VivRuleWatch *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
start_monitor (VivRuleWatch *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
}

static void
on_snapshot (VivRuleWatch *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);
  const LifeRule *rule = snapshot->now.board.rule;
  const LifeRuleFile *file = life_rule_get_file (rule);
  const char *origin = file != NULL ? file->origin : NULL;
  const char *subject =
      life_rule_is_missing (rule) ? life_rule_get_transitions_text (rule) : origin;

  if (g_strcmp0 (subject, self->subject) == 0 && snapshot->serial == self->serial)
    return;

  g_free (self->subject);
  self->subject = g_strdup (subject);
  self->serial = snapshot->serial;

  stop_monitor (self);
  if (origin != NULL && g_str_has_prefix (origin, "file:"))
    start_monitor (self, origin);
  set_fault (self, NULL);
  viv_rule_watch_check (self);
}

/* A command on its way holds a reference, so the watch may outlast its document. */
static void
viv_rule_watch_dispose (GObject *object)
{
  VivRuleWatch *self = VIV_RULE_WATCH (object);

  viv_job_cancel (&self->search);
  stop_monitor (self);
  if (self->controller != NULL)
    g_signal_handlers_disconnect_by_data (self->controller, self);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->subject, g_free);

  G_OBJECT_CLASS (viv_rule_watch_parent_class)->dispose (object);
}

static void
viv_rule_watch_finalize (GObject *object)
{
  g_free (VIV_RULE_WATCH (object)->fault);

  G_OBJECT_CLASS (viv_rule_watch_parent_class)->finalize (object);
}

static void
viv_rule_watch_class_init (VivRuleWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_rule_watch_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_rule_watch_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_rule_watch_init (VivRuleWatch *self)
{
}

VivRuleWatch *
viv_rule_watch_new (VivLifeController *controller)
{
  VivRuleWatch *self = g_object_new (VIV_TYPE_RULE_WATCH, NULL);

  self->controller = g_object_ref (controller);
  g_signal_connect_swapped (controller, "notify::snapshot", G_CALLBACK (on_snapshot), self);
  on_snapshot (self);
  return self;
}

const char *
viv_rule_watch_get_fault (VivRuleWatch *self)
{
  return self->fault;
}
