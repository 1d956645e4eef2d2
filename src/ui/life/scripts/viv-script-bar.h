/* The strip above the board that has a script's latest message, and a button to stop it. The last
 * message stays until it is dismissed.
 *
 * Property: "busy", whether a script has been running for long enough to be noticed. */

#pragma once

#include <gtk/gtk.h>

#include "viv-script.h"

#define VIV_TYPE_SCRIPT_BAR (viv_script_bar_get_type ())
G_DECLARE_FINAL_TYPE (VivScriptBar, viv_script_bar, VIV, SCRIPT_BAR, GtkBox)

void viv_script_bar_begin (VivScriptBar *self, VivScript *script, const char *name);
void viv_script_bar_end (VivScriptBar *self);

/* NULL if none is running. */
VivScript *viv_script_bar_get_script (VivScriptBar *self);

/* An empty @text takes the message away. */
void viv_script_bar_show_message (VivScriptBar *self, const char *text, gboolean is_error);
