#include "life-isotropic.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-transitions.h"

static uint32_t
count_shapes (uint32_t count)
{
  return MAX ((uint32_t) strlen (life_hensel_get_letters (count)), 1);
}

uint32_t
life_isotropic_classify (uint32_t block)
{
  uint32_t transition = (block & LIFE_RULE_CENTRE_BIT) != 0 ? LIFE_N_SHAPES : 0;

  for (int count = 0; count < __builtin_popcount (block & LIFE_NEIGHBOURS_MOORE); count++)
    transition += count_shapes ((uint32_t) count);
  return transition + life_hensel_classify (block);
}

LifeIsotropicTransition
life_isotropic_describe (uint32_t transition)
{
  LifeIsotropicTransition result = { .is_survival = transition >= LIFE_N_SHAPES };
  uint32_t place = transition % LIFE_N_SHAPES;

  g_return_val_if_fail (transition < LIFE_N_ISOTROPIC, result);

  for (; place >= count_shapes (result.count); result.count++)
    place -= count_shapes (result.count);
  result.letter = life_hensel_get_letters (result.count)[place];
  result.block =
      life_hensel_get_shape (result.count, place) | (result.is_survival ? LIFE_RULE_CENTRE_BIT : 0);
  return result;
}

/* A rule's own table will not do, as B0 is substituted in it. */
static gboolean
read_as_written (LifeTransitions *written, const LifeRule *rule)
{
  const LifeRule *plain = life_rule_get_base (rule) != NULL ? life_rule_get_base (rule) : rule;

  return life_rule_get_table (plain, 0) != NULL &&
         life_transitions_parse (written, life_rule_get_transitions_text (plain), NULL);
}

gboolean
life_isotropic_read (LifeIsotropic *set, const LifeRule *rule, GError **error)
{
  LifeTransitions written = { 0 };
  gboolean is_isotropic = read_as_written (&written, rule);

  for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE; block++)
    set->has[life_isotropic_classify (block)] = written.table[block] != 0;
  for (uint32_t block = 0; block < LIFE_RULE_TABLE_SIZE && is_isotropic; block++)
    is_isotropic = set->has[life_isotropic_classify (block)] == (written.table[block] != 0);

  if (!is_isotropic)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                         _ ("Only an isotropic rule of eight neighbours has these transitions"));
  return is_isotropic;
}

/* History, Super or Investigator, or nothing. */
static const char *
get_suffix (const LifeRule *rule)
{
  static const char *const SUFFIXES[] = { "History", "Super", "Investigator" };

  for (size_t i = 0; i < G_N_ELEMENTS (SUFFIXES) && life_rule_get_base (rule) != NULL; i++)
    if (g_str_has_suffix (life_rule_get_transitions_text (rule), SUFFIXES[i]))
      return SUFFIXES[i];
  return "";
}

LifeRule *
life_isotropic_write (const LifeIsotropic *set, const LifeRule *like, GError **error)
{
  g_autoptr (GString) text = g_string_new ("B");

  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    {
      const LifeIsotropicTransition transition = life_isotropic_describe (i);

      if (i == LIFE_N_SHAPES)
        g_string_append (text, "/S");
      if (set->has[i])
        g_string_append_printf (text, "%u%.1s", transition.count, &transition.letter);
    }
  if (life_rule_is_generations (like))
    g_string_append_printf (text, "/G%u", life_rule_get_n_states (like));
  g_string_append (text, get_suffix (like));

  g_autoptr (LifeRule) rule = life_rule_parse (text->str, error);

  return rule != NULL ? life_rule_with_topology (rule, life_rule_get_topology (like), error) : NULL;
}
