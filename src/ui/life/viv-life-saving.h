/* Saving and closing a tab: the questions and messages that go with them. */

#pragma once

#include "viv-life-tab.h"

void viv_life_save (VivLifeTab *tab);
void viv_life_save_as (VivLifeTab *tab);

/* Closes the tab's document, asking first if it has unsaved work. */
void viv_life_close (VivLifeTab *tab);

/* Whether a save has failed since this was last asked. */
gboolean viv_life_take_save_failure (VivLifeTab *tab);
