/* Cells more than two apart share no neighbour. So if the envelope of a window of generations falls
 * into clusters that far apart, each cluster ran through the window as it would have alone. If each
 * also repeats within the window, the envelope of those that stay in place is complete, and they
 * will never meet.
 *
 * Some ships shed sparks that fade far behind them. The envelope also covers a lead of generations
 * before the window, so that such a spark is in one cluster with the ship that it came from. */

#include "life-ash.h"

#include "life-cells.h"

#define REACH 2
#define CELLS_PER_REPORT 4096

/* Bounds the memory that a cluster of chaos can take. */
#define MAX_CLUSTER_CELLS (1U << 22)

typedef struct
{
  LifeWalker walker;
  LifePoint offset; /* from the cluster's seed, as on the plane */
} Visit;

/* In arrays that double. An object is also listed as a track, to see whether ships escape. */
#define VISIT_COST (2 * (sizeof (Visit) + 2 * sizeof (LifeListedCell)))
#define OBJECT_COST (2 * (sizeof (LifeObject) + sizeof (LifeRect) + sizeof (gpointer)))

typedef struct
{
  LifeWalker seed;
  GArray *unfolded; /* its live cells by their offsets */
  GArray *in_place; /* and where they lie on the grid */
  gboolean at_edge;
} Cluster;

static void
clear_cluster (Cluster *cluster)
{
  g_clear_pointer (&cluster->unfolded, g_array_unref);
  g_clear_pointer (&cluster->in_place, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cluster, clear_cluster)

static gboolean
cover (LifeSearch *search, LifeLease *lease, uint64_t bytes)
{
  GError *error = NULL;

  return life_lease_cover (lease, bytes, &error) || life_search_stop (search, error);
}

static void
visit_neighbours (const LifeGround *ground, LifeEnvelope *envelope, Visit from, GArray *queue)
{
  for (int dy = -REACH; dy <= REACH; dy++)
    for (int dx = -REACH; dx <= REACH; dx++)
      {
        Visit next = { from.walker, { from.offset.x + dx, from.offset.y + dy } };

        if (life_walker_walk (&next.walker, ground, (LifePoint){ dx, dy }) &&
            life_envelope_take (envelope, next.walker.cell))
          g_array_append_val (queue, next);
      }
}

/* Takes the rest of the seed's cluster out of @envelope. */
static gboolean
flood (LifeSearch *search, LifeEnvelope *envelope, const LifePattern *pattern, Cluster *cluster)
{
  g_auto (LifeLease) lease = { 0 };
  g_autoptr (GArray) queue = g_array_sized_new (FALSE, FALSE, sizeof (Visit), 32);
  const Visit first = { cluster->seed, { 0, 0 } };

  g_array_append_val (queue, first);
  for (guint i = 0; i < queue->len; i++)
    {
      const Visit visit = g_array_index (queue, Visit, i);
      const LifePoint cell = visit.walker.cell;
      const uint8_t state = life_pattern_get_cell (pattern, cell);

      if (i == MAX_CLUSTER_CELLS || (i % CELLS_PER_REPORT == 0 && !life_search_go_on (search)) ||
          (i >= CELLS_PER_REPORT && !cover (search, &lease, queue->len * VISIT_COST)))
        return FALSE;

      if (state != 0)
        {
          life_cells_add (cluster->unfolded, visit.offset, state);
          life_cells_add (cluster->in_place, cell, state);
        }
      if (life_ground_is_at_edge (&search->ground, &(LifeRect){ cell.x, cell.y, cell.x, cell.y }))
        cluster->at_edge = TRUE;
      visit_neighbours (&search->ground, envelope, visit, queue);
    }
  return TRUE;
}

typedef struct
{
  LifeWalker origin;
  const LifeGround *ground;
  LifeBuilder *builder;
} Drawing;

static gboolean
draw_cell (LifePoint point, uint8_t state, gpointer data)
{
  const Drawing *drawing = data;
  LifeWalker walker = drawing->origin;

  if (!life_walker_walk (&walker, drawing->ground, point))
    return FALSE;

  life_builder_set_cell (drawing->builder, walker.cell, state);
  return TRUE;
}

gboolean
life_object_draw (const LifeObject *object,
                  const LifeGround *ground,
                  int64_t age,
                  LifeBuilder *builder)
{
  /* By a dead edge the origin may be off the grid while the cells are on it. */
  static const LifeGround PLANE = { { LIFE_GRID_UNBOUNDED },
                                    { -LIFE_LIMIT, -LIFE_LIMIT, LIFE_LIMIT - 1, LIFE_LIMIT - 1 } };
  Drawing drawing = { object->anchor, life_ground_is_joined (ground) ? ground : &PLANE, builder };
  LifePoint offset;
  const LifePattern *phase = life_cycle_get_phase (object->cycle, age, &offset);

  return life_walker_walk (&drawing.origin, drawing.ground, offset) &&
         life_pattern_foreach_cell (phase, NULL, draw_cell, &drawing);
}

static gboolean
objects_match (LifeSearch *search,
               const LifeObject *objects,
               guint n_objects,
               int64_t age,
               const LifePattern *pattern)
{
  g_autoptr (LifeBuilder) builder = NULL;
  g_autoptr (LifePattern) drawn = NULL;
  LifeCount population = 0;
  LifePoint offset;

  for (guint i = 0; i < n_objects; i++)
    population +=
        life_pattern_get_population (life_cycle_get_phase (objects[i].cycle, age, &offset));
  if (population != life_pattern_get_population (pattern))
    return FALSE;

  builder = life_builder_new (search->store);
  for (guint i = 0; i < n_objects; i++)
    if (!life_object_draw (&objects[i], &search->ground, age, builder))
      return FALSE;

  drawn = life_builder_finish (builder);
  return life_pattern_equal (drawn, pattern);
}

gboolean
life_ash_matches (LifeSearch *search, const LifeAsh *ash, const LifeBoard *board)
{
  return objects_match (search, (const LifeObject *) ash->objects->data, ash->objects->len,
                        board->generation - ash->board.generation, board->pattern);
}

/* Whether @alone, on its grid, goes through each phase that @object has on the plane. */
static gboolean
ignores_edge (LifeSearch *search, const LifeObject *object, const LifeBoard *alone)
{
  g_auto (LifeBoard) board = { 0 };

  life_board_set (&board, alone);
  for (int64_t age = 1; age <= (int64_t) object->cycle->period; age++)
    if (!life_search_advance (search, search->object_stepper, &board, 1) ||
        !objects_match (search, object, 1, age, board.pattern))
      return FALSE;
  return TRUE;
}

/* A cluster is taken as an object of the plane where it can be. One that leans on a dead edge or
 * goes right round the grid is run where it lies. */
static gboolean
recognise (LifeSearch *search, const LifeAsh *ash, Cluster *cluster, LifeObject *object)
{
  const LifePoint corner = life_cells_normalise (cluster->unfolded);
  g_auto (LifeBoard) alone = { 0 };

  object->anchor = cluster->seed;
  life_walker_walk (&object->anchor, &search->ground, corner);
  object->cycle =
      life_cycle_find_shape (search, cluster->unfolded, ash->board.generation, ash->window);
  if (!cluster->at_edge)
    return object->cycle != NULL;

  alone = (LifeBoard){ life_cells_to_pattern (cluster->in_place, search->store),
                       life_rule_ref (search->start.rule), ash->board.generation };
  if (object->cycle != NULL && ignores_edge (search, object, &alone))
    return TRUE;

  g_clear_pointer (&object->cycle, life_cycle_unref);
  object->anchor = LIFE_WALKER_AT ((LifePoint){ 0 });
  object->cycle = life_cycle_find (search, search->object_stepper, &alone, ash->window);
  return object->cycle != NULL;
}

static void
clear_object (gpointer data)
{
  LifeObject *object = data;

  life_cycle_unref (object->cycle);
}

LifeAsh *
life_ash_new (uint64_t window)
{
  LifeAsh *ash = g_new0 (LifeAsh, 1);

  ash->window = window;
  ash->objects = g_array_new (FALSE, FALSE, sizeof (LifeObject));
  g_array_set_clear_func (ash->objects, clear_object);
  return ash;
}

static gboolean
watch (LifeSearch *search, LifeEnvelope *envelope, LifeBoard *board, uint64_t generations)
{
  GError *error = NULL;

  return life_envelope_record (envelope, search->board_stepper, board, generations, NULL,
                               &search->monitor, &error) ||
         life_search_stop (search, error);
}

LifeAsh *
life_ash_find (LifeSearch *search, LifeBoard *board, uint64_t lead, uint64_t window)
{
  g_autoptr (LifeEnvelope) envelope = life_envelope_new ();
  g_autoptr (LifeAsh) ash = life_ash_new (window);
  LifePoint seed;

  if (!watch (search, envelope, board, lead))
    return NULL;
  life_board_set (&ash->board, board);
  if (!watch (search, envelope, board, window))
    return NULL;

  while (life_envelope_take_any (envelope, &seed))
    {
      g_auto (Cluster) cluster = { LIFE_WALKER_AT (seed), life_cells_new (), life_cells_new () };
      LifeObject object;

      if (!flood (search, envelope, ash->board.pattern, &cluster))
        return NULL;
      if (cluster.unfolded->len == 0)
        continue;
      if (!cover (search, &ash->lease, ash->objects->len * OBJECT_COST) ||
          !recognise (search, ash, &cluster, &object))
        return NULL;
      g_array_append_val (ash->objects, object);
    }
  return g_steal_pointer (&ash);
}

void
life_ash_free (LifeAsh *ash)
{
  g_array_unref (ash->objects);
  life_board_clear (&ash->board);
  life_lease_clear (&ash->lease);
  g_free (ash);
}
