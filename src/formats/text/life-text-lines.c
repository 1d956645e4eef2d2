#include <string.h>

#include "life-text.h"

#define LONGEST_QUOTATION 60

gboolean
life_line_next (const char **cursor, LifeLine *line)
{
  if (**cursor == '\0')
    return FALSE;

  line->margin = *cursor;
  line->start = life_text_skip_spaces (line->margin);
  line->stop = strchrnul (line->start, '\n');
  line->end = line->stop;
  while (line->end > line->start && g_ascii_isspace (line->end[-1]))
    line->end--;

  *cursor = line->stop + (*line->stop == '\n');
  return TRUE;
}

gboolean
life_line_is_blank (const LifeLine *line)
{
  return line->start == line->end;
}

gboolean
life_line_is_fence (const LifeLine *line)
{
  return life_line_is_blank (line) &&
         memchr (line->margin, LIFE_TEXT_FENCE, (size_t) (line->stop - line->margin)) != NULL;
}

gboolean
life_line_has_prefix (const LifeLine *line, const char *prefix)
{
  return life_text_skip_prefix (line->start, prefix) != NULL;
}

const char *
life_text_skip_prefix (const char *text, const char *prefix)
{
  for (; *prefix != '\0'; text++, prefix++)
    if (g_ascii_tolower (*text) != g_ascii_tolower (*prefix))
      return NULL;
  return text;
}

const char *
life_text_skip_spaces (const char *text)
{
  while (*text != '\n' && g_ascii_isspace (*text))
    text++;
  return text;
}

const char *
life_text_skip_word (const char *text)
{
  while (*text != '\0' && !g_ascii_isspace (*text))
    text++;
  return text;
}

const char *
life_text_read_integer (const char *text, int64_t *value)
{
  text = life_text_skip_spaces (text);

  const gboolean negative = *text == '-';
  int64_t size = 0;

  text += *text == '-' || *text == '+';
  if (!g_ascii_isdigit (*text))
    return NULL;

  for (; g_ascii_isdigit (*text); text++)
    size = size > LIFE_LIMIT / 10 ? LIFE_LIMIT + 1 : size * 10 + (*text - '0');

  *value = negative ? -size : size;
  return text;
}

const char *
life_text_read_point (const char *text, LifePoint *point)
{
  const char *after_x = life_text_read_integer (text, &point->x);

  if (after_x == NULL)
    return NULL;

  text = life_text_skip_spaces (after_x);
  text += *text == ',';
  return text > after_x ? life_text_read_integer (text, &point->y) : NULL;
}

const char *
life_text_skip_blanks (const char *text)
{
  return text + strspn (text, " \t\n\f");
}

const char *
life_text_skip_blank_lines (const char *text)
{
  const size_t length = strspn (text, " \t\n");
  const char *last = text[length] == '\0' ? NULL : memrchr (text, '\n', length);

  if (last != NULL)
    return last + 1;
  return text[length] == '\0' ? text + length : text;
}

gboolean
life_line_has (const LifeLine *line, const char *characters)
{
  for (; *characters != '\0' && line->start < line->end; characters++)
    if (memchr (line->start, *characters, (size_t) (line->end - line->start)) != NULL)
      return TRUE;
  return FALSE;
}

uint32_t
life_text_count_lines (const char *start, const char *end)
{
  uint32_t count = 0;

  for (; start < end; start++)
    count += *start == '\n';
  return count;
}

char *
life_text_shorten (const char *start, const char *end)
{
  GString *text = g_string_new (NULL);
  const char *at = start;

  /* Tidying leaves gaps and fences where tags were. */
  for (int i = 0; i < LONGEST_QUOTATION && at < end; i++)
    {
      const gboolean is_gap = g_ascii_isspace (*at);

      g_string_append_unichar (text, is_gap ? ' ' : g_utf8_get_char (at));
      at = is_gap ? life_text_skip_spaces (at + 1) : g_utf8_next_char (at);
    }

  return g_string_free (g_string_append (text, at < end ? "…" : ""), FALSE);
}
