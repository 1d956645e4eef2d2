/* The user's manual. It is a window of its own, so that one can try things while reading. */

#pragma once

#include <adwaita.h>

#define VIV_TYPE_HELP_WINDOW (viv_help_window_get_type ())
G_DECLARE_FINAL_TYPE (VivHelpWindow, viv_help_window, VIV, HELP_WINDOW, AdwWindow)

/* There is one at most, and it goes with @parent. */
void viv_help_window_show (GtkWindow *parent);
