/* Reading rule files. tests/families and tests/step check their transitions against Golly. */

#include "formats-testing.h"
#include "life-rule-text.h"

#define TABLE "@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
#define TREE "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\n"

static LifeRule *
parse (const char *text, GError **error)
{
  return life_rule_text_parse ("T", &(LifeRuleSource){ text, .first_line = 1 }, 1, error);
}

static void
assert_refused (const char *text, LifeError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, &error));
  g_assert_error (error, LIFE_ERROR, (int) code);
  test_assert_says (error->message, message);
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { "@RULE T\n@COLORS\n1 2 3 4\n", "no @TABLE or @TREE" },
    { "@RULE T\n@TABLE\n\n0,0,0,0,1,1\n", "Line 4: A table must begin" },
    { "@RULE T\n@TABLE\nn_states:257\n", "Line 3: A number from 2 to 256" },
    { "@RULE T\n@TABLE\nneighborhood:Margolus\n", "Line 3: The neighbourhood must be one of" },
    { "@RULE T\n@TABLE\nneighborhood:hexagonal\nsymmetries:rotate4\n", "Line 4: With this" },
    { TABLE "# note\n0,0,0,0,3,1\n", "Line 7: There is no state 3" },
    { TABLE "0,0,0,1,1 # 1\n", "Line 6: A transition needs 6 entries, and this line has 5" },
    { TABLE "var a={1,b}\n", "Line 6: “b” is neither" },
    { TABLE "var a={}\n", "Line 6: A variable needs" },
    { TABLE "var a={1,2}\n0,0,0,0,1,a\n", "Line 7: The new state is a variable" },
    { TABLE "000011\nsymmetries:rotate4\n", "Line 7: The symmetries cannot change" },
    { TREE "num_nodes=2\n1 0 2\n", "Line 6: A value at level 1" },
    { TREE "num_nodes=2\n1 0 1\n2 0 1\n", "Line 7: Each value must be an earlier node" },
    { TREE "num_nodes=2\n1 0\n", "Line 6: A node needs" },
    { TREE "num_nodes=2000000000\n1 0 1\n", "but the number of nodes is 1" },
    { TREE "num_nodes=2\n1 0 1\n2 0 0\n", "Line 7: The tree must end with its root" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], LIFE_ERROR_INVALID, cases[i][1]);
}

static GString *
start_large_table (void)
{
  GString *text = g_string_new (
      "@RULE T\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\nvar a={");

  for (uint32_t state = 1; state < 256; state++)
    g_string_append_printf (text, "%u,", state);
  return g_string_append (text, "}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\n");
}

static void
test_limits (void)
{
  g_autoptr (GString) bound = start_large_table ();
  g_autoptr (GString) variables = start_large_table ();
  g_autofree char *huge = g_strnfill (LIFE_MAX_RULE_SIZE + 1, '\n');

  g_string_append (bound, "a,a,b,b,c,c,d,d,e,e\n");
  assert_refused (bound->str, LIFE_ERROR_LIMIT, "Line 11: The table passes the limit of 125000");

  for (uint32_t i = 0; i < 20000; i++)
    g_string_append (variables, "var f={1}\n");
  assert_refused (variables->str, LIFE_ERROR_LIMIT, "20000 variables");
  assert_refused (huge, LIFE_ERROR_LIMIT, "16 MiB");
}

static uint8_t
step (const LifeRule *rule, const uint8_t block[9])
{
  return life_rule_next_state (rule, &(LifeNeighbourhood){ block + 4, 3 });
}

/* Multiplied out, these 5,000 lines would be 200 million. */
static void
test_permute_is_not_expanded (void)
{
  g_autoptr (GString) text = start_large_table ();

  for (uint32_t i = 0; i < 5000; i++)
    g_string_append_printf (text, "%u,1,2,3,4,5,6,7,%u,9\n", i % 100, 8 + i / 100);

  g_autoptr (LifeRule) rule = parse (text->str, NULL);

  g_assert_cmpuint (step (rule, (uint8_t[]){ 7, 57, 1, 3, 99, 2, 6, 4, 5 }), ==, 9);
  g_assert_cmpuint (step (rule, (uint8_t[]){ 7, 58, 1, 3, 99, 2, 6, 4, 5 }), ==, 99);
  g_assert_cmpuint (step (rule, (uint8_t[]){ 7, 57, 1, 3, 99, 2, 6, 4, 4 }), ==, 99);
}

static void
test_birth_from_nothing (void)
{
  g_autoptr (LifeRule) rule = parse (TABLE "000001\n", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (life_rule_can (rule, LIFE_ABILITY_RUN, &error));
  test_assert_says (error->message, "empty space");
}

static uint32_t
get_colour (const LifeRule *rule, uint32_t state)
{
  LifeStateColour colour;

  g_assert_true (life_rule_get_colour (rule, state, &colour));
  return colour.from;
}

#define BLANK "\".......\"\n"
#define ICON(row) "\"" row "\"\n" BLANK BLANK BLANK BLANK BLANK BLANK

static void
test_looks (void)
{
  g_autoptr (LifeRule) rule = parse (
      TABLE "@COLORS\n0 0 0 255 255 255 blend\n1 1 2 3 later\n9 9 9 9\nprose\n@COLORS\n2 7 7 7\n"
            "@NAMES\n2 Wire #2\n"
            "@ICONS\nXPM\n/* size */\n\"7 7 2 1\"\n\". c #000000\"\n\"X c #80800000FFFF\"\n" ICON (
                ".X....."),
      NULL);
  g_autoptr (LifeRule) circles = parse (TABLE "@ICONS\ncircles\n", NULL);
  g_autoptr (LifeRule) broken =
      parse (TABLE "@ICONS\nXPM\n\"7 7 1 1\"\n\". c #000000\"\n\".\"\n", NULL);
  g_autofree char *name = life_rule_get_state_name (rule, 2);
  LifeIcon icon;

  g_assert_cmphex (get_colour (rule, 1), ==, 0x010203);
  g_assert_cmphex (get_colour (rule, 2), ==, 0xffffff);
  g_assert_cmpstr (name, ==, "Wire #2");

  g_assert_true (life_rule_get_icon (rule, 2, 31, &icon));
  g_assert_true (icon.side == 7 && !icon.tinted && icon.pixels[0] == 0);
  g_assert_cmphex (icon.pixels[1], ==, 0x8000ff);

  g_assert_true (life_rule_get_icon (circles, 1, 12, &icon));
  g_assert_true (icon.side == 15 && icon.tinted && icon.pixels[0] == 0);
  g_assert_cmphex (icon.pixels[7 * 15 + 7], ==, 0xffffff);

  g_assert_false (life_rule_get_icon (broken, 1, 7, &icon));
  test_assert_says (life_rule_get_file (broken)->remark, "Line 10: The icons");
  g_assert_false (life_rule_equal (rule, circles));
}

/* Squares that are remembered under one version of a rule must not serve under the next. */
static void
test_no_stale_results (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, 1);

  for (uint32_t state = 1; state <= 2; state++)
    {
      g_autofree char *text = g_strdup_printf (TABLE "01000%u\n", state);
      g_auto (LifeBoard) board = { test_pattern_from_rows (store, (LifePoint){ 0 }, "1"),
                                   parse (text, NULL) };

      g_assert_true (life_stepper_advance (stepper, &board, 64, NULL, NULL));
      g_assert_true (life_pattern_get_population (board.pattern) == (state == 1 ? 65 : 2));
    }
}

/* With a small budget, the table of small squares is emptied and the store collected on the way. */
static void
test_small_budget (void)
{
  g_autoptr (LifePatternFile) source = test_read ("x = 1, y = 1, rule = Immigration\nA!");
  g_auto (LifeBoard) plain = { 0 };

  for (uint64_t mib = 0; mib <= 64; mib = mib * 16 + 3)
    {
      g_autoptr (LifeStore) store = life_store_new (mib << 20);
      g_auto (LifeBoard) board = { test_pattern_soup (store, &(LifeRect){ 0, 0, 99, 99 }, 3, 1),
                                   life_rule_ref (source->board.rule) };

      test_board_advance (&board, mib == 0 ? life_engine_find ("plain") : LIFE_ENGINE_HASHLIFE,
                          301);
      if (mib == 0)
        life_board_set (&plain, &board);
      else
        test_assert_same_cells (board.pattern, plain.pattern);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-text/mistakes", test_mistakes);
  g_test_add_func ("/rule-text/limits", test_limits);
  g_test_add_func ("/rule-text/permute-is-not-expanded", test_permute_is_not_expanded);
  g_test_add_func ("/rule-text/birth-from-nothing", test_birth_from_nothing);
  g_test_add_func ("/rule-text/looks", test_looks);
  g_test_add_func ("/rule-text/no-stale-results", test_no_stale_results);
  g_test_add_func ("/rule-text/small-budget", test_small_budget);
  return g_test_run ();
}
