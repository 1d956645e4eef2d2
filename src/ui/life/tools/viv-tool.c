#include "viv-tool.h"

gboolean
viv_tool_has (const VivTool *tool, VivToolFlags flags)
{
  return tool != NULL && (tool->flags & flags) != 0;
}

LifeFigure
viv_stroke_get_figure (const VivStroke *stroke, LifeShapeFunc shape, LifePoint from, LifePoint to)
{
  return (LifeFigure){
    shape, from, to, stroke->brush_size, stroke->symmetry, stroke->symmetry_frame,
  };
}
