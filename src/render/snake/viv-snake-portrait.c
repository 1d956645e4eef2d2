#include "viv-snake-portrait.h"

#include "viv-snake-scenery.h"
#include "viv-snake-sprites.h"

/* Cells are whole pixels, so the board is painted too large and then scaled down. */
#define OVERSAMPLING 2
#define MIN_SIDE 12

static void
paint_board (const VivSnakeGeometry *geometry, cairo_t *cr)
{
  const cairo_rectangle_int_t board = viv_snake_geometry_get_board_area (geometry);
  g_autoptr (VivSnakeScenery) scenery = viv_snake_scenery_new (geometry, NULL, NULL);
  VivSnakeSprite sprites[VIV_SNAKE_MAX_SPRITES];
  const int32_t n_sprites = viv_snake_sprites_list (&(VivSnakeSprites){ 0 }, geometry,
                                                    &(VivSnakeTiming){ .glide = 1 }, sprites);

  viv_snake_scenery_paint (scenery, cr, &board);
  for (int32_t i = 0; i < n_sprites; i++)
    viv_snake_sprite_paint (&sprites[i], geometry, cr);
}

void
viv_snake_portrait_paint (const SnakeGame *game,
                          const VivSnakePalette *palette,
                          cairo_t *cr,
                          int32_t width,
                          int32_t height)
{
  const SnakeGrid *grid = &snake_game_get_board (game)->grid;
  const double side = MIN ((double) width / grid->width, (double) height / grid->height);
  const VivSnakeGeometry geometry = { game, palette,
                                      MAX ((int32_t) (OVERSAMPLING * side), MIN_SIDE) };
  const cairo_rectangle_int_t board = viv_snake_geometry_get_board_area (&geometry);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, board.width, board.height);
  cairo_t *large = cairo_create (surface);

  paint_board (&geometry, large);
  cairo_destroy (large);

  cairo_save (cr);
  viv_colour_set_source (palette->ground[1], 1, cr);
  cairo_paint (cr);
  cairo_translate (cr, (width - side * grid->width) / 2, (height - side * grid->height) / 2);
  cairo_scale (cr, side / geometry.side, side / geometry.side);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

/* @cells is a square of @side rows, in which # is a wall and o is one about to be born. */
static void
paint_walls (const char *cells, int32_t side, const VivSnakePalette *palette, cairo_t *cr)
{
  cairo_scale (cr, 1.0 / side, 1.0 / side);
  for (int32_t y = 0; y < side; y++)
    for (int32_t x = 0; x < side; x++)
      {
        cairo_save (cr);
        cairo_translate (cr, x - (side - 1) / 2.0, y - (side - 1) / 2.0);
        if (cells[y * side + x] == '#')
          viv_snake_art_living_wall (cr, palette);
        else if (cells[y * side + x] == 'o')
          viv_snake_art_bud (cr, palette, 0.14);
        cairo_restore (cr);
      }
}

void
viv_snake_emblem_paint (
    SnakeTwists twist, const VivSnakePalette *palette, cairo_t *cr, int32_t width, int32_t height)
{
  const double side = 0.76 * MIN (width, height);

  cairo_save (cr);
  viv_colour_set_source (palette->ground[1], 1, cr);
  cairo_paint (cr);
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, side, side);

  switch (twist)
    {
    case SNAKE_TWIST_PORTALS:
      viv_snake_art_portal (cr, palette);
      break;
    case SNAKE_TWIST_GROWING_WALLS:
      paint_walls (" o##", 2, palette, cr);
      break;
    case SNAKE_TWIST_POISON:
      viv_snake_art_poison (cr, palette);
      break;
    case SNAKE_TWIST_MOVING_FOOD:
      viv_snake_art_wings (cr, palette);
      viv_snake_art_food (cr, palette);
      break;
    case SNAKE_TWIST_PEACEFUL:
      viv_snake_art_head (cr, palette, &palette->coats[0], &(VivSnakeFace){ G_PI_2, G_PI_2 });
      break;
    case SNAKE_TWIST_LIFE:
      paint_walls (" #   ####", 3, palette, cr);
      break;
    default:
      cairo_scale (cr, 1.4, 1.4);
      viv_snake_art_bud (cr, palette, 0.12);
    }

  cairo_restore (cr);
}
