/* The sidebar's panel of patterns to place. */

#pragma once

#include "viv-editor.h"
#include "viv-library.h"

#define VIV_TYPE_LIBRARY_PANEL (viv_library_panel_get_type ())
G_DECLARE_FINAL_TYPE (VivLibraryPanel, viv_library_panel, VIV, LIBRARY_PANEL, GtkBox)

GtkWidget *viv_library_panel_new (VivEditor *editor, VivLibrary *library);

void viv_library_panel_set_editor (VivLibraryPanel *self, VivEditor *editor);
