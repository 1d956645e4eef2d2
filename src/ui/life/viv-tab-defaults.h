/* Ties the settings "speed", "step-exponent" and "follow" to a session. A new tab starts with them,
 * a change to one reaches the current tab, and a change in the current tab is stored. */

#pragma once

#include "viv-session.h"

/* It lasts as long as @session does. */
void viv_tab_defaults_attach (VivSession *session);
