/* Decides who gets a key.
 *
 * Application accelerators would take Space, letters and Ctrl+V from text entries, and a plain key
 * handler would lose Space to whichever button was clicked last. So the page sees keys first,
 * unless the focus is in text, in a popover, or on a control that was reached with Tab. Then the
 * page gets only what that control leaves. */

#pragma once

#include "viv-page.h"

typedef VivPage *(*VivCurrentPageFunc) (GtkWindow *window);

/* @shortcuts are the window's own. The router lives as long as the window. */
void viv_key_router_attach (GtkWindow *window,
                            const VivShortcut *shortcuts,
                            VivCurrentPageFunc get_page);
