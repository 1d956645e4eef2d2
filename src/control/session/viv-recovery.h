/* Keeps the session's documents on disk, so that they come back after quitting or a crash.
 *
 * A short list names every tab, with its view, speed and generation. Cells are written only for a
 * board that its file does not hold, and only when an edit has changed them: running rewrites just
 * the list. Unsaved work goes only when it is saved or knowingly discarded.
 *
 * Signal: "failed" (GError *), when writing unsaved work begins to fail. */

#pragma once

#include "viv-open-document.h"

#define VIV_TYPE_RECOVERY (viv_recovery_get_type ())
G_DECLARE_FINAL_TYPE (VivRecovery, viv_recovery, VIV, RECOVERY, GObject)

VivRecovery *viv_recovery_new (VivClock *clock, const char *folder);

/* A blank document with a slot of its own. */
VivOpenDocument *viv_recovery_new_document (VivRecovery *self, const LifeTabSettings *settings);

/* The documents of the last run, none of them loaded. *@current is one of them, or NULL. Call it
 * once, before anything is recorded. */
GPtrArray *viv_recovery_claim_tabs (VivRecovery *self, VivOpenDocument **current);

/* Unsaved work that no run holds and no list names, oldest first. */
GPtrArray *viv_recovery_claim_orphans (VivRecovery *self, const LifeTabSettings *settings);
gboolean viv_recovery_has_orphans (VivRecovery *self);

/* Says which documents are open, and keeps them recorded from now on. */
void viv_recovery_set_tabs (VivRecovery *self, GPtrArray *documents, VivOpenDocument *current);

/* For a document that has been closed: it will not come back at the next start. A large one gives
 * up its memory, and stays on disk until viv_recovery_forget(). */
void viv_recovery_retire (VivRecovery *self, VivOpenDocument *document);
void viv_recovery_forget (VivRecovery *self, VivOpenDocument *document);

/* Writes at once, with the boards on show. */
void viv_recovery_flush_async (VivRecovery *self, GAsyncReadyCallback callback, gpointer data);
gboolean viv_recovery_flush_finish (VivRecovery *self, GAsyncResult *result, GError **error);
