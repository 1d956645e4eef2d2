#include "config.h"

#include "viv-mazes.h"

#include <glib/gi18n-lib.h>

#include "life-pattern-file.h"
#include "maze-layout.h"
#include "viv-maze-resources.h"

#define FIRST_LEVEL_SPEED 5
#define FIRST_LEVEL_GOAL 8

static const struct
{
  const char *id;
  const char *name;
} mazes[] = {
  /* Translators: this and the next sixteen are the names of mazes in Snake. */
  { "meadow", N_ ("Meadow") },
  { "pillars", N_ ("Pillars") },
  { "gates", N_ ("Gates") },
  { "crossroads", N_ ("Crossroads") },
  { "switchback", N_ ("Switchback") },
  { "courtyard", N_ ("Courtyard") },
  { "pinwheel", N_ ("Pinwheel") },
  { "four-rooms", N_ ("Four Rooms") },
  { "combs", N_ ("Combs") },
  { "terraces", N_ ("Terraces") },
  { "snail", N_ ("Snail") },
  { "citadel", N_ ("Citadel") },
  { "glider-crossing", N_ ("Glider Crossing") },
  { "migration", N_ ("Migration") },
  { "shipping-lanes", N_ ("Shipping Lanes") },
  { "tide-pools", N_ ("Tide Pools") },
  { "wildfire", N_ ("Wildfire") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (mazes) == VIV_N_MAZES);

/* The field of a maze that has no bounded grid to give it one. */
static const LifeRect open_field = { -16, -12, 15, 11 };

const char *
viv_mazes_get_id (int32_t index)
{
  return mazes[index].id;
}

const char *
viv_mazes_get_name (int32_t index)
{
  return _ (mazes[index].name);
}

SnakeLayout *
viv_mazes_load (int32_t index, SnakeGrid *grid)
{
  g_autofree char *path = g_strdup_printf (APP_PATH "/mazes/%s.rle", mazes[index].id);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (viv_mazes_get_resource (), path, 0, NULL);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_parse (store, bytes, NULL, NULL);
  const LifeBoard *board = &pattern_file->board;
  const gboolean living = index >= VIV_N_LEVELS;
  SnakeLayout *layout = life_rule_get_topology (board->rule)->kind == LIFE_GRID_UNBOUNDED
                            ? maze_layout_new_for_field (board, &open_field, living, NULL)
                            : maze_layout_new (board, living, NULL);

  *grid = (SnakeGrid){ layout->width, layout->height, maze_board_wraps (board) };

  return layout;
}

SnakeLayout *
viv_mazes_load_level (int32_t level, SnakeSettings *settings)
{
  g_return_val_if_fail (level >= 1 && level <= VIV_N_LEVELS, NULL);

  *settings = snake_settings_get_plain (0, 0);
  settings->mode = SNAKE_MODE_LEVEL;
  settings->bonus = TRUE;
  settings->speed = FIRST_LEVEL_SPEED + level - 1;
  settings->goal = FIRST_LEVEL_GOAL + level - 1;

  return viv_mazes_load (level - 1, &settings->grid);
}
