/* The scripts that the Scripts menu offers: recent ones, the user's folders and the examples. Its
 * items activate life.run-script-file and life.remove-script-folder with a URI. */

#pragma once

#include <gio/gio.h>

#define VIV_TYPE_SCRIPT_MENU (viv_script_menu_get_type ())
G_DECLARE_FINAL_TYPE (VivScriptMenu, viv_script_menu, VIV, SCRIPT_MENU, GObject)

/* Appends its sections to @menu, and keeps them up to date. */
VivScriptMenu *viv_script_menu_new (GSettings *settings, GMenu *menu);

void viv_script_menu_add_recent (VivScriptMenu *self, GFile *file);
void viv_script_menu_set_has_folder (VivScriptMenu *self, GFile *folder, gboolean has);

/* The paths of the user's folders. Free with g_strfreev(). */
GStrv viv_script_menu_dup_folders (VivScriptMenu *self);
