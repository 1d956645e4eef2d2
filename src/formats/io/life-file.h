/* Whole files in and out, with progress and cancellation. These block. */

#pragma once

#include <gio/gio.h>

#include "life-buffer.h"

/* Refuses more than LIFE_MAX_FILE_SIZE. */
GBytes *life_file_read (GFile *file, const LifeMonitor *monitor, GError **error);

/* The same, and gives the file's G_FILE_ATTRIBUTE_ETAG_VALUE from before the read, or NULL if it
 * has none. Free @etag with g_free(). */
GBytes *
life_file_read_with_etag (GFile *file, char **etag, const LifeMonitor *monitor, GError **error);

/* Atomic and durable: after any failure, or a kill, the old file is whole and no temporary file
 * lasts. Follows symbolic links, keeps the old file's permissions, and refuses a read-only file. */
gboolean life_file_replace (GFile *file, GBytes *bytes, const LifeMonitor *monitor, GError **error);

/* The same, but fails with G_IO_ERROR_WRONG_ETAG if the file exists and its etag is not @etag. Sets
 * @new_etag on success; free it with g_free(). Either may be NULL. G_FILE_CREATE_PRIVATE makes a
 * new file readable by its owner alone. */
gboolean life_file_replace_full (GFile *file,
                                 GBytes *bytes,
                                 GFileCreateFlags flags,
                                 const char *etag,
                                 char **new_etag,
                                 const LifeMonitor *monitor,
                                 GError **error);
