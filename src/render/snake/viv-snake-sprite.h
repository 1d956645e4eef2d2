/* A small picture as a value: equal sprites have equal pixels. */

#pragma once

#include "viv-snake-geometry.h"

typedef enum
{
  VIV_SNAKE_SPRITE_FOOD,
  VIV_SNAKE_SPRITE_BONUS,
  VIV_SNAKE_SPRITE_POISON,
  VIV_SNAKE_SPRITE_PORTAL,
  VIV_SNAKE_SPRITE_BEND,
  VIV_SNAKE_SPRITE_HEAD,
  VIV_SNAKE_SPRITE_CRUMBS,
  VIV_SNAKE_SPRITE_IMPACT,
} VivSnakeSpriteKind;

typedef struct
{
  VivSnakeSpriteKind kind;
  cairo_rectangle_int_t bounds; /* it is clipped to these */
  SnakeCell cell;
  double x; /* from the centre of the cell, in cells */
  double y;
  double scale;
  double phase;
  int32_t variant; /* the player; for food, whether it has wings; for crumbs, a SnakeContent */
  VivSnakeBend bend;
  VivSnakeFace face;
} VivSnakeSprite;

gboolean viv_snake_sprite_equal (const VivSnakeSprite *a, const VivSnakeSprite *b);
void viv_snake_sprite_paint (const VivSnakeSprite *sprite,
                             const VivSnakeGeometry *geometry,
                             cairo_t *cr);
