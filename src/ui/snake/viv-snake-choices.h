/* Turns Snake's settings into a game to play. A maze is known by its id: that of one of the game's
 * own, or of one that the player has kept, or "" for an open board. */

#pragma once

#include "viv-snake-records.h"

/* In the order of the choices of the key "mode". */
typedef enum
{
  VIV_SNAKE_MODE_CLASSIC,
  VIV_SNAKE_MODE_LEVELS,
  VIV_SNAKE_MODE_TIMED,
  VIV_SNAKE_MODE_LIVING,
  VIV_SNAKE_MODE_TWO_PLAYERS,
  VIV_SNAKE_MODE_COMPUTER,
  VIV_SNAKE_MODE_DAILY,
  VIV_SNAKE_N_MODES,
} VivSnakeMode;

/* Translated. */
const char *viv_snake_mode_get_name (VivSnakeMode mode);
const char *viv_snake_mode_get_rules (VivSnakeMode mode);

VivSnakeMode viv_snake_mode_of_setup (const VivSnakeSetup *setup);

typedef struct
{
  GSettings *settings;
  VivSnakeRecords *records;
} VivSnakeChoices;

VivSnakeMode viv_snake_choices_get_mode (const VivSnakeChoices *self);
void viv_snake_choices_set_mode (const VivSnakeChoices *self, VivSnakeMode mode);

/* The level that is chosen, or the last that is open. */
int32_t viv_snake_choices_get_level (const VivSnakeChoices *self);

/* The ids that @mode offers, never none. They last until the records' mazes change. */
GPtrArray *viv_snake_choices_list_mazes (const VivSnakeChoices *self, VivSnakeMode mode);

/* Always one of those on offer. */
const char *viv_snake_choices_get_maze (const VivSnakeChoices *self, VivSnakeMode mode);
void viv_snake_choices_set_maze (const VivSnakeChoices *self, VivSnakeMode mode, const char *id);

/* Translated, unless the player named it. The second is NULL for a maze that is not known. */
const char *viv_snake_choices_name_maze (const VivSnakeChoices *self, const char *id);
const char *viv_snake_choices_name_layout (const VivSnakeChoices *self, const SnakeLayout *layout);

/* Clear both with viv_snake_setup_clear(). The first is a plain game in the maze. */
VivSnakeSetup viv_snake_choices_load_maze (const VivSnakeChoices *self, const char *id);
VivSnakeSetup viv_snake_choices_make_setup (const VivSnakeChoices *self);
