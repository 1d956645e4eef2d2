#include "life-gzip.h"

#include <glib/gi18n-lib.h>

#include "life-file.h"

#define CHUNK_SIZE (1U << 18)

static gboolean
starts_with_magic (const uint8_t *data, size_t size)
{
  return size >= 2 && data[0] == 0x1f && data[1] == 0x8b;
}

gboolean
life_gzip_detect (GBytes *bytes)
{
  return starts_with_magic (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static GBytes *
convert (GConverter *converter, GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  size_t size = 0;
  const uint8_t *input = g_bytes_get_data (bytes, &size);

  for (size_t done = 0; output->len <= LIFE_MAX_FILE_SIZE;)
    {
      const guint length = output->len;
      const size_t offered = MIN (size - done, CHUNK_SIZE);
      const GConverterFlags flags = done + offered == size ? G_CONVERTER_INPUT_AT_END : 0;
      gsize n_read = 0;
      gsize n_written = 0;

      g_byte_array_set_size (output, length + CHUNK_SIZE);

      const GConverterResult result =
          g_converter_convert (converter, input + done, offered, output->data + length, CHUNK_SIZE,
                               flags, &n_read, &n_written, error);

      g_byte_array_set_size (output, length + (guint) n_written);
      done += n_read;
      if (result == G_CONVERTER_ERROR ||
          !life_monitor_report (monitor, (double) done / (double) size, error))
        return NULL;

      /* Compressed files that were joined end to end are one file. */
      if (result == G_CONVERTER_FINISHED && starts_with_magic (input + done, size - done))
        g_converter_reset (converter);
      else if (result == G_CONVERTER_FINISHED && output->len <= LIFE_MAX_FILE_SIZE)
        return g_byte_array_free_to_bytes (g_steal_pointer (&output));
    }

  life_file_refuse_size (error);
  return NULL;
}

GBytes *
life_gzip_unpack (GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GError) cause = NULL;
  GBytes *result = convert (G_CONVERTER (zlib), bytes, monitor, &cause);

  if (result != NULL)
    return result;

  if (cause->domain == G_IO_ERROR)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                         cause->code == G_IO_ERROR_PARTIAL_INPUT
                             ? _ ("The compressed data ends early; the file is cut off")
                             : _ ("The compressed data is damaged"));
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

GBytes *
life_gzip_pack (GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);

  return convert (G_CONVERTER (zlib), bytes, monitor, error);
}
