/* Known answers, limits, cancellation and the memory budget. */

#include "life-edit.h"
#include "life-memory.h"
#include "life-shape.h"
#include "step-testing.h"

#define ENGINE ((const LifeEngine *) data)

static void
assert_population (const LifeBoard *board, uint64_t expected)
{
  g_assert_cmpuint ((uint64_t) life_pattern_get_population (board->pattern), ==, expected);
}

static void
assert_fails (const LifeEngine *engine, LifeBoard *board, uint64_t generations, LifeError code)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (engine, 0);
  g_autoptr (GError) error = NULL;

  g_assert_false (life_stepper_advance (stepper, board, generations, NULL, &error));
  g_assert_error (error, LIFE_ERROR, (int) code);
  g_assert_false (life_store_has_failed (life_pattern_get_store (board->pattern)));
}

/* Checks that @board is what @start becomes, with all the memory that it wants. */
static void
assert_descends (const LifeBoard *board, const LifeBoard *start)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeBoard) expected = { 0 };

  life_board_set (&expected, start);
  life_board_take_pattern (&expected, life_pattern_copy_to (start->pattern, store));
  test_board_advance (&expected, LIFE_ENGINE_TILES, board->generation - start->generation);
  test_assert_same_cells (board->pattern, expected.pattern);
}

static void
move (LifeBoard *board, int64_t dx, int64_t dy)
{
  life_board_take_pattern (board, life_pattern_translate (board->pattern, dx, dy));
}

static void
test_methuselahs (gconstpointer data)
{
  g_auto (LifeBoard) pentomino = test_board_from_rows (R_PENTOMINO, "B3/S23", 0);
  g_auto (LifeBoard) acorn = test_board_from_rows (ACORN, "B3/S23", 0);

  test_board_advance (&pentomino, ENGINE, 1103);
  assert_population (&pentomino, 116);
  test_board_advance (&acorn, ENGINE, 5206);
  assert_population (&acorn, 633);
}

static void
test_beacon (gconstpointer data)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (ENGINE, 0);
  g_auto (LifeBoard) board = test_board_from_rows ("OO$O$...O$..OO", "B3/S23:P200,100", 0);

  move (&board, 10 - 100, 10 - 50);
  for (uint32_t i = 0; i < 40; i++)
    {
      assert_population (&board, i % 2 == 0 ? 6 : 8);
      test_stepper_advance (stepper, &board, 1);
    }
}

static void
test_huge_torus (gconstpointer data)
{
  g_auto (LifeBoard) board =
      test_board_from_rows (GLIDER, "B3/S23:T2000000000,2000000000", LIFE_MIB);
  g_auto (LifeBoard) expected = { 0 };

  life_board_set (&expected, &board);
  move (&board, 999999990, 999999990);
  move (&expected, -1000000000 + 90, -1000000000 + 90);
  test_board_advance (&board, ENGINE, 400);
  test_assert_same_cells (board.pattern, expected.pattern);
}

static void
test_blinker_for_ever (void)
{
  g_auto (LifeBoard) board =
      test_board_from_rows ("OOO", "B3/S23:T2000000000,2000000000", LIFE_MIB);
  g_autofree char *rows = NULL;

  test_board_advance (&board, LIFE_ENGINE_AUTO, LIFE_LIMIT - 1);
  rows = test_pattern_to_rows (board.pattern);
  g_assert_cmpstr (rows, ==, "O\nO\nO");
}

/* The glider is back every 4 × 30 × 7 generations, and no tile that it is in can sleep. */
static void
test_glider_for_ever (void)
{
  const uint64_t generations = LIFE_LIMIT - 1;
  g_auto (LifeBoard) board = test_board_from_rows (GLIDER, "B3/S23:T30,14", 0);
  g_auto (LifeBoard) expected = { 0 };

  life_board_set (&expected, &board);
  test_board_advance (&board, LIFE_ENGINE_AUTO, generations);
  test_board_advance_naively (&expected, generations % 840);
  g_assert_cmpint (board.generation, ==, generations);
  test_assert_same_cells (board.pattern, expected.pattern);
}

static void
test_cells_off_the_grid (gconstpointer data)
{
  g_auto (LifeBoard) board = test_board_from_rows ("OO..O$OO..O$....O", "B3/S23:P8,8", 0);
  g_autofree char *rows = NULL;

  test_board_advance (&board, ENGINE, 1);
  rows = test_pattern_to_rows (board.pattern);
  g_assert_cmpstr (rows, ==, "OO\nOO");
}

static void
test_hashlife_refuses_grids (void)
{
  g_auto (LifeBoard) board = test_board_from_rows (GLIDER, "B3/S23:T0,20", 0);

  assert_fails (LIFE_ENGINE_HASHLIFE, &board, 1, LIFE_ERROR_UNSUPPORTED);
  g_assert_cmpint (board.generation, ==, 0);
}

static void
test_huge_steps (void)
{
  g_auto (LifeBoard) glider = test_board_from_rows (GLIDER, "B3/S23", 0);
  g_auto (LifeBoard) gun = test_board_from_rows (GOSPER_GUN, "B3/S23", 0);
  g_auto (LifeBoard) expected = { 0 };

  life_board_set (&expected, &glider);
  move (&expected, LIFE_LIMIT / 4, LIFE_LIMIT / 4);
  test_board_advance (&glider, LIFE_ENGINE_AUTO, LIFE_LIMIT);
  test_assert_same_cells (glider.pattern, expected.pattern);

  /* A glider of five cells every 30 generations. */
  test_board_advance (&gun, LIFE_ENGINE_AUTO, UINT64_C (30000000000000000));
  assert_population (&gun, UINT64_C (5000000000000036));
}

/* A solid square leaves its four corners, and a line along each side. */
static void
test_more_tiles_than_memory (void)
{
  const int64_t side = INT64_C (1) << 50;
  g_autoptr (LifeStore) store = life_store_new (64 * LIFE_MIB);
  g_auto (LifeBoard) board =
      test_board_new (life_shape_rectangle (store, &(LifeRect){ 1, 1, side, side }), "B3/S23");

  assert_fails (LIFE_ENGINE_TILES, &board, 1, LIFE_ERROR_MEMORY);
  assert_fails (LIFE_ENGINE_INCREMENTAL, &board, 1, LIFE_ERROR_MEMORY);
  test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
  assert_population (&board, 4 + 4 * (side - 2));
}

static void
test_generation_limit (gconstpointer data)
{
  g_auto (LifeBoard) board = test_board_from_rows (GLIDER, "B3/S23", 0);

  board.generation = LIFE_LIMIT - 4;
  assert_fails (ENGINE, &board, 5, LIFE_ERROR_LIMIT);
  assert_fails (ENGINE, &board, UINT64_MAX, LIFE_ERROR_LIMIT);
  test_board_advance (&board, ENGINE, 4);
  g_assert_cmpint (board.generation, ==, LIFE_LIMIT);
}

static void
check_coordinate_limit (const LifeEngine *engine, const char *rows, int64_t offset)
{
  g_auto (LifeBoard) board = test_board_from_rows (rows, "B3/S23", 0);
  g_auto (LifeBoard) home = { 0 };
  LifeRect bounds;

  life_board_set (&home, &board);
  move (&board, offset, offset);
  assert_fails (engine, &board, 100000, LIFE_ERROR_LIMIT);

  /* The board is right, and is the very last that is in range. */
  test_board_advance_naively (&home, board.generation);
  move (&board, -offset, -offset);
  test_assert_same_cells (board.pattern, home.pattern);
  test_board_advance_naively (&home, 1);
  life_pattern_get_bounds (home.pattern, &bounds);
  g_assert_true (MAX (bounds.right, bounds.bottom) + offset == LIFE_LIMIT ||
                 MIN (bounds.left, bounds.top) + offset == -LIFE_LIMIT - 1);
}

static void
test_coordinate_limit (gconstpointer data)
{
  check_coordinate_limit (ENGINE, GLIDER, LIFE_LIMIT - 100);
  check_coordinate_limit (ENGINE, "OOO$O..$.O.", -LIFE_LIMIT + 100);
}

typedef struct
{
  uint32_t n_left;
  double fraction;
} Patience;

static gboolean
lose_patience (double fraction, gpointer data)
{
  Patience *patience = data;

  g_assert_cmpfloat (fraction, >=, patience->fraction);
  g_assert_cmpfloat (fraction, <=, 1);
  g_assert_cmpuint (patience->n_left, >, 0);
  patience->fraction = fraction;
  return --patience->n_left > 0;
}

static void
test_cancel (gconstpointer data)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (ENGINE, 0);
  g_auto (LifeBoard) start =
      test_board_new (test_pattern_soup (store, &(LifeRect){ 0, 0, 99, 99 }, 2, 1), "B34/S34");
  g_auto (LifeBoard) board = { 0 };

  life_board_set (&board, &start);
  for (uint32_t n_reports = 1; n_reports < 8; n_reports++)
    {
      g_autoptr (GError) error = NULL;
      const LifeMonitor monitor = { lose_patience, &(Patience){ n_reports } };

      g_assert_false (life_stepper_advance (stepper, &board, 1 << 30, &monitor, &error));
      g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
      assert_descends (&board, &start);
    }

  test_stepper_advance (stepper, &board, 33);
  assert_descends (&board, &start);
}

static void
test_small_cache (gconstpointer data)
{
  g_autoptr (LifeStore) store = life_store_new (LIFE_MIB / 4);
  g_auto (LifeBoard) start =
      test_board_new (test_pattern_soup (store, &(LifeRect){ 0, 0, 199, 199 }, 2, 3), data);
  g_auto (LifeBoard) board = { 0 };

  life_board_set (&board, &start);
  test_board_advance (&board, LIFE_ENGINE_HASHLIFE, 3001);
  assert_descends (&board, &start);

  /* The same run makes many times the budget in nodes when it may. */
  life_board_set (&board, &start);
  g_clear_pointer (&store, life_store_unref);
  store = life_store_new (0);
  life_board_take_pattern (&board, life_pattern_copy_to (start.pattern, store));
  test_board_advance (&board, LIFE_ENGINE_HASHLIFE, 3001);
  g_assert_cmpuint (life_store_get_size (store), >, LIFE_MIB);
}

/* Near the end of the budget, a collection in mid-step drops all results, also those that the
 * batch in hand was counting on. */
static void
test_results_dropped_in_a_batch (void)
{
  g_auto (LifeBoard) start = test_board_from_rows (ACORN, "B2/S", 384 * 1024);
  g_auto (LifeBoard) board = { 0 };

  life_board_set (&board, &start);
  assert_fails (LIFE_ENGINE_HASHLIFE, &board, 1 << 20, LIFE_ERROR_MEMORY);
  assert_descends (&board, &start);
}

/* The first step is of one generation, so the leaps after it start from the other parity. */
static void
test_leaps (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeBoard) start =
      test_board_new (test_pattern_soup (store, &(LifeRect){ 0, 0, 39, 39 }, 2, 1), "B017/S01");
  g_auto (LifeBoard) board = { 0 };

  for (uint64_t distance = 63; distance < 1200; distance = distance * 2 + 3)
    {
      life_board_set (&board, &start);
      test_board_advance (&board, LIFE_ENGINE_HASHLIFE, distance);
      g_assert_cmpint (board.generation, ==, distance);
      assert_descends (&board, &start);
    }
}

static void
test_pattern_outgrows_memory (gconstpointer data)
{
  g_auto (LifeBoard) start = test_board_from_rows (ACORN, "B2/S", LIFE_MIB / 4);
  g_auto (LifeBoard) board = { 0 };
  LifeStore *store = life_pattern_get_store (start.pattern);

  life_board_set (&board, &start);
  assert_fails (ENGINE, &board, 1 << 20, LIFE_ERROR_MEMORY);
  g_assert_cmpint (board.generation, >, 30);
  g_assert_cmpuint (life_store_get_size (store), <=, life_store_get_budget (store));
  assert_descends (&board, &start);
}

static void
test_garbage_is_collected (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_TILES, 1);
  g_auto (LifeBoard) board = test_board_new (
      test_pattern_soup (store, &(LifeRect){ -256, -256, 255, 255 }, 2, 1), "B34/S34:T512,512");

  /* Each generation is 256 new leaves, and all of them together are 20 MiB. */
  for (uint32_t i = 0; i < 500; i++)
    {
      test_stepper_advance (stepper, &board, 1);
      g_assert_cmpuint (life_store_get_size (store), <, 6 * LIFE_MIB);
    }
}

int
main (int argc, char **argv)
{
  const char *const on_grids = "auto incremental tiles plain";
  const char *const on_plane = "auto incremental tiles hashlife";
  const char *const all = "auto incremental tiles hashlife plain";

  g_test_init (&argc, &argv, NULL);
  test_add_for_engines ("/stepper/methuselahs", on_plane, test_methuselahs);
  test_add_for_engines ("/stepper/beacon", on_grids, test_beacon);
  test_add_for_engines ("/stepper/huge-torus", on_grids, test_huge_torus);
  test_add_for_engines ("/stepper/off-the-grid", on_grids, test_cells_off_the_grid);
  g_test_add_func ("/stepper/blinker-for-ever", test_blinker_for_ever);
  g_test_add_func ("/stepper/glider-for-ever", test_glider_for_ever);
  g_test_add_func ("/stepper/hashlife-refuses-grids", test_hashlife_refuses_grids);
  g_test_add_func ("/stepper/huge-steps", test_huge_steps);
  g_test_add_func ("/stepper/leaps", test_leaps);
  test_add_for_engines ("/stepper/generation-limit", all, test_generation_limit);
  test_add_for_engines ("/stepper/coordinate-limit", all, test_coordinate_limit);
  test_add_for_engines ("/stepper/cancel", all, test_cancel);
  g_test_add_func ("/stepper/memory/more-tiles-than-fit", test_more_tiles_than_memory);
  g_test_add_data_func ("/stepper/memory/small-cache/conway", "B3/S23", test_small_cache);
  g_test_add_data_func ("/stepper/memory/small-cache/b0", "B017/S01", test_small_cache);
  g_test_add_data_func ("/stepper/memory/small-cache/generations", "12345/45678/8",
                        test_small_cache);
  test_add_for_engines ("/stepper/memory/outgrown", on_plane, test_pattern_outgrows_memory);
  g_test_add_func ("/stepper/memory/results-dropped", test_results_dropped_in_a_batch);
  g_test_add_func ("/stepper/memory/garbage", test_garbage_is_collected);
  return g_test_run ();
}
