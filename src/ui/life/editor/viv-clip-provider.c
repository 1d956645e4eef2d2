#include "viv-clip-provider.h"

#include <string.h>

#include "viv-job.h"

/* A clipboard manager keeps the text when the app quits, and the app waits for that. */
#define MAX_STORED_POPULATION 1000000

struct _VivClipProvider
{
  GdkContentProvider parent_instance;

  VivClip *clip;
  GBytes *text;         /* once it has been asked for */
  GCancellable *making; /* while it is being made */
  GQueue waiting;       /* GTask, each with its stream */
};

G_DEFINE_FINAL_TYPE (VivClipProvider, viv_clip_provider, GDK_TYPE_CONTENT_PROVIDER)

static GdkContentFormats *
viv_clip_provider_ref_formats (GdkContentProvider *provider)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain" };

  return gdk_content_formats_new (types, G_N_ELEMENTS (types));
}

static GdkContentFormats *
viv_clip_provider_ref_storable_formats (GdkContentProvider *provider)
{
  const LifeBoard *board = viv_clip_get_board (VIV_CLIP_PROVIDER (provider)->clip);

  return life_pattern_get_population (board->pattern) <= MAX_STORED_POPULATION
             ? viv_clip_provider_ref_formats (provider)
             : gdk_content_formats_new (NULL, 0);
}

static void
on_written (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) >= 0)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* A splice writes in small pieces. On X11, GTK never finishes sending one large write. */
static void
send_text (GBytes *text, GTask *task)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (text);

  g_output_stream_splice_async (g_task_get_task_data (task), input, G_OUTPUT_STREAM_SPLICE_NONE,
                                g_task_get_priority (task), g_task_get_cancellable (task),
                                on_written, task);
}

/* With the text, or else with @error. */
static void
answer_waiting (VivClipProvider *self, const GError *error)
{
  GTask *task;

  while ((task = g_queue_pop_head (&self->waiting)) != NULL)
    if (self->text != NULL)
      send_text (self->text, task);
    else
      {
        g_task_return_error (task, g_error_copy (error));
        g_object_unref (task);
      }
}

static gpointer
make_text (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  char *text = life_board_to_rle (board, monitor, error);

  return text ? g_bytes_new_take (text, strlen (text)) : NULL;
}

static void
on_text_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivClipProvider) self = data;
  g_autoptr (GError) error = NULL;

  self->text = viv_job_run_finish (result, &error);
  g_clear_object (&self->making);
  answer_waiting (self, error);
}

static void
viv_clip_provider_write_mime_type_async (GdkContentProvider *provider,
                                         const char *mime_type,
                                         GOutputStream *stream,
                                         int priority,
                                         GCancellable *cancellable,
                                         GAsyncReadyCallback callback,
                                         gpointer data)
{
  VivClipProvider *self = VIV_CLIP_PROVIDER (provider);
  GTask *task = g_task_new (self, cancellable, callback, data);

  g_task_set_priority (task, priority);
  g_task_set_task_data (task, g_object_ref (stream), g_object_unref);
  g_queue_push_tail (&self->waiting, task);

  if (self->text != NULL)
    answer_waiting (self, NULL);
  else if (self->making == NULL)
    {
      self->making = g_cancellable_new ();
      viv_job_run_async (&(VivJob){ .func = make_text,
                                    .free_result = (GDestroyNotify) g_bytes_unref,
                                    .board = viv_clip_get_board (self->clip) },
                         self->making, on_text_made, g_object_ref (self));
    }
}

static gboolean
viv_clip_provider_write_mime_type_finish (GdkContentProvider *provider,
                                          GAsyncResult *result,
                                          GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

/* Something else has been copied. */
static void
viv_clip_provider_detach_clipboard (GdkContentProvider *provider, GdkClipboard *clipboard)
{
  g_cancellable_cancel (VIV_CLIP_PROVIDER (provider)->making);
}

static void
viv_clip_provider_finalize (GObject *object)
{
  VivClipProvider *self = VIV_CLIP_PROVIDER (object);

  viv_clip_unref (self->clip);
  g_clear_pointer (&self->text, g_bytes_unref);

  G_OBJECT_CLASS (viv_clip_provider_parent_class)->finalize (object);
}

static void
viv_clip_provider_class_init (VivClipProviderClass *klass)
{
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_clip_provider_finalize;
  provider_class->ref_formats = viv_clip_provider_ref_formats;
  provider_class->ref_storable_formats = viv_clip_provider_ref_storable_formats;
  provider_class->write_mime_type_async = viv_clip_provider_write_mime_type_async;
  provider_class->write_mime_type_finish = viv_clip_provider_write_mime_type_finish;
  provider_class->detach_clipboard = viv_clip_provider_detach_clipboard;
}

static void
viv_clip_provider_init (VivClipProvider *self)
{
}

GdkContentProvider *
viv_clip_provider_new (VivClip *clip)
{
  VivClipProvider *self = g_object_new (VIV_TYPE_CLIP_PROVIDER, NULL);

  self->clip = viv_clip_ref (clip);
  return GDK_CONTENT_PROVIDER (self);
}

VivClip *
viv_clip_provider_get_clip (VivClipProvider *self)
{
  return self->clip;
}
