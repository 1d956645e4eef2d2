#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-file.h"
#include "life-pattern-file.h"
#include "life-text.h"

#define SAMPLE_SIZE 256

static const struct
{
  const char *mark;
  size_t size;
  const char *charset;
} byte_order_marks[] = {
  { "\xff\xfe\0\0", 4, "UTF-32LE" },
  { "\0\0\xfe\xff", 4, "UTF-32BE" },
  { "\xff\xfe", 2, "UTF-16LE" },
  { "\xfe\xff", 2, "UTF-16BE" },
};

static const char *
detect_wide_charset (const char *data, size_t size)
{
  const size_t sample = MIN (size, SAMPLE_SIZE);
  size_t zeros[2] = { 0, 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (byte_order_marks); i++)
    if (size >= byte_order_marks[i].size &&
        memcmp (data, byte_order_marks[i].mark, byte_order_marks[i].size) == 0)
      return byte_order_marks[i].charset;

  /* With no mark, UTF-16 shows as a zero in every other byte. */
  for (size_t i = 0; i < sample; i++)
    zeros[i % 2] += data[i] == '\0';
  if (zeros[1] > sample / 4 && zeros[0] <= zeros[1] / 8)
    return "UTF-16LE";
  if (zeros[0] > sample / 4 && zeros[1] <= zeros[0] / 8)
    return "UTF-16BE";
  return NULL;
}

/* Windows-1252 is Latin-1, but for these 32. */
static const gunichar2 windows_1252[] = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

/* Keeps what is valid, since files that were edited twice mix UTF-8 and Windows-1252. */
static char *
mend_utf8 (const char *text, size_t size)
{
  GString *mended = g_string_sized_new (size);
  const char *end = text + size;
  const char *bad = NULL;

  for (; !g_utf8_validate_len (text, (size_t) (end - text), &bad); text = bad + 1)
    {
      const uint8_t byte = (uint8_t) *bad;

      g_string_append_len (mended, text, bad - text);
      g_string_append_unichar (mended, byte < 0xa0 ? windows_1252[byte - 0x80] : byte);
      if (mended->len > LIFE_MAX_FILE_SIZE)
        {
          g_string_free (mended, TRUE);
          return NULL;
        }
    }

  g_string_append_len (mended, text, end - text);
  return g_string_free (mended, FALSE);
}

static void
unify_line_ends (char *text)
{
  char *out = strchr (text, '\r');

  if (out == NULL)
    return;

  for (const char *in = out; *in != '\0';)
    {
      /* A file that was converted twice has two returns before each line feed. */
      if (in[1] == '\r' && in[2] == '\n')
        in += 3;
      else
        in += in[1] == '\n' ? 2 : 1;
      *out++ = '\n';

      const size_t length = (size_t) (strchrnul (in, '\r') - in);

      memmove (out, in, length);
      in += length;
      out += length;
    }
  *out = '\0';
}

static char *
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, message);
  return NULL;
}

char *
life_text_decode (GBytes *bytes, GError **error)
{
  size_t size = 0;
  g_autofree char *text = g_bytes_unref_to_data (bytes, &size);
  const char *charset = detect_wide_charset (text, size);

  if (charset != NULL)
    {
      g_autofree char *wide = g_steal_pointer (&text);
      size_t n_read = 0;

      text = g_convert (wide, (gssize) size, "UTF-8", charset, &n_read, &size, NULL);
      if (text == NULL)
        return refuse (error, _ ("The file’s Unicode text is damaged"));
    }

  /* Some clipboards and editors end their text with zeros. */
  while (size > 0 && text[size - 1] == '\0')
    size--;
  text = g_realloc (text, size + 1);
  text[size] = '\0';

  if (g_str_has_prefix (text, "PK\3\4"))
    return refuse (error, _ ("The file is a zip archive; extract the pattern from it first"));
  if (strlen (text) < size)
    return refuse (error, _ ("No pattern found: the file is not text"));

  if (!g_utf8_validate_len (text, size, NULL))
    {
      g_autofree char *broken = g_steal_pointer (&text);

      text = mend_utf8 (broken, size);
      if (text == NULL)
        {
          life_file_refuse_size (error);
          return NULL;
        }
    }

  unify_line_ends (text);
  return g_steal_pointer (&text);
}
