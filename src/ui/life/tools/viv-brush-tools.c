/* The pencil, the eraser and the invert brush: they paint as the pointer goes. */

#include "life-shape.h"
#include "viv-tool.h"

static LifePattern *
trace (const VivStroke *stroke)
{
  return viv_stroke_mirror (stroke,
                            life_shape_line (viv_pending_strokes_get_store (stroke->strokes),
                                             stroke->previous, stroke->cell, stroke->brush_size));
}

static void
paint (VivStroke *stroke)
{
  g_autoptr (LifePattern) track = trace (stroke);

  viv_pending_strokes_paint (stroke->strokes, track, stroke->state, stroke->gesture,
                             &stroke->error);
}

/* The press toggles its cell, and the drag goes on with the state that gave. */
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
  g_autoptr (LifePattern) track = trace (stroke);
  g_autoptr (LifePattern) visited =
      stroke->visited ? stroke->visited
                      : life_pattern_new_empty (viv_pending_strokes_get_store (stroke->strokes));
  g_autoptr (LifePattern) fresh = life_pattern_combine (track, LIFE_COMBINE_SUBTRACT, visited);

  stroke->visited = life_pattern_combine (visited, LIFE_COMBINE_OR, track);
  viv_pending_strokes_invert (stroke->strokes, fresh, stroke->state, stroke->gesture,
                              &stroke->error);
}

const VivTool viv_tool_pencil = { VIV_TOOL_DRAWS, TRUE, press_pencil, paint };
const VivTool viv_tool_eraser = { VIV_TOOL_DRAWS, TRUE, press_eraser, paint };
const VivTool viv_tool_invert = { VIV_TOOL_DRAWS, TRUE, invert, invert };
