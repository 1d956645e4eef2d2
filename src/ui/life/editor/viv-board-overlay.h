/* The board with the controls that hover over it: zoom, the commands for a selection or a paste,
 * the pointer's place, and the progress of slow work. */

#pragma once

#include "viv-editor.h"

#define VIV_TYPE_BOARD_OVERLAY (viv_board_overlay_get_type ())
G_DECLARE_FINAL_TYPE (VivBoardOverlay, viv_board_overlay, VIV, BOARD_OVERLAY, AdwBin)

/* Like every part of the page, it borrows @editor. */
GtkWidget *viv_board_overlay_new (VivEditor *editor);

/* The buttons that zoom, fit and follow. */
void viv_board_overlay_show_view_controls (VivBoardOverlay *self, gboolean shown);

/* A readout goes above the pointer's place, and takes no input. Controls align themselves. */
void viv_board_overlay_add_readout (VivBoardOverlay *self, GtkWidget *readout);
void viv_board_overlay_add_controls (VivBoardOverlay *self, GtkWidget *controls);
