/* The board's own future, the background, is computed once. Each placement is then a trial, which
 * runs only its difference from that. */

#include "life-mapper-private.h"

#include <glib/gi18n-lib.h>

#include "life-edit.h"
#include "life-live-cells.h"

#define MAX_SHIP_PERIOD 64

static void
mapper_clear (LifeMapper *self)
{
  g_clear_pointer (&self->ships, g_hash_table_unref);
  g_clear_pointer (&self->products, g_hash_table_unref);
  g_clear_pointer (&self->trial, life_trial_free);
  g_clear_pointer (&self->background, life_background_free);
  life_board_clear (&self->surroundings);
  life_board_clear (&self->future);
  g_clear_pointer (&self->cycle, life_cycle_unref);
  g_clear_pointer (&self->search, life_search_free);
  life_lease_clear (&self->lease);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeMapper, mapper_clear)

static gboolean
refuse (GError **error, LifeError code, const char *message)
{
  g_set_error_literal (error, LIFE_ERROR, (int) code, message);
  return FALSE;
}

/* The live cells of @area alone, in @store, under a rule of two states. */
static gboolean
copy_plain (const LifeBoard *board,
            const LifeRect *area,
            LifeStore *store,
            LifeBoard *plain,
            GError **error)
{
  *plain = (LifeBoard){ life_pattern_copy_area (board->pattern, area, store),
                        life_rule_ref (board->rule), board->generation };
  if (!life_board_reduce_to_base (plain, error) || !life_store_check (store, error))
    return FALSE;
  if (life_rule_get_n_states (plain->rule) != 2 || life_rule_get_table (plain->rule, 0) == NULL ||
      life_rule_alternates (plain->rule))
    return refuse (
        error, LIFE_ERROR_UNSUPPORTED,
        _ ("Placements can be mapped only under two-state rules of range 1, without B0"));
  if (life_rule_get_topology (plain->rule)->kind != LIFE_GRID_UNBOUNDED)
    return refuse (error, LIFE_ERROR_UNSUPPORTED,
                   _ ("Placements can be mapped only on the unbounded plane"));
  return TRUE;
}

static gboolean
study_piece (LifeMapper *self, LifeStore *store, GError **error)
{
  const LifePlacementQuery *query = self->query;
  g_auto (LifeBoard) piece = { 0 };
  LifeRect bounds;

  if (!life_pattern_get_bounds (query->piece, &bounds))
    return refuse (error, LIFE_ERROR_INVALID, _ ("The object has no live cells"));
  if (MAX (life_rect_width (&bounds), life_rect_height (&bounds)) > LIFE_MAX_PIECE_SIDE)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("The object is more than %d cells across"), LIFE_MAX_PIECE_SIDE);
      return FALSE;
    }

  g_autoptr (LifePattern) copy = life_pattern_copy_to (query->piece, store);
  g_autoptr (LifePattern) converted = life_pattern_convert (
      copy, query->piece_rule != NULL ? query->piece_rule : query->board.rule, query->board.rule);

  if (!copy_plain (&(LifeBoard){ converted, query->board.rule }, &bounds, store, &piece, error))
    return FALSE;

  g_autoptr (GArray) cells = life_cells_from_pattern (piece.pattern);

  self->search = life_search_new (&piece, (LifeEffort){ .generations = G_MAXINT32 }, NULL);
  if (cells->len > 0)
    self->cycle = life_cells_find_cycle (self->search, cells,
                                         query->reach > 0 ? MAX_SHIP_PERIOD : 1, &self->corner);
  if (self->cycle == NULL || life_cycle_get_kind (self->cycle) == LIFE_KIND_OSCILLATOR ||
      (query->reach == 0 && life_cycle_moves (self->cycle)))
    return refuse (error, LIFE_ERROR_INVALID,
                   query->reach == 0 ? _ ("The object is not a still life under the pattern’s rule")
                                     : _ ("Only a still life or a spaceship can be mapped"));

  self->corner = life_mapper_add (self->corner, query->at);
  return TRUE;
}

/* Returns FALSE if there is nothing for a piece to meet. */
static gboolean
choose_area (LifeMapper *self)
{
  const LifePlacementQuery *query = self->query;
  const LifeRect *reach = &self->cycle->reach;
  const int64_t margin =
      (int64_t) MAX (life_rect_width (reach), life_rect_height (reach)) + 2 * LIFE_CONTACT_REACH;
  const LifePoint at = life_cycle_moves (self->cycle) ? self->corner : query->at;
  LifeRect bounds;

  if (!life_pattern_get_bounds (query->board.pattern, &bounds) || query->generations == 0)
    return FALSE;

  if (query->reach == 0)
    self->area = life_mapper_grow (&bounds, query->generations + margin);
  else
    self->area = life_mapper_grow (
        &(LifeRect){ at.x, at.y, at.x, at.y },
        query->reach + margin +
            (life_cycle_moves (self->cycle) ? query->reach + LIFE_MAX_TIMING : 0));
  return TRUE;
}

gboolean
life_placement_map (const LifePlacementQuery *query,
                    LifePlacementFunc found,
                    gpointer data,
                    const LifeMonitor *monitor,
                    GError **error)
{
  g_return_val_if_fail (query->generations <= LIFE_MAX_PLACEMENT_GENERATIONS, FALSE);

  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeMapper) self = { query, found, data, monitor };
  g_auto (LifeBoard) board = { 0 };

  if (!study_piece (&self, store, error))
    return FALSE;
  if (!choose_area (&self))
    return TRUE;

  const gboolean confirms = query->reach > 0 && !life_cycle_moves (self.cycle);
  const uint32_t generations = query->generations + (confirms ? LIFE_CONFIRMATION : 0);

  /* A piece disturbs cells as far away as light goes, and those feel others as far again. */
  const LifeRect field = life_mapper_grow (&self.area, generations + LIFE_TRIAL_MARGIN);
  const LifeRect cone = life_mapper_grow (&field, generations);
  const LifeRect flight_cone = life_mapper_grow (&cone, query->reach > 0 ? 2 * LIFE_FLIGHT : 0);

  if (!life_rect_encloses (&LIFE_RECT_ALL, &flight_cone))
    return refuse (error, LIFE_ERROR_LIMIT, _ ("That is too near the edge of the plane to map"));
  if (!copy_plain (&query->board, &cone, store, &board, error) ||
      (query->reach > 0 &&
       !copy_plain (&query->board, &flight_cone, self.search->store, &self.surroundings, error)))
    return FALSE;

  self.background = life_background_new (&board, &field, generations, monitor, error);
  if (self.background == NULL)
    return FALSE;

  self.trial = life_trial_new (self.background, board.rule);
  self.ships = g_hash_table_new_full (life_cells_hash, life_cells_equal,
                                      (GDestroyNotify) g_array_unref, NULL);
  self.products =
      g_hash_table_new_full (life_cells_hash, life_cells_equal, (GDestroyNotify) g_array_unref,
                             (GDestroyNotify) g_strfreev);
  return (life_cycle_moves (self.cycle) ? life_mapper_map_ship (&self, error)
                                        : life_mapper_map_still_life (&self, error)) &&
         life_store_check (self.search->store, error);
}
