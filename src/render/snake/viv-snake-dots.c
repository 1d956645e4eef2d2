#include "viv-snake-dots.h"

#define SIDE 7

/* A space leaves what is there, and a full stop clears it. */
/* clang-format off */
static const char pictures[][SIDE * SIDE + 1] = {
  [VIV_SNAKE_DOTS_FOOD] =
    "    #  " "   #   " " ## ## " " ##### " " ##### " "  ###  " "       ",
  [VIV_SNAKE_DOTS_BONUS] =
    "   #   " "   #   " "#######" " ##### " "  ###  " " ## ## " " #   # ",
  [VIV_SNAKE_DOTS_POISON] =
    " ##### " "#######" "#..#..#" "#######" " ##.## " " ##### " " # # # ",
  [VIV_SNAKE_DOTS_PORTAL] =
    "  ###  " " #   # " "#     #" "#  #  #" "#     #" " #   # " "  ###  ",
  [VIV_SNAKE_DOTS_WALL] =
    "### ###" "### ###" "### ###" "       " "# #####" "# #####" "       ",
  [VIV_SNAKE_DOTS_HEAD] =
    " ####  " "###.###" "#######" "#####.." "#######" "###.###" " ####  ",
  [VIV_SNAKE_DOTS_CRASH] =
    "#  #  #" " #.#.# " " .###. " "###.###" " .###. " " #.#.# " "#  #  #",
  [VIV_SNAKE_DOTS_BODY] =
    "       " " ##### " " ##### " " ##### " " ##### " " ##### " "       ",
  [VIV_SNAKE_DOTS_SPOTTED_BODY] =
    "       " " ##### " " #...# " " #...# " " #...# " " ##### " "       ",
};
/* clang-format on */

static void
fill_dots (cairo_t *cr, const char *picture, char mark, VivColour colour)
{
  for (int32_t y = 0; y < SIDE; y++)
    for (int32_t x = 0; x < SIDE; x++)
      if (picture[y * SIDE + x] == mark)
        cairo_rectangle (cr, (double) x / SIDE - 0.5, (double) y / SIDE - 0.5, 1.0 / SIDE,
                         1.0 / SIDE);
  viv_colour_set_source (colour, 1, cr);
  cairo_fill (cr);
}

void
viv_snake_dots_paint (cairo_t *cr, const VivSnakePalette *palette, VivSnakeDots picture)
{
  fill_dots (cr, pictures[picture], '.', palette->ground[0]);
  fill_dots (cr, pictures[picture], '#', palette->wall);
}
