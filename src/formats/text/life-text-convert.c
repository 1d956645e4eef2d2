/* From bytes to UTF-8 with one kind of line end. ICU names and converts all other encodings. */

#include <glib/gi18n-lib.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "life-buffer.h"
#include "life-text.h"

#define CHUNK_SIZE ((size_t) 1 << 20)
#define SAMPLE_SIZE ((size_t) 1 << 16)
#define PIVOT_SIZE 4096
#define LONGEST_CHARACTER 4
#define LEAST_WIDE_CONFIDENCE 25 /* ICU gives UTF-16 a little for any data */
#define BYTE_ORDER_MARK "\ufeff"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UConverter, ucnv_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
refuse_as_binary (GError **error)
{
  return refuse (error, _ ("No pattern found: the file is not text"));
}

/* Some clipboards and editors end their text with zeros. */
static size_t
measure_without_padding (const char *data, size_t size)
{
  while (size > 0 && data[size - 1] == '\0')
    size--;
  return size;
}

/* Sets @n_valid to the length of the UTF-8 at the start of @data. */
static gboolean
validate (
    const char *data, size_t size, size_t *n_valid, const LifeMonitor *monitor, GError **error)
{
  for (*n_valid = 0; *n_valid < size;)
    {
      const char *start = data + *n_valid;
      const char *end = NULL;

      g_utf8_validate_len (start, MIN (size - *n_valid, CHUNK_SIZE), &end);
      if (end == start)
        break;

      *n_valid += (size_t) (end - start);
      if (!life_monitor_report (monitor, 0, error))
        return FALSE;
    }
  return TRUE;
}

/* The likeliest encoding in which @data is text: ICU ranks them, and leaves open whether they fit.
 */
static UConverter *
open_detected (const char *data, size_t size, char **name)
{
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UCharsetDetector) detector = ucsdet_open (&status);
  int32_t n_matches = 0;

  size = MIN (size, SAMPLE_SIZE);
  ucsdet_setText (detector, data, (int32_t) size, &status);

  const UCharsetMatch **matches = ucsdet_detectAll (detector, &n_matches, &status);
  const gboolean has_zeros = memchr (data, '\0', size) != NULL;

  for (int32_t i = 0; U_SUCCESS (status) && i < n_matches; i++)
    {
      UErrorCode opened = U_ZERO_ERROR;
      const char *charset = ucsdet_getName (matches[i], &opened);
      g_autoptr (UConverter) converter = ucnv_open (charset, &opened);

      if (U_FAILURE (opened))
        continue;

      /* Patterns are written in ASCII, which has zero bytes in UTF-16 and UTF-32 alone. */
      if (ucnv_getMinCharSize (converter) > 1
              ? has_zeros && ucsdet_getConfidence (matches[i], &opened) >= LEAST_WIDE_CONFIDENCE
              : !has_zeros)
        {
          *name = g_strdup (charset);
          return g_steal_pointer (&converter);
        }
    }
  return NULL;
}

static GBytes *
convert (
    UConverter *from, const char *data, size_t size, const LifeMonitor *monitor, GError **error)
{
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UConverter) to = ucnv_open ("UTF-8", &status);
  g_auto (LifeBuffer) output = { 0 };
  UChar pivot[PIVOT_SIZE];
  UChar *pivot_source = pivot;
  UChar *pivot_target = pivot;
  const char *source = data;

  do
    {
      char *target = life_buffer_reserve (&output, CHUNK_SIZE, error);

      if (target == NULL || !life_monitor_report (monitor, 0, error))
        return NULL;

      status = U_ZERO_ERROR;
      ucnv_convertEx (to, from, &target, target + CHUNK_SIZE, &source, data + size, pivot,
                      &pivot_source, &pivot_target, pivot + PIVOT_SIZE, FALSE, TRUE, &status);
      output.size = (size_t) (target - output.data);
    }
  while (status == U_BUFFER_OVERFLOW_ERROR);

  if (U_SUCCESS (status))
    return life_buffer_finish (&output, error);

  refuse_as_binary (error);
  return NULL;
}

/* Replaces @bytes with UTF-8 unless they are that already. */
static gboolean
make_utf8 (GBytes **bytes, char **guess, const LifeMonitor *monitor, GError **error)
{
  size_t size = 0;
  const char *data = g_bytes_get_data (*bytes, &size);
  const size_t unpadded = measure_without_padding (data, size);
  size_t n_valid = 0;

  if (!validate (data, unpadded, &n_valid, monitor, error))
    return FALSE;
  if (n_valid == unpadded)
    return TRUE;

  UErrorCode status = U_ZERO_ERROR;
  const char *marked = ucnv_detectUnicodeSignature (data, (int32_t) size, NULL, &status);
  g_autoptr (UConverter) converter = NULL;

  if (marked != NULL && !g_str_equal (marked, "UTF-8"))
    converter = ucnv_open (marked, &status);
  else
    {
      /* The sample starts near the first byte that is not UTF-8, and between characters. */
      const size_t skipped = n_valid < SAMPLE_SIZE / 2 ? 0 : n_valid - n_valid % LONGEST_CHARACTER;

      converter = open_detected (data + skipped, unpadded - skipped, guess);
    }

  /* With too little text to go by, the cells are still there to be read. */
  if (converter == NULL && memchr (data, '\0', unpadded) == NULL)
    {
      *guess = g_strdup ("windows-1252");
      converter = ucnv_open (*guess, &status);
    }
  if (converter == NULL)
    return refuse_as_binary (error);

  g_autoptr (GBytes) original = *bytes;

  *bytes = convert (converter, data, size, monitor, error);
  return *bytes != NULL;
}

static gboolean
unify_line_ends (char *text, const LifeMonitor *monitor, GError **error)
{
  char *out = strchr (text, '\r');
  const char *reported = out;

  if (out == NULL)
    return TRUE;

  for (const char *in = out; *in != '\0';)
    {
      /* A file that was converted twice has two returns before each line feed. */
      if (in[1] == '\r' && in[2] == '\n')
        in += 3;
      else
        in += in[1] == '\n' ? 2 : 1;
      *out++ = '\n';

      if (*in != '\r')
        {
          const size_t length = (size_t) (strchrnul (in, '\r') - in);

          memmove (out, in, length);
          in += length;
          out += length;
        }

      if ((size_t) (in - reported) > CHUNK_SIZE)
        {
          reported = in;
          if (!life_monitor_report (monitor, 0, error))
            return FALSE;
        }
    }

  *out = '\0';
  return TRUE;
}

char *
life_text_from_bytes (GBytes *bytes, char **guess, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GBytes) owned = bytes;
  size_t size = 0;

  if (!make_utf8 (&owned, guess, monitor, error))
    return NULL;

  g_autofree char *text = g_bytes_unref_to_data (g_steal_pointer (&owned), &size);

  size = measure_without_padding (text, size);
  text = g_realloc (text, size + 1);
  text[size] = '\0';

  if (strlen (text) < size)
    {
      refuse_as_binary (error);
      return NULL;
    }

  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    memmove (text, text + strlen (BYTE_ORDER_MARK), size + 1 - strlen (BYTE_ORDER_MARK));
  return unify_line_ends (text, monitor, error) ? g_steal_pointer (&text) : NULL;
}
