/* A popover that takes the board to a generation, or the view to a cell. */

#pragma once

#include "viv-editor.h"

#define VIV_TYPE_GO_TO (viv_go_to_get_type ())
G_DECLARE_FINAL_TYPE (VivGoTo, viv_go_to, VIV, GO_TO, GtkPopover)

/* It borrows @editor. */
GtkWidget *viv_go_to_new (VivEditor *editor);
