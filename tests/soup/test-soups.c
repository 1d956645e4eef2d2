/* Single soups: their cells, their runs, their ash and where its objects form. */

#include "life-cells.h"
#include "life-census.h"
#include "life-soup-field.h"
#include "life-soup-origin.h"
#include "life-soup-search.h"
#include "life-testing.h"

static LifeSoupSearch *
search_new (const char *rule_text, const char *seed, const char *symmetry)
{
  g_autoptr (LifeRule) rule = life_rule_parse (rule_text, NULL);
  LifeSoupSearch *search =
      life_soup_search_new (rule, seed, life_soup_find_symmetry (symmetry), NULL);

  g_assert_nonnull (search);
  return search;
}

/* The figures are those of apgluxe 4.2's soups, which it holds mirrored. */
static void
test_layouts (void)
{
  static const struct
  {
    const char *symmetry;
    guint population;
    int64_t moment;
  } SOUPS[] = {
    { "C1", 118, 1698838 },     { "C2_1", 235, 1819499 },   { "C2_2", 236, 1805530 },
    { "C2_4", 236, 1793702 },   { "C4_1", 453, 2744109 },   { "C4_4", 472, 2692744 },
    { "D2_+1", 228, 2259149 },  { "D2_+2", 236, 2257834 },  { "D2_x", 101, 1449102 },
    { "D4_+1", 435, 2624875 },  { "D4_+2", 456, 2660096 },  { "D4_+4", 472, 2664038 },
    { "D4_x1", 453, 2592941 },  { "D4_x4", 472, 2529405 },  { "D8_1", 373, 2266017 },
    { "D8_4", 404, 2297763 },   { "8x32", 118, 2545227 },   { "4x64", 118, 5762936 },
    { "2x128", 118, 15513766 }, { "1x256", 118, 53612458 },
  };
  g_autoptr (LifeStore) store = life_store_new (0);

  g_assert_null (life_soup_list_symmetries ()[G_N_ELEMENTS (SOUPS)].name);
  for (size_t i = 0; i < G_N_ELEMENTS (SOUPS); i++)
    {
      g_autoptr (LifeSoupSearch) search = search_new ("B3/S23", "vivarium", SOUPS[i].symmetry);
      g_auto (LifeBoard) board = { 0 };
      g_autoptr (GArray) cells = NULL;
      int64_t moment = 0;

      life_soup_source_make_board (life_soup_search_get_source (search), 7, store, &board);
      cells = life_cells_from_pattern (board.pattern);
      for (guint j = 0; j < cells->len; j++)
        {
          const int64_t x = life_cells_at (cells, j)->point.x + 16;
          const int64_t y = life_cells_at (cells, j)->point.y + 17;

          moment += x * x * y + y * y;
        }
      g_assert_cmpuint (cells->len, ==, SOUPS[i].population);
      g_assert_cmpint (moment, ==, SOUPS[i].moment);
    }
}

static void
check_field (const LifeSoupSource *source, LifeSoupField *field, uint64_t soup)
{
  const uint32_t generations = 160;
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GArray) cells = life_cells_new ();
  g_autoptr (GArray) all = life_cells_new ();
  g_autoptr (LifePattern) kept = NULL;
  g_auto (LifeBoard) board = { 0 };

  life_soup_source_make_board (source, soup, store, &board);
  test_board_advance (&board, LIFE_ENGINE_AUTO, generations);

  life_soup_source_list_cells (source, soup, cells);
  life_soup_field_load (field, cells);
  g_assert_true (life_soup_field_advance (field, generations, NULL));
  g_assert_cmpuint (life_soup_field_get_population (field), ==,
                    life_pattern_get_population (board.pattern));

  g_assert_true (life_soup_field_watch (field, 0, LIFE_SOUP_STRIDE, NULL));
  while (life_soup_field_take_cluster (field, cells))
    g_array_append_vals (all, cells->data, cells->len);
  kept = life_cells_to_pattern (all, store);
  test_assert_same_cells (kept, board.pattern);
}

static void
test_every_kernel_agrees_with_a_stepper (void)
{
  /* Among them are growth at the speed of light, and a rule with no symmetry. */
  static const char *const RULES[] = {
    "B3/S23", "B3678/S34678", "B2/S", "B3-j6i/S23-c4i", "B2/S34H", "B13/S013V", "W110",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (RULES); i++)
    for (LifeSoupKernel *const *kernel = life_soup_list_kernels (); *kernel != NULL; kernel++)
      {
        g_autoptr (LifeSoupSearch) search = search_new (RULES[i], "kernel", "C2_2");
        const LifeSoupSource *source = life_soup_search_get_source (search);
        g_autoptr (LifeSoupField) field = life_soup_field_new (source->rule, *kernel);

        g_assert_true (life_soup_field_supports (source->rule));
        check_field (source, field, 0);
        check_field (source, field, 1);
      }
}

static void
check_against_census (const char *rule, const char *symmetry, uint64_t n_soups)
{
  g_autoptr (LifeSoupSearch) search = search_new (rule, "census", symmetry);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (LifeSoupCensus) found = NULL;

  g_assert_true (life_soup_search_run (search, n_soups, 1, NULL, NULL));
  found = life_soup_search_take_census (search);
  g_assert_cmpuint (found->n_set_aside, ==, 0);
  g_assert_cmpuint (found->n_objects, >, 0);

  for (uint64_t soup = 0; soup < n_soups; soup++)
    {
      g_auto (LifeBoard) board = { 0 };
      g_autoptr (LifeCensus) census = NULL;

      life_soup_source_make_board (life_soup_search_get_source (search), soup, store, &board);
      census = life_census_take (&board, (LifeEffort){ 100000 }, NULL, NULL);
      for (guint i = 0; i < census->entries->len; i++)
        {
          const LifeCensusEntry *entry = g_ptr_array_index (census->entries, i);
          const gsize before = GPOINTER_TO_SIZE (g_hash_table_lookup (counts, entry->apgcode));

          g_hash_table_insert (counts, g_strdup (entry->apgcode),
                               GSIZE_TO_POINTER (before + entry->count));
        }
    }

  g_assert_cmpuint (found->tallies->len, ==, g_hash_table_size (counts));
  for (guint i = 0; i < found->tallies->len; i++)
    {
      const LifeSoupTally *tally = &g_array_index (found->tallies, LifeSoupTally, i);

      g_assert_cmpuint (tally->count, ==,
                        GPOINTER_TO_SIZE (g_hash_table_lookup (counts, tally->apgcode)));
    }
}

static void
test_counts_are_those_of_a_census (void)
{
  check_against_census ("B3/S23", "C1", 30);
  check_against_census ("B3/S23", "D8_1", 10);
  check_against_census ("LifeHistory", "1x256", 5);
  check_against_census ("B36/S125", "C4_4", 10);
  check_against_census ("B2/S34H", "C1", 10);
  check_against_census ("23/3/3", "C1", 10);
  check_against_census ("B01245/S0125", "C1", 10);
}

static gboolean
holds (const LifeBoard *board, const LifePattern *object)
{
  g_autoptr (GArray) cells = life_cells_from_pattern (object);

  for (guint i = 0; i < cells->len; i++)
    for (int bit = 0; bit < 9; bit++)
      {
        const LifePoint cell = life_cells_at (cells, i)->point;
        const LifePoint point = { cell.x + bit % 3 - 1, cell.y + bit / 3 - 1 };

        if (life_pattern_get_cell (board->pattern, point) != life_pattern_get_cell (object, point))
          return FALSE;
      }
  return TRUE;
}

/* The object is there from its generation on, and a still life was not there just before. */
static void
test_origins (void)
{
  g_autoptr (LifeSoupSearch) search = search_new ("B3/S23", "vivarium", "C1");
  const LifeSoupSource *source = life_soup_search_get_source (search);
  g_autoptr (LifeSoupCensus) census = NULL;
  g_autoptr (GError) error = NULL;

  life_soup_search_run (search, 20, 1, NULL, NULL);
  census = life_soup_search_take_census (search);
  g_assert_cmpuint (census->tallies->len, >, 7);

  for (guint i = 0; i < census->tallies->len; i++)
    {
      const LifeSoupTally *tally = &g_array_index (census->tallies, LifeSoupTally, i);
      g_autoptr (LifeSoupOrigin) origin =
          life_soup_origin_find (source, tally->first_soup, tally->apgcode, NULL, NULL);
      g_auto (LifeBoard) alone = test_board_new (life_pattern_ref (origin->object), "B3/S23");
      g_auto (LifeIdentity) identity = { 0 };

      life_identify (&alone, (LifeEffort){ 100 }, &identity, NULL, NULL);
      g_assert_cmpstr (identity.apgcode, ==, tally->apgcode);

      test_board_advance (&origin->soup, LIFE_ENGINE_AUTO, (uint64_t) origin->generation - 1);
      if (tally->kind == LIFE_KIND_STILL_LIFE)
        g_assert_false (holds (&origin->soup, origin->object));
      test_board_advance (&origin->soup, LIFE_ENGINE_AUTO, 1);
      g_assert_true (holds (&origin->soup, origin->object));

      test_board_advance (&origin->soup, LIFE_ENGINE_AUTO, 5001);
      test_board_advance (&alone, LIFE_ENGINE_AUTO, 5001);
      g_assert_true (holds (&origin->soup, alone.pattern));
    }

  g_assert_null (life_soup_origin_find (source, 0, "xp15_4r4z4r4", NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_INVALID);
}

static void
test_refusals (void)
{
  static const char *const RULES[] = { "B3/S23:T40,40", "R2,C2,S6-9,B7-8" };

  for (size_t i = 0; i < G_N_ELEMENTS (RULES); i++)
    {
      g_autoptr (LifeRule) rule = life_rule_parse (RULES[i], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (life_soup_search_new (rule, "", life_soup_list_symmetries (), &error));
      g_assert_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/soups/layouts", test_layouts);
  g_test_add_func ("/soups/kernels", test_every_kernel_agrees_with_a_stepper);
  g_test_add_func ("/soups/census", test_counts_are_those_of_a_census);
  g_test_add_func ("/soups/origins", test_origins);
  g_test_add_func ("/soups/refusals", test_refusals);
  return g_test_run ();
}
