/* The flood fill. Like the pencil, it toggles: on cells of its own state it clears them. */

#include "life-shape.h"
#include "viv-tool.h"

static gboolean
flood_from (LifePoint point, uint8_t unused, gpointer data)
{
  const VivStroke *stroke = data;

  viv_life_controller_send (stroke->controller, &(VivLifeCommand){ VIV_LIFE_FLOOD, stroke->gesture,
                                                                   .flood.start = point,
                                                                   .flood.state = stroke->state });
  return TRUE;
}

static void
fill (VivStroke *stroke)
{
  LifeStore *store = viv_pending_strokes_get_store (stroke->strokes);
  const LifeRect cell = life_rect_from_corners (stroke->cell, stroke->cell);
  g_autoptr (LifePattern) start = life_shape_rectangle (store, &cell);
  g_autoptr (LifePattern) starts =
      life_pattern_symmetrise (start, stroke->symmetry, &stroke->symmetry_frame);

  if (viv_pending_strokes_get_cell (stroke->strokes, stroke->cell) == stroke->state)
    stroke->state = 0;
  if (life_store_check (store, &stroke->error))
    life_pattern_foreach_cell (starts, NULL, flood_from, stroke);
}

const VivTool viv_tool_fill = { VIV_TOOL_DRAWS | VIV_TOOL_CAN_ERASE, fill };
