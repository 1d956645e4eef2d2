/* Between a plain rule and its History, Super and Investigator forms. */

#pragma once

#include "life-rule.h"

/* Whether @rule is a History or Super rule, whose even states are only marks. */
gboolean life_rule_has_marks (const LifeRule *rule);

/* The History form of @rule, or of its base, on the same grid. */
LifeRule *life_rule_to_history (const LifeRule *rule, GError **error);

/* Gives each state of @from the state of @to that means the same, or 0. Returns FALSE, with @states
 * unset, if the states are simply to keep their numbers. */
gboolean life_rule_translate_states (const LifeRule *from,
                                     const LifeRule *to,
                                     uint8_t states[LIFE_MAX_STATES]);

/* Whether @state only shows where live cells have been. */
gboolean life_rule_is_envelope (const LifeRule *rule, uint32_t state);
