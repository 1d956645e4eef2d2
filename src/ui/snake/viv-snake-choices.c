#include "viv-snake-choices.h"

#include <glib/gi18n-lib.h>

#include "viv-levels.h"
#include "viv-mazes.h"
#include "viv-rows.h"

#define OWN_MAZE_ID "own"

/* Without a target score, a game between two careful players would never end. */
#define DUEL_GOAL 20

const char *const viv_snake_mode_labels[] = {
  N_ ("Classic"),     N_ ("Levels"),          N_ ("Timed"), N_ ("Living Maze"),
  N_ ("Two Players"), N_ ("Versus Computer"), NULL,
};

VivSnakeMode
viv_snake_choices_get_mode (const VivSnakeChoices *self)
{
  return viv_settings_get_choice (self->settings, "mode");
}

static int32_t
count_open_levels (const VivSnakeChoices *self)
{
  return MIN (self->levels_passed + 1, VIV_N_STILL_MAZES);
}

static void
add_mazes (GArray *mazes, int32_t first, int32_t count)
{
  for (int32_t maze = first; maze < first + count; maze++)
    g_array_append_val (mazes, maze);
}

GArray *
viv_snake_choices_list_mazes (const VivSnakeChoices *self)
{
  const VivSnakeMode mode = viv_snake_choices_get_mode (self);
  GArray *mazes = g_array_new (FALSE, FALSE, sizeof (int32_t));

  if (mode == VIV_SNAKE_MODE_LEVELS)
    add_mazes (mazes, 0, count_open_levels (self));
  else if (mode == VIV_SNAKE_MODE_LIVING)
    {
      add_mazes (mazes, VIV_N_STILL_MAZES, VIV_N_MAZES - VIV_N_STILL_MAZES);
      add_mazes (mazes, VIV_SNAKE_OWN_MAZE, self->own_maze != NULL && self->own_maze->rule != NULL);
    }
  else
    {
      add_mazes (mazes, VIV_SNAKE_NO_MAZE, 1);
      add_mazes (mazes, VIV_SNAKE_OWN_MAZE, self->own_maze != NULL);
      add_mazes (mazes, 0, VIV_N_MAZES);
    }

  return mazes;
}

static const char *
get_maze_key (const VivSnakeChoices *self)
{
  return viv_snake_choices_get_mode (self) == VIV_SNAKE_MODE_LIVING ? "living-maze" : "maze";
}

static const char *
get_maze_id (int32_t maze)
{
  if (maze >= 0)
    return viv_mazes_get_id (maze);

  return maze == VIV_SNAKE_OWN_MAZE ? OWN_MAZE_ID : "";
}

int32_t
viv_snake_choices_get_maze (const VivSnakeChoices *self)
{
  if (viv_snake_choices_get_mode (self) == VIV_SNAKE_MODE_LEVELS)
    return MIN (g_settings_get_int (self->settings, "level"), count_open_levels (self)) - 1;

  g_autoptr (GArray) mazes = viv_snake_choices_list_mazes (self);
  g_autofree char *id = g_settings_get_string (self->settings, get_maze_key (self));

  for (guint i = 0; i < mazes->len; i++)
    if (g_str_equal (id, get_maze_id (g_array_index (mazes, int32_t, i))))
      return g_array_index (mazes, int32_t, i);

  return g_array_index (mazes, int32_t, 0);
}

void
viv_snake_choices_set_maze (const VivSnakeChoices *self, int32_t maze)
{
  if (viv_snake_choices_get_mode (self) == VIV_SNAKE_MODE_LEVELS)
    g_settings_set_int (self->settings, "level", maze + 1);
  else
    g_settings_set_string (self->settings, get_maze_key (self), get_maze_id (maze));
}

const char *
viv_snake_choices_name_maze (int32_t maze)
{
  if (maze >= 0)
    return viv_mazes_get_name (maze);

  return maze == VIV_SNAKE_OWN_MAZE ? _ ("Your Pattern") : C_ ("maze", "None");
}

VivSnakeSetup
viv_snake_choices_make_setup (const VivSnakeChoices *self)
{
  const VivSnakeMode mode = viv_snake_choices_get_mode (self);
  const int32_t maze = viv_snake_choices_get_maze (self);
  VivSnakeSetup setup = { snake_settings_get_plain (g_settings_get_int (self->settings, "width"),
                                                    g_settings_get_int (self->settings, "height")),
                          .computer = mode == VIV_SNAKE_MODE_COMPUTER };
  SnakeSettings *settings = &setup.settings;

  if (mode == VIV_SNAKE_MODE_LEVELS)
    return viv_levels_make_setup (maze + 1);

  settings->grid.wraps = g_settings_get_boolean (self->settings, "wrap");
  settings->n_foods = 1 + 2 * (int32_t) viv_settings_get_choice (self->settings, "foods");
  settings->bonus = g_settings_get_boolean (self->settings, "bonus");
  settings->speed = g_settings_get_int (self->settings, "speed");

  if (mode == VIV_SNAKE_MODE_TIMED)
    {
      settings->mode = SNAKE_MODE_TIMED;
      settings->seconds = g_settings_get_int (self->settings, "time-limit");
    }
  else if (mode == VIV_SNAKE_MODE_TWO_PLAYERS || mode == VIV_SNAKE_MODE_COMPUTER)
    {
      settings->mode = SNAKE_MODE_LEVEL;
      settings->n_players = 2;
      settings->goal = DUEL_GOAL;
    }

  if (maze == VIV_SNAKE_OWN_MAZE)
    {
      setup.layout = snake_layout_ref (self->own_maze);
      settings->grid.width = setup.layout->width;
      settings->grid.height = setup.layout->height;
    }
  else if (maze != VIV_SNAKE_NO_MAZE)
    setup.layout = viv_mazes_load (maze, &settings->grid);

  return setup;
}
