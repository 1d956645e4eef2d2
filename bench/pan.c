/* Pans across a soup in a Life view of 1600×1000, at each scale, and prints the pixels that Cairo
 * rasterised beside those that came into view, and the main thread's processor time for a frame.
 *
 * Usage: build-aux/with-display bench-pan */

#include "thread-time.h"
#include "viv-life-view.h"
#include "viv-settings.h"

#define WIDTH 1600
#define HEIGHT 1000
#define N_FRAMES 600
#define STEP_X 7
#define STEP_Y 3

static void
draw (VivCanvas *canvas)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (canvas)->snapshot (GTK_WIDGET (canvas), snapshot);
  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
}

static void
measure (VivLifeView *view, double scale)
{
  VivCanvas *canvas = viv_life_view_get_canvas (view);

  viv_canvas_assume_output (canvas, &(VivCanvasOutput){ .scale = scale, .textures = TRUE });
  viv_life_view_set_place (view, &(LifeViewPlace){ .cell_size = 8 });
  draw (canvas);

  const uint64_t before = viv_canvas_get_painted_pixels (canvas);
  const double start = get_thread_milliseconds ();

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      viv_life_view_pan (view, STEP_X, STEP_Y);
      draw (canvas);
    }

  const double painted = (double) (viv_canvas_get_painted_pixels (canvas) - before) / N_FRAMES;
  const double exposed = (STEP_X * HEIGHT + STEP_Y * (WIDTH - STEP_X)) * scale * scale;

  g_print ("%.0f%%: %.0f pixels a frame, %.2f times those exposed, %.2f%% of the view; %.2f ms\n",
           scale * 100, painted, painted / exposed,
           100 * painted / (WIDTH * HEIGHT * scale * scale),
           (get_thread_milliseconds () - start) / N_FRAMES);
}

int
main (void)
{
  static const double scales[] = { 1, 1.25, 4.0 / 3, 1.5, 1.75, 2 };

  adw_init ();

  g_autoptr (GSettings) settings = viv_settings_new ("Life");
  g_autoptr (VivLifeController) controller = viv_life_controller_new (NULL);
  g_autoptr (VivLifeView) view = g_object_ref_sink (viv_life_view_new (controller, settings));
  GtkWidget *canvas = GTK_WIDGET (viv_life_view_get_canvas (view));

  viv_life_controller_send (controller,
                            &(VivLifeCommand){ VIV_LIFE_RANDOM_FILL,
                                               .random_fill.area = { -200, -200, 800, 400 },
                                               .random_fill.density = 0.5 });
  while (viv_life_controller_is_busy (controller))
    g_main_context_iteration (NULL, TRUE);

  GTK_WIDGET_GET_CLASS (canvas)->size_allocate (canvas, WIDTH, HEIGHT, -1);
  for (size_t i = 0; i < G_N_ELEMENTS (scales); i++)
    measure (view, scales[i]);
  return 0;
}
