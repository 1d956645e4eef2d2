/* Whole files in and out, with progress and cancellation. These block. */

#pragma once

#include <gio/gio.h>

#include "life-basics.h"

/* Refuses more than LIFE_MAX_FILE_SIZE. */
GBytes *life_file_read (GFile *file, const LifeMonitor *monitor, GError **error);

/* Atomic: after any failure, or a kill, the old file is whole. Follows symbolic links, keeps the
 * old file's permissions, and refuses a file that is read-only. */
gboolean life_file_replace (GFile *file, GBytes *bytes, const LifeMonitor *monitor, GError **error);

/* Sets the error for a file past LIFE_MAX_FILE_SIZE, and returns FALSE. */
gboolean life_file_refuse_size (GError **error);
