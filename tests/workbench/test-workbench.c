#include <inttypes.h>

#include "analysis-testing.h"
#include "life-clusters.h"
#include "life-formation.h"
#include "life-look-ahead.h"
#include "life-placement.h"

#define SOUTH_EAST ".O.$..O$OOO"
#define NORTH_WEST "OOO$O..$.O."
#define SOUTH_WEST ".O.$O..$OOO"
#define SQUARE "OO$OO"
#define FISHHOOK "OO..$O.O.$..O.$..OO"
#define SNARK                                                                                      \
  ".........OO$........O.O$..OO....O$O..O..OO.OOOO$OO.O.O.O.O..O$...O.O.O.O$...O.O.OO$....O"       \
  "$.$.................OO$........OO.......O$........OO.....O.O$...............OO$.$.$.$.$."       \
  "$.$.....OO$......O$...OOO$...O"
#define PERIOD_60_GUN                                                                              \
  "............................O$............................O.O$...........OO............."       \
  ".....OO$.........O...O.................OO....OO$...OO...O.....O................OO....OO$"       \
  "...OO..OO.O...O.............O.O$........O.....O.............O$.........O...O$..........."       \
  "OO$.$.$.$.$.$.$.$..........O.O$.........O..O...OO$OO......OO.....OOO.OO..OO$OO....OO...O"       \
  "...O...O...O.O$........OO.....O.O........O$.........O..O..OO......O..O$..........O.O...."       \
  ".........O$.......................O.O.......OO$.......................OO........O.O$...."       \
  "...............................O$...................................OO"

static void
collect (const LifePlacement *placement, gpointer list)
{
  g_ptr_array_add (list, life_placement_copy (placement));
}

static GPtrArray *
map (const LifeBoard *board, const char *rows, uint32_t generations, LifePoint at, int32_t reach)
{
  g_auto (LifeBoard) piece = board_at (0, 0, rows, "B3/S23");
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) life_placement_free);
  g_autoptr (GError) error = NULL;

  life_placement_map (&(LifePlacementQuery){ *board, piece.pattern, NULL, generations, at, reach },
                      collect, list, NULL, &error);
  g_assert_no_error (error);
  return list;
}

static char *
describe (const GArray *cells, LifePoint corner, LifeCount population)
{
  return g_strdup_printf ("%" PRId64 " %" PRId64 " %u %u", corner.x, corner.y,
                          life_cells_hash (cells), (guint) population);
}

static guint
count_near (const LifePattern *pattern, const GArray *cells, LifePoint corner, int64_t reach)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    for (int64_t dy = -reach; dy <= reach; dy++)
      for (int64_t dx = -reach; dx <= reach; dx++)
        count += life_pattern_get_cell (
            pattern, (LifePoint){ corner.x + life_cells_at (cells, i)->point.x + dx,
                                  corner.y + life_cells_at (cells, i)->point.y + dy });
  return count;
}

/* Runs the whole board for every position in @corners, with none of the map's code. */
static void
search_by_force (const LifeBoard *board,
                 const GArray *cells,
                 uint32_t generations,
                 const LifeRect *corners,
                 GHashTable *found)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (life_engine_choose_steady (board->rule), 1);
  g_autoptr (LifePattern) piece =
      life_cells_to_pattern (cells, life_pattern_get_store (board->pattern));
  const guint alone = count_near (piece, cells, (LifePoint){ 0, 0 }, 1);
  g_auto (LifeBoard) plain = { 0 };

  life_board_set (&plain, board);
  test_board_advance_naively (&plain, generations);
  for (LifePoint at = { 0, corners->top }; at.y <= corners->bottom; at.y++)
    for (at.x = corners->left; at.x <= corners->right; at.x++)
      {
        g_autoptr (LifePattern) placed = life_pattern_translate (piece, at.x, at.y);
        g_autoptr (LifePattern) apart =
            life_pattern_combine (placed, LIFE_COMBINE_OR, plain.pattern);
        g_auto (LifeBoard) run = { life_pattern_combine (placed, LIFE_COMBINE_OR, board->pattern),
                                   life_rule_ref (board->rule) };

        g_assert_true (life_stepper_advance (stepper, &run, generations, NULL, NULL));
        if (count_near (run.pattern, cells, at, 0) == cells->len &&
            !life_pattern_equal (run.pattern, apart) &&
            count_near (run.pattern, cells, at, 1) == alone &&
            count_near (board->pattern, cells, at, 2) == 0)
          g_hash_table_add (found, describe (cells, at, life_pattern_get_population (run.pattern)));
      }
}

static void
test_equals_brute_force (void)
{
  static const char *const rules[] = { "B3/S23", "B3/S23", "B36/S23", "B3-q4z/S234c" };
  guint total = 0;

  for (uint32_t seed = 0; seed < (g_test_thorough () ? 60 : 8); seed++)
    {
      const char *rows = seed % 8 == 1 ? FISHHOOK : SQUARE;
      const uint32_t generations = 14 + seed;
      const int64_t side = 12 + generations / 2;
      g_auto (LifeBoard) board = board_soup (8, seed, rules[seed % G_N_ELEMENTS (rules)]);
      g_autoptr (GHashTable) expected =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GPtrArray) shapes =
          g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
      g_autoptr (GPtrArray) found = map (&board, rows, generations, (LifePoint){ 0, 0 }, 0);

      for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
        {
          g_auto (LifeBoard) piece = board_at (0, 0, rows, "B3/S23");

          board_transform (&piece, transform);

          GArray *cells = life_cells_from_pattern (piece.pattern);

          life_cells_normalise (cells);
          if (!g_ptr_array_find_with_equal_func (shapes, cells, life_cells_equal, NULL))
            search_by_force (&board, cells, generations, &(LifeRect){ -side, -side, side, side },
                             expected);
          g_ptr_array_add (shapes, cells);
        }

      g_assert_cmpuint (found->len, ==, g_hash_table_size (expected));
      for (guint i = 0; i < found->len; i++)
        {
          const LifePlacement *placement = g_ptr_array_index (found, i);
          g_autofree char *line =
              describe (placement->cells, placement->corner, placement->population);

          g_assert_true (g_hash_table_remove (expected, line));
        }
      total += found->len;
    }
  g_assert_cmpuint (total, >, 10);
}

static LifePattern *
run_placed (const LifeBoard *board, const LifePlacement *placement, uint64_t generations)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (life_engine_choose_steady (board->rule), 1);
  g_autoptr (LifePattern) piece =
      life_cells_to_pattern (placement->cells, life_pattern_get_store (board->pattern));
  g_autoptr (LifePattern) placed =
      life_pattern_translate (piece, placement->corner.x, placement->corner.y);
  g_auto (LifeBoard) run = { life_pattern_combine (placed, LIFE_COMBINE_OR, board->pattern),
                             life_rule_ref (board->rule) };

  g_assert_true (life_stepper_advance (stepper, &run, generations, NULL, NULL));
  return life_pattern_ref (run.pattern);
}

static LifeCount
count_after (const LifeBoard *board, const LifePlacement *placement, uint64_t generations)
{
  g_autoptr (LifePattern) pattern = run_placed (board, placement, generations);

  return life_pattern_get_population (pattern);
}

static uint64_t
measure_after (const LifeBoard *board, const LifePlacement *placement, uint64_t generations)
{
  g_autoptr (LifePattern) pattern = run_placed (board, placement, generations);
  LifeRect bounds = { 0 };

  life_pattern_get_bounds (pattern, &bounds);
  return life_rect_width (&bounds);
}

static guint
count_ships (const GPtrArray *placements)
{
  guint count = 0;

  for (guint i = 0; i < placements->len; i++)
    count += ((const LifePlacement *) placements->pdata[i])->outcome == LIFE_OUTCOME_SHIP;
  return count;
}

/* Every step along a stream will do, whichever part of a meal the last generation falls in; and
 * nothing is called clean that has merely not broken yet. */
static void
test_stream (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, SOUTH_EAST, "B3/S23");
  guint n_clean = 0;

  for (int64_t i = 1; i < 8; i++)
    board_add (&board, -11 * i, -11 * i, SOUTH_EAST);

  g_autoptr (GPtrArray) found = map (&board, FISHHOOK, 200, (LifePoint){ 25, 25 }, 12);

  for (guint i = 0; i < found->len; i++)
    {
      const LifePlacement *placement = g_ptr_array_index (found, i);

      if (placement->outcome != LIFE_OUTCOME_CLEAN)
        continue;
      g_assert_cmpuint (count_after (&board, placement, 600), ==, 7);
      n_clean++;
    }
  g_assert_cmpuint (n_clean, >=, 2 * 23);
}

/* The glider crosses several strips, and the pointer's area leaves out the rest. */
static void
test_eater (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, SOUTH_EAST, "B3/S23");
  g_autoptr (GPtrArray) found = map (&board, FISHHOOK, 400, (LifePoint){ 45, 45 }, 35);
  guint n_clean = 0;

  for (guint i = 0; i < found->len; i++)
    {
      const LifePlacement *placement = g_ptr_array_index (found, i);

      g_assert_cmpint (ABS (life_placement_get_centre (placement).x - 45), <=, 35);
      g_assert_cmpint (placement->outcome == LIFE_OUTCOME_CLEAN, ==,
                       count_after (&board, placement, 464) == 7);
      n_clean += placement->outcome == LIFE_OUTCOME_CLEAN;
    }

  /* Two mirror images at each of some seventy steps along the lane. */
  g_assert_cmpuint (n_clean, >, 130);
}

/* A Snark takes 43 generations to recover, so it reflects only the slower stream. */
static void
test_ships_escape (void)
{
  static const struct
  {
    const char *gun;
    LifePoint at;
    gboolean reflects;
  } cases[] = { { GOSPER_GUN, { 18, 4 }, FALSE }, { PERIOD_60_GUN, { 45, 28 }, TRUE } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) gun = board_at (0, 0, cases[i].gun, "B3/S23");
      g_autoptr (GPtrArray) found = map (&gun, SNARK, 200, cases[i].at, 32);

      g_assert_cmpuint (found->len, >, 0);
      g_assert_cmpint (count_ships (found) > 0, ==, cases[i].reflects);
      for (guint j = 0; j < found->len; j++)
        {
          const LifePlacement *placement = g_ptr_array_index (found, j);

          if (placement->outcome == LIFE_OUTCOME_SHIP)
            g_assert_cmpuint (measure_after (&gun, placement, 2000), >, 400);
        }
    }
}

/* A glider that is turned towards a wall is not sent out. */
static void
test_ship_crashes (void)
{
  g_auto (LifeBoard) open = board_at (0, 0, SOUTH_EAST, "B3/S23");
  g_autoptr (GPtrArray) found = map (&open, SNARK, 100, (LifePoint){ 12, 12 }, 12);

  g_assert_cmpuint (found->len, >, 0);

  /* Walls of blocks all round, further out than the look-ahead gets. */
  for (int64_t i = -70; i <= 70; i += 4)
    for (int64_t side = -74; side <= 74; side += 148)
      {
        board_add (&open, i, side, SQUARE);
        board_add (&open, side, i, SQUARE);
      }

  g_autoptr (GPtrArray) walled = map (&open, SNARK, 100, (LifePoint){ 12, 12 }, 12);

  g_assert_cmpuint (walled->len, ==, found->len);
  g_assert_cmpuint (count_ships (found), >, 0);
  g_assert_cmpuint (count_ships (walled), ==, 0);
}

/* A glider meets a block in six ways, and their mirror images. */
static void
test_glider_and_block (void)
{
  g_auto (LifeBoard) board = board_at (15, 15, SQUARE, "B3/S23");
  g_autoptr (GPtrArray) found = map (&board, SOUTH_EAST, 300, (LifePoint){ 0, 0 }, 16);
  guint by_count[16] = { 0 };

  g_assert_cmpuint (found->len, ==, 12);
  for (guint i = 0; i < found->len; i++)
    {
      const LifePlacement *placement = g_ptr_array_index (found, i);

      g_assert_nonnull (placement->products);
      g_assert_cmpint (placement->timing, ==, 0);
      by_count[g_strv_length (placement->products)]++;
    }
  g_assert_cmpuint (by_count[0], ==, 6);  /* both vanish */
  g_assert_cmpuint (by_count[1], ==, 2);  /* the block is pulled */
  g_assert_cmpuint (by_count[4], ==, 2);  /* a honey farm */
  g_assert_cmpuint (by_count[13], ==, 2); /* a pi's ash */
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *rule;
    const char *piece;
    LifeError code;
  } cases[] = {
    { "B3/S23", "OOO", LIFE_ERROR_INVALID },
    { "B3/S23", SOUTH_EAST, LIFE_ERROR_INVALID },
    { "B3/S23:T50,50", SQUARE, LIFE_ERROR_UNSUPPORTED },
    { "23/3/3", SQUARE, LIFE_ERROR_UNSUPPORTED },
    { "B3/S23", SQUARE, LIFE_ERROR_CANCELLED },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) board = board_at (0, 0, SOUTH_EAST, cases[i].rule);
      g_auto (LifeBoard) piece = board_at (0, 0, cases[i].piece, "B3/S23");
      g_autoptr (GError) error = NULL;
      int countdown = 20;

      g_assert_false (life_placement_map (&(LifePlacementQuery){ board, piece.pattern, NULL, 50 },
                                          collect, NULL, &(LifeMonitor){ count_down, &countdown },
                                          &error));
      g_assert_error (error, LIFE_ERROR, (int) cases[i].code);
    }
}

static gboolean
shift (LifeBoard *board, int64_t generations)
{
  g_autoptr (GError) error = NULL;
  gboolean met = FALSE;
  LifePattern *shifted = life_formation_shift (board, generations, &met, NULL, &error);

  g_assert_no_error (error);
  life_board_take_pattern (board, shifted);
  return met;
}

static void
test_rewind (void)
{
  for (uint32_t phase = 0; phase < 15; phase++)
    {
      g_auto (LifeBoard) board = board_at (0, 0, SOUTH_EAST, "B3/S23");
      const int64_t count = 1 + phase * 13;

      board_add (&board, 30, 33, NORTH_WEST);
      board_add (&board, 60, 0, "..O....O..$OO.OOOO.OO$..O....O..");
      board_add (&board, 200, -30, ".O..O$O....$O...O$OOOO.");
      board_add (&board, -30, 20, SQUARE);
      test_board_advance_naively (&board, phase);

      g_autoptr (LifePattern) original = life_pattern_ref (board.pattern);

      g_assert_false (shift (&board, -count));
      test_board_advance_naively (&board, (uint64_t) count);
      test_assert_same_cells (board.pattern, original);

      g_assert_false (shift (&board, -1000000007));
      g_assert_false (shift (&board, 1000000007));
      test_assert_same_cells (board.pattern, original);
    }
}

static void
test_would_have_met (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, NORTH_WEST, "B3/S23");
  g_auto (LifeBoard) chaos = board_at (0, 0, ".OO$OO.$.O.", "B3/S23");
  g_autoptr (GError) error = NULL;
  gboolean met;

  board_add (&board, 20, 20, SOUTH_EAST);
  g_assert_false (shift (&board, -10));
  g_assert_true (shift (&board, -100));
  g_assert_true (shift (&board, 100));

  g_assert_null (life_formation_shift (&chaos, -1, &met, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_INVALID);
}

static LifeLaneOffset
compare_with_glider (int64_t x, int64_t y, const char *rows, uint64_t age)
{
  g_auto (LifeBoard) board = board_at (x, y, rows, "B3/S23");

  test_board_advance_naively (&board, age);
  board_add (&board, 0, 0, SOUTH_EAST);

  g_autoptr (GArray) lanes = life_formation_find_lanes (&board, NULL, NULL);

  g_assert_cmpuint (lanes->len, ==, 2);
  return life_lane_compare (&g_array_index (lanes, LifeLane, 0),
                            &g_array_index (lanes, LifeLane, 1));
}

static void
test_lanes (void)
{
  for (uint64_t age = 0; age < 5; age++)
    {
      const LifeLaneOffset same = compare_with_glider (10, 13, SOUTH_EAST, age);
      const LifeLaneOffset crossing = compare_with_glider (40, 5, SOUTH_WEST, age);

      g_assert_cmpint (same.course, ==, LIFE_COURSE_SAME);
      g_assert_cmpfloat (same.lanes, ==, 3);
      g_assert_cmpfloat (same.generations, ==, 46.0 + (double) age);
      g_assert_cmpint (crossing.course, ==, LIFE_COURSE_CROSSING);
      g_assert_cmpfloat (crossing.generations, ==, 20.0 + (double) age);
    }
  g_assert_cmpint (compare_with_glider (20, 20, NORTH_WEST, 0).course, ==, LIFE_COURSE_OPPOSITE);
}

/* Only the block that the glider hits is lost: not the glider, the other block or the blinker. */
static void
test_losses (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, SOUTH_EAST, "B3/S23");
  g_auto (LifeBoard) doomed = board_at (10, 10, SQUARE, "B3/S23");
  g_auto (LifeLookAhead) result = { 0 };

  board_add (&board, 10, 10, SQUARE);
  board_add (&board, 60, 0, SQUARE);
  board_add (&board, 0, 60, "OOO");
  g_assert_true (life_look_ahead (&board, 101, NULL, &result, NULL, NULL));
  test_assert_same_cells (result.lost, doomed.pattern);

  g_assert_true (life_look_ahead (&board, 11, NULL, &result, NULL, NULL));
  g_assert_true (life_pattern_is_empty (result.lost));
}

/* A pentadecathlon is lost or kept whole in every phase, even those in which it is in parts. */
static void
test_losses_of_parts (void)
{
  for (uint32_t phase = 0; phase < 15; phase++)
    {
      g_auto (LifeBoard) board = board_at (10, 15, "..O....O..$OO.OOOO.OO$..O....O..", "B3/S23");
      g_auto (LifeLookAhead) result = { 0 };

      test_board_advance_naively (&board, phase);
      g_assert_true (life_look_ahead (&board, 100, NULL, &result, NULL, NULL));
      g_assert_true (life_pattern_is_empty (result.lost));

      g_autoptr (LifePattern) oscillator = life_pattern_ref (board.pattern);

      board_add (&board, -2, 0, SOUTH_EAST);
      g_assert_true (life_look_ahead (&board, 100, NULL, &result, NULL, NULL));
      test_assert_same_cells (result.lost, oscillator);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/placement/equals-brute-force", test_equals_brute_force);
  g_test_add_func ("/placement/eater", test_eater);
  g_test_add_func ("/placement/stream", test_stream);
  g_test_add_func ("/placement/ships-escape", test_ships_escape);
  g_test_add_func ("/placement/ship-crashes", test_ship_crashes);
  g_test_add_func ("/placement/refusals", test_refusals);
  g_test_add_func ("/formation/rewind", test_rewind);
  g_test_add_func ("/formation/would-have-met", test_would_have_met);
  g_test_add_func ("/formation/lanes", test_lanes);
  g_test_add_func ("/look-ahead/losses", test_losses);
  g_test_add_func ("/look-ahead/losses-of-parts", test_losses_of_parts);
  g_test_add_func ("/placement/glider-and-block", test_glider_and_block);
  return g_test_run ();
}
