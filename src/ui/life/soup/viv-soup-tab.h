#pragma once

#include <gtk/gtk.h>

#include "life-soup-origin.h"
#include "viv-session.h"

/* Opens the soup in a tab of @page, runs it to where its object forms, and selects that. */
void viv_soup_open_tab (GtkWidget *page,
                        VivSession *session,
                        const LifeSoupOrigin *origin,
                        const char *name);
