#include "life-marks.h"

#include <glib/gi18n-lib.h>

#include "life-families.h"
#include "life-marked-rule.h"

/* It kills as a boundary does, and is not counted. */
#define INVESTIGATOR_KILLER 3

static gboolean
is_of (const LifeRule *rule, const LifeFamily *family)
{
  return life_rule_get_data (rule, family) != NULL;
}

gboolean
life_rule_has_marks (const LifeRule *rule)
{
  return is_of (rule, &life_family_history) || is_of (rule, &life_family_super);
}

LifeRule *
life_rule_to_history (const LifeRule *rule, GError **error)
{
  const LifeRule *base = life_rule_get_base (rule) != NULL ? life_rule_get_base (rule) : rule;

  if (!is_of (base, &life_family_lifelike) || life_rule_alternates (base))
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED, _ ("The rule %s has no History form"),
                   life_rule_get_transitions_text (rule));
      return NULL;
    }

  g_autofree char *text = g_strconcat (life_rule_get_transitions_text (base), "History", NULL);
  g_autoptr (LifeRule) history = life_rule_parse (text, error);

  return history != NULL ? life_rule_with_topology (history, life_rule_get_topology (rule), error)
                         : NULL;
}

gboolean
life_rule_is_envelope (const LifeRule *rule, uint32_t state)
{
  return life_rule_has_marks (rule) && state < life_rule_get_n_states (rule) &&
         (state == LIFE_HISTORY_ENVELOPE || state == 10 || state == 12);
}

static uint8_t
to_history (const LifeRule *from, uint8_t state)
{
  if (!life_rule_has_marks (from))
    return state == INVESTIGATOR_KILLER ? LIFE_HISTORY_BOUNDARY : state == 1;
  if (state < LIFE_HISTORY_N_STATES)
    return state;
  if (state <= 8)
    return state % 2 != 0 ? LIFE_HISTORY_MARKED_ALIVE : LIFE_HISTORY_MARKED_DEAD;
  return life_rule_is_envelope (from, state) ? LIFE_HISTORY_ENVELOPE : state % 2;
}

gboolean
life_rule_translate_states (const LifeRule *from,
                            const LifeRule *to,
                            uint8_t states[LIFE_MAX_STATES])
{
  const gboolean from_investigator = is_of (from, &life_family_investigator);
  const gboolean to_investigator = is_of (to, &life_family_investigator);
  const gboolean to_marks = life_rule_has_marks (to);

  if (life_rule_has_marks (from)
          ? to_marks && life_rule_get_n_states (to) >= life_rule_get_n_states (from)
          : !to_marks || life_rule_get_n_states (from) == 2)
    return FALSE;

  for (uint32_t state = 0; state < LIFE_MAX_STATES; state++)
    {
      const uint8_t history = life_rule_has_marks (from) || from_investigator
                                  ? to_history (from, (uint8_t) state)
                                  : state == 1;

      if (to_marks)
        states[state] = history;
      else if (to_investigator && history == LIFE_HISTORY_BOUNDARY)
        states[state] = INVESTIGATOR_KILLER;
      else
        states[state] = history % 2;
    }
  return TRUE;
}
