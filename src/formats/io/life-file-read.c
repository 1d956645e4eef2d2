#include "life-file.h"

#define CHUNK_SIZE (1U << 20)

/* @expected_size is for progress and an early refusal, and is 0 if unknown. */
static GBytes *
read_stream (GInputStream *stream,
             uint64_t expected_size,
             const LifeMonitor *monitor,
             GError **error)
{
  g_auto (LifeBuffer) buffer = { 0 };

  if (!life_buffer_check_size (expected_size, error))
    return NULL;

  for (;;)
    {
      char *room = life_buffer_reserve (&buffer, CHUNK_SIZE, error);
      const gssize n_read =
          room != NULL ? g_input_stream_read (stream, room, CHUNK_SIZE, NULL, error) : -1;

      if (n_read <= 0)
        return n_read == 0 ? life_buffer_finish (&buffer, error) : NULL;

      const double fraction = (double) buffer.size / (double) MAX (expected_size, buffer.size + 1);

      buffer.size += (size_t) n_read;
      if (!life_monitor_report (monitor, expected_size > 0 ? fraction : 0, error))
        return NULL;
    }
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
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info = g_file_input_stream_query_info (
      stream, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE, NULL, NULL);
  const uint64_t size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
  GBytes *bytes = read_stream (G_INPUT_STREAM (stream), size, monitor, error);

  *etag = bytes != NULL && info != NULL
              ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
              : NULL;
  return bytes;
}
