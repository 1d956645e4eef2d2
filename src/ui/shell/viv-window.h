/* The one window: a header bar over the page of one game or the other. */

#pragma once

#include "viv-page.h"
#include "viv-session.h"

#define VIV_TYPE_WINDOW (viv_window_get_type ())
G_DECLARE_FINAL_TYPE (VivWindow, viv_window, VIV, WINDOW, AdwApplicationWindow)

/* @game is "life", "snake", or NULL for the one last played. */
VivWindow *viv_window_new (GtkApplication *application, VivSession *session, const char *game);

void viv_window_show_game (VivWindow *self, const char *game);

/* The keys that work in both games. */
const VivShortcut *viv_window_get_shortcuts (void);

/* By its name, which takes no reading. The session reports one under any other name. */
gboolean viv_window_is_replay (GFile *file);
void viv_window_watch_replay (VivWindow *self, GFile *file);
