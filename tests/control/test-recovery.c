#include <glib/gstdio.h>

#include "document-testing.h"
#include "fake-clock.h"
#include "scratch.h"
#include "viv-recovery.h"

/* One run of the app. */
typedef struct
{
  FakeClock *clock;
  VivLifeController *controller;
  VivRecovery *recovery;
} Run;

static Run
run_start (const char *folder)
{
  Run run = { fake_clock_new () };

  run.controller = viv_life_controller_new (VIV_CLOCK (run.clock));
  run.recovery = viv_recovery_new (run.controller, folder);
  return run;
}

/* Without a flush, as a crash would. It waits only for writes that have begun. */
static void
run_end (Run *run)
{
  gpointer recovery = run->recovery;

  g_object_run_dispose (recovery);
  g_object_run_dispose (G_OBJECT (run->controller));
  while (g_atomic_int_get (&G_OBJECT (recovery)->ref_count) > 1)
    g_main_context_iteration (NULL, FALSE);
  g_object_unref (recovery);
  g_object_unref (run->controller);
  g_object_unref (run->clock);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_end)

static gboolean
restore (const Run *run, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  viv_recovery_restore_async (run->recovery, FALSE, keep_result, &result);
  await_result (&result);
  return viv_recovery_finish (run->recovery, result, error);
}

static gboolean
flush (const Run *run, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  viv_recovery_flush_async (run->recovery, keep_result, &result);
  await_result (&result);
  return viv_recovery_finish (run->recovery, result, error);
}

static guint
count_files (const char *folder, const char *suffix)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    count += g_str_has_suffix (name, suffix);
  return count;
}

static guint
get_population (const Run *run)
{
  settle (run->controller);
  return (guint) life_pattern_get_population (
      viv_life_controller_get_board (run->controller)->pattern);
}

static void
crash_with_cells (const char *folder, int64_t n_cells)
{
  g_auto (Run) run = run_start (folder);

  for (int64_t i = 0; i < n_cells; i++)
    send_cell (run.controller, i, 0, 0);
  settle (run.controller);
  fake_clock_advance (run.clock, 3 * G_TIME_SPAN_SECOND);
}

static void
test_written_soon_and_kept_until_saved (void)
{
  const char *folder = scratch_folder_new ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "saved.rle", NULL);

  crash_with_cells (folder, 0);
  g_assert_cmpuint (count_files (folder, ""), ==, 0);
  crash_with_cells (folder, 3);

  for (int i = 0; i < 2; i++)
    {
      g_auto (Run) run = run_start (folder);

      g_assert_true (restore (&run, NULL));
      g_assert_cmpuint (get_population (&run), ==, 3);
      g_assert_true (viv_life_controller_get_snapshot (run.controller)->modified);
      if (i == 1)
        SEND (run.controller, VIV_LIFE_SAVE, .save.file = file);
      settle (run.controller);
      fake_clock_advance (run.clock, 0);
    }

  g_assert_cmpuint (count_files (folder, ""), ==, 1);
  g_assert_true (g_file_query_exists (file, NULL));
}

static void
test_each_run_has_its_own (void)
{
  const char *folder = scratch_folder_new ();

  crash_with_cells (folder, 3);
  crash_with_cells (folder, 5);

  g_auto (Run) first = run_start (folder);
  g_auto (Run) second = run_start (folder);

  g_assert_true (restore (&first, NULL));
  g_assert_true (restore (&second, NULL));
  g_assert_cmpuint (get_population (&first) * get_population (&second), ==, 15);

  /* Both files are now in use. */
  g_assert_false (viv_recovery_has_orphans (first.recovery));
}

/* Both a fresh file and the stored sample hold this. */
static void
assert_sample_work (const char *folder)
{
  g_auto (Run) run = run_start (folder);

  g_assert_true (restore (&run, NULL));

  const VivUndoState *now = &viv_life_controller_get_snapshot (run.controller)->now;

  g_assert_cmpstr (now->metadata[VIV_METADATA_NAME], ==, "Café <b>");
  g_assert_cmpstr (now->metadata[VIV_METADATA_COMMENTS], ==, "One\nTwo");
  g_assert_cmpstr (life_rule_get_text (now->board.rule), ==, "B36/S23:T64,64");
  g_assert_cmpint (now->board.generation, ==, 12);
  g_assert_cmpuint (get_population (&run), ==, 5);

  SEND (run.controller, VIV_LIFE_GO_TO, .generation = 8);
  g_assert_cmpuint (get_population (&run), ==, 6);
  g_assert_cmpuint (life_pattern_get_cell (viv_life_controller_get_board (run.controller)->pattern,
                                           (LifePoint){ -21, 6 }),
                    ==, 1);
  SEND (run.controller, VIV_LIFE_GO_TO, .generation = 4);
  g_assert_cmpuint (get_population (&run), ==, 6);
  SEND (run.controller, VIV_LIFE_RESET);
  settle (run.controller);
  g_assert_cmpint (viv_life_controller_get_board (run.controller)->generation, ==, 0);
}

static void
test_whole_document (void)
{
  const char *folder = scratch_folder_new ();

  {
    g_auto (Run) run = run_start (folder);

    load_text (run.controller,
               "#N Café <b>\n#C One\n#C Two\nx = 3, y = 3, rule = B36/S23:T64,64\n" GLIDER);
    SEND (run.controller, VIV_LIFE_STEP, .count = 4);
    send_cell (run.controller, -21, 6, 0);
    SEND (run.controller, VIV_LIFE_STEP, .count = 4);
    send_cell (run.controller, -21, 6, 0);
    SEND (run.controller, VIV_LIFE_STEP, .count = 4);
    g_assert_true (flush (&run, NULL));
  }

  assert_sample_work (folder);
}

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "control", "version-1.recovery", NULL), &text, NULL, NULL));
  return text;
}

static const char *
folder_with (const char *text)
{
  const char *folder = scratch_folder_new ();
  g_autofree char *path = g_build_filename (folder, "left.recovery", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return folder;
}

static void
test_version_1 (void)
{
  g_autofree char *sample = read_sample ();

  assert_sample_work (folder_with (sample));
}

static void
test_damage (void)
{
  g_autofree char *sample = read_sample ();
  g_autofree char *cut = g_strndup (sample, (gsize) (strstr (sample, "[Shown]") - sample));
  g_autofree char *altered = g_strdup (sample);
  const char *const texts[] = { "", "\x01\xff junk", cut, altered };

  *strchr (altered, '*') = '.';
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const char *folder = folder_with (texts[i]);
      g_auto (Run) run = run_start (folder);
      g_autoptr (GError) error = NULL;

      g_assert_false (restore (&run, &error));
      g_assert_nonnull (strstr (error->message, "left.recovery.damaged"));
      g_assert_cmpuint (count_files (folder, ".damaged"), ==, 1);
      g_assert_false (viv_recovery_has_orphans (run.recovery));
    }
}

static void
test_later_version_is_left_alone (void)
{
  const char *folder = folder_with ("[Vivarium Recovery]\nversion=2\n");
  g_auto (Run) run = run_start (folder);
  g_autoptr (GError) error = NULL;

  g_assert_false (restore (&run, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
  g_assert_cmpuint (count_files (folder, ".recovery"), ==, 1);
}

static void
test_failed_write (void)
{
  g_autofree char *under_a_file =
      g_build_filename (folder_with (""), "left.recovery", "folder", NULL);
  g_auto (Run) run = run_start (under_a_file);
  g_autoptr (GError) error = NULL;

  send_cell (run.controller, 0, 0, 0);
  g_assert_false (flush (&run, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recovery/written-soon-and-kept-until-saved",
                   test_written_soon_and_kept_until_saved);
  g_test_add_func ("/recovery/each-run-has-its-own", test_each_run_has_its_own);
  g_test_add_func ("/recovery/whole-document", test_whole_document);
  g_test_add_func ("/recovery/version-1", test_version_1);
  g_test_add_func ("/recovery/damage", test_damage);
  g_test_add_func ("/recovery/later-version-is-left-alone", test_later_version_is_left_alone);
  g_test_add_func ("/recovery/failed-write", test_failed_write);
  return g_test_run ();
}
