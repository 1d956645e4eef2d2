#include "document-testing.h"
#include "fake-clock.h"
#include "life-shape.h"
#include "viv-comparison.h"

#define HORIZON 60

/* Cell by cell. */
static uint32_t
count_differences (const LifePattern *a, const LifePattern *b, const LifeRect *area)
{
  uint32_t count = 0;

  for (int64_t y = area->top; y <= area->bottom; y++)
    for (int64_t x = area->left; x <= area->right; x++)
      count += life_pattern_get_cell (a, (LifePoint){ x, y }) !=
               life_pattern_get_cell (b, (LifePoint){ x, y });
  return count;
}

static void
test_difference (void)
{
  g_autoptr (LifeStore) theirs = life_store_new (0);
  g_autoptr (LifeStore) store = life_store_new (0);
  const LifeRect all = { -70, -70, 70, 70 };

  for (uint32_t seed = 0; seed < 6; seed++)
    {
      g_autoptr (LifePattern) a =
          test_pattern_soup (theirs, &(LifeRect){ -70, -40, 20, 70 }, 2 + seed, seed);
      g_autoptr (LifePattern) b =
          seed % 2 ? life_shape_rectangle (theirs, &all)
                   : test_pattern_soup (theirs, &(LifeRect){ -9, -70, 70, 33 }, 2 + 2 * seed, 9);
      g_autoptr (VivDifference) difference = viv_difference_new (store, a, b, NULL);

      g_assert_cmpuint (life_pattern_get_population (difference->all), ==,
                        count_differences (a, b, &all));
      for (LifePoint at = { 0, all.top }; at.y <= all.bottom; at.y++)
        for (at.x = all.left; at.x <= all.right; at.x++)
          {
            const uint8_t left = life_pattern_get_cell (a, at);
            const uint8_t right = life_pattern_get_cell (b, at);

            g_assert_cmpuint (life_pattern_get_cell (difference->own[0], at), ==,
                              left != right ? left : 0);
            g_assert_cmpuint (life_pattern_get_cell (difference->own[1], at), ==,
                              left != right ? right : 0);
          }
    }
}

static gboolean
is_before_horizon (double fraction, gpointer parting)
{
  return ((VivParting *) parting)->reached <= HORIZON;
}

/* One side gets a cell toggled on the way, and the answer comes from looking at every generation.
 */
static void
test_parting_against_brute_force (void)
{
  static const char *const rules[] = { "B3/S23", "B3/S23:T40,40", "345/2/4", "B013568/S01",
                                       "B36/S23:P44,44" };
  uint32_t n_delayed = 0;

  for (uint32_t seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (LifeStore) store = life_store_new (0);
      const int64_t edit_at = g_rand_int_range (random, 0, 10);
      const LifePoint at = { g_rand_int_range (random, -20, -8), g_rand_int_range (random, -8, 8) };
      const int64_t x = g_rand_int_range (random, -6, 18);
      const LifeRect area = { x, -8, x + 1, 8 };
      g_autoptr (LifePattern) mask = life_shape_rectangle (store, &area);
      g_autoptr (LifePattern) cell = test_pattern_from_rows (store, at, "O");
      g_auto (LifeBoard) left =
          test_board_new (test_pattern_soup (store, &(LifeRect){ -20, -20, 19, 19 }, 2, seed),
                          rules[seed % G_N_ELEMENTS (rules)]);
      g_auto (LifeBoard) right = { 0 };
      g_autoptr (VivTimeline) original = viv_timeline_new (NULL, NULL, &left);
      g_autoptr (VivTimeline) edited = NULL;
      int64_t expected = VIV_NEVER_PART;

      test_board_advance (&left, LIFE_ENGINE_TILES, edit_at);
      life_board_set (&right, &left);
      life_board_take_pattern (&right,
                               life_pattern_combine (right.pattern, LIFE_COMBINE_XOR, cell));
      edited = viv_timeline_new (original, left.pattern, &right);

      while (expected == VIV_NEVER_PART && left.generation <= HORIZON)
        {
          if (count_differences (left.pattern, right.pattern, &area) > 0)
            expected = left.generation;
          test_board_advance (&left, LIFE_ENGINE_TILES, 1);
          test_board_advance (&right, LIFE_ENGINE_TILES, 1);
        }

      VivParting parting = { { original, edited }, mask };

      viv_parting_find (&parting, &(LifeMonitor){ is_before_horizon, &parting }, NULL);
      g_assert_cmpint (parting.generation, ==, expected);
      n_delayed += expected > edit_at + 4;

      parting.mask = NULL;
      g_assert_true (viv_parting_find (&parting, NULL, NULL));
      g_assert_cmpint (parting.generation, ==, edit_at);
      g_assert_true (parting.bounds.left == at.x && parting.bounds.bottom == at.y);
    }

  g_assert_cmpuint (n_delayed, >=, 10);
}

static int64_t
find_parting (const char *left, const char *right, const char *right_rule, LifeRect area)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeBoard) a =
      test_board_new (test_pattern_from_rows (store, (LifePoint){ 0, 0 }, left), "B3/S23");
  g_auto (LifeBoard) b =
      test_board_new (test_pattern_from_rows (store, (LifePoint){ 0, 0 }, right), right_rule);
  g_autoptr (VivTimeline) first = viv_timeline_new (NULL, NULL, &a);
  g_autoptr (VivTimeline) second = viv_timeline_new (NULL, NULL, &b);
  g_autoptr (LifePattern) mask = life_shape_rectangle (store, &area);
  VivParting parting = { { first, second }, mask };

  g_assert_true (viv_parting_find (&parting, NULL, NULL));
  return parting.generation;
}

static void
test_parting_known_answers (void)
{
  const LifeRect far = { 1000000, 0, 1000009, 2000000 };

  /* The glider's front is at x = 2, moves to 3 at generation 3, and on by one in every four. */
  g_assert_cmpint (find_parting (".O$..O$OOO", "O", "B3/S23", far), ==, 3 + 4 * (1000000 - 3));
  g_assert_cmpint (find_parting (".O$..O$OOO", ".O$..O$OOO", "B3/S23", far), ==, VIV_NEVER_PART);
  g_assert_cmpint (find_parting ("OOO", "OO$OO", "B3/S23", far), ==, VIV_NEVER_PART);
  g_assert_cmpint (find_parting ("OOO", "OOO", "B36/S23", LIFE_RECT_ALL), ==, VIV_NEVER_PART);
  g_assert_cmpint (find_parting ("OOO$...$OOO", "OOO$...$OOO", "B36/S23", LIFE_RECT_ALL), ==, 1);
}

typedef struct
{
  FakeClock *clock;
  VivLifeController *left;
  VivLifeController *right;
  VivComparison *comparison;
} Fixture;

static void
set_up (Fixture *f, gconstpointer right_text)
{
  f->clock = fake_clock_new ();
  f->left = viv_life_controller_new (VIV_CLOCK (f->clock));
  f->right = viv_life_controller_new (VIV_CLOCK (f->clock));
  load_text (f->left, R_PENTOMINO);
  load_text (f->right, right_text);
  f->comparison = viv_comparison_new (f->left, f->right, 0);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->comparison);
  g_assert_finalize_object (f->left);
  g_assert_finalize_object (f->right);
  g_assert_finalize_object (f->clock);
}

/* Also checks that the marks are those of the boards on show. */
static int64_t
await_generation (const Fixture *f)
{
  while (!viv_life_controller_is_idle (f->left) || !viv_life_controller_is_idle (f->right) ||
         !viv_comparison_is_settled (f->comparison) ||
         viv_comparison_is_searching (f->comparison, NULL))
    g_main_context_iteration (NULL, TRUE);

  const LifeBoard *left = viv_life_controller_get_board (f->left);
  const LifeBoard *right = viv_life_controller_get_board (f->right);

  g_assert_cmpint (left->generation, ==, right->generation);
  g_assert_cmpuint (
      life_pattern_get_population (viv_comparison_get_difference (f->comparison)->all), ==,
      count_differences (left->pattern, right->pattern, &(LifeRect){ -40, -40, 40, 40 }));
  return left->generation;
}

static void
run_for_ticks (const Fixture *f, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    {
      fake_clock_advance (f->clock, G_TIME_SPAN_SECOND / 10);
      await_generation (f);
    }
}

static void
test_one_clock (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (await_generation (f), ==, 0);
  viv_controller_set_speed (VIV_CONTROLLER (f->right), 10);
  viv_controller_start (VIV_CONTROLLER (f->left));
  run_for_ticks (f, 10);

  viv_comparison_set_active (f->comparison, 1);
  send_cell (f->right, 0, 0, 0);
  send_cell (f->right, 30, 30, 0);
  run_for_ticks (f, 10);
  g_assert_cmpint (await_generation (f), ==, 20);

  SEND (f->right, VIV_LIFE_BACK, .count = 15);
  g_assert_cmpint (await_generation (f), ==, 5);
  SEND (f->right, VIV_LIFE_UNDO);
  g_assert_cmpint (await_generation (f), ==, 20);

  /* Following made no undo steps. */
  g_assert_cmpuint (viv_life_controller_get_snapshot (f->left)->n_undo_steps, ==, 1);
}

static void
test_later_start (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (await_generation (f), ==, 7);
  SEND (f->left, VIV_LIFE_RESET);
  g_assert_cmpint (await_generation (f), ==, 7);
}

static void
test_find_first (Fixture *f, gconstpointer data)
{
  await_generation (f);
  SEND (f->left, VIV_LIFE_STEP, .count = 12);
  await_generation (f);
  send_cell (f->right, 30, 30, 0);
  settle (f->right);
  SEND (f->left, VIV_LIFE_STEP, .count = 20);
  g_assert_cmpint (await_generation (f), ==, 32);

  viv_comparison_find_first (f->comparison);
  viv_comparison_cancel_search (f->comparison);
  g_assert_cmpint (await_generation (f), ==, 32);

  /* The lone cell died at once, so they have long been alike again. */
  viv_comparison_find_first (f->comparison);
  g_assert_cmpint (await_generation (f), ==, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/compare/difference", test_difference);
  g_test_add_func ("/compare/parting-against-brute-force", test_parting_against_brute_force);
  g_test_add_func ("/compare/parting-known-answers", test_parting_known_answers);
  g_test_add ("/compare/one-clock", Fixture, GLIDER, set_up, test_one_clock, tear_down);
  g_test_add ("/compare/later-start", Fixture, "#CXRLE Pos=0,0 Gen=7\nx = 3, y = 1\n3o!", set_up,
              test_later_start, tear_down);
  g_test_add ("/compare/find-first", Fixture, R_PENTOMINO, set_up, test_find_first, tear_down);
  return g_test_run ();
}
