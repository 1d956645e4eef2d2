/* One document's board and status bar. They are made when the tab first shows.
 *
 * Signal: "notice" (const char *text, gboolean offer_undo), for what the document has to say. While
 * the tab is hidden, the latest waits. */

#pragma once

#include "viv-editor.h"
#include "viv-session.h"

#define VIV_TYPE_LIFE_TAB (viv_life_tab_get_type ())
G_DECLARE_FINAL_TYPE (VivLifeTab, viv_life_tab, VIV, LIFE_TAB, GtkBox)

VivLifeTab *viv_life_tab_new (VivSession *session, VivOpenDocument *document, GSettings *settings);

VivSession *viv_life_tab_get_session (VivLifeTab *self);
VivOpenDocument *viv_life_tab_get_document (VivLifeTab *self);
GSettings *viv_life_tab_get_settings (VivLifeTab *self);

/* Loads the document and makes the widgets, if need be. The tab must be in a page. */
VivEditor *viv_life_tab_get_editor (VivLifeTab *self);

/* NULL if the tab has not shown. */
VivEditor *viv_life_tab_peek_editor (VivLifeTab *self);

/* Appends the board and the status bar to other boxes, until they are taken back. */
void viv_life_tab_lend (VivLifeTab *self, GtkBox *for_board, GtkBox *for_status);
void viv_life_tab_take_back (VivLifeTab *self);

void viv_life_tab_ask_generation (VivLifeTab *self);

/* Has the tab say @text when it next shows. */
void viv_life_tab_keep_notice (VivLifeTab *self, const char *text);

/* Emits the notice that waits, if the tab is on show. */
void viv_life_tab_give_notice (VivLifeTab *self);
