/* All that Snake keeps: scores, progress, replays, the game in progress and the player's mazes. One
 * worker does all the file work, in the order in which it was asked for.
 *
 * Signals:
 *   "changed" ()                 the scores have been read, or a game entered
 *   "mazes-changed" ()           the player's mazes have been read, or changed
 *   "resumable" ()               a game from an earlier run is parked in the attached controller
 *   "placed" (int place)         the last game entered is among the best; from 1
 *   "trouble" (const char *)     a sentence for the user */

#pragma once

#include "snake-maze-file.h"
#include "snake-record.h"
#include "viv-daily.h"
#include "viv-snake-controller.h"

#define VIV_TYPE_SNAKE_RECORDS (viv_snake_records_get_type ())
G_DECLARE_FINAL_TYPE (VivSnakeRecords, viv_snake_records, VIV, SNAKE_RECORDS, GObject)

/* Starts to read @folder, which is NULL for the user's own. */
VivSnakeRecords *viv_snake_records_new (const char *folder);

/* Call once. From now on, @controller gets the ghost of the best run with its seed, and its
 * unfinished game is saved: at each pause and flush, and every second of play. */
void viv_snake_records_attach (VivSnakeRecords *self, VivSnakeController *controller);

/* Enters the game that @controller has just finished. @level is 0 if it was not one. */
void viv_snake_records_enter (VivSnakeRecords *self, VivSnakeController *controller, int32_t level);

/* The ten best, at any speed, for the game that @controller has; none for two people. It lasts
 * until the next call. */
const SnakeScoreTable *viv_snake_records_get_table (VivSnakeRecords *self,
                                                    VivSnakeController *controller);

int32_t viv_snake_records_get_levels_passed (VivSnakeRecords *self);

/* The most stars won in @level, or 0 if it has not been passed. */
int32_t viv_snake_records_get_stars (VivSnakeRecords *self, int32_t level);

/* Every SnakeRecord, the latest first. Daily challenges have a day in their settings. */
GPtrArray *viv_snake_records_list (VivSnakeRecords *self);

VivDailyResult viv_snake_records_get_daily (VivSnakeRecords *self, int32_t day);

/* The player's SnakeMazes, by name. They last until "mazes-changed". */
const GPtrArray *viv_snake_records_get_mazes (VivSnakeRecords *self);
const SnakeMaze *viv_snake_records_find_maze (VivSnakeRecords *self, const char *id);

/* Both take effect at once. Keeping the same walls again renames them. */
const SnakeMaze *viv_snake_records_keep_maze (VivSnakeRecords *self,
                                              const char *name,
                                              SnakeLayout *layout,
                                              gboolean wraps);
void viv_snake_records_delete_maze (VivSnakeRecords *self, const char *id);

/* Where the replay of @score is kept, or that of the last game if it is NULL. */
GFile *viv_snake_records_get_replay_file (VivSnakeRecords *self, const SnakeScore *score);

void viv_snake_records_load_replay (VivSnakeRecords *self,
                                    GFile *file,
                                    GAsyncReadyCallback callback,
                                    gpointer data);
SnakeReplay *
viv_snake_records_load_replay_finish (VivSnakeRecords *self, GAsyncResult *result, GError **error);

/* A failure is reported as "trouble". */
void viv_snake_records_save_replay (VivSnakeRecords *self, SnakeReplay *replay, GFile *file);

/* Takes over @task, and returns TRUE from it once all that was asked for so far is done. */
void viv_snake_records_flush (VivSnakeRecords *self, GTask *task);
