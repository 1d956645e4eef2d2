/* Range rules: the engine against the definition, and against bgolly where that has the rule. */

#include <glib/gstdio.h>

#include "life-edit.h"
#include "life-identify.h"
#include "life-pattern-file.h"
#include "life-stepper-private.h"
#include "step-testing.h"

static LifeBoard
make_soup (LifeStore *store, const char *rule, int64_t radius, uint32_t seed)
{
  LifeBoard board = test_board_new (life_pattern_new_empty (store), rule);
  const LifeRect grid = life_topology_get_rect (life_rule_get_topology (board.rule));
  LifeRect area;

  life_rect_intersect (&grid, &(LifeRect){ -radius, -radius, radius, radius }, &area);
  life_board_take_pattern (&board, test_pattern_soup (store, &area, 2, seed));
  return board;
}

/* Conditions that a half-full soup meets about half of the time, with every instruction set. */
static void
test_agreement (void)
{
  static const char *const rules[] = {
    "R9,C0,S150-180,B170-190:T40,37",
    "R9,C3,S70-90,B85-99,NN:P44,40",
    "R9,C0,S0-150,B0-140,NC:T33,40",
    "R9,C0,S100-126,252,B0-125,N2:T40,40",
    "R12,C0,S120-156,B150-170,NB:T40,41",
    "R12,C0,S120-156,B150-170,ND:T41,40",
    "R12,C0,S200-234,B230-260,NH:T40,40",
    "R14,C0,S40-56,B55-70,N*:T40,40",
    "R7,C4,S140-168,B165-200,NL:T42,40",
    "R16,C0,S30000-41700,B41000-45000,NG:T36,36",
    "R1,C3,S1-90,B100-400,NW7F10FF0300857F2001,021L",
    "R2,C0,S5-9,B0,7-8",
  };

  for (uint32_t i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_auto (LifeBoard) start = make_soup (store, rules[i], 25, i);
      g_auto (LifeBoard) expected = { 0 };

      g_test_message ("%s", rules[i]);
      life_board_set (&expected, &start);
      test_board_advance (&expected, LIFE_ENGINE_PLAIN, 2);
      g_assert_false (life_pattern_is_empty (expected.pattern));

      for (const LifeKernel *const *kernel = life_kernel_list (); *kernel != NULL; kernel++)
        {
          g_autoptr (LifeStepper) stepper =
              life_stepper_new_with_kernel (LIFE_ENGINE_RANGE, 3, *kernel);
          g_auto (LifeBoard) board = { 0 };

          life_board_set (&board, &start);
          test_stepper_advance (stepper, &board, 1);
          test_stepper_advance (stepper, &board, 1);
          test_assert_same_cells (board.pattern, expected.pattern);
        }
    }
}

/* Activity shrinks and wanders over the edges of pages, and of grids that fit no chunk. */
static void
test_long_runs (void)
{
  static const char *const rules[] = {
    "R2,C0,S5-9,B7-8,NC:T45,27", "R2,C4,S5-9,B7-9:P39,21",
    "R3,C0,S13-23,B14-19:T7,51", "R1,C0,S2-3,B3",
    "R2,C0,S5-9,B0,7-8:T35,22",
  };

  for (uint32_t i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_RANGE, 1);
      g_auto (LifeBoard) board = make_soup (store, rules[i], 22, i);
      g_auto (LifeBoard) expected = { 0 };

      g_test_message ("%s", rules[i]);
      life_board_set (&expected, &board);
      for (uint64_t leg = 1; leg < 10; leg++)
        {
          test_board_advance (&expected, LIFE_ENGINE_PLAIN, leg);
          test_stepper_advance (stepper, &board, leg);
          test_assert_same_cells (board.pattern, expected.pattern);
        }
    }
}

/* Under B1, one cell becomes its whole neighbourhood. */
static void
test_longest_range (void)
{
  static const struct
  {
    const char *rule;
    uint64_t population;
  } cases[] = { { "R500,C0,S,B1", 4 * 500 * 501 }, { "R500,C0,S,B1,NN", 2 * 500 * 501 } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) board = test_board_from_rows ("O", cases[i].rule, 0);

      test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
      g_assert_cmpuint ((uint64_t) life_pattern_get_population (board.pattern), ==,
                        cases[i].population);
    }
}

static gboolean
cancel_later (double fraction, gpointer data)
{
  return fraction == 0;
}

static void
test_stopping (void)
{
  static const char rule[] = "R5,C0,S,B1-60";
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_RANGE, 2);

  for (int tight = 0; tight < 2; tight++)
    {
      g_auto (LifeBoard) board = test_board_from_rows ("O", rule, tight ? 2 << 20 : 0);
      g_auto (LifeBoard) expected = test_board_from_rows ("O", rule, 0);
      g_autoptr (GError) error = NULL;

      g_assert_false (life_stepper_advance (stepper, &board, 1000000,
                                            tight ? NULL : &(LifeMonitor){ cancel_later }, &error));
      g_assert_error (error, LIFE_ERROR, (tight ? LIFE_ERROR_MEMORY : LIFE_ERROR_CANCELLED));
      test_board_advance (&expected, LIFE_ENGINE_RANGE, (uint64_t) board.generation);
      test_assert_same_cells (board.pattern, expected.pattern);
    }
}

/* Conway's rule in range notation has Life's objects, and a ship leaves no pages behind it. */
static void
test_glider (void)
{
  g_auto (LifeBoard) board = test_board_from_rows (GLIDER, "R1,C0,S2-3,B3", 1 << 20);
  g_auto (LifeIdentity) identity = { 0 };
  LifeRect bounds;

  g_assert_true (life_identify (&board, (LifeEffort){ .generations = 100 }, &identity, NULL, NULL));
  g_assert_cmpstr (identity.apgcode, ==, "xq4_153");
  g_assert_cmpfloat (identity.heat, ==, 4);

  test_board_advance (&board, LIFE_ENGINE_RANGE, 40000);
  g_assert_true (life_pattern_get_bounds (board.pattern, &bounds));
  g_assert_cmpint (bounds.left, ==, 10000);
}

static LifePattern *
move_to_origin (LifePattern *pattern)
{
  LifeRect bounds = { 0 };

  life_pattern_get_bounds (pattern, &bounds);
  return life_pattern_translate (pattern, -bounds.left, -bounds.top);
}

static char *
make_random_rule (GRand *rand, uint32_t i)
{
  const int32_t range = g_rand_int_range (rand, 1, 13);
  const int32_t half = (i % 3 == 1 ? 1 : 2) * range * (range + 1);
  const int32_t births = g_rand_int_range (rand, half / 2 + 1, half + 1);
  const int32_t survivals = g_rand_int_range (rand, 1, half + 1);

  return g_strdup_printf ("R%d,C%d,M%d,S%d..%d,B%d..%d,N%c%s", range, g_rand_int_range (rand, 0, 6),
                          g_rand_int_range (rand, 0, 2), survivals, survivals + half / 2, births,
                          births + half / 3, "MNC"[i % 3],
                          ((const char *[]){ "", ":T150,131", ":P140,150" })[i / 3 % 3]);
}

static void
test_golly (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  g_autofree char *folder = g_dir_make_tmp ("vivarium-XXXXXX", NULL);
  g_autoptr (GFile) in = g_file_new_build_filename (folder, "in.rle", NULL);
  g_autoptr (GFile) out = g_file_new_build_filename (folder, "out.rle", NULL);
  const char *argv[] = { "bgolly", "-q",      "-q",     "-a", "Larger than Life", "-m", "12",
                         "-o",     "out.rle", "in.rle", NULL };
  const uint32_t n_rules = g_test_thorough () ? 900 : 27;
  uint32_t n_alive = 0;

  for (uint32_t i = 0; i < n_rules; i++)
    {
      g_autofree char *rule = make_random_rule (rand, i);
      g_autoptr (LifeStore) store = life_store_new (0);
      g_auto (LifeBoard) board = make_soup (store, rule, 68, i);
      g_autoptr (LifePatternFile) start = life_pattern_file_new (&board);
      int status = 0;

      g_test_message ("%s", rule);
      g_assert_true (life_pattern_file_save (start, in, NULL, NULL));
      g_assert_true (g_spawn_sync (folder, (char **) argv, NULL,
                                   G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                                       G_SPAWN_STDERR_TO_DEV_NULL,
                                   NULL, NULL, NULL, NULL, &status, NULL));
      g_assert_cmpint (status, ==, 0);
      test_board_advance (&board, LIFE_ENGINE_AUTO, 12);

      g_autoptr (LifePatternFile) end = life_pattern_file_load (store, out, NULL, NULL);
      g_autoptr (LifePattern) expected = move_to_origin (end->board.pattern);
      g_autoptr (LifePattern) actual = move_to_origin (board.pattern);

      test_assert_same_cells (actual, expected);
      n_alive += !life_pattern_is_empty (actual);
      g_assert_true (g_file_delete (out, NULL, NULL));
    }

  g_assert_cmpuint (n_alive, >, n_rules / 2);
  g_assert_true (g_file_delete (in, NULL, NULL));
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/range/agreement", test_agreement);
  g_test_add_func ("/range/long-runs", test_long_runs);
  g_test_add_func ("/range/longest-range", test_longest_range);
  g_test_add_func ("/range/stopping", test_stopping);
  g_test_add_func ("/range/glider", test_glider);
  g_test_add_func ("/range/golly", test_golly);
  return g_test_run ();
}
