/* An apgcode, such as xq4_153: a kind and a number, then the cells in strips five rows high. Each
 * digit from 0 to v is a column; w, x and y stand for runs of empty ones, and z starts a strip.
 *
 * Under a rule of more states there is a layer for each bit of a cell's number, with "_" between
 * them. A live cell is 1, and a dying one 2, plus 4 for each further generation that it lasts. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-reader.h"

#define DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
#define STRIP_HEIGHT 5
#define MOST_LAYERS 10
#define LONGEST_LAYERED_CODE 100000
#define MARKS_AFTER_ADDRESS ".,;:!?)]>\"'/"

typedef struct
{
  LifeReader *reader;
  GHashTable *numbers; /* from packed points; NULL for a code of one layer */
  int64_t population;
} Cells;

/* Returns where the cells of the apgcode at @text start, or NULL if it is none. */
static const char *
skip_prefix (const char *text, int64_t *number)
{
  if (text[0] != 'x' || text[1] == '\0' || strchr ("spq", text[1]) == NULL ||
      !g_ascii_isdigit (text[2]))
    return NULL;

  text = life_text_read_integer (text + 2, number);
  return *text == '_' && strspn (text + 1, DIGITS) > 0 ? text + 1 : NULL;
}

/* Such as ov_p30, which stands for an object too large to spell out. */
static gboolean
is_oversized (const char *text)
{
  return strncmp (text, "ov_", strlen ("ov_")) == 0 && text[3] != '\0' &&
         strchr ("spq", text[3]) != NULL && g_ascii_isdigit (text[4]);
}

static const char *
find (const char *text)
{
  int64_t number = 0;
  LifeLine line;

  while (life_line_next (&text, &line))
    if (*line.start != '#' && *line.start != '!')
      for (const char *at = line.start; at < line.end; at++)
        if ((at == line.start || !g_ascii_isalnum (at[-1])) &&
            (skip_prefix (at, &number) != NULL || is_oversized (at)))
          return at;
  return NULL;
}

static uint32_t
digit_value (char digit)
{
  return (uint32_t) (strchr (DIGITS, digit) - DIGITS);
}

static void
read_column (Cells *cells, LifePoint top, uint32_t column, uint32_t layer)
{
  for (int64_t y = top.y; column != 0; y++, column >>= 1)
    if ((column & 1) != 0 && cells->numbers == NULL)
      {
        life_builder_set_cell (cells->reader->builder, (LifePoint){ top.x, y }, 1);
        cells->population++;
      }
    else if ((column & 1) != 0)
      {
        gpointer key = GSIZE_TO_POINTER ((gsize) y << 32 | (gsize) top.x);
        const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (cells->numbers, key));

        cells->population +=
            g_hash_table_insert (cells->numbers, key, GUINT_TO_POINTER (number | 1U << layer));
      }
}

static gboolean
read_layers (Cells *cells, const char *at, const char *end)
{
  uint32_t layer = 0;

  for (LifePoint top = { 0, 0 }; at < end; at++)
    if (!life_reader_poll (cells->reader, at))
      return FALSE;
    else if (*at == '_')
      {
        if (++layer == MOST_LAYERS || at + 1 == end)
          return life_reader_fail_character (cells->reader, at);
        top = (LifePoint){ 0, 0 };
      }
    else if (*at == 'z')
      top = (LifePoint){ 0, top.y + STRIP_HEIGHT };
    else if (*at == 'y' && (at + 1 == end || at[1] == '_'))
      return life_reader_fail_character (cells->reader, at + 1);
    else if (*at >= 'w')
      top.x += *at == 'y' ? 4 + digit_value (*++at) : 2U + (*at == 'x');
    else
      {
        read_column (cells, top, digit_value (*at), layer);
        top.x++;
      }
  return TRUE;
}

static gboolean
set_states (const Cells *cells, const char *code)
{
  LifeReader *reader = cells->reader;
  const LifeRule *rule = reader->pattern_file->board.rule;
  const uint32_t n_states = life_rule_get_n_states (rule);
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer value = NULL;

  g_hash_table_iter_init (&iter, cells->numbers);
  while (g_hash_table_iter_next (&iter, &key, &value))
    {
      const uint32_t number = GPOINTER_TO_UINT (value);
      const LifePoint point = { (uint32_t) GPOINTER_TO_SIZE (key),
                                (int64_t) (GPOINTER_TO_SIZE (key) >> 32) };

      if (number != 1 && (number % 4 != 2 || number / 4 + 2 >= n_states))
        return life_reader_fail (reader, code, LIFE_ERROR_INVALID,
                                 _ ("The apgcode has states that %s lacks; give its rule after it, "
                                    "as in xq1_03_3/g3b2s"),
                                 life_rule_get_transitions_text (rule));

      life_builder_set_cell (reader->builder, point,
                             (uint8_t) (number == 1 ? 1 : n_states - 1 - number / 4));
    }
  return TRUE;
}

/* Such as b3s23 or 23/3, and not a name, which may go on after a space. */
static gboolean
is_notation (const char *start, const char *end)
{
  const size_t length = (size_t) (end - start);

  return strcspn (start, "/") < length ||
         (strcspn (start, "sS") < length && strcspn (start, "0123456789") < length);
}

/* Catagolue's addresses give the rule next, as in xq4_153/b3s23, and people write it after a space.
 * Returns what follows it. */
static const char *
read_rule (LifeReader *reader, const char *code, const char *code_end)
{
  const gboolean attached = *code_end == '/';
  const gboolean in_address = code > reader->text && code[-1] == '/';
  const char *start = attached ? code_end + 1 : life_text_skip_spaces (code_end);
  const char *end = start + strcspn (start, "\n\f");
  const char *word_end = start + strcspn (start, " \t\n\f?#\"<");

  while (end > start && g_ascii_isspace (end[-1]))
    end--;
  if (start == code_end || start == end)
    return attached ? start : code_end;

  /* A name is taken whole, to be refused by name if there is no such rule. */
  const gboolean is_long_name = attached && !in_address && word_end > start &&
                                (*word_end == ' ' || *word_end == '\t') &&
                                !is_notation (start, word_end);

  /* After a space, 1/4 may as well be a speed. */
  const gboolean is_numeric = !attached && start + strspn (start, "0123456789/") >= end;

  if (is_long_name || (!is_numeric && life_reader_is_rule (reader, start, end)))
    {
      life_reader_note_rule (reader, start, end);
      return end;
    }

  /* Such numbers, and words that only begin like a rule, may be prose. */
  if (!attached)
    {
      if (word_end == start || !life_reader_is_rule (reader, start, word_end))
        return code_end;

      life_reader_quote (reader, &(LifeLine){ .start = start, .end = end });
      return end;
    }

  const char *slash = memchr (start, '/', (size_t) (word_end - start));

  /* In an address, a symmetry may follow a rule such as b3s23. */
  if (slash != NULL && g_ascii_islower (*start) &&
      memchr (start, 's', (size_t) (slash - start)) != NULL)
    word_end = slash;
  while (word_end > start && strchr (MARKS_AFTER_ADDRESS, word_end[-1]) != NULL)
    word_end--;

  if (word_end > start)
    life_reader_note_rule (reader, start, word_end);
  return word_end;
}

static gboolean
read_apgcode (LifeReader *reader)
{
  const char *code = reader->at;
  int64_t number = 0;
  const char *start = skip_prefix (code, &number);

  if (start == NULL)
    return life_reader_fail (reader, code, LIFE_ERROR_INVALID,
                             _ ("An apgcode that starts with “ov_” stands for a large object, and "
                                "does not hold its cells"));

  const char *end = start + strspn (start, DIGITS "_");
  const gboolean layered = memchr (start, '_', (size_t) (end - start)) != NULL;
  g_autoptr (GHashTable) numbers = layered ? g_hash_table_new (NULL, NULL) : NULL;
  Cells cells = { reader, numbers };

  if (g_ascii_isupper (*end))
    return life_reader_fail_character (reader, end);
  if (layered && end - start > LONGEST_LAYERED_CODE)
    return life_reader_fail (reader, code, LIFE_ERROR_LIMIT,
                             _ ("The apgcode is longer than the limit of %d characters"),
                             LONGEST_LAYERED_CODE);

  reader->at = read_rule (reader, code, end);
  if (!life_reader_settle_rule (reader) || !read_layers (&cells, start, end) ||
      (layered && !set_states (&cells, code)))
    return FALSE;

  /* A still life's number is its population. */
  return code[1] != 's' || number == cells.population ||
         life_reader_fail (reader, code, LIFE_ERROR_INVALID,
                           _ ("The apgcode’s cells do not match the population in its name"));
}

const LifeFormat life_format_apgcode = {
  .name = "Apgcode",
  .holds = LIFE_HOLDS_ALL_RULES,
  .find_mention = find,
  .read = read_apgcode,
};
