/* Work on zip archives, off the main thread. Finish each with viv_job_run_finish(). */

#pragma once

#include "life-archive.h"
#include "viv-job.h"

/* Gives a LifeArchive that has at least one member. */
void viv_archive_job_open (GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data);

/* Gives a string, if the member is small enough to show. */
void viv_archive_job_read_text (LifeArchive *archive,
                                const LifeMember *member,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer data);
