/* Best scores, progress and kept replays, in a real folder. */

#include <glib/gstdio.h>
#include <string.h>

#include "fake-clock.h"
#include "snake-replay-file.h"
#include "snake-testing.h"
#include "viv-snake-records.h"

#define SAMPLE g_test_get_filename (G_TEST_DIST, "snake", "samples", "scores-1.ini", NULL)

static char *root;

/* Each test has a folder of its own. */
static char *
get_path (const char *name)
{
  return g_build_filename (root, g_test_get_path (), name, NULL);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name = NULL;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static char *
read_file (const char *name)
{
  g_autofree char *path = get_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);

  return text;
}

static void
write_scores (const char *text)
{
  g_autofree char *folder = get_path (NULL);
  g_autofree char *path = get_path ("scores.ini");

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *text = read_file (name);

  g_assert_cmpstr (text, ==, expected);
}

static void
settle (VivSnakeRecords *records)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  viv_snake_records_flush (records, g_object_ref (task));
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
}

static void
note_trouble (GString *troubles, const char *text)
{
  g_string_append (troubles, text);
}

static VivSnakeRecords *
open_records (GString *troubles)
{
  g_autofree char *folder = get_path (NULL);
  VivSnakeRecords *records = viv_snake_records_new (folder);

  if (troubles != NULL)
    g_signal_connect_swapped (records, "trouble", G_CALLBACK (note_trouble), troubles);
  settle (records);

  return records;
}

static VivSnakeController *
new_controller (int32_t index, uint64_t seed)
{
  g_autoptr (FakeClock) clock = fake_clock_new ();
  g_auto (VivSnakeSetup) setup = test_setup_new (index);

  return test_controller_new (clock, &setup, seed);
}

static int32_t
play_and_enter (VivSnakeRecords *records, VivSnakeController *controller, int32_t level)
{
  g_assert_true (test_controller_play (controller, 1000, 5));
  viv_snake_records_enter (records, controller, level);
  settle (records);

  return snake_game_get_player (viv_snake_controller_get_game (controller), 0)->score;
}

static void
test_version_1 (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (SAMPLE, &text, NULL, NULL));
  write_scores (text);

  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) controller = new_controller (0, 0);
  const SnakeScoreTable *table = viv_snake_records_get_table (records, controller);

  g_assert_cmpint (viv_snake_records_get_levels_passed (records), ==, 3);
  g_assert_cmpint (table->length, ==, 2);
  g_assert_cmpint (table->scores[0].points, ==, 42);
  g_assert_cmpint (table->scores[0].n_moves, ==, 511);
  g_assert_cmpint (table->scores[0].time, ==, 1798000000);
  g_assert_cmpuint (table->scores[0].id, ==, G_MAXUINT64);

  viv_controller_set_speed (VIV_CONTROLLER (controller), 9);
  table = viv_snake_records_get_table (records, controller);
  g_assert_cmpint (table->length, ==, 2);
  g_assert_cmpint (table->scores[0].speed, ==, 8);
}

static void
test_each_setup_has_a_table (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int32_t index = 0; index < TEST_N_SETUPS; index++)
    {
      g_auto (VivSnakeSetup) setup = test_setup_new (index);

      g_assert_true (
          g_hash_table_add (names, snake_scores_name_table (&setup.settings, setup.layout)));
      if (setup.layout == NULL)
        continue;
      setup.layout->cells[0] ^= 1;
      g_assert_true (
          g_hash_table_add (names, snake_scores_name_table (&setup.settings, setup.layout)));
    }
}

static int
compare_descending (gconstpointer a, gconstpointer b)
{
  return *(const int32_t *) b - *(const int32_t *) a;
}

static void
test_ten_best_with_replays (void)
{
  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) controller = new_controller (0, 1);
  int32_t points[16];

  for (size_t i = 0; i < G_N_ELEMENTS (points); i++)
    {
      viv_controller_restart (VIV_CONTROLLER (controller));
      points[i] = play_and_enter (records, controller, 0);
    }
  qsort (points, G_N_ELEMENTS (points), sizeof points[0], compare_descending);

  g_autofree char *last = snake_replay_serialise (viv_snake_controller_get_replay (controller));
  g_autoptr (VivSnakeRecords) reopened = open_records (NULL);
  const SnakeScoreTable *table = viv_snake_records_get_table (reopened, controller);
  g_autofree char *path = get_path ("replays");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int32_t n_files = 0;

  assert_file ("replays/last.snake", last);
  g_assert_cmpint (table->length, ==, SNAKE_TABLE_SIZE);
  for (int32_t i = 0; i < SNAKE_TABLE_SIZE; i++)
    {
      g_autoptr (GFile) file = viv_snake_records_get_replay_file (reopened, &table->scores[i]);
      g_autoptr (SnakeReplay) replay = snake_replay_load (file, NULL);

      g_assert_cmpint (table->scores[i].points, ==, points[i]);
      g_assert_cmpint (table->scores[i].n_moves, ==, replay->n_moves);
    }

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  g_assert_cmpint (n_files, ==, SNAKE_TABLE_SIZE + 1);
}

static void
test_progress_is_kept (void)
{
  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) controller = new_controller (4, 1);

  /* Not for the autopilot, which sets no score either. */
  viv_snake_controller_set_autopilot (controller, TRUE);
  g_assert_cmpint (play_and_enter (records, controller, 2), >=, 8);
  g_assert_cmpint (viv_snake_records_get_levels_passed (records), ==, 0);
  g_assert_cmpint (viv_snake_records_get_table (records, controller)->length, ==, 0);

  viv_snake_controller_set_autopilot (controller, FALSE);
  do
    {
      g_assert_cmpint (viv_snake_records_get_levels_passed (records), ==, 0);
      viv_controller_restart (VIV_CONTROLLER (controller));
      play_and_enter (records, controller, 2);
    }
  while (snake_game_get_cause (viv_snake_controller_get_game (controller)) != SNAKE_CAUSE_GOAL);

  g_autoptr (VivSnakeRecords) reopened = open_records (NULL);

  g_assert_cmpint (viv_snake_records_get_levels_passed (reopened), ==, 2);
}

static void
test_damaged_file_is_set_aside (void)
{
  const char *cut_short = "[Vivarium Snake Scores]\nVersion=1\nLevelsPassed=1\n[classic]\n1=42 5";
  g_autoptr (GString) troubles = g_string_new (NULL);
  g_autoptr (VivSnakeController) controller = new_controller (0, 1);

  write_scores ("\xff rubbish");

  g_autoptr (VivSnakeRecords) records = open_records (troubles);

  g_assert_nonnull (strstr (troubles->str, "scores.ini.damaged-1"));

  /* Damage done while the game is open, too. */
  write_scores (cut_short);
  play_and_enter (records, controller, 0);
  assert_file ("scores.ini.damaged-1", "\xff rubbish");
  assert_file ("scores.ini.damaged-2", cut_short);
  g_assert_cmpint (viv_snake_records_get_table (records, controller)->length, ==, 1);
}

static void
test_later_version_is_left_alone (void)
{
  const char *later = "[Vivarium Snake Scores]\nVersion=3\n";
  g_autoptr (GString) troubles = g_string_new (NULL);
  g_autoptr (VivSnakeController) controller = new_controller (0, 1);

  write_scores (later);

  g_autoptr (VivSnakeRecords) records = open_records (troubles);

  g_assert_cmpint (play_and_enter (records, controller, 0), >, 0);
  g_assert_nonnull (strstr (troubles->str, "later version"));
  assert_file ("scores.ini", later);
}

static void
test_failed_save_is_reported (void)
{
  g_autoptr (GString) troubles = g_string_new (NULL);
  g_autoptr (VivSnakeRecords) records = open_records (troubles);
  g_autoptr (VivSnakeController) controller = new_controller (0, 1);
  g_autofree char *path = get_path ("missing/game.snake");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  play_and_enter (records, controller, 0);
  g_assert_cmpstr (troubles->str, ==, "");
  viv_snake_records_save_replay (records, viv_snake_controller_get_replay (controller), file);
  settle (records);
  g_assert_true (g_str_has_prefix (troubles->str, "The replay could not be saved: "));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  root = g_dir_make_tmp ("vivarium-XXXXXX", NULL);
  g_test_add_func ("/snake/records/version-1", test_version_1);
  g_test_add_func ("/snake/records/each-setup-has-a-table", test_each_setup_has_a_table);
  g_test_add_func ("/snake/records/ten-best-with-replays", test_ten_best_with_replays);
  g_test_add_func ("/snake/records/progress-is-kept", test_progress_is_kept);
  g_test_add_func ("/snake/records/damaged-file-is-set-aside", test_damaged_file_is_set_aside);
  g_test_add_func ("/snake/records/later-version-is-left-alone", test_later_version_is_left_alone);
  g_test_add_func ("/snake/records/failed-save-is-reported", test_failed_save_is_reported);

  const int status = g_test_run ();

  remove_tree (root);
  g_free (root);

  return status;
}
