/* The transitions of a rule file's @TABLE: a list of rows, of which the first that matches wins. */

#pragma once

#include "life-transition-cache.h"

/* The cell itself, and then its neighbours clockwise. */
#define LIFE_TABLE_MAX_INPUTS (1 + LIFE_N_NEIGHBOURS)

typedef struct
{
  uint64_t bits[LIFE_MAX_STATES / 64];
} LifeStateSet;

/* The arrangements of the neighbours that a row stands for. */
typedef struct
{
  uint32_t n_rotations; /* equal turns of the ring; 1 for none */
  gboolean reflect;     /* and their mirror images */
  gboolean permute;     /* or every order */
} LifeTableSymmetry;

typedef struct
{
  uint32_t inputs[LIFE_TABLE_MAX_INPUTS]; /* places in the table's list of sets */
  uint8_t output;
} LifeTableRow;

typedef struct LifeRuleTable LifeRuleTable;

/* Takes references to @sets, of LifeStateSet, and @rows, of LifeTableRow. A row's neighbours start
 * from north, or from west in a rule of one dimension. */
LifeRuleTable *life_rule_table_new (
    uint32_t n_states, uint32_t neighbours, LifeTableSymmetry symmetry, GArray *sets, GArray *rows);
void life_rule_table_free (gpointer table);

/* A LifeTransitionFunc. */
uint8_t
life_rule_table_next (gconstpointer table, uint8_t centre, const uint8_t ring[LIFE_N_NEIGHBOURS]);
