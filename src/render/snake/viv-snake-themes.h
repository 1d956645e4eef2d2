/* The colours of Snake. Snakes, food and walls differ in shape too, so that none is known by hue
 * alone, and the LCD needs only one ink. */

#pragma once

#include "snake-settings.h"
#include "viv-palette.h"

/* In the order of the choices of the key "theme". */
typedef enum
{
  VIV_SNAKE_THEME_GARDEN, /* light or dark, as the desktop is */
  VIV_SNAKE_THEME_DUNES,
  VIV_SNAKE_THEME_NEON,
  VIV_SNAKE_THEME_LCD,
  VIV_SNAKE_N_THEMES,
} VivSnakeTheme;

typedef struct
{
  VivColour skin;
  VivColour outline;
  VivColour marking;
  gboolean spotted; /* or else striped */
} VivSnakeCoat;

typedef struct
{
  VivColour ground[2]; /* a chequerboard */
  VivColour wall;
  VivColour food;
  VivColour leaf;
  VivColour bonus;
  VivColour impact;
  VivColour portal;
  VivSnakeCoat coats[SNAKE_MAX_PLAYERS];
  gboolean dotted; /* everything is made of square dots, and moves a cell at a time */
} VivSnakePalette;

/* High contrast replaces every theme but the LCD. */
const VivSnakePalette *
viv_snake_palette_get (VivSnakeTheme theme, gboolean dark, gboolean high_contrast);
