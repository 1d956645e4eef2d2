/* Work on rule files, off the main thread. Finish each with viv_job_run_finish(). */

#pragma once

#include "viv-job.h"
#include "viv-life-snapshot.h"

/* Gives the LifeRule that @text names for a document: its own, if that came with the pattern, and
 * else the one that is on the disk now. */
void viv_rule_job_find (const VivLifeSnapshot *document,
                        const char *text,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data);

typedef struct
{
  GFile *add; /* any of these may be NULL */
  GFile *remove;
  const char *wanted; /* a rule without which nothing is added */
} VivPlacesChange;

/* Changes the user's rule folders and files, and gives them all as a GPtrArray of GFile. */
void viv_rule_job_change_places (const VivPlacesChange *change,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
