/* Runs scripts on the window's tabs, one at a time, and answers what they ask of the window. */

#pragma once

#include "viv-life-tabs.h"

#define VIV_TYPE_LIFE_SCRIPTS (viv_life_scripts_get_type ())
G_DECLARE_FINAL_TYPE (VivLifeScripts, viv_life_scripts, VIV, LIFE_SCRIPTS, GObject)

/* Adds its actions to @actions, and the scripts that it offers to @menu. */
VivLifeScripts *
viv_life_scripts_new (VivLifeTabs *tabs, GSettings *settings, GActionMap *actions, GMenu *menu);

/* Greys @widget out while a script runs. */
void viv_life_scripts_disable_when_busy (VivLifeScripts *self, GtkWidget *widget);

/* Returns whether a running script has taken the key. Escape stops it. */
gboolean viv_life_scripts_handle_key (VivLifeScripts *self, guint keyval, GdkModifierType state);

/* For quitting: stops the script, and calls @stopped once its work is in the tabs, or at once if
 * none is running. */
void viv_life_scripts_stop (VivLifeScripts *self, GSourceOnceFunc stopped, gpointer data);
