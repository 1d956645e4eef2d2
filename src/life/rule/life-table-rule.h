/* The parts of a family whose rules are a table of 3×3 blocks. The fast engines run all such. */

#pragma once

#include "life-rule.h"
#include "life-transitions.h"

/* The data is freed with g_free(). */
void life_table_rule_define (LifeRuleDefinition *definition, const LifeTransitions *transitions);

uint32_t life_table_rule_get_n_states (gconstpointer data);

/* For the family's table of functions. */
uint8_t life_table_rule_next_state (gconstpointer data, const LifeNeighbourhood *cells);
const uint8_t *life_table_rule_get_table (gconstpointer data, int64_t generation);
char *life_table_rule_get_state_name (gconstpointer data, uint8_t state);
