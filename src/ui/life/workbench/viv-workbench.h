/* What helps to place a paste or a selection: the marks of the placement map, the lanes of
 * spaceships, the legend and the list. */

#pragma once

#include "viv-board-overlay.h"

/* It lasts as long as @overlay, and borrows @editor. */
void viv_workbench_attach (VivEditor *editor, VivBoardOverlay *overlay);
