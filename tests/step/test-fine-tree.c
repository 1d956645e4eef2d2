/* Under a rule with no circuit, HashLife keeps a second tree of the pattern. The two must stay in
 * step through collections, cancellations and changes of rule. */

#include "life-builder.h"
#include "life-store-private.h"
#include "step-testing.h"

#define RULE "LifeSuper"

static LifeBoard
make_soup (LifeStore *store, int64_t side, uint32_t n_states)
{
  return test_board_new (test_pattern_soup (store, &(LifeRect){ 1, 1, side, side }, n_states, 1),
                         RULE);
}

static void
assert_agrees (LifeStepper *stepper, LifeBoard *board, uint64_t generations)
{
  g_auto (LifeBoard) expected = { 0 };

  life_board_set (&expected, board);
  test_stepper_advance (stepper, board, generations);
  test_board_advance (&expected, LIFE_ENGINE_RANGE, generations);
  g_assert_false (life_pattern_is_empty (expected.pattern));
  g_assert_true (life_pattern_equal (board->pattern, expected.pattern));
}

static void
test_small_budget (void)
{
  g_autoptr (LifeStore) store = life_store_new (LIFE_MIB);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, 1);
  g_auto (LifeBoard) board = make_soup (store, 90, 3);

  for (uint64_t generations = 1; generations < 300; generations *= 3)
    assert_agrees (stepper, &board, generations);
  g_assert_cmpuint (store->n_collections, >, 10);
}

/* An oscillator's fine tree outlives the ordinary nodes of its other phases. */
static void
test_twin_is_collected (void)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, 1);
  g_auto (LifeBoard) board = test_board_from_rows ("OOOOOOOOOO", RULE, 0);
  LifeStore *store = life_pattern_get_store (board.pattern);

  for (uint32_t i = 0; i < 50; i++)
    {
      assert_agrees (stepper, &board, 1);
      life_store_collect_with (store, LIFE_KEEP_RESULTS, NULL, 0, NULL);
    }
}

static gboolean
count_down (double fraction, gpointer n_left)
{
  return --*(uint32_t *) n_left > 0;
}

/* Reports come a millisecond apart, so these fall in both conversions and between them. */
static void
test_cancel (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, 1);
  g_auto (LifeBoard) board = make_soup (store, 600, 2);
  g_auto (LifeBoard) expected = { 0 };

  life_board_set (&expected, &board);
  test_board_advance (&expected, LIFE_ENGINE_RANGE, 1);
  for (uint32_t patience = 2; board.generation == 0; patience++)
    life_stepper_advance (stepper, &board, 1, &(LifeMonitor){ count_down, &(uint32_t){ patience } },
                          NULL);
  g_assert_true (life_pattern_equal (board.pattern, expected.pattern));
}

/* The same nodes hold results under one rule, and twins under the other. */
static void
test_change_of_rule (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, 1);
  g_auto (LifeBoard) soup = make_soup (store, 100, 2);

  for (uint32_t i = 0; i < 2; i++)
    {
      g_auto (LifeBoard) fine = test_board_new (life_pattern_ref (soup.pattern), RULE);
      g_auto (LifeBoard) plain = test_board_new (life_pattern_ref (soup.pattern), "B36/S23");
      g_auto (LifeBoard) expected = { 0 };

      assert_agrees (stepper, &fine, 16);
      life_board_set (&expected, &plain);
      test_stepper_advance (stepper, &plain, 16);
      test_board_advance (&expected, LIFE_ENGINE_TILES, 16);
      g_assert_true (life_pattern_equal (plain.pattern, expected.pattern));
    }
}

/* A leaf whose cells are all in state 2 is stored in the same record as a node that has those cells
 * in state 1 in its north-east leaf. */
static void
test_leaf_and_node_in_one_record (void)
{
  for (int64_t x = -128; x <= 128; x += 256)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifeBuilder) builder = life_builder_new (store);
      g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, 1);

      for (int64_t i = 0; i < 4; i++)
        {
          life_builder_set_cell (builder, (LifePoint){ x + 8 + i % 2, 8 + i / 2 }, 2);
          life_builder_set_cell (builder, (LifePoint){ 40 + i % 2, 8 + i / 2 }, 1);
        }

      g_auto (LifeBoard) board = test_board_new (life_builder_finish (builder), RULE);

      assert_agrees (stepper, &board, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fine-tree/small-budget", test_small_budget);
  g_test_add_func ("/fine-tree/twin-is-collected", test_twin_is_collected);
  g_test_add_func ("/fine-tree/cancel", test_cancel);
  g_test_add_func ("/fine-tree/change-of-rule", test_change_of_rule);
  g_test_add_func ("/fine-tree/leaf-and-node-in-one-record", test_leaf_and_node_in_one_record);
  return g_test_run ();
}
