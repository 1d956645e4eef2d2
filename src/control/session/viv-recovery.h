/* Keeps a controller's unsaved work in a recovery file, and brings back what earlier runs left.
 *
 * Each run has a file of its own, and holds a lock beside it. A file whose lock is free was left by
 * a run that has ended. A file goes only when its work is saved or knowingly discarded.
 *
 * Signal: "failed" (GError *), when writing begins to fail. */

#pragma once

#include "viv-life-controller.h"

#define VIV_TYPE_RECOVERY (viv_recovery_get_type ())
G_DECLARE_FINAL_TYPE (VivRecovery, viv_recovery, VIV, RECOVERY, GObject)

VivRecovery *viv_recovery_new (VivLifeController *controller, const char *folder);

/* Whether an earlier run has left work. */
gboolean viv_recovery_has_orphans (VivRecovery *self);

/* Opens the newest such work; @force is as for a command. A damaged file is renamed, and the error
 * says to what. With none to open, the error is G_IO_ERROR_NOT_FOUND. */
void viv_recovery_restore_async (VivRecovery *self,
                                 gboolean force,
                                 GAsyncReadyCallback callback,
                                 gpointer data);

/* Waits for the commands sent so far, and writes at once. */
void viv_recovery_flush_async (VivRecovery *self, GAsyncReadyCallback callback, gpointer data);

/* For both. */
gboolean viv_recovery_finish (VivRecovery *self, GAsyncResult *result, GError **error);
