/* Dragging the selection. It is not in the toolbox: a press inside the selection takes it up. */

#include "viv-tool.h"

static int64_t
limit_move (int64_t wanted, int64_t room_before, int64_t room_after)
{
  return CLAMP (wanted, -MAX (room_before, 0), MAX (room_after, 0));
}

/* The selection stops at the edge of a grid, which is better than being refused there. */
static void
move (VivStroke *stroke)
{
  const LifeRect grid = viv_life_controller_get_grid (stroke->controller);
  LifeRect from;

  if (stroke->visited == NULL || !life_pattern_get_bounds (stroke->visited, &from))
    return;

  const LifePoint offset = {
    limit_move (stroke->cell.x - stroke->start.x, from.left - grid.left, grid.right - from.right),
    limit_move (stroke->cell.y - stroke->start.y, from.top - grid.top, grid.bottom - from.bottom),
  };
  const LifePoint by = { offset.x - stroke->offset.x, offset.y - stroke->offset.y };

  if (by.x != 0 || by.y != 0)
    viv_life_controller_send (stroke->controller,
                              &(VivLifeCommand){ VIV_LIFE_MOVE, stroke->gesture, .offset = by });
  stroke->offset = offset;
}

/* A large selection moves more slowly than the pointer, so moves are merged while it is busy. */
static void
drag (VivStroke *stroke)
{
  if (!viv_life_controller_is_busy (stroke->controller))
    move (stroke);
}

static void
press (VivStroke *stroke)
{
  stroke->visited = life_pattern_ref (viv_life_controller_get_selection (stroke->controller));
}

const VivTool viv_tool_move = { VIV_TOOL_SELECTS | VIV_TOOL_MOVES_CELLS, press, drag, move,
                                "move" };
