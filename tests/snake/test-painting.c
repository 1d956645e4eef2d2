/* The two layers of the picture, on image surfaces. */

#include <math.h>
#include <string.h>

#include "snake-autopilot.h"
#include "snake-testing.h"
#include "viv-snake-scenery.h"
#include "viv-snake-sprites.h"

#define WIDTH 384
#define HEIGHT 288

/* Small, so that damage which is missed is not covered by a neighbour's. */
#define TILE 16

static const cairo_rectangle_int_t sheet = { -TILE, -TILE, WIDTH + TILE, HEIGHT + TILE };

static cairo_t *
new_sheet (void)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sheet.width, sheet.height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_translate (cr, -sheet.x, -sheet.y);

  return cr;
}

static const uint32_t *
get_pixels (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));

  return (const uint32_t *) cairo_image_surface_get_data (cairo_get_target (cr));
}

static void
add_damage (const cairo_rectangle_int_t *area, gpointer region)
{
  cairo_region_union_rectangle (region, area);
}

/* All tiles, if there is no @damage. */
static void
paint_tiles (const VivSnakeScenery *scenery, cairo_t *cr, cairo_region_t *damage)
{
  for (int32_t y = sheet.y; y < HEIGHT; y += TILE)
    for (int32_t x = sheet.x; x < WIDTH; x += TILE)
      {
        const cairo_rectangle_int_t tile = { x, y, TILE, TILE };

        if (damage && cairo_region_contains_rectangle (damage, &tile) == CAIRO_REGION_OVERLAP_OUT)
          continue;
        cairo_save (cr);
        cairo_rectangle (cr, x, y, TILE, TILE);
        cairo_clip (cr);
        cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
        cairo_paint (cr);
        cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
        viv_snake_scenery_paint (scenery, cr, &tile);
        cairo_restore (cr);
      }

  if (damage != NULL)
    cairo_region_subtract_rectangle (damage, &sheet);
}

static void
show_route (VivSnakeScenery *scenery, SnakeAutopilot *pilot)
{
  int32_t n_cells = 0;
  const SnakeCell *cells = pilot != NULL ? snake_autopilot_get_route (pilot, &n_cells) : NULL;

  viv_snake_scenery_set_route (scenery, cells, n_cells);
}

static void
assert_as_if_afresh (const VivSnakeGeometry *geometry, SnakeAutopilot *pilot, cairo_t *kept)
{
  g_autoptr (VivSnakeScenery) scenery = viv_snake_scenery_new (geometry, NULL, NULL);
  cairo_t *fresh = new_sheet ();

  show_route (scenery, pilot);
  paint_tiles (scenery, fresh, NULL);
  g_assert_true (
      memcmp (get_pixels (kept), get_pixels (fresh), (size_t) 4 * sheet.width * sheet.height) == 0);
  cairo_destroy (fresh);
}

static void
test_dirty_equals_full (void)
{
  for (int32_t index = 0; index < TEST_N_SETUPS; index++)
    {
      g_auto (VivSnakeSetup) setup = test_setup_new (index);
      g_autoptr (SnakeGame) game = test_game_new (&setup, 4);
      g_autoptr (SnakeAutopilot) pilot = snake_autopilot_new (game, 0);
      VivSnakeGeometry geometry = { game, viv_snake_palette_get (VIV_SNAKE_THEME_GARDEN, index % 2,
                                                                 FALSE) };
      cairo_region_t *damage = cairo_region_create ();
      g_autoptr (VivSnakeScenery) scenery = viv_snake_scenery_new (&geometry, add_damage, damage);
      cairo_t *kept = new_sheet ();
      SnakeRandom random = { index };

      viv_snake_geometry_fit (&geometry, WIDTH, HEIGHT);
      paint_tiles (scenery, kept, NULL);
      for (int32_t frame = 0; frame < 30 && !snake_game_get_cause (game); frame++)
        {
          /* A frame may come after several moves. */
          for (int32_t i = 0; i <= frame % 4 && !snake_game_get_cause (game); i++)
            {
              test_move_at_random (game, &random);
              viv_snake_scenery_follow_move (scenery);
            }

          SnakeAutopilot *shown = frame % 8 < 5 && !snake_game_get_cause (game) ? pilot : NULL;

          if (shown != NULL)
            snake_autopilot_choose (shown);
          show_route (scenery, shown);
          paint_tiles (scenery, kept, damage);
          if (frame % 3 == 0 || snake_game_get_cause (game))
            assert_as_if_afresh (&geometry, shown, kept);
        }

      cairo_destroy (kept);
      cairo_region_destroy (damage);
    }
}

static cairo_t *
paint_all (const VivSnakeGeometry *geometry, const VivSnakeSprites *sprites, VivSnakeTiming timing)
{
  g_autoptr (VivSnakeScenery) scenery = viv_snake_scenery_new (geometry, NULL, NULL);
  VivSnakeSprite list[VIV_SNAKE_MAX_SPRITES];
  const int32_t n_sprites = viv_snake_sprites_list (sprites, geometry, &timing, list);
  cairo_t *cr = new_sheet ();

  viv_snake_scenery_paint (scenery, cr, &sheet);
  for (int32_t i = 0; i < n_sprites; i++)
    viv_snake_sprite_paint (&list[i], geometry, cr);

  return cr;
}

/* Counts the pixels whose green is plainly different, and destroys both pictures. */
static int32_t
count_differences (cairo_t *a, cairo_t *b)
{
  const uint32_t *first = get_pixels (a);
  const uint32_t *second = get_pixels (b);
  int32_t count = 0;

  for (int32_t i = 0; i < sheet.width * sheet.height; i++)
    count += abs ((int32_t) (first[i] >> 8 & 0xff) - (int32_t) (second[i] >> 8 & 0xff)) > 48;
  cairo_destroy (a);
  cairo_destroy (b);

  return count;
}

/* The end of one glide is the start of the next, through turns and across wrapping edges. */
static void
test_glide_has_no_jumps (void)
{
  VivSnakeSetup setup = { snake_settings_get_plain (16, 12) };
  const VivSnakeSprites sprites = { 0 };

  setup.settings.grid.wraps = TRUE;
  setup.settings.start_length = 9;

  g_autoptr (SnakeGame) game = test_game_new (&setup, 2);
  const VivSnakeGeometry geometry = { game,
                                      viv_snake_palette_get (VIV_SNAKE_THEME_GARDEN, FALSE, FALSE),
                                      22 };

  for (const char *way = "UURRUUUUULLDDDDDD"; *way != '\0'; way++)
    {
      cairo_t *before = paint_all (&geometry, &sprites, (VivSnakeTiming){ 0, 1, TRUE });

      test_play (game, (const char[]){ *way, '\0' });
      g_assert_cmpint (snake_game_get_player (game, 0)->last_move.outcome, ==, SNAKE_ADVANCE);
      g_assert_cmpint (count_differences (
                           before, paint_all (&geometry, &sprites, (VivSnakeTiming){ 0, 0, TRUE })),
                       <, 12);
      g_assert_cmpint (
          count_differences (paint_all (&geometry, &sprites, (VivSnakeTiming){ 0, 0, TRUE }),
                             paint_all (&geometry, &sprites, (VivSnakeTiming){ 0, 0.5, TRUE })),
          >, 100);
    }
}

/* Eating and crashing are animated, unless animations are off. */
static void
test_animations (void)
{
  g_auto (VivSnakeSetup) setup = test_setup_new (0);
  g_autoptr (SnakeGame) game = test_game_new (&setup, 1);
  const VivSnakeGeometry geometry = { game,
                                      viv_snake_palette_get (VIV_SNAKE_THEME_GARDEN, TRUE, FALSE),
                                      24 };
  const SnakeMove *move = &snake_game_get_player (game, 0)->last_move;
  const int64_t soon = G_USEC_PER_SEC / 8;
  SnakeRandom random = { 1 };

  for (SnakeOutcome outcome = SNAKE_EAT; outcome <= SNAKE_COLLIDE; outcome++)
    {
      VivSnakeSprites sprites = { 0 };

      while (move->outcome != outcome)
        test_move_at_random (game, &random);
      viv_snake_sprites_follow_move (&sprites, game, 0);
      g_assert_true (viv_snake_sprites_is_busy (&sprites, soon));
      g_assert_false (viv_snake_sprites_is_busy (&sprites, G_USEC_PER_SEC / 2));

      for (gboolean animated = FALSE; animated <= TRUE; animated++)
        g_assert_cmpint (
            count_differences (
                paint_all (&geometry, &sprites,
                           (VivSnakeTiming){ soon, animated ? 1 : 0.3, animated }),
                paint_all (&geometry, &sprites, (VivSnakeTiming){ G_USEC_PER_SEC, 1, TRUE })) > 0,
            ==, animated);
    }
}

/* The ghost is a second game, which goes its own way. */
static void
test_twists_and_ghost (void)
{
  for (uint32_t i = 0; i <= SNAKE_N_TWISTS; i++)
    {
      VivSnakeSetup setup = { snake_settings_get_plain (16, 12) };

      setup.settings.twists = i < SNAKE_N_TWISTS ? 1U << i : SNAKE_ALL_TWISTS;
      setup.settings.n_foods = SNAKE_MAX_FOODS;
      setup.settings.start_length = 8;

      g_autoptr (SnakeGame) game = test_game_new (&setup, 3);
      g_autoptr (SnakeGame) ghost = test_game_new (&setup, 3);
      g_autoptr (SnakeAutopilot) pilot = snake_autopilot_new (game, 0);
      const VivSnakeGeometry geometry = {
        game, viv_snake_palette_get (i % VIV_SNAKE_N_THEMES, FALSE, FALSE), 22
      };
      cairo_region_t *damage = cairo_region_create ();
      g_autoptr (VivSnakeScenery) scenery = viv_snake_scenery_new (&geometry, add_damage, damage);
      VivSnakeSprites sprites = { 0 };
      cairo_t *kept = new_sheet ();
      SnakeRandom random = { i };

      paint_tiles (scenery, kept, NULL);
      for (int32_t move = 0; move < 90 && !snake_game_get_cause (game); move++)
        {
          VivSnakeSprite list[VIV_SNAKE_MAX_SPRITES];
          int32_t n_poisons = 0;
          int32_t n_portals = 0;

          /* Going straight on, a peaceful snake comes to wait at the edge. */
          const gboolean waits = (setup.settings.twists & SNAKE_TWIST_PEACEFUL) && move > 70;

          snake_game_move (
              game, (SnakeDirection[]){ waits ? SNAKE_UP : snake_autopilot_choose (pilot), 0 });
          if (!snake_game_get_cause (ghost))
            test_move_at_random (ghost, &random);
          viv_snake_scenery_follow_move (scenery);
          viv_snake_scenery_set_ghost (scenery, &snake_game_get_player (ghost, 0)->body);
          viv_snake_sprites_follow_move (&sprites, game, 0);
          paint_tiles (scenery, kept, damage);

          for (int32_t n =
                   viv_snake_sprites_list (&sprites, &geometry, &(VivSnakeTiming){ 0, 1 }, list);
               n-- > 0;)
            {
              n_poisons += list[n].kind == VIV_SNAKE_SPRITE_POISON;
              n_portals += list[n].kind == VIV_SNAKE_SPRITE_PORTAL;
            }
          g_assert_cmpint (n_poisons, ==, snake_game_get_foods (game)->n_poisons);
          g_assert_cmpint (n_portals, ==, setup.settings.twists & SNAKE_TWIST_PORTALS ? 2 : 0);
        }

      g_assert_cmpint (snake_game_get_player (game, 0)->n_eaten, >, 0);
      viv_snake_scenery_set_ghost (scenery, NULL);
      g_assert_false (cairo_region_is_empty (damage));
      paint_tiles (scenery, kept, damage);
      assert_as_if_afresh (&geometry, NULL, kept);
      cairo_destroy (kept);
      cairo_region_destroy (damage);
    }
}

/* CIE L*, from 0 to 100. */
static double
get_lightness (VivColour colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (size_t i = 0; i < 3; i++)
    luminance += weights[i] * pow ((colour >> 8 * i & 0xff) / 255.0, 2.2);

  return MAX (116 * cbrt (luminance) - 16, 0);
}

static void
test_greys_differ (void)
{
  for (int32_t style = 0; style < 4 * VIV_SNAKE_THEME_LCD; style++)
    {
      const VivSnakePalette *palette = viv_snake_palette_get (style / 4, style / 2 % 2, style % 2);
      const VivColour colours[] = { palette->ground[1], palette->wall, palette->food,
                                    palette->coats[0].skin, palette->coats[1].skin };

      for (size_t i = 0; i < G_N_ELEMENTS (colours); i++)
        for (size_t j = 0; j < i; j++)
          g_assert_cmpfloat (fabs (get_lightness (colours[i]) - get_lightness (colours[j])), >, 10);
      g_assert_true (palette->coats[0].spotted != palette->coats[1].spotted);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/painting/dirty-equals-full", test_dirty_equals_full);
  g_test_add_func ("/snake/painting/glide-has-no-jumps", test_glide_has_no_jumps);
  g_test_add_func ("/snake/painting/animations", test_animations);
  g_test_add_func ("/snake/painting/twists-and-ghost", test_twists_and_ghost);
  g_test_add_func ("/snake/painting/greys-differ", test_greys_differ);

  return g_test_run ();
}
