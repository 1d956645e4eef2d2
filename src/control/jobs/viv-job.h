/* Runs a piece of the engine's work on a thread, with a GCancellable as its monitor. */

#pragma once

#include <gio/gio.h>

#include "life-board.h"

/* Runs on the thread. Returns the result, or NULL with an error. */
typedef gpointer (*VivJobFunc) (const LifeBoard *board,
                                gpointer input,
                                const LifeMonitor *monitor,
                                GError **error);

typedef struct
{
  VivJobFunc func;
  GDestroyNotify free_result;

  const LifeBoard *board; /* may be NULL */
  LifePattern *mask;      /* if not NULL, the function sees only the cells under it */
  gpointer input;         /* taken over, and freed on either thread */
  GDestroyNotify free_input;
} VivJob;

/* The job takes its own references to the board and the mask. It holds none to @data, so a caller
 * that goes away cancels the job, and the callback leaves @data alone if that has happened. */
void viv_job_run_async (const VivJob *job,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data);

/* A job that was cancelled always fails with G_IO_ERROR_CANCELLED, even if it had finished. */
gpointer viv_job_run_finish (GAsyncResult *result, GError **error);

/* Cancels and releases *@cancellable, if it is not NULL. */
void viv_job_cancel (GCancellable **cancellable);
