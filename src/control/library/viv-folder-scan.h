/* Lists a folder of the user's patterns, with its subfolders. Files are known by their names, and
 * none is opened. This blocks. */

#pragma once

#include "viv-library-entry.h"

#define VIV_FOLDER_MAX_ENTRIES 20000
#define VIV_FOLDER_MAX_DEPTH 16

/* Files of any kind that are looked at, for each entry that is allowed. */
#define VIV_FOLDER_NAMES_PER_ENTRY 10

typedef struct
{
  /* The patterns, and the subfolders that lead to any. Among those of one folder, subfolders come
   * first, and then the order is a file manager's. */
  GPtrArray *entries;
  gboolean incomplete; /* a limit was reached */
} VivFolderScan;

/* Fails only if @root itself cannot be read, or on cancellation. */
VivFolderScan *
viv_folder_scan_new (GFile *root, uint32_t max_entries, const LifeMonitor *monitor, GError **error);
void viv_folder_scan_free (VivFolderScan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VivFolderScan, viv_folder_scan_free)
