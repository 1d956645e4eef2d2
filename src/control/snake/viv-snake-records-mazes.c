/* The part of the records that keeps the player's mazes. */

#include "viv-snake-records-private.h"

#include <glib/gi18n-lib.h>

static int
compare_mazes (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(SnakeMaze *const *) a)->name, (*(SnakeMaze *const *) b)->name);
}

static void
announce_mazes (VivSnakeRecords *self)
{
  g_ptr_array_sort (self->mazes, compare_mazes);
  g_signal_emit_by_name (self, "mazes-changed");
}

static void
read_mazes (VivSnakeJob *job, const char *folder)
{
  job->mazes = viv_snake_archive_read_mazes (folder, &job->error);
}

static void
on_mazes_read (GObject *source, GAsyncResult *result, gpointer data)
{
  VivSnakeRecords *self = VIV_SNAKE_RECORDS (source);
  const VivSnakeJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    viv_snake_records_report (self, _ ("A maze could not be read: %s"), error->message);

  for (guint i = 0; i < job->mazes->len; i++)
    {
      const SnakeMaze *maze = g_ptr_array_index (job->mazes, i);

      if (viv_snake_records_find_maze (self, maze->id) == NULL)
        g_ptr_array_add (self->mazes, snake_maze_new (maze->name, maze->layout, maze->wraps));
    }
  announce_mazes (self);
}

void
viv_snake_records_read_mazes (VivSnakeRecords *self)
{
  viv_snake_records_queue (
      self, (VivSnakeJob){ read_mazes, g_task_new (self, NULL, on_mazes_read, NULL) });
}

static void
write_maze (VivSnakeJob *job, const char *folder)
{
  viv_snake_archive_write_maze (folder, job->maze, &job->error);
}

static void
delete_maze (VivSnakeJob *job, const char *folder)
{
  viv_snake_archive_delete_maze (folder, job->maze, &job->error);
}

static void
on_maze_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    viv_snake_records_report (VIV_SNAKE_RECORDS (source),
                              _ ("The change to your mazes could not be saved: %s"),
                              error->message);
}

static void
queue_maze_job (VivSnakeRecords *self,
                void (*run) (VivSnakeJob *, const char *),
                const SnakeMaze *maze)
{
  viv_snake_records_queue (
      self, (VivSnakeJob){ run, g_task_new (self, NULL, on_maze_written, NULL),
                           .maze = snake_maze_new (maze->name, maze->layout, maze->wraps) });
}

const GPtrArray *
viv_snake_records_get_mazes (VivSnakeRecords *self)
{
  return self->mazes;
}

const SnakeMaze *
viv_snake_records_find_maze (VivSnakeRecords *self, const char *id)
{
  for (guint i = 0; i < self->mazes->len; i++)
    if (g_strcmp0 (((const SnakeMaze *) g_ptr_array_index (self->mazes, i))->id, id) == 0)
      return g_ptr_array_index (self->mazes, i);

  return NULL;
}

const SnakeMaze *
viv_snake_records_keep_maze (VivSnakeRecords *self,
                             const char *name,
                             SnakeLayout *layout,
                             gboolean wraps)
{
  g_return_val_if_fail (VIV_IS_SNAKE_RECORDS (self), NULL);

  SnakeMaze *maze = snake_maze_new (name, layout, wraps);

  g_ptr_array_remove (self->mazes, (gpointer) viv_snake_records_find_maze (self, maze->id));
  g_ptr_array_add (self->mazes, maze);
  queue_maze_job (self, write_maze, maze);
  announce_mazes (self);

  return maze;
}

void
viv_snake_records_delete_maze (VivSnakeRecords *self, const char *id)
{
  g_return_if_fail (VIV_IS_SNAKE_RECORDS (self));

  const SnakeMaze *maze = viv_snake_records_find_maze (self, id);

  if (maze == NULL)
    return;

  queue_maze_job (self, delete_maze, maze);
  g_ptr_array_remove (self->mazes, (gpointer) maze);
  announce_mazes (self);
}
