/* The dialog in which the user chooses the colours of a rule's states. */

#pragma once

#include "viv-editor.h"

/* For the rule of the editor's board. */
void viv_state_colours_present (VivEditor *editor);

/* A state's number, with its name if it has one. Free with g_free(). */
char *viv_state_dup_title (const LifeRule *rule, uint32_t state);
