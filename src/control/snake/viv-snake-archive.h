/* The folder that holds Snake's scores, replays, saved game and mazes. All of this blocks:
 * VivSnakeRecords calls it on its worker. */

#pragma once

#include "snake-maze-file.h"
#include "snake-scores.h"
#include "viv-snake-match.h"

/* Reads the scores; with no file yet, there are none. A damaged file is moved out of the way, and
 * @set_aside gets its new path. A file that cannot be read, or is from a later version, is an error
 * and stays where it is. */
SnakeScores *viv_snake_archive_read (const char *folder, char **set_aside, GError **error);

typedef struct
{
  SnakeReplay *replay;
  SnakeScore score;
  gboolean ranks;       /* whether it may take a place among the best */
  int32_t level_passed; /* or 0 */
  int32_t day_passed;   /* or 0 */
  int32_t split_ms[SNAKE_N_SPLITS];
} VivSnakeResult;

/* Enters @result in @scores and in the folder, and sets @place among the ten best at any speed,
 * from 1, or to 0. */
gboolean viv_snake_archive_enter (const char *folder,
                                  SnakeScores *scores,
                                  const VivSnakeResult *result,
                                  int32_t *place,
                                  GError **error);

/* The replay of @score, or of the last game if that is NULL. This one does not block. */
GFile *viv_snake_archive_get_replay_file (const char *folder, const SnakeScore *score);

/* With no replay in @saved, this deletes the saved game. */
gboolean
viv_snake_archive_write_game (const char *folder, const SnakeSavedGame *saved, GError **error);

/* NULL with no error if there is none. A file that cannot be used is moved out of the way. */
VivSnakeMatch *viv_snake_archive_read_game (const char *folder, GError **error);

/* The SnakeMazes that can be read. @error is the first reason why one cannot. */
GPtrArray *viv_snake_archive_read_mazes (const char *folder, GError **error);
gboolean viv_snake_archive_write_maze (const char *folder, const SnakeMaze *maze, GError **error);
gboolean viv_snake_archive_delete_maze (const char *folder, const SnakeMaze *maze, GError **error);
