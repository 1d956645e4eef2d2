/* Guns and puffers, and what only looks like one. Those of the library are in test-catalogue.c. */

#include "analysis-testing.h"

#define EATER "OO$O.O$..O$..OO"

/* A ship that pulls a row of blinkers out behind it, westward. */
#define BLINKER_PUFFER                                                                             \
  "...O$.O...O$O$O....O$OOOOO$.$.$.$.OO$OO.OOO$.OOOO$..OO$.$.....OO$...O....O$..O$..O.....O$"      \
  "..OOOOOO"

static LifeIdentity
identify_within (const LifeBoard *board, uint64_t generations)
{
  LifeIdentity identity = { 0 };

  g_assert_true (
      life_identify (board, (LifeEffort){ .generations = generations }, &identity, NULL, NULL));
  return identity;
}

static void
assert_grows (const LifeBoard *board, uint64_t period, LifePoint displacement, const char *emits)
{
  g_auto (LifeIdentity) identity = identify (board);
  const gboolean moves = displacement.x != 0 || displacement.y != 0;

  g_assert_cmpint (identity.kind, ==, moves ? LIFE_KIND_PUFFER : LIFE_KIND_GUN);

  g_autofree char *emissions = life_identity_format_emissions (&identity);

  g_assert_cmpuint (identity.period, ==, period);
  g_assert_cmpint (identity.displacement.x, ==, displacement.x);
  g_assert_cmpint (identity.displacement.y, ==, displacement.y);
  g_assert_cmpstr (emissions, ==, emits);
  g_assert_false (life_identity_is_periodic (&identity));
}

static void
test_any_phase (void)
{
  g_auto (LifeBoard) gun =
      board_at (LIFE_LIMIT - 100000, -LIFE_LIMIT + 100000, GOSPER_GUN, "B3/S23");
  g_auto (LifeBoard) puffer = board_at (0, 0, BLINKER_PUFFER, "B3/S23");

  for (int i = 0; i < 8; i++)
    {
      assert_grows (&gun, 30, (LifePoint){ 0, 0 }, "1 xq4_153");
      assert_grows (&puffer, 8, (LifePoint){ -4, 0 }, "1 xp2_7");
      test_board_advance (&gun, LIFE_ENGINE_AUTO, 37);
      test_board_advance (&puffer, LIFE_ENGINE_AUTO, 37);
    }
}

static void
test_among_other_things (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, GOSPER_GUN, "B3/S23");

  board_add (&board, -200, 30, LWSS);
  board_add (&board, 100, -100, PULSAR);
  board_add (&board, -300, 200, "OOO$.O.");
  assert_grows (&board, 30, (LifePoint){ 0, 0 }, "1 xq4_153");

  board_add (&board, 0, 60, GOSPER_GUN);
  assert_grows (&board, 30, (LifePoint){ 0, 0 }, "2 xq4_153");
}

static void
test_other_rules (void)
{
  g_auto (LifeBoard) marked = board_at (0, 0, GOSPER_GUN, "LifeHistory");
  g_auto (LifeBoard) kindred = board_at (0, 0, GOSPER_GUN, "B38/S238");
  g_auto (LifeBoard) bounded = board_at (0, 0, GOSPER_GUN, "B3/S23:T2000,2000");
  g_auto (LifeIdentity) on_torus = identify_within (&bounded, 1000);

  assert_grows (&marked, 30, (LifePoint){ 0, 0 }, "1 xq4_153");
  assert_grows (&kindred, 30, (LifePoint){ 0, 0 }, "1 xq4_153");
  g_assert_cmpint (on_torus.kind, ==, LIFE_KIND_UNKNOWN);
}

/* Until the stream gets there, the population grows just as a gun's does. */
static void
test_distant_eater (void)
{
  guint n_stopped = 0;

  for (int64_t lane = 10; lane < 18; lane++)
    {
      g_auto (LifeBoard) near = board_at (0, 0, GOSPER_GUN, "B3/S23");
      g_auto (LifeBoard) far = board_at (0, 0, GOSPER_GUN, "B3/S23");

      board_add (&near, 30 + lane, 30, EATER);
      board_add (&far, 600 + lane, 600, EATER);

      g_auto (LifeIdentity) close_by = identify_within (&near, 400);
      g_auto (LifeIdentity) early = identify_within (&far, 1500);

      g_assert_cmpint (early.kind, ==, LIFE_KIND_UNKNOWN);
      if (close_by.kind != LIFE_KIND_SETTLES)
        continue;

      g_auto (LifeIdentity) late = identify (&far);

      g_assert_cmpint (late.kind, ==, LIFE_KIND_SETTLES);
      n_stopped++;
    }
  g_assert_cmpuint (n_stopped, >, 0);
}

static void
test_doomed (void)
{
  g_auto (LifeBoard) blocked = board_at (0, 0, BLINKER_PUFFER, "B3/S23");
  g_auto (LifeBoard) shot = board_at (0, 0, GOSPER_GUN, "B3/S23");
  g_auto (LifeBoard) mixed = board_at (0, 0, GOSPER_GUN, "B3/S23");

  board_add (&blocked, -900, 2, BLOCK);
  board_add (&shot, -500, -510, GLIDER);
  board_add (&mixed, -50, 0, BLINKER_PUFFER);

  const LifeBoard *boards[] = { &blocked, &shot, &mixed };

  for (size_t i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_auto (LifeIdentity) identity = identify_within (boards[i], 1500);

      g_assert_cmpint (identity.kind, ==, LIFE_KIND_UNKNOWN);
    }
}

/* The streams cross far outside the board as it starts. Whatever is answered has to stay true. */
static void
test_streams_that_meet (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, GOSPER_GUN, "B3/S23");
  g_auto (LifeBoard) other = board_at (1000, 0, GOSPER_GUN, "B3/S23");

  board_transform (&other, LIFE_TRANSFORM_FLIP_X);
  life_board_take_pattern (&board,
                           life_pattern_combine (board.pattern, LIFE_COMBINE_OR, other.pattern));

  g_auto (LifeIdentity) identity = identify_within (&board, 1800);

  g_assert_cmpint (identity.kind, ==, LIFE_KIND_UNKNOWN);
}

static void
test_census (void)
{
  g_auto (LifeBoard) gun = board_at (0, 0, GOSPER_GUN, "B3/S23");
  g_auto (LifeIdentity) identity = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_null (life_census_take_or_identify (&gun, (LifeEffort){ .generations = LIFE_LIMIT },
                                               &identity, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_cmpint (identity.kind, ==, LIFE_KIND_GUN);
  g_assert_cmpuint (identity.period, ==, 30);
}

static void
test_cancel (void)
{
  g_auto (LifeBoard) gun = board_at (0, 0, GOSPER_GUN, "B3/S23");
  g_auto (LifeIdentity) identity = { 0 };

  for (int patience = 0; identity.kind != LIFE_KIND_GUN; patience += 211)
    {
      g_autoptr (GError) error = NULL;
      int countdown = patience;

      life_identity_clear (&identity);
      g_assert_null (life_census_take_or_identify (
          &gun, AMPLE_EFFORT, &identity, &(LifeMonitor){ count_down, &countdown }, &error));
      g_assert_error (error, LIFE_ERROR, (countdown < 0 ? LIFE_ERROR_CANCELLED : LIFE_ERROR_LIMIT));
    }
  g_assert_cmpuint (identity.period, ==, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/growth/any-phase", test_any_phase);
  g_test_add_func ("/growth/among-other-things", test_among_other_things);
  g_test_add_func ("/growth/other-rules", test_other_rules);
  g_test_add_func ("/growth/distant-eater", test_distant_eater);
  g_test_add_func ("/growth/doomed", test_doomed);
  g_test_add_func ("/growth/streams-that-meet", test_streams_that_meet);
  g_test_add_func ("/growth/census", test_census);
  g_test_add_func ("/growth/cancel", test_cancel);
  return g_test_run ();
}
