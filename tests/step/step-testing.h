/* Random rules, grids and boards for the tests of the steppers. */

#pragma once

#include "life-testing.h"

#define GLIDER ".O.$..O$OOO"
#define R_PENTOMINO ".OO$OO.$.O."
#define ACORN ".O.....$...O...$OO..OOO"
#define GOSPER_GUN                                                                                 \
  "........................O$......................O.O$............OO......OO............OO$"      \
  "...........O...O....OO............OO$OO........O.....O...OO$OO........O...O.OO....O.O$"         \
  "..........O.....O.......O$...........O...O$............OO"

typedef enum
{
  TEST_FAMILY_CONWAY,
  TEST_FAMILY_TOTALISTIC,
  TEST_FAMILY_B0,
  TEST_FAMILY_OTHER_NEIGHBOURHOOD,
  TEST_FAMILY_ISOTROPIC,
  TEST_FAMILY_MAP,
  TEST_FAMILY_GENERATIONS,
  TEST_N_FAMILIES,
} TestFamily;

/* A soup under a random rule of @family, on a random grid of @kind whose sides are @max_side at
 * most. Clear with life_board_clear(). */
LifeBoard test_board_random (
    LifeStore *store, GRand *rand, TestFamily family, LifeGridKind kind, int32_t max_side);

/* Rows of text at the origin of a store of their own. */
LifeBoard test_board_from_rows (const char *rows, const char *rule, uint64_t budget);

void test_stepper_advance (LifeStepper *stepper, LifeBoard *board, uint64_t generations);

/* Adds a test for each engine in @names, which are apart by spaces. Its data is the engine. */
void test_add_for_engines (const char *path, const char *names, GTestDataFunc func);
