/* The player's own mazes as text. docs/development/snake-files.md describes the format. */

#pragma once

#include <gio/gio.h>

#include "snake-layout.h"

#define SNAKE_MAZE_EXTENSION ".maze"

typedef struct
{
  char *id; /* the layout's fingerprint */
  char *name;
  SnakeLayout *layout;
  gboolean wraps;
} SnakeMaze;

SnakeMaze *snake_maze_new (const char *name, SnakeLayout *layout, gboolean wraps);
void snake_maze_free (SnakeMaze *maze);

/* Free with g_free(). */
char *snake_maze_serialise (const SnakeMaze *maze);
SnakeMaze *snake_maze_parse (GBytes *bytes, GError **error);

/* The group of walls, which a replay has too. Reading gives a new reference. */
#define SNAKE_WALLS_GROUP "Maze"
void snake_walls_write (GKeyFile *file, const SnakeLayout *layout);
SnakeLayout *snake_walls_read (GKeyFile *file, const SnakeGrid *grid, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeMaze, snake_maze_free)
