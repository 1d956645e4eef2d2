/* Tells the format by content. A header is the surest sign; bare cells count only where they could
 * not be prose. Only the start of a text is searched, so that a large file of anything else is
 * refused at once. */

#include <string.h>

#include "life-reader.h"
#include "life-rows.h"

/* How much of a line is searched for a header, and how much of a text for bare cells. */
#define HEADER_WINDOW (1 << 20)
#define BARE_WINDOW (2 << 20)

static LifeFinding
find_header (const LifeReader *reader, const LifeLine *line)
{
  LifeLine start = *line;

  start.end = line->start + MIN (line->end - line->start, HEADER_WINDOW);

  for (const LifeFormat *const *format = reader->formats; *format != NULL; format++)
    if ((*format)->signature != NULL && *line->start == *(*format)->signature &&
        life_line_has_prefix (line, (*format)->signature))
      return (LifeFinding){ line->start, *format };

  for (const LifeFormat *const *format = reader->formats; *format != NULL; format++)
    {
      const char *header = (*format)->find_header != NULL ? (*format)->find_header (&start) : NULL;

      if (header != NULL)
        return (LifeFinding){ header, *format };
    }
  return (LifeFinding){ 0 };
}

const char *
life_reader_find_header (const LifeReader *reader, const LifeLine *line)
{
  return find_header (reader, line).start;
}

/* A copy that is cut ends in "!", which closes RLE and is a comment to the other formats. */
static char *
copy_window (const char *text, const char *end)
{
  if (end - text <= BARE_WINDOW)
    return g_strndup (text, (size_t) (end - text));

  return g_strdup_printf ("%.*s\n!", (int) (g_utf8_prev_char (text + BARE_WINDOW) - text), text);
}

static LifeFinding
find_bare (LifeReader *reader, const char *text)
{
  LifeFinding first = { 0 };

  for (const LifeFormat *const *format = reader->formats;
       *format != NULL && life_reader_go_on (reader); format++)
    {
      const char *start = (*format)->find_bare != NULL ? (*format)->find_bare (text) : NULL;

      if (start != NULL && (first.start == NULL || start < first.start))
        first = (LifeFinding){ start, *format };
    }
  return first;
}

static LifeFinding
find_mention (const LifeReader *reader, const char *text)
{
  for (const LifeFormat *const *format = reader->formats; *format != NULL; format++)
    {
      const char *start = (*format)->find_mention != NULL ? (*format)->find_mention (text) : NULL;

      if (start != NULL)
        return (LifeFinding){ start, *format, .is_mention = TRUE };
    }
  return (LifeFinding){ 0 };
}

/* Bare cells before a header are the first of two patterns, if they are more than an aside: runs on
 * lines of their own, or a picture of several rows. */
static gboolean
is_more_than_aside (const char *text, const char *start)
{
  LifeLine line = { 0 };
  LifeLine next;

  while (text <= start && life_line_next (&text, &line))
    continue;

  return start <= line.start && ((life_line_next (&text, &next) && life_row_detect (&next)) ||
                                 (!life_row_detect (&line) && life_line_has (&line, "$!boA")));
}

LifeFinding
life_reader_detect (LifeReader *reader, const char *text)
{
  LifeFinding header = { 0 };
  size_t n_searched = 0;
  LifeLine line;

  text = life_text_skip_blank_lines (text);
  for (const char *cursor = text; header.start == NULL && n_searched <= LIFE_MAX_PROSE_SIZE &&
                                  life_reader_next_line (reader, &cursor, &line);)
    {
      header = find_header (reader, &line);
      n_searched += (size_t) (line.stop - line.start) + 1;
    }

  g_autofree char *window =
      copy_window (text, header.start != NULL ? header.start : reader->text + reader->size);
  LifeFinding found = find_bare (reader, window);

  if (header.start != NULL && (found.start == NULL || !is_more_than_aside (window, found.start)))
    return header;

  if (found.start == NULL)
    found = find_mention (reader, window);
  if (found.start != NULL)
    found.start = text + (found.start - window);
  return found;
}
