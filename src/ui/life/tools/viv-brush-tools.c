/* The pencil, the eraser and the invert brush: they paint as the pointer goes. */

#include "viv-tool.h"

#define BRUSH (VIV_TOOL_DRAWS | VIV_TOOL_HAS_BRUSH | VIV_TOOL_FOLLOWS_PATH)

static LifeFigure
get_track (const VivStroke *stroke)
{
  return viv_stroke_get_figure (stroke, life_shape_line, stroke->previous, stroke->cell);
}

static void
paint (VivStroke *stroke)
{
  const LifeFigure track = get_track (stroke);

  viv_pending_strokes_paint (stroke->strokes, &track, stroke->state, stroke->gesture);
}

/* The press toggles its cell, and the rest of the drag paints that cell's new state. */
static void
press_pencil (VivStroke *stroke)
{
  if (viv_pending_strokes_get_cell (stroke->strokes, stroke->cell) == stroke->state)
    stroke->state = 0;
  paint (stroke);
}

static void
press_eraser (VivStroke *stroke)
{
  stroke->state = 0;
  paint (stroke);
}

static void
invert (VivStroke *stroke)
{
  const LifeFigure track = get_track (stroke);

  viv_pending_strokes_invert (stroke->strokes, &track, stroke->state, stroke->gesture,
                              &stroke->visited);
}

const VivTool viv_tool_pencil = { BRUSH | VIV_TOOL_CAN_ERASE | VIV_TOOL_DRAGS_PASTE, press_pencil,
                                  paint };
const VivTool viv_tool_eraser = { BRUSH | VIV_TOOL_CAN_ERASE, press_eraser, paint };
const VivTool viv_tool_invert = { BRUSH, invert, invert };
