/* An isotropic rule as a set of transitions: the 51 shapes of a cell's eight neighbours, up to
 * turns and reflections, round a dead cell and then round a live one. */

#pragma once

#include "life-rule.h"

#define LIFE_N_SHAPES 51
#define LIFE_N_ISOTROPIC (2 * LIFE_N_SHAPES)

typedef struct
{
  uint8_t has[LIFE_N_ISOTROPIC]; /* 0 or 1 */
} LifeIsotropic;

typedef struct
{
  gboolean is_survival;
  uint32_t count;
  char letter;    /* Hensel's, or NUL for 0 and 8 neighbours */
  uint32_t block; /* one of its orientations, as an index to a rule's table */
} LifeIsotropicTransition;

LifeIsotropicTransition life_isotropic_describe (uint32_t transition);

/* The transition that a table's index belongs to. */
uint32_t life_isotropic_classify (uint32_t block);

/* The transitions of @rule, or of its base, as they are written. Fails with a reason that can be
 * shown beside a disabled control. */
gboolean life_isotropic_read (LifeIsotropic *set, const LifeRule *rule, GError **error);

/* A rule with these transitions, and the states and grid of @like, which can be read. */
LifeRule *life_isotropic_write (const LifeIsotropic *set, const LifeRule *like, GError **error);
