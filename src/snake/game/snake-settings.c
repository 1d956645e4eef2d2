#include "snake-settings.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (SnakeError, snake_error)

SnakeSettings
snake_settings_get_plain (int32_t width, int32_t height)
{
  return (SnakeSettings){
    .mode = SNAKE_MODE_CLASSIC,
    .grid = { width, height, FALSE },
    .n_players = 1,
    .start_length = 3,
    .n_foods = 1,
    .speed = 8,
  };
}

static const struct
{
  const char *name;
  const char *rules;
} twists[SNAKE_N_TWISTS] = {
  { N_ ("Portals"), N_ ("Go into one portal and come out of the other.") },
  { N_ ("Growing Walls"), N_ ("Each food that you eat adds a wall.") },
  { N_ ("Poison"), N_ ("Poison costs 3 points.") },
  { N_ ("Moving Food"), N_ ("Food wanders until you come close.") },
  { N_ ("Peaceful"), N_ ("Nothing kills: the snake waits for you to turn.") },
  /* Translators: a twist in Snake. Gliders and soups are patterns in the Game of Life. */
  { N_ ("Spark of Life"), N_ ("Each food launches a glider or seeds a soup.") },
};

const char *
snake_twist_get_name (SnakeTwists twist)
{
  return _ (twists[g_bit_nth_lsf (twist, -1)].name);
}

const char *
snake_twist_get_rules (SnakeTwists twist)
{
  return _ (twists[g_bit_nth_lsf (twist, -1)].rules);
}

static gboolean
check_range (int32_t value, int32_t least, int32_t most, const char *subject, GError **error)
{
  if (value >= least && value <= most)
    return TRUE;

  g_set_error (error, SNAKE_ERROR, SNAKE_ERROR_INVALID,
               /* Translators: %s is the name of a setting, such as “The width”. */
               _ ("%s must be from %d to %d, not %d"), subject, least, most, value);

  return FALSE;
}

gboolean
snake_settings_check (const SnakeSettings *settings, GError **error)
{
  const SnakeGrid *grid = &settings->grid;

  /* Two cells that are neighbours both ways round would make a turn ambiguous. */
  const int32_t min_side = grid->wraps ? SNAKE_MIN_SIDE + 1 : SNAKE_MIN_SIDE;

  return check_range (grid->width, min_side, SNAKE_MAX_SIDE, _ ("The width"), error) &&
         check_range (grid->height, min_side, SNAKE_MAX_SIDE, _ ("The height"), error) &&
         check_range (settings->n_players, 1, SNAKE_MAX_PLAYERS, _ ("The number of players"),
                      error) &&
         check_range (settings->start_length, 1, snake_grid_get_area (grid) - 1,
                      _ ("The start length"), error) &&
         check_range (settings->n_foods, 1, SNAKE_MAX_FOODS, _ ("The number of foods"), error) &&
         check_range (settings->speed, SNAKE_MIN_SPEED, SNAKE_MAX_SPEED, _ ("The speed"), error) &&
         (settings->mode != SNAKE_MODE_LEVEL ||
          check_range (settings->goal, 1, snake_grid_get_area (grid), _ ("The goal"), error)) &&
         (settings->mode != SNAKE_MODE_TIMED ||
          check_range (settings->seconds, 1, SNAKE_MAX_SECONDS, _ ("The time limit"), error));
}
