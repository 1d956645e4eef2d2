/* The lessons and puzzles of Learn Life. All are under B3/S23. */

#pragma once

#include "life-board.h"

#define VIV_COURSE_RULE "B3/S23"

typedef enum
{
  VIV_GOAL_LESSON, /* reaching the generation with the population; there is no answer to check */
  VIV_GOAL_DIES,
  VIV_GOAL_THRIVES, /* has the population */
  VIV_GOAL_REPEATS, /* in place, with just the period */
  VIV_GOAL_TRAVELS, /* the same, moving */
  VIV_GOAL_EATS,    /* only the added cells are left, and they keep still */
} VivGoalKind;

/* What must hold at @generation. */
typedef struct
{
  VivGoalKind kind;
  uint32_t generation;
  uint32_t period;
  uint32_t population; /* at least */
} VivGoal;

/* Its text is untranslated. */
typedef struct
{
  const char *id; /* is stored as progress */
  const char *title;
  const char *task;
  const char *moral; /* shown once it is done */
  const char *cells; /* RLE with no header, from (0, 0) */
  LifeRect zone;     /* where a puzzle's cells may be added; what a lesson shows */
  VivGoal goal;
  uint32_t max_cells;   /* that may be added */
  gboolean counts_only; /* it comes before births and deaths are explained */
} VivExercise;

/* The lessons, then the puzzles. Ends with { NULL }. */
const VivExercise *viv_course_list (void);
const VivExercise *viv_course_find (const char *id); /* NULL if there is none */

gboolean viv_exercise_is_lesson (const VivExercise *exercise);

/* Its start, as a pattern file. Free with g_free(). */
char *viv_exercise_dup_text (const VivExercise *exercise);

/* Counts the live neighbours of @cell, and returns whether it will be alive next. */
gboolean viv_course_foresee (const LifePattern *pattern, LifePoint cell, uint32_t *neighbours);
