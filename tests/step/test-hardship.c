/* Seeded mixes of all that can disturb a run: small budgets, cancellations, odd steps, and engines
 * and thread counts that take turns on one store. Wherever a call stops, its board has to be that
 * of an undisturbed run. */

#include "life-builder.h"
#include "life-stepper-private.h"
#include "step-testing.h"

#define N_STEPPERS 3
#define N_CALLS 8
#define SPAN 6

static const char *const marked_rules[] = { "LifeHistory", "LifeSuper", "B36/S23History" };

static int32_t
pick (GRand *rand, size_t n)
{
  return g_rand_int_range (rand, 0, (int32_t) n);
}

/* One shape in many states and leaves, so that records are shared in every way that they can be. */
static LifePattern *
scatter (LifeStore *store, GRand *rand, uint32_t n_states)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  const uint32_t shape = g_rand_int (rand);

  for (uint32_t i = 0; i < 2 * SPAN; i++)
    {
      const int64_t x = (int64_t) (pick (rand, SPAN) - SPAN / 2) * LIFE_LEAF_SIDE;
      const int64_t y = (int64_t) (pick (rand, SPAN) - SPAN / 2) * LIFE_LEAF_SIDE;
      const uint8_t state = (uint8_t) (1 + pick (rand, MIN (n_states - 1, 4)));

      for (int64_t bit = 0; bit < 32; bit++)
        if ((shape >> bit & 1) != 0)
          life_builder_set_cell (builder, (LifePoint){ x + 9 + bit % 6, y + 9 + bit / 6 }, state);
    }
  return life_builder_finish (builder);
}

static LifeBoard
make_board (LifeStore *store, GRand *rand)
{
  const int32_t family = pick (rand, TEST_N_FAMILIES + G_N_ELEMENTS (marked_rules));
  LifeBoard board;

  if (family < TEST_N_FAMILIES)
    board = test_board_random (store, rand, family, LIFE_GRID_UNBOUNDED, 20 + pick (rand, 200));
  else
    board = test_board_new (test_pattern_soup (store, &(LifeRect){ -40, -9, 9, 40 }, 6, family),
                            marked_rules[family - TEST_N_FAMILIES]);

  if (g_rand_boolean (rand))
    life_board_take_pattern (&board, scatter (store, rand, life_rule_get_n_states (board.rule)));
  return board;
}

static LifeStepper *
make_stepper (GRand *rand, const LifeRule *rule)
{
  static const LifeEngine *const engines[] = { LIFE_ENGINE_HASHLIFE, LIFE_ENGINE_HASHLIFE,
                                               LIFE_ENGINE_AUTO, LIFE_ENGINE_TILES };
  static const uint32_t thread_counts[] = { 1, 2, 5 };
  const LifeEngine *engine = engines[pick (rand, G_N_ELEMENTS (engines))];
  const uint32_t n_threads = thread_counts[pick (rand, G_N_ELEMENTS (thread_counts))];
  const LifeKernel *const *kernels = life_kernel_list ();
  size_t n_kernels = 1;

  while (kernels[n_kernels] != NULL)
    n_kernels++;
  if (!life_engine_supports (engine, rule, NULL))
    engine = LIFE_ENGINE_HASHLIFE;
  return life_stepper_new_with_kernel (engine, n_threads, kernels[pick (rand, n_kernels)]);
}

static gboolean
count_down (double fraction, gpointer n_left)
{
  return --*(int32_t *) n_left > 0;
}

/* Returns the generations that were covered. */
static int64_t
check_seed (uint32_t seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (LifeStore) roomy = life_store_new (0);
  g_autoptr (LifeStore) tight =
      life_store_new ((uint64_t) (100 + pick (rand, 200)) << (10 + pick (rand, 7)));
  g_autoptr (LifeStepper) reference = NULL;
  g_auto (LifeBoard) expected = make_board (roomy, rand);
  g_auto (LifeBoard) board = { 0 };
  LifeStepper *steppers[N_STEPPERS];

  g_test_message ("Seed %u", seed);
  reference = life_stepper_new (life_engine_supports (LIFE_ENGINE_TILES, expected.rule, NULL)
                                    ? LIFE_ENGINE_TILES
                                    : LIFE_ENGINE_RANGE,
                                1);
  life_board_set (&board, &expected);
  life_board_take_pattern (&board, life_pattern_copy_to (expected.pattern, tight));
  g_assert_false (life_store_has_failed (tight));
  for (size_t i = 0; i < N_STEPPERS; i++)
    steppers[i] = make_stepper (rand, board.rule);

  for (uint32_t call = 0; call < N_CALLS; call++)
    {
      g_autoptr (GError) error = NULL;
      const int32_t longest = 1 << pick (rand, 9);
      const int64_t target = board.generation + 1 + pick (rand, longest);
      int32_t patience = g_rand_boolean (rand) ? 2 + pick (rand, 4) : 40;

      if (life_stepper_advance (steppers[pick (rand, N_STEPPERS)], &board,
                                target - board.generation, &(LifeMonitor){ count_down, &patience },
                                &error))
        g_assert_cmpint (board.generation, ==, target);
      else if (error->code != LIFE_ERROR_MEMORY)
        g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);

      test_stepper_advance (reference, &expected, board.generation - expected.generation);

      g_autoptr (LifePattern) copy = life_pattern_copy_to (board.pattern, roomy);

      g_assert_true (life_pattern_equal (copy, expected.pattern));
    }

  for (size_t i = 0; i < N_STEPPERS; i++)
    life_stepper_free (steppers[i]);
  return board.generation;
}

static void
test_mixes (void)
{
  const uint32_t n_seeds = g_test_thorough () ? 1000 : 50;
  int64_t generations = 0;

  for (uint32_t seed = 0; seed < n_seeds; seed++)
    generations += check_seed (seed);
  g_assert_cmpint (generations, >, n_seeds);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hardship/mixes", test_mixes);
  return g_test_run ();
}
