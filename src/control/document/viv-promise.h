/* A pattern that may come later, as text or as a clip: a paste keeps its place in the queue while
 * the clipboard is being read. It is fulfilled once. A command that starts again reads it again. */

#pragma once

#include "viv-clip.h"

typedef GAsyncQueue VivPromise;

/* @bytes is NULL to fulfil it later. Release it with g_async_queue_unref(). */
VivPromise *viv_promise_new (GBytes *bytes);
void viv_promise_fulfil (VivPromise *promise, GBytes *bytes);
void viv_promise_fulfil_with_clip (VivPromise *promise, VivClip *clip);

/* Blocks until the pattern comes or the monitor cancels, and reads it into @store. @was_clip may be
 * NULL. */
LifePatternFile *viv_promise_read (VivPromise *promise,
                                   LifeStore *store,
                                   gboolean *was_clip,
                                   const LifeMonitor *monitor,
                                   GError **error);
