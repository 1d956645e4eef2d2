/* Best scores, progress and kept replays, in a real folder. */

#include <glib/gstdio.h>
#include <string.h>

#include "fake-clock.h"
#include "snake-replay-file.h"
#include "snake-testing.h"
#include "viv-levels.h"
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

static void
install_sample (const char *sample, const char *name)
{
  g_autofree char *path = get_path (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "snake", "samples", sample, NULL), &text, NULL, NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_version_2 (void)
{
  install_sample ("scores-2.ini", "scores.ini");

  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) controller = new_controller (0, 0);

  /* Writing the file again loses nothing. */
  play_and_enter (records, controller, 0);

  g_autoptr (VivSnakeRecords) reopened = open_records (NULL);
  g_autoptr (GPtrArray) list = viv_snake_records_list (reopened);
  const SnakeRecord *classic = NULL;
  const SnakeRecord *daily = NULL;

  g_assert_cmpuint (list->len, ==, 3);
  for (guint i = 0; i < list->len; i++)
    {
      const SnakeRecord *record = g_ptr_array_index (list, i);

      if (record->settings.day != 0)
        daily = record;
      else if (record->settings.twists != 0)
        classic = record;
    }

  g_assert (classic != NULL && daily != NULL);
  g_assert_cmpuint (classic->scores->len, ==, 2);
  g_assert_cmpint (classic->settings.speed, ==, 12);
  g_assert_cmpint (classic->split_ms[0], ==, 31000);
  g_assert_cmpint (classic->split_ms[1], ==, 90500);
  g_assert_cmpint (classic->split_ms[2], ==, 0);
  g_assert_cmpstr (daily->maze_name, ==, "Combs");
  g_assert_cmpint (viv_snake_records_get_daily (reopened, daily->settings.day).streak, ==, 2);
  g_assert_cmpint (viv_snake_records_get_daily (reopened, daily->settings.day).best.points, ==, 51);
}

/* Steers as the autopilot would, but by keys, so that the game counts. */
static void
play_well (VivSnakeController *controller, int64_t n_moves)
{
  VivController *base = VIV_CONTROLLER (controller);
  const SnakeGame *game = viv_snake_controller_get_game (controller);
  g_autoptr (SnakeAutopilot) pilot = snake_autopilot_new (game, 0);

  viv_controller_start (base);
  while (!snake_game_get_cause (game) && snake_game_get_n_moves (game) < n_moves)
    {
      viv_snake_controller_turn (controller, 0, snake_autopilot_choose (pilot));
      fake_clock_advance (FAKE_CLOCK (viv_controller_get_clock (base)),
                          G_USEC_PER_SEC / viv_controller_get_speed (base));
    }
}

static VivSnakeController *
attach_controller (VivSnakeRecords *records, const VivSnakeSetup *setup)
{
  g_autoptr (FakeClock) clock = fake_clock_new ();
  VivSnakeController *controller = test_controller_new (clock, setup, 1);

  viv_snake_records_attach (records, controller);
  settle (records);

  return controller;
}

static void
test_stars_and_ghost (void)
{
  g_auto (VivSnakeSetup) setup = viv_levels_make_setup (1);
  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) controller = attach_controller (records, &setup);

  g_assert_null (viv_snake_controller_get_ghost (controller));
  g_assert_cmpint (viv_snake_records_get_stars (records, 1), ==, 0);
  play_well (controller, 1000);
  viv_snake_records_enter (records, controller, 1);

  /* Play Again comes before the score is on disk. */
  viv_controller_restart (VIV_CONTROLLER (controller));
  settle (records);
  settle (records);
  play_well (controller, 30);
  test_assert_same_game (viv_snake_controller_get_ghost (controller),
                         viv_snake_controller_get_game (controller));
  g_assert_cmpint (viv_snake_records_get_stars (records, 1), ==, VIV_MAX_STARS);

  g_autoptr (GPtrArray) list = viv_snake_records_list (records);

  g_assert_cmpint (((SnakeRecord *) g_ptr_array_index (list, 0))->level, ==, 1);
  settle (records);
}

static void
test_daily_and_times_are_kept (void)
{
  int32_t day = 739982;
  g_auto (VivSnakeSetup) setup = viv_daily_make_setup (day);

  while (setup.settings.goal < SNAKE_SPLIT_FOODS (0))
    {
      viv_snake_setup_clear (&setup);
      setup = viv_daily_make_setup (++day);
    }

  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) controller = attach_controller (records, &setup);

  play_well (controller, 5000);
  viv_snake_records_enter (records, controller, 0);
  settle (records);

  g_autoptr (VivSnakeRecords) reopened = open_records (NULL);
  const SnakeScoreTable *table = viv_snake_records_get_table (reopened, controller);

  g_assert_cmpint (viv_snake_records_get_daily (reopened, day).streak, ==, 1);
  g_assert_cmpint (table->split_ms[0], ==, table->scores[0].n_moves * 1000 / setup.settings.speed);
}

static void
test_game_comes_back (void)
{
  g_auto (VivSnakeSetup) setup = viv_levels_make_setup (VIV_N_LEVELS);
  g_auto (VivSnakeSetup) plain = test_setup_new (0);
  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) first = attach_controller (records, &setup);
  g_autofree char *early = NULL;

  /* With no pause and no flush, as before a kill. */
  play_well (first, 1);
  while ((early = read_file ("in-progress.snake")) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (early, !=, "");

  play_well (first, 90);
  settle (records);

  g_autoptr (VivSnakeRecords) reopened = open_records (NULL);
  g_autoptr (VivSnakeController) second = attach_controller (reopened, &plain);

  g_assert_true (viv_snake_controller_unpark (second));
  g_assert_cmpint (viv_controller_get_state (VIV_CONTROLLER (second)), ==, VIV_STATE_PAUSED);
  g_assert_cmpint (viv_snake_controller_get_setup (second)->level, ==, VIV_N_LEVELS);
  g_assert_true (viv_snake_controller_can_score (second));
  test_assert_same_game (viv_snake_controller_get_game (second),
                         viv_snake_controller_get_game (first));

  g_assert_true (test_controller_play (second, 1000, 1));
  settle (reopened);
  assert_file ("in-progress.snake", NULL);
}

static void
test_saved_game_sample (void)
{
  g_auto (VivSnakeSetup) plain = test_setup_new (0);

  install_sample ("in-progress-2.snake", "in-progress.snake");

  g_autoptr (VivSnakeRecords) records = open_records (NULL);
  g_autoptr (VivSnakeController) controller = attach_controller (records, &plain);

  g_assert_true (viv_snake_controller_unpark (controller));
  g_assert_cmpint (snake_game_get_n_moves (viv_snake_controller_get_game (controller)), ==, 6);
  g_assert_true (viv_snake_controller_get_setup (controller)->computer);
  g_assert_cmpint (viv_snake_controller_get_no_score (controller), ==, VIV_SNAKE_NO_SCORE_STEPS);
  settle (records);
}

static void
test_damaged_saved_game_is_set_aside (void)
{
  g_auto (VivSnakeSetup) plain = test_setup_new (0);
  g_autoptr (GString) troubles = g_string_new (NULL);

  install_sample ("scores-1.ini", "in-progress.snake");

  g_autoptr (VivSnakeRecords) records = open_records (troubles);
  g_autoptr (VivSnakeController) controller = attach_controller (records, &plain);
  g_autofree char *aside = read_file ("in-progress.snake.damaged-1");

  g_assert_false (viv_snake_controller_has_parked_game (controller));
  g_assert_nonnull (strstr (troubles->str, "could not be brought back"));
  g_assert_nonnull (aside);
}

static void
test_mazes_are_kept (void)
{
  g_autoptr (GString) troubles = g_string_new (NULL);
  g_autoptr (SnakeLayout) layout = test_layout_from_rows ("O... .... ..O.", "B3/S23");
  g_autofree char *id = snake_layout_get_fingerprint (layout);

  install_sample ("own-1.maze", "mazes/17edf17c870e6c65.maze");
  install_sample ("scores-1.ini", "mazes/wrong.maze");

  g_autoptr (VivSnakeRecords) records = open_records (troubles);
  const SnakeMaze *sample = g_ptr_array_index (viv_snake_records_get_mazes (records), 0);

  g_assert_nonnull (strstr (troubles->str, "wrong.maze"));
  g_assert_cmpstr (sample->name, ==, "Café");
  g_assert_true (sample->wraps && sample->layout->cells[7] && !sample->layout->cells[6]);

  viv_snake_records_keep_maze (records, "First", layout, FALSE);
  viv_snake_records_keep_maze (records, " [a/b]\n=", layout, FALSE);
  viv_snake_records_delete_maze (records, sample->id);
  settle (records);

  g_autoptr (VivSnakeRecords) reopened = open_records (NULL);

  g_assert_cmpuint (viv_snake_records_get_mazes (reopened)->len, ==, 1);
  g_assert_cmpstr (viv_snake_records_find_maze (reopened, id)->name, ==, " [a/b]\n=");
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
  g_test_add_func ("/snake/records/version-2", test_version_2);
  g_test_add_func ("/snake/records/stars-and-ghost", test_stars_and_ghost);
  g_test_add_func ("/snake/records/daily-and-times-are-kept", test_daily_and_times_are_kept);
  g_test_add_func ("/snake/records/game-comes-back", test_game_comes_back);
  g_test_add_func ("/snake/records/saved-game-sample", test_saved_game_sample);
  g_test_add_func ("/snake/records/damaged-saved-game-is-set-aside",
                   test_damaged_saved_game_is_set_aside);
  g_test_add_func ("/snake/records/mazes-are-kept", test_mazes_are_kept);

  const int status = g_test_run ();

  remove_tree (root);
  g_free (root);

  return status;
}
