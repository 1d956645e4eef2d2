/* Life 1.05, which is blocks of rows, each after "#P x y", and Life 1.06, which is a list of cells.
 */

#include <string.h>

#include "life-reader.h"

static gboolean
is_block_start (const LifeLine *line)
{
  return line->start[0] == '#' && line->start[1] == 'P' && !g_ascii_isalpha (line->start[2]);
}

static gboolean
is_105_line (const LifeLine *line)
{
  return is_block_start (line) || life_row_detect (line);
}

static gboolean
read_105_line (LifeReader *reader, const LifeLine *line, gpointer data)
{
  LifePoint *start = data;
  const char *numbers = line->start + strlen ("#P");

  if (!is_block_start (line))
    {
      const LifePoint row = *start;

      start->y = life_reader_advance (start->y, 1);
      return life_row_read (reader, line, row, FALSE);
    }

  if (numbers == line->end)
    return TRUE;

  const char *end = life_text_read_point (numbers, start);

  if (end != line->end)
    return life_reader_fail_character (reader, life_text_skip_spaces (end != NULL ? end : numbers));
  return life_rect_contains (&LIFE_RECT_ALL, *start) || life_reader_fail_range (reader, numbers);
}

/* A damaged cell counts, so that it is reported and not taken for prose. */
static gboolean
is_106_line (const LifeLine *line)
{
  int64_t x = 0;
  uint32_t n_letters = 0;

  if (life_text_read_integer (line->start, &x) == NULL)
    return FALSE;

  for (const char *at = line->start; at < line->end; at++)
    n_letters += g_ascii_isalpha (*at);
  return n_letters <= 1;
}

static gboolean
read_106_line (LifeReader *reader, const LifeLine *line, gpointer data)
{
  LifePoint point;
  const char *end = life_text_read_point (line->start, &point);

  if (end == line->end)
    return life_reader_set_run (reader, line->start, point, 1, 1);

  end = end != NULL ? end : life_text_read_integer (line->start, &point.x);
  return life_reader_fail_character (reader, life_text_skip_spaces (end));
}

static gboolean
is_cell (const LifeLine *line)
{
  LifePoint point;

  return life_text_read_point (line->start, &point) == line->end;
}

const char *
life_lif_find_bare (const char *text)
{
  const char *first_cell = NULL;
  uint32_t n_cells = 0;
  LifeLine line;
  LifeLine next;

  while (life_line_next (&text, &line))
    {
      const char *cursor = text;

      if (is_block_start (&line) && life_line_next (&cursor, &next) && life_row_detect (&next))
        return line.margin;

      /* Prose may have a line or two of numbers. */
      n_cells = is_cell (&line) ? n_cells + 1 : life_line_is_blank (&line) ? n_cells : 0;
      if (n_cells == 1 && is_cell (&line))
        first_cell = line.margin;
      if (n_cells == 3)
        return first_cell;
    }
  return NULL;
}

gboolean
life_lif_read (LifeReader *reader)
{
  const char *cursor = reader->at;
  LifePoint start = { 0, 0 };
  LifeLine line;

  life_line_next (&cursor, &line);
  if (life_line_has_prefix (&line, "#Life"))
    reader->at = cursor;

  /* The cells say which version it is: the first line may be missing, or wrong. */
  while (!is_105_line (&line) && !is_106_line (&line) && life_line_next (&cursor, &line))
    continue;

  if (is_105_line (&line))
    reader->pattern_file->format = LIFE_FORMAT_LIFE_105;
  else if (is_106_line (&line))
    reader->pattern_file->format = LIFE_FORMAT_LIFE_106;

  if (reader->pattern_file->format == LIFE_FORMAT_LIFE_105)
    return life_reader_read_lines (reader, is_105_line, read_105_line, &start);
  return life_reader_read_lines (reader, is_106_line, read_106_line, NULL);
}
