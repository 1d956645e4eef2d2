#include "viv-script-message.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  uint32_t status;
  uint32_t n_numbers;
  uint32_t n_bytes;
} Header;

VivScriptMessage *
viv_script_message_new (void)
{
  VivScriptMessage *message = g_new0 (VivScriptMessage, 1);

  message->numbers = g_array_new (FALSE, TRUE, sizeof (int64_t));
  message->texts = g_ptr_array_new_with_free_func (g_free);
  return message;
}

void
viv_script_message_free (VivScriptMessage *message)
{
  g_array_unref (message->numbers);
  g_ptr_array_unref (message->texts);
  g_free (message->name);
  g_free (message);
}

int64_t
viv_script_message_get_number (const VivScriptMessage *message, uint32_t index)
{
  return index < message->numbers->len ? g_array_index (message->numbers, int64_t, index) : 0;
}

const char *
viv_script_message_get_text (const VivScriptMessage *message, uint32_t index)
{
  return index < message->texts->len ? g_ptr_array_index (message->texts, index) : "";
}

char *
viv_script_message_dup_label (const VivScriptMessage *message, uint32_t index)
{
  return g_utf8_make_valid (viv_script_message_get_text (message, index), -1);
}

void
viv_script_message_add_number (VivScriptMessage *message, int64_t number)
{
  g_array_append_val (message->numbers, number);
}

void
viv_script_message_add_text (VivScriptMessage *message, const char *text)
{
  g_ptr_array_add (message->texts, g_strdup (text));
}

static gboolean
read_exactly (GInputStream *stream, gpointer buffer, size_t size, GCancellable *cancellable)
{
  gsize n_read = 0;

  return size == 0 || (g_input_stream_read_all (stream, buffer, size, &n_read, cancellable, NULL) &&
                       n_read == size);
}

VivScriptMessage *
viv_script_message_read (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  Header header;

  if (!read_exactly (stream, &header, sizeof header, cancellable))
    return NULL;

  if (header.status != VIV_SCRIPT_OK || header.n_bytes > VIV_SCRIPT_MAX_BYTES ||
      header.n_numbers > VIV_SCRIPT_MAX_BYTES / sizeof (int64_t))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                           _ ("The script sent a request that was damaged or too large"));
      return NULL;
    }

  g_autoptr (VivScriptMessage) message = viv_script_message_new ();
  g_autofree char *texts = g_malloc0 ((size_t) header.n_bytes + 1);

  g_array_set_size (message->numbers, header.n_numbers);
  if (!read_exactly (stream, message->numbers->data, header.n_numbers * sizeof (int64_t),
                     cancellable) ||
      !read_exactly (stream, texts, header.n_bytes, cancellable))
    return NULL;

  message->name = g_strdup (texts);
  for (size_t i = strlen (texts) + 1; i < header.n_bytes; i += strlen (texts + i) + 1)
    viv_script_message_add_text (message, texts + i);
  return g_steal_pointer (&message);
}

gboolean
viv_script_message_write (const VivScriptMessage *message,
                          GOutputStream *stream,
                          GCancellable *cancellable)
{
  g_autoptr (GString) texts = g_string_new (NULL);

  for (guint i = 0; i < message->texts->len; i++)
    g_string_append_c (g_string_append (texts, message->texts->pdata[i]), '\0');

  const Header header = { message->status, message->numbers->len, (uint32_t) texts->len };
  GOutputVector parts[] = { { &header, sizeof header },
                            { message->numbers->data, header.n_numbers * sizeof (int64_t) },
                            { texts->str, texts->len } };

  return g_output_stream_writev_all (stream, parts, G_N_ELEMENTS (parts), NULL, cancellable, NULL);
}
