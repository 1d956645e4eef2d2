#include "life-gzip.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "life-buffer.h"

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

/* Tape archives pad with zeros, and editors add a line end. */
static gboolean
is_padding (const uint8_t *data, size_t size)
{
  for (size_t i = 0; i < size; i++)
    if (data[i] != '\0' && !g_ascii_isspace (data[i]))
      return FALSE;
  return TRUE;
}

static GBytes *
convert (GConverter *converter,
         GBytes *bytes,
         gboolean *has_rest,
         const LifeMonitor *monitor,
         GError **error)
{
  g_auto (LifeBuffer) output = { 0 };
  size_t size = 0;
  const uint8_t *input = g_bytes_get_data (bytes, &size);

  for (size_t done = 0;;)
    {
      const size_t offered = MIN (size - done, CHUNK_SIZE);
      const GConverterFlags flags = done + offered == size ? G_CONVERTER_INPUT_AT_END : 0;
      char *room = life_buffer_reserve (&output, CHUNK_SIZE, error);
      gsize n_read = 0;
      gsize n_written = 0;

      if (room == NULL)
        return NULL;

      const GConverterResult result = g_converter_convert (
          converter, input + done, offered, room, CHUNK_SIZE, flags, &n_read, &n_written, error);

      output.size += n_written;
      done += n_read;
      if (result == G_CONVERTER_ERROR ||
          !life_monitor_report (monitor, (double) done / (double) size, error))
        return NULL;

      /* Compressed files that were joined end to end are one file. */
      if (result == G_CONVERTER_FINISHED && starts_with_magic (input + done, size - done))
        g_converter_reset (converter);
      else if (result == G_CONVERTER_FINISHED)
        {
          *has_rest |= !is_padding (input + done, size - done);
          return life_buffer_finish (&output, error);
        }
    }
}

GBytes *
life_gzip_unpack (GBytes *bytes, gboolean *has_rest, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GError) cause = NULL;
  GBytes *result = convert (G_CONVERTER (zlib), bytes, has_rest, monitor, &cause);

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
  gboolean has_rest = FALSE;

  return convert (G_CONVERTER (zlib), bytes, &has_rest, monitor, error);
}
