/* The steppers against bgolly: on Golly's own patterns, and on random rules, tables and grids.
 * GOLLY_FOLDER names the Patterns and Rules of another version, whose bgolly is first in PATH. */

#include <glib/gstdio.h>
#include <inttypes.h>

#include "life-edit.h"
#include "life-pattern-file.h"
#include "life-rule-search.h"
#include "step-testing.h"

#define DEBIAN_FOLDER "/usr/share/golly"
#define GENERATIONS 64

/* Golly 3.3 has this many patterns, counting those in archives. */
#define N_PATTERNS 300

static char *patterns_folder;
static char *rules_folder;
static char *scratch;

/* @rule may be NULL for the file's own. */
static LifePatternFile *
load (LifeStore *store, const char *path, LifeRule *rule)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  LifePatternFile *pattern_file =
      life_pattern_file_load_with (store, &(LifeReadOptions){ file, .rule = rule }, NULL, &error);

  g_assert_no_error (error);
  return pattern_file;
}

/* Frees and deletes it when the test ends. */
static const char *
put_scratch_file (const char *name, const char *data, gssize size)
{
  char *path = g_build_filename (scratch, name, NULL);

  g_assert_true (g_file_set_contents (path, data, size, NULL));
  g_test_queue_free (path);
  g_test_queue_destroy ((GDestroyNotify) (GCallback) g_remove, path);
  return path;
}

static const char *
choose_algorithm (const LifeRule *rule)
{
  const char *text = life_rule_get_text (rule);
  g_autofree char *history = g_build_filename (rules_folder, "LifeHistory.rule", NULL);

  if (life_rule_get_file (rule) != NULL)
    return "RuleLoader";
  if (life_rule_get_base (rule) != NULL || strstr (text, "Investigator") != NULL)
    return g_file_test (history, G_FILE_TEST_EXISTS) ? "RuleLoader" : "Super";
  if (life_rule_get_table (rule, 0) == NULL || (text[0] == 'R' && g_ascii_isdigit (text[1])))
    return text[0] == 'R' ? "Larger than Life" : "JvN";
  if (life_rule_get_n_states (rule) > 2)
    return "Generations";
  return life_rule_alternates (rule) ? "QuickLife" : "HashLife";
}

/* Of the formats that bgolly writes, only macrocell keeps the position, and two of its algorithms
 * cannot write that. */
static gboolean
keeps_position (const LifeRule *rule)
{
  return !g_strv_contains ((const char *[]){ "QuickLife", "Larger than Life", NULL },
                           choose_algorithm (rule));
}

/* The folder in which bgolly finds @rule, with a slash at its end. */
static char *
provide_rule (const LifeRule *rule)
{
  const LifeRuleFile *file = life_rule_get_file (rule);

  if (file == NULL || file->origin != NULL)
    return g_strconcat (rules_folder, "/", NULL);

  g_autofree char *name = g_strconcat (file->name, ".rule", NULL);

  put_scratch_file (name, file->text, -1);
  return g_strconcat (scratch, "/", NULL);
}

/* What bgolly makes of the file at @path, which holds @start. */
static LifePattern *
ask_golly (const char *path, const LifeBoard *start)
{
  g_autofree char *output =
      g_build_filename (scratch, keeps_position (start->rule) ? "out.mc" : "out.rle", NULL);
  g_autofree char *end = g_strdup_printf ("%" PRId64, start->generation + GENERATIONS);
  g_autofree char *folder = provide_rule (start->rule);
  const char *argv[] = { "bgolly", "-q",   "-q", "-a", choose_algorithm (start->rule),
                         "-s",     folder, "-m", end,  "-o",
                         output,   path,   NULL };
  g_autoptr (LifePatternFile) pattern_file = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  g_spawn_sync (NULL, (char **) argv, NULL,
                G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                NULL, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);

  pattern_file = load (life_pattern_get_store (start->pattern), output, start->rule);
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

  if (!life_engine_supports (engine, start->rule, NULL))
    return;

  life_board_set (&board, start);
  test_board_advance (&board, engine, GENERATIONS);
  if (!keeps_position (board.rule))
    life_board_take_pattern (&board, move_onto (board.pattern, expected));
  if (life_pattern_equal (board.pattern, expected))
    return;

  life_board_take_pattern (&board, move_onto (board.pattern, expected));
  g_test_message ("%s differs in %s", life_engine_get_name (engine),
                  life_pattern_equal (board.pattern, expected) ? "position" : "cells");
  g_test_fail ();
}

/* Golly heeds #CXRLE only on the first line, so it gets a copy that repeats a later one there. */
static const char *
put_position_first (const char *path)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  const char *line = strstr (text, "\n#CXRLE");

  if (line == NULL || g_str_has_prefix (text, "#CXRLE"))
    return path;

  g_autofree char *copy =
      g_strdup_printf ("%.*s\n%s", (int) strcspn (line + 1, "\r\n"), line + 1, text);

  return put_scratch_file ("position-first.rle", copy, -1);
}

static void
check_file (const char *path, const LifeBoard *start)
{
  g_autoptr (LifePattern) expected = ask_golly (put_position_first (path), start);
  const LifeCount population = life_pattern_get_population (start->pattern);

  /* The plain engine, which auto tries first under a rule file, is slow on a large pattern. */
  if (population < 20000 || life_rule_get_table (start->rule, 0) != NULL ||
      !life_engine_supports (LIFE_ENGINE_HASHLIFE, start->rule, NULL))
    check_engine (start, LIFE_ENGINE_AUTO, expected);
  check_engine (start, LIFE_ENGINE_HASHLIFE, expected);
  if (population < 1000000)
    check_engine (start, LIFE_ENGINE_TILES, expected);
  if (population < 5000)
    check_engine (start, LIFE_ENGINE_INCREMENTAL, expected);
}

static uint32_t
check_archive (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = life_file_read (file, NULL, NULL);
  g_autoptr (LifeArchive) archive = life_archive_new (bytes, NULL);
  uint32_t n_checked = 0;

  for (guint i = 0; i < archive->members->len; i++)
    {
      const LifeMember *member = &g_array_index (archive->members, LifeMember, i);

      /* One archive has the source of its rule, in another language. */
      if (member->kind != LIFE_MEMBER_PATTERN || g_str_has_suffix (member->name, ".ruel"))
        continue;

      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) text = life_archive_read (archive, member, NULL, NULL);
      g_autofree char *name = g_path_get_basename (member->name);
      g_autoptr (LifePatternFile) pattern_file = life_pattern_file_load_with (
          store, &(LifeReadOptions){ file, member->name }, NULL, &error);

      g_test_message ("%s", member->name);
      g_assert_no_error (error);
      check_file (put_scratch_file (name, g_bytes_get_data (text, NULL), (gssize) member->size),
                  &pattern_file->board);
      n_checked++;
    }
  return n_checked;
}

/* Returns the number of patterns. Scripts and Golly's three-dimensional files are not among them.
 */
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

      g_test_message ("%s", path);
      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        n_checked += check_folder (path);
      else if (g_str_has_suffix (name, ".zip"))
        n_checked += check_archive (path);
      else if (!g_str_has_suffix (name, ".lua") && !g_str_has_suffix (name, ".rle3"))
        {
          g_autoptr (LifeStore) store = life_store_new (0);
          g_autoptr (LifePatternFile) pattern_file = load (store, path, NULL);

          check_file (path, &pattern_file->board);
          n_checked++;
        }
    }
  return n_checked;
}

static void
test_patterns (void)
{
  const uint32_t n_checked = check_folder (patterns_folder);

  g_test_message ("%u patterns", n_checked);
  g_assert_cmpuint (n_checked, >=, N_PATTERNS);
}

/* A state, a variable that may be repeated, or one that takes any state. */
static char
append_term (GString *text, GRand *rand, int32_t n_states, uint32_t place)
{
  const int32_t kind = g_rand_int_range (rand, 0, 10);
  const char variable = (char) ('a' + g_rand_int_range (rand, 0, 3));

  if (kind < 4)
    g_string_append_printf (text, "%d,", g_rand_int_range (rand, 0, n_states));
  else if (kind < 7)
    g_string_append_printf (text, "%c,", variable);
  else
    g_string_append_printf (text, "any%u,", place);
  return kind >= 4 && kind < 7 ? variable : '\0';
}

static LifeRule *
make_random_table (GRand *rand,
                   const char *neighbourhood,
                   uint32_t n_neighbours,
                   const char *symmetry)
{
  const int32_t n_states = g_rand_int_range (rand, 3, 6);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   "@RULE Random\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:%s\n"
                   "var a={2,1}\nvar b={0,%d}\nvar c={1,0,2}\n",
                   n_states, neighbourhood, symmetry, n_states - 1);
  for (uint32_t place = 0; place <= n_neighbours; place++)
    g_string_append_printf (text, "var any%u={%.*s}\n", place, 2 * n_states - 1, "0,1,2,3,4");

  /* The first line keeps empty space empty. */
  for (uint32_t place = 0; place <= n_neighbours + 1; place++)
    g_string_append (text, place <= n_neighbours ? "0," : "0\n");

  for (uint32_t line = 0; line < 3 * n_neighbours; line++)
    {
      char output = (char) ('0' + g_rand_int_range (rand, 0, n_states));

      for (uint32_t place = 0; place <= n_neighbours; place++)
        {
          const char variable = append_term (text, rand, n_states, place);

          if (variable != '\0' && g_rand_int_range (rand, 0, 4) == 0)
            output = variable;
        }
      g_string_append_printf (text, "%c\n", output);
    }
  return life_rule_text_parse ("Random", &(LifeRuleSource){ text->str }, 1, NULL);
}

static void
test_random_tables (void)
{
  static const struct
  {
    const char *name;
    uint32_t n_neighbours;
    const char *symmetries[8];
  } kinds[] = {
    { "vonNeumann", 4, { "none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute" } },
    { "Moore",
      8,
      { "none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal",
        "permute" } },
    { "hexagonal", 6, { "none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute" } },
    { "oneDimensional", 2, { "none", "reflect", "permute" } },
  };
  static const char *const grids[] = { "T0", "T41,36", "K40*,37" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (size_t i = 0; i < (g_test_thorough () ? 30 : 3) * G_N_ELEMENTS (kinds); i++)
    for (const char *const *symmetry = kinds[i % 4].symmetries; *symmetry != NULL; symmetry++)
      {
        g_autoptr (LifeStore) store = life_store_new (0);
        g_autoptr (LifeRule) rule =
            make_random_table (rand, kinds[i % 4].name, kinds[i % 4].n_neighbours, *symmetry);
        LifeTopology grid;

        g_assert_true (life_topology_parse (grids[i / 4 % 3], &grid, NULL));

        g_auto (LifeBoard) board = {
          test_pattern_soup (store, &(LifeRect){ -15, -15, 15, 15 }, life_rule_get_n_states (rule),
                             g_rand_int (rand)),
          life_rule_with_topology (rule, &grid, NULL),
        };
        g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (&board);
        g_autoptr (GBytes) rle = life_pattern_file_serialise (pattern_file, NULL, NULL);

        g_test_message ("%s %s %s", kinds[i % 4].name, *symmetry, grids[i / 4 % 3]);
        check_file (put_scratch_file ("table.rle", g_bytes_get_data (rle, NULL),
                                      (gssize) g_bytes_get_size (rle)),
                    &board);
      }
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
      load (store, DEBIAN_FOLDER "/Patterns/Life/Breeders/breeder.lif", NULL);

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

  const char *golly = g_getenv ("GOLLY_FOLDER") ? g_getenv ("GOLLY_FOLDER") : DEBIAN_FOLDER;

  patterns_folder = g_build_filename (golly, "Patterns", NULL);
  rules_folder = g_build_filename (golly, "Rules", NULL);

  g_autoptr (LifeRuleRepository) repository = life_rule_repository_new (rules_folder, NULL);

  life_rule_repository_set_default (repository);

  g_test_add_func ("/golly/patterns", test_patterns);
  g_test_add_func ("/golly/random-rules", test_random_rules);
  g_test_add_func ("/golly/random-tables", test_random_tables);
  g_test_add_func ("/golly/breeder", test_breeder);
  status = g_test_run ();

  g_rmdir (scratch);
  g_free (scratch);
  g_free (patterns_folder);
  g_free (rules_folder);
  return status;
}
