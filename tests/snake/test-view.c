/* The board widget: how much it draws, and when. This needs a display. */

#include <math.h>
#include <string.h>

#include "fake-clock.h"
#include "snake-testing.h"
#include "viv-snake-view.h"

#define WIDTH 1600
#define HEIGHT 1000
#define FRAME (G_USEC_PER_SEC / 60)

typedef struct
{
  FakeClock *clock;
  VivSnakeController *controller;
  VivSnakeView *view;
} Rig;

/* A frame as the canvas hands it to GTK. The widget is in no window, so no real frame comes. */
static GskRenderNode *
draw (VivSnakeView *view)
{
  GtkWidget *canvas = GTK_WIDGET (viv_snake_view_get_canvas (view));
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (canvas)->snapshot (canvas, snapshot);

  return gtk_snapshot_free_to_node (snapshot);
}

static void
allocate (VivSnakeView *view, int32_t width, int32_t height)
{
  gtk_widget_measure (GTK_WIDGET (view), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (view), width, height, -1, NULL);
  gsk_render_node_unref (draw (view));
}

static Rig
rig_new (const VivSnakeSetup *setup, gboolean animated)
{
  Rig rig = { fake_clock_new () };

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animated, NULL);
  rig.controller = test_controller_new (rig.clock, setup, 1);
  rig.view = VIV_SNAKE_VIEW (g_object_ref_sink (viv_snake_view_new (rig.controller)));
  viv_snake_controller_set_autopilot (rig.controller, TRUE);

  return rig;
}

static void
rig_clear (Rig *rig)
{
  g_assert_finalize_object (rig->view);
  g_assert_finalize_object (rig->controller);
  g_assert_finalize_object (rig->clock);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rig, rig_clear)

/* Returns the pixels drawn. */
static uint64_t
run_frame (const Rig *rig)
{
  const uint64_t before = viv_snake_view_get_painted_pixels (rig->view);

  fake_clock_advance (rig->clock, FRAME);
  gsk_render_node_unref (draw (rig->view));

  return viv_snake_view_get_painted_pixels (rig->view) - before;
}

static void
test_draws_little (void)
{
  static const struct
  {
    SnakeGrid grid;
    int32_t length;
    SnakeTwists twists;
  } cases[] = { { { 20, 16 }, 10 },
                { { 32, 24 }, 10, SNAKE_ALL_TWISTS },
                { { 100, 62 }, 10 },
                { { 100, 62 }, 2000 } };
  const int32_t n_frames = 600;

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      VivSnakeSetup setup = { snake_settings_get_plain (cases[i].grid.width,
                                                        cases[i].grid.height) };

      setup.settings.start_length = cases[i].length;
      setup.settings.twists = cases[i].twists;

      g_auto (Rig) rig = rig_new (&setup, TRUE);
      double mean = 0;
      double worst = 0;

      allocate (rig.view, WIDTH, HEIGHT);
      viv_snake_controller_turn (rig.controller, 0, SNAKE_UP);
      for (int32_t frame = 0; frame < n_frames; frame++)
        {
          const double percent = 100.0 * run_frame (&rig) / (WIDTH * HEIGHT);

          g_assert_true (percent > 0 || cases[i].twists & SNAKE_TWIST_PEACEFUL);
          mean += percent / n_frames;
          /* A soup changes cells by the dozen, and those must be drawn. */
          const SnakeBoard *board =
              snake_game_get_board (viv_snake_controller_get_game (rig.controller));
          const double side = (double) HEIGHT / board->grid.height;
          const double soup = 100.0 * board->n_changes * side * side / (WIDTH * HEIGHT);

          worst = MAX (worst, percent - (cases[i].twists & SNAKE_TWIST_LIFE ? soup : 0));
        }

      g_test_message ("%d×%d, length %d: %.2f%% a frame, %.2f%% at worst", cases[i].grid.width,
                      cases[i].grid.height, cases[i].length, mean, worst);
      g_assert_cmpfloat (worst, <, 5);
    }
}

static cairo_surface_t *
render (VivSnakeView *view)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 300);
  cairo_t *cr = cairo_create (surface);
  GskRenderNode *node = draw (view);

  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}

static void
test_kept_nodes_equal_new_ones (void)
{
  for (int32_t index = 1; index < TEST_N_SETUPS; index += 3)
    {
      g_auto (VivSnakeSetup) setup = test_setup_new (index);
      g_auto (Rig) rig = rig_new (&setup, TRUE);

      viv_snake_view_set_show_route (rig.view, TRUE);
      allocate (rig.view, 400, 300);
      viv_controller_start (VIV_CONTROLLER (rig.controller));
      for (int32_t round = 0; round < 8; round++)
        {
          for (int32_t frame = 0; frame < 37; frame++)
            run_frame (&rig);

          cairo_surface_t *kept = render (rig.view);

          /* A change of size makes it forget all that it has drawn. */
          allocate (rig.view, 401, 300);
          allocate (rig.view, 400, 300);

          cairo_surface_t *fresh = render (rig.view);

          g_assert_true (memcmp (cairo_image_surface_get_data (kept),
                                 cairo_image_surface_get_data (fresh), 4 * 400 * 300) == 0);
          cairo_surface_destroy (kept);
          cairo_surface_destroy (fresh);
        }
    }
}

/* As a window draws it, with the widget @corner logical pixels from the window's own. */
static cairo_surface_t *
render_scaled (VivSnakeView *view, double scale, double corner, gboolean textures)
{
  VivCanvas *canvas = viv_snake_view_get_canvas (view);
  const double offset = fmod (corner * scale, 1);

  viv_canvas_assume_output (canvas, &(VivCanvasOutput){ scale, offset, offset, textures });

  const cairo_rectangle_int_t size = viv_canvas_get_view (canvas);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.width, size.height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GskRenderNode) node = draw (view);

  cairo_translate (cr, offset, offset);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}

static void
test_exact_at_every_scale (void)
{
  static const double scales[] = { 1.25, 4.0 / 3, 1.5, 1.75 };

  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_auto (VivSnakeSetup) setup = test_setup_new (0);
      g_auto (Rig) rig = rig_new (&setup, TRUE);
      int32_t n_wrong = 0;

      allocate (rig.view, 400, 300);
      cairo_surface_destroy (render_scaled (rig.view, scales[i], 301, FALSE));
      viv_controller_start (VIV_CONTROLLER (rig.controller));
      for (int32_t frame = 0; frame < 37; frame++)
        run_frame (&rig);

      cairo_surface_t *kept = render_scaled (rig.view, scales[i], 301, FALSE);

      allocate (rig.view, 401, 300);
      allocate (rig.view, 400, 300);

      cairo_surface_t *fresh = render_scaled (rig.view, scales[i], 0, TRUE);
      const uint8_t *a = cairo_image_surface_get_data (kept);
      const uint8_t *b = cairo_image_surface_get_data (fresh);

      /* A sprite in a texture is blended in two steps, and so rounded twice. */
      for (int32_t k = 0;
           k < cairo_image_surface_get_stride (kept) * cairo_image_surface_get_height (kept); k++)
        n_wrong += ABS (a[k] - b[k]) > 2;
      g_assert_cmpint (n_wrong, ==, 0);
      cairo_surface_destroy (kept);
      cairo_surface_destroy (fresh);
    }
}

static void
test_no_glide_without_animations (void)
{
  g_auto (VivSnakeSetup) setup = test_setup_new (0);
  g_auto (Rig) rig = rig_new (&setup, FALSE);
  int32_t n_drawn = 0;

  allocate (rig.view, 400, 300);
  viv_controller_start (VIV_CONTROLLER (rig.controller));
  for (int32_t frame = 0; frame < 61; frame++)
    n_drawn += run_frame (&rig) > 0;
  g_assert_cmpint (n_drawn, ==, setup.settings.speed);
  g_assert_false (viv_snake_view_is_animating (rig.view));
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_for_frames (VivCanvas *canvas, uint64_t count)
{
  const uint64_t goal = viv_canvas_get_n_frames (canvas) + count;

  while (viv_canvas_get_n_frames (canvas) < goal)
    g_main_context_iteration (NULL, TRUE);
}

static void
idle_a_while (void)
{
  gboolean done = FALSE;

  g_timeout_add_once (200, set_flag, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_paused_window_is_idle (void)
{
  g_auto (VivSnakeSetup) setup = test_setup_new (0);
  g_auto (Rig) rig = rig_new (&setup, TRUE);
  VivCanvas *canvas = viv_snake_view_get_canvas (rig.view);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", rig.view, NULL);

  /* The game's clock stands still within a glide, yet frames keep coming. */
  gtk_window_present (window);
  viv_snake_controller_turn (rig.controller, 0, SNAKE_UP);
  wait_for_frames (canvas, 5);

  viv_controller_pause (VIV_CONTROLLER (rig.controller));
  g_assert_cmpuint (fake_clock_count_alarms (rig.clock), ==, 0);
  fake_clock_advance (rig.clock, G_USEC_PER_SEC);
  while (viv_snake_view_is_animating (rig.view))
    g_main_context_iteration (NULL, TRUE);
  idle_a_while ();

  const uint64_t n_frames = viv_canvas_get_n_frames (canvas);

  idle_a_while ();
  g_assert_cmpuint (viv_canvas_get_n_frames (canvas), ==, n_frames);
  gtk_window_set_child (window, NULL);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/snake/view/draws-little", test_draws_little);
  g_test_add_func ("/snake/view/kept-nodes-equal-new-ones", test_kept_nodes_equal_new_ones);
  g_test_add_func ("/snake/view/exact-at-every-scale", test_exact_at_every_scale);
  g_test_add_func ("/snake/view/no-glide-without-animations", test_no_glide_without_animations);
  g_test_add_func ("/snake/view/paused-window-is-idle", test_paused_window_is_idle);

  return g_test_run ();
}
