#include "life-seams.h"

static gboolean
points_equal (LifePoint a, LifePoint b)
{
  return a.x == b.x && a.y == b.y;
}

void
life_seams_init (LifeSeams *seams, const LifeTopology *topology)
{
  LifeRect rect = life_topology_get_rect (topology);

  if (topology->width == 0)
    rect = (LifeRect){ INT64_MIN, rect.top, INT64_MAX, rect.bottom };
  if (topology->height == 0)
    rect = (LifeRect){ rect.left, INT64_MIN, rect.right, INT64_MAX };

  *seams = (LifeSeams){ .topology = *topology, .rect = rect };
  seams->joined = topology->kind != LIFE_GRID_UNBOUNDED && topology->kind != LIFE_GRID_PLANE;
  if (topology->width == 0 || topology->height == 0)
    return;

  for (uint32_t i = 0; i < 4; i++)
    {
      const LifePoint ghost = { (i & 1) != 0 ? rect.right + 1 : rect.left - 1,
                                (i & 2) != 0 ? rect.bottom + 1 : rect.top - 1 };

      if (life_topology_resolve (topology, ghost, &seams->corner_cells[seams->n_corners]))
        seams->corner_ghosts[seams->n_corners++] = ghost;
    }
}

/* The places straight across the edges that @cell lies on. */
static uint32_t
find_outside (const LifeRect *rect, LifePoint cell, LifePoint outside[4])
{
  uint32_t n = 0;

  if (cell.x == rect->left)
    outside[n++] = (LifePoint){ cell.x - 1, cell.y };
  if (cell.x == rect->right)
    outside[n++] = (LifePoint){ cell.x + 1, cell.y };
  if (cell.y == rect->top)
    outside[n++] = (LifePoint){ cell.x, cell.y - 1 };
  if (cell.y == rect->bottom)
    outside[n++] = (LifePoint){ cell.x, cell.y + 1 };
  return n;
}

static gboolean
contains (const LifePoint *points, uint32_t n, LifePoint point)
{
  for (uint32_t i = 0; i < n; i++)
    if (points_equal (points[i], point))
      return TRUE;
  return FALSE;
}

/* Edges are joined in pairs: the ghost of a cell lies beside the cell that it sees across the edge.
 * Only the corners follow no such rule. */
uint32_t
life_seams_find_ghosts (const LifeSeams *seams, LifePoint cell, LifePoint ghosts[LIFE_MAX_GHOSTS])
{
  LifePoint outside[4];
  const uint32_t n_outside = seams->joined ? find_outside (&seams->rect, cell, outside) : 0;
  uint32_t n = 0;

  for (uint32_t i = 0; i < n_outside; i++)
    {
      LifePoint across;
      LifePoint beside[4];

      if (!life_topology_resolve (&seams->topology, outside[i], &across))
        continue;

      for (uint32_t j = find_outside (&seams->rect, across, beside); j-- > 0;)
        {
          LifePoint shown;

          if (life_topology_resolve (&seams->topology, beside[j], &shown) &&
              points_equal (shown, cell) && !contains (ghosts, n, beside[j]))
            ghosts[n++] = beside[j];
        }
    }

  for (uint32_t i = 0; i < seams->n_corners; i++)
    if (points_equal (seams->corner_cells[i], cell))
      ghosts[n++] = seams->corner_ghosts[i];
  return n;
}
