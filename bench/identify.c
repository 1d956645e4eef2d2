/* Times identification of the library's still lifes, oscillators and spaceships, and the census and
 * look-ahead of some typical boards. Fails if an entry is not recognised or takes over 100 ms. */

#include <locale.h>

#include "life-census.h"
#include "life-look-ahead.h"
#include "life-shape.h"
#include "viv-library.h"

#define TARGET_MS 100
#define N_RUNS 3

typedef gboolean (*Workload) (const LifeBoard *board);

static gboolean
identify (const LifeBoard *board)
{
  g_auto (LifeIdentity) identity = { 0 };

  return life_identify (board, LIFE_IDENTIFY_EFFORT, &identity, NULL, NULL) &&
         identity.kind != LIFE_KIND_UNKNOWN;
}

static gboolean
take_census (const LifeBoard *board)
{
  g_autoptr (LifeCensus) census =
      life_census_take (board, life_census_get_usual_effort (board), NULL, NULL);

  return census != NULL;
}

static gboolean
look_ahead (const LifeBoard *board)
{
  g_auto (LifeLookAhead) result = { 0 };

  return life_look_ahead (board, LIFE_MAX_LOOK_AHEAD, NULL, &result, NULL, NULL);
}

/* The best of some runs, in milliseconds. */
static double
measure (Workload workload, const LifeBoard *board, const char *name, int n_runs)
{
  int64_t best = INT64_MAX;

  for (int run = 0; run < n_runs; run++)
    {
      const int64_t start = g_get_monotonic_time ();
      int64_t elapsed;

      if (!workload (board))
        g_error ("No answer for %s", name);
      elapsed = g_get_monotonic_time () - start;
      best = MIN (best, elapsed);
    }
  return (double) best / 1000;
}

typedef struct
{
  const char *title;
  Workload workload;
  guint categories; /* a bit for each */
} Series;

/* Returns the time of the slowest entry. */
static double
measure_library (GListModel *library, const Series *series)
{
  g_autofree char *slowest_name = NULL;
  double slowest = 0;
  double total = 0;
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (library); i++)
    {
      g_autoptr (VivLibraryEntry) entry = g_list_model_get_item (library, i);
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifePatternFile) pattern_file = NULL;
      const char *name = viv_library_entry_get_name (entry);
      double elapsed;

      if ((series->categories >> viv_library_entry_get_category (entry) & 1) == 0)
        continue;

      pattern_file =
          life_pattern_file_parse (store, viv_library_entry_get_bytes (entry), NULL, NULL);
      elapsed = measure (series->workload, &pattern_file->board, name, N_RUNS);
      total += elapsed;
      count++;
      if (elapsed > slowest)
        {
          slowest = elapsed;
          g_free (slowest_name);
          slowest_name = g_strdup (name);
        }
    }

  g_print ("%s: %u entries, mean %.1f ms, slowest %.1f ms (%s)\n", series->title, count,
           total / count, slowest, slowest_name);
  return slowest;
}

static void
measure_soup (int64_t side)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeBoard) board = {
    life_shape_soup (store, &(LifeRect){ 0, 0, side - 1, side - 1 }, 0.5, LIFE_SYMMETRY_NONE, 1),
    life_rule_new_conway (),
  };

  g_print ("census, soup of side %d: %.0f ms\n", (int) side,
           measure (take_census, &board, "a soup", 1));
}

int
main (void)
{
  const Series periodic = { "identify, periodic", identify,
                            1U << VIV_CATEGORY_STILL_LIFE | 1U << VIV_CATEGORY_OSCILLATOR |
                                1U << VIV_CATEGORY_SPACESHIP };
  g_autoptr (GFile) no_folder = g_file_new_for_path ("/nonexistent");
  g_autoptr (VivLibrary) library = viv_library_new (no_folder);
  double slowest;

  setlocale (LC_CTYPE, "");
  slowest = measure_library (G_LIST_MODEL (library), &periodic);
  measure_library (G_LIST_MODEL (library),
                   &(Series){ "identify, methuselahs", identify, 1U << VIV_CATEGORY_METHUSELAH });
  measure_library (G_LIST_MODEL (library),
                   &(Series){ "look-ahead, guns", look_ahead, 1U << VIV_CATEGORY_GUN });
  for (int64_t side = 128; side <= 2048; side *= 4)
    measure_soup (side);

  return slowest <= TARGET_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
