/* Selecting by rectangle, by lasso and by object. With any of them, a click takes the object under
 * the pointer, or nothing on empty ground. Shift adds, and Ctrl subtracts. */

#include "life-shape.h"
#include "viv-tool.h"

static VivSelectMode
get_mode (const VivStroke *stroke)
{
  if (stroke->modifiers & GDK_CONTROL_MASK)
    return VIV_SELECT_SUBTRACT;
  return stroke->modifiers & GDK_SHIFT_MASK ? VIV_SELECT_ADD : VIV_SELECT_REPLACE;
}

static void
select_object (VivStroke *stroke)
{
  viv_life_controller_send (stroke->controller,
                            &(VivLifeCommand){ VIV_LIFE_SELECT_OBJECT,
                                               .select_object.point = stroke->cell,
                                               .select_object.mode = get_mode (stroke) });
}

static void
drag_marquee (VivStroke *stroke)
{
  const LifeRect rect = life_rect_from_corners (stroke->start, stroke->cell);

  viv_life_view_set_frame (stroke->view, VIV_FRAME_MARQUEE, &rect);
}

static void
release_marquee (VivStroke *stroke)
{
  const LifeRect rect = life_rect_from_corners (stroke->start, stroke->cell);
  g_autoptr (LifePattern) mask =
      life_shape_rectangle (viv_pending_strokes_get_store (stroke->strokes), &rect);

  if (!stroke->has_moved)
    select_object (stroke);
  else if (life_store_check (viv_pending_strokes_get_store (stroke->strokes), &stroke->error))
    viv_life_controller_send (
        stroke->controller,
        &(VivLifeCommand){ VIV_LIFE_SELECT, .select = { mask, get_mode (stroke) } });
}

static void
extend_lasso (VivStroke *stroke)
{
  if (stroke->points == NULL)
    stroke->points = g_array_new (FALSE, FALSE, sizeof (LifePoint));

  g_array_append_val (stroke->points, stroke->cell);
  viv_life_view_set_lasso (stroke->view, stroke->points);
}

static void
release_lasso (VivStroke *stroke)
{
  const uint32_t shrink = viv_life_view_get_viewport (stroke->view)->sheet.shrink;

  if (stroke->has_moved)
    viv_life_controller_send (
        stroke->controller,
        &(VivLifeCommand){ VIV_LIFE_SELECT_POLYGON,
                           .polygon = { stroke->points, shrink, get_mode (stroke) } });
  else
    select_object (stroke);
}

const VivTool viv_tool_select = { VIV_TOOL_SELECTS | VIV_TOOL_MARQUEE, NULL, drag_marquee,
                                  release_marquee };
const VivTool viv_tool_lasso = { VIV_TOOL_SELECTS | VIV_TOOL_FOLLOWS_PATH, extend_lasso,
                                 extend_lasso, release_lasso };
const VivTool viv_tool_object = { VIV_TOOL_SELECTS, select_object };
