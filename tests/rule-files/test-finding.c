/* Where rule files are found, and what a document does when one is missing, pasted or edited. */

#include <glib/gstdio.h>

#include "document-testing.h"
#include "formats-testing.h"
#include "life-recovery.h"
#include "life-rule-search.h"
#include "scratch.h"
#include "viv-rule-watch.h"

/* The number of states tells the versions apart. A cell grows a line southward, or eastward. */
#define RULE(name, states, row)                                                                    \
  "@RULE " name "\n@TABLE\nn_states:" #states "\nneighborhood:vonNeumann\nsymmetries:none\n" row   \
  "\n"
#define SOUTH(states) RULE ("Line", states, "0,1,0,0,0,1")
#define EAST(states) RULE ("Line", states, "0,0,0,0,1,1")
#define SEED "x = 1, y = 1, rule = Line\nA!\n"

static const char *test_folder;

/* The folder is deleted, and the path freed, after each test. */
static const char *
get_path (const char *name)
{
  if (test_folder == NULL)
    {
      test_folder = scratch_folder_new ();
      g_test_queue_destroy ((GDestroyNotify) g_nullify_pointer, &test_folder);
    }

  char *path = g_build_filename (test_folder, name, NULL);

  g_test_queue_free (path);
  return path;
}

static GFile *
put (const char *name, const char *text)
{
  const char *path = get_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

#define PUT(name, text) g_object_unref (put (name, text))

static LifeRuleRepository *
use_repository (void)
{
  LifeRuleRepository *repository =
      life_rule_repository_new (get_path ("own"), (const char *[]){ get_path ("first"), NULL });

  life_rule_repository_set_default (repository);
  return repository;
}

static uint32_t
count_states (const char *name)
{
  g_autoptr (LifePatternFile) pattern_file = test_load (get_path (name), NULL);

  return pattern_file != NULL ? life_rule_get_n_states (pattern_file->board.rule) : 0;
}

static void
test_order (void)
{
  g_autoptr (LifeRuleRepository) repository = use_repository ();
  g_autoptr (GFile) download = put ("Line (1).rule.txt", SOUTH (4));
  g_autofree char *golly = g_build_filename (g_get_home_dir (), ".golly", "Rules", NULL);
  g_autofree char *golly_file = g_build_filename (golly, "Line.rule", NULL);

  PUT ("work/a.rle", SEED);
  PUT ("work/b.rle", SEED SOUTH (8));
  g_assert_cmpuint (count_states ("work/a.rle"), ==, 0);

  g_mkdir_with_parents (golly, 0700);
  g_assert_true (g_file_set_contents (golly_file, SOUTH (3), -1, NULL));
  g_assert_cmpuint (count_states ("work/a.rle"), ==, 3);
  g_assert_true (life_rule_repository_set_added (repository, download, TRUE, NULL));
  g_assert_cmpuint (count_states ("work/a.rle"), ==, 4);
  g_assert_true (life_rule_repository_set_added (repository, download, FALSE, NULL));
  g_assert_cmpuint (count_states ("work/a.rle"), ==, 3);
  PUT ("own/Line.rule", SOUTH (5));
  g_assert_cmpuint (count_states ("work/a.rle"), ==, 5);
  PUT ("first/Line.rule", SOUTH (6));
  g_assert_cmpuint (count_states ("work/a.rle"), ==, 6);
  PUT ("work/Line.rule", SOUTH (7));
  g_assert_cmpuint (count_states ("work/a.rle"), ==, 7);
  g_assert_cmpuint (count_states ("work/b.rle"), ==, 8);
  g_assert_no_errno (g_remove (golly_file));

  /* A name cannot lead out of a folder. */
  PUT ("work/inner/c.rle", "x = 1, y = 1, rule = ../Line\nA!\n");
  g_assert_cmpuint (count_states ("work/inner/c.rle"), ==, 0);
}

static void
test_looks_from_other_files (void)
{
  G_GNUC_UNUSED g_autoptr (LifeRuleRepository) repository = use_repository ();

  PUT ("first/Line-a.rule", "\xef\xbb\xbf@RULE Line-a\r\n@NAMES\r\n1 Mine\r\n");
  PUT ("own/Line-a.rule", RULE ("Line-a", 3, "@NAMES\n1 Theirs"));
  PUT ("own/Line-shared.rule", "@RULE Line-shared\n@COLORS\n1 0 0 9\n");

  g_autoptr (LifeRule) rule = life_rule_search (NULL, "Line-a:T9,9", NULL);
  const LifeRuleFile *file = life_rule_get_file (rule);
  g_autoptr (LifeRule) again =
      life_rule_text_parse ("Line-a", &(LifeRuleSource){ file->text }, 1, NULL);

  g_assert_cmpstr (life_rule_get_text (rule), ==, "Line-a:T9,9");
  g_assert_cmpstr (file->state_names[1], ==, "Mine");
  g_assert_cmphex (life_rule_get_file (again)->colours[1], ==, 9);
  g_assert_true (life_rule_equal_transitions (rule, again));
}

static void
test_places_version_1 (void)
{
  g_autoptr (LifeRuleRepository) repository = use_repository ();
  g_autofree char *sample =
      test_get_contents (g_test_get_filename (G_TEST_DIST, "rule-files", "places-1.ini", NULL));

  PUT ("own/places.ini", sample);

  g_autoptr (GPtrArray) places = life_rule_repository_list_added (repository);

  g_assert_cmpuint (places->len, ==, 2);
  g_assert_cmpstr (g_file_peek_path (places->pdata[1]), ==, "/nonexistent/Loop;2.rule");
}

static void
test_embedded (void)
{
  static const char *const texts[] = {
    SEED SOUTH (3),
    "[code]\n" SEED "[/code]\nand its rule\n[code]\n" SOUTH (3) "[/code]\nEnjoy\n",
    "```\n" SOUTH (3) "```\n```\n" SEED "```\n",
    SOUTH (3) SEED,
    "Code: Select all\n" SOUTH (3) "\n#N Seed\n#C It grows.\n" SEED "Enjoy\n",
  };
  g_autoptr (GError) error = NULL;

  life_rule_repository_set_default (NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LifePatternFile) pattern_file = test_read (texts[i]);

      g_assert_cmpstr (life_rule_get_file (pattern_file->board.rule)->text, ==, SOUTH (3));
      test_assert_rows (pattern_file, "O");
      g_assert_true (i > 0 || life_pattern_file_can_save_over (pattern_file));
      for (size_t j = 0; j < 2; j++)
        {
          g_autoptr (GBytes) saved =
              test_write (pattern_file, j == 0 ? LIFE_FORMAT_RLE : LIFE_FORMAT_MACROCELL);
          g_autoptr (LifePatternFile) again = test_read_bytes (saved);

          g_assert_false (again->lossy);
          test_assert_same_board (&again->board, &pattern_file->board);
          g_assert_true (life_rule_equal (again->board.rule, pattern_file->board.rule));
        }
    }

  g_autoptr (LifePatternFile) example = test_read (RULE ("Line\n" SEED, 2, "0,1,0,0,0,1"));

  g_assert_true (example->only_rule);

  PUT ("work/Line.rule", SOUTH (3) "@COLORS\n" SEED);

  g_autoptr (LifePatternFile) rule_file = test_load (get_path ("work/Line.rule"), NULL);

  g_assert_true (rule_file->only_rule);

  g_autoptr (LifePatternFile) other = test_read ("x = 1, y = 1, rule = B3/S23\no!\n" SOUTH (3));

  g_assert_true (other->lossy);
  test_assert_says (other->notices->pdata[0], "line 3 is not the pattern’s");

  g_assert_null (test_parse (SEED RULE ("Line", 2, "0,1,0,0,0,2"), &error));
  g_assert_true (g_str_has_prefix (error->message, "Line 8: There is no state 2"));
}

static const LifeBoard *
get_board (VivLifeController *controller)
{
  settle (controller);
  return viv_life_controller_get_board (controller);
}

static void
assert_rows (VivLifeController *controller, const char *rows)
{
  g_autofree char *actual = test_pattern_to_rows (get_board (controller)->pattern);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) pattern = test_pattern_from_rows (store, (LifePoint){ 0 }, rows);
  g_autofree char *expected = test_pattern_to_rows (pattern);

  g_assert_cmpstr (actual, ==, expected);
}

static void
await_states (VivLifeController *controller, uint32_t n_states)
{
  while (life_rule_get_n_states (get_board (controller)->rule) != n_states)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_missing_then_edited (void)
{
  G_GNUC_UNUSED g_autoptr (LifeRuleRepository) repository = use_repository ();
  g_autoptr (GFile) file = put ("work/a.rle", SEED);
  g_autoptr (VivLifeController) controller = viv_life_controller_new (NULL);
  g_autoptr (VivRuleWatch) watch = viv_rule_watch_new (controller);

  SEND (controller, VIV_LIFE_LOAD, .load.file = file);
  g_assert_true (life_rule_is_missing (get_board (controller)->rule));
  send_cell (controller, 1, 1, 0);
  SEND (controller, VIV_LIFE_SAVE);
  assert_rows (controller, "O.$.O");

  PUT ("own/Line.rule", SOUTH (3));
  viv_rule_watch_check (watch);
  await_states (controller, 3);
  g_assert_false (viv_life_controller_has_unsaved_work (controller));
  SEND (controller, VIV_LIFE_STEP, .count = 2);
  assert_rows (controller, "O.$.O$.O$.O");

  /* The monitor sees this, and the past changes too. */
  PUT ("own/Line.rule", EAST (4));
  await_states (controller, 4);
  assert_rows (controller, "O...$.OOO");
  SEND (controller, VIV_LIFE_BACK, .count = 1);
  assert_rows (controller, "O..$.OO");
  for (int i = 0; i < 3; i++)
    SEND (controller, VIV_LIFE_UNDO);
  SEND (controller, VIV_LIFE_STEP, .count = 2);
  assert_rows (controller, "OOO");

  PUT ("own/Line.rule", RULE ("Line", 5, "oops"));
  while (viv_rule_watch_get_fault (watch) == NULL)
    g_main_context_iteration (NULL, TRUE);
  test_assert_says (viv_rule_watch_get_fault (watch), "Line.rule: Line 6:");
  g_assert_cmpuint (life_rule_get_n_states (get_board (controller)->rule), ==, 4);
  g_object_run_dispose (G_OBJECT (watch));
}

static char *
paste (VivDocument *document, const char *text)
{
  g_autoptr (GAsyncQueue) promise = promise_text (text);
  g_auto (VivDocumentOutcome) outcome = { 0 };

  viv_document_execute (document, &(VivLifeCommand){ VIV_LIFE_PASTE, .promise = promise }, NULL,
                        &outcome);
  return g_strdup (outcome.error != NULL ? outcome.error->message : outcome.notice);
}

static void
test_pasting (void)
{
  static const char *const steps[][2] = {
    { SOUTH (3), "Line was installed" },
    { EAST (4), "as “Line.rule.1”" },
    { RULE ("Line", 5, "0,9"), "Line 6: There is no state 9" },
    { RULE ("Life", 5, ""), "has a meaning already" },
  };
  G_GNUC_UNUSED g_autoptr (LifeRuleRepository) repository = use_repository ();
  g_autoptr (VivDocument) document = viv_document_new (0);

  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *said = paste (document, steps[i][0]);

      test_assert_says (said, steps[i][1]);
    }

  g_autofree char *installed = test_get_contents (get_path ("own/Line.rule"));
  g_autofree char *kept = test_get_contents (get_path ("own/Line.rule.1"));
  g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);

  g_assert_cmpstr (installed, ==, EAST (4));
  g_assert_cmpstr (kept, ==, SOUTH (3));
  g_assert_cmpuint (life_rule_get_n_states (snapshot->now.board.rule), ==, 4);
}

/* The first paste opens and the others float. */
static void
test_pasting_with_pattern (void)
{
  G_GNUC_UNUSED g_autoptr (LifeRuleRepository) repository = use_repository ();
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autofree char *first = paste (document, SOUTH (3) SEED);
  g_autofree char *second = paste (document, SEED EAST (4));
  g_autofree char *third =
      paste (document, "x = 1, y = 1, rule = Post\nA!\n" RULE ("Post", 2, "0,1,0,0,0,1"));
  g_autofree char *installed = test_get_contents (get_path ("own/Line.rule"));

  test_assert_says (first, "Line was installed");
  g_assert_null (second);
  test_assert_says (third, "Post was installed");
  g_assert_cmpstr (installed, ==, SOUTH (3));
}

static void
test_prose_after_table (void)
{
  static const char *const cases[][2] = {
    { "Here is a seed, which I found today:\n", NULL },
    { "\nSeed:\n\n3 cells would do, too.\nTry it!\n", NULL },
    { "a seed\n", NULL },
    { "0,1,0,q,0,1\n", "Line 8: " },
    { "p, q, r, s, t, u\nSeed:\n", "Line 8: " },
    { "a a a a b a\n", "Line 8: " },
    { "And also\n0,0,0,0,1,1\n", "Line 8: " },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      G_GNUC_UNUSED g_autoptr (LifeRuleRepository) repository = use_repository ();
      g_autoptr (VivDocument) document = viv_document_new (0);
      g_autofree char *post =
          g_strconcat (RULE ("Line", 3, "var a={0,1}\n0,1,0,0,0,1"), cases[i][0], SEED, NULL);
      g_autofree char *said = paste (document, post);

      test_assert_says (said, cases[i][1] != NULL ? cases[i][1] : "Line was installed");
      if (cases[i][1] != NULL)
        continue;

      g_autofree char *installed = test_get_contents (get_path ("own/Line.rule"));
      g_autoptr (VivLifeSnapshot) snapshot = viv_document_snapshot (document);

      g_assert_cmpstr (installed, ==, RULE ("Line", 3, "var a={0,1}\n0,1,0,0,0,1"));
      g_assert_true (life_pattern_get_population (snapshot->now.board.pattern) == 1);
      g_assert_cmpint (g_remove (get_path ("own/Line.rule")), ==, 0);
    }
}

static void
test_recovery (void)
{
  g_autoptr (GFile) rule_file = put ("work/Line.rule", SOUTH (3));
  g_autoptr (GFile) file = g_file_new_for_path (get_path ("recovery"));
  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeRecovery) written = { 0 };
  g_auto (LifeRecovery) read = { 0 };

  PUT ("work/a.rle", "x = 1, y = 1, rule = Line:T9,9\nA!\n");
  written.start = test_load (get_path ("work/a.rle"), NULL);
  life_board_set (&written.shown, &written.start->board);
  for (written.shown.generation = 1; written.shown.generation < 3; written.shown.generation++)
    life_recovery_add_edit (&written, &written.shown, NULL);

  g_assert_true (life_recovery_save (&written, file, NULL));
  g_assert_true (g_file_delete (rule_file, NULL, NULL));
  g_assert_true (life_recovery_load (&read, store, file, NULL, NULL));
  g_assert_true (life_rule_equal (read.start->board.rule, written.shown.rule));
  g_assert_true (life_rule_equal (read.shown.rule, written.shown.rule));
  g_assert_nonnull (life_rule_get_file (read.shown.rule)->origin);
}

static void
test_command_line (void)
{
  const char *argv[] = { VIVARIUM_CLI, "run",     get_path ("a.rle"), "-g", "4", "--rules",
                         "/",          "--rules", get_path ("more"),  NULL };
  g_autofree char *output = NULL;

  PUT ("a.rle", SEED);
  PUT ("more/Line.rule", SOUTH (3));
  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL));
  test_assert_says (output, "rule: Line\ngeneration: 4\npopulation: 5\n");
}

int
main (int argc, char **argv)
{
  char *home = g_dir_make_tmp ("vivarium-XXXXXX", NULL);
  int status;

  /* No installed Golly may supply a rule. */
  g_setenv ("HOME", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_DATA_DIRS", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/finding/order", test_order);
  g_test_add_func ("/finding/looks-from-other-files", test_looks_from_other_files);
  g_test_add_func ("/finding/places-version-1", test_places_version_1);
  g_test_add_func ("/finding/embedded", test_embedded);
  g_test_add_func ("/finding/missing-then-edited", test_missing_then_edited);
  g_test_add_func ("/finding/pasting", test_pasting);
  g_test_add_func ("/finding/pasting-with-pattern", test_pasting_with_pattern);
  g_test_add_func ("/finding/prose-after-table", test_prose_after_table);
  g_test_add_func ("/finding/recovery", test_recovery);
  g_test_add_func ("/finding/command-line", test_command_line);
  status = g_test_run ();
  scratch_folder_delete (home);
  return status;
}
