/* Rules that list counts of neighbours: B3/S23, 23/3, B2-a/S12, B2/S34H, 345/2/4, g4b2s345. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-transitions.h"

typedef enum
{
  FIELD_SURVIVAL,
  FIELD_BIRTH,
  FIELD_STATES,
  N_FIELDS,
} Field;

/* For each count, a bit for each of its letters. 0 and 8 have no letters, and use bit 0. */
typedef struct
{
  uint32_t shapes[9];
} Conditions;

typedef struct
{
  uint32_t neighbours;
  const char *suffix;
} Neighbourhood;

static const char *
get_letters (uint32_t neighbours, uint32_t count)
{
  if (neighbours == LIFE_NEIGHBOURS_VON_NEUMANN)
    return "";
  return neighbours == LIFE_NEIGHBOURS_MOORE ? life_hensel_get_letters (count)
                                             : life_hexagonal_get_letters (count);
}

static uint32_t
all_shapes (const char *letters)
{
  return (1U << MAX (strlen (letters), 1)) - 1;
}

/* Removes the V or H from @text. */
static Neighbourhood
take_neighbourhood (char *text)
{
  char *letter = strpbrk (text, "hv");

  if (letter == NULL || (letter[1] != '\0' && letter[1] != '/'))
    return (Neighbourhood){ LIFE_NEIGHBOURS_MOORE, "" };

  const gboolean hexagonal = *letter == 'h';

  memmove (letter, letter + 1, strlen (letter));
  return hexagonal ? (Neighbourhood){ LIFE_NEIGHBOURS_HEXAGONAL, "H" }
                   : (Neighbourhood){ LIFE_NEIGHBOURS_VON_NEUMANN, "V" };
}

static Field
field_for_label (char label)
{
  switch (label)
    {
    case 's':
      return FIELD_SURVIVAL;
    case 'b':
      return FIELD_BIRTH;
    case 'c':
    case 'g':
      return FIELD_STATES;
    default:
      return N_FIELDS;
    }
}

/* Cuts @text at each slash and before each label. Parts with no label take the free fields in
 * order. */
static gboolean
split_fields (const char *text, GStringChunk *chunk, const char *fields[N_FIELDS], GError **error)
{
  const char *bare[N_FIELDS] = { NULL };
  uint32_t n_bare = 0;
  uint32_t n_parts = 0;

  for (gboolean more = TRUE; more; n_parts++)
    {
      const Field field = field_for_label (*text);
      const char *start = field == N_FIELDS ? text : text + 1;
      const size_t length = strcspn (start, "/_bsg");
      const char *part = g_string_chunk_insert_len (chunk, start, (gssize) length);

      if (n_parts == N_FIELDS || (field != N_FIELDS && fields[field] != NULL))
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                               _ ("A rule has one list of births, one of survivals, and at most a "
                                  "number of states"));
          return FALSE;
        }

      if (field == N_FIELDS)
        bare[n_bare++] = part;
      else
        fields[field] = part;

      text = start + length;
      more = *text != '\0';
      text += *text == '/' || *text == '_';
    }

  if (n_parts == 1 && fields[FIELD_BIRTH] == NULL && fields[FIELD_SURVIVAL] == NULL)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                           _ ("A rule lists births and survivals, as in B3/S23"));
      return FALSE;
    }

  for (uint32_t field = 0, next = 0; field < N_FIELDS; field++)
    if (fields[field] == NULL)
      fields[field] = bare[next++];
  return TRUE;
}

static gboolean
refuse_character (const char *at, GError **error)
{
  g_autofree char *character = g_utf8_substring (at, 0, 1);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
               _ ("“%s” is out of place; a count of neighbours belongs there"), character);
  return FALSE;
}

/* Reads what follows the digit @count. */
static gboolean
read_letters (
    const char **text, uint32_t count, const char *letters, uint32_t *shapes, GError **error)
{
  const gboolean minus = **text == '-';
  uint32_t listed = 0;

  for (*text += minus; g_ascii_isalpha (**text); (*text)++)
    {
      const char *letter = strchr (letters, **text);

      if (letter != NULL)
        {
          listed |= 1U << (letter - letters);
          continue;
        }

      if (*letters == '\0')
        g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                     _ ("“%c” cannot follow %u, which takes no letters"), **text, count);
      else
        g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                     _ ("“%c” cannot follow %u, whose letters are %s"), **text, count, letters);
      return FALSE;
    }

  *shapes |= minus || listed == 0 ? all_shapes (letters) & ~listed : listed;
  return TRUE;
}

static gboolean
read_conditions (const char *text, uint32_t neighbours, Conditions *conditions, GError **error)
{
  const uint32_t most = (uint32_t) __builtin_popcount (neighbours);

  while (text != NULL && *text != '\0')
    {
      if (!g_ascii_isdigit (*text))
        return refuse_character (text, error);

      const uint32_t count = (uint32_t) (*text++ - '0');

      if (count > most)
        {
          g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                       /* Translators: the second number is 4, 6 or 8. */
                       _ ("%u is too many: a cell has only %u neighbours"), count, most);
          return FALSE;
        }

      if (neighbours == LIFE_NEIGHBOURS_VON_NEUMANN && (*text == '-' || g_ascii_isalpha (*text)))
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                               _ ("Isotropic rules with V are not supported; write the rule "
                                  "as a MAP"));
          return FALSE;
        }

      if (!read_letters (&text, count, get_letters (neighbours, count), &conditions->shapes[count],
                         error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
meets (const Conditions *conditions, uint32_t neighbours, uint32_t index)
{
  const uint32_t shapes = conditions->shapes[__builtin_popcount (index & neighbours)];

  if (shapes == 0 || neighbours == LIFE_NEIGHBOURS_VON_NEUMANN)
    return shapes != 0;
  return (shapes >> (neighbours == LIFE_NEIGHBOURS_MOORE ? life_hensel_classify (index)
                                                         : life_hexagonal_classify (index)) &
          1) != 0;
}

static char *
conditions_to_text (const Conditions *conditions, uint32_t neighbours)
{
  /* Two hexagonal letters are written as minus the third, though that is no shorter. */
  const int minus_length = neighbours == LIFE_NEIGHBOURS_MOORE;
  GString *text = g_string_new (NULL);

  for (uint32_t count = 0; count <= 8; count++)
    {
      const uint32_t shapes = conditions->shapes[count];
      const char *letters = get_letters (neighbours, count);
      const uint32_t others = all_shapes (letters) & ~shapes;
      const gboolean minus =
          __builtin_popcount (others) + minus_length < __builtin_popcount (shapes);

      if (shapes != 0)
        g_string_append_c (text, (char) ('0' + count));
      if (shapes == 0 || others == 0)
        continue;

      if (minus)
        g_string_append_c (text, '-');
      for (uint32_t rest = minus ? others : shapes; rest != 0; rest &= rest - 1)
        g_string_append_c (text, letters[__builtin_ctz (rest)]);
    }

  return g_string_free (text, FALSE);
}

gboolean
life_transitions_parse_states (LifeTransitions *result, const char *text, GError **error)
{
  guint64 n_states = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 2, LIFE_MAX_STATES, &n_states, NULL))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                           _ ("The number of states is from 2 to 256, as in 345/2/4"));
      return FALSE;
    }

  result->n_states = (uint32_t) n_states;
  return TRUE;
}

gboolean
life_transitions_parse_counts (LifeTransitions *result, const char *text, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (GStringChunk) chunk = g_string_chunk_new (64);
  const Neighbourhood neighbourhood = take_neighbourhood (lower);
  const char *fields[N_FIELDS] = { NULL };
  Conditions birth = { 0 };
  Conditions survival = { 0 };

  if (!split_fields (lower, chunk, fields, error) ||
      !read_conditions (fields[FIELD_BIRTH], neighbourhood.neighbours, &birth, error) ||
      !read_conditions (fields[FIELD_SURVIVAL], neighbourhood.neighbours, &survival, error) ||
      (fields[FIELD_STATES] != NULL &&
       !life_transitions_parse_states (result, fields[FIELD_STATES], error)))
    return FALSE;

  for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
    {
      const Conditions *conditions = (index & LIFE_RULE_CENTRE_BIT) != 0 ? &survival : &birth;

      result->table[index] = (uint8_t) meets (conditions, neighbourhood.neighbours, index);
    }

  result->neighbours = neighbourhood.neighbours;

  g_autofree char *births = conditions_to_text (&birth, result->neighbours);
  g_autofree char *survivals = conditions_to_text (&survival, result->neighbours);

  if (result->n_states == 0)
    g_snprintf (result->text, sizeof result->text, "B%s/S%s%s", births, survivals,
                neighbourhood.suffix);
  else
    g_snprintf (result->text, sizeof result->text, "%s/%s/%u%s", survivals, births,
                result->n_states, neighbourhood.suffix);
  return TRUE;
}
