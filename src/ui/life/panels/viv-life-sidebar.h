/* The Life sidebar: running, speed and tools at the top, and under them a choice of panels. */

#pragma once

#include "viv-editor.h"
#include "viv-library.h"

#define VIV_TYPE_LIFE_SIDEBAR (viv_life_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (VivLifeSidebar, viv_life_sidebar, VIV, LIFE_SIDEBAR, GtkBox)

/* It borrows @library, and needs an editor before it shows. */
VivLifeSidebar *viv_life_sidebar_new (VivLibrary *library, GSettings *settings);

/* Turns to another tab. It borrows @editor until told to forget it. */
void viv_life_sidebar_set_editor (VivLifeSidebar *self, VivEditor *editor);
void viv_life_sidebar_forget_editor (VivLifeSidebar *self, VivEditor *editor);

void viv_life_sidebar_show_panel (VivLifeSidebar *self, const char *name);
