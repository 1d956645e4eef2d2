/* What the tests of Life share. Whatever these return is a new reference, and they abort the test
 * on any failure. */

#pragma once

#include "life-stepper.h"

/* Rows apart by '\n' or '$'. '.' is dead, 'O', 'o' and '*' are alive, and '1' to '9' are states. */
LifePattern *test_pattern_from_rows (LifeStore *store, LifePoint corner, const char *rows);

/* The cells within the pattern's bounds, in the same notation. Free with g_free(). */
char *test_pattern_to_rows (const LifePattern *pattern);

/* Half of the cells of @area, in states below @n_states; the same for a seed everywhere. */
LifePattern *
test_pattern_soup (LifeStore *store, const LifeRect *area, uint32_t n_states, uint32_t seed);

/* Compares cell by cell, and names the first that differs. The stores may differ. */
void test_assert_same_cells (const LifePattern *actual, const LifePattern *expected);

/* Generation 0 under @rule. Takes over @pattern. Clear with life_board_clear(). */
LifeBoard test_board_new (LifePattern *pattern, const char *rule);

/* Advances with a stepper made for the call. */
void test_board_advance (LifeBoard *board, const LifeEngine *engine, uint64_t generations);

/* Advances straight from the definition, with no code of the steppers. For small patterns. */
void test_board_advance_naively (LifeBoard *board, uint64_t generations);
