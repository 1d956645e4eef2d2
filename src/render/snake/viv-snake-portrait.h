/* Still pictures, for choosing a game and for explaining it. */

#pragma once

#include "viv-snake-geometry.h"

/* The whole board of @game, as large as fits, on a ground that fills @width by @height. */
void viv_snake_portrait_paint (const SnakeGame *game,
                               const VivSnakePalette *palette,
                               cairo_t *cr,
                               int32_t width,
                               int32_t height);

/* The emblem of a single @twist or, for 0, the hollow square; likewise. */
void viv_snake_emblem_paint (
    SnakeTwists twist, const VivSnakePalette *palette, cairo_t *cr, int32_t width, int32_t height);
