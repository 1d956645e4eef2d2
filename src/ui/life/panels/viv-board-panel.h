/* The sidebar's panel about the board: its rule, its grid, and its metadata. */

#pragma once

#include "viv-editor.h"

GtkWidget *viv_board_panel_new (VivEditor *editor);
