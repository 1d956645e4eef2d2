/* Tries a spaceship on each lane, at each timing. */

#include "life-mapper-private.h"

#include <math.h>

/* How to move a ship by @lane lanes, as nearly square to its path as whole cells allow. */
static LifePoint
find_lane_offset (LifePoint displacement, int32_t lane)
{
  const int64_t divisor = (int64_t) life_greatest_common_divisor ((uint64_t) ABS (displacement.x),
                                                                  (uint64_t) ABS (displacement.y));
  const LifePoint path = { displacement.x / divisor, displacement.y / divisor };
  const LifePoint aside = ABS (path.y) == 1 ? (LifePoint){ -path.y * lane, 0 }
                                            : (LifePoint){ 0, path.x < 0 ? -lane : lane };
  const int64_t along = (int64_t) floor ((double) (aside.x * path.x + aside.y * path.y) /
                                         (double) (path.x * path.x + path.y * path.y));

  return (LifePoint){ aside.x - along * path.x, aside.y - along * path.y };
}

static GArray *
find_ship (const LifeMapper *self, int32_t lane, int64_t age, LifePoint *corner)
{
  LifePoint offset;
  GArray *cells = life_cells_from_pattern (life_cycle_get_phase (self->cycle, age, &offset));

  *corner = life_mapper_add (
      life_mapper_add (self->corner, life_cells_normalise (cells)),
      life_mapper_add (offset, find_lane_offset (self->cycle->displacement, lane)));
  return cells;
}

static gboolean
starts_clear (const LifeMapper *self, const GArray *cells, LifePoint corner)
{
  for (guint i = 0; i < cells->len; i++)
    for (int64_t dy = -LIFE_CONTACT_REACH; dy <= LIFE_CONTACT_REACH; dy++)
      for (int64_t dx = -LIFE_CONTACT_REACH; dx <= LIFE_CONTACT_REACH; dx++)
        if (life_background_is_alive (
                self->background, 0,
                life_mapper_add (life_mapper_add (corner, life_cells_at (cells, i)->point),
                                 (LifePoint){ dx, dy })))
          return FALSE;
  return TRUE;
}

/* @seen has what other timings on the lane have left. */
static void
try_ship (LifeMapper *self, int32_t lane, int32_t timing, GHashTable *seen)
{
  LifePlacement placement = { .is_ship = TRUE, .lane = lane, .timing = timing };
  LifePoint missed_at;
  g_autoptr (GArray) cells = find_ship (self, lane, timing, &placement.corner);
  g_autoptr (GArray) missed =
      find_ship (self, lane, (int64_t) timing + self->query->generations, &missed_at);

  if (!starts_clear (self, cells, placement.corner))
    return;

  placement.cells = cells;
  life_mapper_start (self, &placement, 0);
  life_trial_advance (self->trial, self->query->generations);
  if (life_mapper_changes_nothing (self, missed, missed_at))
    return;

  g_autoptr (GArray) left = life_mapper_judge (self, &placement, FALSE);

  placement.distance = (uint64_t) ABS (lane) * LIFE_MAX_TIMING + (uint64_t) ABS (timing);
  if (placement.debris <= LIFE_MAX_JUDGED_CELLS)
    placement.products = life_mapper_name_products (self, left);
  if (!g_hash_table_add (seen, placement.products != NULL ? g_strjoinv (" ", placement.products)
                                                          : g_strdup ("?")))
    return;

  if (placement.outcome == LIFE_OUTCOME_SHIP)
    g_array_unref (life_mapper_judge (self, &placement, TRUE));
  self->found (&placement, self->data);
}

/* 0, -1, 1, -2, 2 and so on. */
static int32_t
outward (int32_t index)
{
  return index % 2 == 0 ? index / 2 : -(index + 1) / 2;
}

gboolean
life_mapper_map_ship (LifeMapper *self, GError **error)
{
  const int32_t n_lanes = 2 * self->query->reach;

  for (int32_t i = 0; i < n_lanes; i++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (int32_t j = 0; j < 2 * LIFE_MAX_TIMING; j++)
        {
          if (!life_monitor_report (self->monitor, (double) i / n_lanes, error))
            return FALSE;
          try_ship (self, outward (i), outward (j), seen);
        }
    }
  return TRUE;
}
