/* The files that were last opened or saved, kept in the settings and offered as a menu. */

#pragma once

#include <gio/gio.h>

#define VIV_TYPE_RECENT_FILES (viv_recent_files_get_type ())
G_DECLARE_FINAL_TYPE (VivRecentFiles, viv_recent_files, VIV, RECENT_FILES, GObject)

/* The menu's items activate @action, which is static, with a URI. */
VivRecentFiles *viv_recent_files_new (GSettings *settings, const char *action);

GMenuModel *viv_recent_files_get_menu (VivRecentFiles *self);
void viv_recent_files_add (GSettings *settings, GFile *file);
