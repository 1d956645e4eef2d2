#include "snake-maze-file.h"

#include <glib/gi18n-lib.h>

#include "snake-key-file.h"
#include "snake-settings.h"

#define VERSION 1
#define GROUP "Vivarium Snake Maze"

static char *
name_row (int32_t row)
{
  return g_strdup_printf ("Row%03d", row + 1);
}

void
snake_walls_write (GKeyFile *file, const SnakeLayout *layout)
{
  const uint8_t *cell = layout->cells;

  if (layout->rule != NULL)
    {
      g_key_file_set_string (file, SNAKE_WALLS_GROUP, "Rule", layout->rule);
      g_key_file_set_integer (file, SNAKE_WALLS_GROUP, "Wings", layout->wings);
      if (layout->renews)
        g_key_file_set_integer (file, SNAKE_WALLS_GROUP, "Renews", TRUE);
    }

  for (int32_t y = 0; y < snake_layout_get_rows (layout); y++)
    {
      g_autofree char *key = name_row (y);
      g_autoptr (GString) row = g_string_new (NULL);

      for (int32_t x = 0; x < snake_layout_get_columns (layout); x++, cell++)
        if (*cell > 1)
          g_string_append_printf (row, "(%d)", *cell);
        else
          g_string_append_c (row, *cell ? 'O' : '.');
      g_key_file_set_value (file, SNAKE_WALLS_GROUP, key, row->str);
    }
}

static gboolean
scan_row (const char *text, uint8_t *cells, int32_t n_cells)
{
  for (int32_t x = 0; x < n_cells; x++, text++)
    if (*text == '(')
      {
        text++;

        const int64_t state = snake_key_file_scan_number (&text, G_MAXUINT8);

        if (state < 0 || *text != ')')
          return FALSE;
        cells[x] = (uint8_t) state;
      }
    else if (*text == 'O' || *text == '.')
      cells[x] = *text == 'O';
    else
      return FALSE;

  return *text == '\0';
}

SnakeLayout *
snake_walls_read (GKeyFile *file, const SnakeGrid *grid, GError **error)
{
  g_autofree char *rule = g_key_file_get_string (file, SNAKE_WALLS_GROUP, "Rule", NULL);
  int32_t wings = 0;

  if (rule != NULL &&
      !snake_key_file_get_number (file, SNAKE_WALLS_GROUP, "Wings", SNAKE_MAX_WINGS, &wings, error))
    return NULL;

  g_autoptr (SnakeLayout) layout = snake_layout_new (grid->width, grid->height, wings, rule);
  const int32_t columns = snake_layout_get_columns (layout);

  if (g_key_file_has_key (file, SNAKE_WALLS_GROUP, "Renews", NULL) &&
      !snake_key_file_get_number (file, SNAKE_WALLS_GROUP, "Renews", TRUE, &layout->renews, error))
    return NULL;

  for (int32_t y = 0; y < snake_layout_get_rows (layout); y++)
    {
      g_autofree char *key = name_row (y);
      g_autofree char *row = g_key_file_get_value (file, SNAKE_WALLS_GROUP, key, NULL);

      if (row == NULL || !scan_row (row, &layout->cells[(size_t) y * columns], columns))
        {
          snake_key_file_reject (key, error);
          return NULL;
        }
    }

  return g_steal_pointer (&layout);
}

SnakeMaze *
snake_maze_new (const char *name, SnakeLayout *layout, gboolean wraps)
{
  SnakeMaze *maze = g_new (SnakeMaze, 1);

  *maze = (SnakeMaze){ snake_layout_get_fingerprint (layout), g_strdup (name),
                       snake_layout_ref (layout), wraps };

  return maze;
}

void
snake_maze_free (SnakeMaze *maze)
{
  g_free (maze->id);
  g_free (maze->name);
  snake_layout_unref (maze->layout);
  g_free (maze);
}

char *
snake_maze_serialise (const SnakeMaze *maze)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, GROUP, "Version", VERSION);
  g_key_file_set_string (file, GROUP, "Name", maze->name);
  g_key_file_set_integer (file, GROUP, "Width", maze->layout->width);
  g_key_file_set_integer (file, GROUP, "Height", maze->layout->height);
  g_key_file_set_integer (file, GROUP, "Wraps", maze->wraps);
  snake_walls_write (file, maze->layout);

  return g_key_file_to_data (file, NULL, NULL);
}

SnakeMaze *
snake_maze_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file =
      snake_key_file_parse (bytes, GROUP, VERSION, _ ("The file is not a Snake maze."), error);
  SnakeSettings settings = snake_settings_get_plain (0, 0);
  SnakeGrid *grid = &settings.grid;

  if (file == NULL ||
      !snake_key_file_get_number (file, GROUP, "Width", G_MAXINT32, &grid->width, error) ||
      !snake_key_file_get_number (file, GROUP, "Height", G_MAXINT32, &grid->height, error) ||
      !snake_key_file_get_number (file, GROUP, "Wraps", TRUE, &grid->wraps, error) ||
      !snake_settings_check (&settings, error))
    return NULL;

  g_autofree char *name = g_key_file_get_string (file, GROUP, "Name", NULL);

  if (name == NULL)
    {
      snake_key_file_reject ("Name", error);
      return NULL;
    }

  g_autoptr (SnakeLayout) layout = snake_walls_read (file, grid, error);

  return layout != NULL ? snake_maze_new (name, layout, grid->wraps) : NULL;
}
