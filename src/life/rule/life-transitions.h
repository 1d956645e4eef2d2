/* A table of 3×3 blocks as it is written, and the notations for it. Private to this folder. */

#pragma once

#include "life-rule.h"

/* The neighbourhoods, as bits of a table's index. */
#define LIFE_NEIGHBOURS_MOORE 0757U
#define LIFE_NEIGHBOURS_HEXAGONAL 0653U
#define LIFE_NEIGHBOURS_VON_NEUMANN 0252U

typedef struct
{
  uint8_t table[LIFE_RULE_TABLE_SIZE]; /* as written, before B0 is substituted */
  uint32_t n_states;                   /* 0 unless this is a Generations rule */
  uint32_t neighbours;
  char text[128]; /* canonical */
} LifeTransitions;

/* Reads a well-known name or any notation below, from valid UTF-8 without spaces. Sets no error for
 * text that is none of them. */
gboolean life_transitions_parse (LifeTransitions *result, const char *text, GError **error);

/* Counts are B3/S23 and its kin, Hensel's letters too. */
gboolean life_transitions_parse_counts (LifeTransitions *result, const char *text, GError **error);
gboolean life_transitions_parse_map (LifeTransitions *result, const char *text, GError **error);

/* Reads the last field of a Generations rule. */
gboolean life_transitions_parse_states (LifeTransitions *result, const char *text, GError **error);

/* Hensel's letters for a count of 0 to 8 neighbours, in alphabetical order. */
const char *life_hensel_get_letters (uint32_t count);

/* The place among those letters of the shape round the centre of a table's @index. */
uint32_t life_hensel_classify (uint32_t index);

/* A table's index with that shape round a dead centre. */
uint32_t life_hensel_get_shape (uint32_t count, uint32_t place);

/* The letters and places for the six neighbours of a hexagonal rule. */
const char *life_hexagonal_get_letters (uint32_t count);
uint32_t life_hexagonal_classify (uint32_t index);
