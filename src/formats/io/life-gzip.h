#pragma once

#include "life-basics.h"

gboolean life_gzip_detect (GBytes *bytes);

/* Refuses a result past LIFE_MAX_FILE_SIZE. */
GBytes *life_gzip_unpack (GBytes *bytes, const LifeMonitor *monitor, GError **error);
GBytes *life_gzip_pack (GBytes *bytes, const LifeMonitor *monitor, GError **error);
