/* Chooses the state to paint with. It hides itself under a rule that has only two. */

#pragma once

#include "viv-editor.h"

GtkWidget *viv_state_palette_new (VivEditor *editor);
