/* A button for each tool, in two rows, and for the commands that fill and clear the board. A click
 * puts away the drawer or the popover that holds it, so that the board can be drawn on. */

#pragma once

#include <gtk/gtk.h>

#define VIV_TYPE_TOOLBOX (viv_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (VivToolbox, viv_toolbox, VIV, TOOLBOX, GtkGrid)

GtkWidget *viv_toolbox_new (void);

/* The icon of the tool with this id. Free with g_free(). */
char *viv_toolbox_dup_icon_name (const char *tool);
