#include "life-rule-section.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean
is_heading (const LifeLine *line, const char *name)
{
  return name != NULL && life_line_has_prefix (line, name) &&
         life_text_skip_word (line->start) == line->start + strlen (name);
}

LifeRuleSection
life_rule_section_find (const char *text,
                        uint32_t first_line,
                        const char *name,
                        const char *other_name)
{
  LifeRuleSection section = { text, first_line };
  const char *cursor = text;
  LifeLine line;

  while (life_line_next (&cursor, &line))
    {
      if (*line.start != '@')
        continue;

      if (section.heading != NULL)
        {
          section.end = line.margin;
          return section;
        }

      if (is_heading (&line, name) || is_heading (&line, other_name))
        section = (LifeRuleSection){ text, first_line, line.start, cursor, .line = line };
    }

  section.end = section.heading != NULL ? cursor : NULL;
  return section;
}

gboolean
life_rule_section_next (LifeRuleSection *section, gboolean comments)
{
  LifeLine line;

  while (section->at != section->end && life_line_next (&section->at, &line))
    {
      const char *hash =
          comments ? memchr (line.start, '#', (size_t) (line.end - line.start)) : NULL;

      if (hash != NULL)
        line.end = hash;
      while (line.end > line.start && g_ascii_isspace (line.end[-1]))
        line.end--;

      if (line.start < line.end)
        {
          section->line = line;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
life_rule_section_take_setting (LifeRuleSection *section, const char *key)
{
  const char *sign = life_text_skip_prefix (section->line.start, key);

  sign = sign != NULL ? life_text_skip_spaces (sign) : NULL;
  if (sign == NULL || (*sign != ':' && *sign != '='))
    return FALSE;

  section->line.start = MIN (life_text_skip_spaces (sign + 1), section->line.end);
  return TRUE;
}

gboolean
life_rule_section_take_number (LifeRuleSection *section, int64_t *number)
{
  LifeLine *line = &section->line;
  const char *end = line->start < line->end ? life_text_read_integer (line->start, number) : NULL;

  if (end != NULL)
    line->start = MIN (end + strspn (end, " \t,"), line->end);
  return end != NULL;
}

gboolean
life_rule_section_take_count (
    LifeRuleSection *section, uint32_t min, uint32_t max, uint32_t *count, GError **error)
{
  int64_t number = 0;

  if (!life_rule_section_take_number (section, &number) || number < min || number > max)
    return life_rule_section_fail (section, error, LIFE_ERROR_INVALID,
                                   _ ("A number from %u to %u is needed here"), min, max);

  *count = (uint32_t) number;
  return TRUE;
}

gboolean
life_rule_section_fail (
    const LifeRuleSection *section, GError **error, LifeError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_set_error (error, LIFE_ERROR, (int) code, _ ("Line %u: %s"),
               section->first_line + life_text_count_lines (section->text, section->line.margin),
               cause);
  return FALSE;
}
