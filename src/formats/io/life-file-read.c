#include <glib/gi18n-lib.h>

#include "life-file.h"

#define CHUNK_SIZE (1U << 20)

gboolean
life_file_refuse_size (GError **error)
{
  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("The file holds more than the limit of %d MiB"), LIFE_MAX_FILE_MIB);
  return FALSE;
}

/* @expected_size is for progress and an early refusal, and is 0 if unknown. */
static GBytes *
read_stream (GInputStream *stream,
             uint64_t expected_size,
             const LifeMonitor *monitor,
             GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();

  while (MAX (expected_size, data->len) <= LIFE_MAX_FILE_SIZE)
    {
      const guint size = data->len;
      gsize n_read = 0;

      g_byte_array_set_size (data, size + CHUNK_SIZE);
      if (!g_input_stream_read_all (stream, data->data + size, CHUNK_SIZE, &n_read, NULL, error))
        return NULL;

      g_byte_array_set_size (data, size + (guint) n_read);
      if (n_read < CHUNK_SIZE && data->len <= LIFE_MAX_FILE_SIZE)
        return g_byte_array_free_to_bytes (g_steal_pointer (&data));

      if (!life_monitor_report (monitor, expected_size > size ? (double) size / expected_size : 0,
                                error))
        return NULL;
    }

  life_file_refuse_size (error);
  return NULL;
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
