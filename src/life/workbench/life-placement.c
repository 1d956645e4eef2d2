#include "life-placement.h"

LifePoint
life_placement_get_centre (const LifePlacement *placement)
{
  const LifeRect bounds = life_cells_get_bounds (placement->cells);
  const LifePoint middle = life_rect_centre (&bounds);

  return (LifePoint){ placement->corner.x + middle.x, placement->corner.y + middle.y };
}

int
life_placement_compare (const LifePlacement *a, const LifePlacement *b)
{
  if ((a->products == NULL) != (b->products == NULL))
    return a->products == NULL ? 1 : -1;
  if (a->debris != b->debris)
    return a->debris < b->debris ? -1 : 1;
  if (a->outcome != b->outcome)
    return a->outcome == LIFE_OUTCOME_SHIP ? -1 : 1;
  return (a->distance > b->distance) - (a->distance < b->distance);
}

LifePlacement *
life_placement_copy (const LifePlacement *placement)
{
  LifePlacement *copy = g_memdup2 (placement, sizeof *placement);

  g_array_ref (copy->cells);
  copy->products = g_strdupv (placement->products);
  return copy;
}

void
life_placement_free (LifePlacement *placement)
{
  g_array_unref (placement->cells);
  g_strfreev (placement->products);
  g_free (placement);
}
