/* Chooses among the notations for a table. */

#include "life-transitions.h"

#include <string.h>

#include "life-named-rules.h"

/* Tells a rule with a mistake in it from a name, such as Banks-I, 4DLife or Maple. */
static gboolean
looks_like_notation (const char *text)
{
  const char *after_labels = text + strspn (text, "BSGbsg");

  if (g_ascii_isdigit (*text))
    return strchr (text, '/') != NULL || text[strspn (text, "0123456789")] == '\0';

  return g_str_has_prefix (text, "MAP") || !g_unichar_isalpha (g_utf8_get_char (after_labels)) ||
         (after_labels > text && strchr ("VHvh", *after_labels) != NULL && after_labels[1] == '\0');
}

gboolean
life_transitions_parse (LifeTransitions *result, const char *text, GError **error)
{
  const LifeNamedRule *named = life_named_rules_find_name (text);
  const gboolean is_notation = looks_like_notation (text);

  /* A name may be that of a rule in another family. */
  if (named != NULL)
    return life_transitions_parse_counts (result, named->text, NULL);
  if (g_ascii_strncasecmp (text, "MAP", strlen ("MAP")) == 0)
    return life_transitions_parse_map (result, text, is_notation ? error : NULL);
  if (is_notation || g_ascii_isdigit (*text))
    return life_transitions_parse_counts (result, text, is_notation ? error : NULL);
  return FALSE;
}
