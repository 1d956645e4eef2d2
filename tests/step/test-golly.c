/* The steppers against bgolly: on Golly's own patterns, and on random rules and grids. */

#include <glib/gstdio.h>
#include <inttypes.h>

#include "life-edit.h"
#include "life-pattern-file.h"
#include "step-testing.h"

#define PATTERNS "/usr/share/golly/Patterns"
#define GENERATIONS 64

/* Golly 3.3 has this many patterns whose rules are in our families. */
#define N_SUPPORTED 214

static char *scratch;

static LifePatternFile *
load (LifeStore *store, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return life_pattern_file_load (store, file, NULL, error);
}

static LifePatternFile *
load_surely (LifeStore *store, const char *path)
{
  g_autoptr (GError) error = NULL;
  LifePatternFile *pattern_file = load (store, path, &error);

  g_assert_no_error (error);
  return pattern_file;
}

/* Of the formats that bgolly writes, only macrocell keeps the position. QuickLife cannot write it,
 * but is the only algorithm for rules that alternate. */
static gboolean
keeps_position (const LifeRule *rule)
{
  return !life_rule_alternates (rule);
}

/* What bgolly makes of the file at @path, which holds @start. */
static LifePattern *
ask_golly (const char *path, const LifeBoard *start)
{
  const gboolean tree = keeps_position (start->rule);
  const char *for_two_states = tree ? "HashLife" : "QuickLife";
  const char *algorithm = life_rule_get_n_states (start->rule) > 2 ? "Generations" : for_two_states;
  g_autofree char *output = g_build_filename (scratch, tree ? "out.mc" : "out.rle", NULL);
  g_autofree char *end = g_strdup_printf ("%" PRId64, start->generation + GENERATIONS);
  const char *argv[] = {
    "bgolly", "-q", "-q", "-a", algorithm, "-m", end, "-o", output, path, NULL
  };
  g_autoptr (LifePatternFile) pattern_file = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  g_spawn_sync (NULL, (char **) argv, NULL,
                G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                NULL, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);

  pattern_file = load_surely (life_pattern_get_store (start->pattern), output);
  g_assert_cmpint (g_remove (output), ==, 0);
  return life_pattern_ref (pattern_file->board.pattern);
}

static LifePattern *
move_onto (LifePattern *pattern, const LifePattern *other)
{
  LifeRect from = { 0 };
  LifeRect to = { 0 };

  life_pattern_get_bounds (pattern, &from);
  life_pattern_get_bounds (other, &to);
  return life_pattern_translate (pattern, to.left - from.left, to.top - from.top);
}

static void
check_engine (const LifeBoard *start, const LifeEngine *engine, LifePattern *expected)
{
  g_auto (LifeBoard) board = { 0 };

  life_board_set (&board, start);
  test_board_advance (&board, engine, GENERATIONS);
  if (!keeps_position (board.rule))
    life_board_take_pattern (&board, move_onto (board.pattern, expected));
  if (!life_pattern_equal (board.pattern, expected))
    test_assert_same_cells (board.pattern, expected);
}

static void
check_file (const char *path, const LifeBoard *start)
{
  g_autoptr (LifePattern) expected = ask_golly (path, start);
  const LifeCount population = life_pattern_get_population (start->pattern);

  check_engine (start, LIFE_ENGINE_AUTO, expected);
  if (life_rule_get_topology (start->rule)->kind == LIFE_GRID_UNBOUNDED)
    check_engine (start, LIFE_ENGINE_HASHLIFE, expected);
  if (population < 1000000)
    check_engine (start, LIFE_ENGINE_TILES, expected);
  if (population < 5000)
    check_engine (start, LIFE_ENGINE_INCREMENTAL, expected);
}

/* Returns how many of the files have a rule that we run. */
static uint32_t
check_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  uint32_t n_checked = 0;
  const char *name;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifePatternFile) pattern_file = NULL;
      g_autoptr (GError) error = NULL;

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        {
          n_checked += check_folder (path);
          continue;
        }
      if (g_str_has_suffix (name, ".zip") || g_str_has_suffix (name, ".lua"))
        continue;

      g_test_message ("%s", path);
      pattern_file = load (store, path, &error);
      if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED))
        continue;

      g_assert_no_error (error);
      if (life_rule_get_table (pattern_file->board.rule, 0) == NULL)
        continue;

      check_file (path, &pattern_file->board);
      n_checked++;
    }
  return n_checked;
}

static void
test_patterns (void)
{
  g_assert_cmpuint (check_folder (PATTERNS), >=, N_SUPPORTED);
}

static void
test_random_rules (void)
{
  const uint32_t n_grids = LIFE_GRID_SPHERE + 1;
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autofree char *path = g_build_filename (scratch, "in.rle", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  for (uint32_t i = 0; i < (g_test_thorough () ? 40 : 3) * TEST_N_FAMILIES * n_grids; i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_auto (LifeBoard) board =
          test_board_random (store, rand, i % TEST_N_FAMILIES, i / TEST_N_FAMILIES % n_grids, 70);
      g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (&board);

      g_assert_true (life_pattern_file_save (pattern_file, file, NULL, NULL));
      check_file (path, &board);
    }
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
test_breeder (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file =
      load_surely (store, PATTERNS "/Life/Breeders/breeder.lif");

  test_board_advance (&pattern_file->board, LIFE_ENGINE_AUTO, 1 << 30);
  g_assert_true (life_pattern_get_population (pattern_file->board.pattern) ==
                 UINT64_C (1501200785119337));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  scratch = g_dir_make_tmp ("vivarium-XXXXXX", NULL);
  g_assert_nonnull (scratch);

  g_test_add_func ("/golly/patterns", test_patterns);
  g_test_add_func ("/golly/random-rules", test_random_rules);
  g_test_add_func ("/golly/breeder", test_breeder);
  status = g_test_run ();

  g_rmdir (scratch);
  g_free (scratch);
  return status;
}
