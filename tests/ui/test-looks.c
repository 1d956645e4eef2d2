/* Hexagons, icons, colours of states and bold cells, on the board and in exported pictures. */

#include <math.h>
#include <string.h>

#include "life-pattern-file.h"
#include "viv-export.h"
#include "viv-hexagons.h"
#include "viv-life-painter.h"

#define SIDE 200

/* State 1 is a red square in the top left of a clear one. */
#define ICON_RULE                                                                                  \
  "x = 2, y = 1, rule = Corner\nA.!\n@RULE Corner\n@TABLE\nn_states:3\nneighborhood:Moore\n"       \
  "symmetries:none\n@COLORS\n0 0 0 64\n1 0 255 0\n@ICONS\nXPM\n\"7 7 2 1\"\n\". c #000000\"\n"     \
  "\"r c #FF0000\"\n\"rrr....\"\n\"rrr....\"\n\"rrr....\"\n\".......\"\n\".......\"\n"             \
  "\".......\"\n\".......\"\n"

static LifePatternFile *
parse (const char *text)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  LifePatternFile *file = life_pattern_file_parse (store, bytes, NULL, &error);

  g_assert_no_error (error);
  return file;
}

static VivColour
get_pixel (cairo_surface_t *image, int64_t x, int64_t y)
{
  cairo_surface_flush (image);
  return ((const uint32_t *) cairo_image_surface_get_data (
             image))[y * cairo_image_surface_get_width (image) + x] &
         0xffffff;
}

static cairo_surface_t *
paint (const LifeBoard *board, const VivPalette *palette, const VivViewport *viewport)
{
  const VivLifeScene scene = { viewport->sheet, *palette, .rule = board->rule,
                               .layers[VIV_LAYER_CELLS] = board->pattern };
  g_autoptr (VivLifePainter) painter = viv_life_painter_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, -viewport->view.x, -viewport->view.y);
  viv_life_painter_paint (painter, &scene, NULL, cr, &viewport->view);
  cairo_destroy (cr);
  return image;
}

/* Each has as many pixels as any other, and touches just the six that the rule counts. */
static void
test_hexagons_tile_the_plane (void)
{
  for (int32_t size = VIV_MIN_HEXAGON_SIZE; size <= 70; size++)
    {
      const int32_t pitch = viv_hexagon_get_pitch (size);
      const cairo_rectangle_int_t bounds = viv_sheet_project (
          &(VivSheet){ .size = size, .hexagonal = TRUE }, &(LifeRect){ 0, 0, 0, 1 });
      int32_t n_pixels = 0;
      uint32_t touched = 0;

      for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++)
          {
            const VivHexagonPixel pixel = viv_hexagon_locate (size, x, y);

            n_pixels += pixel.column == 0 && (pixel.row == 0 || pixel.row == 1);
            g_assert_cmpfloat (pixel.depth, >=, 0);
            touched |= 1U << (3 * (pixel.next_dy + 1) + pixel.next_dx + 1);
          }

      g_assert_cmpint (n_pixels, ==, 2 * size * pitch);
      g_assert_cmphex (touched, ==, 0653);
    }
}

static void
test_pointer_finds_the_hexagon_that_shows (void)
{
  g_autoptr (LifePatternFile) file = parse ("x = 4, y = 4, rule = 2/2/4H\nA.BC$.CA$B.AB$CA.B!");
  const VivPalette palette = viv_palette_get_default (FALSE, FALSE);

  for (int32_t size = 1; size < 30; size += 3)
    {
      const VivViewport viewport = { { .size = size, .hexagonal = TRUE },
                                     { -70, -33, SIDE, SIDE } };
      cairo_surface_t *image = paint (&file->board, &palette, &viewport);

      for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++)
          if (viv_hexagon_locate (size, x - 70, y - 33).depth >= 0.5)
            g_assert_cmphex (get_pixel (image, x, y), ==,
                             viv_palette_get_state (
                                 &palette, file->board.rule,
                                 life_pattern_get_cell (file->board.pattern,
                                                        viv_viewport_get_cell (&viewport, x, y))));
      cairo_surface_destroy (image);
    }
}

static void
test_hexagons_stay_under_a_zoom (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  VivViewport viewport = { { { 1000, -77 }, 18, 0, TRUE }, { 0, 0, 900, 600 }, 1.5 };

  for (int round = 0; round < 3000; round++)
    {
      const double x = g_rand_double_range (random, 0, 600);
      const double y = g_rand_double_range (random, 0, 400);
      const LifePoint before = viv_viewport_get_cell (&viewport, x, y);

      viv_viewport_zoom (&viewport, g_rand_int_range (random, viewport.sheet.size > 4 ? -1 : 0, 2),
                         x, y);
      g_assert_cmpint (viv_viewport_get_cell (&viewport, x, y).x, ==, before.x);
      g_assert_cmpint (viv_viewport_get_cell (&viewport, x, y).y, ==, before.y);
    }
}

static void
test_exported_hexagons (void)
{
  g_autoptr (LifePatternFile) file = parse ("x = 3, y = 70, rule = B2/S34H\no$bo31$obo$2o36$2bo!");
  const VivExportOptions options = {
    viv_palette_get_default (FALSE, FALSE), TRUE, { 0, 0, 2, 69 }, 8
  };
  cairo_surface_t *image = viv_export_to_surface (&file->board, &options, NULL, NULL);
  g_autoptr (GBytes) svg = viv_export_to_bytes (&file->board, VIV_EXPORT_SVG, &options, NULL, NULL);

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 3 * 8 + 69 * 4);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, 70 * 7 + 2 * 2);
  for (int64_t y = 0; y < 70; y++)
    for (int64_t x = 0; x < 3; x++)
      g_assert_cmphex (get_pixel (image, (69 - y) * 4 + x * 8 + 4, 2 + y * 7 + 3), ==,
                       life_pattern_get_cell (file->board.pattern, (LifePoint){ x, y })
                           ? options.palette.live
                           : options.palette.dead);
  cairo_surface_destroy (image);

  /* The side of the first cell, which is 69 half cells from the left. */
  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), "L 284 "));
}

static void
test_icons (void)
{
  g_autoptr (LifePatternFile) file = parse (ICON_RULE);
  VivExportOptions options = { viv_palette_get_default (FALSE, FALSE), TRUE, { 0, 0, 1, 0 }, 14 };
  const VivViewport viewport = { { .size = 14 }, { 0, 0, SIDE, SIDE } };

  for (int i = 0; i < 4; i++)
    {
      options.palette.hide_icons = i >= 2;

      cairo_surface_t *image = i % 2 ? viv_export_to_surface (&file->board, &options, NULL, NULL)
                                     : paint (&file->board, &options.palette, &viewport);

      g_assert_cmphex (get_pixel (image, 2, 2), ==, i < 2 ? 0xff0000 : 0x00ff00);
      g_assert_cmphex (get_pixel (image, 11, 11), ==, i < 2 ? 0x000040 : 0x00ff00);
      g_assert_cmphex (get_pixel (image, 16, 2), ==, 0x000040);
      cairo_surface_destroy (image);
    }
}

static double
get_distance (VivColour a, VivColour b)
{
  return hypot (hypot ((double) (a >> 16) - (b >> 16), (double) (a >> 8 & 0xff) - (b >> 8 & 0xff)),
                (double) (a & 0xff) - (b & 0xff));
}

static void
test_generations_steps_differ (void)
{
  for (uint32_t n_states = 3; n_states <= LIFE_MAX_STATES; n_states++)
    for (int dark = 0; dark < 2; dark++)
      {
        g_autofree char *text = g_strdup_printf ("23/3/%u", n_states);
        g_autoptr (LifeRule) rule = life_rule_parse (text, NULL);
        const VivPalette palette = viv_palette_get_default (dark, FALSE);

        for (uint32_t state = 2; state < n_states; state++)
          {
            const VivColour colour = viv_palette_get_state (&palette, rule, state);

            g_assert_cmpfloat (
                get_distance (colour, viv_palette_get_state (&palette, rule, state - 1)), >, 25);
            g_assert_cmpfloat (get_distance (colour, palette.dead), >, 90);
            g_assert_cmpfloat (get_distance (colour, palette.live), >, 80);
          }
      }
}

#define RULE_FILE(colours)                                                                         \
  "x = 1, y = 1, rule = Still\nA!\n@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\n"          \
  "symmetries:none\n@COLORS\n" colours "\n"

static void
test_rules_show_on_their_ground (void)
{
  static const struct
  {
    const char *text;
    VivColour light_ground;
  } cases[] = {
    { "x = 1, y = 1, rule = R2,C9,S2-3,B3\nA!", 0xffffff },
    { RULE_FILE ("1 0 0 255\n2 255 0 0"), 0xffffff },
    { RULE_FILE ("1 0 0 255\n2 255 255 255"), 0x303030 },
    { RULE_FILE ("0 0 90 0\n1 255 255 255"), 0x005a00 },
    { RULE_FILE (""), 0x303030 },
  };
  const VivPalette palette = viv_palette_get_default (FALSE, FALSE);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePatternFile) file = parse (cases[i].text);
      const LifeRule *rule = file->board.rule;

      g_assert_cmphex (viv_palette_get_state (&palette, rule, 0), ==, cases[i].light_ground);
      g_assert_cmpfloat (
          get_distance (viv_palette_get_state (&palette, rule, 1), cases[i].light_ground), >, 200);
    }
}

static void
test_far_glider_is_bold (void)
{
  g_autoptr (LifePatternFile) file = parse ("x = 3, y = 3\nbo$2bo$3o!");
  const VivPalette palette = viv_palette_get_default (FALSE, FALSE);
  const VivViewport viewport = { { .size = 1, .shrink = 10 }, { -100, -100, SIDE, SIDE } };
  cairo_surface_t *image = paint (&file->board, &palette, &viewport);
  int n_marked = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    n_marked += get_pixel (image, i % SIDE, i / SIDE) != palette.dead;
  g_assert_cmphex (get_pixel (image, 100, 100), ==, palette.live);
  g_assert_cmpint (n_marked, ==, 5);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/looks/hexagons/tile-the-plane", test_hexagons_tile_the_plane);
  g_test_add_func ("/looks/hexagons/under-the-pointer", test_pointer_finds_the_hexagon_that_shows);
  g_test_add_func ("/looks/hexagons/stay-under-a-zoom", test_hexagons_stay_under_a_zoom);
  g_test_add_func ("/looks/hexagons/exported", test_exported_hexagons);
  g_test_add_func ("/looks/icons", test_icons);
  g_test_add_func ("/looks/generations-steps-differ", test_generations_steps_differ);
  g_test_add_func ("/looks/rules-show-on-their-ground", test_rules_show_on_their_ground);
  g_test_add_func ("/looks/far-glider-is-bold", test_far_glider_is_bold);
  return g_test_run ();
}
