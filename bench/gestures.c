/* Prints the main thread's processor time for the slowest event of a drag, with its frame, for
 * each tool at its most costly: brush 64 and full symmetry, in a view of 1600×1000.
 *
 * Usage: build-aux/with-display bench-gestures */

#include <math.h>

#include "thread-time.h"
#include "viv-editor.h"
#include "viv-settings.h"

#define WIDTH 1600
#define HEIGHT 1000
#define N_JUMPS 8
#define N_SMALL_MOVES 5000

/* Out from a pixel a cell, as powers of two. Drawing is refused beyond the last. */
static const int32_t shrinks[] = { 0, 2, 4 };

typedef struct
{
  VivEditor *editor;
  VivCanvas *canvas;
  double started;
  double slowest;
} Gesture;

/* Waits for a frame, and counts all the work since the last one. */
static void
end_event (Gesture *gesture)
{
  const uint64_t n_frames = viv_canvas_get_n_frames (gesture->canvas);

  gtk_widget_queue_draw (GTK_WIDGET (gesture->canvas));
  while (viv_canvas_get_n_frames (gesture->canvas) == n_frames)
    g_main_context_iteration (NULL, TRUE);

  const double now = get_thread_milliseconds ();

  gesture->slowest = MAX (gesture->slowest, now - gesture->started);
  gesture->started = now;
}

static void
wait_for_commands (Gesture *gesture)
{
  while (viv_life_controller_is_busy (viv_editor_get_controller (gesture->editor)))
    end_event (gesture);
  end_event (gesture);
}

/* Jumps between the corners, and then, for the lasso's sake, winds a long way in small moves. */
static double
time_drag (VivEditor *editor, const VivTool *tool)
{
  Gesture gesture = { editor, viv_life_view_get_canvas (viv_editor_get_view (editor)) };
  const gboolean winds =
      viv_tool_has (tool, VIV_TOOL_SELECTS) && viv_tool_has (tool, VIV_TOOL_FOLLOWS_PATH);

  viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_CLEAR });
  viv_editor_send (editor, &(VivLifeCommand){ VIV_LIFE_SELECT });
  wait_for_commands (&gesture);
  gesture.slowest = 0;

  viv_editor_move_pointer (editor, 3, 7, 0);
  viv_editor_press (editor, FALSE, 0);
  for (int32_t i = 1; i <= N_JUMPS; i++)
    {
      viv_editor_move_pointer (editor, i % 2 ? 50 * i : WIDTH - 9 * i, i % 3 ? HEIGHT - i : 40, 0);
      end_event (&gesture);
    }
  for (int32_t i = 0; winds && i < N_SMALL_MOVES; i++)
    {
      viv_editor_move_pointer (editor, WIDTH / 2.0 + 700 * cos (i / 200.0),
                               HEIGHT / 2.0 + 450 * sin (i / 170.0), 0);
      if (i % 500 == 0)
        end_event (&gesture);
    }
  viv_editor_release (editor);
  wait_for_commands (&gesture);
  return gesture.slowest;
}

int
main (void)
{
  adw_init ();

  g_autoptr (GSettings) settings = viv_settings_new ("Life");
  g_autoptr (VivLifeController) controller = viv_life_controller_new (NULL);
  VivLifeView *view = viv_life_view_new (controller, settings);
  g_autoptr (VivEditor) editor = viv_editor_new (controller, view, settings);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", view, "decorated", FALSE,
                                    "default-width", WIDTH, "default-height", HEIGHT, NULL);

  g_settings_delay (settings);
  g_settings_set_int (settings, "brush-size", 64);
  g_settings_set_string (settings, "symmetry", "full");
  gtk_window_present (window);
  end_event (&(Gesture){ editor, viv_life_view_get_canvas (view) });

  for (size_t i = 0; i < G_N_ELEMENTS (shrinks); i++)
    {
      const VivSheet *sheet = &viv_life_view_get_viewport (view)->sheet;

      while (sheet->size > 1 || (int32_t) sheet->shrink < shrinks[i])
        viv_life_view_zoom (view, -1, WIDTH / 2.0, HEIGHT / 2.0);

      g_print ("%d cells a pixel:", 1 << shrinks[i]);
      for (const VivToolInfo *info = viv_tools_list (); info->id != NULL; info++)
        {
          g_settings_set_string (settings, "tool", info->id);
          g_print (" %s %.0f ms;", info->id, time_drag (editor, info->tool));
        }
      g_print ("\n");
    }

  gtk_window_destroy (window);
  return 0;
}
