/* The layer that moves: the ends of the snakes, the food, and what happens to them. A frame is a
 * short list of sprites, and one that equals a sprite of the last frame need not be drawn again.
 * Times are in microseconds. */

#pragma once

#include "viv-snake-sprite.h"

#define VIV_SNAKE_MAX_SPRITES 56

typedef struct
{
  int64_t time;
  double glide;      /* how far the snakes are through their last move, from 0 to 1 */
  gboolean animated; /* if not, everything is shown as it will come to rest */
} VivSnakeTiming;

/* The state of the animations, which the game does not keep. Start from { 0 } for each game. */
typedef struct
{
  struct
  {
    SnakeCell cell;
    SnakeContent content;
    int64_t until;
  } meals[SNAKE_MAX_PLAYERS], arrivals[SNAKE_MAX_FOODS + 2];
  SnakeCell foods[SNAKE_MAX_FOODS]; /* after the last move */
  gboolean slides[SNAKE_MAX_FOODS]; /* whether each went on by a cell in it */
  int32_t n_arrivals;               /* ever */
  int64_t crash_until;
} VivSnakeSprites;

/* Call after every move. */
void viv_snake_sprites_follow_move (VivSnakeSprites *sprites, const SnakeGame *game, int64_t time);

/* Whether anything moves at @time, other than the snakes. */
gboolean viv_snake_sprites_is_busy (const VivSnakeSprites *sprites, int64_t time);

/* Fills in @list from the bottom up, and returns their number. */
int32_t viv_snake_sprites_list (const VivSnakeSprites *sprites,
                                const VivSnakeGeometry *geometry,
                                const VivSnakeTiming *timing,
                                VivSnakeSprite list[VIV_SNAKE_MAX_SPRITES]);
