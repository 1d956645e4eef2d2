/* What is chosen before a game. With a maze, a seed and the turns, it decides all that happens. */

#pragma once

#include "snake-grid.h"

#define SNAKE_MAX_PLAYERS 2
#define SNAKE_MAX_FOODS 5
#define SNAKE_MIN_SPEED 1
#define SNAKE_MAX_SPEED 240
#define SNAKE_MAX_SECONDS 3600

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
} SnakeSettings;

/* Classic, for one snake of length 3, with solid edges, one food and no bonus. */
SnakeSettings snake_settings_get_plain (int32_t width, int32_t height);

gboolean snake_settings_check (const SnakeSettings *settings, GError **error);
