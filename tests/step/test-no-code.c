/* On a system that forbids making code, every kernel has to interpret its circuits. */

#include <errno.h>

#include "life-stepper-private.h"
#include "step-testing.h"

static int n_refusals;

/* The linker sends the library's calls of mprotect() here. */
int refuse (void *address, size_t size, int protection) __asm__("__wrap_mprotect");

int
refuse (void *address, size_t size, int protection)
{
  g_atomic_int_inc (&n_refusals);
  errno = EACCES;
  return -1;
}

static void
test_interpreter_takes_over (gconstpointer engine)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_atomic_int_set (&n_refusals, 0);
  for (TestFamily family = 0; family < TEST_N_FAMILIES; family++)
    {
      g_auto (LifeBoard) start = test_board_random (store, rand, family, LIFE_GRID_UNBOUNDED, 70);
      g_auto (LifeBoard) expected = { 0 };

      life_board_set (&expected, &start);
      test_board_advance_naively (&expected, 19);
      for (const LifeKernel *const *kernel = life_kernel_list (); *kernel != NULL; kernel++)
        {
          g_autoptr (LifeStepper) stepper = life_stepper_new_with_kernel (engine, 1, *kernel);
          g_auto (LifeBoard) board = { 0 };

          life_board_set (&board, &start);
          test_stepper_advance (stepper, &board, 19);
          test_assert_same_cells (board.pattern, expected.pattern);
        }
    }

  if (g_str_has_prefix (life_kernel_list ()[0]->name, "avx"))
    g_assert_cmpint (g_atomic_int_get (&n_refusals), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_for_engines ("/no-code", "tiles hashlife", test_interpreter_takes_over);
  return g_test_run ();
}
