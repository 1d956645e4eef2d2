/* The format of David Bell's dblife: plaintext in which a count may stand before a dot or an O. A
 * line such as "2k1h@!" holds that program's commands for placing the pattern; as in Golly, it is
 * read as an empty row. */

#include <string.h>

#include "life-reader.h"

#define DIGITS "0123456789"
#define ROW_CHARACTERS DIGITS ".O"

static gboolean
is_command (const LifeLine *line)
{
  const char *mark = line->start + strspn (line->start, DIGITS "hjkl");

  return *mark == '@' && line->end - line->start > 1 && mark + 1 + (mark[1] == '!') == line->end;
}

static gboolean
is_row (const LifeLine *line)
{
  return !life_line_is_blank (line) &&
         line->start + strspn (line->start, ROW_CHARACTERS) == line->end;
}

/* No writer counts 0 or 1, so such a digit is a slip in a plain picture. */
static gboolean
has_count (const LifeLine *line)
{
  for (const char *at = line->start; at < line->end; at++)
    if (g_ascii_isdigit (*at))
      {
        int64_t count = 0;

        return life_text_read_integer (at, &count) < line->end && count > 1;
      }
  return FALSE;
}

/* Comments and blank lines may stand among rows, but only once the pattern has surely begun. */
static gboolean
can_be_among_rows (const LifeLine *line, gboolean has_begun)
{
  return has_begun && !life_line_is_fence (line) &&
         (life_line_is_blank (line) || *line->start == '!');
}

static const char *
find (const char *text)
{
  const char *block = NULL;
  gboolean announced = FALSE;
  gboolean is_counted = FALSE;
  gboolean is_alive = FALSE;
  uint32_t n_rows = 0;
  LifeLine line;

  while (life_line_next (&text, &line))
    if (is_row (&line) || is_command (&line))
      {
        block = block != NULL ? block : line.margin;
        is_counted = is_counted || is_command (&line) || has_count (&line);
        is_alive = is_alive || life_line_has (&line, "O");
        if (++n_rows > (announced ? 0 : 1) && is_counted && is_alive)
          return block;
      }
    else if (!can_be_among_rows (&line, announced || is_alive))
      {
        block = NULL;
        announced = *line.start == '!';
        is_counted = is_alive = FALSE;
        n_rows = 0;
      }
  return NULL;
}

static gboolean
read_row (LifeReader *reader, const LifeLine *line, int64_t y)
{
  LifePoint point = { 0, y };

  for (const char *at = line->start; at < line->end; at++)
    {
      const char *place = at;
      int64_t count = 1;

      if (g_ascii_isdigit (*at))
        at = life_text_read_integer (at, &count);

      if (at == line->end)
        life_reader_quote (reader, &(LifeLine){ .start = place, .end = at });
      else if (!life_reader_poll (reader, at) ||
               (*at == 'O' && !life_reader_set_run (reader, place, point, MAX (count, 1), 1)))
        return FALSE;
      point.x = life_reader_advance (point.x, MAX (count, 1));
    }
  return TRUE;
}

static gboolean
read_dblife (LifeReader *reader)
{
  const char *cursor = reader->at;
  gboolean has_rows = FALSE;
  LifeLine line;
  LifeLine next;

  for (int64_t y = 0;
       life_reader_next_line (reader, &cursor, &line) && !life_line_is_fence (&line);)
    {
      if (life_line_is_blank (&line))
        continue;

      const gboolean is_remark = *line.start == '!' || *line.start == '#';

      /* Other text ends the pattern, unless it stands between two rows. */
      if (!is_remark && !is_row (&line) && !is_command (&line))
        return reader->at < line.margin || !life_line_next (&cursor, &next) || !is_row (&next) ||
               life_reader_fail_character (reader,
                                           line.start + strspn (line.start, ROW_CHARACTERS));

      y += life_text_count_lines (reader->at, line.margin);
      reader->at = cursor;

      if (is_row (&line))
        has_rows = TRUE;
      else if (has_rows && !is_remark)
        life_reader_quote (reader, &line);

      if (is_remark ? !life_reader_take_remark (reader, &line)
                    : is_row (&line) && !read_row (reader, &line, y))
        return FALSE;
      y += !is_remark;
    }
  return TRUE;
}

const LifeFormat life_format_dblife = {
  .name = "dblife",
  .holds = LIFE_HOLDS_METADATA,
  .find_bare = find,
  .read = read_dblife,
};
