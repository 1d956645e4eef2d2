/* Rules that are well known by name. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *name;    /* a proper name, never translated; life_rule_parse() takes it */
  const char *text;    /* canonical */
  const char *summary; /* pass it through gettext */
} LifeNamedRule;

/* A static table, in the order for a menu, with Life first. */
const LifeNamedRule *life_named_rules_get (size_t *n_rules);

/* Matches the whole name, but for case, spaces and punctuation. Returns NULL for an unknown name.
 */
const LifeNamedRule *life_named_rules_find_name (const char *name);

/* @text is canonical, without a grid. Returns NULL for a rule with no name. */
const LifeNamedRule *life_named_rules_find_text (const char *text);
