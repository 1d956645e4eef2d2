/* The folder of the user's own patterns, which are ordinary pattern files. All of this blocks. */

#pragma once

#include "viv-library-entry.h"

/* An entry keeps its file's bytes in memory, so larger files are left out. */
#define VIV_USER_PATTERN_MAX_SIZE (64 * 1024 * 1024)

/* An array that owns an entry for each file that is a pattern. */
GPtrArray *viv_user_patterns_read (GFile *folder, GCancellable *cancellable);

/* Saves @pattern_file under a file name that is not taken, and returns a new entry for it. */
VivLibraryEntry *
viv_user_patterns_write (GFile *folder, LifePatternFile *pattern_file, GError **error);
