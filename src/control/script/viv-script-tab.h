/* A layer's tab, as the script's thread sees it. The user may close a tab at any time, after which
 * these do nothing. Unless it says otherwise, a function is for the script's thread, and waits for
 * the main one. */

#pragma once

#include "viv-script-bridge.h"
#include "viv-session.h"

typedef struct
{
  VivScriptBridge *bridge;
  VivSession *session;       /* NULL if there is no window */
  VivOpenDocument *document; /* owned; NULL if there is no tab */
  gboolean is_scripts_own;
  uint32_t gesture;
} VivScriptTab;

/* For the main thread. NULL if there is none, or it has been closed. */
VivOpenDocument *viv_script_tab_get_document (const VivScriptTab *tab);

/* For the main thread. Lets go of the document, which the user can then change again. */
void viv_script_tab_release (VivScriptTab *tab);

/* All the commands that a tab is sent are one undo step, and from the first one on it refuses the
 * user's edits. Returns its snapshot afterwards; or NULL, with no error if it has been closed. */
VivLifeSnapshot *
viv_script_tab_send (VivScriptTab *tab, const VivLifeCommand *command, GError **error);

void viv_script_tab_open (VivScriptTab *tab, uint32_t position);
void viv_script_tab_move (VivScriptTab *tab, uint32_t position);
void viv_script_tab_show (VivScriptTab *tab);

/* Lets go of the document. A tab with the user's unsaved work in it stays open. */
void viv_script_tab_close (VivScriptTab *tab);
