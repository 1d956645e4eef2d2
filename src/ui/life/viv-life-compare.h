/* Shows two of the tabs side by side, in place of the current one. Turning to a third tab, or
 * closing one of the two, ends that. */

#pragma once

#include "viv-life-tabs.h"

typedef struct VivLifeCompare VivLifeCompare;

/* Adds its actions to @actions, and keeps the tabs to compare with listed in @menu. */
VivLifeCompare *viv_life_compare_new (VivLifeTabs *tabs, GActionMap *actions, GMenu *menu);
void viv_life_compare_free (VivLifeCompare *self);

/* Returns whether it took the key. */
gboolean viv_life_compare_handle_key (VivLifeCompare *self, guint keyval);
