#include "life-buffer.h"

#include <glib/gi18n-lib.h>

/* A large buffer grows by this much, and gives back what is spare when it is finished. */
#define LARGEST_STEP ((size_t) 32 << 20)

gboolean
life_buffer_check_size (uint64_t size, GError **error)
{
  if (size <= LIFE_MAX_FILE_SIZE)
    return TRUE;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("The file holds more than the limit of %d MiB"), LIFE_MAX_FILE_MIB);
  return FALSE;
}

char *
life_buffer_reserve (LifeBuffer *buffer, size_t n, GError **error)
{
  const size_t needed = buffer->size + n;
  const size_t step = MIN (buffer->size, LARGEST_STEP);

  if (!life_buffer_check_size (buffer->size, error))
    return NULL;

  /* Half a step stays spare, so that a file that only just fits leaves memory to read it with. */
  if (needed + step / 2 >= buffer->capacity)
    {
      char *data = g_try_realloc (buffer->data, needed + step + 1);

      if (data == NULL)
        {
          life_buffer_clear (buffer);
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MEMORY,
                               _ ("There is not enough memory to hold the file"));
          return NULL;
        }

      buffer->data = data;
      buffer->capacity = needed + step + 1;
    }
  return buffer->data + buffer->size;
}

GBytes *
life_buffer_finish (LifeBuffer *buffer, GError **error)
{
  if (!life_buffer_check_size (buffer->size, error))
    return NULL;

  /* The spare byte lets text be ended in place. */
  GBytes *bytes = g_bytes_new_take (g_realloc (buffer->data, buffer->size + 1), buffer->size);

  *buffer = (LifeBuffer){ 0 };
  return bytes;
}

void
life_buffer_clear (LifeBuffer *buffer)
{
  g_free (buffer->data);
  *buffer = (LifeBuffer){ 0 };
}
