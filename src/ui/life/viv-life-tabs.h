/* Shows a session's documents as tabs. The session decides; this only follows it, and passes on
 * what the user does in the tab bar.
 *
 * Signals: "switched" (), when another tab is current, just before it shows; and "removed"
 * (VivLifeTab *), which is never the current one. */

#pragma once

#include "viv-life-tab.h"

#define VIV_TYPE_LIFE_TABS (viv_life_tabs_get_type ())
G_DECLARE_FINAL_TYPE (VivLifeTabs, viv_life_tabs, VIV, LIFE_TABS, GtkBox)

/* Call it once, when the widget is in its page and the session has been restored. */
void viv_life_tabs_set_session (VivLifeTabs *self, VivSession *session, GSettings *settings);
VivSession *viv_life_tabs_get_session (VivLifeTabs *self);

/* The actions that add, close, reorder and turn to tabs. */
void viv_life_tabs_add_actions (VivLifeTabs *self, GActionMap *actions);

VivLifeTab *viv_life_tabs_get_current (VivLifeTabs *self);
VivLifeTab *viv_life_tabs_find (VivLifeTabs *self, VivOpenDocument *document);

/* Shows @cover under the tab bar, in place of the current tab; or the tab again, if it is NULL. */
void viv_life_tabs_set_cover (VivLifeTabs *self, GtkWidget *cover);

/* With a dot before it if there is unsaved work. Free with g_free(). */
char *viv_life_tabs_dup_title (VivOpenDocument *document);

/* Puts @bar between the tab bar and the tabs. */
void viv_life_tabs_add_bar (VivLifeTabs *self, GtkWidget *bar);
