#include "life-clusters.h"

#include "life-partition.h"

/* The index of the first cell that does not come before @point. */
static guint
seek (const GArray *cells, LifePoint point)
{
  guint low = 0;
  guint high = cells->len;

  while (low < high)
    {
      const guint middle = low + (high - low) / 2;

      if (life_point_compare (life_cells_at (cells, middle), &point) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
life_cells_contain (const GArray *cells, LifePoint point)
{
  const guint i = seek (cells, point);

  return i < cells->len && life_point_compare (life_cells_at (cells, i), &point) == 0;
}

GPtrArray *
life_cells_cluster (GArray *cells, int64_t reach)
{
  GPtrArray *clusters = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_auto (LifePartition) partition = life_partition_new (cells->len);

  g_array_sort (cells, life_point_compare);
  for (guint i = 0; i < cells->len; i++)
    {
      const LifePoint at = life_cells_at (cells, i)->point;

      for (int64_t y = at.y; y <= at.y + reach; y++)
        for (guint j = seek (cells, (LifePoint){ at.x - reach, y });
             j < cells->len &&
             life_point_compare (life_cells_at (cells, j), &(LifePoint){ at.x + reach, y }) <= 0;
             j++)
          life_partition_join (&partition, i, j);
    }

  g_autofree guint *numbers = life_partition_number (&partition);

  for (guint i = 0; i < cells->len; i++)
    {
      if (numbers[i] == clusters->len)
        g_ptr_array_add (clusters, life_cells_new ());
      g_array_append_vals (g_ptr_array_index (clusters, numbers[i]), life_cells_at (cells, i), 1);
    }
  return clusters;
}

GArray *
life_cells_surround (const GArray *cells, int64_t reach)
{
  g_autoptr (GArray) near = life_cells_new ();
  GArray *ring = life_cells_new ();

  for (guint i = 0; i < cells->len; i++)
    {
      const LifePoint at = life_cells_at (cells, i)->point;

      for (int64_t y = at.y - reach; y <= at.y + reach; y++)
        for (int64_t x = at.x - reach; x <= at.x + reach; x++)
          if (!life_cells_contain (cells, (LifePoint){ x, y }))
            life_cells_add (near, (LifePoint){ x, y }, 0);
    }

  g_array_sort (near, life_point_compare);
  for (guint i = 0; i < near->len; i++)
    if (i == 0 || life_point_compare (life_cells_at (near, i - 1), life_cells_at (near, i)) != 0)
      g_array_append_vals (ring, life_cells_at (near, i), 1);
  return ring;
}

LifeCycle *
life_cells_find_cycle (LifeSearch *search, GArray *cells, uint64_t limit, LifePoint *corner)
{
  g_autoptr (GArray) shape = g_array_copy (cells);

  *corner = life_cells_normalise (shape);
  return life_cycle_find_shape (search, shape, search->start.generation, limit);
}

gboolean
life_cycle_is_found (const LifeCycle *cycle,
                     LifePoint corner,
                     int64_t age,
                     const LifePattern *pattern)
{
  LifePoint offset;
  g_autoptr (GArray) cells = life_cells_from_pattern (life_cycle_get_phase (cycle, age, &offset));

  for (guint i = 0; i < cells->len; i++)
    {
      const LifeListedCell *cell = life_cells_at (cells, i);
      const LifePoint at = { corner.x + offset.x + cell->point.x,
                             corner.y + offset.y + cell->point.y };

      if (life_pattern_get_cell (pattern, at) != cell->state)
        return FALSE;
    }
  return TRUE;
}
