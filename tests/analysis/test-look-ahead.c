#include "analysis-testing.h"
#include "viv-look-ahead-job.h"
#include "viv-paste.h"

static void
assert_as_stepped (const char *rule, const LifeRect *area, uint32_t generations)
{
  g_auto (LifeBoard) board = board_soup (96, 7, rule);
  g_auto (LifeBoard) trail = { 0 };
  g_auto (LifeLookAhead) result = { 0 };
  g_autoptr (GError) error = NULL;

  test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
  life_look_ahead (&board, generations, area, &result, NULL, &error);
  g_assert_no_error (error);

  life_board_set (&trail, &board);
  for (uint32_t i = 0; i < generations; i++)
    {
      test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
      life_board_take_pattern (
          &trail, life_pattern_combine (trail.pattern, LIFE_COMBINE_OR, board.pattern));
    }
  life_board_take_pattern (&trail, life_pattern_recolour (trail.pattern, 1));
  if (area != NULL)
    {
      life_board_take_pattern (&trail, life_pattern_clip (trail.pattern, area));
      life_board_take_pattern (&board, life_pattern_clip (board.pattern, area));
    }

  g_assert_false (life_pattern_is_empty (result.trail));
  test_assert_same_cells (result.trail, trail.pattern);
  test_assert_same_cells (result.remains, board.pattern);
}

static void
test_agrees_with_stepping (void)
{
  static const char *const RULES[] = { "B3/S23",          "B2/S",          "345/2/4",
                                       "B0123478/S01234", "B3/S23:T96,96", "B3/S23:K96*,96",
                                       "B3/S23:P96,96" };

  for (size_t i = 0; i < G_N_ELEMENTS (RULES); i++)
    {
      assert_as_stepped (RULES[i], NULL, 0);
      assert_as_stepped (RULES[i], NULL, 30);
      assert_as_stepped (RULES[i], &(LifeRect){ -10, -10, 10, 10 }, 12);
      assert_as_stepped (RULES[i], &(LifeRect){ 30, 30, 60, 60 }, 12);
    }
}

static void
test_eater (void)
{
  g_auto (LifeBoard) board = board_at (-200, -200, GLIDER, "B3/S23");
  g_auto (LifeBoard) eater = board_at (4, 4, "OO..$O.O.$..O.$..OO", "B3/S23");
  g_auto (LifeLookAhead) result = { 0 };

  life_board_take_pattern (&board,
                           life_pattern_combine (board.pattern, LIFE_COMBINE_OR, eater.pattern));
  g_assert_true (life_look_ahead (&board, LIFE_MAX_LOOK_AHEAD, NULL, &result, NULL, NULL));
  test_assert_same_cells (result.remains, eater.pattern);
  g_assert_cmpuint (life_pattern_get_cell (result.trail, (LifePoint){ -100, -100 }), ==, 1);
  g_assert_cmpuint (life_pattern_get_cell (result.trail, (LifePoint){ 20, 20 }), ==, 0);
}

static void
test_cancel (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, R_PENTOMINO, "B3/S23");
  g_auto (LifeLookAhead) result = { 0 };
  g_autoptr (GError) error = NULL;
  int countdown = 10;

  g_assert_false (life_look_ahead (&board, 1000, NULL, &result,
                                   &(LifeMonitor){ count_down, &countdown }, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
  g_assert_null (result.trail);
}

/* The bytes that a look-ahead copies, with a soup of @side both on the board and floating over it.
 */
static uint64_t
measure_copies (int64_t side)
{
  g_auto (LifeBoard) board = board_soup (side, 1, "B3/S23");
  const VivLookAheadJobRequest request = { board, board.pattern,       { 3, 5 }, VIV_PASTE_COPY,
                                           0,     { -40, -40, 40, 40 } };
  g_auto (LifeBoard) placed = { 0 };
  g_auto (LifeLookAhead) result = { 0 };

  g_assert_true (viv_look_ahead_job_make_board (&request, &placed, NULL));
  g_assert_true (life_look_ahead (&board, 0, &request.area, &result, NULL, NULL));
  return life_store_get_size (life_pattern_get_store (placed.pattern)) +
         life_store_get_size (life_pattern_get_store (result.trail));
}

static void
test_cost_follows_the_cone (void)
{
  /* 64 times the cells. */
  g_assert_cmpuint (measure_copies (2048), <, 2 * measure_copies (256));
}

static void
assert_placed_as_if_whole (LifePattern *floating, LifePoint at, VivPasteMode mode)
{
  g_auto (LifeBoard) board = board_soup (200, 2, "B3/S23");
  const VivLookAheadJobRequest request = { board, floating, at, mode, 9, { -20, -20, 30, 10 } };
  g_autoptr (LifePattern) local =
      life_pattern_copy_to (floating, life_pattern_get_store (board.pattern));
  g_auto (LifeBoard) placed = { 0 };
  g_auto (VivPaste) paste = { 0 };

  g_assert_true (viv_look_ahead_job_make_board (&request, &placed, NULL));
  g_assert_true (viv_paste_init (&paste, &board, local, at, mode));

  g_autoptr (LifePattern) whole = life_pattern_combine (paste.under, LIFE_COMBINE_OR, paste.held);
  g_autoptr (LifePattern) cone = life_pattern_clip (whole, &(LifeRect){ -29, -29, 39, 19 });

  test_assert_same_cells (placed.pattern, cone);
}

static void
test_paste_beyond_the_cone (void)
{
  static const VivPasteMode MODES[] = { VIV_PASTE_OR, VIV_PASTE_COPY, VIV_PASTE_XOR };
  g_auto (LifeBoard) soup = board_soup (90, 3, "B3/S23");
  g_auto (LifeBoard) corners = board_at (-80, -80, "O", "B3/S23");

  board_add (&corners, 80, 0, "O");
  for (size_t i = 0; i < G_N_ELEMENTS (MODES); i++)
    {
      assert_placed_as_if_whole (soup.pattern, (LifePoint){ 37, -41 }, MODES[i]);
      assert_placed_as_if_whole (corners.pattern, (LifePoint){ 1, 2 }, MODES[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/look-ahead/agrees-with-stepping", test_agrees_with_stepping);
  g_test_add_func ("/look-ahead/eater", test_eater);
  g_test_add_func ("/look-ahead/cancel", test_cancel);
  g_test_add_func ("/look-ahead/cost-follows-the-cone", test_cost_follows_the_cone);
  g_test_add_func ("/look-ahead/paste-beyond-the-cone", test_paste_beyond_the_cone);
  return g_test_run ();
}
