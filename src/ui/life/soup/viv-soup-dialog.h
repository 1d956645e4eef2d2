#pragma once

#include <gtk/gtk.h>

#include "viv-session.h"

/* Adds the action "search-soups", which shows the dialog over @page. While the dialog is closed,
 * the search waits and its results are kept. */
void viv_soup_dialog_add_action (GActionMap *actions, GtkWidget *page, VivSession *session);
