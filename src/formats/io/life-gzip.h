#pragma once

#include "life-basics.h"

gboolean life_gzip_detect (GBytes *bytes);

/* Refuses a result past LIFE_MAX_FILE_SIZE. Sets @has_rest if other data follows the compressed,
 * and else leaves it. */
GBytes *
life_gzip_unpack (GBytes *bytes, gboolean *has_rest, const LifeMonitor *monitor, GError **error);
GBytes *life_gzip_pack (GBytes *bytes, const LifeMonitor *monitor, GError **error);
