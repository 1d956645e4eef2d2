/* The sidebar's panel of options for the tools, and of commands that need no selection. */

#pragma once

#include "viv-editor.h"

GtkWidget *viv_edit_panel_new (VivEditor *editor);
