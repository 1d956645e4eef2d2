#include "viv-file-watch.h"

#include "viv-job.h"

struct _VivFileWatch
{
  GObject parent_instance;

  VivLifeController *controller;
  GFile *file;
  char *etag;
  GFileMonitor *monitor;
  GCancellable *query;
  gboolean check_when_settled;
  VivFileState state;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivFileWatch, viv_file_watch, G_TYPE_OBJECT)

static void
set_state (VivFileWatch *self, VivFileState state)
{
  if (self->state == state)
    return;

  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_queried (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  VivFileWatch *self = data;

  /* The change may be our own save, whose etag has yet to come back. */
  if (viv_life_controller_is_busy (self->controller))
    self->check_when_settled = TRUE;
  else if (info != NULL)
    set_state (self, g_strcmp0 (g_file_info_get_etag (info), self->etag) == 0 ? VIV_FILE_UNCHANGED
                                                                              : VIV_FILE_CHANGED);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    set_state (self, VIV_FILE_DELETED);
}

void
viv_file_watch_check (VivFileWatch *self)
{
  g_return_if_fail (VIV_IS_FILE_WATCH (self));

  self->check_when_settled = FALSE;
  viv_job_cancel (&self->query);
  if (self->file == NULL || self->etag == NULL)
    return;

  self->query = g_cancellable_new ();
  g_file_query_info_async (self->file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, self->query, on_queried, self);
}

static void
on_settled (VivFileWatch *self)
{
  if (self->check_when_settled)
    viv_file_watch_check (self);
}

static void
stop_monitor (VivFileWatch *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
on_snapshot (VivFileWatch *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);

  if (snapshot->file == self->file && g_strcmp0 (snapshot->etag, self->etag) == 0)
    return;

  if (g_set_object (&self->file, snapshot->file))
    {
      stop_monitor (self);
      if (self->file != NULL)
        self->monitor = g_file_monitor_file (self->file, G_FILE_MONITOR_NONE, NULL, NULL);
      if (self->monitor != NULL)
        g_signal_connect_object (self->monitor, "changed", G_CALLBACK (viv_file_watch_check), self,
                                 G_CONNECT_SWAPPED);
    }

  g_free (self->etag);
  self->etag = g_strdup (snapshot->etag);
  set_state (self, VIV_FILE_UNCHANGED);
  viv_file_watch_check (self);
}

static void
viv_file_watch_finalize (GObject *object)
{
  VivFileWatch *self = VIV_FILE_WATCH (object);

  viv_job_cancel (&self->query);
  stop_monitor (self);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_object_unref (self->controller);

  G_OBJECT_CLASS (viv_file_watch_parent_class)->finalize (object);
}

static void
viv_file_watch_class_init (VivFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_file_watch_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_file_watch_init (VivFileWatch *self)
{
}

VivFileWatch *
viv_file_watch_new (VivLifeController *controller)
{
  VivFileWatch *self = g_object_new (VIV_TYPE_FILE_WATCH, NULL);

  self->controller = g_object_ref (controller);
  g_signal_connect_object (controller, "notify::snapshot", G_CALLBACK (on_snapshot), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  on_snapshot (self);
  return self;
}

VivFileState
viv_file_watch_get_state (VivFileWatch *self)
{
  return self->state;
}
