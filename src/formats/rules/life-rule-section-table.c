/* @TABLE. A variable that occurs twice in a transition is bound, and the transition becomes a row
 * for each choice of its bound variables. Other variables stay sets, and symmetries are left to the
 * matcher, so only bound variables can make a table large. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-rule-section.h"
#include "life-rule-table.h"

#define MAX_ROWS 1000000U
#define MAX_ROWS_BY_STATES 32000000U
#define MAX_VARIABLES 20000U
#define MAX_LINE_LENGTH 65536
#define MAX_TERMS (LIFE_TABLE_MAX_INPUTS + 1)
#define SEPARATORS " \t,={}"

typedef struct
{
  char *name;
  uint32_t set; /* its place in the table's sets, which start with each state alone */
  uint32_t n_values;
  uint8_t values[LIFE_MAX_STATES];
} Variable;

typedef struct
{
  LifeRuleSection *section;
  GError **error;
  uint32_t n_states;
  uint32_t neighbours;
  LifeTableSymmetry symmetry;
  GHashTable *variables;
  GArray *sets;
  GArray *rows;
} Parser;

/* One input of a transition, or its output. */
typedef struct
{
  const Variable *variable; /* NULL for a plain state */
  uint8_t state;
} Term;

static const struct
{
  const char *name;
  uint32_t neighbours;
  const char *symmetries;
} neighbourhoods[] = {
  { "vonNeumann", LIFE_NEIGHBOURS_VON_NEUMANN,
    "none, rotate4, rotate4reflect, reflect_horizontal, permute" },
  { "Moore", LIFE_NEIGHBOURS_MOORE,
    "none, rotate4, rotate8, rotate4reflect, rotate8reflect, reflect_horizontal, permute" },
  { "hexagonal", LIFE_NEIGHBOURS_HEXAGONAL,
    "none, rotate2, rotate3, rotate6, rotate6reflect, permute" },
  { "oneDimensional", LIFE_NEIGHBOURS_IN_ROW, "none, reflect, permute" },
};

#define FAIL(parser, ...)                                                                          \
  life_rule_section_fail ((parser)->section, (parser)->error, LIFE_ERROR_INVALID, __VA_ARGS__)

static void
variable_free (gpointer data)
{
  g_free (((Variable *) data)->name);
  g_free (data);
}

/* Returns NULL at the end of the line. */
static char *
take_word (Parser *parser)
{
  LifeLine *line = &parser->section->line;
  const char *start = MIN (line->start + strspn (line->start, SEPARATORS), line->end);

  line->start = MIN (start + strcspn (start, SEPARATORS "\n"), line->end);
  return start < line->start ? g_strndup (start, (size_t) (line->start - start)) : NULL;
}

static gboolean
read_states (Parser *parser)
{
  if (parser->n_states != 0)
    return FAIL (parser, _ ("The number of states has been set already"));
  if (!life_rule_section_take_count (parser->section, 2, LIFE_MAX_STATES, &parser->n_states,
                                     parser->error))
    return FALSE;

  g_array_set_size (parser->sets, parser->n_states);
  for (uint32_t i = 0; i < parser->n_states; i++)
    g_array_index (parser->sets, LifeStateSet, i).bits[i / 64] = UINT64_C (1) << i % 64;
  return TRUE;
}

static gboolean
read_neighbourhood (Parser *parser)
{
  g_autofree char *name = take_word (parser);

  if (parser->neighbours != 0)
    return FAIL (parser, _ ("The neighbourhood has been set already"));

  for (size_t i = 0; name != NULL && i < G_N_ELEMENTS (neighbourhoods); i++)
    if (g_ascii_strcasecmp (name, neighbourhoods[i].name) == 0)
      parser->neighbours = neighbourhoods[i].neighbours;

  return parser->neighbours != 0 || FAIL (parser, _ ("The neighbourhood must be one of %s"),
                                          "vonNeumann, Moore, hexagonal, oneDimensional");
}

static gboolean
read_symmetry (Parser *parser)
{
  g_autofree char *name = take_word (parser);
  const char *choices = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (neighbourhoods); i++)
    if (neighbourhoods[i].neighbours == parser->neighbours)
      choices = neighbourhoods[i].symmetries;
  if (choices == NULL)
    return FAIL (parser, _ ("The neighbourhood must be set before the symmetries"));

  g_auto (GStrv) names = g_strsplit (choices, ", ", -1);

  if (name == NULL || !g_strv_contains ((const char *const *) names, name))
    return FAIL (parser, _ ("With this neighbourhood, the symmetries must be one of %s"), choices);

  const char *turns = life_text_skip_prefix (name, "rotate");
  const LifeTableSymmetry symmetry = { turns != NULL ? (uint32_t) (*turns - '0') : 1,
                                       strstr (name, "reflect") != NULL,
                                       strcmp (name, "permute") == 0 };

  if (parser->rows->len > 0 && memcmp (&symmetry, &parser->symmetry, sizeof symmetry) != 0)
    return FAIL (parser, _ ("The symmetries cannot change after the first transition"));

  parser->symmetry = symmetry;
  return TRUE;
}

static gboolean
read_term (Parser *parser, const char *word, Term *term)
{
  g_autofree char *shown = NULL;
  int64_t state = 0;

  *term = (Term){ g_hash_table_lookup (parser->variables, word) };
  if (term->variable != NULL)
    return TRUE;

  const gboolean is_number = g_ascii_isdigit (*word) && life_text_read_integer (word, &state);

  term->state = (uint8_t) state;
  if (is_number && state < parser->n_states)
    return TRUE;

  shown = life_text_shorten (word, word + strlen (word));
  if (is_number)
    return FAIL (parser, _ ("There is no state %s; the states end at %u"), shown,
                 parser->n_states - 1);
  return FAIL (parser, _ ("“%s” is neither a state nor a variable"), shown);
}

/* A value that comes again could never be the first to match, so it is left out. */
static void
add_value (Variable *variable, LifeStateSet *set, uint8_t state)
{
  const uint64_t bit = UINT64_C (1) << state % 64;

  if ((set->bits[state / 64] & bit) == 0)
    variable->values[variable->n_values++] = state;
  set->bits[state / 64] |= bit;
}

static gboolean
read_variable (Parser *parser)
{
  g_autofree char *name = take_word (parser);
  Variable variable = { .set = parser->sets->len };
  LifeStateSet set = { 0 };

  if (parser->sets->len - parser->n_states >= MAX_VARIABLES)
    return life_rule_section_fail (parser->section, parser->error, LIFE_ERROR_LIMIT,
                                   _ ("The table has more than the limit of %u variables"),
                                   MAX_VARIABLES);

  for (;;)
    {
      g_autofree char *word = take_word (parser);
      Term term;

      if (word == NULL)
        break;
      if (!read_term (parser, word, &term))
        return FALSE;

      if (term.variable == NULL)
        add_value (&variable, &set, term.state);
      for (uint32_t i = 0; term.variable != NULL && i < term.variable->n_values; i++)
        add_value (&variable, &set, term.variable->values[i]);
    }

  if (variable.n_values == 0)
    return FAIL (parser, _ ("A variable needs a name and at least one value"));

  variable.name = g_steal_pointer (&name);
  g_array_append_val (parser->sets, set);
  g_hash_table_replace (parser->variables, variable.name, g_memdup2 (&variable, sizeof variable));
  return TRUE;
}

static gboolean
read_terms (Parser *parser, Term *terms, uint32_t n_terms)
{
  LifeLine *line = &parser->section->line;
  const gboolean digits = parser->n_states <= 10 && g_hash_table_size (parser->variables) == 0 &&
                          strspn (line->start, "0123456789") >= n_terms &&
                          !life_line_has (line, ",");

  for (uint32_t i = 0; i < n_terms; i++)
    {
      g_autofree char *word = digits ? g_strndup (line->start++, 1) : take_word (parser);

      if (word == NULL)
        return FAIL (parser, _ ("A transition needs %u entries, and this line has %u"), n_terms, i);
      if (!read_term (parser, word, &terms[i]))
        return FALSE;
    }
  return TRUE;
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp ((*(const Variable *const *) a)->name, (*(const Variable *const *) b)->name);
}

/* The variables that occur more than once, in the order of their names. */
static uint32_t
find_bound (const Term *terms, uint32_t n_terms, const Variable **bound)
{
  uint32_t n_bound = 0;

  for (uint32_t i = 0; i < n_terms; i++)
    {
      uint32_t n_earlier = 0;

      for (uint32_t j = 0; j < i; j++)
        n_earlier += terms[j].variable == terms[i].variable;
      if (terms[i].variable != NULL && n_earlier == 1)
        bound[n_bound++] = terms[i].variable;
    }

  qsort ((void *) bound, n_bound, sizeof (const Variable *), compare_names);
  return n_bound;
}

/* The place in the sets of what @term allows. The first bound variable turns fastest. */
static uint32_t
choose_set (const Term *term, const Variable *const *bound, uint32_t n_bound, uint32_t choice)
{
  if (term->variable == NULL)
    return term->state;

  for (uint32_t i = 0; i < n_bound; choice /= bound[i++]->n_values)
    if (bound[i] == term->variable)
      return bound[i]->values[choice % bound[i]->n_values];
  return term->variable->n_values == 1 ? term->variable->values[0] : term->variable->set;
}

static gboolean
read_transition (Parser *parser)
{
  const uint32_t n_inputs = 1 + (uint32_t) __builtin_popcount (parser->neighbours);
  const uint32_t max_rows = MIN (MAX_ROWS, MAX_ROWS_BY_STATES / parser->n_states);
  Term terms[MAX_TERMS] = { 0 };
  const Variable *bound[MAX_TERMS];
  uint64_t n_choices = 1;

  if (!read_terms (parser, terms, n_inputs + 1))
    return FALSE;

  const uint32_t n_bound = find_bound (terms, n_inputs + 1, bound);

  if (choose_set (&terms[n_inputs], bound, n_bound, 0) >= parser->n_states)
    return FAIL (parser, _ ("The new state is a variable that is not among the inputs"));

  for (uint32_t i = 0; i < n_bound; i++)
    n_choices *= bound[i]->n_values;
  if (parser->rows->len + n_choices > max_rows)
    return life_rule_section_fail (
        parser->section, parser->error, LIFE_ERROR_LIMIT,
        _ ("The table passes the limit of %u transitions. A variable that a line repeats "
           "multiplies that line by its number of values"),
        max_rows);

  for (uint32_t choice = 0; choice < n_choices; choice++)
    {
      LifeTableRow row = { .output =
                               (uint8_t) choose_set (&terms[n_inputs], bound, n_bound, choice) };

      for (uint32_t i = 0; i < n_inputs; i++)
        row.inputs[i] = choose_set (&terms[i], bound, n_bound, choice);
      g_array_append_val (parser->rows, row);
    }
  return TRUE;
}

static gboolean
check_settings (Parser *parser)
{
  if (parser->n_states != 0 && parser->symmetry.n_rotations != 0)
    return TRUE;

  FAIL (parser, _ ("A table must begin with n_states, neighborhood and symmetries"));
  return FALSE;
}

static gboolean
read_line (Parser *parser)
{
  LifeRuleSection *section = parser->section;

  if (section->line.end - section->line.start > MAX_LINE_LENGTH)
    return life_rule_section_fail (section, parser->error, LIFE_ERROR_LIMIT,
                                   _ ("The line is longer than the limit of %d characters"),
                                   MAX_LINE_LENGTH);

  if (life_rule_section_take_setting (section, "n_states"))
    return read_states (parser);
  if (life_rule_section_take_setting (section, "neighborhood") ||
      life_rule_section_take_setting (section, "neighbourhood"))
    return read_neighbourhood (parser);
  if (life_rule_section_take_setting (section, "symmetries"))
    return read_symmetry (parser);
  if (!check_settings (parser))
    return FALSE;
  if (!life_line_has_prefix (&section->line, "var ") &&
      !life_line_has_prefix (&section->line, "var\t"))
    return read_transition (parser);

  section->line.start += strlen ("var");
  return read_variable (parser);
}

gboolean
life_rule_section_read_table (LifeRuleSection *section, LifeRuleFile *file, GError **error)
{
  g_autoptr (GHashTable) variables =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, variable_free);
  g_autoptr (GArray) sets = g_array_new (FALSE, TRUE, sizeof (LifeStateSet));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (LifeTableRow));
  Parser parser = { section, error, .variables = variables, .sets = sets, .rows = rows };

  while (life_rule_section_next (section, TRUE))
    if (!read_line (&parser))
      return FALSE;
  if (!check_settings (&parser))
    return FALSE;

  file->n_states = parser.n_states;
  file->neighbours = parser.neighbours;
  file->next = life_rule_table_next;
  file->free_transitions = life_rule_table_free;
  file->transitions =
      life_rule_table_new (parser.n_states, parser.neighbours, parser.symmetry, sets, rows);
  return TRUE;
}
