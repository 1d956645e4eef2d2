#include <math.h>
#include <string.h>

#include "view-testing.h"
#include "viv-life-painter.h"

static void
drag_at_random (Board *board, GRand *random)
{
  const VivToolInfo *tools = viv_tools_list ();

  g_settings_set_string (board->settings, "tool", tools[g_rand_int_range (random, 0, 10)].id);
  viv_editor_move_pointer (board->editor, g_rand_int_range (random, 0, 500),
                           g_rand_int_range (random, 0, 400), 0);
  viv_editor_press (board->editor, g_rand_int_range (random, 0, 5) == 0, 0);
  viv_editor_move_pointer (board->editor, g_rand_int_range (random, 0, 500),
                           g_rand_int_range (random, 0, 400), 0);
  board_draw (board, FALSE);
  if (g_rand_boolean (random))
    viv_editor_release (board->editor);
}

static void
change_something (Board *board, GRand *random)
{
  static const char *const colourings[] = { "plain", "age", "trails" };
  g_autoptr (GAsyncQueue) promise = promise_text (GLIDER);

  switch (g_rand_int_range (random, 0, 16))
    {
    case 0:
      viv_life_view_zoom (board->view, g_rand_int_range (random, -4, 5), 250, 200);
      break;
    case 1:
    case 2:
    case 3:
      viv_life_view_pan (board->view, g_rand_int_range (random, -90, 90),
                         g_rand_int_range (random, -90, 90));
      break;
    case 4:
    case 5:
    case 6:
      drag_at_random (board, random);
      break;
    case 7:
      viv_editor_float (board->editor, promise);
      break;
    case 8:
      viv_editor_nudge (board->editor, 1, -1, g_rand_boolean (random) ? GDK_CONTROL_MASK : 0);
      break;
    case 9:
      SEND (board->controller, VIV_LIFE_UNDO);
      break;
    case 10:
      if (g_rand_boolean (random))
        g_settings_set_string (board->settings, "colouring",
                               colourings[g_rand_int_range (random, 0, 3)]);
      else
        viv_life_view_fit (board->view, NULL);
      break;
    default:
      SEND (board->controller, VIV_LIFE_STEP, .count = g_rand_int_range (random, 1, 4));
    }
}

static void
test_dirty_equals_full (Board *board, gconstpointer text)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (text));

  SEND (board->controller, VIV_LIFE_RANDOM_FILL, .random_fill.area = { -20, -20, 19, 19 },
        .random_fill.density = 0.3);
  for (int round = 0; round < 120; round++)
    {
      for (int i = 0; i < 3; i++)
        {
          board_draw (board, FALSE);
          change_something (board, random);
        }

      cairo_surface_t *dirty = board_draw (board, TRUE);

      viv_canvas_invalidate_all (board->canvas);

      cairo_surface_t *full = board_draw (board, TRUE);
      const int size =
          cairo_image_surface_get_stride (full) * cairo_image_surface_get_height (full);

      g_assert_cmpmem (cairo_image_surface_get_data (dirty), size,
                       cairo_image_surface_get_data (full), size);
      cairo_surface_destroy (dirty);
      cairo_surface_destroy (full);
    }
}

static const double scales[] = { 1.25, 4.0 / 3, 1.5, 1.75, 2 };

/* Renders a frame as a window would, with the widget at a point of it. */
static cairo_surface_t *
render_in_window (Board *board, double scale, double corner, gboolean textures)
{
  const double offset = fmod (corner * scale, 1);

  viv_canvas_assume_output (board->canvas, &(VivCanvasOutput){ scale, offset, offset, textures });

  const cairo_rectangle_int_t view = viv_canvas_get_view (board->canvas);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  cairo_t *cr = cairo_create (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  settle (board->controller);
  gtk_snapshot_scale (snapshot, (float) scale, (float) scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) corner, (float) corner));
  GTK_WIDGET_GET_CLASS (board->canvas)->snapshot (GTK_WIDGET (board->canvas), snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  /* Any seam shows this. */
  cairo_set_source_rgb (cr, 1, 0, 1);
  cairo_paint (cr);
  cairo_translate (cr, -floor (corner * scale), -floor (corner * scale));
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

/* The whole view in one piece, by a new painter, with no canvas and no render node. */
static cairo_surface_t *
paint_directly (Board *board, double scale)
{
  const VivViewport *viewport = viv_life_view_get_viewport (board->view);
  const LifeBoard *cells = viv_life_controller_get_board (board->controller);
  const VivLifeScene scene = { .sheet = viewport->sheet,
                               .palette = viv_palette_get_default (FALSE, FALSE),
                               .border_width = (int32_t) scale,
                               .thickness = (int32_t) scale,
                               .rule = cells->rule,
                               .layers[VIV_LAYER_CELLS] = cells->pattern };
  g_autoptr (VivLifePainter) painter = viv_life_painter_new ();
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->view.width, viewport->view.height);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, -viewport->view.x, -viewport->view.y);
  viv_life_painter_paint (painter, &scene, NULL, cr, &viewport->view);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static void
assert_same_and_destroy (cairo_surface_t *a, cairo_surface_t *b)
{
  const uint32_t *pixels_a = (const uint32_t *) cairo_image_surface_get_data (a);
  const uint32_t *pixels_b = (const uint32_t *) cairo_image_surface_get_data (b);
  int n_wrong = 0;

  for (int i = 0; i < cairo_image_surface_get_width (a) * cairo_image_surface_get_height (a); i++)
    n_wrong += ((pixels_a[i] ^ pixels_b[i]) & 0xffffff) != 0;
  g_assert_cmpint (n_wrong, ==, 0);
  cairo_surface_destroy (a);
  cairo_surface_destroy (b);
}

static void
test_exact_at_every_scale (Board *board, gconstpointer text)
{
  board_resize (board, 301, 203);
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (scales); i++)
    {
      const double scale = scales[i / 2];
      const gboolean textures = i % 2;
      const VivViewport *viewport = viv_life_view_get_viewport (board->view);

      cairo_surface_destroy (render_in_window (board, scale, 301, textures));
      g_settings_set_int (board->settings, "cell-size", 5 + (int) i);
      viv_life_view_pan (board->view, 100001, -120003);
      g_assert_cmpint (viewport->view.x, >, 100000);
      g_assert_cmpint (viewport->sheet.size, ==, lround ((5.0 + (double) i) * scale));

      SEND (board->controller, VIV_LIFE_RANDOM_FILL,
            .random_fill.area = viv_sheet_get_cells (&viewport->sheet, &viewport->view),
            .random_fill.density = 0.3);
      for (int frame = 0; frame < 2; frame++)
        {
          cairo_surface_t *shown = render_in_window (board, scale, 301 + 46 * frame, textures);

          assert_same_and_destroy (shown, paint_directly (board, scale));
          viv_life_view_pan (board->view, 37.3, 11.6);
        }
    }
}

static void
test_scale_keeps_the_place (Board *board, gconstpointer text)
{
  const VivViewport *viewport = viv_life_view_get_viewport (board->view);

  viv_life_view_pan (board->view, 1234, -567);

  const LifePoint cell = viv_viewport_get_cell (viewport, 250, 200);

  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      viv_canvas_assume_output (board->canvas, &(VivCanvasOutput){ scales[i] });

      const LifeViewPlace place = viv_life_view_get_place (board->view);

      g_assert_cmpint (place.cell_size, ==, 12);
      viv_life_view_set_place (board->view, &place);
      g_assert_cmpint (viv_viewport_get_cell (viewport, 250, 200).x, ==, cell.x);
      g_assert_cmpint (viv_viewport_get_cell (viewport, 250, 200).y, ==, cell.y);
    }
}

static void
test_pixels_are_the_cells (Board *board, gconstpointer text)
{
  const VivPalette palette = viv_palette_get_default (FALSE, FALSE);
  const VivViewport *viewport = viv_life_view_get_viewport (board->view);
  const LifeRect grid = { -15, -10, 14, 9 };

  g_settings_set_boolean (board->settings, "show-grid", FALSE);
  SEND (board->controller, VIV_LIFE_RANDOM_FILL, .random_fill.area = grid,
        .random_fill.density = 0.5);
  SEND (board->controller, VIV_LIFE_STEP, .count = 2);

  cairo_surface_t *image = board_draw (board, TRUE);
  const uint32_t *pixels = (const uint32_t *) cairo_image_surface_get_data (image);
  LifePattern *pattern = viv_life_controller_get_board (board->controller)->pattern;
  const LifeRule *rule = viv_life_controller_get_board (board->controller)->rule;

  g_assert_cmphex (pixels[0] & 0xffffff, ==, palette.background);
  for (int i = 0; i < 500 * 400; i++)
    {
      const div_t at = div (i, 500);
      const LifePoint cell = viv_viewport_get_cell (viewport, at.rem, at.quot);

      if (life_rect_contains (&grid, cell))
        g_assert_cmphex (
            pixels[i] & 0xffffff, ==,
            viv_palette_get_state (&palette, rule, life_pattern_get_cell (pattern, cell)));
    }

  cairo_surface_destroy (image);
}

static void
test_glider_is_cheap (Board *board, gconstpointer text)
{
  static const int32_t sizes[] = { 1, 4, 8, 12, 24 };

  board_resize (board, 1600, 1000);
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      load_text (board->controller, GLIDER);
      g_settings_set_int (board->settings, "cell-size", sizes[i]);
      board_draw (board, FALSE);

      for (int frame = 0; frame < 64; frame++)
        {
          const uint64_t before = viv_canvas_get_painted_pixels (board->canvas);

          SEND (board->controller, VIV_LIFE_STEP, .count = 1);
          board_draw (board, FALSE);
          g_assert_cmpuint (viv_canvas_get_painted_pixels (board->canvas), >, before);
          g_assert_cmpuint (viv_canvas_get_painted_pixels (board->canvas) - before, <,
                            1600 * 1000 / 20);
        }
    }
}

static void
test_pan_reuses_tiles (Board *board, gconstpointer text)
{
  board_resize (board, 1600, 1000);
  board_draw (board, FALSE);

  const uint64_t whole = viv_canvas_get_painted_pixels (board->canvas);

  board_draw (board, FALSE);
  g_assert_cmpuint (viv_canvas_get_painted_pixels (board->canvas), ==, whole);
  viv_life_view_pan (board->view, VIV_CANVAS_TILE_SIDE, 0);
  board_draw (board, FALSE);
  g_assert_cmpuint (viv_canvas_get_painted_pixels (board->canvas) - whole, <, whole / 10);
}

static uint32_t
get_cell_colour (Board *board, LifePoint cell)
{
  cairo_surface_t *image = board_draw (board, TRUE);
  const VivViewport *viewport = viv_life_view_get_viewport (board->view);
  const cairo_rectangle_int_t at =
      viv_sheet_project (&viewport->sheet, &(LifeRect){ cell.x, cell.y, cell.x, cell.y });
  const uint32_t pixel = ((const uint32_t *) cairo_image_surface_get_data (
      image))[(at.y - viewport->view.y + 2) * viewport->view.width + at.x - viewport->view.x + 2];

  cairo_surface_destroy (image);
  return pixel & 0xffffff;
}

static void
show_generations (Board *board, int n_generations)
{
  for (int i = 0; i < n_generations; i++)
    {
      board_draw (board, FALSE);
      SEND (board->controller, VIV_LIFE_STEP, .count = 1);
    }
}

static void
test_colouring (Board *board, gconstpointer text)
{
  const VivPalette palette = viv_palette_get_default (FALSE, FALSE);

  g_settings_set_string (board->settings, "colouring", "age");
  show_generations (board, 40);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 1, 0 }), ==, palette.live);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 0, 0 }), !=, palette.live);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 1, 1 }), ==, palette.dead);

  g_settings_set_string (board->settings, "colouring", "trails");
  show_generations (board, 2);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 0, 0 }), ==, palette.live);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 1, 1 }), !=, palette.dead);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 0, 1 }), ==, palette.dead);

  viv_life_view_zoom (board->view, 1, 100, 100);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 1, 1 }), !=, palette.dead);

  SEND (board->controller, VIV_LIFE_RESET);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 1, 1 }), ==, palette.dead);
}

static void
test_look_ahead (Board *board, gconstpointer text)
{
  const VivPalette palette = viv_palette_get_default (FALSE, FALSE);
  g_autoptr (GAsyncQueue) promise = promise_text (GLIDER);

  /* In 40 generations the glider's bottom row goes from y = 1 to y = 11. */
  g_settings_set_int (board->settings, "look-ahead", 40);
  viv_editor_float (board->editor, promise);
  while (get_cell_colour (board, (LifePoint){ 10, 11 }) == palette.dead)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 5, 6 }), !=, palette.dead);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 5, 6 }), !=,
                   get_cell_colour (board, (LifePoint){ 10, 11 }));
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 12, 13 }), ==, palette.dead);
  viv_editor_escape (board->editor);
  g_assert_cmphex (get_cell_colour (board, (LifePoint){ 10, 11 }), ==, palette.dead);
}

int
main (int argc, char **argv)
{
  const struct
  {
    const char *path;
    const char *pattern;
    void (*test) (Board *board, gconstpointer text);
  } tests[] = {
    { "/life-view/dirty-equals-full/plane", R_PENTOMINO, test_dirty_equals_full },
    { "/life-view/dirty-equals-full/states", "x = 0, y = 0, rule = 345/2/4:K70*,50\n!",
      test_dirty_equals_full },
    { "/life-view/dirty-equals-full/hexagons", "x = 0, y = 0, rule = B2/S34H:T70,50\n!",
      test_dirty_equals_full },
    { "/life-view/exact-at-every-scale/squares", GLIDER, test_exact_at_every_scale },
    { "/life-view/exact-at-every-scale/hexagons", "x = 0, y = 0, rule = B2/S34H\n!",
      test_exact_at_every_scale },
    { "/life-view/scale-keeps-the-place", GLIDER, test_scale_keeps_the_place },
    { "/life-view/pixels-are-the-cells", "x = 0, y = 0, rule = 345/2/4:T30,20\n!",
      test_pixels_are_the_cells },
    { "/life-view/glider-is-cheap", GLIDER, test_glider_is_cheap },
    { "/life-view/pan-reuses-tiles", GLIDER, test_pan_reuses_tiles },
    { "/life-view/colouring", "3o!", test_colouring },
    { "/life-view/look-ahead", "x = 0, y = 0\n!", test_look_ahead },
  };

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  for (size_t i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Board, tests[i].pattern, board_set_up, tests[i].test,
                board_tear_down);
  return g_test_run ();
}
