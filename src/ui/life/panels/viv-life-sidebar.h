/* The Life sidebar: running, speed and tools at the top, and under them a choice of panels. */

#pragma once

#include "viv-editor.h"
#include "viv-library.h"

#define VIV_TYPE_LIFE_SIDEBAR (viv_life_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (VivLifeSidebar, viv_life_sidebar, VIV, LIFE_SIDEBAR, GtkBox)

/* It borrows both. */
GtkWidget *viv_life_sidebar_new (VivEditor *editor, VivLibrary *library);
