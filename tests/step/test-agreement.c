/* Every stepper, on every instruction set, against the definition and against one another. */

#include "life-edit.h"
#include "life-stepper-private.h"
#include "step-testing.h"

/* The source of the AVX-512 kernel, with its vectors split up for any processor. */
extern const LifeKernel life_kernel_wide;

static const uint64_t legs[] = { 1, 2, 1, 16, 7, 21 };

/* Steppers that live through all the boards of a test, as the window's does. */
typedef struct
{
  GPtrArray *anywhere;
  GPtrArray *unbounded;
} Steppers;

static void
add_kernel (Steppers *steppers, const LifeKernel *kernel)
{
  g_ptr_array_add (steppers->anywhere, life_stepper_new_with_kernel (LIFE_ENGINE_TILES, 1, kernel));
  g_ptr_array_add (steppers->unbounded,
                   life_stepper_new_with_kernel (LIFE_ENGINE_HASHLIFE, 1, kernel));
}

static Steppers
steppers_new (void)
{
  Steppers steppers = { g_ptr_array_new_with_free_func ((GDestroyNotify) life_stepper_free),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) life_stepper_free) };

  g_ptr_array_add (steppers.anywhere, life_stepper_new (LIFE_ENGINE_INCREMENTAL, 1));
  g_ptr_array_add (steppers.anywhere, life_stepper_new (LIFE_ENGINE_AUTO, 0));
  for (const LifeKernel *const *kernel = life_kernel_list (); *kernel != NULL; kernel++)
    add_kernel (&steppers, *kernel);
  add_kernel (&steppers, &life_kernel_wide);
  return steppers;
}

static void
steppers_clear (Steppers *steppers)
{
  g_ptr_array_unref (steppers->anywhere);
  g_ptr_array_unref (steppers->unbounded);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Steppers, steppers_clear)

/* Takes each stepper from the first of @stops through the rest. Each has a store of its own, or
 * HashLife would find the results of the one before. */
static void
check_steppers (GPtrArray *steppers, const LifeBoard *stops, size_t n_stops)
{
  for (guint i = 0; i < steppers->len; i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_auto (LifeBoard) board = { 0 };

      life_board_set (&board, &stops[0]);
      life_board_take_pattern (&board, life_pattern_copy_to (board.pattern, store));
      for (size_t stop = 1; stop < n_stops; stop++)
        {
          test_stepper_advance (steppers->pdata[i], &board,
                                (uint64_t) (stops[stop].generation - board.generation));
          test_assert_same_cells (board.pattern, stops[stop].pattern);
        }
    }
}

static void
check_all (const Steppers *steppers, LifeBoard *stops, size_t n_stops)
{
  check_steppers (steppers->anywhere, stops, n_stops);
  if (life_rule_get_topology (stops->rule)->kind == LIFE_GRID_UNBOUNDED)
    check_steppers (steppers->unbounded, stops, n_stops);
  for (size_t i = 0; i < n_stops; i++)
    life_board_clear (&stops[i]);
}

static void
test_definition (gconstpointer data)
{
  const LifeGridKind kind = GPOINTER_TO_INT (data);
  const uint32_t n_rounds = g_test_thorough () ? 60 : 2;
  g_autoptr (GRand) rand = g_rand_new_with_seed (kind);
  g_auto (Steppers) steppers = steppers_new ();

  g_ptr_array_add (steppers.anywhere, life_stepper_new (LIFE_ENGINE_PLAIN, 1));
  for (uint32_t i = 0; i < n_rounds * TEST_N_FAMILIES; i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      LifeBoard stops[G_N_ELEMENTS (legs) + 1] = {
        test_board_random (store, rand, i % TEST_N_FAMILIES, kind, i % 3 == 0 ? 130 : 40),
      };

      stops[0].generation = g_rand_int_range (rand, 0, 2);
      for (size_t leg = 0; leg < G_N_ELEMENTS (legs); leg++)
        {
          life_board_set (&stops[leg + 1], &stops[leg]);
          test_board_advance_naively (&stops[leg + 1], legs[leg]);
        }
      check_all (&steppers, stops, G_N_ELEMENTS (stops));
    }
}

/* These rules settle, with spaceships: tiles go to sleep, are woken, and are freed. */
static void
test_long_runs (void)
{
  static const char *const rules[] = {
    "B3/S23",
    "B36/S23",
    "B3-j6i/S23-c4i",
    "B3/S23:T200+17,150",
    "B3/S23:S190",
    "B3/S23:C128,256",
    "B3/S23:K180*+1,140",
    "B3/S23:P170,130",
    "B3/S23:T0,128",
    "B0123478/S01234678",
    "B017/S01",
    "3457/357/5",
    "23/3/3:K130,150*",
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (LifeStepper) plain = life_stepper_new (LIFE_ENGINE_INCREMENTAL, 1);
  g_auto (Steppers) steppers = steppers_new ();

  g_ptr_array_remove_index (steppers.anywhere, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (rules) * (g_test_thorough () ? 20 : 1); i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      const LifeRect area = { -60, -50, -10, -20 };
      const char *rule = rules[i % G_N_ELEMENTS (rules)];
      const int32_t longest = rule[1] == '3' ? 300 : 40;
      LifeBoard stops[12] = { test_board_new (test_pattern_soup (store, &area, 2, i), rule) };

      g_test_message ("%s", rule);
      for (size_t leg = 1; leg < G_N_ELEMENTS (stops); leg++)
        {
          life_board_set (&stops[leg], &stops[leg - 1]);
          test_stepper_advance (plain, &stops[leg], g_rand_int_range (rand, 1, longest));
        }
      check_all (&steppers, stops, G_N_ELEMENTS (stops));
    }
}

/* What the window does: edits, changes of rule, undo and collections between the steps. */
static void
test_any_board_may_follow (gconstpointer data)
{
  static const char *const rules[] = { "B3/S23", "B36/S23", "B017/S01", "345/2/4", "/2/3" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  g_autoptr (LifeStepper) stepper = life_stepper_new (data, 1);
  g_auto (LifeBoard) start = test_board_from_rows (ACORN, rules[0], 0);
  g_auto (LifeBoard) board = { 0 };
  LifeStore *store = life_pattern_get_store (start.pattern);

  for (uint32_t i = 0; i < 300; i++)
    {
      const int32_t action = i % 12 == 0 ? 0 : g_rand_int_range (rand, 1, 8);
      const uint64_t generations = g_rand_int_range (rand, 1, 6);
      g_auto (LifeBoard) expected = { 0 };
      g_autoptr (LifePattern) soup = test_pattern_soup (store, &(LifeRect){ -9, -9, 9, 9 }, 2, i);

      if (action == 0)
        life_board_set (&board, &start);
      if (action == 1)
        life_board_take_pattern (&board,
                                 life_pattern_combine (board.pattern, LIFE_COMBINE_XOR, soup));
      if (action == 2)
        board.generation++;
      if (action == 3)
        life_store_collect (store);
      if (action == 4)
        {
          life_rule_unref (board.rule);
          board.rule = life_rule_parse (rules[i % G_N_ELEMENTS (rules)], NULL);
        }

      life_board_set (&expected, &board);
      life_board_take_pattern (&expected, life_pattern_limit_states (
                                              board.pattern, life_rule_get_n_states (board.rule)));
      test_board_advance_naively (&expected, generations);
      test_stepper_advance (stepper, &board, generations);
      test_assert_same_cells (board.pattern, expected.pattern);
    }
}

int
main (int argc, char **argv)
{
  static const char *const grids[] = { "unbounded", "plane", "torus", "klein", "cross", "sphere" };

  g_test_init (&argc, &argv, NULL);
  for (LifeGridKind kind = LIFE_GRID_UNBOUNDED; kind <= LIFE_GRID_SPHERE; kind++)
    {
      g_autofree char *path = g_strconcat ("/agreement/definition/", grids[kind], NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (kind), test_definition);
    }
  g_test_add_func ("/agreement/long-runs", test_long_runs);
  test_add_for_engines ("/agreement/any-board-may-follow", "auto incremental tiles hashlife",
                        test_any_board_may_follow);
  return g_test_run ();
}
