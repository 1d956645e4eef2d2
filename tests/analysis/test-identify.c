#include "analysis-testing.h"

typedef struct
{
  const char *rule;
  const char *rows;
  uint64_t period;
  LifePoint displacement;
  const char *apgcode;
} Known;

static void
assert_known (const LifeBoard *board, const Known *known)
{
  g_auto (LifeIdentity) identity = identify (board);
  const gboolean moves = known->displacement.x != 0 || known->displacement.y != 0;

  g_assert_cmpstr (identity.apgcode, ==, known->apgcode);
  g_assert_cmpuint (identity.period, ==, known->period);
  g_assert_cmpint (identity.displacement.x, ==, known->displacement.x);
  g_assert_cmpint (identity.displacement.y, ==, known->displacement.y);
  g_assert_cmpint (identity.kind, ==,
                   moves               ? LIFE_KIND_SPACESHIP
                   : known->period > 1 ? LIFE_KIND_OSCILLATOR
                                       : LIFE_KIND_STILL_LIFE);
}

static void
assert_fate (const LifeBoard *board, LifeKind kind, int64_t generation, uint64_t population)
{
  g_auto (LifeIdentity) identity = identify (board);

  g_assert_cmpint (identity.kind, ==, kind);
  g_assert_cmpint (identity.generation, ==, generation);
  g_assert_cmpuint ((uint64_t) identity.population, ==, population);
  g_assert_null (identity.apgcode);
}

static char *
get_apgcode (const LifeBoard *board)
{
  g_auto (LifeIdentity) identity = identify (board);

  g_assert_nonnull (identity.apgcode);
  return g_steal_pointer (&identity.apgcode);
}

static void
test_known (void)
{
  static const Known KNOWN[] = {
    { "B3/S23", BLOCK, 1, { 0, 0 }, "xs4_33" },
    { "B3/S23", CARRIER, 1, { 0, 0 }, "xs6_39c" },
    { "B3/S23", BI_BLOCK, 1, { 0, 0 }, "xs8_rr" },
    { "B3/S23", BLINKER, 2, { 0, 0 }, "xp2_7" },
    { "B3/S23", BEACON, 2, { 0, 0 }, "xp2_318c" },
    { "B3/S23", PULSAR, 3, { 0, 0 }, "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401" },
    { "B3/S23", PENTADECATHLON, 15, { 0, 0 }, "xp15_4r4z4r4" },
    { "B3/S23", QUEEN_BEE_SHUTTLE, 30, { 0, 0 }, "xp30_w33z8kqrqk8zzzw33" },
    { "B3/S23", GLIDER, 4, { 1, 1 }, "xq4_153" },
    { "B3/S23", "OOO$..O$.O.", 4, { 1, -1 }, "xq4_153" },
    { "B3/S23", LWSS, 4, { -2, 0 }, "xq4_6frc" },
    { "B2/S", "O.$.O$.O$O.", 1, { 1, 0 }, "xq1_69" },
    { "/2/3", "21$21", 1, { 1, 0 }, "xq1_03_3" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    {
      g_auto (LifeBoard) near = board_at (-1, -1, KNOWN[i].rows, KNOWN[i].rule);
      g_auto (LifeBoard) far =
          board_at (LIFE_LIMIT - 1000, 1000 - LIFE_LIMIT, KNOWN[i].rows, KNOWN[i].rule);

      assert_known (&near, &KNOWN[i]);
      assert_known (&far, &KNOWN[i]);
    }
}

static void
test_heat (void)
{
  static const struct
  {
    const char *rule;
    const char *rows;
    double heat;
  } KNOWN[] = {
    { "B3/S23", BLOCK, 0 }, { "B3/S23", BLINKER, 4 },       { "B3/S23", GLIDER, 4 },
    { "B3/S23", LWSS, 11 }, { "B3/S23", PULSAR, 128 / 3. }, { "B3/S23", PENTADECATHLON, 22.4 },
    { "/2/3", "21$21", 6 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    {
      g_auto (LifeBoard) board = board_at (0, 0, KNOWN[i].rows, KNOWN[i].rule);
      g_auto (LifeIdentity) identity = identify (&board);

      g_assert_cmpfloat_with_epsilon (identity.heat, KNOWN[i].heat, 1e-9);
    }
}

static void
test_speed (void)
{
  static const struct
  {
    LifeIdentity identity;
    const char *text;
  } KNOWN[] = {
    { { LIFE_KIND_SPACESHIP, 4, { -1, 1 } }, "c/4 diagonal" },
    { { LIFE_KIND_SPACESHIP, 4, { 0, -2 } }, "c/2 orthogonal" },
    { { LIFE_KIND_SPACESHIP, 10, { 4, 0 } }, "2c/5 orthogonal" },
    { { LIFE_KIND_SPACESHIP, 1, { 1, 0 } }, "c orthogonal" },
    { { LIFE_KIND_SPACESHIP, 6, { -1, -2 } }, "(2,1)c/6 oblique" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    {
      g_autofree char *text = life_identity_describe_speed (&KNOWN[i].identity);

      g_assert_cmpstr (text, ==, KNOWN[i].text);
    }
}

static void
test_gaps (void)
{
  static const struct
  {
    LifePoint other;
    const char *apgcode;
  } KNOWN[] = {
    { { 41, 0 }, "xs8_33yz33" },       { { 44, 20 }, "xs8_33zzzzyzy133" },
    { { 100, 0 }, "xs8_33yzyzyg33" },  { { 300, 300 }, "ov_s8" },
    { { 1000000000000, 0 }, "ov_s8" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    {
      g_auto (LifeBoard) board = board_at (0, 0, BLOCK, "B3/S23");
      g_autofree char *apgcode = NULL;

      board_add (&board, KNOWN[i].other.x, KNOWN[i].other.y, BLOCK);
      apgcode = get_apgcode (&board);
      g_assert_cmpstr (apgcode, ==, KNOWN[i].apgcode);
    }
}

static void
test_fates (void)
{
  g_auto (LifeBoard) empty = board_at (0, 0, ".", "B3/S23");
  g_auto (LifeBoard) diehard = board_at (0, 0, DIEHARD, "B3/S23");
  g_auto (LifeBoard) pre_block = board_at (0, 0, "OO$O", "B3/S23");
  g_auto (LifeBoard) r_pentomino = board_at (0, 0, R_PENTOMINO, "B3/S23");
  g_auto (LifeBoard) acorn = board_at (0, 0, ACORN, "B3/S23");

  assert_fate (&empty, LIFE_KIND_DIES, 0, 0);
  assert_fate (&diehard, LIFE_KIND_DIES, 130, 0);
  assert_fate (&pre_block, LIFE_KIND_SETTLES, 1, 4);
  assert_fate (&r_pentomino, LIFE_KIND_SETTLES, 1103, 116);
  assert_fate (&acorn, LIFE_KIND_SETTLES, 5206, 633);

  test_board_advance (&r_pentomino, LIFE_ENGINE_AUTO, 777);
  assert_fate (&r_pentomino, LIFE_KIND_SETTLES, 1103, 116);
}

/* Until it strikes, a glider on its way looks just like one that has escaped. */
static void
test_distant_collision (void)
{
  g_auto (LifeBoard) close = board_at (0, 0, GLIDER, "B3/S23");
  g_auto (LifeBoard) distant = board_at (-5000, -5000, GLIDER, "B3/S23");
  g_auto (LifeBoard) missing = board_at (-5000, -5020, GLIDER, "B3/S23");
  g_auto (LifeIdentity) collision = { 0 };

  board_add (&close, 10, 10, BLOCK);
  board_add (&distant, 10, 10, BLOCK);
  board_add (&missing, 10, 10, BLOCK);
  collision = identify (&close);

  g_assert_cmpint (collision.generation, >, 20);
  assert_fate (&distant, collision.kind, collision.generation + 20000,
               (uint64_t) collision.population);
  assert_fate (&missing, LIFE_KIND_SETTLES, 0, 9);
}

/* On a torus a gun is not one for ever, and this torus is too large to see what becomes of it. */
#define VAST_TORUS "B3/S23:T1000000,1000000"

static void
test_runs_out_of_generations (void)
{
  g_auto (LifeBoard) gun = board_at (0, 0, GOSPER_GUN, VAST_TORUS);
  g_auto (LifeIdentity) identity = { 0 };

  g_assert_true (life_identify (&gun, (LifeEffort){ .generations = 3000 }, &identity, NULL, NULL));
  g_assert_cmpint (identity.kind, ==, LIFE_KIND_UNKNOWN);
  g_assert_cmpint (identity.generation, ==, 3000);
  g_assert_cmpuint ((uint64_t) identity.population, ==, 36 + 5 * 100);
}

static gint64 ticks;

static gint64
tick (void)
{
  return ++ticks;
}

static void
test_runs_out_of_time (void)
{
  g_auto (LifeBoard) gun = board_at (0, 0, GOSPER_GUN, VAST_TORUS);
  g_auto (LifeIdentity) identity = { 0 };

  g_assert_true (
      life_identify (&gun, (LifeEffort){ UINT64_MAX, 2000, tick }, &identity, NULL, NULL));
  g_assert_cmpint (identity.kind, ==, LIFE_KIND_UNKNOWN);
  g_assert_cmpint (identity.generation, >, 0);
  g_assert_cmpint (ticks, <, 2100);
}

static void
test_cancel (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, DIEHARD, "B3/S23");
  int n_cancelled = 0;

  for (int patience = 0;; patience += patience / 4 + 1)
    {
      g_auto (LifeIdentity) identity = { 0 };
      g_autoptr (GError) error = NULL;
      int countdown = patience;

      if (life_identify (&board, AMPLE_EFFORT, &identity, &(LifeMonitor){ count_down, &countdown },
                         &error))
        {
          g_assert_cmpint (identity.generation, ==, 130);
          break;
        }
      g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
      n_cancelled++;
    }
  g_assert_cmpint (n_cancelled, >, 10);
}

/* Under B0 a cell that is there in both generations has still seen the background flash. */
static void
test_b0_parity (void)
{
  guint n_periodic = 0;

  for (uint32_t seed = 0; seed < 12; seed++)
    {
      g_auto (LifeBoard) board = board_soup (8, seed, "B0123478/S12");
      g_auto (LifeIdentity) even = { 0 };
      g_auto (LifeIdentity) odd = { 0 };

      g_assert_true (life_rule_alternates (board.rule));
      test_board_advance (&board, LIFE_ENGINE_AUTO, 400);
      even = identify (&board);
      test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
      odd = identify (&board);

      g_assert_cmpuint (even.period % 2, ==, 0);
      g_assert_cmpuint (even.period, ==, odd.period);
      g_assert_cmpstr (even.apgcode, ==, odd.apgcode);
      n_periodic += life_identity_is_periodic (&even);
    }
  g_assert_cmpuint (n_periodic, >, 3);
}

/* Every pattern is still under this rule, but for the cells that lack a western neighbour and have
 * all seven others. That makes top and bottom alike, and no other two directions. */
static char *
make_lopsided_rule (void)
{
  uint8_t bits[LIFE_RULE_TABLE_SIZE / 8] = { 0 };
  g_autofree char *text = NULL;

  for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
    if ((index & LIFE_RULE_CENTRE_BIT) != 0 && index != 0x1DF)
      bits[index / 8] |= 0x80 >> index % 8;
  text = g_base64_encode (bits, sizeof bits);
  return g_strconcat ("MAP", text, NULL);
}

static void
test_symmetries (void)
{
  g_autofree char *lopsided = make_lopsided_rule ();
  const Known KNOWN[] = {
    { lopsided, "OO$O.$O.", 1, { 0, 0 }, "xs4_71" },
    { lopsided, "O.$O.$OO", 1, { 0, 0 }, "xs4_71" },
    { lopsided, "OO$.O$.O", 1, { 0, 0 }, "xs4_17" },
    { lopsided, "OOO$O..", 1, { 0, 0 }, "xs4_311" },

    /* On the hexagonal grid one diagonal is a line like any other, and the other is not. */
    { "B/S012H", "O..$.O.$..O", 1, { 0, 0 }, "xs3_7" },
    { "B/S012H", "OOO", 1, { 0, 0 }, "xs3_7" },
    { "B/S012H", ".O$O.", 1, { 0, 0 }, "xs2_14" },
    { "B/S012V", "O.$.O", 1, { 0, 0 }, "xs2_12" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (KNOWN); i++)
    {
      g_auto (LifeBoard) board = board_at (0, 0, KNOWN[i].rows, KNOWN[i].rule);

      assert_known (&board, &KNOWN[i]);
    }
}

static void
test_glider_on_joined_grids (void)
{
  static const char *const RULES[] = { "B3/S23:T12,16",  "B3/S23:T14+3,12", "B3/S23:K12*,14",
                                       "B3/S23:K12,14*", "B3/S23:C30,20",   "B3/S23:S30",
                                       "B3/S23:T0,10" };

  for (size_t i = 0; i < G_N_ELEMENTS (RULES); i++)
    {
      g_auto (LifeBoard) board = board_at (-5, 1, GLIDER, RULES[i]);

      for (int generation = 0; generation < 50; generation++)
        {
          g_autofree char *apgcode = get_apgcode (&board);

          g_assert_cmpstr (apgcode, ==, "xq4_153");
          test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
        }
    }
}

static void
test_bound_to_the_grid (void)
{
  g_auto (LifeBoard) ring = board_at (-3, 0, "OOOOOO$......$OOOOOO", "B3/S23:T6,4");
  g_auto (LifeBoard) squeezed = board_at (-1, -5, BLINKER, "B3/S23:P10,10");
  g_auto (LifeIdentity) stripes = { 0 };

  life_board_take_pattern (&ring, life_pattern_translate (ring.pattern, 0, -2));
  stripes = identify (&ring);
  g_assert_cmpint (stripes.kind, ==, LIFE_KIND_STILL_LIFE);
  assert_fate (&squeezed, LIFE_KIND_DIES, 2, 0);
}

/* A glider that passes a block on every lap is, with it, one oscillator of the whole torus. */
static void
test_long_period (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, GLIDER, "B3/S23:T300,300");
  g_auto (LifeIdentity) identity = { 0 };

  board_add (&board, 100, 0, BLOCK);
  identity = identify (&board);
  g_assert_cmpint (identity.kind, ==, LIFE_KIND_OSCILLATOR);
  g_assert_cmpuint (identity.period, ==, 1200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/identify/known", test_known);
  g_test_add_func ("/identify/heat", test_heat);
  g_test_add_func ("/identify/speed", test_speed);
  g_test_add_func ("/identify/gaps", test_gaps);
  g_test_add_func ("/identify/fates", test_fates);
  g_test_add_func ("/identify/distant-collision", test_distant_collision);
  g_test_add_func ("/identify/runs-out-of-generations", test_runs_out_of_generations);
  g_test_add_func ("/identify/runs-out-of-time", test_runs_out_of_time);
  g_test_add_func ("/identify/cancel", test_cancel);
  g_test_add_func ("/identify/b0-parity", test_b0_parity);
  g_test_add_func ("/identify/symmetries", test_symmetries);
  g_test_add_func ("/identify/glider-on-joined-grids", test_glider_on_joined_grids);
  g_test_add_func ("/identify/bound-to-the-grid", test_bound_to_the_grid);
  g_test_add_func ("/identify/long-period", test_long_period);
  return g_test_run ();
}
