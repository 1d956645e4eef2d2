#include "analysis-testing.h"
#include "life-pattern-file.h"

#define TRIPLE_PSEUDO                                                                              \
  "......OO$..O.O..O$.O.OO.O.$.O....OO$OO.OO...$...OO.OO$OO....O.$.O.OO.O.$O..O.O..$OO......"
#define QUAD_PSEUDO                                                                                \
  "........OO.$...OO.O..O.$...O.OO.O..$........OO.$...O.OO...O$.OOO.OO.OO.$O.......O..$.OOO.OO.O." \
  ".$...O.O.O..."

static LifeCensus *
take (const LifeBoard *board)
{
  g_autoptr (GError) error = NULL;
  LifeCensus *census = life_census_take (board, AMPLE_EFFORT, NULL, &error);

  g_assert_no_error (error);
  return census;
}

static void
assert_census (const LifeBoard *board, int64_t generation, const char *expected)
{
  g_autoptr (LifeCensus) census = take (board);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = g_ptr_array_index (census->entries, i);

      g_string_append_printf (text, "%s%u %s", i > 0 ? ", " : "", (guint) entry->count,
                              entry->apgcode);
    }
  g_assert_cmpstr (text->str, ==, expected);
  g_assert_cmpint (census->board.generation, ==, generation);
}

static void
test_methuselahs (void)
{
  g_auto (LifeBoard) r_pentomino = board_at (0, 0, R_PENTOMINO, "B3/S23");
  g_auto (LifeBoard) acorn = board_at (0, 0, ACORN, "B3/S23");
  g_auto (LifeBoard) diehard = board_at (0, 0, DIEHARD, "B3/S23");

  assert_census (&r_pentomino, 1103,
                 "8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596");
  assert_census (&acorn, 5206,
                 "41 xp2_7, 34 xs4_33, 30 xs6_696, 13 xq4_153, 8 xs5_253, 5 xs7_2596, 3 xs6_356, "
                 "2 xs6_25a4, 2 xs8_6996, 1 xs8_69ic");
  assert_census (&diehard, 130, "");
}

static void
test_separation (void)
{
  static const char *const KNOWN[][2] = {
    { BI_BLOCK, "2 xs4_33" },
    { TRAFFIC_LIGHT, "4 xp2_7" },
    { "OO.OO$OO.OO$.$OO.OO$OO.OO", "4 xs4_33" },
    { "OO...OOO$OO......", "1 xp2_7, 1 xs4_33" },
    { ".O....O.$..O....O$OOO..OOO", "2 xq4_153" },
    { CARRIER, "1 xs6_39c" },
    { BEACON, "1 xp2_318c" },
    { "OO..$OO..$....$OOOO$O..O", "1 xs10_32qr" },
    { LWSS, "1 xq4_6frc" },
    { PENTADECATHLON, "1 xp15_4r4z4r4" },
    { PULSAR, "1 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401" },
    { QUEEN_BEE_SHUTTLE, "1 xp30_w33z8kqrqk8zzzw33" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
      {
        g_auto (LifeBoard) board = board_at (-3, -2, KNOWN[i][0], "B3/S23");

        board_transform (&board, transform);
        test_board_advance (&board, LIFE_ENGINE_AUTO, transform);
        assert_census (&board, transform, KNOWN[i][1]);
      }
}

/* The pufferfish spaceship always has sparks fading well behind it. */
static void
test_detached_sparks (void)
{
  static const char APGCODE[] =
      "xq36_y1gm11b4o0o4b11mgya7156x6517zy1hh22bb303bb22hhy72246rrp606prr6422zy111wccxc"
      "cw11z0gom2acwooxoowcr9h6ogy0cj91uo033x33womiicz036ye3443y4t1h8y3uh1zgocogy8224ya"
      "1y511729e1z13631yog84ox44zyu3684w44";
  g_autoptr (GBytes) bytes = g_bytes_new_static (APGCODE, sizeof APGCODE - 1);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_parse (store, bytes, NULL, NULL);
  g_auto (LifeIdentity) identity = identify (&pattern_file->board);
  g_autofree char *expected = g_strconcat ("1 ", APGCODE, NULL);

  g_assert_cmpstr (identity.apgcode, ==, APGCODE);
  assert_census (&pattern_file->board, 0, expected);
}

static uint64_t
count_objects (const LifeCensus *census)
{
  uint64_t count = 0;

  for (guint i = 0; i < census->entries->len; i++)
    count += ((LifeCensusEntry *) g_ptr_array_index (census->entries, i))->count;
  return count;
}

/* No two parts make up either of these, but three and four do. */
static void
test_many_parts (void)
{
  g_auto (LifeBoard) triple = board_at (0, 0, TRIPLE_PSEUDO, "B3/S23");
  g_auto (LifeBoard) quad = board_at (0, 0, QUAD_PSEUDO, "B3/S23");
  g_autoptr (LifeCensus) of_triple = take (&triple);
  g_autoptr (LifeCensus) of_quad = take (&quad);

  g_assert_cmpuint (count_objects (of_triple), >=, 3);
  g_assert_cmpuint (count_objects (of_quad), >=, 4);
}

static void
test_astride_edges (void)
{
  g_auto (LifeBoard) torus = board_at (-10, -10, "O", "B3/S23:T20,20");
  g_auto (LifeBoard) klein = board_at (2, -10, "OO", "B3/S23:K20*,20");
  g_auto (LifeBoard) sphere = board_at (2, -10, "OO", "B3/S23:S20");
  g_auto (LifeBoard) walled = board_at (0, 0, GLIDER, "B3/S23:P20,20");
  g_auto (LifeBoard) circling = board_at (0, 0, GLIDER, "B3/S23:T40,40");

  board_add (&torus, 9, -10, "O");
  board_add (&torus, -10, 9, "O..................O");
  assert_census (&torus, 0, "1 xs4_33");

  board_add (&klein, -4, 9, "OO");
  assert_census (&klein, 0, "1 xs4_33");

  board_add (&sphere, -10, 2, "O$O");
  assert_census (&sphere, 0, "1 xs4_33");

  assert_census (&walled, 31, "1 xs4_33");

  board_add (&circling, -20, 0, BLOCK);
  assert_census (&circling, 0, "1 xq4_153, 1 xs4_33");
}

/* The kinds share out the settled board, and each goes on alone as it does with the others. */
static void
assert_accounts_for_all (const LifeBoard *start, const LifeCensus *census)
{
  const uint64_t later = 500;
  LifeStore *store = life_pattern_get_store (start->pattern);
  g_auto (LifeBoard) whole = { 0 };
  g_auto (LifeBoard) united = { life_pattern_new_empty (store) };
  LifeCount population = 0;

  life_board_set (&whole, start);
  test_board_advance (&whole, LIFE_ENGINE_TILES, (uint64_t) census->board.generation);
  test_assert_same_cells (census->board.pattern, whole.pattern);

  for (guint i = 0; i < census->entries->len; i++)
    {
      const LifeCensusEntry *entry = g_ptr_array_index (census->entries, i);
      const LifeCount cells = life_pattern_get_population (entry->cells);
      g_auto (LifeBoard) kind = { life_pattern_copy_to (entry->cells, store),
                                  life_rule_ref (start->rule), whole.generation };

      if (entry->kind == LIFE_KIND_STILL_LIFE)
        g_assert_true (cells == entry->count * life_pattern_get_population (entry->sample));
      population += cells;
      test_board_advance (&kind, LIFE_ENGINE_TILES, later);
      life_board_take_pattern (
          &united, life_pattern_combine (united.pattern, LIFE_COMBINE_OR, kind.pattern));
    }

  g_assert_true (population == life_pattern_get_population (whole.pattern));
  test_board_advance (&whole, LIFE_ENGINE_TILES, later);
  test_assert_same_cells (united.pattern, whole.pattern);
}

static void
test_soups (void)
{
  static const struct
  {
    const char *rule;
    int64_t side;
    uint32_t n_seeds;
  } SOUPS[] = {
    { "B3/S23", 16, 20 },         { "B3/S23", 128, 1 },        { "B3678/S34678", 24, 4 },
    { "B3/S2-i34q", 24, 4 },      { "B2/S34H", 24, 4 },        { "23/3/3", 24, 4 },
    { "B0123478/S12", 16, 4 },    { "B3/S23:P32,32", 32, 6 },  { "B3/S23:T32,32", 32, 6 },
    { "B3/S23:T32+5,32", 32, 3 }, { "B3/S23:K32*,32", 32, 6 }, { "B3/S23:C32,32", 32, 6 },
    { "B3/S23:S32", 32, 6 },      { "B3/S23:T0,24", 24, 3 },   { "B3/S23:P24,0", 24, 3 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (SOUPS); i++)
    {
      uint64_t n_objects = 0;

      for (uint32_t seed = 0; seed < SOUPS[i].n_seeds; seed++)
        {
          g_auto (LifeBoard) board = board_soup (SOUPS[i].side, seed, SOUPS[i].rule);
          g_autoptr (LifeCensus) census = NULL;

          g_test_message ("%s, seed %u", SOUPS[i].rule, seed);
          census = take (&board);
          assert_accounts_for_all (&board, census);
          n_objects += count_objects (census);
        }
      g_assert_cmpuint (n_objects, >, 0);
    }
}

static void
test_gives_up (void)
{
  g_auto (LifeBoard) acorn = board_at (0, 0, ACORN, "B3/S23");
  g_autoptr (GError) error = NULL;

  g_assert_null (life_census_take (&acorn, (LifeEffort){ .generations = 1000 }, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_cmpstr (error->message, ==, "The pattern has not settled by generation 1000");
}

static void
test_cancel (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, "OOO$.O.", "B3/S23");
  g_autoptr (LifeCensus) census = NULL;

  for (int patience = 0; census == NULL; patience += 3)
    {
      g_autoptr (GError) error = NULL;
      int countdown = patience;

      census =
          life_census_take (&board, AMPLE_EFFORT, &(LifeMonitor){ count_down, &countdown }, &error);
      if (countdown < 0)
        g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
    }
  g_assert_cmpuint (count_objects (census), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/census/methuselahs", test_methuselahs);
  g_test_add_func ("/census/separation", test_separation);
  g_test_add_func ("/census/detached-sparks", test_detached_sparks);
  g_test_add_func ("/census/many-parts", test_many_parts);
  g_test_add_func ("/census/astride-edges", test_astride_edges);
  g_test_add_func ("/census/soups", test_soups);
  g_test_add_func ("/census/gives-up", test_gives_up);
  g_test_add_func ("/census/cancel", test_cancel);
  return g_test_run ();
}
