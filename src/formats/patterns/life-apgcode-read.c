/* An apgcode, such as xq4_153: a kind and a number, then the cells in strips five rows high. Each
 * digit from 0 to v is a column; w, x and y stand for runs of empty ones, and z starts a strip. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-reader.h"

#define DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
#define STRIP_HEIGHT 5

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

const char *
life_apgcode_find (const char *text)
{
  int64_t number = 0;
  LifeLine line;

  while (life_line_next (&text, &line))
    if (*line.start != '#' && *line.start != '!')
      for (const char *at = line.start; at < line.end; at++)
        if ((at == line.start || !g_ascii_isalnum (at[-1])) && skip_prefix (at, &number) != NULL)
          return at;
  return NULL;
}

static uint32_t
digit_value (char digit)
{
  return (uint32_t) (strchr (DIGITS, digit) - DIGITS);
}

static int64_t
read_column (LifeReader *reader, LifePoint top, uint32_t column)
{
  for (int64_t row = 0; row < STRIP_HEIGHT; row++)
    if ((column >> row & 1) != 0)
      life_builder_set_cell (reader->builder, (LifePoint){ top.x, top.y + row }, 1);
  return __builtin_popcount (column);
}

gboolean
life_apgcode_read (LifeReader *reader)
{
  const char *code = reader->at;
  int64_t number = 0;
  int64_t population = 0;
  const char *at = skip_prefix (code, &number);
  const char *end = at + strspn (at, DIGITS);

  for (LifePoint top = { 0, 0 }; at < end; at++)
    if (!life_reader_poll (reader, at))
      return FALSE;
    else if (*at == 'z')
      top = (LifePoint){ 0, top.y + STRIP_HEIGHT };
    else if (*at == 'y' && at + 1 == end)
      return life_reader_fail_character (reader, end);
    else if (*at >= 'w')
      top.x += *at == 'y' ? 4 + digit_value (*++at) : 2U + (*at == 'x');
    else
      {
        population += read_column (reader, top, digit_value (*at));
        top.x++;
      }

  if (*end == '_' || g_ascii_isupper (*end))
    return life_reader_fail_character (reader, end);

  /* A still life's number is its population. */
  if (code[1] == 's' && number != population)
    return life_reader_fail (reader, code, LIFE_ERROR_INVALID,
                             _ ("The apgcode’s cells do not match the population in its name"));

  /* Catagolue's addresses give the rule next, as in xq4_153/b3s23. */
  if (end[0] == '/' && end[1] == 'b')
    {
      const char *rule = end + 1;

      end = rule + strspn (rule, DIGITS "-");
      life_reader_note_rule (reader, rule, end);
    }

  reader->at = end;
  return TRUE;
}
