/* A still life cannot matter until a live cell comes within two cells of it. So the first
 * generation in which each cell of the background lives gives both the positions worth trying, and
 * the generation from which to try each. */

#include "life-mapper-private.h"

#include "life-edit.h"

/* Generations of trials between two reports. */
#define REPORT_EVERY 8192

/* Long enough for the usual reflectors to recover, and for a first touch to do its damage. */
#define RECOVERY 48
#define JUDGE_EVERY 4

typedef struct
{
  LifePoint corner;
  uint64_t distance;
  uint32_t shape;
  uint32_t contact; /* the generation to start from */
} Candidate;

/* The distinct ways to turn the piece in which it is still a still life. */
static GPtrArray *
list_orientations (LifeMapper *self)
{
  GPtrArray *shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      g_autoptr (LifePattern) turned = life_pattern_transform (
          g_ptr_array_index (self->cycle->phases, 0), transform, &self->cycle->reach);
      g_autoptr (GArray) cells = life_cells_from_pattern (turned);
      LifePoint corner;
      g_autoptr (LifeCycle) cycle =
          cells->len > 0 ? life_cells_find_cycle (self->search, cells, 1, &corner) : NULL;

      life_cells_normalise (cells);
      if (cycle != NULL && !life_cycle_moves (cycle) &&
          !g_ptr_array_find_with_equal_func (shapes, cells, life_cells_equal, NULL))
        g_ptr_array_add (shapes, g_steal_pointer (&cells));
    }
  return shapes;
}

typedef struct
{
  LifePoint cell;
  uint32_t generation;
} Birth;

/* Each cell of the area that lives before the last generation, when it first does; earliest first.
 */
static GArray *
list_births (const LifeMapper *self, LifeRect *bounds)
{
  const LifeBackground *background = self->background;
  const size_t n_rows = (size_t) background->n_rows;
  g_autofree uint64_t *seen = g_new0 (uint64_t, (size_t) background->n_strips * n_rows);
  GArray *births = g_array_new (FALSE, FALSE, sizeof (Birth));

  *bounds = (LifeRect){ INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN };
  for (uint32_t generation = 0; generation < self->query->generations; generation++)
    for (int32_t strip = 0; strip < background->n_strips; strip++)
      {
        const LifeColumn *column = life_background_get_column (background, generation, strip);

        for (int32_t y = column->top; y < column->end; y++)
          {
            uint64_t *old = &seen[(size_t) strip * n_rows + (size_t) y];
            uint64_t fresh = life_column_get_row (column, y) & LIFE_STRIP_OWN_BITS & ~*old;

            for (*old |= fresh; fresh != 0; fresh &= fresh - 1)
              {
                const LifePoint cell = life_background_get_point (background, strip, y, fresh);

                if (!life_rect_contains (&self->area, cell))
                  continue;
                g_array_append_vals (births, &(Birth){ cell, generation }, 1);
                *bounds = life_rect_unite (bounds, &(LifeRect){ cell.x, cell.y, cell.x, cell.y });
              }
          }
      }
  return births;
}

static gboolean
add_candidates (LifeMapper *self,
                GArray *candidates,
                const GPtrArray *shapes,
                uint32_t shape,
                const GArray *births,
                const LifeRect *bounds,
                GError **error)
{
  const GArray *cells = g_ptr_array_index (shapes, shape);
  const LifeRect size = life_cells_get_bounds (cells);
  const LifePoint middle = life_rect_centre (&size);
  const LifeRect corners =
      life_mapper_grow (bounds, MAX (size.right, size.bottom) + LIFE_CONTACT_REACH);
  const uint64_t width = life_rect_width (&corners);
  const uint64_t n_bytes = width * life_rect_height (&corners) / 8 + 1;
  const int64_t reach = self->query->reach;
  g_autoptr (GArray) near = life_cells_surround (cells, LIFE_CONTACT_REACH);

  if (!life_lease_cover (&self->lease, n_bytes, error))
    return FALSE;

  g_autofree uint8_t *tried = g_malloc0 (n_bytes);

  g_array_append_vals (near, cells->data, cells->len);
  for (guint i = 0; i < births->len; i++)
    {
      const Birth *birth = &g_array_index (births, Birth, i);

      for (guint j = 0; j < near->len; j++)
        {
          const LifePoint touched = life_cells_at (near, j)->point;
          const LifePoint corner = { birth->cell.x - touched.x, birth->cell.y - touched.y };
          const uint64_t index =
              (uint64_t) (corner.y - corners.top) * width + (uint64_t) (corner.x - corners.left);
          const int64_t dx = reach > 0 ? corner.x + middle.x - self->query->at.x : 0;
          const int64_t dy = reach > 0 ? corner.y + middle.y - self->query->at.y : 0;

          if ((tried[index / 8] >> index % 8 & 1) != 0)
            continue;

          tried[index / 8] |= (uint8_t) (1U << index % 8);
          if (birth->generation > 0 &&
              (reach == 0 || (MIN (dx, dy) >= -reach && MAX (dx, dy) < reach)))
            g_array_append_vals (
                candidates,
                &(Candidate){ corner, (uint64_t) (dx * dx + dy * dy), shape, birth->generation },
                1);
        }

      if (i % 1024 == 0 && (!life_monitor_report (self->monitor, 0, error) ||
                            !life_lease_cover (&self->lease,
                                               n_bytes + births->len * sizeof (Birth) +
                                                   candidates->len * sizeof (Candidate) * 2,
                                               error)))
        return FALSE;
    }
  return TRUE;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->distance != second->distance)
    return first->distance < second->distance ? -1 : 1;
  return life_point_compare (a, b);
}

/* @ring is the dead cells beside the piece. */
static gboolean
has_worked (const LifeMapper *self, const LifePlacement *placement, const GArray *ring)
{
  return life_trial_matches (self->trial, placement->cells, placement->corner) &&
         life_trial_matches (self->trial, ring, placement->corner) &&
         !life_mapper_changes_nothing (self, placement->cells, placement->corner);
}

/* Stops at the first generation from @first to @last in which the piece has worked. */
static gboolean
run_until_worked (LifeMapper *self,
                  const LifePlacement *placement,
                  const GArray *ring,
                  uint32_t first,
                  uint32_t last)
{
  for (uint32_t generation = MAX (first, life_trial_get_generation (self->trial));
       generation <= last; generation++)
    {
      life_trial_advance (self->trial, generation);
      if (has_worked (self, placement, ring))
        return TRUE;
    }
  return FALSE;
}

static gboolean
try_exactly (LifeMapper *self, LifePlacement *placement, const GArray *ring)
{
  uint64_t gained;
  uint64_t lost;

  if (!run_until_worked (self, placement, ring, self->query->generations, self->query->generations))
    return FALSE;

  life_trial_count (self->trial, &gained, &lost);
  placement->population = self->background->population + gained - lost;
  return TRUE;
}

/* One generation is a poor witness: an eater on a stream may be in the middle of a meal, and a
 * piece that is doomed may only just have been touched. So the piece has to be whole at some time
 * shortly before the last generation, and again after it, where its tidiest moment is the one that
 * counts. */
static gboolean
try_and_confirm (LifeMapper *self, LifePlacement *placement, const GArray *ring)
{
  const uint32_t last = self->query->generations;
  const uint32_t end = last + LIFE_CONFIRMATION;

  if (!run_until_worked (self, placement, ring, last - MIN (last, RECOVERY), last))
    return FALSE;

  placement->debris = UINT64_MAX;
  for (uint32_t next = end - RECOVERY;
       placement->debris > 0 && run_until_worked (self, placement, ring, next, end);
       next = life_trial_get_generation (self->trial) + JUDGE_EVERY)
    {
      LifePlacement now = *placement;

      g_array_unref (life_mapper_judge (self, &now, TRUE));
      if (now.debris < placement->debris)
        *placement = now;
    }
  return placement->debris != UINT64_MAX;
}

gboolean
life_mapper_map_still_life (LifeMapper *self, GError **error)
{
  g_autoptr (GPtrArray) shapes = list_orientations (self);
  g_autoptr (GPtrArray) rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  LifeRect bounds;
  g_autoptr (GArray) births = list_births (self, &bounds);

  for (guint i = 0; births->len > 0 && i < shapes->len; i++)
    {
      g_ptr_array_add (rings, life_cells_surround (g_ptr_array_index (shapes, i), 1));
      if (!add_candidates (self, candidates, shapes, i, births, &bounds, error))
        return FALSE;
    }

  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      LifePlacement placement = { g_ptr_array_index (shapes, candidate->shape), candidate->corner,
                                  candidate->distance };

      if (i % (REPORT_EVERY / self->query->generations + 1) == 0 &&
          !life_monitor_report (self->monitor, (double) i / candidates->len, error))
        return FALSE;

      const GArray *ring = g_ptr_array_index (rings, candidate->shape);

      life_mapper_start (self, &placement, candidate->contact);
      if (self->query->reach > 0 ? try_and_confirm (self, &placement, ring)
                                 : try_exactly (self, &placement, ring))
        self->found (&placement, self->data);
    }
  return TRUE;
}
