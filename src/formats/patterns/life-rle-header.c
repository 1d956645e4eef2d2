#include <string.h>

#include "life-rle.h"

#define MOST_WORDS_IN_RULE 32
#define LONG_ROW 20
#define MOST_OTHER_FIELDS 4

/* Returns what follows "@key =" or "@key:", or NULL. */
static const char *
skip_key (const char *text, const char *key)
{
  text = life_text_skip_blanks (text);
  text = life_text_skip_prefix (life_text_skip_blanks (text + (*text == ',' || *text == ';')), key);
  if (text == NULL)
    return NULL;

  text = life_text_skip_blanks (text);
  return *text == '=' || *text == ':' ? life_text_skip_blanks (text + 1) : NULL;
}

static const char *
read_field (const char *text, const char *key, int64_t *value)
{
  text = text != NULL ? skip_key (text, key) : NULL;
  return text != NULL ? life_text_read_integer (text, value) : NULL;
}

/* Other programs put fields of their own, such as "color = red", before the rule. */
static const char *
find_rule (const char *text)
{
  for (int i = 0; i <= MOST_OTHER_FIELDS; i++)
    {
      const char *rule = skip_key (text, "rule");
      const char *sign = text + strcspn (text, "=\n");

      if (rule != NULL || *text != ',' || *sign != '=')
        return rule;
      text = sign + 1 + strcspn (sign + 1, ",=\n");
    }
  return NULL;
}

gboolean
life_rle_read_header (const char *text, LifeRleHeader *header)
{
  static const char *const viewer_keys[] = { "h", "v" };
  int64_t unused = 0;

  const gboolean x_first = g_ascii_tolower (*text) == 'x';

  if (!x_first && g_ascii_tolower (*text) != 'y')
    return FALSE;

  *header = (LifeRleHeader){ 0 };
  header->end = read_field (text, x_first ? "x" : "y", x_first ? &header->width : &header->height);
  if (header->end == NULL)
    return FALSE;

  const char *second =
      read_field (header->end, x_first ? "y" : "x", x_first ? &header->height : &header->width);

  header->has_both_sizes = second != NULL;
  header->end = second != NULL ? second : header->end;

  for (size_t i = 0; i < G_N_ELEMENTS (viewer_keys); i++)
    {
      const char *end = read_field (header->end, viewer_keys[i], &unused);

      header->end = end != NULL ? end : header->end;
    }

  header->rule = find_rule (header->end);
  header->end += *header->end == ',' || *header->end == ';';
  return TRUE;
}

static gboolean
consists_of (const LifeLine *word, const char *characters)
{
  return word->start + strspn (word->start, characters) >= word->end;
}

/* Whether a word on the header's line is the start of cells, another field or a remark. */
static gboolean
follows_rule (const LifeLine *word)
{
  if (strchr ("#([", *word->start) != NULL || life_line_has (word, "$!=") ||
      *life_text_skip_spaces (word->end) == '=')
    return TRUE;

  return (consists_of (word, "0123456789bo") && life_line_has (word, "bo")) ||
         (word->end - word->start >= LONG_ROW &&
          consists_of (word, "0123456789.ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxy"));
}

static gboolean
is_plain_word (const LifeLine *word)
{
  return g_ascii_isalpha (word->start[0]) && g_ascii_isalpha (word->start[1]) &&
         !life_line_has (word, "0123456789");
}

static const char *
trim_separator (const char *start, const char *end)
{
  return end - (end > start + 1 && (end[-1] == ',' || end[-1] == ';'));
}

/* A rule may have spaces in it, so it is the rest of the line, up to anything that cannot be part
 * of it. A name is never cut to a shorter one: prose can follow only a comma or a rule's notation.
 */
const char *
life_rle_read_rule (LifeReader *reader, const char *start)
{
  LifeLine rule = { .start = start, .end = life_text_skip_word (start) };
  const char *before_prose = NULL;

  for (int i = 1; i < MOST_WORDS_IN_RULE; i++)
    {
      LifeLine word = { .start = life_text_skip_spaces (rule.end) };

      word.end = life_text_skip_word (word.start);
      if (word.start == word.end || follows_rule (&word))
        break;

      if (before_prose == NULL && is_plain_word (&word) &&
          (life_line_has (&rule, "/") || trim_separator (start, rule.end) < rule.end))
        before_prose = rule.end;
      rule.end = word.end;
    }

  if (before_prose != NULL &&
      !life_reader_is_rule (reader, start, trim_separator (start, rule.end)))
    rule.end = before_prose;

  life_reader_note_rule (reader, start, trim_separator (start, rule.end));
  return rule.end;
}

static int64_t
place_on_axis (int64_t size, int64_t grid_size, gboolean fits)
{
  return fits ? -(size / 2) : -(grid_size / 2);
}

LifePoint
life_rle_find_corner (const LifeReader *reader, const LifeRleHeader *header)
{
  const LifeTopology *grid = life_rule_get_topology (reader->pattern_file->board.rule);
  const gboolean fits = header->width > 0 && header->height > 0 &&
                        header->width <= (grid->width > 0 ? grid->width : LIFE_LIMIT) &&
                        header->height <= (grid->height > 0 ? grid->height : LIFE_LIMIT);

  if (reader->has_position)
    return reader->position;
  if (grid->kind == LIFE_GRID_UNBOUNDED)
    return (LifePoint){ 0, 0 };
  return (LifePoint){ place_on_axis (header->width, grid->width, fits),
                      place_on_axis (header->height, grid->height, fits) };
}
