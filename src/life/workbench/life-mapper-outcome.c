/* What a trial has left behind. */

#include "life-mapper-private.h"

#include "life-census.h"
#include "life-edit.h"

/* What is sent out is taken for a ship only if it is small and quick. */
#define MAX_SENT_CELLS 64
#define MAX_SENT_PERIOD 8
#define CENSUS_GENERATIONS 256

gboolean
life_mapper_changes_nothing (const LifeMapper *self, const GArray *cells, LifePoint corner)
{
  const uint32_t generation = life_trial_get_generation (self->trial);
  uint64_t gained;
  uint64_t lost;

  life_trial_count (self->trial, &gained, &lost);
  for (guint i = 0; i < cells->len; i++)
    gained -= !life_background_is_alive (self->background, generation,
                                         life_mapper_add (corner, life_cells_at (cells, i)->point));
  return gained == 0 && lost == 0 && life_trial_matches (self->trial, cells, corner);
}

void
life_mapper_start (LifeMapper *self, const LifePlacement *placement, uint32_t generation)
{
  life_trial_start (self->trial, placement->cells, placement->corner, generation);
  life_board_clear (&self->future);
}

/* The background is too short for this, so the board itself is run. */
static gboolean
escapes (LifeMapper *self, const LifePlacement *placement, GArray *ship)
{
  const uint32_t end = self->background->generations + LIFE_FLIGHT;
  LifePoint corner;
  g_autoptr (LifeCycle) cycle =
      life_cells_find_cycle (self->search, ship, MAX_SENT_PERIOD, &corner);

  if (self->future.pattern == NULL)
    {
      g_autoptr (LifePattern) piece = life_cells_to_pattern (placement->cells, self->search->store);
      g_autoptr (LifePattern) placed =
          life_pattern_translate (piece, placement->corner.x, placement->corner.y);

      self->future =
          (LifeBoard){ life_pattern_combine (placed, LIFE_COMBINE_OR, self->surroundings.pattern),
                       life_rule_ref (self->surroundings.rule) };
      life_stepper_advance (self->search->board_stepper, &self->future, end, self->monitor, NULL);
    }
  return cycle != NULL && self->future.generation == end &&
         life_cycle_is_found (cycle, corner, end - life_trial_get_generation (self->trial),
                              self->future.pattern);
}

static gboolean
is_ship (LifeMapper *self, GArray *cells)
{
  gpointer known;
  LifePoint corner;

  if (cells->len > MAX_SENT_CELLS)
    return FALSE;

  g_autoptr (GArray) cluster = g_array_copy (cells);

  life_cells_normalise (cluster);
  if (g_hash_table_lookup_extended (self->ships, cluster, NULL, &known))
    return known != NULL;

  g_autoptr (LifeCycle) cycle =
      life_cells_find_cycle (self->search, cluster, MAX_SENT_PERIOD, &corner);
  const gboolean moves = cycle != NULL && life_cycle_moves (cycle);

  g_hash_table_insert (self->ships, g_array_ref (cluster), moves ? self : NULL);
  return moves;
}

GArray *
life_mapper_judge (LifeMapper *self, LifePlacement *placement, gboolean follows)
{
  g_autoptr (GArray) cells = life_trial_list_cells (self->trial);
  GArray *left = life_cells_new ();
  uint64_t gained = 0;

  for (guint i = cells->len; i-- > 0;)
    {
      const LifeListedCell *cell = life_cells_at (cells, i);

      if (!placement->is_ship &&
          life_cells_contain (placement->cells, (LifePoint){ cell->point.x - placement->corner.x,
                                                             cell->point.y - placement->corner.y }))
        g_array_remove_index_fast (cells, i);
      else
        gained += cell->state == 2;
    }

  placement->outcome = gained == 0 ? LIFE_OUTCOME_CLEAN : LIFE_OUTCOME_OTHER;
  placement->debris = gained;
  if (gained == 0 || gained > LIFE_MAX_JUDGED_CELLS)
    return left;

  g_autoptr (GPtrArray) clusters = life_cells_cluster (cells, LIFE_CONTACT_REACH);

  for (guint i = 0; i < clusters->len; i++)
    {
      GArray *cluster = g_ptr_array_index (clusters, i);

      gained = 0;
      for (guint j = 0; j < cluster->len; j++)
        {
          gained += life_cells_at (cluster, j)->state == 2;
          life_cells_at (cluster, j)->state = 1;
        }
      if (gained == 0)
        continue;

      g_array_append_vals (left, cluster->data, cluster->len);
      if (is_ship (self, cluster) && (!follows || escapes (self, placement, cluster)))
        {
          placement->outcome = LIFE_OUTCOME_SHIP;
          placement->debris -= gained;
        }
    }
  return left;
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

GStrv
life_mapper_name_products (LifeMapper *self, GArray *cells)
{
  gpointer known;

  if (cells->len > 0)
    life_cells_normalise (cells);
  if (g_hash_table_lookup_extended (self->products, cells, NULL, &known))
    return known;

  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeBoard) board = { life_cells_to_pattern (cells, store),
                               life_rule_ref (self->search->plane_rule) };
  g_autoptr (LifeCensus) census =
      life_census_take (&board, (LifeEffort){ CENSUS_GENERATIONS }, NULL, NULL);
  GStrv names = NULL;

  if (census != NULL && census->board.generation == 0)
    {
      GPtrArray *list = g_ptr_array_new ();

      for (guint i = 0; i < census->entries->len; i++)
        {
          const LifeCensusEntry *entry = g_ptr_array_index (census->entries, i);

          for (uint64_t n = 0; n < entry->count; n++)
            g_ptr_array_add (list, g_strdup (entry->apgcode));
        }
      g_ptr_array_sort (list, compare_strings);
      g_ptr_array_add (list, NULL);
      names = (GStrv) g_ptr_array_free (list, FALSE);
    }
  g_hash_table_insert (self->products, g_array_ref (cells), names);
  return names;
}
