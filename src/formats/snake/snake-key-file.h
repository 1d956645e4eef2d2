/* What Snake's file formats share. All are key files whose first group names the format and
 * holds its Version. */

#pragma once

#include <gio/gio.h>
#include <stdint.h>

/* Fails with SNAKE_ERROR_VERSION if the file is later than @version, and with
 * SNAKE_ERROR_INVALID and the message @not_ours if it is no such file at all. */
GKeyFile *snake_key_file_parse (
    GBytes *bytes, const char *group, int32_t version, const char *not_ours, GError **error);

/* These fail with SNAKE_ERROR_INVALID and a message that names the key. */
gboolean snake_key_file_reject (const char *key, GError **error);
gboolean snake_key_file_get_number (GKeyFile *file,
                                    const char *group,
                                    const char *key,
                                    int32_t maximum,
                                    int32_t *number,
                                    GError **error);

/* Blocks. Atomic: after any failure, the old file is whole. */
gboolean snake_key_file_write (GFile *file, const char *text, GError **error);

/* Reads digits and moves @text past them. Returns -1 for none, or for more than @maximum. */
int64_t snake_key_file_scan_number (const char **text, int64_t maximum);
