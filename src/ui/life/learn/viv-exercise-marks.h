/* What an exercise draws over the board: neighbour counts, the next births and deaths, and the
 * frame that a puzzle's answer must stay in. */

#pragma once

#include "viv-course.h"
#include "viv-editor.h"

/* For the canvas's "overlay" signal. */
void
viv_exercise_marks_snapshot (const VivExercise *exercise, VivEditor *editor, GtkSnapshot *snapshot);
