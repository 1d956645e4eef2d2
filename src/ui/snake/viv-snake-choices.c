#include "viv-snake-choices.h"

#include <glib/gi18n-lib.h>

#include "viv-levels.h"
#include "viv-mazes.h"
#include "viv-rows.h"

/* Without a target score, a game between two careful players would never end. */
#define DUEL_GOAL 20

static const struct
{
  const char *id;
  const char *name;
  const char *rules;
} modes[VIV_SNAKE_N_MODES] = {
  { "classic", N_ ("Classic"), N_ ("Eat, grow, and do not crash.") },
  { "levels", N_ ("Levels"), N_ ("Eat your way through 24 mazes, and win their stars.") },
  { "timed", N_ ("Timed"), N_ ("Eat all you can before the time is up.") },
  { "living", N_ ("Living Maze"), N_ ("The walls move, by the rules of Life.") },
  { "two-players", N_ ("Two Players"), N_ ("Share a keyboard. The first to 20 points wins.") },
  { "computer", N_ ("Versus Computer"), N_ ("Race the computer to 20 points.") },
  { "daily", N_ ("Daily Challenge"), N_ ("A new game each day, the same for everyone.") },
};

const char *
viv_snake_mode_get_name (VivSnakeMode mode)
{
  return _ (modes[mode].name);
}

const char *
viv_snake_mode_get_rules (VivSnakeMode mode)
{
  return _ (modes[mode].rules);
}

VivSnakeMode
viv_snake_mode_of_setup (const VivSnakeSetup *setup)
{
  if (setup->settings.day > 0)
    return VIV_SNAKE_MODE_DAILY;
  if (setup->settings.n_players > 1)
    return setup->computer ? VIV_SNAKE_MODE_COMPUTER : VIV_SNAKE_MODE_TWO_PLAYERS;
  if (setup->settings.mode != SNAKE_MODE_CLASSIC)
    return setup->settings.mode == SNAKE_MODE_LEVEL ? VIV_SNAKE_MODE_LEVELS : VIV_SNAKE_MODE_TIMED;

  return setup->layout != NULL && setup->layout->rule != NULL ? VIV_SNAKE_MODE_LIVING
                                                              : VIV_SNAKE_MODE_CLASSIC;
}

VivSnakeMode
viv_snake_choices_get_mode (const VivSnakeChoices *self)
{
  return viv_settings_get_choice (self->settings, "mode");
}

void
viv_snake_choices_set_mode (const VivSnakeChoices *self, VivSnakeMode mode)
{
  g_settings_set_string (self->settings, "mode", modes[mode].id);
}

int32_t
viv_snake_choices_get_level (const VivSnakeChoices *self)
{
  const int32_t n_open =
      MIN (viv_snake_records_get_levels_passed (self->records) + 1, VIV_N_LEVELS);

  return MIN (g_settings_get_int (self->settings, "level"), n_open);
}

GPtrArray *
viv_snake_choices_list_mazes (const VivSnakeChoices *self, VivSnakeMode mode)
{
  const gboolean living = mode == VIV_SNAKE_MODE_LIVING;
  const GPtrArray *kept = viv_snake_records_get_mazes (self->records);
  GPtrArray *ids = g_ptr_array_new ();

  if (!living)
    g_ptr_array_add (ids, (gpointer) "");
  for (guint i = 0; i < kept->len; i++)
    {
      const SnakeMaze *maze = kept->pdata[i];

      if (!living || maze->layout->rule != NULL)
        g_ptr_array_add (ids, maze->id);
    }
  for (int32_t i = living ? VIV_N_STILL_MAZES : 0; i < VIV_N_MAZES; i++)
    g_ptr_array_add (ids, (gpointer) viv_mazes_get_id (i));

  return ids;
}

static const char *
get_maze_key (VivSnakeMode mode)
{
  return mode == VIV_SNAKE_MODE_LIVING ? "living-maze" : "maze";
}

const char *
viv_snake_choices_get_maze (const VivSnakeChoices *self, VivSnakeMode mode)
{
  g_autoptr (GPtrArray) ids = viv_snake_choices_list_mazes (self, mode);
  g_autofree char *id = g_settings_get_string (self->settings, get_maze_key (mode));
  guint index = 0;

  return ids->pdata[g_ptr_array_find_with_equal_func (ids, id, g_str_equal, &index) ? index : 0];
}

void
viv_snake_choices_set_maze (const VivSnakeChoices *self, VivSnakeMode mode, const char *id)
{
  g_settings_set_string (self->settings, get_maze_key (mode), id);
}

/* For viv-mazes.h, or -1. */
static int32_t
find_built_in (const char *id)
{
  int32_t index = VIV_N_MAZES - 1;

  while (index >= 0 && !g_str_equal (id, viv_mazes_get_id (index)))
    index--;

  return index;
}

const char *
viv_snake_choices_name_maze (const VivSnakeChoices *self, const char *id)
{
  const SnakeMaze *kept = viv_snake_records_find_maze (self->records, id);

  if (kept != NULL)
    return kept->name;

  return find_built_in (id) >= 0 ? viv_mazes_get_name (find_built_in (id)) : _ ("Open Field");
}

const char *
viv_snake_choices_name_layout (const VivSnakeChoices *self, const SnakeLayout *layout)
{
  static char *fingerprints[VIV_N_MAZES];
  g_autofree char *fingerprint = snake_layout_get_fingerprint (layout);
  const SnakeMaze *kept = viv_snake_records_find_maze (self->records, fingerprint);

  for (int32_t i = 0; kept == NULL && i < VIV_N_MAZES; i++)
    {
      if (fingerprints[i] == NULL)
        {
          g_autoptr (SnakeLayout) built_in = viv_mazes_load (i, &(SnakeGrid){ 0 });

          fingerprints[i] = snake_layout_get_fingerprint (built_in);
        }
      if (g_str_equal (fingerprint, fingerprints[i]))
        return viv_mazes_get_name (i);
    }

  return kept != NULL ? kept->name : NULL;
}

VivSnakeSetup
viv_snake_choices_load_maze (const VivSnakeChoices *self, const char *id)
{
  const SnakeMaze *kept = viv_snake_records_find_maze (self->records, id);
  VivSnakeSetup setup = { snake_settings_get_plain (
      g_settings_get_int (self->settings, "width"),
      g_settings_get_int (self->settings, "height")) };

  setup.settings.grid.wraps = g_settings_get_boolean (self->settings, "wrap");
  if (kept != NULL)
    {
      setup.layout = snake_layout_ref (kept->layout);
      setup.settings.grid = (SnakeGrid){ kept->layout->width, kept->layout->height, kept->wraps };
    }
  else if (find_built_in (id) >= 0)
    setup.layout = viv_mazes_load (find_built_in (id), &setup.settings.grid);

  return setup;
}

VivSnakeSetup
viv_snake_choices_make_setup (const VivSnakeChoices *self)
{
  const VivSnakeMode mode = viv_snake_choices_get_mode (self);

  if (mode == VIV_SNAKE_MODE_LEVELS)
    return viv_levels_make_setup (viv_snake_choices_get_level (self));
  if (mode == VIV_SNAKE_MODE_DAILY)
    return viv_daily_make_setup (viv_daily_get_today ());

  VivSnakeSetup setup = viv_snake_choices_load_maze (self, viv_snake_choices_get_maze (self, mode));
  SnakeSettings *settings = &setup.settings;

  settings->n_foods = 1 + 2 * (int32_t) viv_settings_get_choice (self->settings, "foods");
  settings->bonus = g_settings_get_boolean (self->settings, "bonus");
  settings->speed = g_settings_get_int (self->settings, "speed");
  settings->twists = g_settings_get_flags (self->settings, "twists");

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

  setup.computer = mode == VIV_SNAKE_MODE_COMPUTER;
  if (setup.computer)
    settings->strength = viv_settings_get_choice (self->settings, "strength");

  return setup;
}
