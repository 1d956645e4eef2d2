#include <unistd.h>

#include "life-leaf.h"
#include "life-memory.h"
#include "life-store-private.h"
#include "life-testing.h"

static LifeLeaf
make_random_leaf (GRand *rand, uint32_t n_planes)
{
  LifeLeaf leaf = { .n_planes = n_planes };

  for (uint32_t i = 0; i < n_planes; i++)
    for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
      leaf.planes[i][y] = g_rand_int (rand);
  return leaf;
}

static void
make_garbage (LifeStore *store, GRand *rand, uint32_t n)
{
  for (uint32_t i = 0; i < n; i++)
    {
      const LifeLeaf leaf = make_random_leaf (rand, 1);

      life_store_make_node (store, 6, (LifeNode[4]){ life_store_make_leaf (store, &leaf) });
    }
}

/* Every choice of which planes are blank. */
static void
test_leaves (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (uint32_t used = 0; used < 1U << LIFE_MAX_PLANES; used++)
    {
      LifeLeaf leaf = make_random_leaf (rand, LIFE_MAX_PLANES);
      LifeLeaf read;
      LifeNode node;
      uint64_t population = 0;

      for (uint32_t i = 0; i < LIFE_MAX_PLANES; i++)
        if ((used >> i & 1) == 0)
          memset (leaf.planes[i], 0, sizeof leaf.planes[i]);
      for (uint32_t y = 0; y < LIFE_LEAF_SIDE; y++)
        population += __builtin_popcount (life_leaf_get_occupied (&leaf, y));

      node = life_store_make_leaf (store, &leaf);
      life_store_read_leaf (store, node, &read);
      g_assert_cmpint (node == LIFE_NODE_EMPTY, ==, used == 0);
      g_assert_cmpuint (read.n_planes, ==, g_bit_storage (used));
      g_assert_cmpint (memcmp (read.planes, leaf.planes, read.n_planes * sizeof *read.planes), ==,
                       0);
      g_assert_cmpuint (life_store_make_leaf (store, &read), ==, node);
      g_assert_cmpuint (life_store_get_population (store, node, LIFE_LEAF_LEVEL), ==, population);
    }
}

static LifePattern *
make_soup (LifeStore *store, uint32_t seed)
{
  return test_pattern_soup (store, &(LifeRect){ -40, -20, 30, 20 }, 2 + seed % 255, seed);
}

/* Patterns come and go among enough garbage to fill several slabs and to grow the tables. */
static void
test_collection (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  LifePattern *patterns[40] = { NULL };
  uint32_t seeds[G_N_ELEMENTS (patterns)];

  for (uint32_t round = 0; round < 12; round++)
    {
      for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++)
        if (patterns[i] == NULL || g_rand_boolean (rand))
          {
            g_clear_pointer (&patterns[i], life_pattern_unref);
            seeds[i] = g_rand_int (rand);
            patterns[i] = make_soup (store, seeds[i]);
            make_garbage (store, rand, round % 4 == 1 ? 4000 : 50);
          }

      life_store_collect (store);
      g_assert_cmpuint (life_store_get_size (store), ==, life_store_get_pinned_size (store));
      for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++)
        {
          g_autoptr (LifePattern) again = make_soup (store, seeds[i]);

          g_assert_true (life_pattern_equal (again, patterns[i]));
        }
      g_assert_cmpuint (life_store_get_size (store), ==, life_store_get_pinned_size (store));
    }

  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++)
    life_pattern_unref (patterns[i]);
  life_store_collect (store);
  g_assert_cmpuint (life_store_get_size (store), ==, 0);
}

static gboolean
count_down (double fraction, gpointer n_left)
{
  g_assert_cmpuint (*(uint32_t *) n_left, >, 0);
  return --*(uint32_t *) n_left > 0;
}

/* A node of level 8 for each number, with two more below it. */
static LifeNode
make_numbered (LifeStore *store, uint32_t number)
{
  const LifeLeaf leaf = { .n_planes = 1, .planes = { { number + 1 } } };
  LifeNode node = life_store_make_leaf (store, &leaf);

  for (uint32_t level = 6; level <= 8; level++)
    node = life_store_make_node (store, level, (LifeNode[4]){ node });
  return node;
}

/* It is cancelled at each of its reports in turn: in marking, and in sweeping either pool. */
static void
test_cancelled_collection (void)
{
  const uint32_t n_roots = 34000;
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autofree LifeNode *roots = g_new (LifeNode, n_roots);
  gboolean finished = FALSE;
  uint32_t patience = 0;

  for (uint32_t i = 0; i < n_roots; i++)
    {
      roots[i] = make_numbered (store, i);
      make_numbered (store, n_roots + i);
    }

  while (!finished)
    {
      uint32_t n_left = ++patience;

      finished = life_store_collect_with (store, LIFE_KEEP_RESULTS, roots, n_roots,
                                          &(LifeMonitor){ count_down, &n_left });
      for (uint32_t i = 0; i < n_roots; i += 7)
        g_assert_cmpuint (make_numbered (store, i), ==, roots[i]);
      make_numbered (store, 2 * n_roots + patience);
    }

  g_assert_cmpuint (patience, >, 8);
  g_assert_cmpuint (life_store_get_size (store), ==,
                    (n_roots + 1) * (3 * LIFE_NODE_COST + LIFE_PLANE_COST));
}

static void
test_budget (void)
{
  g_autoptr (LifeStore) store = life_store_new (LIFE_MIB);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (LifePattern) kept = make_soup (store, 1);
  g_autoptr (LifePattern) again = NULL;
  g_autoptr (GError) error = NULL;

  make_garbage (store, rand, 10000);
  g_assert_true (life_store_has_failed (store));
  g_assert_cmpuint (life_store_get_size (store), <=, LIFE_MIB);

  /* The first cause is the one that is told. */
  life_store_fail (store, LIFE_ERROR_LIMIT);
  g_assert_false (life_store_check (store, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);
  g_assert_true (life_store_check (store, NULL));

  for (uint32_t i = 0; i < 100; i++)
    {
      life_store_tidy (store);
      make_garbage (store, rand, 1000);
    }
  again = make_soup (store, 1);
  g_assert_true (life_pattern_equal (again, kept));
}

static void
test_default_budget (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  const uint64_t memory = (uint64_t) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);

  g_assert_cmpuint (life_store_get_budget (store), >=, LIFE_MIB);
  g_assert_cmpuint (life_store_get_budget (store), <=, memory / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store/leaves", test_leaves);
  g_test_add_func ("/store/collection", test_collection);
  g_test_add_func ("/store/cancelled-collection", test_cancelled_collection);
  g_test_add_func ("/store/budget", test_budget);
  g_test_add_func ("/store/default-budget", test_default_budget);
  return g_test_run ();
}
