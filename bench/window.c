/* Runs patterns in a real Life view of 1600×1000, and prints the main thread's processor time for a
 * frame, and how long an edit takes to come back from the middle of a huge step.
 *
 * Usage: build-aux/with-display bench-window [FILE...]    It runs a 2048×2048 soup first. */

#include "life-shape.h"
#include "thread-time.h"
#include "viv-life-view.h"
#include "viv-settings.h"
#include "viv-speed.h"

#define N_FRAMES 120
#define N_EDITS 10
#define HUGE_EXPONENT 40

static void
wait_for_commands (VivLifeController *controller)
{
  while (viv_life_controller_is_busy (controller))
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_frames (VivCanvas *canvas, uint64_t n_frames)
{
  const uint64_t end = viv_canvas_get_n_frames (canvas) + n_frames;

  while (viv_canvas_get_n_frames (canvas) < end)
    g_main_context_iteration (NULL, TRUE);
}

static double
time_frames (VivLifeView *view)
{
  wait_for_frames (viv_life_view_get_canvas (view), 2);

  const double start = get_thread_milliseconds ();

  wait_for_frames (viv_life_view_get_canvas (view), N_FRAMES);
  return (get_thread_milliseconds () - start) / N_FRAMES;
}

static double
time_slowest_edit (VivLifeController *controller)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  int64_t slowest = 0;

  for (int64_t i = 0; i < N_EDITS; i++)
    {
      g_autoptr (LifePattern) cell = life_shape_rectangle (store, &(LifeRect){ i, 0, i, 0 });

      viv_life_controller_send (
          controller,
          &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = INT64_C (1) << HUGE_EXPONENT });
      g_usleep ((gulong) (i + 1) * 100 * G_TIME_SPAN_MILLISECOND);

      const int64_t start = g_get_monotonic_time ();

      viv_life_controller_send (
          controller, &(VivLifeCommand){ VIV_LIFE_PAINT, .paint.mask = cell, .paint.cells = cell });
      wait_for_commands (controller);

      const int64_t elapsed = g_get_monotonic_time () - start;

      slowest = MAX (slowest, elapsed);
    }

  return (double) slowest / 1000;
}

static void
measure (const char *name, VivLifeController *controller, VivLifeView *view)
{
  wait_for_commands (controller);
  viv_life_view_fit (view, NULL);
  viv_speed_set_level (controller, VIV_N_PACED_SPEEDS);
  viv_controller_start (VIV_CONTROLLER (controller));

  const double fitted = time_frames (view);

  viv_life_view_zoom (view, (int32_t) viv_life_view_get_viewport (view)->sheet.shrink, 800, 500);

  const double close = time_frames (view);

  viv_controller_pause (VIV_CONTROLLER (controller));
  g_print ("%s: %.1f ms a frame fitted, %.1f ms at a pixel a cell; slowest edit %.0f ms\n", name,
           fitted, close, time_slowest_edit (controller));
}

int
main (int argc, char **argv)
{
  adw_init ();

  g_autoptr (GSettings) settings = viv_settings_new ("Life");
  g_autoptr (VivLifeController) controller = viv_life_controller_new (NULL);
  VivLifeView *view = viv_life_view_new (controller, settings);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", view, "decorated", FALSE,
                                    "default-width", 1600, "default-height", 1000, NULL);

  gtk_window_present (window);
  wait_for_frames (viv_life_view_get_canvas (view), 1);
  viv_life_controller_send (controller, &(VivLifeCommand){ VIV_LIFE_RANDOM_FILL,
                                                           .random_fill.area = { 0, 0, 2047, 2047 },
                                                           .random_fill.density = 0.5 });
  measure ("2048×2048 soup", controller, view);

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[i]);

      viv_life_controller_send (controller, &(VivLifeCommand){ VIV_LIFE_LOAD, .load.file = file,
                                                               .load.discard_changes = TRUE });
      measure (argv[i], controller, view);
    }

  gtk_window_destroy (window);
  return 0;
}
