#include "viv-soup-job.h"

#include "viv-job.h"

#define UPDATE_MILLISECONDS 400

struct _VivSoupJob
{
  GObject parent_instance;

  LifeSoupSearch *search;
  LifeSoupCensus *census;
  GError *error;

  /* While it runs. */
  GCancellable *cancellable;
  guint timer;
  int64_t resumed_at;
  uint64_t n_soups_before;
  double rate;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivSoupJob, viv_soup_job, G_TYPE_OBJECT)

/* Among the equally rare, long periods are the most wanted. */
static int
compare_rarity (gconstpointer a, gconstpointer b)
{
  const LifeSoupTally *one = a;
  const LifeSoupTally *other = b;

  if (one->count != other->count)
    return one->count < other->count ? -1 : 1;
  if (one->period != other->period)
    return one->period > other->period ? -1 : 1;
  return (one->first_soup > other->first_soup) - (one->first_soup < other->first_soup);
}

static gboolean
update (gpointer data)
{
  VivSoupJob *self = data;
  const int64_t elapsed = g_get_monotonic_time () - self->resumed_at;

  g_clear_pointer (&self->census, life_soup_census_unref);
  self->census = life_soup_search_take_census (self->search);
  g_array_sort (self->census->tallies, compare_rarity);

  self->rate = 0;
  if (self->timer != 0 && elapsed >= UPDATE_MILLISECONDS * G_TIME_SPAN_MILLISECOND)
    self->rate =
        (double) (self->census->n_soups - self->n_soups_before) * G_USEC_PER_SEC / (double) elapsed;

  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
halt (VivSoupJob *self)
{
  viv_job_cancel (&self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static gpointer
run (const LifeBoard *unused, gpointer search, const LifeMonitor *monitor, GError **error)
{
  life_soup_search_run (search, LIFE_LIMIT, 0, monitor, error);
  return NULL;
}

static void
on_stopped (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  viv_job_run_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  VIV_SOUP_JOB (data)->error = g_steal_pointer (&error);
  viv_soup_job_pause (data);
}

void
viv_soup_job_resume (VivSoupJob *self)
{
  g_return_if_fail (self->search != NULL);

  if (viv_soup_job_is_running (self))
    return;

  g_clear_error (&self->error);
  self->resumed_at = g_get_monotonic_time ();
  self->n_soups_before = self->census != NULL ? self->census->n_soups : 0;
  self->timer = g_timeout_add (UPDATE_MILLISECONDS, update, self);
  self->cancellable = g_cancellable_new ();
  viv_job_run_async (&(VivJob){ run, .input = life_soup_search_ref (self->search),
                                .free_input = (GDestroyNotify) life_soup_search_unref },
                     self->cancellable, on_stopped, self);
  update (self);
}

void
viv_soup_job_pause (VivSoupJob *self)
{
  if (!viv_soup_job_is_running (self))
    return;

  halt (self);
  update (self);
}

static void
drop_search (VivSoupJob *self)
{
  halt (self);
  g_clear_pointer (&self->census, life_soup_census_unref);
  g_clear_pointer (&self->search, life_soup_search_unref);
  g_clear_error (&self->error);
}

void
viv_soup_job_start (VivSoupJob *self,
                    LifeRule *rule,
                    const char *seed,
                    const LifeSoupSymmetry *symmetry)
{
  drop_search (self);
  self->search = life_soup_search_new (rule, seed, symmetry, NULL);
  viv_soup_job_resume (self);
}

gboolean
viv_soup_job_is_running (VivSoupJob *self)
{
  return self->cancellable != NULL;
}

const LifeSoupSource *
viv_soup_job_get_source (VivSoupJob *self)
{
  return self->search != NULL ? life_soup_search_get_source (self->search) : NULL;
}

LifeSoupCensus *
viv_soup_job_get_census (VivSoupJob *self)
{
  return self->census;
}

const GError *
viv_soup_job_get_error (VivSoupJob *self)
{
  return self->error;
}

double
viv_soup_job_get_rate (VivSoupJob *self)
{
  return self->rate;
}

static void
viv_soup_job_dispose (GObject *object)
{
  drop_search (VIV_SOUP_JOB (object));

  G_OBJECT_CLASS (viv_soup_job_parent_class)->dispose (object);
}

static void
viv_soup_job_class_init (VivSoupJobClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_soup_job_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_soup_job_init (VivSoupJob *self)
{
}

VivSoupJob *
viv_soup_job_new (void)
{
  return g_object_new (VIV_TYPE_SOUP_JOB, NULL);
}

typedef struct
{
  LifeSoupSearch *search;
  uint64_t soup;
  char *apgcode;
} Wanted;

static void
free_wanted (gpointer data)
{
  Wanted *wanted = data;

  life_soup_search_unref (wanted->search);
  g_free (wanted->apgcode);
  g_free (wanted);
}

static gpointer
find_origin (const LifeBoard *unused, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Wanted *wanted = input;

  return life_soup_origin_find (life_soup_search_get_source (wanted->search), wanted->soup,
                                wanted->apgcode, monitor, error);
}

void
viv_soup_find_origin_async (LifeSoupSearch *search,
                            uint64_t soup,
                            const char *apgcode,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  const Wanted wanted = { life_soup_search_ref (search), soup, g_strdup (apgcode) };

  viv_job_run_async (&(VivJob){ find_origin, (GDestroyNotify) life_soup_origin_free,
                                .input = g_memdup2 (&wanted, sizeof wanted),
                                .free_input = free_wanted },
                     cancellable, callback, data);
}
