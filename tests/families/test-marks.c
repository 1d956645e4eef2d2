/* History, Super and Investigator: the fast engines against the definition, and the way to and from
 * the plain rule. */

#include "life-edit.h"
#include "life-live-cells.h"
#include "life-marks.h"
#include "step-testing.h"

/* A soup of plain cells with a sprinkling of all other states, so that it stays active. */
static LifePattern *
make_soup (LifeStore *store, const LifeRule *rule, uint32_t seed)
{
  const LifeRect grid = life_topology_get_rect (life_rule_get_topology (rule));
  LifeRect area = { -40, -36, 39, 35 };
  uint8_t states[LIFE_MAX_STATES];

  life_rect_intersect (&grid, &(LifeRect){ -40, -36, 39, 35 }, &area);
  for (uint32_t i = 0; i < LIFE_MAX_STATES; i++)
    states[i] = i < life_rule_get_n_states (rule) ? i : 1;

  g_autoptr (LifePattern) soup = test_pattern_soup (store, &area, 60, seed);

  return life_pattern_map_states (soup, states);
}

static void
test_agreement (void)
{
  static const char *const bases[] = { "Life", "B2/S34H", "B13/S012V", "B2-a/S12",
                                       "B0123478/S01234678" };
  static const char *const suffixes[] = { "History", "Super", "Investigator" };
  static const char *const grids[] = { "",        ":T70,64", ":P64,30",   ":K40*+1,33",
                                       ":C30,70", ":S66",    ":T30+7,20", ":T0,9" };
  uint32_t seed = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (suffixes); i++)
    for (size_t j = 0; j < G_N_ELEMENTS (grids); j++, seed++)
      {
        g_autofree char *text =
            g_strconcat (bases[seed % G_N_ELEMENTS (bases)], suffixes[i], grids[j], NULL);
        g_autoptr (LifeStore) store = life_store_new (0);
        g_auto (LifeBoard) start = test_board_new (life_pattern_new_empty (store), text);
        g_auto (LifeBoard) expected = { 0 };

        life_board_take_pattern (&start, make_soup (store, start.rule, seed));
        life_board_set (&expected, &start);
        test_board_advance (&expected, LIFE_ENGINE_PLAIN, 37);

        for (const LifeEngine *const *engine = life_engine_list (); *engine != NULL; engine++)
          if (*engine != LIFE_ENGINE_PLAIN && life_engine_supports (*engine, start.rule, NULL))
            {
              g_autoptr (LifeStepper) stepper = life_stepper_new (*engine, 0);
              g_auto (LifeBoard) board = { 0 };

              g_test_message ("%s on %s", text, life_engine_get_name (*engine));
              life_board_set (&board, &start);
              test_stepper_advance (stepper, &board, 1);
              test_stepper_advance (stepper, &board, 36);
              test_assert_same_cells (board.pattern, expected.pattern);
            }
      }
}

static void
test_conversion (void)
{
  static const char *const cases[][3] = {
    { "LifeHistory", "Life", "O.O.O...O" },
    { "LifeHistory", "LifeSuper", "O23456..O" },
    { "LifeHistory", "LifeInvestigator", "O.O.O3..O" },
    { "LifeSuper", "LifeHistory", "O2345634O" },
    { "LifeSuper", "345/2/4", "O.O.O.O.O" },
    { "LifeInvestigator", "LifeHistory", "O.6.....O" },
    { "2/2/10", "LifeHistory", "O.......O" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LifeBoard) board = test_board_from_rows ("123456781", cases[i][0], 0);
      g_autoptr (LifeRule) rule = life_rule_parse (cases[i][1], NULL);
      g_autoptr (LifePattern) cells =
          life_pattern_limit_states (board.pattern, life_rule_get_n_states (board.rule));
      g_autoptr (LifePattern) converted = life_pattern_convert (cells, board.rule, rule);
      g_autofree char *rows = test_pattern_to_rows (converted);

      g_assert_cmpstr (g_strchomp (rows), ==, cases[i][2]);
    }
}

static void
test_population (void)
{
  g_auto (LifeBoard) board = test_board_from_rows (R_PENTOMINO, "LifeHistory", 0);

  test_board_advance (&board, LIFE_ENGINE_AUTO, 3000);
  g_assert_true (life_board_count_live_cells (&board) == 116);
  g_assert_true (life_pattern_get_population (board.pattern) > 10000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/agreement", test_agreement);
  g_test_add_func ("/marks/conversion", test_conversion);
  g_test_add_func ("/marks/population", test_population);
  return g_test_run ();
}
