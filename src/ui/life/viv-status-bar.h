/* The strip under the board: the timeline, the generation, population, rule, size and zoom. */

#pragma once

#include "viv-editor.h"
#include "viv-page.h"

#define VIV_TYPE_STATUS_BAR (viv_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (VivStatusBar, viv_status_bar, VIV, STATUS_BAR, GtkBox)

/* It takes a third row while @page is folded, and has the tools, Run and Step while the sidebar is
 * away. */
GtkWidget *viv_status_bar_new (VivEditor *editor, VivPage *page);

/* Opens Go To. */
void viv_status_bar_ask_generation (VivStatusBar *self);
