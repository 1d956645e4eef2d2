/* The daily challenge: a maze, twists, a goal and a seed that depend on the date alone. A day is
 * GDate's Julian day. */

#pragma once

#include "snake-scores.h"
#include "viv-snake-setup.h"

/* By the local calendar. */
int32_t viv_daily_get_today (void);

/* For viv-mazes.h. */
int32_t viv_daily_get_maze (int32_t day);

/* Clear with viv_snake_setup_clear(). */
VivSnakeSetup viv_daily_make_setup (int32_t day);

typedef struct
{
  int32_t day;
  gboolean passed;
  SnakeScore best; /* with no points if there is none */
  int32_t streak;  /* days passed in a row, up to this one or, until it is passed, the one before */
  int32_t best_streak;
} VivDailyResult;

VivDailyResult viv_daily_get_result (const SnakeScores *scores, int32_t day);

/* A few translated lines to copy. Free with g_free(). */
char *viv_daily_describe_result (const VivDailyResult *result);
