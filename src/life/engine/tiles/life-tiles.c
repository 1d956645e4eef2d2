/* The tiles stepper.
 *
 * The plane is cut into tiles of 64×64 cells, of which only those near live cells exist. A tile
 * holds two generations, one of each parity, and a step overwrites the older. So it sees what
 * changed against two generations ago. If nothing did, in a tile or along its border, then its next
 * generation is the one that it holds already: the tile can sleep, blinkers and all, at no cost.
 *
 * Within a tile, only the bands of rows that a change can reach are stepped.
 *
 * A change that reaches a sleeping tile wakes it at once. Going to sleep is in no such hurry, and
 * is decided in a review every few generations. Between the two, the list of tiles stays as it is,
 * and a generation is one loop for the threads to share.
 *
 * On a bounded grid, cells just off the edge are ghosts: stepping leaves them alone, and they are
 * set whenever the cell that they show changes. That costs nothing where the edge is quiet. */

#include "life-tiles.h"

#include "life-field.h"
#include "life-store-private.h"
#include "life-thread-pool.h"

#define GENERATIONS_PER_REVIEW 8

/* It has many small factors, so that it has most of them in common with a period. */
#define GENERATIONS_PER_SAMPLE 720

/* These are in tiles under Conway's rule, which take about 50 ns each. */
#define MIN_GRAIN 32
#define WORK_PER_POLL 8192

/* Longer pieces let the kernel fetch further ahead, but the threads need enough to share. */
#define PIECES_PER_THREAD 4

#define LOADS_PER_POLL 256

/* At a deadline the stepper goes on to a multiple of this from the target, which suits HashLife. */
#define HANDOVER_ALIGNMENT 16

typedef struct
{
  alignas (64) LifeScratch *scratch;
  GPtrArray *alarmed;
} Workplace;

struct LifeTiles
{
  Workplace workplaces[LIFE_MAX_THREADS];
  const LifeKernel *kernel;
  LifeThreadPool *pool;
  uint32_t n_threads;

  LifeField *field;
  LifeBoard board; /* what the field held when it was last in the tree */
  int64_t generation;
  uint32_t until_review;
  uint64_t work; /* since the last poll */
};

LifeTiles *
life_tiles_new (const LifeKernel *kernel, uint32_t n_threads)
{
  LifeTiles *self = g_aligned_alloc0 (1, sizeof (LifeTiles), alignof (LifeTiles));

  self->kernel = kernel;
  self->n_threads = n_threads > 0 ? n_threads : g_get_num_processors ();
  self->pool = life_thread_pool_new (n_threads);
  return self;
}

void
life_tiles_forget (LifeTiles *self)
{
  g_clear_pointer (&self->field, life_field_free);
  life_board_clear (&self->board);
}

void
life_tiles_free (LifeTiles *self)
{
  life_thread_pool_free (self->pool);
  life_tiles_forget (self);
  for (uint32_t i = 0; i < LIFE_MAX_THREADS; i++)
    {
      g_clear_pointer (&self->workplaces[i].scratch, life_scratch_free);
      g_clear_pointer (&self->workplaces[i].alarmed, g_ptr_array_unref);
    }
  g_aligned_free (self);
}

gboolean
life_tiles_is_ready (const LifeTiles *self, const LifeRun *run)
{
  return life_run_follows (run, &self->board);
}

typedef struct
{
  const LifeStore *store;
  GHashTable *places; /* of the nodes seen, in counts, plus 1 */
  GArray *counts;
  double n_distinct;
} Count;

static double
count_tiles (Count *count, LifeNode node, uint32_t level)
{
  const guint place =
      GPOINTER_TO_UINT (g_hash_table_lookup (count->places, GUINT_TO_POINTER (node)));
  double sum = level == LIFE_TILE_LEVEL;

  if (node == LIFE_NODE_EMPTY)
    return 0;
  if (place > 0)
    return g_array_index (count->counts, double, place - 1);

  count->n_distinct += sum;
  for (uint32_t i = 0; level > LIFE_TILE_LEVEL && i < 4; i++)
    sum += count_tiles (count, life_store_get_children (count->store, node)[i], level - 1);

  g_array_append_val (count->counts, sum);
  g_hash_table_insert (count->places, GUINT_TO_POINTER (node),
                       GUINT_TO_POINTER (count->counts->len));
  return sum;
}

LifeTileCount
life_tiles_count (const LifePattern *pattern)
{
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (double));
  Count count = { pattern->store, places, counts };
  const double n_tiles = count_tiles (&count, pattern->root, pattern->level);

  return (LifeTileCount){ n_tiles, count.n_distinct };
}

static gboolean
afford (LifeRun *run, uint64_t n_tiles)
{
  life_store_afford (run->store, life_field_get_cost (run->program, n_tiles));
  return life_run_check (run);
}

/* Returns FALSE for an error or a cancellation. The deadline can wait. */
static gboolean
poll (LifeTiles *self, LifeRun *run)
{
  self->work = 0;
  life_run_poll (run, (double) (self->generation - run->board->generation));
  return run->error == NULL;
}

static gboolean
load_node (LifeTiles *self, LifeRun *run, LifeNode node, uint32_t level, LifePoint corner)
{
  const int64_t half = INT64_C (1) << (level - 1);

  if (node == LIFE_NODE_EMPTY)
    return TRUE;

  if (level == LIFE_TILE_LEVEL)
    {
      life_field_load_tile (self->field, corner, node, self->generation & 1);
      return ++self->work < LOADS_PER_POLL ||
             (afford (run, g_hash_table_size (self->field->tiles)) && poll (self, run));
    }

  for (uint32_t i = 0; i < 4; i++)
    if (!load_node (self, run, life_store_get_children (run->store, node)[i], level - 1,
                    (LifePoint){ corner.x + (i & 1) * half, corner.y + (i >> 1) * half }))
      return FALSE;
  return TRUE;
}

static gboolean
load (LifeTiles *self, LifeRun *run)
{
  LifePattern *pattern = run->board->pattern;
  const uint32_t level = MAX (pattern->level, LIFE_TILE_LEVEL + 1);
  const int64_t half = INT64_C (1) << (level - 1);
  double n_tiles = 0;

  life_tiles_forget (self);

  /* A tree can stand for more tiles than any memory holds, so count them if there may be many. */
  if (pattern->population > run->store->budget / life_field_get_cost (run->program, 1))
    n_tiles = life_tiles_count (pattern).n_tiles;
  if (!afford (run, (uint64_t) MIN (n_tiles, UINT32_MAX * 1024.0)))
    return FALSE;

  self->field = life_field_new (run->program, pattern, self->generation & 1);
  self->until_review = GENERATIONS_PER_REVIEW;
  return load_node (self, run, life_pattern_get_root_at (pattern, level), level,
                    (LifePoint){ -half, -half }) &&
         life_run_check (run);
}

static void
step_piece (uint32_t worker, uint32_t start, uint32_t end, gpointer data)
{
  LifeTiles *self = data;
  Workplace *place = &self->workplaces[worker];
  LifeTile *alarmed[LIFE_MAX_TILES_AT_ONCE];
  size_t n_alarmed;

  life_scratch_update (&place->scratch, self->field->program);
  if (place->alarmed == NULL)
    place->alarmed = g_ptr_array_new ();

  n_alarmed =
      self->kernel->step_tiles (place->scratch, (LifeTile **) self->field->awake->pdata + start,
                                end - start, self->generation & 1, alarmed);
  for (size_t i = 0; i < n_alarmed; i++)
    g_ptr_array_add (place->alarmed, alarmed[i]);
}

static uint32_t
get_grain (const LifeTiles *self)
{
  const uint32_t n_pieces = PIECES_PER_THREAD * self->n_threads;
  const uint32_t least = MAX (MIN_GRAIN / self->field->program->cost, 2);

  return CLAMP (self->field->awake->len / n_pieces, least, LIFE_MAX_TILES_AT_ONCE);
}

/* Returns FALSE if a cell would leave the coordinate range. The last generation is still whole. */
static gboolean
step (LifeTiles *self)
{
  LifeField *field = self->field;
  const uint32_t next = ~self->generation & 1;
  const uint32_t n_workers =
      life_thread_pool_run (self->pool, field->awake->len, get_grain (self), step_piece, self);
  gboolean in_range = TRUE;

  for (uint32_t worker = 0; worker < n_workers; worker++)
    {
      GPtrArray *alarmed = self->workplaces[worker].alarmed;

      if (alarmed == NULL || alarmed->len == 0)
        continue;

      for (guint i = 0; i < alarmed->len; i++)
        {
          LifeTile *tile = alarmed->pdata[i];

          in_range &= life_rect_contains (&LIFE_RECT_ALL, tile->corner);
          life_field_spread_change (field, tile, next);
        }
      g_ptr_array_set_size (alarmed, 0);
    }

  if (!in_range)
    return FALSE;

  self->generation++;
  self->work += (uint64_t) (field->awake->len + 1) * field->program->cost;
  if (--self->until_review == 0)
    {
      life_field_review (field);
      self->until_review = GENERATIONS_PER_REVIEW;
    }
  return TRUE;
}

static gboolean
commit (LifeTiles *self, LifeRun *run)
{
  if (!life_run_commit (run, life_field_get_pattern (self->field, self->generation & 1),
                        self->generation))
    {
      life_tiles_forget (self);
      return FALSE;
    }

  life_board_set (&self->board, run->board);
  return TRUE;
}

/* The search for a cycle, by Brent's method: each sample is compared with one that is kept, and
 * that one is replaced after ever longer waits. */
typedef struct
{
  LifeBoard kept;
  int64_t wait;
} Cycle;

/* All on a finite grid repeats in the end, and HashLife is not there to find that out. */
static gboolean
skip_cycles (LifeTiles *self, LifeRun *run, Cycle *cycle)
{
  const int64_t period = self->generation - cycle->kept.generation;

  if (!commit (self, run))
    return FALSE;
  life_store_tidy (run->store);

  if (life_run_follows (run, &cycle->kept))
    {
      self->generation += (run->target - self->generation) / period * period;
    }
  else if (cycle->kept.pattern == NULL || period >= cycle->wait)
    {
      life_board_set (&cycle->kept, run->board);
      cycle->wait = MAX (cycle->wait * 2, GENERATIONS_PER_SAMPLE);
    }
  return TRUE;
}

/* Returns whether the field is fit to go on from. */
static gboolean
run_field (LifeTiles *self, LifeRun *run, Cycle *cycle)
{
  const LifeTopology *grid = &self->field->seams.topology;
  const gboolean is_finite = grid->width > 0 && grid->height > 0;
  guint n_afforded = 0;

  while (self->generation < run->target && self->field->awake->len > 0)
    {
      const guint n_tiles = g_hash_table_size (self->field->tiles);

      if (n_tiles > n_afforded && !afford (run, n_tiles))
        return FALSE;
      n_afforded = n_tiles;

      if (!step (self))
        {
          life_store_fail (run->store, LIFE_ERROR_LIMIT);
          return life_run_check (run);
        }

      if (is_finite && (self->generation - run->start) % GENERATIONS_PER_SAMPLE == 0)
        {
          if (!skip_cycles (self, run, cycle))
            return FALSE;
          n_afforded = 0;
        }

      if (self->work >= WORK_PER_POLL && !poll (self, run))
        return TRUE;
      if (run->overdue && (run->target - self->generation) % HANDOVER_ALIGNMENT == 0)
        return TRUE;
    }

  self->generation = run->target;
  return TRUE;
}

double
life_tiles_advance (LifeTiles *self, LifeRun *run)
{
  const int64_t first = run->board->generation;
  int64_t start;
  int64_t end;
  Cycle cycle = { 0 };
  gboolean fit;

  self->generation = first;
  run->overdue = FALSE;
  if (!life_tiles_is_ready (self, run) && !load (self, run))
    {
      life_tiles_forget (self);
      return 0;
    }

  start = life_get_work_time ();
  fit = run_field (self, run, &cycle);
  life_board_clear (&cycle.kept);
  end = life_get_work_time ();
  if (self->field != NULL && commit (self, run) && !fit)
    life_tiles_forget (self);

  /* Going back to the tree is a cost of the work only if the caller asked for it. */
  if (self->generation == run->target)
    end = life_get_work_time ();
  return (double) (end - start + 1) / (double) MAX (self->generation - first, 1);
}
