/* Golly opens what we write, and puts the cells where we do. */

#include <string.h>

#include "formats-testing.h"

#define PATTERNS "/usr/share/golly/Patterns/"

/* What Golly makes of @path after @generations, passed back as macrocell to keep the position. */
static LifePatternFile *
ask_golly (const char *path, const char *algorithm, const char *generations)
{
  const char *output = test_scratch_path ("golly.mc");
  const char *argv[] = { "bgolly", "-q",      "-q", "-s",        "/usr/share/golly/Rules/",
                         "-a",     algorithm, "-m", generations, "-o",
                         output,   path,      NULL };
  g_autoptr (GError) error = NULL;
  int status = 0;

  g_spawn_sync (NULL, (char **) argv, NULL,
                G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                NULL, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);

  LifePatternFile *pattern_file = test_load (output, &error);

  g_assert_no_error (error);
  return pattern_file;
}

static void
test_opens_our_files (void)
{
  static const char *const cases[][3] = {
    { "a.rle", "B3/S23", "HashLife" },           { "a.rle.gz", "B2-a/S12:K90*+1,80", "HashLife" },
    { "b.rle", "345/2/200:S99", "Generations" }, { "a.mc", "B36/S23H:T90,80", "HashLife" },
    { "a.mc.gz", "345/2/200", "Generations" },   { "b.mc", "23/3/2", "Generations" },
    { "a.lif", "B36/S125", "HashLife" },         { "a.life", "B3/S23", "HashLife" },
    { "a.cells", "B3/S23", "HashLife" },
  };

  for (uint32_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (NULL);
      const char *path = test_scratch_path (cases[i][0]);
      const gboolean placed = !g_str_has_suffix (path, ".cells");
      const LifeRect area = { placed ? -40 : 0, placed ? -35 : 0, 37, 20 };
      LifeBoard *board = &pattern_file->board;

      board->rule = life_rule_parse (cases[i][1], NULL);
      board->pattern = test_pattern_soup (store, &area, life_rule_get_n_states (board->rule), i);
      board->generation = strstr (cases[i][0], ".rle") || strstr (cases[i][0], ".mc") ? 12 : 0;
      pattern_file->name = g_strdup ("Soup\n3o$3o!");
      pattern_file->comments = g_strdup ("R B2/S\n\nx = 1, y = 1");
      test_save (pattern_file, path);

      g_autoptr (LifePatternFile) golly = ask_golly (path, cases[i][2], "0");

      g_test_message ("%s", path);
      test_assert_same_board (&golly->board, board);
    }
}

/* One file for each way of placing cells. */
static void
test_same_positions (void)
{
  static const char *const cases[][2] = {
    { PATTERNS "Life/Breeders/breeder.lif", "HashLife" },
    { PATTERNS "Life-Like/persian-rugs.lif", "HashLife" },
    { PATTERNS "Life/Bounded-Grids/agar-p3.rle", "HashLife" },
    { PATTERNS "Life/Bounded-Grids/Klein-bottle.rle", "RuleLoader" },
    { PATTERNS "Life/Bounded-Grids/sphere.rle", "RuleLoader" },
    { PATTERNS "Generations/Lava.mcl", "Generations" },
    { PATTERNS "Generations/What-a-mess.mcl", "Generations" },
    { PATTERNS "HashLife/gotts-dots.mc", "HashLife" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePatternFile) ours = test_load (cases[i][0], NULL);
      g_autoptr (LifePatternFile) golly = ask_golly (cases[i][0], cases[i][1], "0");

      g_assert_nonnull (ours);
      test_assert_same_board (&ours->board, &golly->board);
    }
}

static void
assert_placed_as_in_golly (const char *text)
{
  const char *path = test_scratch_path ("pattern");
  g_autoptr (LifePatternFile) ours = test_read (text);

  g_test_message ("%s", text);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  g_autoptr (LifePatternFile) golly = ask_golly (path, "HashLife", "0");

  test_assert_same_board (&ours->board, &golly->board);
}

static void
test_mcell_positions (void)
{
  static const char *const cells[] = { "3A$A", "2A$A$.A", "$..3A$..A", "$$.2A$.A$.A" };

  for (uint32_t i = 0; i < 4 * G_N_ELEMENTS (cells); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD %ux%u\n#WRAP 1\n#L %s\n",
                           20 + i % 2, 14 + i / 2 % 2, cells[i / 4]);

      assert_placed_as_in_golly (text);
    }
}

static void
test_dblife (void)
{
  assert_placed_as_in_golly ("! \"a\" (cells 21)\n5k12h@!\n23.O15.3O\n.\n\n\n!More\n..12O.O\n4O\n");
}

/* Between them these tell every letter of Hensel's notation from every other. */
static void
test_same_letters (void)
{
  static const char *const rules[] = {
    "B1e2cin3cikqy4cikqty5cikqy6cin7e/S2ei3einq4einqwy5einq6ei",
    "B2kn3jknq4jknqz5jknq6kn/S3ry4rtwyz5ry",
    "MAPFgFoF2gXgH5oF4B+gH4A6A",
    "MAPHmlphg",
  };

  for (uint32_t i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_auto (LifeBoard) board =
          test_board_new (test_pattern_soup (store, &(LifeRect){ 0, 0, 63, 63 }, 2, i), rules[i]);
      g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (&board);

      test_save (pattern_file, test_scratch_path ("soup.rle"));

      g_autoptr (LifePatternFile) golly =
          ask_golly (test_scratch_path ("soup.rle"), "HashLife", "2");

      test_board_advance_naively (&board, 2);
      test_assert_same_board (&golly->board, &board);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/golly/opens-our-files", test_opens_our_files);
  g_test_add_func ("/golly/same-positions", test_same_positions);
  g_test_add_func ("/golly/mcell-positions", test_mcell_positions);
  g_test_add_func ("/golly/dblife", test_dblife);
  g_test_add_func ("/golly/same-letters", test_same_letters);
  return g_test_run ();
}
