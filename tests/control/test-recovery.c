/* The session: its tabs, and how they come back after quitting or a crash. */

#include <glib/gstdio.h>

#include "document-testing.h"
#include "fake-clock.h"
#include "scratch.h"
#include "viv-session.h"

/* One run of the app. */
typedef struct
{
  FakeClock *clock;
  VivSession *session;
  GError **failure; /* the latest of opening */
} Run;

static void
on_open_failed (GError **failure, const char *title, gboolean recovering, const GError *error)
{
  g_clear_error (failure);
  *failure = g_error_copy (error);
}

static Run
run_start (const char *folder)
{
  Run run = { fake_clock_new (), NULL, g_new0 (GError *, 1) };

  run.session = viv_session_new (VIV_CLOCK (run.clock), folder);
  g_signal_connect_swapped (run.session, "open-failed", G_CALLBACK (on_open_failed), run.failure);
  viv_session_restore (run.session);
  return run;
}

/* Without a flush, as a crash would. Everything that a run has holds its clock, so this waits for
 * writes that have begun, and proves that nothing is left. */
static void
run_end (Run *run)
{
  g_object_run_dispose (G_OBJECT (run->session));
  g_object_unref (run->session);
  while (g_atomic_int_get (&G_OBJECT (run->clock)->ref_count) > 1)
    g_main_context_iteration (NULL, FALSE);
  g_object_unref (run->clock);
  g_clear_error (run->failure);
  g_free (run->failure);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_end)

static VivOpenDocument *
current (const Run *run)
{
  return viv_session_get_current (run->session);
}

/* Once the current tab has loaded and caught up. */
static VivLifeController *
settled (const Run *run)
{
  g_autoptr (VivLifeController) controller =
      g_object_ref (viv_open_document_get_controller (current (run)));

  while (viv_life_controller_is_busy (controller))
    g_main_context_iteration (NULL, TRUE);
  return controller == viv_open_document_peek_controller (current (run)) ? controller
                                                                         : settled (run);
}

static const VivLifeSnapshot *
shown (const Run *run)
{
  return viv_life_controller_get_snapshot (settled (run));
}

static guint
get_population (const Run *run)
{
  return (guint) life_pattern_get_population (shown (run)->now.board.pattern);
}

static gboolean
flush (const Run *run, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  viv_session_flush_async (run->session, keep_result, &result);
  await_result (&result);
  return viv_session_flush_finish (run->session, result, error);
}

/* The text of the first recovery file whose name matches, or "". */
static char *
read_file (const char *folder, const char *pattern, guint *n_matches)
{
  g_autofree char *recovery = g_build_filename (folder, "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (recovery, 0, NULL);
  const char *name = NULL;
  char *text = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_pattern_match_simple (pattern, name))
      {
        g_autofree char *path = g_build_filename (recovery, name, NULL);

        if (text == NULL)
          g_file_get_contents (path, &text, NULL, NULL);
        if (n_matches != NULL)
          ++*n_matches;
      }

  return text ? text : g_strdup ("");
}

static guint
count_files (const char *folder, const char *pattern)
{
  guint count = 0;

  g_free (read_file (folder, pattern, &count));
  return count;
}

/* Lets time pass until a file holds @wanted. */
static void
await_text (const Run *run, const char *folder, const char *pattern, const char *wanted)
{
  for (gboolean found = FALSE; !found;)
    {
      g_autofree char *text = read_file (folder, pattern, NULL);

      found = strstr (text, wanted) != NULL;
      fake_clock_advance (run->clock, 3 * G_TIME_SPAN_SECOND);
      g_main_context_iteration (NULL, FALSE);
    }
}

static void
put_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
open_file (const Run *run, const char *folder, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  if (text != NULL)
    put_file (folder, name, text);
  viv_session_open_file (run->session, file);
  settled (run);
}

static void
assert_titles (const Run *run, const char *expected)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (uint32_t i = 0; i < viv_session_get_n_documents (run->session); i++)
    {
      VivOpenDocument *document = viv_session_get_nth (run->session, i);

      g_string_append_printf (titles, "%s%s%s%s", i > 0 ? " " : "",
                              document == current (run) ? ">" : "",
                              viv_open_document_get_title (document),
                              viv_open_document_get_modified (document) ? "*" : "");
    }

  g_assert_cmpstr (titles->str, ==, expected);
}

static void
show_tab (const Run *run, uint32_t position)
{
  viv_session_set_current (run->session, viv_session_get_nth (run->session, position));
  settled (run);
}

static void
test_opening_never_replaces (void)
{
  const char *folder = scratch_folder_new ();
  g_auto (Run) run = run_start (folder);

  open_file (&run, folder, "a.rle", GLIDER);
  open_file (&run, folder, "b.rle", "3o!");
  send_cell (settled (&run), 9, 9, 0);
  open_file (&run, folder, "a.rle", NULL);
  open_file (&run, folder, "bad.rle", "x = 3, y = 1\n2o%o!");
  g_assert_error (*run.failure, LIFE_ERROR, LIFE_ERROR_INVALID);
  settle (viv_open_document_get_controller (viv_session_get_nth (run.session, 1)));
  assert_titles (&run, ">a.rle b.rle*");

  viv_session_open_board (run.session, &shown (&run)->now.board, "Board");
  g_assert_cmpuint (get_population (&run), ==, 5);
  viv_session_open_text (run.session, "x = 2, y = 1, rule = B36/S23\n2o!", "Text");
  g_assert_cmpuint (get_population (&run), ==, 2);
  viv_session_open_blank (run.session);
  g_assert_cmpstr (life_rule_get_text (shown (&run)->now.board.rule), ==, "B36/S23");
  g_assert_true (viv_open_document_is_blank (current (&run)));
  assert_titles (&run, "a.rle b.rle* Board Text >Untitled");
}

static void
test_crash (void)
{
  const char *folder = scratch_folder_new ();
  const LifeViewPlace place = { { -40, 1 << 30 }, 3, -4, 6, 0 };

  {
    g_auto (Run) run = run_start (folder);

    open_file (&run, folder, "saved.rle", GLIDER);
    SEND (settled (&run), VIV_LIFE_STEP, .count = 40);
    viv_open_document_set_place (current (&run), &place);
    viv_open_document_set_settings (current (&run), &(LifeTabSettings){ 120, 3, TRUE });
    settled (&run);
    viv_session_open_text (run.session, "2o$2o!", "Post");
    settled (&run);
    open_file (&run, folder, "edited.rle", "3o!");
    send_cell (settled (&run), 9, 9, 0);
    settled (&run);
    viv_session_move (run.session, current (&run), 0);
    show_tab (&run, 2);
    await_text (&run, folder, "*.list", "current=3");
  }

  g_auto (Run) run = run_start (folder);

  assert_titles (&run, "edited.rle* saved.rle >Post");
  for (uint32_t i = 0; i < 3; i++)
    g_assert_null (viv_open_document_peek_controller (viv_session_get_nth (run.session, i)));
  g_assert_cmpuint (get_population (&run), ==, 4);

  show_tab (&run, 1);
  g_assert_cmpint (shown (&run)->now.board.generation, ==, 40);
  g_assert_cmpfloat (viv_controller_get_speed (VIV_CONTROLLER (settled (&run))), ==, 120);
  g_assert_true (viv_open_document_get_settings (current (&run))->follow);
  g_assert_cmpmem (viv_open_document_get_place (current (&run)), sizeof place, &place,
                   sizeof place);

  /* Its file is as it was, so it can be saved over. */
  show_tab (&run, 0);
  g_assert_cmpuint (get_population (&run), ==, 4);
  assert_titles (&run, ">edited.rle* saved.rle Post");
  SEND (settled (&run), VIV_LIFE_SAVE);
  g_assert_true (flush (&run, NULL));
  assert_titles (&run, ">edited.rle saved.rle Post");
  g_assert_cmpuint (count_files (folder, "*.recovery"), ==, 0);
}

static void
test_running_writes_only_the_generation (void)
{
  const char *folder = scratch_folder_new ();

  {
    g_auto (Run) run = run_start (folder);

    viv_session_open_text (run.session, R_PENTOMINO, NULL);
    send_cell (settled (&run), 900, 900, 0);
    settled (&run);
    await_text (&run, folder, "*.recovery", "[Shown]");

    g_autofree char *before = read_file (folder, "*.recovery", NULL);

    SEND (settled (&run), VIV_LIFE_STEP, .count = 1103);
    await_text (&run, folder, "*.list", "generation=1103");

    g_autofree char *after = read_file (folder, "*.recovery", NULL);

    g_assert_cmpstr (before, ==, after);
  }

  g_auto (Run) run = run_start (folder);

  g_assert_cmpuint (get_population (&run), ==, 116);
  g_assert_cmpint (shown (&run)->now.board.generation, ==, 1103);
}

static void
test_close_and_reopen (void)
{
  const char *folder = scratch_folder_new ();

  {
    g_auto (Run) run = run_start (folder);

    open_file (&run, folder, "a.rle", GLIDER);
    send_cell (settled (&run), 9, 9, 0);
    viv_session_duplicate (run.session, current (&run));
    settled (&run);
    g_assert_cmpuint (get_population (&run), ==, 6);
    open_file (&run, folder, "b.rle", "3o!");
    g_assert_true (flush (&run, NULL));
    g_assert_cmpuint (count_files (folder, "*.recovery"), ==, 2);

    viv_session_close (run.session, viv_session_get_nth (run.session, 1));
    viv_session_close (run.session, viv_session_get_nth (run.session, 0));
    g_assert_true (flush (&run, NULL));
    g_assert_cmpuint (count_files (folder, "*.recovery"), ==, 0);

    viv_session_reopen (run.session);
    assert_titles (&run, ">a.rle* b.rle");
    g_assert_cmpuint (shown (&run)->n_undo_steps, ==, 1);
    g_assert_true (flush (&run, NULL));
  }

  g_auto (Run) run = run_start (folder);

  assert_titles (&run, ">a.rle* b.rle");
}

static void
test_large_closed_tab_frees_its_memory (void)
{
  const char *folder = scratch_folder_new ();
  g_auto (Run) run = run_start (folder);
  g_autoptr (VivOpenDocument) soup = g_object_ref (current (&run));

  for (uint32_t seed = 1;
       life_store_get_size (life_pattern_get_store (shown (&run)->now.board.pattern)) <= 16 << 20;
       seed++)
    SEND (settled (&run), VIV_LIFE_RANDOM_FILL,
          .random_fill = { { 0, 0, 4095, 4095 }, 0.5, .seed = seed });

  const guint population = get_population (&run);

  viv_session_close (run.session, soup);
  fake_clock_advance (run.clock, 0);
  while (viv_open_document_peek_controller (soup) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_files (folder, "*.recovery"), ==, 0);

  viv_session_reopen (run.session);
  g_assert_cmpuint (get_population (&run), ==, population);
  assert_titles (&run, ">Untitled*");
}

static void
test_each_run_has_its_own (void)
{
  const char *folder = scratch_folder_new ();
  g_auto (Run) first = run_start (folder);

  send_cell (settled (&first), 0, 0, 0);
  g_assert_true (flush (&first, NULL));

  {
    g_auto (Run) second = run_start (folder);

    g_assert_cmpuint (get_population (&second), ==, 0);
    open_file (&second, folder, "other.rle", GLIDER);
    send_cell (settled (&second), 9, 9, 0);
    g_assert_true (flush (&second, NULL));
    g_assert_false (viv_session_can_recover (first.session));
  }

  g_assert_true (viv_session_can_recover (first.session));
  viv_session_recover (first.session);
  g_assert_cmpuint (get_population (&first), ==, 6);
  assert_titles (&first, "Untitled* >other.rle*");
}

/* Both a fresh file and the stored samples hold this. */
static void
assert_sample_work (const char *folder)
{
  g_auto (Run) run = run_start (folder);
  const VivUndoState *now = &shown (&run)->now;

  g_assert_true (shown (&run)->modified);
  g_assert_cmpstr (now->metadata[VIV_METADATA_NAME], ==, "Café <b>");
  g_assert_cmpstr (now->metadata[VIV_METADATA_COMMENTS], ==, "One\nTwo");
  g_assert_cmpstr (life_rule_get_text (now->board.rule), ==, "B36/S23:T64,64");
  g_assert_cmpint (now->board.generation, ==, 12);
  g_assert_cmpuint (get_population (&run), ==, 5);

  SEND (settled (&run), VIV_LIFE_GO_TO, .generation = 8);
  g_assert_cmpuint (get_population (&run), ==, 6);
  g_assert_cmpuint (life_pattern_get_cell (shown (&run)->now.board.pattern, (LifePoint){ -21, 6 }),
                    ==, 1);
  SEND (settled (&run), VIV_LIFE_GO_TO, .generation = 4);
  g_assert_cmpuint (get_population (&run), ==, 6);
  SEND (settled (&run), VIV_LIFE_RESET);
  g_assert_cmpint (shown (&run)->now.board.generation, ==, 0);
}

static void
test_whole_document (void)
{
  const char *folder = scratch_folder_new ();

  {
    g_auto (Run) run = run_start (folder);

    open_file (&run, folder, "glider.rle",
               "#N Café <b>\n#C One\n#C Two\nx = 3, y = 3, rule = B36/S23:T64,64\n" GLIDER);
    for (int i = 0; i < 2; i++)
      {
        SEND (settled (&run), VIV_LIFE_STEP, .count = 4);
        send_cell (settled (&run), -21, 6, 0);
      }
    SEND (settled (&run), VIV_LIFE_STEP, .count = 4);
    settled (&run);
    g_assert_true (flush (&run, NULL));
  }

  assert_sample_work (folder);
}

static char *
read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "control", name, NULL),
                                      &text, NULL, NULL));
  return text;
}

static const char *
folder_with (const char *text)
{
  const char *folder = scratch_folder_new ();

  put_file (folder, "recovery/left.recovery", text);
  return folder;
}

static void
test_sample (gconstpointer name)
{
  g_autofree char *sample = read_sample (name);

  assert_sample_work (folder_with (sample));
}

/* The rule is nowhere but in the sample. It adds a cell every other generation. */
static void
test_sample_with_rule_file (void)
{
  g_autofree char *sample = read_sample ("version-2-rule-file.recovery");
  g_auto (Run) run = run_start (folder_with (sample));

  g_assert_cmpstr (life_rule_get_text (shown (&run)->now.board.rule), ==, "Sprout");
  SEND (settled (&run), VIV_LIFE_STEP, .count = 10);
  g_assert_cmpuint (get_population (&run), ==, 6);
}

static void
test_list_version_1 (void)
{
  g_autofree char *work = read_sample ("version-1.recovery");
  g_autofree char *list = read_sample ("version-1.list");
  const char *folder = folder_with (work);

  put_file (folder, "recovery/tabs.list", list);

  g_auto (Run) run = run_start (folder);
  const LifeViewPlace place = { { -8, 16 }, 6, -6, 1, 3 };

  assert_titles (&run, "gone.rle >glider.rle*");
  g_assert_cmpint (shown (&run)->now.board.generation, ==, 20);
  g_assert_cmpint (viv_open_document_get_settings (current (&run))->step_exponent, ==, 4);
  g_assert_cmpmem (viv_open_document_get_place (current (&run)), sizeof place, &place,
                   sizeof place);

  show_tab (&run, 0);
  g_assert_nonnull (*run.failure);
  assert_titles (&run, ">glider.rle*");
}

static void
test_damage (void)
{
  g_autofree char *sample = read_sample ("version-1.recovery");
  g_autofree char *cut = g_strndup (sample, (gsize) (strstr (sample, "[Shown]") - sample));
  g_autofree char *altered = g_strdup (sample);
  const char *const texts[] = { "", "\x01\xff junk", cut, altered };

  *strchr (altered, '*') = '.';
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const char *folder = folder_with (texts[i]);

      put_file (folder, "recovery/tabs.list", texts[i]);

      g_auto (Run) run = run_start (folder);

      settled (&run);
      g_assert_nonnull (strstr ((*run.failure)->message, "left.recovery.damaged"));
      g_assert_cmpuint (count_files (folder, "*.damaged"), ==, 1);
      g_assert_false (viv_session_can_recover (run.session));
    }
}

static void
test_later_version_is_left_alone (void)
{
  const char *folder = folder_with ("[Vivarium Recovery]\nversion=99\n");

  put_file (folder, "recovery/tabs.list", "[Vivarium Tabs]\nversion=99\n");

  g_auto (Run) run = run_start (folder);

  send_cell (settled (&run), 0, 0, 0);
  g_assert_error (*run.failure, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
  g_assert_true (flush (&run, NULL));

  g_autofree char *work = read_file (folder, "left.recovery", NULL);
  g_autofree char *list = read_file (folder, "tabs.list", NULL);

  g_assert_true (g_str_has_suffix (work, "=99\n") && g_str_has_suffix (list, "=99\n"));
}

/* Its start is still there to go back to, though there is nothing to undo after a restart. */
static void
test_dead_pattern_is_not_blank (void)
{
  const char *folder = scratch_folder_new ();

  {
    g_auto (Run) run = run_start (folder);

    viv_session_open_text (run.session, "x = 2, y = 1\n2o!", NULL);
    SEND (settled (&run), VIV_LIFE_STEP, .count = 1);
    g_assert_true (flush (&run, NULL));
  }

  for (int i = 0; i < 2; i++)
    {
      g_auto (Run) run = run_start (folder);

      g_assert_cmpint (shown (&run)->now.board.generation, ==, 1);
      g_assert_false (shown (&run)->untouched);
      g_assert_false (viv_open_document_is_blank (current (&run)));
      g_assert_true (flush (&run, NULL));
    }
}

/* A pattern from the clipboard has no unsaved changes, but recovery has its only copy. */
static const char *
folder_with_copy (void)
{
  const char *folder = scratch_folder_new ();
  g_auto (Run) run = run_start (folder);

  viv_session_open_text (run.session, GLIDER, "Glider");
  settled (&run);
  g_assert_true (flush (&run, NULL));
  g_assert_cmpuint (count_files (folder, "*.copy"), ==, 1);
  return folder;
}

static void
test_copy_outlives_damaged_list (void)
{
  const char *folder = folder_with_copy ();

  put_file (folder, "recovery/tabs.list", "junk");

  g_auto (Run) run = run_start (folder);

  g_assert_cmpuint (get_population (&run), ==, 5);
  assert_titles (&run, ">Glider");
}

static void
test_copy_outlives_failed_load (void)
{
  const char *folder = folder_with_copy ();
  const char *later = "[Vivarium Recovery]\nversion=99\n";
  g_autofree char *recovery = g_build_filename (folder, "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (recovery, 0, NULL);
  const char *name = NULL;

  while (!g_str_has_suffix (name = g_dir_read_name (dir), ".copy"))
    continue;
  put_file (recovery, name, later);

  for (int i = 0; i < 2; i++)
    {
      g_auto (Run) run = run_start (folder);

      settled (&run);
      g_assert_error (*run.failure, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
      g_assert_true (flush (&run, NULL));
    }

  g_autofree char *kept = read_file (folder, "*.recovery", NULL);

  g_assert_cmpstr (kept, ==, later);
}

static void
test_leftovers_are_swept (void)
{
  const char *folder = scratch_folder_new ();

  put_file (folder, "recovery/a.recovery.X1Y2Z3", "half");
  put_file (folder, "recovery/a.recovery.lock", "");
  put_file (folder, "recovery/b.recovery.lock", "");
  put_file (folder, "recovery/closed.copy", "");
  put_file (folder, "recovery/c.recovery.damaged", "kept");

  {
    g_auto (Run) run = run_start (folder);

    viv_session_welcome (run.session);
    g_assert_cmpuint (get_population (&run), ==, 36);
    g_assert_true (flush (&run, NULL));
  }

  g_assert_cmpuint (count_files (folder, "*"), ==, 1);
  g_assert_cmpuint (count_files (folder, "*.damaged"), ==, 1);
}

static void
test_failed_write (void)
{
  const char *folder = scratch_folder_new ();

  put_file (folder, "recovery", "A file where a folder is needed");

  g_auto (Run) run = run_start (folder);
  g_autoptr (GError) error = NULL;

  send_cell (settled (&run), 0, 0, 0);
  g_assert_false (flush (&run, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

static void
test_deleted_files_are_written_again (void)
{
  const char *folder = scratch_folder_new ();
  g_autofree char *recovery = g_build_filename (folder, "recovery", NULL);
  g_autofree char *elsewhere = g_build_filename (folder, "elsewhere", NULL);

  {
    g_auto (Run) run = run_start (folder);

    viv_session_open_text (run.session, GLIDER, "Post");
    send_cell (settled (&run), 9, 9, 0);
    g_assert_true (flush (&run, NULL));
    g_assert_no_errno (g_rename (recovery, elsewhere));
    g_assert_true (flush (&run, NULL));
  }

  g_auto (Run) run = run_start (folder);

  assert_titles (&run, ">Post*");
  g_assert_cmpuint (get_population (&run), ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/opening-never-replaces", test_opening_never_replaces);
  g_test_add_func ("/session/close-and-reopen", test_close_and_reopen);
  g_test_add_func ("/session/large-closed-tab", test_large_closed_tab_frees_its_memory);
  g_test_add_func ("/recovery/crash", test_crash);
  g_test_add_func ("/recovery/running", test_running_writes_only_the_generation);
  g_test_add_func ("/recovery/each-run-has-its-own", test_each_run_has_its_own);
  g_test_add_func ("/recovery/whole-document", test_whole_document);
  g_test_add_data_func ("/recovery/version-1", "version-1.recovery", test_sample);
  g_test_add_data_func ("/recovery/version-2", "version-2.recovery", test_sample);
  g_test_add_func ("/recovery/version-2-rule-file", test_sample_with_rule_file);
  g_test_add_func ("/recovery/list-version-1", test_list_version_1);
  g_test_add_func ("/recovery/damage", test_damage);
  g_test_add_func ("/recovery/later-version-is-left-alone", test_later_version_is_left_alone);
  g_test_add_func ("/recovery/dead-pattern-is-not-blank", test_dead_pattern_is_not_blank);
  g_test_add_func ("/recovery/copy-outlives-damaged-list", test_copy_outlives_damaged_list);
  g_test_add_func ("/recovery/copy-outlives-failed-load", test_copy_outlives_failed_load);
  g_test_add_func ("/recovery/leftovers-are-swept", test_leftovers_are_swept);
  g_test_add_func ("/recovery/deleted-files", test_deleted_files_are_written_again);
  g_test_add_func ("/recovery/failed-write", test_failed_write);
  return g_test_run ();
}
