/* Plaintext: a picture with a character for each cell, after comments that start with !. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-reader.h"
#include "life-rows.h"
#include "life-writer.h"

/* Golly breaks lines that are much longer. */
#define MOST_PLAINTEXT_SIDE 16384

/* Such as "OOO <- here" or "_O_". Next to a row it is one too, and must not be left out as prose.
 */
static gboolean
is_marred_row (const LifeLine *line)
{
  const LifeLine word = { .start = line->start, .end = life_text_skip_word (line->start) };

  return word.end - word.start > 1 && word.start + strspn (word.start, ".O*_-") >= word.end &&
         (life_line_has (&word, "O") || (life_line_has (&word, ".") && life_line_has (&word, "*")));
}

/* Prose has lines such as "..." and "* * *" too. */
static gboolean
is_doubtful (const LifeLine *line)
{
  if (!life_row_is_clean (line) || line->end - line->start == 1)
    return TRUE;
  return !life_line_has (line, "O") && !(life_line_has (line, ".") && life_line_has (line, "o*X"));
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
        block_is_alive |=
            life_line_has (&line, LIFE_ROW_LIVE_CHARACTERS) && life_row_is_clean (&line);
        n_rows++;
        if (!is_doubtful (&line) || (block_is_alive && n_rows > 1) ||
            (announced && life_row_is_clean (&line)))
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

static const char *
find (const char *text)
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
survey (LifeReader *reader, const char *cursor)
{
  Picture picture = { cursor };
  gboolean has_letters = FALSE;
  gboolean after_row = FALSE;
  gboolean regular = TRUE; /* rows of one width, never two together */
  gboolean padded = FALSE;
  ptrdiff_t width = 0;
  LifeLine line;

  while (life_reader_next_line (reader, &cursor, &line) && !life_line_is_fence (&line))
    {
      const gboolean is_row =
          life_row_detect (&line) || ((after_row || width == 0) && is_marred_row (&line));

      if (!is_row && !life_line_is_blank (&line) && *line.start != '!' && *line.start != '#')
        break;

      /* Stars after a gap in a picture of letters are a rule across the page. */
      if (is_row && has_letters && !after_row && !life_line_has (&line, ".OoXx"))
        break;

      if (is_row)
        {
          regular &= !after_row && (width == 0 || width == line.end - line.start);
          padded |= line.end[-1] == '.';
          width = line.end - line.start;
          has_letters = has_letters || life_line_has (&line, "OoXx");
          picture.has_dots = picture.has_dots || life_line_has (&line, ".");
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
find_second_sign (LifeReader *reader, const char *cursor, const char *end)
{
  const char *first = NULL;
  const char *second = NULL;
  LifeLine line;

  while (cursor < end && life_reader_next_line (reader, &cursor, &line))
    if (life_row_is_clean (&line) && !life_line_is_blank (&line))
      {
        if (line.margin < line.start || life_line_has (&line, ". \t"))
          return NULL;

        first = first != NULL ? first : line.start;
        for (const char *at = line.start; at < line.end && second == NULL; at++)
          if (*at != *first)
            second = at;
      }
  return second;
}

static gboolean
read_plaintext (LifeReader *reader)
{
  const Picture picture = survey (reader, reader->at);
  const char *second_sign = find_second_sign (reader, reader->at, picture.end);
  LifePoint start = { 0, 0 };
  LifeLine line;

  if (second_sign != NULL)
    return life_reader_fail_character (reader, second_sign);

  while (reader->at < picture.end && life_line_next (&reader->at, &line))
    if (!life_reader_poll (reader, line.start))
      return FALSE;
    else if (*line.start == '!' || *line.start == '#')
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

static void
add_repeated (GString *text, char character, uint64_t count)
{
  g_string_set_size (text, text->len + count);
  memset (text->str + text->len - count, character, count);
}

typedef struct
{
  LifeRect bounds;
  LifePoint point;
} Page;

/* Rows are padded, which some programs need. */
static void
move_to (GString *text, Page *page, LifePoint point)
{
  for (; page->point.y < point.y; page->point.y++)
    {
      add_repeated (text, '.', (uint64_t) (page->bounds.right + 1 - page->point.x));
      g_string_append_c (text, '\n');
      page->point.x = page->bounds.left;
    }

  add_repeated (text, '.', (uint64_t) (point.x - page->point.x));
  page->point.x = point.x;
}

static gboolean
add_plaintext_runs (LifeWriter *writer, const LifeRun *runs, size_t n_runs, gpointer data)
{
  Page *page = data;

  for (const LifeRun *run = runs; run < runs + n_runs; run++)
    {
      move_to (writer->text, page, run->start);
      add_repeated (writer->text, 'O', run->length);
      page->point.x += (int64_t) run->length;
    }
  return TRUE;
}

static gboolean
write_plaintext (LifeWriter *writer)
{
  const LifePatternFile *pattern_file = writer->pattern_file;
  Page page = { 0 };

  if (!life_pattern_get_bounds (pattern_file->board.pattern, &page.bounds))
    page.bounds = (LifeRect){ 0 };

  if (MAX (life_rect_width (&page.bounds), life_rect_height (&page.bounds)) > MOST_PLAINTEXT_SIDE)
    {
      g_set_error (writer->error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("The pattern is too large for plaintext, whose limit is %d cells a side; "
                      "save it as RLE"),
                   MOST_PLAINTEXT_SIDE);
      return FALSE;
    }

  life_writer_add_metadata (writer, "!Name:", pattern_file->name);
  life_writer_add_metadata (writer, "!Author:", pattern_file->author);
  life_writer_add_metadata (writer, "!", pattern_file->comments);
  if (writer->text->len == 0)
    g_string_append (writer->text, "!\n");

  page.point = (LifePoint){ page.bounds.left, page.bounds.top };
  if (!life_writer_foreach_run (writer, add_plaintext_runs, &page))
    return FALSE;

  move_to (writer->text, &page, (LifePoint){ page.bounds.left, page.bounds.bottom + 1 });
  return TRUE;
}

const LifeFormat life_format_plaintext = {
  .name = "Plaintext",
  .suffixes = { ".cells", ".txt" },
  .mime_type = "application/x-life-plaintext",
  .holds = LIFE_HOLDS_METADATA,
  .find_bare = find,
  .read = read_plaintext,
  .write = write_plaintext,
};
