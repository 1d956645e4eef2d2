/* All the scores of one kind of game. The file has a table for each speed, so that a slow game
 * never pushes out a fast one; a record joins them. */

#pragma once

#include "snake-scores.h"

typedef struct
{
  SnakeSettings settings; /* at the speed of the best score */
  char *maze_id;          /* the layout's fingerprint, or NULL for an open board */
  GArray *scores;         /* of SnakeScore, the best first */
  int32_t split_ms[SNAKE_N_SPLITS];

  /* VivSnakeRecords fills these in. */
  int32_t level;   /* or 0 */
  char *maze_name; /* NULL for an open board, or a maze that has been deleted */
} SnakeRecord;

/* The SnakeRecords that have a score, the one with the latest first. */
GPtrArray *snake_record_list (const SnakeScores *scores);

/* The record for @settings, whatever their speed. It may have no scores. @layout may be NULL. */
SnakeRecord *snake_record_new (const SnakeScores *scores,
                               const SnakeSettings *settings,
                               const SnakeLayout *layout);
void snake_record_free (SnakeRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeRecord, snake_record_free)
