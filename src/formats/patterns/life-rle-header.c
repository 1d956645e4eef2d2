#include "life-rle.h"

#define MOST_WORDS_IN_RULE 5
#define LONGEST_RULE 256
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

  if (g_ascii_tolower (*text) != 'x')
    return FALSE;

  header->end = read_field (read_field (text, "x", &header->width), "y", &header->height);
  if (header->end == NULL)
    return FALSE;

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
is_rule (const char *start, const char *end)
{
  g_autofree char *text = g_strndup (start, (size_t) (end - start));
  g_autoptr (LifeRule) rule = life_rule_parse (text, NULL);

  return rule != NULL;
}

/* "B3 S23" is one word here, since B3 alone is a rule too. */
static const char *
skip_rule_word (const char *start)
{
  const char *end = life_text_skip_word (start);
  const char *next = life_text_skip_spaces (end);

  if (g_ascii_toupper (*next) == 'S' && g_ascii_isdigit (next[1]))
    end = life_text_skip_word (next);
  return end - (end > start + 1 && (end[-1] == ',' || end[-1] == ';'));
}

/* A rule may have spaces in it, and cells may follow it on its line: take the most words that make
 * a rule, or else the first. Returns the end of them. */
const char *
life_rle_read_rule (LifeReader *reader, const char *start)
{
  const char *best = skip_rule_word (start);
  const char *end = best;

  for (int i = 1; i < MOST_WORDS_IN_RULE; i++)
    {
      end = skip_rule_word (life_text_skip_spaces (end + (*end == ',')));
      if (end - start <= LONGEST_RULE && is_rule (start, end))
        best = end;
    }

  life_reader_note_rule (reader, start, best);
  return best + (*best == ',' || *best == ';');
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
