/* Each thread takes the next soup when it is free. Results are counted strictly in order, and those
 * that come early wait. So the census is always that of the first so many soups. */

#include "life-soup-search.h"

#include <string.h>

#include "life-soup-runner.h"

#define TALLY_COST 512

struct LifeSoupSearch
{
  LifeSoupSource source;
  GMutex running;

  GMutex lock;           /* guards the fields below, and those of a Run */
  LifeSoupCensus totals; /* with no list of tallies */
  GHashTable *tallies;   /* by apgcode; some may be of soups that are not counted yet */
  LifeStore *samples;
  LifeLease lease;
};

typedef struct
{
  uint64_t soup;
  GPtrArray *objects; /* the tally of each; NULL if the soup is set aside */
} Result;

typedef struct
{
  LifeSoupSearch *search;
  const LifeMonitor *caller;
  uint64_t end;
  uint64_t next;
  GHashTable *early; /* Results by soup */
  GError *error;
  gint stopped; /* atomic */
} Run;

static void
free_tally (gpointer data)
{
  LifeSoupTally *tally = data;

  g_free (tally->apgcode);
  life_pattern_unref (tally->sample);
  g_free (tally);
}

static void
free_result (gpointer data)
{
  Result *result = data;

  g_clear_pointer (&result->objects, g_ptr_array_unref);
  g_free (result);
}

LifeSoupSearch *
life_soup_search_new (LifeRule *rule,
                      const char *seed,
                      const LifeSoupSymmetry *symmetry,
                      GError **error)
{
  if (!life_soup_check_rule (rule, error))
    return NULL;

  LifeSoupSearch *search = g_atomic_rc_box_new0 (LifeSoupSearch);

  life_soup_source_init (&search->source, rule, seed, symmetry);
  g_mutex_init (&search->running);
  g_mutex_init (&search->lock);
  search->tallies = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_tally);
  search->samples = life_store_new (0);
  return search;
}

LifeSoupSearch *
life_soup_search_ref (LifeSoupSearch *search)
{
  return g_atomic_rc_box_acquire (search);
}

static void
clear_search (gpointer data)
{
  LifeSoupSearch *search = data;

  g_hash_table_unref (search->tallies);
  life_store_unref (search->samples);
  life_lease_clear (&search->lease);
  g_mutex_clear (&search->lock);
  g_mutex_clear (&search->running);
  life_soup_source_clear (&search->source);
}

void
life_soup_search_unref (LifeSoupSearch *search)
{
  g_atomic_rc_box_release_full (search, clear_search);
}

const LifeSoupSource *
life_soup_search_get_source (const LifeSoupSearch *search)
{
  return &search->source;
}

static LifeSoupTally *
find_tally (LifeSoupSearch *search, const LifeSoupPart *part, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&search->lock);
  LifeSoupTally *tally = g_hash_table_lookup (search->tallies, part->apgcode);
  const uint64_t n_tallies = g_hash_table_size (search->tallies);
  g_autoptr (LifePattern) sample = NULL;

  if (tally != NULL)
    return tally;

  sample = life_pattern_copy_to (life_cycle_get_smallest_phase (part->cycle), search->samples);
  if (!life_store_check (search->samples, error) ||
      !life_lease_cover (&search->lease, n_tallies * TALLY_COST, error))
    return NULL;

  tally = g_new (LifeSoupTally, 1);
  *tally = (LifeSoupTally){ g_strdup (part->apgcode), life_cycle_get_kind (part->cycle),
                            part->cycle->period, g_steal_pointer (&sample) };
  g_hash_table_insert (search->tallies, tally->apgcode, tally);
  return tally;
}

/* Returns NULL with no error for a soup that is set aside. */
static GPtrArray *
list_objects (LifeSoupSearch *search, LifeSoupRunner *runner, uint64_t soup, GError **error)
{
  g_autoptr (LifeAsh) ash = life_soup_runner_run (runner, soup, error);

  if (ash == NULL)
    return NULL;

  g_autoptr (GPtrArray) objects = g_ptr_array_sized_new (ash->objects->len);

  for (guint i = 0; i < ash->objects->len; i++)
    {
      GArray *parts = life_soup_runner_separate (
          runner, g_array_index (ash->objects, LifeObject, i).cycle, error);

      if (parts == NULL)
        return NULL;

      for (guint j = 0; j < parts->len; j++)
        {
          LifeSoupPart *part = &g_array_index (parts, LifeSoupPart, j);

          if (part->data == NULL)
            part->data = find_tally (search, part, error);
          if (part->data == NULL)
            return NULL;
          g_ptr_array_add (objects, part->data);
        }
    }
  return g_steal_pointer (&objects);
}

static void
count (LifeSoupCensus *totals, const Result *result)
{
  totals->n_soups++;
  if (result->objects == NULL)
    {
      if (totals->n_set_aside < LIFE_SOUP_MAX_LISTED)
        totals->set_aside[totals->n_set_aside] = result->soup;
      totals->n_set_aside++;
      return;
    }

  totals->n_objects += result->objects->len;
  for (guint i = 0; i < result->objects->len; i++)
    {
      LifeSoupTally *tally = g_ptr_array_index (result->objects, i);

      if (tally->count++ == 0)
        tally->first_soup = result->soup;
    }
}

/* Takes over @done, which may be NULL. Returns FALSE if there is no @next soup to run. */
static gboolean
exchange (Run *run, Result *done, uint64_t *next)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->search->lock);
  LifeSoupCensus *totals = &run->search->totals;

  if (done != NULL)
    g_hash_table_insert (run->early, &done->soup, done);
  while ((done = g_hash_table_lookup (run->early, &totals->n_soups)) != NULL)
    {
      count (totals, done);
      g_hash_table_remove (run->early, &done->soup);
    }

  *next = run->next++;
  return *next < run->end;
}

/* Takes over @error. Only the first is kept, as later ones follow from it. */
static void
stop (Run *run, GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->search->lock);

  if (run->error == NULL)
    run->error = error;
  else
    g_error_free (error);
  g_atomic_int_set (&run->stopped, TRUE);
}

static void
work (Run *run, const LifeMonitor *monitor)
{
  g_autoptr (LifeSoupRunner) runner = life_soup_runner_new (&run->search->source, monitor);
  Result *result = NULL;
  uint64_t soup;

  while (exchange (run, result, &soup))
    {
      GError *error = NULL;
      GPtrArray *objects = list_objects (run->search, runner, soup, &error);

      if (error != NULL)
        {
          stop (run, error);
          return;
        }
      result = g_new (Result, 1);
      *result = (Result){ soup, objects };
    }
}

static gboolean
is_going (double unused, gpointer data)
{
  Run *run = data;

  return !g_atomic_int_get (&run->stopped);
}

static gboolean
ask_caller (double unused, gpointer data)
{
  Run *run = data;
  double fraction;

  g_mutex_lock (&run->search->lock);
  fraction = (double) run->search->totals.n_soups / (double) run->end;
  g_mutex_unlock (&run->search->lock);
  return is_going (0, run) && life_monitor_report (run->caller, fraction, NULL);
}

static void
help (gpointer run, gpointer unused)
{
  work (run, &(LifeMonitor){ is_going, run });
}

gboolean
life_soup_search_run (LifeSoupSearch *search,
                      uint64_t n_soups,
                      uint32_t n_threads,
                      const LifeMonitor *monitor,
                      GError **error)
{
  g_autoptr (GMutexLocker) turn = g_mutex_locker_new (&search->running);
  g_autoptr (GHashTable) early =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, free_result);
  GThreadPool *helpers = g_thread_pool_new (help, NULL, -1, FALSE, NULL);
  Run run = { search, monitor, n_soups, search->totals.n_soups, early };

  for (uint32_t i = n_threads > 0 ? n_threads : g_get_num_processors (); i > 1; i--)
    g_thread_pool_push (helpers, &run, NULL);
  work (&run, &(LifeMonitor){ ask_caller, &run });
  g_thread_pool_free (helpers, FALSE, TRUE);

  if (run.error == NULL)
    return TRUE;
  g_propagate_error (error, run.error);
  return FALSE;
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  const LifeSoupTally *one = a;
  const LifeSoupTally *other = b;

  if (one->count == other->count)
    return strcmp (one->apgcode, other->apgcode);
  return one->count > other->count ? -1 : 1;
}

LifeSoupCensus *
life_soup_search_take_census (LifeSoupSearch *search)
{
  LifeSoupCensus *census = g_atomic_rc_box_new (LifeSoupCensus);
  GHashTableIter iter;
  gpointer tally;

  g_mutex_lock (&search->lock);
  *census = search->totals;
  census->tallies = g_array_new (FALSE, FALSE, sizeof (LifeSoupTally));
  g_hash_table_iter_init (&iter, search->tallies);
  while (g_hash_table_iter_next (&iter, NULL, &tally))
    if (((const LifeSoupTally *) tally)->count > 0)
      g_array_append_vals (census->tallies, tally, 1);
  g_mutex_unlock (&search->lock);

  census->search = life_soup_search_ref (search);
  g_array_sort (census->tallies, compare_tallies);
  return census;
}

LifeSoupCensus *
life_soup_census_ref (LifeSoupCensus *census)
{
  return g_atomic_rc_box_acquire (census);
}

static void
clear_census (gpointer data)
{
  LifeSoupCensus *census = data;

  g_array_unref (census->tallies);
  life_soup_search_unref (census->search);
}

void
life_soup_census_unref (LifeSoupCensus *census)
{
  g_atomic_rc_box_release_full (census, clear_census);
}
