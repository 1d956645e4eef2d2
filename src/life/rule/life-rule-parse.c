/* From text to a rule. The families are asked first, and then the resolver. A refusal is chosen
 * only after both, so that a rule file may have a name that looks like a mistake. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-families.h"
#include "life-unsupported.h"

#define LONGEST_NAME_SHOWN 60

static char *
without_spaces (const char *text)
{
  GString *result = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_isspace (g_utf8_get_char (at)))
      g_string_append_unichar (result, g_utf8_get_char (at));
  return g_string_free (result, FALSE);
}

/* Sets @mistake only if a family found one. */
static LifeRule *
ask_families (const char *text, GError **mistake)
{
  for (const LifeFamily *const *family = life_families; *family != NULL; family++)
    {
      LifeRuleDefinition definition = { 0 };

      if ((*family)->parse (text, &definition, *mistake == NULL ? mistake : NULL))
        return life_rule_new (*family, &definition);
    }
  return NULL;
}

static LifeRule *
find_rule (const char *name, const LifeRuleResolver *resolver, GError **error)
{
  g_autofree char *compact = without_spaces (name);
  g_autoptr (GError) mistake = NULL;
  GError *failure = NULL;
  LifeRule *rule = ask_families (compact, &mistake);

  if (rule == NULL && resolver->find != NULL)
    rule = resolver->find (name, resolver->data, &failure);
  if (rule != NULL)
    return rule;

  g_autofree char *shown =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_NAME_SHOWN));
  g_autofree char *unsupported = life_unsupported_explain (compact, shown);

  if (failure != NULL)
    g_propagate_error (error, failure);
  else if (unsupported != NULL)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED, unsupported);
  else if (mistake != NULL)
    g_propagate_error (error, g_steal_pointer (&mistake));
  else if (resolver->stand_in != NULL)
    return resolver->stand_in (name, resolver->data);
  else
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("“%s” is an unknown name, and no rule file was found for it"), shown);
  return NULL;
}

LifeRule *
life_rule_parse_with (const char *text, const LifeRuleResolver *resolver, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autofree char *name = g_utf8_make_valid (text, -1);
  char *colon = strchr (name, ':');
  g_autofree char *grid = colon != NULL ? without_spaces (colon + 1) : NULL;
  g_autoptr (LifeRule) rule = NULL;
  LifeTopology topology = { 0 };

  if (colon != NULL)
    *colon = '\0';

  rule =
      find_rule (g_strstrip (name), resolver != NULL ? resolver : &(LifeRuleResolver){ 0 }, error);
  if (rule == NULL || grid == NULL)
    return g_steal_pointer (&rule);
  if (!life_topology_parse (grid, &topology, error))
    return NULL;
  return life_rule_with_topology (rule, &topology, error);
}

LifeRule *
life_rule_parse (const char *text, GError **error)
{
  return life_rule_parse_with (text, NULL, error);
}
