/* Files as people save and paste them. inputs/expected.tsv gives the result of each; a bar
 * separates the things that a message must say. */

#include <string.h>

#include "formats-testing.h"
#include "life-live-cells.h"

enum
{
  NAME,
  OUTCOME,
  RULE,
  POPULATION,
  AFTER_100,
  MESSAGE_SAYS,
  N_COLUMNS,
};

static void
assert_population (const LifeBoard *board, const char *expected)
{
  g_autofree char *actual = life_count_to_string (life_board_count_live_cells (board));

  g_assert_cmpstr (actual, ==, expected);
}

static void
assert_is_the_sample (const LifePatternFile *pattern_file)
{
  g_autoptr (LifePatternFile) clean = test_load (test_input_path ("clean.rle"), NULL);
  g_autofree char *expected = test_pattern_to_rows (clean->board.pattern);

  g_auto (LifeBoard) plain = { 0 };
  LifePatternFile live = *pattern_file;

  life_board_set (&plain, &pattern_file->board);
  g_assert_true (life_board_reduce_to_base (&plain, NULL));
  live.board = plain;
  test_assert_rows (&live, g_strdelimit (expected, "\n", '$'));
}

static void
test_input (gconstpointer data)
{
  const char *const *row = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePatternFile) pattern_file = test_load (test_input_path (row[NAME]), &error);
  g_auto (GStrv) parts = g_strsplit (row[MESSAGE_SAYS], "|", -1);
  g_autofree char *message =
      pattern_file != NULL ? test_join_notices (pattern_file->notices) : g_strdup (error->message);

  for (char **part = parts; *part != NULL; part++)
    test_assert_says (message, *part);

  g_assert_cmpstr (pattern_file == NULL ? "error"
                   : *message != '\0'   ? "notice"
                                        : "reads",
                   ==, row[OUTCOME]);
  if (pattern_file == NULL)
    return;

  g_assert_cmpint (life_pattern_file_can_save_over (pattern_file), ==,
                   (*message == '\0' || strstr (message, "PASTE") != NULL) &&
                       pattern_file->format->write != NULL);
  g_assert_cmpstr (life_rule_get_text (pattern_file->board.rule), ==, row[RULE]);
  assert_population (&pattern_file->board, row[POPULATION]);
  if (strcmp (row[POPULATION], "55") == 0)
    assert_is_the_sample (pattern_file);

  test_board_advance (&pattern_file->board, LIFE_ENGINE_AUTO, 100);
  assert_population (&pattern_file->board, row[AFTER_100]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "formats/inputs/expected.tsv", NULL);
  g_autofree char *table = test_get_contents (path);
  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);

  for (char **line = lines + 1; **line != '\0'; line++)
    {
      char **row = g_strsplit (*line, "\t", N_COLUMNS);
      g_autofree char *name = g_strconcat ("/inputs/", row[NAME], NULL);

      g_test_add_data_func_full (name, row, test_input, (GDestroyNotify) g_strfreev);
    }
  return g_test_run ();
}
