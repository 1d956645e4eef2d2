#include "config.h"

#include "viv-mazes.h"

#include <glib/gi18n-lib.h>

#include "life-pattern-file.h"
#include "maze-layout.h"
#include "viv-maze-resources.h"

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

static gboolean
is_living (const char *id)
{
  for (int32_t index = VIV_N_STILL_MAZES; index < VIV_N_MAZES; index++)
    if (g_str_equal (id, mazes[index].id))
      return TRUE;

  return FALSE;
}

SnakeLayout *
viv_mazes_load_by_id (const char *id, SnakeGrid *grid)
{
  g_autofree char *path = g_strdup_printf (APP_PATH "/mazes/%s.rle", id);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (viv_mazes_get_resource (), path, 0, NULL);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_parse (store, bytes, NULL, NULL);
  const LifeBoard *board = &pattern_file->board;
  const gboolean living = is_living (id);
  SnakeLayout *layout = life_rule_get_topology (board->rule)->kind == LIFE_GRID_UNBOUNDED
                            ? maze_layout_new_for_field (board, &open_field, living, NULL)
                            : maze_layout_new (board, living, NULL);

  layout->renews = living;
  *grid = (SnakeGrid){ layout->width, layout->height, maze_board_wraps (board) };

  return layout;
}

SnakeLayout *
viv_mazes_load (int32_t index, SnakeGrid *grid)
{
  return viv_mazes_load_by_id (mazes[index].id, grid);
}
