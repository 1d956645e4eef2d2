/* History, Super and Investigator: a two-state base rule, with more states that mark its cells or
 * act on them. */

#pragma once

#include "life-rule.h"

/* The states that History and Super share. Odd ones are alive. */
typedef enum
{
  LIFE_HISTORY_EMPTY,
  LIFE_HISTORY_ALIVE,
  LIFE_HISTORY_ENVELOPE,
  LIFE_HISTORY_MARKED_ALIVE,
  LIFE_HISTORY_MARKED_DEAD,
  LIFE_HISTORY_ORIGINAL,
  LIFE_HISTORY_BOUNDARY,
  LIFE_HISTORY_N_STATES,
} LifeHistoryState;

/* The data of a rule in any of the three families. */
typedef struct
{
  uint8_t table[LIFE_RULE_TABLE_SIZE]; /* the base's */
  uint32_t neighbours;                 /* as bits of the table's index */
} LifeMarkedRule;

/* For a family's parse(): reads a base rule and then @suffix. The data is freed with g_free(). */
gboolean life_marked_rule_parse (const char *text,
                                 const char *suffix,
                                 uint32_t n_states,
                                 LifeRuleDefinition *definition,
                                 GError **error);

/* Sets of states have a bit for each. This is the set among a cell's neighbours. */
uint32_t life_marked_rule_find_neighbours (const LifeMarkedRule *rule,
                                           const LifeNeighbourhood *cells);

/* The base rule's verdict, if the states in the set @alive are taken as alive. */
gboolean
life_marked_rule_judge (const LifeMarkedRule *rule, const LifeNeighbourhood *cells, uint32_t alive);

/* For a family's next_row(). Where no state in a block is above @highest, which is 1 or 3, a cell
 * takes outcomes[the base's verdict on the odd states][its state]. Elsewhere @next_state is asked.
 */
void life_marked_rule_step_row (const LifeMarkedRule *rule,
                                uint8_t highest,
                                const uint8_t outcomes[2][4],
                                uint8_t (*next_state) (gconstpointer, const LifeNeighbourhood *),
                                const LifeNeighbourhood *first,
                                uint32_t n,
                                uint8_t *next);
