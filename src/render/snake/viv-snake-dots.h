/* The pictures of the LCD theme, in square dots. As in viv-snake-art.h, each is drawn round the
 * origin, with a cell as the unit. */

#pragma once

#include "viv-snake-themes.h"

typedef enum
{
  VIV_SNAKE_DOTS_FOOD,
  VIV_SNAKE_DOTS_BONUS,
  VIV_SNAKE_DOTS_POISON,
  VIV_SNAKE_DOTS_PORTAL,
  VIV_SNAKE_DOTS_WALL,
  VIV_SNAKE_DOTS_HEAD, /* facing right */
  VIV_SNAKE_DOTS_CRASH,
  VIV_SNAKE_DOTS_BODY,
  VIV_SNAKE_DOTS_SPOTTED_BODY,
} VivSnakeDots;

void viv_snake_dots_paint (cairo_t *cr, const VivSnakePalette *palette, VivSnakeDots picture);
