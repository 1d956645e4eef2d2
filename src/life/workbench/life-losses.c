#include "life-losses.h"

#include "life-clusters.h"
#include "life-edit.h"

#define MAX_CELLS 8192
#define MAX_OBJECT_CELLS 256
#define MAX_PERIOD 15

/* In some phases an oscillator is in parts this far apart, none of which repeats alone. */
#define PARTS_REACH 7

static gboolean
has_cells (const LifePattern *pattern, const GArray *cells, LifePoint corner)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const LifeListedCell *cell = life_cells_at (cells, i);
      const LifePoint at = { corner.x + cell->point.x, corner.y + cell->point.y };

      if ((life_pattern_get_cell (pattern, at) != 0) != (cell->state != 0))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_whole (const LifePattern *pattern, GArray *cells, LifePoint corner)
{
  if (!has_cells (pattern, cells, corner))
    return FALSE;

  g_array_sort (cells, life_point_compare);

  g_autoptr (GArray) ring = life_cells_surround (cells, 1);

  return has_cells (pattern, ring, corner);
}

/* Adds @object to @loose, unless that is NULL, if it does not repeat. */
static gboolean
is_lost (LifeSearch *search,
         GArray *object,
         const GPtrArray *ending,
         uint32_t generations,
         GArray *loose)
{
  LifePoint corner = { 0, 0 };

  if (object->len > MAX_OBJECT_CELLS ||
      is_whole (g_ptr_array_index (ending, ending->len - 1), object, corner))
    return FALSE;

  g_autoptr (LifeCycle) cycle = life_cells_find_cycle (search, object, MAX_PERIOD, &corner);

  if (cycle == NULL && loose != NULL)
    g_array_append_vals (loose, object->data, object->len);
  if (cycle == NULL || life_cycle_moves (cycle))
    return FALSE;

  for (guint back = 0; back < ending->len; back++)
    {
      LifePoint offset;
      g_autoptr (GArray) phase =
          life_cells_from_pattern (life_cycle_get_phase (cycle, generations - back, &offset));

      if (is_whole (g_ptr_array_index (ending, ending->len - 1 - back), phase, corner))
        return FALSE;
    }
  return TRUE;
}

static LifePattern *
clip_to_middle (LifePattern *pattern, LifeRect area)
{
  LifePattern *part = life_pattern_clip (pattern, &area);

  while (life_pattern_get_population (part) > MAX_CELLS)
    {
      const int64_t dx = (int64_t) (life_rect_width (&area) / 8);
      const int64_t dy = (int64_t) (life_rect_height (&area) / 8);

      area = (LifeRect){ area.left + dx, area.top + dy, area.right - dx, area.bottom - dy };
      life_pattern_unref (part);
      part = life_pattern_clip (pattern, &area);
    }
  return part;
}

LifePattern *
life_losses_find (const LifeBoard *start,
                  const GPtrArray *ending,
                  uint32_t generations,
                  const LifeRect *area,
                  const LifeMonitor *monitor)
{
  g_autoptr (LifePattern) part = clip_to_middle (start->pattern, *area);
  g_autoptr (GArray) cells = life_cells_from_pattern (part);
  g_autoptr (GArray) lost = life_cells_new ();
  g_autoptr (GArray) loose = life_cells_new ();

  if (life_rule_can (start->rule, LIFE_ABILITY_IDENTIFY, NULL))
    {
      g_autoptr (LifeSearch) search =
          life_search_new (&(LifeBoard){ part, start->rule, start->generation },
                           (LifeEffort){ .generations = G_MAXINT32 }, monitor);

      for (int pass = 0; pass < 2; pass++)
        {
          g_autoptr (GPtrArray) objects = pass == 0 ? life_cells_cluster (cells, LIFE_CONTACT_REACH)
                                                    : life_cells_cluster (loose, PARTS_REACH);

          for (guint i = 0; i < objects->len && life_search_go_on (search); i++)
            {
              GArray *object = g_ptr_array_index (objects, i);

              if (is_lost (search, object, ending, generations, pass == 0 ? loose : NULL))
                g_array_append_vals (lost, object->data, object->len);
            }
        }
    }
  return life_cells_to_pattern (lost, life_pattern_get_store (start->pattern));
}
