/* The exercises that have been done, as a value of type (uas): a version, and their ids. */

#pragma once

#include <glib.h>

#define VIV_PROGRESS_VERSION 1

gboolean viv_progress_has (GVariant *progress, const char *id);

/* Returns a floating value. The version and the ids of a later release are kept. */
GVariant *viv_progress_add (GVariant *progress, const char *id);
