/* A folder for each test. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks in GLib 2.74. */

#pragma once

#include <glib.h>

/* Makes an empty folder, which is deleted with its contents when the running test ends. The test
 * owns the path until then. */
const char *scratch_folder_new (void);

/* Deletes @path with its contents, and frees it. */
void scratch_folder_delete (gpointer path);
