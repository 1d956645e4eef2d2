/* The actions that open, save and recover, and the messages about opening. */

#pragma once

#include "viv-life-tabs.h"

/* @tabs must outlive any use of the actions. */
void viv_life_files_add_actions (GActionMap *actions, VivLifeTabs *tabs);

/* Looks for what other programs have done: changed the current file, or left unsaved work. */
void viv_life_files_check (GActionMap *actions, VivLifeTabs *tabs);
