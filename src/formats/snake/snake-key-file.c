#include "snake-key-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-file.h"
#include "snake-settings.h"

GKeyFile *
snake_key_file_parse (
    GBytes *bytes, const char *group, int32_t version, const char *not_ours, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  int32_t found = 0;

  if (size > 0 && g_utf8_validate_len (text, size, NULL) &&
      g_key_file_load_from_data (file, text, size, G_KEY_FILE_NONE, NULL))
    snake_key_file_get_number (file, group, "Version", G_MAXINT32, &found, NULL);

  if (found == 0)
    g_set_error_literal (error, SNAKE_ERROR, SNAKE_ERROR_INVALID, not_ours);
  else if (found > version)
    g_set_error_literal (error, SNAKE_ERROR, SNAKE_ERROR_VERSION,
                         _ ("The file is from a later version of Vivarium."));
  else
    return g_steal_pointer (&file);

  return NULL;
}

gboolean
snake_key_file_reject (const char *key, GError **error)
{
  g_set_error (error, SNAKE_ERROR, SNAKE_ERROR_INVALID,
               _ ("The file is damaged: “%s” is missing or wrong."), key);

  return FALSE;
}

gboolean
snake_key_file_get_number (GKeyFile *file,
                           const char *group,
                           const char *key,
                           int32_t maximum,
                           int32_t *number,
                           GError **error)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);
  guint64 value = 0;

  if (text == NULL || !g_ascii_string_to_unsigned (g_strstrip (text), 10, 0, maximum, &value, NULL))
    return snake_key_file_reject (key, error);

  *number = (int32_t) value;

  return TRUE;
}

gboolean
snake_key_file_write (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return life_file_replace (file, bytes, NULL, error);
}

int64_t
snake_key_file_scan_number (const char **text, int64_t maximum)
{
  int64_t number = 0;

  if (!g_ascii_isdigit (**text))
    return -1;

  for (; g_ascii_isdigit (**text) && number <= maximum; ++*text)
    number = number * 10 + g_ascii_digit_value (**text);

  return number <= maximum ? number : -1;
}
