#include "life-rule-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-rule-section.h"

#define HEADING "@RULE"
#define MAX_NAME_LENGTH 250

gboolean
life_rule_text_check_size (uint64_t size, GError **error)
{
  if (size > LIFE_MAX_RULE_SIZE)
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                 _ ("The rule is larger than the limit of %d MiB"), LIFE_MAX_RULE_MIB);
  return size <= LIFE_MAX_RULE_SIZE;
}

char *
life_rule_text_from_bytes (GBytes *bytes, GError **error)
{
  g_autofree char *guess = NULL;

  if (life_rule_text_check_size (g_bytes_get_size (bytes), error))
    return life_text_from_bytes (bytes, &guess, NULL, error);

  g_bytes_unref (bytes);
  return NULL;
}

char *
life_rule_text_get_name (const char *text)
{
  const char *cursor = life_text_skip_prefix (life_text_skip_blanks (text), HEADING);
  LifeLine line;

  if (cursor == NULL || !g_ascii_isspace (*cursor) || !life_line_next (&cursor, &line) ||
      line.start >= line.end)
    return NULL;

  const size_t length = (size_t) (life_text_skip_word (line.start) - line.start);

  return length > 0 && length <= MAX_NAME_LENGTH ? g_strndup (line.start, length) : NULL;
}

gboolean
life_rule_text_has_transitions (const char *text)
{
  return life_rule_section_find (text, 1, "@TABLE", "@TREE").heading != NULL;
}

/* The sources, and one text that has all that is taken from them. */
typedef struct
{
  const LifeRuleSource *sources;
  size_t n_sources;
  const LifeRuleSource *last; /* that a section was taken from */
  GString *whole;
} Gathering;

static LifeRuleSection
gather (Gathering *gathering, const char *name, const char *other_name)
{
  LifeRuleSection section = { 0 };

  for (size_t i = 0; i < gathering->n_sources && section.heading == NULL; i++)
    {
      gathering->last = &gathering->sources[i];
      section = life_rule_section_find (gathering->last->text, gathering->last->first_line, name,
                                        other_name);
      if (section.heading != NULL && i > 0)
        g_string_append_printf (gathering->whole, "\n%.*s", (int) (section.end - section.heading),
                                section.heading);
    }
  return section;
}

static void
add_label (const Gathering *gathering, GError **error)
{
  if (gathering->last->label != NULL)
    g_prefix_error (error, "%s: ", gathering->last->label);
}

static gboolean
read_transitions (Gathering *gathering, LifeRuleFile *file, GError **error)
{
  LifeRuleSection section = gather (gathering, "@TABLE", "@TREE");

  if (section.heading == NULL)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("The rule %s has no @TABLE or @TREE section"), file->name);
      return FALSE;
    }

  if (life_line_has_prefix (&section.line, "@TABLE")
          ? life_rule_section_read_table (&section, file, error)
          : life_rule_section_read_tree (&section, file, error))
    return TRUE;

  add_label (gathering, error);
  return FALSE;
}

static void
read_looks (Gathering *gathering, LifeRuleFile *file)
{
  LifeRuleSection colours = gather (gathering, "@COLORS", NULL);
  LifeRuleSection names = gather (gathering, "@NAMES", NULL);
  LifeRuleSection icons = gather (gathering, "@ICONS", NULL);
  g_autoptr (GError) mistake = NULL;

  life_rule_section_read_colours (&colours, file);
  life_rule_section_read_names (&names, file);
  if (!life_rule_section_read_icons (&icons, file, &mistake))
    {
      add_label (gathering, &mistake);
      file->remark = g_strdup (mistake->message);
    }
}

LifeRule *
life_rule_text_parse (const char *name,
                      const LifeRuleSource *sources,
                      size_t n_sources,
                      GError **error)
{
  g_return_val_if_fail (n_sources > 0, NULL);

  if (!life_rule_text_check_size (strlen (sources->text), error))
    return NULL;

  g_autoptr (LifeRuleFile) file = g_new0 (LifeRuleFile, 1);
  g_autofree char *own_name = life_rule_text_get_name (sources->text);
  g_autoptr (GString) whole = g_string_new (NULL);
  Gathering gathering = { sources, n_sources, sources, whole };

  /* A file may have another name than its rule, and the text must serve without the file. */
  if (g_strcmp0 (own_name, name) != 0)
    g_string_printf (whole, HEADING " %s\n", name);
  g_string_append (whole, life_text_skip_blanks (sources->text));

  file->name = g_strdup (name);
  file->origin = g_strdup (sources->origin);
  if (!read_transitions (&gathering, file, error))
    return NULL;

  read_looks (&gathering, file);
  file->text = g_strconcat (g_strchomp (whole->str), "\n", NULL);
  return life_rule_new_from_file (g_steal_pointer (&file));
}

/* The first line that starts with @heading, after any spaces. */
static char *
find_line (char *text, const char *heading)
{
  for (char *at = strstr (text, heading); at != NULL; at = strstr (at + 1, heading))
    {
      char *margin = at;

      while (margin > text && margin[-1] != '\n' && g_ascii_isspace (margin[-1]))
        margin--;
      if (margin == text || margin[-1] == '\n')
        return margin;
    }
  return NULL;
}

static gboolean
is_rle_header (const LifeLine *line)
{
  return life_line_has_prefix (line, "x =") || life_line_has_prefix (line, "x=");
}

static gboolean
is_rle_comment (const LifeLine *line)
{
  return life_line_has_prefix (line, "#C ") || life_line_has_prefix (line, "#CXRLE ") ||
         life_line_has_prefix (line, "#N ") || life_line_has_prefix (line, "#O ");
}

/* A post often gives a rule and then its pattern. Returns where that starts, or NULL. An example
 * above the rule's last section is part of the rule, as is any once @text has a pattern. */
static const char *
find_pattern_after (const char *text, const char *rule)
{
  const char *pattern = NULL;
  const char *comments = NULL;
  gboolean has_sections = FALSE;
  LifeLine line;

  while (life_line_next (&text, &line))
    {
      if (line.margin < rule && is_rle_header (&line))
        return NULL;

      if (line.margin > rule && *line.start == '@')
        {
          has_sections = TRUE;
          pattern = NULL;
        }
      else if (has_sections && pattern == NULL && is_rle_header (&line))
        pattern = comments != NULL ? comments : line.margin;

      if (!is_rle_comment (&line))
        comments = NULL;
      else if (comments == NULL)
        comments = line.margin;
    }
  return pattern;
}

static GStrv
split_words (const LifeLine *line)
{
  g_autofree char *text = g_strndup (line->start, (size_t) (line->end - line->start));

  text[strcspn (text, "#")] = '\0';
  return g_strsplit_set (text, " \t,={}", -1);
}

/* Whether @line may be meant for a table or a tree, if with a mistake. Notes a new variable. */
static gboolean
may_be_transitions (const LifeLine *line, GHashTable *variables)
{
  static const char *const keys[] = {
    "var ", "var\t", "n_states", "neighbo", "symmetries", "num_"
  };
  g_auto (GStrv) words = split_words (line);
  guint n_words = 0;
  guint n_entries = 0;
  guint n_commas = 0;

  for (GStrv word = words; *word != NULL; word++)
    if (**word != '\0')
      {
        if (++n_words == 2 && g_str_equal (words[0], "var"))
          g_hash_table_add (variables, g_strdup (*word));
        n_entries += g_ascii_isdigit (**word) || g_hash_table_contains (variables, *word);
      }
  for (const char *at = line->start; at < line->end && *at != '#'; at++)
    n_commas += *at == ',';
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (life_line_has_prefix (line, keys[i]) && life_line_has (line, ":="))
      return TRUE;
  return 2 * n_entries > n_words || (n_commas > 2 && 2 * n_commas > n_words);
}

/* Where the prose starts that stands between a rule's transitions and @pattern, or else @pattern.
 * The other sections pass over prose by themselves. */
static const char *
find_prose_before (const char *rule, const char *pattern)
{
  g_autoptr (GHashTable) variables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *prose = pattern;
  gboolean in_transitions = FALSE;
  LifeLine line;

  while (rule < pattern && life_line_next (&rule, &line))
    if (*line.start == '@')
      {
        in_transitions =
            life_line_has_prefix (&line, "@TABLE") || life_line_has_prefix (&line, "@TREE");
        prose = pattern;
      }
    else if (in_transitions && line.start < line.end && *line.start != '#')
      prose = may_be_transitions (&line, variables) ? pattern : MIN (prose, line.margin);
  return prose;
}

char *
life_rule_text_cut (char *text, gboolean is_rule_file, uint32_t *first_line)
{
  char *start = strchr (text, '@') != NULL ? find_line (text, HEADING " ") : NULL;
  char *comment =
      strchr (text, '@') != NULL ? find_line (text, LIFE_RULE_COMMENT HEADING " ") : NULL;
  const gboolean in_comments = comment != NULL && (start == NULL || comment < start);

  if (in_comments)
    start = comment;
  if (start == NULL)
    return NULL;

  g_autofree char *name = life_rule_text_get_name (in_comments ? strstr (start, HEADING) : start);

  if (name == NULL)
    return NULL;

  GString *rule = g_string_new (NULL);
  const char *pattern = in_comments || is_rule_file ? NULL : find_pattern_after (text, start);
  const char *limit = pattern != NULL ? find_prose_before (start, pattern) : NULL;
  const char *cursor = start;
  const char *end = start;
  LifeLine line;

  /* In a post, the rule ends with its block of code. */
  for (; (limit == NULL || cursor < limit) && life_line_next (&cursor, &line) &&
         !life_line_has_prefix (&line, "```") && !life_line_has_prefix (&line, "[/code]") &&
         (!in_comments || g_str_has_prefix (line.margin, LIFE_RULE_COMMENT) || end == start);
       end = cursor)
    {
      const char *from = in_comments ? line.start + strlen (LIFE_RULE_COMMENT) : line.margin;

      g_string_append_len (rule, from, cursor - from);
    }

  /* Blank lines take its place, so that those after it keep their numbers. */
  const uint32_t n_lines = life_text_count_lines (start, end);

  *first_line = life_text_count_lines (text, start) + 1;
  memset (start, '\n', n_lines);
  memmove (start + n_lines, end, strlen (end) + 1);
  return g_string_free (rule, FALSE);
}

void
life_rule_text_append (GString *text, const char *rule_text, const char *prefix)
{
  LifeLine line;

  while (life_line_next (&rule_text, &line))
    {
      g_string_append (text, prefix);
      g_string_append_len (text, line.margin, line.stop - line.margin);
      g_string_append_c (text, '\n');
    }
}
