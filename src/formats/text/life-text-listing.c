/* Listings with line numbers, as from "cat -n", "grep -n" or a code viewer. In RLE the numbers
 * would pass for counts. */

#include <string.h>

#include "life-text.h"

/* Returns what follows the number at the start of @line and its separator, or NULL. */
static const char *
skip_number (const LifeLine *line, int64_t *number)
{
  if (!g_ascii_isdigit (*line->start))
    return NULL;

  const char *end = life_text_read_integer (line->start, number);
  const char *next = life_text_skip_spaces (end);

  if (*next == ':' || *next == '|')
    return next + 1;

  end += *end == '.' || *end == ')';
  return end == line->end || g_ascii_isspace (*end) ? end : NULL;
}

static gboolean
consists_of (const char *text, const LifeLine *line, const char *characters)
{
  return text + strspn (text, characters) >= line->end;
}

/* Returns the end of the lines from @cursor whose numbers count up by one. They are a listing if
 * they hold a pattern's signs. Macrocell and Life 1.06 count up too, but in lines of numbers only.
 */
static const char *
measure_run (const char *cursor, gboolean *is_listing)
{
  const char *end = cursor;
  gboolean starts_with_text = FALSE;
  gboolean has_signs = FALSE;
  int64_t last = 0;
  uint32_t n_lines = 0;
  LifeLine line;

  while (life_line_next (&cursor, &line))
    {
      int64_t number = 0;
      const char *text = skip_number (&line, &number);

      if (n_lines > 0 && life_line_is_blank (&line))
        continue;
      if (text == NULL || (n_lines > 0 && number != last + 1))
        break;

      const LifeLine rest = { .start = text, .end = line.end };

      if (n_lines++ == 0)
        starts_with_text = !consists_of (text, &line, "0123456789+-, \t");
      has_signs = has_signs || life_line_has (&rest, "$!=#[") ||
                  (life_line_has (&rest, "Oo*") && consists_of (text, &line, ".Oo* \t"));
      last = number;
      end = cursor;
    }

  *is_listing = n_lines > 1 && starts_with_text && has_signs;
  return end;
}

gboolean
life_text_blank_line_numbers (char *text)
{
  const char *cursor = text;
  gboolean changed = FALSE;
  LifeLine line;

  while (*(cursor = life_text_skip_blank_lines (cursor)) != '\0')
    {
      gboolean is_listing = FALSE;
      const char *end = measure_run (cursor, &is_listing);

      while (life_line_next (&cursor, &line))
        {
          int64_t number = 0;
          const char *rest = is_listing ? skip_number (&line, &number) : NULL;

          if (rest != NULL)
            memset (text + (line.start - text), ' ', (size_t) (rest - line.start));
          if (cursor >= end)
            break;
        }
      changed |= is_listing;
    }
  return changed;
}
