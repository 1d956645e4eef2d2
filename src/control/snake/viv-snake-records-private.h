/* What the parts of VivSnakeRecords share. */

#pragma once

#include "viv-snake-archive.h"
#include "viv-snake-records.h"

struct _VivSnakeRecords
{
  GObject parent_instance;

  char *folder;
  GThreadPool *worker;
  SnakeScores *scores; /* as last read; each job reads the file afresh */
  int32_t levels_passed;
  SnakeScoreTable table;
  GPtrArray *mazes;

  VivSnakeController *controller; /* weak */
  gboolean owns_saved_game;       /* the file holds the controller's game */
  int64_t saved_at;
  int32_t n_saving;
  gboolean saving_failed;
};

typedef struct VivSnakeJob VivSnakeJob;

/* A job runs on the worker, but its task is returned on the main context: were the worker to drop
 * the last reference to the records, it would have to wait for itself to end. */
struct VivSnakeJob
{
  void (*run) (VivSnakeJob *job, const char *folder);
  GTask *task;
  VivSnakeResult result;
  GFile *file;
  SnakeSavedGame saved;
  SnakeMaze *maze;

  VivSnakeMatch *match;
  GPtrArray *mazes;
  SnakeScores *scores;
  char *set_aside;
  int32_t place;
  GError *error;
};

/* Takes over @job's task and all else in it. */
void viv_snake_records_queue (VivSnakeRecords *self, VivSnakeJob job);

/* Emits "trouble". */
void viv_snake_records_report (VivSnakeRecords *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reads the saved game, and from then on saves that of the attached controller. */
void viv_snake_records_follow_game (VivSnakeRecords *self);
void viv_snake_records_save_game (VivSnakeRecords *self);

void viv_snake_records_read_mazes (VivSnakeRecords *self);
