/* The line, the rectangle and the ellipse: they show a preview, and paint on release. */

#include "life-shape.h"
#include "viv-tool.h"

static int64_t
step_toward (int64_t from, int64_t delta, int64_t length)
{
  const int64_t to = from + (delta < 0 ? -length : length);

  return CLAMP (to, -LIFE_LIMIT, LIFE_LIMIT - 1);
}

/* Shift makes a square, or a line at a multiple of 45°. */
static LifePoint
get_end (const VivStroke *stroke, gboolean may_be_straight)
{
  const int64_t dx = stroke->cell.x - stroke->start.x;
  const int64_t dy = stroke->cell.y - stroke->start.y;
  const int64_t length = MAX (ABS (dx), ABS (dy));

  if (!stroke->constrained)
    return stroke->cell;
  if (may_be_straight && ABS (dy) < length / 2)
    return (LifePoint){ stroke->cell.x, stroke->start.y };
  if (may_be_straight && ABS (dx) < length / 2)
    return (LifePoint){ stroke->start.x, stroke->cell.y };
  return (LifePoint){ step_toward (stroke->start.x, dx, length),
                      step_toward (stroke->start.y, dy, length) };
}

static LifePattern *
make_frame (LifeStore *store, LifePoint from, LifePoint to, uint32_t size)
{
  const LifeRect rect = life_rect_from_corners (from, to);

  return life_shape_frame (store, &rect, size);
}

static LifePattern *
make_ellipse (LifeStore *store, LifePoint from, LifePoint to, uint32_t size)
{
  const LifeRect rect = life_rect_from_corners (from, to);

  return life_shape_ellipse (store, &rect, size);
}

static void
preview (VivStroke *stroke, LifeShapeFunc shape, LifePoint end)
{
  stroke->figure = viv_stroke_get_figure (stroke, shape, stroke->start, end);
  viv_pending_strokes_preview (stroke->strokes, &stroke->figure, stroke->state);
}

static void
preview_line (VivStroke *stroke)
{
  preview (stroke, life_shape_line, get_end (stroke, TRUE));
}

static void
preview_rectangle (VivStroke *stroke)
{
  preview (stroke, make_frame, get_end (stroke, FALSE));
}

static void
preview_ellipse (VivStroke *stroke)
{
  preview (stroke, make_ellipse, get_end (stroke, FALSE));
}

static void
paint (VivStroke *stroke)
{
  viv_pending_strokes_paint (stroke->strokes, &stroke->figure, stroke->state, stroke->gesture);
}

#define SHAPE (VIV_TOOL_DRAWS | VIV_TOOL_CAN_ERASE)

const VivTool viv_tool_line = { SHAPE | VIV_TOOL_HAS_BRUSH, preview_line, preview_line, paint };
const VivTool viv_tool_rectangle = { SHAPE, preview_rectangle, preview_rectangle, paint };
const VivTool viv_tool_ellipse = { SHAPE, preview_ellipse, preview_ellipse, paint };
