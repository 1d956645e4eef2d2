/* Pictures are made on another thread, from a store that the document goes on writing. */

#include "config.h"

#include "document-testing.h"
#include "viv-export.h"
#include "viv-job.h"

static gpointer
encode (const LifeBoard *board, gpointer format, const LifeMonitor *monitor, GError **error)
{
  const VivExportOptions options = { .palette = { 0x102030, 0xf0e0d0, 0x00ff00, 0x808080 } };

  return viv_export_to_bytes (board, *(const VivExportFormat *) format, &options, monitor, error);
}

static void
test_while_running (void)
{
  VivExportFormat formats[] = { VIV_EXPORT_PNG, VIV_EXPORT_SVG, VIV_EXPORT_GIF };
  g_autoptr (VivLifeController) controller = viv_life_controller_new (NULL);

  load_text (controller, R_PENTOMINO);
  for (size_t i = 0; i < G_N_ELEMENTS (formats) - !HAVE_GIF; i++)
    {
      g_auto (LifeBoard) board = { 0 };
      g_autoptr (GAsyncResult) result = NULL;

      life_board_set (&board, viv_life_controller_get_board (controller));
      for (int step = 0; step < 100; step++)
        viv_controller_step (VIV_CONTROLLER (controller));
      viv_job_run_async (
          &(VivJob){ encode, (GDestroyNotify) g_bytes_unref, &board, .input = &formats[i] }, NULL,
          keep_result, &result);
      await_result (&result);
      settle (controller);

      g_autoptr (GBytes) made = viv_job_run_finish (result, NULL);
      g_autoptr (GBytes) made_at_rest = encode (&board, &formats[i], NULL, NULL);

      g_assert_nonnull (made);

      /* Cairo numbers the surfaces in an SVG through the whole process. */
      g_assert_true (formats[i] == VIV_EXPORT_SVG || g_bytes_equal (made, made_at_rest));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-job/while-running", test_while_running);
  return g_test_run ();
}
