/* A soup search on all cores, which can be paused.
 *
 * Signal: "changed" (), when it starts or stops, and a few times a second while it runs. */

#pragma once

#include <gio/gio.h>

#include "life-soup-origin.h"
#include "life-soup-search.h"

#define VIV_TYPE_SOUP_JOB (viv_soup_job_get_type ())
G_DECLARE_FINAL_TYPE (VivSoupJob, viv_soup_job, VIV, SOUP_JOB, GObject)

VivSoupJob *viv_soup_job_new (void);

/* Drops the last search. @rule has passed life_soup_check_rule(). */
void viv_soup_job_start (VivSoupJob *self,
                         LifeRule *rule,
                         const char *seed,
                         const LifeSoupSymmetry *symmetry);
void viv_soup_job_pause (VivSoupJob *self);
void viv_soup_job_resume (VivSoupJob *self);
gboolean viv_soup_job_is_running (VivSoupJob *self);

/* The job owns these until it next changes. The first two are NULL before the first search. The
 * census has the rarest objects first, and the error is why the search stopped by itself. */
const LifeSoupSource *viv_soup_job_get_source (VivSoupJob *self);
LifeSoupCensus *viv_soup_job_get_census (VivSoupJob *self);
const GError *viv_soup_job_get_error (VivSoupJob *self);

/* Soups a second since it last began to run; 0 if that is not known yet, or it is paused. */
double viv_soup_job_get_rate (VivSoupJob *self);

/* life_soup_origin_find() on a thread. Finish with viv_job_run_finish(). */
void viv_soup_find_origin_async (LifeSoupSearch *search,
                                 uint64_t soup,
                                 const char *apgcode,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
