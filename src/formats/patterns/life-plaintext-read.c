/* Plaintext: a picture with a character for each cell, after comments that start with !. */

#include <string.h>

#include "life-reader.h"

#define LIVE_CHARACTERS "Oo*Xx"
#define ROW_CHARACTERS "." LIVE_CHARACTERS " \t\f"

static gboolean
line_has (const LifeLine *line, const char *characters)
{
  for (const char *at = line->start; at < line->end; at++)
    if (strchr (characters, *at) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_clean_row (const LifeLine *line)
{
  return line->start + strspn (line->start, ROW_CHARACTERS) >= line->end;
}

/* A row with a stray character counts, so that it is reported and not taken for prose. */
gboolean
life_row_detect (const LifeLine *line)
{
  ptrdiff_t n_strays = 0;

  if (life_line_is_blank (line) || *line->start == '#' || *line->start == '!')
    return FALSE;
  if (is_clean_row (line))
    return TRUE;

  for (const char *at = line->start; at < line->end; at = g_utf8_next_char (at))
    {
      /* These are the signs of RLE. */
      if (*at == '$' || *at == '!' || (g_ascii_isdigit (*at) && n_strays > 0))
        return FALSE;
      n_strays += *at == ' ' || strchr (ROW_CHARACTERS, *at) == NULL;
    }
  return n_strays * 3 <= g_utf8_pointer_to_offset (line->start, line->end) &&
         line_has (line, ".*O");
}

/* Such as "OOO <- here" or "_O_". Next to a row it is one too, and must not be left out as prose.
 */
static gboolean
is_marred_row (const LifeLine *line)
{
  const LifeLine word = { .start = line->start, .end = life_text_skip_word (line->start) };

  return word.end - word.start > 1 && word.start + strspn (word.start, ".O*_-") >= word.end &&
         (line_has (&word, "O") || (line_has (&word, ".") && line_has (&word, "*")));
}

gboolean
life_row_read (LifeReader *reader, const LifeLine *line, LifePoint start, gboolean spaces_count)
{
  for (const char *at = spaces_count ? line->margin : line->start; at < line->end;)
    {
      const int64_t n_alive = (int64_t) strspn (at, LIVE_CHARACTERS);
      const int64_t n_dead = (int64_t) strspn (at + n_alive, spaces_count ? ". \t\f" : ".");

      if (n_alive > 0 && !life_reader_set_run (reader, at, start, n_alive, 1))
        return FALSE;
      if (n_alive + n_dead == 0 && !g_ascii_isspace (*at))
        return life_reader_fail_character (reader, at);
      if (!life_reader_poll (reader, at))
        return FALSE;

      start.x = life_reader_advance (start.x, n_alive + n_dead);
      at += MAX (n_alive + n_dead, 1);
    }
  return TRUE;
}

/* Prose has lines such as "..." and "* * *" too. */
static gboolean
is_doubtful (const LifeLine *line)
{
  if (!is_clean_row (line) || line->end - line->start == 1)
    return TRUE;
  return !line_has (line, "O") && !(line_has (line, ".") && line_has (line, "o*X"));
}

static const char *
find_rows (const char *text)
{
  gboolean announced = FALSE; /* by a comment or a fence */
  gboolean after_prose = FALSE;
  const char *block = NULL;
  gboolean block_is_alive = FALSE;
  uint32_t n_rows = 0;
  LifeLine line;

  while (life_line_next (&text, &line))
    if (life_row_detect (&line))
      {
        block = block != NULL ? block : line.margin;
        block_is_alive |= line_has (&line, LIVE_CHARACTERS) && is_clean_row (&line);
        n_rows++;
        if (!is_doubtful (&line) || (block_is_alive && n_rows > 1) ||
            (announced && is_clean_row (&line)))
          return block;
      }
    else if (life_line_is_blank (&line) && !after_prose)
      announced |= life_line_is_fence (&line);
    else
      {
        announced = *line.start == '!' || life_line_has_prefix (&line, "#P") ||
                    life_line_is_fence (&line) || (announced && life_line_is_blank (&line));
        after_prose = !announced;
        block = NULL;
        block_is_alive = FALSE;
        n_rows = 0;
      }

  return block_is_alive && !after_prose ? block : NULL;
}

const char *
life_plaintext_find (const char *text)
{
  const char *rows = find_rows (text);
  const char *marred = NULL;
  LifeLine line;

  while (rows != NULL && life_line_next (&text, &line) && line.margin < rows)
    if (!is_marred_row (&line))
      marred = NULL;
    else if (marred == NULL)
      marred = line.margin;

  return marred != NULL ? marred : rows;
}

typedef struct
{
  const char *end;
  gboolean has_dots;
  gboolean double_spaced;
} Picture;

static Picture
survey (const char *cursor)
{
  Picture picture = { cursor };
  gboolean has_letters = FALSE;
  gboolean after_row = FALSE;
  gboolean regular = TRUE; /* rows of one width, never two together */
  gboolean padded = FALSE;
  ptrdiff_t width = 0;
  LifeLine line;

  while (life_line_next (&cursor, &line) && !life_line_is_fence (&line))
    {
      const gboolean is_row =
          life_row_detect (&line) || ((after_row || width == 0) && is_marred_row (&line));

      if (!is_row && !life_line_is_blank (&line) && *line.start != '!' && *line.start != '#')
        break;

      /* Stars after a gap in a picture of letters are a rule across the page. */
      if (is_row && has_letters && !after_row && !line_has (&line, ".OoXx"))
        break;

      if (is_row)
        {
          regular &= !after_row && (width == 0 || width == line.end - line.start);
          padded |= line.end[-1] == '.';
          width = line.end - line.start;
          has_letters = has_letters || line_has (&line, "OoXx");
          picture.has_dots = picture.has_dots || line_has (&line, ".");
          picture.end = cursor;
        }
      after_row = is_row;
    }

  /* A writer that pads its rows with dots would never leave one blank. */
  picture.double_spaced = regular && padded;
  return picture;
}

/* In a picture with no dots or gaps, one of two signs stands for dead cells, and there is no
 * telling which. Returns the place of the second, or NULL. */
static const char *
find_second_sign (const char *cursor, const char *end)
{
  const char *first = NULL;
  const char *second = NULL;
  LifeLine line;

  while (cursor < end && life_line_next (&cursor, &line))
    if (is_clean_row (&line) && !life_line_is_blank (&line))
      {
        if (line.margin < line.start || line_has (&line, ". \t"))
          return NULL;

        first = first != NULL ? first : line.start;
        for (const char *at = line.start; at < line.end && second == NULL; at++)
          if (*at != *first)
            second = at;
      }
  return second;
}

gboolean
life_plaintext_read (LifeReader *reader)
{
  const Picture picture = survey (reader->at);
  const char *second_sign = find_second_sign (reader->at, picture.end);
  LifePoint start = { 0, 0 };
  LifeLine line;

  if (second_sign != NULL)
    return life_reader_fail_character (reader, second_sign);

  while (reader->at < picture.end && life_line_next (&reader->at, &line))
    if (*line.start == '!' || *line.start == '#')
      {
        if (!life_reader_take_remark (reader, &line))
          return FALSE;
      }
    else if (!picture.double_spaced || !life_line_is_blank (&line))
      {
        if (!life_row_read (reader, &line, start, !picture.has_dots))
          return FALSE;
        start.y++;
      }

  return TRUE;
}
