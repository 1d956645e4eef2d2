/* A table of the manual. It has two children, and shows the first, its grid, wherever that fits.
 * Elsewhere it shows the second, which lists the rows one under another. */

#pragma once

#include <gtk/gtk.h>

#define VIV_TYPE_HELP_TABLE (viv_help_table_get_type ())
G_DECLARE_FINAL_TYPE (VivHelpTable, viv_help_table, VIV, HELP_TABLE, GtkWidget)
