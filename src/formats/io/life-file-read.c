/* Nothing interrupts an open() or read() of a file that has stalled, as on a lost network. So a
 * read that may be cancelled runs in a thread of its own, which cancelling leaves behind. */

#include "life-file.h"

#define CHUNK_SIZE (1U << 20)
#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  GFile *file;
  GCancellable *cancellable;
  _Atomic double fraction;
  GAsyncQueue *finished;

  /* The reading thread's own until it has finished. */
  GBytes *bytes;
  char *etag;
  GError *error;
} Reading;

static void
reading_clear (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->file);
  g_object_unref (reading->cancellable);
  g_async_queue_unref (reading->finished);
  g_clear_pointer (&reading->bytes, g_bytes_unref);
  g_free (reading->etag);
  g_clear_error (&reading->error);
}

static void
reading_unref (Reading *reading)
{
  g_atomic_rc_box_release_full (reading, reading_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reading, reading_unref)

/* @expected_size is for progress and an early refusal, and is 0 if unknown. */
static GBytes *
read_stream (Reading *reading, GInputStream *stream, uint64_t expected_size)
{
  GError **error = &reading->error;
  g_auto (LifeBuffer) buffer = { 0 };

  if (!life_buffer_check_size (expected_size, error))
    return NULL;

  for (;;)
    {
      char *room = life_buffer_reserve (&buffer, CHUNK_SIZE, error);
      const gssize n_read =
          room != NULL ? g_input_stream_read (stream, room, CHUNK_SIZE, reading->cancellable, error)
                       : -1;

      if (n_read <= 0)
        return n_read == 0 ? life_buffer_finish (&buffer, error) : NULL;

      buffer.size += (size_t) n_read;
      if (expected_size > 0)
        reading->fraction = (double) buffer.size / (double) MAX (expected_size, buffer.size);
    }
}

static void
read_file (Reading *reading)
{
  g_autoptr (GFileInputStream) stream =
      g_file_read (reading->file, reading->cancellable, &reading->error);

  if (stream == NULL)
    return;

  g_autoptr (GFileInfo) info = g_file_input_stream_query_info (
      stream, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE, reading->cancellable,
      NULL);
  const uint64_t size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  reading->bytes = read_stream (reading, G_INPUT_STREAM (stream), size);
  if (reading->bytes != NULL && info != NULL)
    reading->etag = g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));
}

static gpointer
run_thread (gpointer data)
{
  g_autoptr (Reading) reading = data;

  read_file (reading);
  g_async_queue_push (reading->finished, reading);
  return NULL;
}

/* Returns FALSE if it did not wait for the end. */
static gboolean
read_in_thread (Reading *reading, const LifeMonitor *monitor, GError **error)
{
  GThread *thread = g_thread_try_new ("read", run_thread, g_atomic_rc_box_acquire (reading), error);

  if (thread == NULL)
    {
      reading_unref (reading);
      return FALSE;
    }

  g_thread_unref (thread);
  while (life_monitor_report (monitor, reading->fraction, error))
    if (g_async_queue_timeout_pop (reading->finished, POLL_INTERVAL) != NULL)
      return TRUE;

  g_cancellable_cancel (reading->cancellable);
  return FALSE;
}

GBytes *
life_file_read (GFile *file, const LifeMonitor *monitor, GError **error)
{
  g_autofree char *etag = NULL;

  return life_file_read_with_etag (file, &etag, monitor, error);
}

GBytes *
life_file_read_with_etag (GFile *file, char **etag, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (Reading) reading = g_atomic_rc_box_new0 (Reading);

  reading->file = g_object_ref (file);
  reading->cancellable = g_cancellable_new ();
  reading->finished = g_async_queue_new ();
  if (monitor == NULL)
    read_file (reading);
  else if (!read_in_thread (reading, monitor, error))
    return NULL;

  if (reading->error != NULL)
    g_propagate_error (error, g_steal_pointer (&reading->error));
  *etag = g_steal_pointer (&reading->etag);
  return g_steal_pointer (&reading->bytes);
}
