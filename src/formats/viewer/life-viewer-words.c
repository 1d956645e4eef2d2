#include "life-viewer-words.h"

#include <string.h>

#define BLANKS " \t\n\r"
#define DIGITS "0123456789"

static const char *
skip_string (const char *quote)
{
  const char *at = quote + 1;

  for (; *at != '\0' && *at != '"'; at++)
    at += at[0] == '\\' && at[1] != '\0';
  return *at == '"' ? at + 1 : at;
}

gboolean
life_viewer_words_next (LifeViewerWords *words)
{
  for (;;)
    {
      const char *at = words->in_script ? words->end : strstr (words->end, "[[");

      if (at == NULL || *(at += strspn (at, BLANKS)) == '\0')
        return FALSE;

      words->start = at;
      words->end = *at == '"' ? skip_string (at) : at + strcspn (at, BLANKS);
      if (!words->in_script)
        words->in_script = life_viewer_words_is (words, "[[");
      else if (life_viewer_words_is (words, "]]"))
        words->in_script = FALSE;
      else
        return TRUE;
    }
}

gboolean
life_viewer_words_is (const LifeViewerWords *words, const char *keyword)
{
  const size_t length = (size_t) (words->end - words->start);

  return *words->start == *keyword && strncmp (words->start, keyword, length) == 0 &&
         keyword[length] == '\0';
}

int32_t
life_viewer_words_find (const LifeViewerWords *words, const char *const *keywords)
{
  for (int32_t i = 0; keywords[i] != NULL; i++)
    if (life_viewer_words_is (words, keywords[i]))
      return i;
  return -1;
}

/* A command's arguments are in its own script. */
static gboolean
peek (const LifeViewerWords *words, LifeViewerWords *next)
{
  *next = *words;
  return !g_str_has_prefix (words->end + strspn (words->end, BLANKS), "]]") &&
         life_viewer_words_next (next);
}

gboolean
life_viewer_words_take (LifeViewerWords *words, const char *keyword)
{
  LifeViewerWords next;

  if (!peek (words, &next) || !life_viewer_words_is (&next, keyword))
    return FALSE;

  *words = next;
  return TRUE;
}

static gboolean
is_decimal (const LifeViewerWords *words)
{
  const char *whole = words->start + (*words->start == '-' || *words->start == '+');
  const char *point = whole + strspn (whole, DIGITS);
  const char *end = *point == '.' ? point + 1 + strspn (point + 1, DIGITS) : point;

  return end == words->end && end - whole > (*point == '.' ? 1 : 0);
}

gboolean
life_viewer_words_take_number (LifeViewerWords *words, double *number)
{
  LifeViewerWords next;

  if (!peek (words, &next) || !is_decimal (&next))
    return FALSE;

  *number = g_ascii_strtod (next.start, NULL);
  *words = next;
  return TRUE;
}

gboolean
life_viewer_words_take_coordinate (LifeViewerWords *words, int64_t *coordinate)
{
  LifeViewerWords next = *words;
  double number = 0;

  if (!life_viewer_words_take_number (&next, &number) || ABS (number) > (double) LIFE_LIMIT)
    return FALSE;

  const int64_t whole = g_ascii_strtoll (next.start, NULL, 10);

  *coordinate = CLAMP (whole - (number < (double) whole ? 1 : 0), -LIFE_LIMIT, LIFE_LIMIT - 1);
  *words = next;
  return TRUE;
}

gboolean
life_viewer_words_take_point (LifeViewerWords *words, LifePoint *point)
{
  LifeViewerWords next = *words;
  LifePoint found;

  if (!life_viewer_words_take_coordinate (&next, &found.x) ||
      !life_viewer_words_take_coordinate (&next, &found.y))
    return FALSE;

  *point = found;
  *words = next;
  return TRUE;
}

char *
life_viewer_words_take_string (LifeViewerWords *words)
{
  LifeViewerWords next;

  if (!peek (words, &next) || *next.start != '"')
    return NULL;

  GString *string = g_string_new (NULL);

  for (const char *at = next.start + 1; at < next.end && *at != '"'; at++)
    if (at[0] == '\\' && at + 1 < next.end && strchr ("n\"\\", at[1]) != NULL)
      g_string_append_c (string, *++at == 'n' ? '\n' : *at);
    else if (at[0] == '#' && at[1] == '#')
      g_string_append_c (string, *at++);
    else
      g_string_append_c (string, *at == '\n' ? ' ' : *at);

  *words = next;
  return g_string_free (string, FALSE);
}

void
life_viewer_append_string (GString *text, const char *string)
{
  g_autoptr (GString) escaped = g_string_new (string);

  /* LifeViewer expands # and a letter, to the generation for one. */
  g_string_replace (escaped, "#", "##", 0);
  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  g_string_replace (escaped, "\n", "\\n", 0);
  g_string_append_printf (text, "\"%s\"", escaped->str);
}

char *
life_viewer_drop_empty_scripts (const char *text)
{
  g_autoptr (GRegex) empty =
      g_regex_new ("\\n\\[\\[ *\\]\\]$|\\A(\\[\\[ *\\]\\]$\\n?)++", G_REGEX_MULTILINE, 0, NULL);
  char *shorter = g_regex_replace_literal (empty, text, -1, 0, "", 0, NULL);

  return shorter != NULL ? shorter : g_strdup (text);
}
