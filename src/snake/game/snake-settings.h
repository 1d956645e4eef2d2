/* What is chosen before a game. With a maze, a seed and the turns, it decides all that happens. */

#pragma once

#include "snake-grid.h"

#define SNAKE_MAX_PLAYERS 2
#define SNAKE_MAX_FOODS 5
#define SNAKE_MIN_SPEED 1
#define SNAKE_MAX_SPEED 240
#define SNAKE_MAX_SECONDS 3600
#define SNAKE_MAX_DAY 3652059 /* the end of the year 9999 */

#define SNAKE_ERROR (snake_error_quark ())

typedef enum
{
  SNAKE_ERROR_INVALID,    /* bad settings, or a damaged file */
  SNAKE_ERROR_UNPLAYABLE, /* a maze that leaves no game to play */
  SNAKE_ERROR_VERSION,    /* a file from a later version */
} SnakeError;

GQuark snake_error_quark (void);

typedef enum
{
  SNAKE_MODE_CLASSIC, /* until the board is full */
  SNAKE_MODE_LEVEL,   /* until `goal` foods are eaten, or one of two snakes has as many points */
  SNAKE_MODE_TIMED,   /* for `seconds` */
} SnakeMode;

/* Changes to the rules, in any combination. Files store these values. */
typedef enum
{
  SNAKE_TWIST_PORTALS = 1 << 0,
  SNAKE_TWIST_GROWING_WALLS = 1 << 1,
  SNAKE_TWIST_POISON = 1 << 2,
  SNAKE_TWIST_MOVING_FOOD = 1 << 3,
  SNAKE_TWIST_PEACEFUL = 1 << 4,
  SNAKE_TWIST_LIFE = 1 << 5, /* each food launches a glider or seeds a soup */
} SnakeTwists;

#define SNAKE_N_TWISTS 6
#define SNAKE_ALL_TWISTS ((1 << SNAKE_N_TWISTS) - 1)

/* Translated, for a single twist: its name, and a line of rules. */
const char *snake_twist_get_name (SnakeTwists twist);
const char *snake_twist_get_rules (SnakeTwists twist);

/* Of the computer. Files store these values, and those that have none mean the first. */
typedef enum
{
  SNAKE_STRENGTH_HARD,
  SNAKE_STRENGTH_MEDIUM,
  SNAKE_STRENGTH_EASY,
} SnakeStrength;

typedef struct
{
  SnakeMode mode;
  SnakeGrid grid;
  int32_t n_players;
  int32_t start_length;
  int32_t n_foods;
  gboolean bonus;
  int32_t speed; /* moves a second; a timed game's clock counts moves */
  int32_t goal;
  int32_t seconds;
  SnakeTwists twists;
  SnakeStrength strength; /* where the computer plays the second snake */
  int32_t day;            /* of a daily challenge, as GDate's Julian day; otherwise 0 */
} SnakeSettings;

/* Classic, for one snake of length 3, with solid edges, one food and no bonus. */
SnakeSettings snake_settings_get_plain (int32_t width, int32_t height);

gboolean snake_settings_check (const SnakeSettings *settings, GError **error);
