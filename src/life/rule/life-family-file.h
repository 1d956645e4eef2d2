/* Rules that come from rule files, and the stand-in for one that cannot be had. formats/rules reads
 * the files. */

#pragma once

#include "life-rule.h"
#include "life-transition-cache.h"

/* Icons come in three sides. */
#define LIFE_N_ICON_SIDES 3

typedef struct
{
  uint32_t side;
  uint32_t n_icons; /* from state 1; the last serves any states after it */
  gboolean tinted;
  uint32_t *pixels;
} LifeIconStrip;

typedef struct
{
  char *name;
  char *text;   /* a whole rule file that gives this rule */
  char *origin; /* the URI of the file that it is from, or NULL if it came with a pattern */
  char *remark; /* on a mistake that does not keep it from running, or NULL */

  uint32_t n_states;
  uint32_t neighbours;
  LifeTransitionFunc next;
  gpointer transitions;
  GDestroyNotify free_transitions;
  LifeTransitionCache *cache;

  gboolean has_colour[LIFE_MAX_STATES];
  uint32_t colours[LIFE_MAX_STATES];
  char *state_names[LIFE_MAX_STATES];
  LifeIconShape icon_shape;
  LifeIconStrip icons[LIFE_N_ICON_SIDES]; /* the smallest first; some may be empty */
} LifeRuleFile;

/* For one from g_new0(). */
void life_rule_file_free (LifeRuleFile *file);

/* Takes over @file, and makes its cache. */
LifeRule *life_rule_new_from_file (LifeRuleFile *file);

/* NULL if @rule is not from a rule file. */
const LifeRuleFile *life_rule_get_file (const LifeRule *rule);

/* Has every state, and cannot run. */
LifeRule *life_rule_new_missing (const char *name);
gboolean life_rule_is_missing (const LifeRule *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRuleFile, life_rule_file_free)
