/* The editor's part that keeps the placement map of the paste in hand, and moves the paste to its
 * placements.
 *
 * The map follows the paste only once that has come to rest, so that the pointer can cross the
 * board to the list. Choosing a placement leaves the map as it is, and so its ranking too. */

#include "viv-editor-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define REST_MS 120

/* How far the pointer must go, in pixels, to pull the paste off a placement. */
#define PIN_REACH 16

static uint32_t
get_generations (VivEditor *self)
{
  return (uint32_t) g_settings_get_int (self->settings, "look-ahead");
}

static void
forget_choice (VivEditor *self)
{
  g_clear_pointer (&self->map.chosen, life_placement_free);
}

static gboolean
has_chosen_shape (VivEditor *self, LifePattern *floating)
{
  const LifePlacement *chosen = self->map.chosen;

  if (chosen == NULL || life_pattern_get_population (floating) != chosen->cells->len)
    return FALSE;

  g_autoptr (GArray) cells = life_cells_from_pattern (floating);
  const LifePoint corner = life_cells_normalise (cells);

  return life_cells_equal (cells, chosen->cells) &&
         corner.x + self->floating_at.x == chosen->corner.x &&
         corner.y + self->floating_at.y == chosen->corner.y;
}

static gboolean
is_current (VivEditor *self, const VivLifeSnapshot *snapshot)
{
  const LifePlacementQuery *query = viv_placement_job_get_query (self->map.job);

  return query != NULL && !self->map.stale && query->generations == get_generations (self) &&
         query->board.pattern == snapshot->now.board.pattern &&
         query->board.rule == snapshot->now.board.rule &&
         (self->map.chosen != NULL ? has_chosen_shape (self, snapshot->floating)
                                   : query->piece == snapshot->floating);
}

void
viv_editor_clear_map (VivEditor *self)
{
  g_clear_handle_id (&self->map.timer, g_source_remove);
  forget_choice (self);
  self->map = (VivEditorMap){ self->map.job };
  viv_placement_job_stop (self->map.job);
  viv_placement_job_set_wanted (self->map.job, "");
}

void
viv_editor_update_map (VivEditor *self)
{
  VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);

  if (!self->floating)
    viv_editor_clear_map (self);
  else if (get_generations (self) == 0 ||
           viv_controller_get_state (VIV_CONTROLLER (self->controller)) == VIV_STATE_RUNNING ||
           !(self->map.asked_for || g_settings_get_boolean (self->settings, "placement-map")))
    {
      self->map.steps = 0;
      forget_choice (self);
      viv_placement_job_stop (self->map.job);
    }
  else if (snapshot->floating == NULL || viv_life_controller_is_busy (self->controller))
    return;
  else if (is_current (self, snapshot))
    viv_editor_take_map_steps (self);
  else
    {
      g_clear_handle_id (&self->map.timer, g_source_remove);
      self->map.stale = FALSE;
      forget_choice (self);
      viv_placement_job_start (self->map.job, snapshot, self->floating_at, get_generations (self));
    }
}

static gboolean
on_rest (gpointer data)
{
  VivEditor *self = data;

  self->map.timer = 0;
  self->map.stale = TRUE;
  viv_editor_update_map (self);
  return G_SOURCE_REMOVE;
}

void
viv_editor_map_later (VivEditor *self)
{
  forget_choice (self);
  self->map.steps = 0;
  g_clear_handle_id (&self->map.timer, g_source_remove);
  self->map.timer = g_timeout_add (REST_MS, on_rest, self);
}

/* The pointer has left the board, and was only passing. */
void
viv_editor_hold_map (VivEditor *self)
{
  const LifePlacementQuery *query = viv_placement_job_get_query (self->map.job);

  self->map.has_pin = FALSE;
  if (query != NULL && self->map.chosen == NULL &&
      query->piece == viv_life_controller_get_snapshot (self->controller)->floating)
    g_clear_handle_id (&self->map.timer, g_source_remove);
}

/* Returns whether the paste is to stay where it is, though the pointer has moved. */
gboolean
viv_editor_check_pin (VivEditor *self)
{
  VivEditorMap *map = &self->map;

  if (map->chosen == NULL)
    return FALSE;

  if (!map->has_pin)
    {
      map->has_pin = TRUE;
      map->pin_x = self->pointer_x;
      map->pin_y = self->pointer_y;
    }
  return hypot (self->pointer_x - map->pin_x, self->pointer_y - map->pin_y) < PIN_REACH;
}

void
viv_editor_choose_placement (VivEditor *self, const LifePlacement *placement)
{
  LifePlacement *chosen = life_placement_copy (placement);
  const LifePoint centre = life_placement_get_centre (chosen);

  viv_editor_send (self, &(VivLifeCommand){ VIV_LIFE_SWAP_FLOATING, .cells = chosen->cells });
  viv_editor_move_floating (self, centre);
  g_clear_handle_id (&self->map.timer, g_source_remove);
  forget_choice (self);
  self->map.chosen = chosen;
  self->map.has_pin = FALSE;
  viv_life_view_reveal (self->view, centre);
  viv_editor_changed (self);
}

int32_t
viv_editor_get_placement_rank (VivEditor *self)
{
  const GPtrArray *placements = viv_placement_job_get_placements (self->map.job);
  const LifePlacement *chosen = self->map.chosen;

  for (guint i = 0; chosen != NULL && i < placements->len; i++)
    {
      const LifePlacement *placement = g_ptr_array_index (placements, i);

      if (life_point_compare (&placement->corner, &chosen->corner) == 0 &&
          life_cells_equal (placement->cells, chosen->cells))
        return (int32_t) i;
    }
  return -1;
}

void
viv_editor_take_map_steps (VivEditor *self)
{
  const GPtrArray *placements = viv_placement_job_get_placements (self->map.job);
  const GError *error = viv_placement_job_get_error (self->map.job);
  const int32_t count = (int32_t) placements->len;
  const int32_t steps = self->map.steps;

  if (steps == 0 || viv_placement_job_get_query (self->map.job) == NULL ||
      viv_placement_job_is_running (self->map.job))
    return;

  self->map.steps = 0;
  if (count == 0)
    {
      viv_editor_toast (self, error != NULL ? error->message : _ ("No placements near here"));
      return;
    }

  const int32_t rank = viv_editor_get_placement_rank (self);
  const int32_t next = (rank < 0 && steps < 0 ? 0 : rank) + steps;

  viv_editor_choose_placement (self,
                               g_ptr_array_index (placements, (next % count + count) % count));
}

void
viv_editor_next_placement (VivEditor *self, int32_t steps)
{
  if (!self->floating || get_generations (self) == 0)
    {
      viv_editor_toast (self, self->floating ? _ ("Look Ahead is set to 0")
                                             : _ ("Pick up a still life or a spaceship first"));
      return;
    }

  viv_controller_pause (VIV_CONTROLLER (self->controller));
  self->map.stale |= self->map.timer != 0;
  self->map.asked_for = TRUE;
  self->map.steps += steps;
  viv_editor_update_map (self);
}

VivPlacementJob *
viv_editor_get_placement_job (VivEditor *self)
{
  return self->map.job;
}
