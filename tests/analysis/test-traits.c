/* Mod, volatility, the period map and the range of rules. */

#include "analysis-testing.h"
#include "life-traits.h"

#define B_52_BOMBER                                                                                \
  ".OO$.OO.................O$...................O.O............O.O$....................O..."       \
  ".........O$OO.......OO.......................O..O$OO.O.....OO.......................O.O."       \
  "O$...O.......................O.......O..O$...O.......................OO.......OO$O..O..."       \
  "..............OO.....O$.OO..................O$.....................OOO$................."       \
  "...................OO$....................................OO$.OO$O..O$O.O.O............."       \
  "...O.O....OO.....OO$.O..O.................OO....OO.....OO.O$.....O............O...O....."       \
  "..........O$..O.O............O.O..................O$..................O................O"       \
  "..O$....................................OO"
#define TEN_CELLS "......O$....O.OO$....O.O$....O$..O$O.O"

static LifeTraits
measure (const LifeBoard *board)
{
  g_auto (LifeIdentity) identity = identify (board);
  LifeTraits traits = { 0 };

  g_assert_true (life_traits_measure (board, &identity, AMPLE_EFFORT, &traits, NULL, NULL));
  return traits;
}

static void
test_mod_and_volatility (void)
{
  static const struct
  {
    const char *rows;
    uint64_t mod;
    double volatility;
  } KNOWN[] = {
    { BLOCK, 1, 0 },
    { BLINKER, 1, 4 / 5. },
    { BEACON, 2, 2 / 8. },
    { ".OOO$OOO.", 2, 8 / 10. },
    { "..O.$O.O.$.O.O$.O..", 1, 8 / 10. },
    { PULSAR, 3, 64 / 88. },
    { PENTADECATHLON, 15, 1 },
    { QUEEN_BEE_SHUTTLE, 15, -1 },
    { GLIDER, 2, 1 },
    { LWSS, 2, 1 },
    { GOSPER_GUN, 30, 207 / 211. },
    { B_52_BOMBER, 52, -1 },
    { TEN_CELLS, 144, 1 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    {
      g_auto (LifeBoard) board = board_at (-3, 30, KNOWN[i].rows, "B3/S23");
      g_auto (LifeTraits) traits = measure (&board);

      g_assert_cmpuint (traits.mod, ==, KNOWN[i].mod);
      g_assert_true (traits.has_volatility);
      if (KNOWN[i].volatility >= 0)
        g_assert_cmpfloat_with_epsilon (traits.volatility, KNOWN[i].volatility, 1e-9);
    }
}

static void
test_period_map (void)
{
  static const uint64_t KNOWN[][2] = { { 1, 1 + 24 }, { 2, 4 }, { 3, 64 } };
  g_auto (LifeBoard) board = board_at (0, 0, PULSAR, "B3/S23");

  board_add (&board, 30, 0, BLINKER);

  g_auto (LifeTraits) traits = measure (&board);
  const LifePeriodLayer *layers = (const LifePeriodLayer *) traits.period_map->data;

  g_assert_cmpuint (traits.period_map->len, ==, G_N_ELEMENTS (KNOWN));
  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    {
      g_assert_cmpuint (layers[i].period, ==, KNOWN[i][0]);
      g_assert_cmpuint ((uint64_t) life_pattern_get_population (layers[i].cells), ==, KNOWN[i][1]);
    }
  g_assert_cmpuint (life_pattern_get_cell (layers[0].cells, (LifePoint){ 31, 0 }), ==, 1);
  g_assert_cmpuint (life_pattern_get_cell (layers[1].cells, (LifePoint){ 31, 1 }), ==, 1);
  g_assert_cmpfloat (traits.strict_volatility, ==, 0);
}

static void
test_known_range (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, GLIDER, "LifeHistory");
  g_auto (LifeTraits) traits = measure (&board);

  g_assert_cmpstr (life_rule_get_text (traits.min_rule), ==, "B3aijn/S2ae3jnr");
  g_assert_cmpstr (life_rule_get_text (traits.max_rule), ==, "B2ikn34-r5-n678/S0234-k5678");
}

static gboolean
runs_alike (const LifeBoard *board, const LifeIsotropic *set, int generations)
{
  g_autoptr (LifeStepper) own_stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);
  g_autoptr (LifeStepper) other_stepper = life_stepper_new (LIFE_ENGINE_AUTO, 1);
  g_auto (LifeBoard) own = { life_pattern_ref (board->pattern), life_rule_ref (board->rule) };
  g_auto (LifeBoard) other = { life_pattern_ref (board->pattern),
                               life_isotropic_write (set, board->rule, NULL) };

  for (int i = 0; i < generations && life_pattern_equal (own.pattern, other.pattern); i++)
    {
      g_assert_true (life_stepper_advance (own_stepper, &own, 1, NULL, NULL));
      g_assert_true (life_stepper_advance (other_stepper, &other, 1, NULL, NULL));
    }
  return life_pattern_equal (own.pattern, other.pattern);
}

/* The rule does the same, but not with any one transition less, or any one more. */
static void
assert_extreme (const LifeBoard *board, const LifeRule *rule, uint8_t changed, int generations)
{
  LifeIsotropic set;

  g_assert_true (life_isotropic_read (&set, rule, NULL));
  g_assert_true (runs_alike (board, &set, generations));
  g_assert_false (set.has[0]);

  for (uint32_t i = 1; i < LIFE_N_ISOTROPIC; i++)
    if (set.has[i] == changed)
      {
        set.has[i] = !changed;
        g_assert_false (runs_alike (board, &set, generations));
        set.has[i] = changed;
      }
}

static void
test_range_is_tight (void)
{
  static const struct
  {
    const char *rule;
    const char *rows;
    int generations;
  } CASES[] = {
    { "B3/S23", BLOCK, 2 },       { "B3/S23", LWSS, 8 },       { "B3/S23", PENTADECATHLON, 30 },
    { "B3/S23", DIEHARD, 140 },   { "B3/S23", "OOO$.O.", 40 }, { "B3/S23", GOSPER_GUN, 200 },
    { "B2/S", "O.$.O$.O$O.", 4 }, { "/2/3", "21$21", 4 },      { "B3/S23:T40,40", BEACON, 4 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      /* Astride the corner of four leaves. */
      g_auto (LifeBoard) board = board_at (-1, -1, CASES[i].rows, CASES[i].rule);
      g_auto (LifeTraits) traits = measure (&board);

      assert_extreme (&board, traits.min_rule, TRUE, CASES[i].generations);
      assert_extreme (&board, traits.max_rule, FALSE, CASES[i].generations);
    }
}

static void
test_no_range (void)
{
  static const char *const RULES[] = { "B/S23H", "B3/S23:T4,4", "B0123478/S01234678" };

  for (size_t i = 0; i < G_N_ELEMENTS (RULES); i++)
    {
      g_auto (LifeBoard) board = board_at (-2, -2, BLOCK, RULES[i]);
      g_auto (LifeTraits) traits = measure (&board);

      g_assert_cmpuint (traits.mod, ==, 1);
      g_assert_null (traits.min_rule);
    }
}

static void
test_transitions (void)
{
  static const char *const RULES[] = { "B3/S23",         "B2-a5k/S04z8",    "B013/S2",
                                       "345/2/4",        "B36/S23:K20*,30", "LifeHistory",
                                       "B2n3/S23-qSuper" };

  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    g_assert_cmpuint (life_isotropic_classify (life_isotropic_describe (i).block), ==, i);

  for (size_t i = 0; i < G_N_ELEMENTS (RULES); i++)
    {
      g_autoptr (LifeRule) rule = life_rule_parse (RULES[i], NULL);
      LifeIsotropic set;

      g_assert_true (life_isotropic_read (&set, rule, NULL));

      g_autoptr (LifeRule) written = life_isotropic_write (&set, rule, NULL);

      g_assert_cmpstr (life_rule_get_text (written), ==, RULES[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/traits/mod-and-volatility", test_mod_and_volatility);
  g_test_add_func ("/traits/period-map", test_period_map);
  g_test_add_func ("/traits/known-range", test_known_range);
  g_test_add_func ("/traits/range-is-tight", test_range_is_tight);
  g_test_add_func ("/traits/no-range", test_no_range);
  g_test_add_func ("/traits/transitions", test_transitions);
  return g_test_run ();
}
