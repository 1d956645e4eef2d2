/* The part of the records that saves the game in progress, and brings it back. */

#include "viv-snake-records-private.h"

#include <glib/gi18n-lib.h>

/* A running game is saved this often, in microseconds. */
#define SAVE_PERIOD G_USEC_PER_SEC

static void
write_game (VivSnakeJob *job, const char *folder)
{
  viv_snake_archive_write_game (folder, &job->saved, &job->error);
}

static void
on_game_written (GObject *source, GAsyncResult *result, gpointer data)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (source);
  g_autoptr (GError) error = NULL;

  self->n_saving--;
  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->saving_failed)
    viv_snake_records_report (self, _ ("The game in progress cannot be saved: %s"), error->message);
  self->saving_failed = error != NULL;
}

void
viv_snake_records_save_game (VivSnakeRecords *self)
{
  if (self->controller == NULL)
    return;

  const VivSnakeMatch *match = viv_snake_controller_get_unfinished (self->controller);

  if (match == NULL && !self->owns_saved_game)
    return;

  self->owns_saved_game = match != NULL;
  self->saved_at =
      viv_clock_get_time (viv_controller_get_clock (VIV_CONTROLLER (self->controller)));
  self->n_saving++;
  viv_snake_records_queue (
      self, (VivSnakeJob){ write_game, g_task_new (self, NULL, on_game_written, NULL),
                           .saved = match != NULL ? viv_snake_match_save (match)
                                                  : (SnakeSavedGame){ 0 } });
}

/* On a slow disk, saves are left out rather than piled up. */
static void
on_moved (VivSnakeRecords *self)
{
  VivClock *clock = viv_controller_get_clock (VIV_CONTROLLER (self->controller));

  if (self->n_saving == 0 &&
      (!self->owns_saved_game || viv_clock_get_time (clock) - self->saved_at >= SAVE_PERIOD))
    viv_snake_records_save_game (self);
}

static void
read_game (VivSnakeJob *job, const char *folder)
{
  job->match = viv_snake_archive_read_game (folder, &job->error);
}

static void
on_game_read (GObject *source, GAsyncResult *result, gpointer data)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (source);
  VivSnakeJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    viv_snake_records_report (self, _ ("The game in progress could not be brought back: %s"),
                              error->message);
  else if (job->match != NULL && self->controller != NULL &&
           viv_snake_controller_park (self->controller, g_steal_pointer (&job->match)))
    {
      self->owns_saved_game = TRUE;
      g_signal_emit_by_name (self, "resumable");
    }
}

void
viv_snake_records_follow_game (VivSnakeRecords *self)
{
  g_object_connect (self->controller, "swapped-object-signal::cells-changed", on_moved, self,
                    "swapped-object-signal::notify::state", viv_snake_records_save_game, self,
                    NULL);
  viv_snake_records_queue (self,
                           (VivSnakeJob){ read_game, g_task_new (self, NULL, on_game_read, NULL) });
}
