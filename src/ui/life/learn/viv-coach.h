/* The bar over the board that sets a lesson or a puzzle, in a tab of its own. It shows while that
 * tab does. */

#pragma once

#include "viv-editor.h"
#include "viv-session.h"

#define VIV_TYPE_COACH (viv_coach_get_type ())
G_DECLARE_FINAL_TYPE (VivCoach, viv_coach, VIV, COACH, GtkBox)

/* Borrows @session, and adds the actions "learn" and "exercise". */
void viv_coach_attach (VivCoach *self, VivSession *session, GActionMap *actions);

/* Borrows the current tab's editor. */
void viv_coach_set_editor (VivCoach *self, VivEditor *editor);

/* Offers the lessons, unless that has ever been done. */
void viv_coach_offer (VivCoach *self);
