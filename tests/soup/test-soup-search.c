/* Whole searches: their counts, threads, pauses and exports. */

#include <string.h>

#include "viv-soup-csv.h"
#include "viv-soup-job.h"

static LifeSoupCensus *
search (const char *rule_text, const char *seed, const char *symmetry, uint64_t n, uint32_t threads)
{
  g_autoptr (LifeRule) rule = life_rule_parse (rule_text, NULL);
  g_autoptr (LifeSoupSearch) made =
      life_soup_search_new (rule, seed, life_soup_find_symmetry (symmetry), NULL);

  g_assert_true (life_soup_search_run (made, n, threads, NULL, NULL));
  return life_soup_search_take_census (made);
}

static char *
to_text (const LifeSoupCensus *census)
{
  g_autoptr (GBytes) csv = viv_soup_census_to_csv (census);

  return g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
}

static void
assert_same_census (const LifeSoupCensus *one, const LifeSoupCensus *other)
{
  g_autofree char *one_text = to_text (one);
  g_autofree char *other_text = to_text (other);

  g_assert_cmpstr (one_text, ==, other_text);
  g_assert_cmpmem (one->set_aside, sizeof one->set_aside, other->set_aside,
                   sizeof other->set_aside);
}

/* These are apgluxe 4.2's counts, but for soup 180, which it stops too soon. A glider there hits a
 * blinker after generation 1020, and leaves a loaf. */
static void
test_known_counts (void)
{
  static const struct
  {
    const char *apgcode;
    uint64_t count;
  } COMMONEST[] = {
    { "xs4_33", 6907 },      { "xp2_7", 6358 - 1 },    { "xs6_696", 3612 },
    { "xq4_153", 1941 - 1 }, { "xs7_2596", 1137 + 1 }, { "xs5_253", 1003 },
  };
  g_autoptr (LifeSoupCensus) census = search ("B3/S23", "vivarium", "C1", 1000, 3);

  g_assert_cmpuint (census->n_soups, ==, 1000);
  g_assert_cmpuint (census->n_set_aside, ==, 0);
  g_assert_cmpuint (census->n_objects, ==, 22274 - 1);
  for (size_t i = 0; i < G_N_ELEMENTS (COMMONEST); i++)
    {
      const LifeSoupTally *tally = &g_array_index (census->tallies, LifeSoupTally, i);

      g_assert_cmpstr (tally->apgcode, ==, COMMONEST[i].apgcode);
      g_assert_cmpuint (tally->count, ==, COMMONEST[i].count);
    }
}

static void
test_threads_change_nothing (void)
{
  static const char *const SEARCHES[][2] = {
    { "B3/S23", "C1" },
    { "B36/S23", "D2_x" },
    { "23/3/3", "C2_4" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (SEARCHES); i++)
    {
      g_autoptr (LifeSoupCensus) alone = search (SEARCHES[i][0], "t", SEARCHES[i][1], 80, 1);
      g_autoptr (LifeSoupCensus) shared = search (SEARCHES[i][0], "t", SEARCHES[i][1], 80, 5);

      g_assert_cmpuint (alone->n_objects, >, 0);
      assert_same_census (alone, shared);
    }
}

static void
test_exploding_soups_are_set_aside (void)
{
  g_autoptr (LifeSoupCensus) seeds = search ("B1/S1", "x", "C1", LIFE_SOUP_MAX_LISTED + 2, 2);
  g_autoptr (LifeSoupCensus) star_wars = search ("345/2/4", "census", "C1", 1, 2);
  g_autofree char *text = to_text (star_wars);

  g_assert_cmpuint (seeds->n_set_aside, ==, LIFE_SOUP_MAX_LISTED + 2);
  g_assert_cmpuint (seeds->n_objects, ==, 0);
  for (uint64_t i = 0; i < LIFE_SOUP_MAX_LISTED; i++)
    g_assert_cmpuint (seeds->set_aside[i], ==, i);
  g_assert_cmpstr (text, ==,
                   "apgcode,name,count,first_soup,rule,symmetry,soups\n"
                   "set-aside,,1,census0,345/2/4,C1,1\n");
}

static gboolean
count_down (double fraction, gpointer data)
{
  guint *n_left = data;

  return *n_left > 0 && --*n_left > 0;
}

static void
test_pauses_change_nothing (void)
{
  g_autoptr (LifeSoupCensus) expected = search ("B3/S23", "p", "C1", 150, 1);
  g_autoptr (LifeSoupSearch) paused =
      life_soup_search_new (life_soup_search_get_source (expected->search)->rule, "p",
                            life_soup_list_symmetries (), NULL);
  g_autoptr (LifeSoupCensus) census = NULL;

  for (guint i = 1; i <= 4; i++)
    {
      g_autoptr (GError) error = NULL;
      guint n_left = i * i * i * i;

      /* The caller's thread may find that the other has left it nothing to do. */
      if (!life_soup_search_run (paused, 150, 2, &(LifeMonitor){ count_down, &n_left }, &error))
        g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
    }
  g_assert_true (life_soup_search_run (paused, 150, 2, NULL, NULL));
  census = life_soup_search_take_census (paused);
  assert_same_census (census, expected);
}

static void
test_seeds_stay_text (void)
{
  g_autoptr (LifeSoupCensus) census = search ("B1/S1", "=A(\"b\",", "D2_+1", 1, 1);
  g_autofree char *text = to_text (census);

  g_assert_cmpstr (strchr (text, '\n'), ==, "\nset-aside,,1,\"'=A(\"\"b\"\",0\",B1/S1,D2_+1,1\n");
}

static void
wait_for_soups (VivSoupJob *job, uint64_t n_soups)
{
  while (viv_soup_job_get_census (job)->n_soups < n_soups)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_job (void)
{
  g_autoptr (LifeRule) rule = life_rule_new_conway ();
  g_autoptr (VivSoupJob) job = viv_soup_job_new ();
  const GArray *tallies;
  uint64_t n_soups;

  viv_soup_job_start (job, rule, "job", life_soup_list_symmetries ());
  wait_for_soups (job, 20);
  viv_soup_job_pause (job);
  g_assert_false (viv_soup_job_is_running (job));

  n_soups = viv_soup_job_get_census (job)->n_soups;
  viv_soup_job_resume (job);
  g_assert_cmpuint (viv_soup_job_get_census (job)->n_soups, >=, n_soups);
  wait_for_soups (job, viv_soup_job_get_census (job)->n_soups + 1);
  g_assert_cmpfloat (viv_soup_job_get_rate (job), >, 0);

  tallies = viv_soup_job_get_census (job)->tallies;
  g_assert_cmpuint (tallies->len, >, 5);
  for (guint i = 1; i < tallies->len; i++)
    g_assert_cmpuint (g_array_index (tallies, LifeSoupTally, i - 1).count, <=,
                      g_array_index (tallies, LifeSoupTally, i).count);

  /* A job that is dropped stops its threads, and gives all its memory back. */
  g_clear_object (&job);
  while (life_budget_get_used () > 0)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/soup-search/known-counts", test_known_counts);
  g_test_add_func ("/soup-search/threads", test_threads_change_nothing);
  g_test_add_func ("/soup-search/set-aside", test_exploding_soups_are_set_aside);
  g_test_add_func ("/soup-search/pauses", test_pauses_change_nothing);
  g_test_add_func ("/soup-search/csv", test_seeds_stay_text);
  g_test_add_func ("/soup-search/job", test_job);
  return g_test_run ();
}
