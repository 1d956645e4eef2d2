/* The best scores and the progress through the levels, and their file.
 * docs/development/snake-files.md describes the format. */

#pragma once

#include <gio/gio.h>

#include "snake-replay.h"

#define SNAKE_TABLE_SIZE 10

typedef struct
{
  int32_t points;
  int64_t n_moves; /* fewer is better, between equal points */
  int64_t time;    /* seconds since 1970 */
  uint64_t id;     /* names its replay */
  uint64_t seed;
  int32_t speed;
} SnakeScore;

typedef struct
{
  SnakeScore scores[SNAKE_TABLE_SIZE]; /* the best first */
  int32_t length;
  int32_t split_ms[SNAKE_N_SPLITS]; /* the best of any game, or 0 */
} SnakeScoreTable;

typedef struct
{
  GTree *tables; /* from a table's name to a SnakeScoreTable */
  int32_t levels_passed;
  GArray *days_passed; /* of int32_t, in order: the daily challenges */
} SnakeScores;

SnakeScores *snake_scores_new (void);
void snake_scores_free (SnakeScores *scores);

/* The name of the table for a combination of settings. @layout may be NULL. Free with g_free(). */
char *snake_scores_name_table (const SnakeSettings *settings, const SnakeLayout *layout);
char *snake_scores_name_table_by_id (const SnakeSettings *settings, const char *maze_id);

/* The reverse. Returns FALSE if @name is not one of those. @maze_id is the layout's fingerprint or
 * NULL; free it with g_free(). */
gboolean snake_scores_read_name (const char *name, SnakeSettings *settings, char **maze_id);

gboolean snake_score_beats (const SnakeScore *score, const SnakeScore *other);

/* Never NULL: a table that has no scores yet is empty. */
const SnakeScoreTable *snake_scores_get_table (const SnakeScores *scores, const char *name);

/* Returns the place that @score takes, from 1, or 0 if it is not among the best. */
int32_t snake_scores_add (SnakeScores *scores, const char *name, const SnakeScore *score);

/* Keeps those of @split_ms that are the table's best. Returns whether any was. */
gboolean snake_scores_add_splits (SnakeScores *scores, const char *name, const int32_t *split_ms);

gboolean snake_splits_keep_best (int32_t *best_ms, const int32_t *split_ms);

void snake_scores_pass_day (SnakeScores *scores, int32_t day);
gboolean snake_scores_has_passed_day (const SnakeScores *scores, int32_t day);

/* Free with g_free(). */
char *snake_scores_serialise (const SnakeScores *scores);
SnakeScores *snake_scores_parse (GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeScores, snake_scores_free)
