/* The picker, which takes the state of a cell to paint with. */

#include "viv-tool.h"

static void
pick (VivStroke *stroke)
{
  stroke->state = viv_pending_strokes_get_cell (stroke->strokes, stroke->cell);
}

const VivTool viv_tool_pick = { VIV_TOOL_PICKS, .release = pick, .cursor = "cell" };
