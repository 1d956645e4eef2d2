/* Life: the session's tabs, with one sidebar, header and set of actions for the current one.
 *
 * Signal: "play-snake" (const LifeBoard *), with the board or the selection to use as a maze. */

#pragma once

#include "viv-life-tabs.h"
#include "viv-page.h"

#define VIV_TYPE_LIFE_PAGE (viv_life_page_get_type ())
G_DECLARE_FINAL_TYPE (VivLifePage, viv_life_page, VIV, LIFE_PAGE, VivPage)

GtkWidget *viv_life_page_new (VivSession *session);

VivLifeTabs *viv_life_page_get_tabs (VivLifePage *self);
