/* Telling RLE from prose.
 *
 * Any letter may stand for a live cell, so "Dear Bob" is well-formed RLE, and syntax alone cannot
 * decide. Words are weighed instead. Cells are made of counts, of $ and of a few usual letters;
 * prose has no $, few digits and the whole alphabet. Where the two are mixed, the reader stops with
 * an error or a notice, and never guesses. */

#include <string.h>

#include "life-alphabet.h"
#include "life-reader.h"
#include "life-rle.h"
#include "life-rows.h"

/* This much of a word or a line tells what the rest is. */
#define MOST_BYTES_WEIGHED (1 << 20)

/* For cells that come with no rule. */
static const LifeRleLetters any_rule =
    LIFE_RLE_PLAIN_LETTERS | LIFE_RLE_CAPITALS (LIFE_STATES_IN_ALPHABET);

typedef struct
{
  const char *end; /* after the first !, if there is one */
  size_t n_usual;
  size_t n_unusual;
  size_t n_strays; /* neither letters nor digits nor RLE's own signs */
  gboolean has_lower_case;
  gboolean has_live_cell;
  gboolean has_count;
  gboolean has_row_end;
  gboolean has_final_mark;
} Word;

static gboolean
is_usual (const char *at, LifeRleLetters letters)
{
  const gboolean has_high_states = (letters & any_rule) == any_rule;

  /* From p to y, a letter is also the first half of a high state. */
  return (letters & LIFE_RLE_LETTER ((uint8_t) *at)) != 0 ||
         (has_high_states && *at >= 'p' && g_ascii_isupper (at[1]));
}

static Word
weigh_word (const char *at, LifeRleLetters letters)
{
  Word word = { 0 };

  for (const char *start = at; *at != '\0' && !g_ascii_isspace (*at) && !word.has_final_mark &&
                               at - start < MOST_BYTES_WEIGHED;
       at++)
    {
      word.has_lower_case |= g_ascii_islower (*at);
      word.has_live_cell |= g_ascii_isalpha (*at) && g_ascii_tolower (*at) != 'b';
      if (*at == '.' || (g_ascii_isalpha (*at) && is_usual (at, letters)))
        word.n_usual++;
      else if (g_ascii_isalpha (*at))
        word.n_unusual++;
      else if (g_ascii_isdigit (*at))
        word.has_count = TRUE;
      else if (*at == '$')
        word.has_row_end = TRUE;
      else if (*at == '!')
        word.has_final_mark = TRUE;
      else
        word.n_strays++;
    }

  word.end = at;
  return word;
}

static gboolean
is_prose (const Word *word)
{
  if (word->has_row_end)
    return FALSE;
  if (word->n_usual == 0)
    return word->n_unusual + word->n_strays > 0;

  /* The last cells of a pattern, with a state that its rule lacks: the reader reports that. */
  if (word->has_final_mark && !word->has_lower_case && word->n_usual > word->n_unusual)
    return FALSE;

  return word->n_unusual >= (word->has_count ? word->n_usual : 1);
}

/* Whether it could hardly be anything but cells. */
static gboolean
is_solid (const Word *word)
{
  return word->n_usual > 0 && word->n_unusual + word->n_strays == 0 &&
         (word->has_count || word->has_row_end);
}

const char *
life_rle_find_end_of_cells (const LifeLine *line, LifeRleLetters letters)
{
  const char *solid_end = line->start;

  for (const char *at = line->start; at < line->end;)
    {
      const Word word = weigh_word (at, letters);

      if (*at == '#')
        return at;
      if (is_prose (&word))
        return solid_end;
      if (word.has_final_mark)
        return word.end;

      at = life_text_skip_spaces (word.end);
      if (is_solid (&word) || (word.has_row_end && word.n_usual > 0))
        solid_end = at;

      if (at < line->end && at - line->start >= MOST_BYTES_WEIGHED)
        {
          const char *mark = memchr (at, '!', (size_t) (line->end - at));

          return mark != NULL ? mark + 1 : line->end;
        }
    }
  return line->end;
}

static gboolean
ends_in_final_mark (const LifeLine *line, const char *end)
{
  return end > line->start && end[-1] == '!';
}

gboolean
life_rle_goes_on (LifeReader *reader, const char *cursor, LifeRleLetters letters)
{
  LifeLine line;

  while (life_reader_next_line (reader, &cursor, &line) && !life_line_is_fence (&line) &&
         life_reader_find_header (reader, &line) == NULL)
    if (ends_in_final_mark (&line, life_rle_find_end_of_cells (&line, letters)))
      return TRUE;
  return FALSE;
}

/* Prose too may say "x = 5, y = 7", but then neither a rule nor cells follow. */
static gboolean
is_header (const char *at, const LifeLine *line)
{
  LifeRleHeader header;

  if (!life_rle_read_header (at, &header))
    return FALSE;

  const gboolean ends_line = *life_text_skip_spaces (header.end) == '\n' || *header.end == '\0';
  const gboolean is_usual_form = header.has_both_sizes && g_ascii_tolower (*at) == 'x';

  /* Other forms must not be the tail of a word, or of a header that was turned down. */
  if (!is_usual_form && at > line->start && (g_ascii_isalnum (at[-1]) || header.rule == NULL))
    return FALSE;

  if (header.rule != NULL || (header.has_both_sizes && at == line->start && ends_line))
    return TRUE;

  const char *cells = life_text_skip_blanks (header.end);

  /* This also keeps a long line of equations from being weighed once for each. */
  if (cells[strcspn (cells, "=! \n")] == '=')
    return FALSE;

  const Word next = weigh_word (cells, any_rule);

  return is_solid (&next) || (next.has_final_mark && next.n_unusual + next.n_strays == 0);
}

static const char *
find_header (const LifeLine *line)
{
  const char *sign = line->start;

  while ((sign = memchr (sign, '=', (size_t) (line->end - sign))) != NULL)
    {
      const char *key = sign++;

      while (key > line->start && g_ascii_isspace (key[-1]))
        key--;
      if (key > line->start && is_header (key - 1, line))
        return key - 1;
    }
  return NULL;
}

const char *
life_rle_find_header (const LifeLine *line)
{
  return *line->start == '#' || *line->start == '!' ? NULL : find_header (line);
}

/* Chat joins lines, and then the header is part of the comment before it. */
const char *
life_rle_find_in_comment (const char *text)
{
  const char *header = NULL;
  LifeLine line;

  while (header == NULL && life_line_next (&text, &line))
    header = *line.start == '#' ? find_header (&line) : NULL;
  return header;
}

/* Within a sentence, "$o$b!" is a shell's variables and "US$5!" is a price. */
static gboolean
could_be_prose (const Word *all, const char *start, const char *end)
{
  return (*start == '$' && (!all->has_count || all->n_usual < 4)) ||
         (all->has_final_mark && end - start > 1 && g_ascii_isdigit (end[-2]));
}

/* Follows unbroken cells from @start. Returns where they stop, and tells whether they convince. */
static const char *
follow_bare_cells (const char *start, gboolean starts_line, gboolean *convincing)
{
  Word all = { 0 };
  const char *at = start;
  const char *end = start;

  while (*at != '\0' && !all.has_final_mark)
    {
      const Word word = weigh_word (at, any_rule);

      /* A stray character among cells is for the reader to report. */
      if (is_prose (&word) || word.n_unusual > word.n_usual / 4 || word.n_strays > word.n_usual / 4)
        break;

      all.n_usual += word.n_usual;
      all.has_live_cell |= word.has_live_cell;
      all.has_count |= word.has_count;
      all.has_row_end |= word.has_row_end;
      all.has_final_mark = word.has_final_mark;
      end = word.end;
      at = life_text_skip_blanks (end);
    }

  const char after = *life_text_skip_spaces (end);
  const gboolean whole_lines = starts_line && (after == '\n' || after == '\0');

  /* A price such as 10.50$ is made of dead cells. */
  *convincing = all.has_live_cell && (whole_lines || !could_be_prose (&all, start, end)) &&
                (all.has_row_end ? all.has_final_mark || whole_lines
                                 : all.has_final_mark && all.has_count && whole_lines);
  return end;
}

static const char *
find_bare_cells (const char *text)
{
  const char *checked = text;
  LifeLine line;

  if (strchr (text, '$') == NULL && strchr (text, '!') == NULL)
    return NULL;

  while (life_line_next (&text, &line))
    {
      if (*line.start == '#' || *line.start == '!' || life_line_has_prefix (&line, "[[") ||
          life_row_detect (&line))
        continue;

      for (const char *at = line.start; at < line.end;
           at = life_text_skip_spaces (life_text_skip_word (at)))
        {
          const Word word = weigh_word (at, any_rule);
          gboolean convincing = FALSE;

          /* A word of a sentence, such as "I" or "5", must not become the first cells. */
          if (at >= checked && (word.has_row_end || is_solid (&word)))
            checked = follow_bare_cells (at, at == line.start, &convincing);
          if (convincing)
            return at;
        }
    }
  return NULL;
}

const char *
life_rle_find_bare (const char *text)
{
  const char *cells = find_bare_cells (text);
  const char *header = cells != NULL ? life_rle_find_in_comment (text) : NULL;

  return header != NULL && header < cells ? header : cells;
}
