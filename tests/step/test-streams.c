/* HashLife runs glider streams that pass each other apart, and must notice when they do meet. */

#include "life-builder.h"
#include "step-testing.h"

#define LENGTH 3000

typedef struct
{
  LifeBuilder *builder;
  GRand *rand;
  int64_t mirror; /* 1 for lanes that fall to the east, and -1 for those that rise */
} Scene;

static void
put_cell (const Scene *scene, int64_t x, int64_t y)
{
  life_builder_set_cell (scene->builder, (LifePoint){ x, scene->mirror > 0 ? y : -1 - y }, 1);
}

/* Gliders at random distances, which fly east if @way is 1 and west if it is -1. */
static void
put_stream (const Scene *scene, int64_t lane, int64_t way, int64_t length)
{
  static const LifePoint glider[] = { { 0, -1 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 } };

  for (int64_t y = 20; y < length; y += g_rand_int_range (scene->rand, 8, 40))
    for (size_t i = 0; i < G_N_ELEMENTS (glider); i++)
      put_cell (scene, lane + y + way * glider[i].x, y + way * glider[i].y);
}

static LifeBoard
finish (const Scene *scene)
{
  return test_board_new (life_builder_finish (scene->builder), "B3/S23");
}

static void
assert_agrees_with_tiles (LifeBoard *board, uint64_t generations)
{
  g_auto (LifeBoard) expected = { 0 };

  life_board_set (&expected, board);
  test_board_advance (board, LIFE_ENGINE_HASHLIFE, generations);
  test_board_advance (&expected, LIFE_ENGINE_TILES, generations);
  g_assert_true (life_pattern_equal (board->pattern, expected.pattern));
}

/* Two to four streams, from lanes that collide to lanes far apart. Some budgets force collections.
 */
static void
test_random_lanes (void)
{
  for (uint32_t seed = 0; seed < (g_test_thorough () ? 100 : 8); seed++)
    {
      g_autoptr (LifeStore) store = life_store_new (seed % 4 < 2 ? 0 : 2 * LIFE_MIB);
      g_autoptr (LifeBuilder) builder = life_builder_new (store);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const Scene scene = { builder, rand, seed % 2 != 0 ? 1 : -1 };
      int64_t lane = g_rand_int_range (rand, 0, 64);

      for (uint32_t i = 0; i < 2 + seed % 3; i++)
        {
          put_stream (&scene, lane, i % 2 != 0 ? 1 : -1, LENGTH);
          lane += g_rand_int_range (rand, 4, 70);
        }

      g_auto (LifeBoard) board = finish (&scene);

      assert_agrees_with_tiles (&board, 2048 + seed % 5);
    }
}

/* A block on the corner of four leaves is not seen when the cut is chosen. The wreck that a stream
 * makes of it spreads to the other stream. */
static void
test_hidden_obstacle (void)
{
  for (int64_t lane = -3; lane <= 3; lane++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifeBuilder) builder = life_builder_new (store);
      g_autoptr (GRand) rand = g_rand_new_with_seed (1);
      const Scene scene = { builder, rand, lane % 2 != 0 ? 1 : -1 };
      const int64_t corner = (LENGTH / 2 + 160) / 32 * 32;

      put_stream (&scene, lane, 1, LENGTH / 2);
      put_stream (&scene, lane + 30, -1, LENGTH);
      for (int64_t i = 0; i < 4; i++)
        put_cell (&scene, corner - i % 2, corner - i / 2);

      g_auto (LifeBoard) board = finish (&scene);

      assert_agrees_with_tiles (&board, 2048);
    }
}

/* Pair by pair, this makes more than 40 MiB of nodes. */
static void
test_cost_is_that_of_the_streams (void)
{
  g_autoptr (LifeStore) store = life_store_new (2000 * LIFE_MIB);
  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const Scene scene = { builder, rand, 1 };

  put_stream (&scene, 0, 1, 20000);
  put_stream (&scene, 60, -1, 20000);

  g_auto (LifeBoard) board = finish (&scene);
  const LifeCount population = life_pattern_get_population (board.pattern);

  test_board_advance (&board, LIFE_ENGINE_HASHLIFE, 1 << 16);
  g_assert_true (life_pattern_get_population (board.pattern) == population);
  g_test_message ("%" G_GUINT64_FORMAT " bytes", life_store_get_size (store));
  g_assert_cmpuint (life_store_get_size (store), <, 8 * LIFE_MIB);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/streams/random-lanes", test_random_lanes);
  g_test_add_func ("/streams/hidden-obstacle", test_hidden_obstacle);
  g_test_add_func ("/streams/cost", test_cost_is_that_of_the_streams);
  return g_test_run ();
}
