/* The code that threads share. CI runs this under ThreadSanitizer too. */

#include <stdatomic.h>

#include "life-memory.h"
#include "life-thread-pool.h"
#include "step-testing.h"

#define N_READERS 2
#define N_ROUNDS 150

static void
count_visits (uint32_t worker, uint32_t start, uint32_t end, gpointer data)
{
  uint32_t *visits = data;

  for (uint32_t i = start; i < end; i++)
    visits[i]++;
}

static void
test_thread_pool_does_all_once (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  LifeThreadPool *pool = life_thread_pool_new (5);

  for (uint32_t round = 0; round < 500; round++)
    {
      const uint32_t n = g_rand_int_range (rand, 0, 400);
      uint32_t visits[400] = { 0 };

      life_thread_pool_run (pool, n, g_rand_int_range (rand, 1, 20), count_visits, visits);
      for (uint32_t i = 0; i < G_N_ELEMENTS (visits); i++)
        g_assert_cmpuint (visits[i], ==, i < n);

      /* Long enough for the workers to fall asleep. */
      if (round % 100 == 0)
        g_usleep (5000);
    }
  life_thread_pool_free (pool);
}

typedef struct
{
  atomic_uint helpers; /* a bit for each that has come */
} Meeting;

static void
wait_for_helpers (uint32_t worker, uint32_t start, uint32_t end, gpointer data)
{
  Meeting *meeting = data;

  atomic_fetch_or (&meeting->helpers, 1U << worker);
  while (atomic_load (&meeting->helpers) != 7)
    g_thread_yield ();
}

static void
test_thread_pool_works_at_once (void)
{
  LifeThreadPool *pool = life_thread_pool_new (3);

  for (uint32_t round = 0; round < 3; round++)
    {
      Meeting meeting = { 0 };

      g_assert_cmpuint (life_thread_pool_run (pool, 300, 1, wait_for_helpers, &meeting), ==, 3);
      g_usleep (LIFE_THREAD_POOL_MAX_SOLO);
    }
  life_thread_pool_free (pool);
}

static void
test_thread_counts (void)
{
  static const char *const rules[] = { "B3/S23", "B3-j6i/S23-c4i:K1100*,1000",
                                       "345/2/4:T1000,1100" };
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) soup =
      test_pattern_soup (store, &(LifeRect){ -550, -550, 549, 549 }, 2, 1);

  for (size_t i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_auto (LifeBoard) alone = { 0 };

      for (uint32_t n_threads = 1; n_threads <= 8; n_threads *= 2)
        {
          g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_TILES, n_threads);
          g_auto (LifeBoard) board = test_board_new (life_pattern_ref (soup), rules[i]);

          test_stepper_advance (stepper, &board, 30);
          test_stepper_advance (stepper, &board, 11);
          if (n_threads == 1)
            life_board_set (&alone, &board);
          test_assert_same_cells (board.pattern, alone.pattern);
        }
    }
}

static void
test_range_thread_counts (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) soup =
      test_pattern_soup (store, &(LifeRect){ -250, -250, 249, 249 }, 2, 1);
  g_auto (LifeBoard) alone = { 0 };

  for (uint32_t n_threads = 1; n_threads <= 5; n_threads += 4)
    {
      g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_RANGE, n_threads);
      g_auto (LifeBoard) board =
          test_board_new (life_pattern_ref (soup), "R5,C0,M1,S34..58,B34..45,NM:T500,500");

      test_stepper_advance (stepper, &board, 6);
      if (n_threads == 1)
        life_board_set (&alone, &board);
      g_assert_false (life_pattern_is_empty (board.pattern));
      test_assert_same_cells (board.pattern, alone.pattern);
    }
}

/* The soup is wide enough for every stage to be shared. */
static void
test_hashlife_thread_counts (void)
{
  static const struct
  {
    const char *rule;
    int64_t side;
    uint64_t generations;
    const LifeEngine *witness;
  } cases[] = {
    { "B3/S23", 2200, 65, LIFE_ENGINE_TILES },
    { "345/2/4", 2200, 65, LIFE_ENGINE_TILES },
    { "LifeSuper", 256, 9, LIFE_ENGINE_RANGE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    for (uint32_t n_threads = 1; n_threads <= 8; n_threads += 7)
      {
        g_autoptr (LifeStore) store = life_store_new (80 * LIFE_MIB);
        g_autoptr (LifeStepper) stepper = life_stepper_new (LIFE_ENGINE_HASHLIFE, n_threads);
        const int64_t half = cases[i].side / 2;
        g_auto (LifeBoard) board = test_board_new (
            test_pattern_soup (store, &(LifeRect){ -half, -half, half - 1, half - 1 }, 2, 1),
            cases[i].rule);
        g_auto (LifeBoard) expected = { 0 };

        life_board_set (&expected, &board);
        test_board_advance (&expected, cases[i].witness, cases[i].generations);
        test_stepper_advance (stepper, &board, cases[i].generations);
        g_assert_true (life_pattern_equal (board.pattern, expected.pattern));
      }
}

static gboolean
count_cell (LifePoint point, uint8_t state, gpointer data)
{
  (*(uint64_t *) data)++;
  return TRUE;
}

/* Atomics carry the patterns, since ThreadSanitizer cannot see the locks inside GLib's queue. */
typedef struct
{
  _Atomic (LifePattern *) patterns[N_ROUNDS];
} Mailbox;

static gpointer
read_patterns (gpointer data)
{
  Mailbox *mailbox = data;

  for (uint32_t round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (LifePattern) pattern = NULL;
      uint64_t n_cells = 0;
      LifeRect bounds;

      while ((pattern = atomic_load (&mailbox->patterns[round])) == NULL)
        g_usleep (100);

      g_assert_true (life_pattern_get_bounds (pattern, &bounds));
      life_pattern_foreach_cell (pattern, &bounds, count_cell, &n_cells);
      g_assert_cmpuint (n_cells, ==,
                        life_store_get_population (life_pattern_get_store (pattern),
                                                   life_pattern_get_root (pattern),
                                                   life_pattern_get_level (pattern)));
    }
  return NULL;
}

static void
write_patterns (const LifeEngine *engine, Mailbox mailboxes[N_READERS])
{
  g_autoptr (LifeStore) store = life_store_new (16 * LIFE_MIB);
  g_autoptr (LifeStepper) stepper = life_stepper_new (engine, 0);
  g_auto (LifeBoard) board =
      test_board_new (test_pattern_soup (store, &(LifeRect){ 0, 0, 149, 149 }, 2, 1), "B3/S23");

  for (uint32_t round = 0; round < N_ROUNDS; round++)
    {
      test_stepper_advance (stepper, &board, 1 + round % 20);
      for (uint32_t i = 0; i < N_READERS; i++)
        atomic_store (&mailboxes[i].patterns[round], life_pattern_ref (board.pattern));
      if (round % 4 == 0)
        life_store_collect (store);
    }
}

/* The writer lets go of the store first, so it may well be a reader that frees it. */
static void
test_reading_while_stepping (gconstpointer data)
{
  Mailbox mailboxes[N_READERS] = { 0 };
  GThread *readers[N_READERS];

  for (uint32_t i = 0; i < N_READERS; i++)
    readers[i] = g_thread_new ("reader", read_patterns, &mailboxes[i]);
  write_patterns (data, mailboxes);
  for (uint32_t i = 0; i < N_READERS; i++)
    g_thread_join (readers[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/crew/does-all-once", test_thread_pool_does_all_once);
  g_test_add_func ("/threads/crew/works-at-once", test_thread_pool_works_at_once);
  g_test_add_func ("/threads/counts", test_thread_counts);
  g_test_add_func ("/threads/range-counts", test_range_thread_counts);
  g_test_add_func ("/threads/hashlife-counts", test_hashlife_thread_counts);
  test_add_for_engines ("/threads/reading-while-stepping", "tiles hashlife",
                        test_reading_while_stepping);
  return g_test_run ();
}
