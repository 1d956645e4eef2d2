/* Each row of expected.tsv names a pattern, NAME.rle, and what Golly 5.1 makes of it,
 * NAME.after.rle, which has no position. Every engine that supports the rule must give those cells.
 */

#include "life-edit.h"
#include "life-pattern-file.h"
#include "step-testing.h"

enum
{
  NAME,
  GENERATIONS,
  RULE,
  CELLS,
  N_COLUMNS,
};

static LifePatternFile *
load (LifeStore *store, const char *name, const char *suffix)
{
  g_autofree char *basename = g_strconcat (name, suffix, NULL);
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "families", basename, NULL));
  g_autoptr (GError) error = NULL;
  LifePatternFile *pattern_file = life_pattern_file_load (store, file, NULL, &error);

  g_assert_no_error (error);
  return pattern_file;
}

static LifePattern *
move_to_origin (LifePattern *pattern)
{
  LifeRect bounds;

  g_assert_true (life_pattern_get_bounds (pattern, &bounds));
  return life_pattern_translate (pattern, -bounds.left, -bounds.top);
}

static void
test_row (gconstpointer data)
{
  const char *const *row = data;
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) start = load (store, row[NAME], ".rle");
  g_autoptr (LifePatternFile) end = load (store, row[NAME], ".after.rle");
  g_autoptr (LifePattern) expected = move_to_origin (end->board.pattern);

  g_assert_cmpstr (life_rule_get_text (start->board.rule), ==, row[RULE]);
  g_assert_true (life_engine_supports (LIFE_ENGINE_AUTO, start->board.rule, NULL));
  g_assert_cmpuint ((uint64_t) life_pattern_get_population (expected), ==,
                    g_ascii_strtoull (row[CELLS], NULL, 10));

  for (const LifeEngine *const *engine = life_engine_list (); *engine != NULL; engine++)
    {
      g_auto (LifeBoard) board = { 0 };

      if (!life_engine_supports (*engine, start->board.rule, NULL))
        continue;

      g_test_message ("%s", life_engine_get_name (*engine));
      life_board_set (&board, &start->board);
      test_board_advance (&board, *engine, g_ascii_strtoull (row[GENERATIONS], NULL, 10));
      life_board_take_pattern (&board, move_to_origin (board.pattern));
      test_assert_same_cells (board.pattern, expected);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *table = NULL;

  g_test_init (&argc, &argv, NULL);

  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "families", "expected.tsv", NULL);

  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);

  for (char **line = lines + 1; **line != '\0'; line++)
    {
      char **row = g_strsplit (*line, "\t", N_COLUMNS);
      g_autofree char *name = g_strconcat ("/families/", row[NAME], NULL);

      g_test_add_data_func_full (name, row, test_row, (GDestroyNotify) g_strfreev);
    }
  return g_test_run ();
}
