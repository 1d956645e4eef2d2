/* An object of the ash can be run backward by itself. It formed just after the last generation in
 * which the soup disagrees with that. Checkpoints find the stretch where this is, and the stretch
 * is then run a generation at a time. */

#include "life-soup-origin.h"

#include <glib/gi18n-lib.h>

#include "life-cells.h"
#include "life-soup-runner.h"

#define CHECKPOINT_GAP 32

typedef struct
{
  LifeSearch *search;
  GPtrArray *checkpoints; /* of LifePattern, up to the ash */
  int64_t ash_generation;
} Replay;

/* The phase of @object in @generation, and where its origin lies. */
static const LifePattern *
locate (const Replay *replay, const LifeObject *object, int64_t generation, LifePoint *at)
{
  const LifePattern *phase =
      life_cycle_get_phase (object->cycle, generation - replay->ash_generation, at);

  *at = (LifePoint){ at->x + object->anchor.cell.x, at->y + object->anchor.cell.y };
  return phase;
}

/* Whether @board has the object's cells, and no live cell of another touches a live one of them. */
static gboolean
stands_clear (const Replay *replay, const LifeObject *object, const LifeBoard *board)
{
  LifePoint at;
  const LifePattern *phase = locate (replay, object, board->generation, &at);
  g_autoptr (GArray) cells = life_cells_from_pattern (phase);

  for (guint i = 0; i < cells->len; i++)
    {
      const LifeListedCell *cell = life_cells_at (cells, i);
      const uint32_t bits =
          cell->state == 1 ? replay->search->symmetry.neighbourhood : LIFE_RULE_CENTRE_BIT;

      for (int bit = 0; bits >> bit != 0; bit++)
        {
          const LifePoint offset = life_neighbour_get_offset (bit);
          const LifePoint point = { cell->point.x + offset.x, cell->point.y + offset.y };
          const uint8_t own = life_pattern_get_cell (phase, point);
          const uint8_t seen =
              life_pattern_get_cell (board->pattern, (LifePoint){ at.x + point.x, at.y + point.y });

          if ((bits >> bit & 1) != 0 && seen != own && (own != 0 || seen == 1))
            return FALSE;
        }
    }
  return TRUE;
}

static LifeBoard
peek_checkpoint (const Replay *replay, guint index)
{
  return (LifeBoard){ g_ptr_array_index (replay->checkpoints, index), replay->search->plane_rule,
                      (int64_t) index * CHECKPOINT_GAP };
}

static int64_t
find_formation (const Replay *replay, const LifeObject *object)
{
  g_auto (LifeBoard) board = { 0 };
  guint first = replay->checkpoints->len;
  LifeBoard checkpoint;
  int64_t formed;

  do
    {
      if (first == 0)
        return 0;
      checkpoint = peek_checkpoint (replay, --first);
    }
  while (stands_clear (replay, object, &checkpoint));

  life_board_set (&board, &checkpoint);
  formed = board.generation + 1;
  while (board.generation < MIN (checkpoint.generation + CHECKPOINT_GAP, replay->ash_generation) &&
         life_search_advance (replay->search, replay->search->board_stepper, &board, 1))
    if (!stands_clear (replay, object, &board))
      formed = board.generation + 1;
  return formed;
}

static void
record (Replay *replay)
{
  g_auto (LifeBoard) board = { 0 };

  life_board_set (&board, &replay->search->start);
  do
    g_ptr_array_add (replay->checkpoints, life_pattern_ref (board.pattern));
  while (
      board.generation + CHECKPOINT_GAP <= replay->ash_generation &&
      life_search_advance (replay->search, replay->search->board_stepper, &board, CHECKPOINT_GAP));
}

static gboolean
find_earliest (LifeSoupOrigin *origin,
               const LifeAsh *ash,
               const GArray *objects,
               const LifeMonitor *monitor,
               GError **error)
{
  g_autoptr (LifeSearch) search =
      life_search_new (&origin->soup, (LifeEffort){ LIFE_LIMIT }, monitor);
  g_autoptr (GPtrArray) checkpoints =
      g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  g_autoptr (LifeBuilder) builder =
      life_builder_new (life_pattern_get_store (origin->soup.pattern));
  Replay replay = { search, checkpoints, ash->board.generation };
  const LifeObject *earliest = &g_array_index (objects, LifeObject, 0);

  record (&replay);
  for (guint i = 0; i < objects->len; i++)
    {
      const int64_t formed = find_formation (&replay, &g_array_index (objects, LifeObject, i));

      if (i == 0 || formed < origin->generation)
        {
          earliest = &g_array_index (objects, LifeObject, i);
          origin->generation = formed;
        }
    }

  life_object_draw (earliest, &search->ground, origin->generation - replay.ash_generation, builder);
  origin->object = life_builder_finish (builder);
  if (search->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&search->error));
  return FALSE;
}

static gboolean
find_object (LifeSoupOrigin *origin,
             const LifeSoupSource *source,
             uint64_t soup,
             const char *apgcode,
             const LifeMonitor *monitor,
             GError **error)
{
  g_autoptr (LifeSoupRunner) runner = life_soup_runner_new (source, monitor);
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (LifeObject));
  GError *failure = NULL;
  g_autoptr (LifeAsh) ash = life_soup_runner_run (runner, soup, &failure);

  for (guint i = 0; ash != NULL && failure == NULL && i < ash->objects->len; i++)
    {
      const LifeObject *cluster = &g_array_index (ash->objects, LifeObject, i);
      const GArray *parts = life_soup_runner_separate (runner, cluster->cycle, &failure);

      for (guint j = 0; parts != NULL && j < parts->len; j++)
        {
          const LifeSoupPart *part = &g_array_index (parts, LifeSoupPart, j);
          const LifePoint at = { cluster->anchor.cell.x + part->offset.x,
                                 cluster->anchor.cell.y + part->offset.y };
          const LifeObject object = { part->cycle, LIFE_WALKER_AT (at) };

          if (g_str_equal (part->apgcode, apgcode))
            g_array_append_val (objects, object);
        }
    }

  if (failure != NULL)
    g_propagate_error (error, failure);
  else if (ash == NULL || objects->len == 0)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                         _ ("The soup leaves no such object"));
  else
    return find_earliest (origin, ash, objects, monitor, error);
  return FALSE;
}

LifeSoupOrigin *
life_soup_origin_find (const LifeSoupSource *source,
                       uint64_t soup,
                       const char *apgcode,
                       const LifeMonitor *monitor,
                       GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeSoupOrigin) origin = g_new0 (LifeSoupOrigin, 1);

  life_soup_source_make_board (source, soup, store, &origin->soup);
  if (apgcode != NULL && !find_object (origin, source, soup, apgcode, monitor, error))
    return NULL;
  return life_store_check (store, error) ? g_steal_pointer (&origin) : NULL;
}

void
life_soup_origin_free (LifeSoupOrigin *origin)
{
  life_board_clear (&origin->soup);
  g_clear_pointer (&origin->object, life_pattern_unref);
  g_free (origin);
}
