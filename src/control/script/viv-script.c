#include "viv-script.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdatomic.h>

#include "viv-script-calls.h"

#define TIDYING_MILLISECONDS 1000

struct _VivScript
{
  GObject parent_instance;

  VivScriptSource source;
  VivScriptBridge *bridge;
  GThread *thread;
  GCancellable *killed;
  atomic_bool interrupted; /* since the request in hand came */

  /* The main thread's. */
  GSubprocess *child;
  guint kill_timer;
  gboolean stopping;
  gboolean awaits_answer;

  /* Owned by the script's thread. The main thread uses them only while that waits, or after it. */
  VivScriptLayers *layers;
  VivScriptProcess process;
  const VivScriptMessage *request;
  VivScriptMessage *reply;
  VivLifeSnapshot *result;
  gboolean was_cancelled;
  GError *error;
};

static guint request_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (VivScript, viv_script, G_TYPE_OBJECT)

static void
finish_answer (VivScript *self)
{
  self->awaits_answer = FALSE;
  viv_script_bridge_resume (self->bridge);
}

void
viv_script_answer (VivScript *self, VivScriptStatus status, const char *text)
{
  g_return_if_fail (VIV_IS_SCRIPT (self));

  if (!self->awaits_answer)
    return;

  self->reply->status = status;
  viv_script_message_add_text (self->reply, text ? text : "");
  finish_answer (self);
}

void
viv_script_answer_numbers (VivScript *self, const int64_t *numbers, uint32_t n_numbers)
{
  g_return_if_fail (VIV_IS_SCRIPT (self));

  if (!self->awaits_answer)
    return;

  g_array_append_vals (self->reply->numbers, numbers, n_numbers);
  finish_answer (self);
}

VivOpenDocument *
viv_script_get_tab (VivScript *self, int64_t layer)
{
  g_return_val_if_fail (VIV_IS_SCRIPT (self) && self->awaits_answer, NULL);

  return viv_script_layers_get_tab (self->layers, layer);
}

static void
pass_request (gpointer data)
{
  VivScript *self = data;

  self->awaits_answer = TRUE;
  if (g_cancellable_is_cancelled (self->killed))
    viv_script_answer (self, VIV_SCRIPT_STOPPED, NULL);
  else
    g_signal_emit (self, request_signal, 0, self->request);
}

static void
kill_child (gpointer data)
{
  VivScript *self = data;

  self->kill_timer = 0;
  g_cancellable_cancel (self->killed);
  if (self->child != NULL)
    g_subprocess_force_exit (self->child);
  viv_script_answer (self, VIV_SCRIPT_STOPPED, NULL);
}

void
viv_script_stop (VivScript *self)
{
  g_return_if_fail (VIV_IS_SCRIPT (self));

  if (self->stopping || self->thread == NULL)
    return;

  self->stopping = TRUE;
  self->kill_timer = g_timeout_add_once (TIDYING_MILLISECONDS, kill_child, self);
  if (self->awaits_answer)
    viv_script_answer (self, VIV_SCRIPT_STOPPED, NULL);
  else if (self->child != NULL)
    g_subprocess_send_signal (self->child, SIGINT);
  self->interrupted = TRUE;
}

static void
adopt_child (gpointer data)
{
  VivScript *self = data;

  self->child = g_object_ref (self->process.child);
  if (self->stopping)
    g_subprocess_force_exit (self->child);
  viv_script_bridge_resume (self->bridge);
}

static gboolean
may_go_on (double fraction, gpointer data)
{
  VivScript *self = data;

  return !self->interrupted && !g_cancellable_is_cancelled (self->killed);
}

static void
answer_request (VivScript *self, const VivScriptCall *call)
{
  if (g_str_equal (call->request->name, "stopped"))
    self->was_cancelled = TRUE;
  else if (g_str_equal (call->request->name, "failed"))
    {
      g_autofree char *traceback = viv_script_message_dup_label (call->request, 0);

      g_clear_error (&self->error);
      g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_FAILED, traceback);
    }
  else if (!viv_script_call_dispatch (call))
    {
      self->request = call->request;
      self->reply = call->reply;
      viv_script_bridge_cross (self->bridge, pass_request, self);
    }
  else if (*call->error != NULL)
    {
      call->reply->status = g_error_matches (*call->error, LIFE_ERROR, LIFE_ERROR_CANCELLED)
                                ? VIV_SCRIPT_STOPPED
                                : VIV_SCRIPT_FAILED;
      g_ptr_array_insert (call->reply->texts, 0, g_strdup ((*call->error)->message));
    }
}

/* The first error is the one that the user sees. */
static GError **
get_error_slot (VivScript *self)
{
  return self->error == NULL ? &self->error : NULL;
}

static void
serve (VivScript *self)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
  const LifeMonitor monitor = { may_go_on, self };
  GInputStream *input = g_io_stream_get_input_stream (self->process.connection);
  GOutputStream *output = g_io_stream_get_output_stream (self->process.connection);

  for (;;)
    {
      g_autoptr (VivScriptMessage) request =
          viv_script_message_read (input, self->killed, get_error_slot (self));
      g_autoptr (VivScriptMessage) reply = viv_script_message_new ();
      g_autoptr (GError) error = NULL;

      if (request == NULL)
        return;

      self->interrupted = FALSE;
      answer_request (self, &(VivScriptCall){ self->layers, store, stepper, self->source.file,
                                              &monitor, request, reply, &error });
      if (!viv_script_message_write (reply, output, self->killed))
        return;
    }
}

static void
finish (gpointer data)
{
  g_autoptr (VivScript) self = data;

  g_thread_join (g_steal_pointer (&self->thread));
  g_clear_handle_id (&self->kill_timer, g_source_remove);
  g_clear_pointer (&self->layers, viv_script_layers_free);
  g_clear_object (&self->child);

  /* A process that was killed has not crashed. */
  if (self->error != NULL
          ? self->stopping && self->error->domain != G_IO_ERROR && self->error->domain != LIFE_ERROR
          : self->stopping || self->was_cancelled)
    {
      g_clear_error (&self->error);
      g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                           _ ("The script was stopped"));
    }
  g_signal_emit (self, finished_signal, 0, self->error);
}

static gpointer
run (gpointer data)
{
  VivScript *self = data;

  if (viv_script_process_start (&self->process, &self->source, &self->error))
    {
      viv_script_bridge_cross (self->bridge, adopt_child, self);
      serve (self);
      viv_script_process_wait (&self->process, get_error_slot (self));
      viv_script_layers_publish (self->layers, TRUE, get_error_slot (self));
    }

  if (!self->source.has_window && self->error == NULL &&
      viv_script_layers_prepare (self->layers, &self->error))
    self->result = viv_life_snapshot_ref (viv_script_layers_get_snapshot (self->layers));

  viv_script_process_clear (&self->process);
  viv_script_layers_unload (self->layers);
  viv_script_bridge_post (self->bridge, finish, self);
  return NULL;
}

VivScript *
viv_script_start (const VivScriptSource *source, VivSession *session, const LifePatternFile *input)
{
  VivScript *self = g_object_new (VIV_TYPE_SCRIPT, NULL);

  self->source =
      (VivScriptSource){ source->file ? g_object_ref (source->file) : NULL, g_strdup (source->text),
                         g_strdupv (source->folders), source->has_window };
  self->layers = viv_script_layers_new (self->bridge, session, input);
  self->thread = g_thread_new ("script", run, g_object_ref (self));
  return self;
}

LifePatternFile *
viv_script_dup_result (VivScript *self)
{
  g_return_val_if_fail (VIV_IS_SCRIPT (self) && self->result != NULL, NULL);

  return viv_undo_state_to_pattern_file (&self->result->now, &self->result->now.board);
}

static void
viv_script_finalize (GObject *object)
{
  VivScript *self = VIV_SCRIPT (object);

  g_clear_object (&self->source.file);
  g_free (self->source.text);
  g_strfreev (self->source.folders);
  g_clear_pointer (&self->result, viv_life_snapshot_unref);
  g_clear_error (&self->error);
  g_object_unref (self->killed);
  viv_script_bridge_free (self->bridge);

  G_OBJECT_CLASS (viv_script_parent_class)->finalize (object);
}

static void
viv_script_class_init (VivScriptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_script_finalize;

  request_signal = g_signal_new ("request", VIV_TYPE_SCRIPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  finished_signal = g_signal_new ("finished", VIV_TYPE_SCRIPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
viv_script_init (VivScript *self)
{
  self->bridge = viv_script_bridge_new ();
  self->killed = g_cancellable_new ();
}
