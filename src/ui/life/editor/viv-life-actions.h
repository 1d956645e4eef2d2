/* The commands of the Life page as actions, with their keys. */

#pragma once

#include "viv-editor.h"
#include "viv-shortcut.h"

/* They replace those of any other editor. @editor must outlive any use of them. */
void viv_life_actions_add (GActionMap *actions, VivEditor *editor);

const VivShortcut *viv_life_get_shortcuts (void);

/* The keys whose meaning depends on what is in hand. Returns whether it took the key. */
gboolean viv_life_handle_key (VivEditor *editor, guint keyval, GdkModifierType state);
