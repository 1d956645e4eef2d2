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

/* Takes over @shape, and keeps it in the stroke. */
static void
preview (VivStroke *stroke, LifePattern *shape)
{
  g_clear_pointer (&stroke->visited, life_pattern_unref);
  stroke->visited = viv_stroke_mirror (stroke, shape);
  if (life_store_check (viv_pending_strokes_get_store (stroke->strokes), &stroke->error))
    viv_pending_strokes_preview (stroke->strokes, stroke->visited, stroke->state);
}

static void
preview_line (VivStroke *stroke)
{
  preview (stroke, life_shape_line (viv_pending_strokes_get_store (stroke->strokes), stroke->start,
                                    get_end (stroke, TRUE), stroke->brush_size));
}

static void
preview_rectangle (VivStroke *stroke)
{
  const LifeRect rect = life_rect_from_corners (stroke->start, get_end (stroke, FALSE));

  preview (stroke, life_shape_frame (viv_pending_strokes_get_store (stroke->strokes), &rect,
                                     stroke->brush_size));
}

static void
preview_ellipse (VivStroke *stroke)
{
  const LifeRect rect = life_rect_from_corners (stroke->start, get_end (stroke, FALSE));

  preview (stroke, life_shape_ellipse (viv_pending_strokes_get_store (stroke->strokes), &rect,
                                       stroke->brush_size));
}

static void
paint (VivStroke *stroke)
{
  viv_pending_strokes_paint (stroke->strokes, stroke->visited, stroke->state, stroke->gesture,
                             &stroke->error);
}

const VivTool viv_tool_line = { VIV_TOOL_DRAWS, TRUE, preview_line, preview_line, paint };
const VivTool viv_tool_rectangle = { VIV_TOOL_DRAWS, FALSE, preview_rectangle, preview_rectangle,
                                     paint };
const VivTool viv_tool_ellipse = { VIV_TOOL_DRAWS, FALSE, preview_ellipse, preview_ellipse, paint };
