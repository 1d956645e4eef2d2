#include "config.h"

#include "viv-levels.h"

#include <glib/gi18n-lib.h>

#include "viv-mazes.h"

/* The first twelve grow faster. The rest start slower again, bring in one twist or kind of living
 * wall at a time, and then combine them. docs/development/snake-rules.md says how stars are set. */
static const struct
{
  const char *maze;
  const char *name;
  const char *rules;
  SnakeTwists twists;
  int32_t goal;
  int32_t speed;
  uint64_t seed;
  int32_t star_points[VIV_MAX_STARS - 1];
} levels[] = {
  /* Translators: these are the names of Snake's levels, each with a line of advice. */
  { "meadow",
    N_ ("Meadow"),
    N_ ("Leave by one edge and come back by the other."),
    0,
    8,
    5,
    1,
    { 19, 25 } },
  { "pillars",
    N_ ("Pillars"),
    N_ ("The edges are solid now, and so are the pillars."),
    0,
    9,
    6,
    2,
    { 18, 24 } },
  { "gates",
    N_ ("Gates"),
    N_ ("Only the gates lead round to the other side."),
    0,
    10,
    7,
    3,
    { 21, 27 } },
  { "crossroads",
    N_ ("Crossroads"),
    N_ ("Cut through the middle to save moves."),
    0,
    11,
    8,
    4,
    { 23, 30 } },
  { "switchback",
    N_ ("Switchback"),
    N_ ("The short way is often across an edge."),
    0,
    12,
    9,
    5,
    { 29, 37 } },
  { "courtyard",
    N_ ("Courtyard"),
    N_ ("Four doors lead in. Leave yourself one to get out."),
    0,
    13,
    10,
    6,
    { 23, 30 } },
  { "pinwheel",
    N_ ("Pinwheel"),
    N_ ("Follow the blades, or slip across an edge."),
    0,
    14,
    11,
    7,
    { 31, 40 } },
  { "four-rooms",
    N_ ("Four Rooms"),
    N_ ("Each room has a door on every side."),
    0,
    15,
    12,
    8,
    { 37, 47 } },
  { "combs", N_ ("Combs"), N_ ("Weave between the teeth."), 0, 16, 13, 9, { 37, 48 } },
  { "terraces",
    N_ ("Terraces"),
    N_ ("Take the steps with quick double turns."),
    0,
    17,
    14,
    10,
    { 40, 52 } },
  { "snail", N_ ("Snail"), N_ ("Plan the way out before you go in."), 0, 18, 15, 11, { 33, 36 } },
  { "citadel",
    N_ ("Citadel"),
    N_ ("Three rings of wall, at full speed."),
    0,
    19,
    16,
    12,
    { 42, 54 } },
  { "wormholes",
    N_ ("Wormholes"),
    N_ ("Go into one portal and come out of the other."),
    SNAKE_TWIST_PORTALS,
    14,
    8,
    13,
    { 29, 37 } },
  { "toadstools",
    N_ ("Toadstools"),
    N_ ("Poison costs 3 points, and moves after each meal."),
    SNAKE_TWIST_POISON,
    15,
    9,
    14,
    { 32, 42 } },
  { "butterflies",
    N_ ("Butterflies"),
    N_ ("Food wanders until you come close."),
    SNAKE_TWIST_MOVING_FOOD,
    16,
    9,
    15,
    { 39, 51 } },
  { "tide-pools",
    N_ ("Low Tide"),
    N_ ("These walls are alive. A hollow square is about to be one."),
    0,
    14,
    8,
    116,
    { 27, 35 } },
  { "brambles",
    N_ ("Brambles"),
    N_ ("Each food that you eat adds a wall."),
    SNAKE_TWIST_GROWING_WALLS,
    20,
    10,
    17,
    { 46, 60 } },
  { "shipping-lanes",
    N_ ("Rush Hour"),
    N_ ("Cross behind the ships, not in front."),
    0,
    16,
    9,
    18,
    { 39, 50 } },
  { "first-spark",
    N_ ("First Spark"),
    N_ ("Each food launches a glider or seeds a soup."),
    SNAKE_TWIST_LIFE,
    18,
    9,
    19,
    { 46, 60 } },
  { "four-rooms",
    N_ ("Hide and Seek"),
    N_ ("Food wanders from room to room. Portals cut it off."),
    SNAKE_TWIST_PORTALS | SNAKE_TWIST_MOVING_FOOD,
    20,
    11,
    20,
    { 48, 62 } },
  { "migration",
    N_ ("Flyway"),
    N_ ("Dodge the gliders, and mind the poison."),
    SNAKE_TWIST_POISON,
    20,
    10,
    21,
    { 40, 52 } },
  { "courtyard",
    N_ ("Overgrown"),
    N_ ("Walls and poison fill the courtyard as you eat."),
    SNAKE_TWIST_GROWING_WALLS | SNAKE_TWIST_POISON,
    24,
    12,
    22,
    { 49, 63 } },
  { "glider-crossing",
    N_ ("Crossfire"),
    N_ ("Chase wandering food through two streams of gliders."),
    SNAKE_TWIST_PORTALS | SNAKE_TWIST_MOVING_FOOD,
    22,
    11,
    123,
    { 49, 63 } },
  { "wildfire",
    N_ ("Vivarium"),
    N_ ("Every danger at once, in a world on fire."),
    SNAKE_ALL_TWISTS & ~SNAKE_TWIST_PEACEFUL,
    25,
    11,
    24,
    { 45, 57 } },
};

G_STATIC_ASSERT (G_N_ELEMENTS (levels) == VIV_N_LEVELS);

const char *
viv_levels_get_name (int32_t level)
{
  g_return_val_if_fail (level >= 1 && level <= VIV_N_LEVELS, NULL);

  return _ (levels[level - 1].name);
}

const char *
viv_levels_get_rules (int32_t level)
{
  g_return_val_if_fail (level >= 1 && level <= VIV_N_LEVELS, NULL);

  return _ (levels[level - 1].rules);
}

int32_t
viv_levels_get_star_points (int32_t level, int32_t stars)
{
  g_return_val_if_fail (level >= 1 && level <= VIV_N_LEVELS && stars <= VIV_MAX_STARS, 0);

  return stars > 1 ? levels[level - 1].star_points[stars - 2] : 0;
}

int32_t
viv_levels_count_stars (int32_t level, int32_t points)
{
  int32_t stars = 1;

  while (stars < VIV_MAX_STARS && points >= viv_levels_get_star_points (level, stars + 1))
    stars++;

  return stars;
}

VivSnakeSetup
viv_levels_make_setup (int32_t level)
{
  VivSnakeSetup setup = { snake_settings_get_plain (0, 0), .level = level, .has_seed = TRUE };

  g_return_val_if_fail (level >= 1 && level <= VIV_N_LEVELS, setup);

  setup.seed = levels[level - 1].seed;
  setup.settings.mode = SNAKE_MODE_LEVEL;
  setup.settings.bonus = TRUE;
  setup.settings.twists = levels[level - 1].twists;
  setup.settings.goal = levels[level - 1].goal;
  setup.settings.speed = levels[level - 1].speed;
  setup.layout = viv_mazes_load_by_id (levels[level - 1].maze, &setup.settings.grid);

  return setup;
}
