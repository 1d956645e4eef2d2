/* Checks the answer to a puzzle, by running it. */

#pragma once

#include "viv-course.h"

/* @answer is the whole board at generation 0, and is only read. A wrong answer fails with
 * LIFE_ERROR_INVALID, and a message that says what is wrong. */
gboolean viv_puzzle_check (const VivExercise *puzzle,
                           const LifeBoard *answer,
                           const LifeMonitor *monitor,
                           GError **error);
