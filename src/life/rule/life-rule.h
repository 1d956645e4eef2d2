/* A rule with its grid. Immutable, and safe to share between threads. */

#pragma once

#include "life-family.h"

/* Finds rules by name, as in rule files. Either function may be NULL. Each is given the name as it
 * was written, without a grid, and returns a new reference. */
typedef struct
{
  /* Returns NULL with no error if it has no such rule, and with one if the rule is faulty. */
  LifeRule *(*find) (const char *name, gpointer data, GError **error);

  /* The last resort, for a name that means nothing: a rule under which cells can be shown. */
  LifeRule *(*stand_in) (const char *name, gpointer data);
  gpointer data;
} LifeRuleResolver;

/* The error's message says what is wrong in words that suit someone typing the rule. */
LifeRule *life_rule_parse (const char *text, GError **error);

/* The same, but text that no family can parse is offered to @resolver, which may be NULL. */
LifeRule *life_rule_parse_with (const char *text, const LifeRuleResolver *resolver, GError **error);

/* A rule on the unbounded plane. Takes over the parts of @definition. */
LifeRule *life_rule_new (const LifeFamily *family, const LifeRuleDefinition *definition);

/* For an engine that serves @family: the rule's data, or NULL if it is of another family. */
gconstpointer life_rule_get_data (const LifeRule *rule, const LifeFamily *family);

/* B3/S23 on the unbounded plane. */
LifeRule *life_rule_new_conway (void);

/* The same transitions on another grid. Fails if there is no such grid, or none for this rule. */
LifeRule *
life_rule_with_topology (const LifeRule *rule, const LifeTopology *topology, GError **error);

LifeRule *life_rule_ref (LifeRule *rule);
void life_rule_unref (LifeRule *rule);

/* Canonical, as Golly writes it: with the grid, and without. The rule owns them. */
const char *life_rule_get_text (const LifeRule *rule);
const char *life_rule_get_transitions_text (const LifeRule *rule);

/* The key for anything cached. Unlike the text, it changes when a rule's file does. */
const char *life_rule_get_digest (const LifeRule *rule);

/* These compare digests: with the grid, and without. */
gboolean life_rule_equal (const LifeRule *a, const LifeRule *b);
gboolean life_rule_equal_transitions (const LifeRule *a, const LifeRule *b);

const LifeTopology *life_rule_get_topology (const LifeRule *rule);
LifeLattice life_rule_get_lattice (const LifeRule *rule);

/* 1 if triangles are to be counted from a corner of the grid whose x + y is odd, as Golly does. */
uint32_t life_rule_get_parity_of_grid (const LifeRule *rule);

/* How far a cell sees along either axis, and so how far anything can travel in a generation. */
uint32_t life_rule_get_range (const LifeRule *rule);

uint32_t life_rule_get_n_states (const LifeRule *rule);

/* Whether a cell in @state counts as a part of the pattern, rather than as a mark or as nothing. */
gboolean life_rule_is_alive (const LifeRule *rule, uint32_t state);

/* Returns FALSE if the colour is left to the theme. */
gboolean life_rule_get_colour (const LifeRule *rule, uint32_t state, LifeStateColour *colour);

/* Gives the icon that best suits cells of @side pixels, to be scaled; or FALSE if there is none. */
gboolean life_rule_get_icon (const LifeRule *rule, uint32_t state, uint32_t side, LifeIcon *icon);

/* For people to read. Free with g_free(). */
char *life_rule_get_state_name (const LifeRule *rule, uint32_t state);

/* The two-state rule, on the same grid, that the live cells follow unless a state interferes; or
 * NULL. The rule owns it. */
LifeRule *life_rule_get_base (const LifeRule *rule);

/* Fails, with the reason, if a cell in @state can make live cells depart from the base rule. */
gboolean life_rule_check_follows_base (const LifeRule *rule, uint32_t state, GError **error);

/* Fails with LIFE_ERROR_UNSUPPORTED and a reason that can be shown beside a disabled control. */
gboolean life_rule_can (const LifeRule *rule, LifeAbility ability, GError **error);

/* For a rule that can run: one cell by the definition, or @n from @first eastward by any means. */
uint8_t life_rule_next_state (const LifeRule *rule, const LifeNeighbourhood *cells);
void life_rule_next_row (const LifeRule *rule,
                         const LifeNeighbourhood *first,
                         uint32_t n,
                         uint8_t *next);

/* NULL unless the rule is wholly described thus: a cell in state 0 or 1 is in state 1 after the
 * step from @generation if the entry for its block of state-1 cells is 1. Otherwise state 0 stays,
 * and any other state counts up and wraps to 0. B0 is substituted already, so entry 0 is 0. */
const uint8_t *life_rule_get_table (const LifeRule *rule, int64_t generation);

/* Whether even and odd generations step differently. */
gboolean life_rule_alternates (const LifeRule *rule);

/* Whether it is written as a Generations rule, which may have just two states. */
gboolean life_rule_is_generations (const LifeRule *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRule, life_rule_unref)
