/* A whole tool in one file: it marks the two ends of a drag. */

#include "life-builder.h"
#include "viv-tool.h"

static LifePattern *
make_ends (LifeStore *store, LifePoint from, LifePoint to, uint32_t size)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (store);

  life_builder_set_cell (builder, from, 1);
  life_builder_set_cell (builder, to, 1);
  return life_builder_finish (builder);
}

static void
release (VivStroke *stroke)
{
  const LifeFigure ends = viv_stroke_get_figure (stroke, make_ends, stroke->start, stroke->cell);

  viv_pending_strokes_paint (stroke->strokes, &ends, stroke->state, stroke->gesture);
}

const VivTool toy_tool = { VIV_TOOL_DRAWS | VIV_TOOL_CAN_ERASE, .release = release };
