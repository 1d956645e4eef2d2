/* The incremental engine, which the faster ones are tested against.
 *
 * Each cell keeps its 3×3 block: which of its neighbours are alive, as an index into the rule's
 * table. A cell that is born or dies flips its bit in the blocks around it and marks those cells.
 * A generation examines the marked cells alone, since the others saw the same block last time and
 * did not change. It first lists all the changes, and only then applies them.
 *
 * A mark lasts for two generations if the rule alternates between two tables. */

#include "life-engine-private.h"
#include "life-patch.h"
#include "life-seams.h"
#include "life-store-private.h"

#define SIDE LIFE_LEAF_SIDE
#define CELLS_PER_POLL 4096
#define MIN_CHUNKS_TO_PRUNE 64

typedef struct
{
  uint16_t block;
  uint8_t state;
  uint8_t mark; /* how many more generations will examine it */
} Cell;

/* The cells of one leaf. */
typedef struct
{
  LifePoint corner;
  gboolean changed; /* since it was last in the tree */
  Cell cells[SIDE * SIDE];
} Chunk;

typedef struct
{
  Chunk *chunk;
  uint16_t index;
  uint8_t state; /* in a list of changes, the one that the cell does not have */
} Place;

typedef struct
{
  LifeBoard board; /* what the chunks held when they were last in the tree */
  LifeSeams seams;
  int64_t generation;
  uint8_t mark;
  GHashTable *chunks;
  Chunk *last_chunk;
  guint n_chunks_kept;
  GArray *marked;
  GArray *changes;
  GPtrArray *changed_chunks;
  uint32_t work;
} LifeIncremental;

static gpointer
create (const LifeEngineSetup *setup)
{
  LifeIncremental *self = g_new0 (LifeIncremental, 1);

  self->chunks = g_hash_table_new_full (life_corner_hash, life_corner_equal, g_free, NULL);
  self->marked = g_array_new (FALSE, FALSE, sizeof (Place));
  self->changes = g_array_new (FALSE, FALSE, sizeof (Place));
  self->changed_chunks = g_ptr_array_new ();
  return self;
}

static void
destroy (gpointer state)
{
  LifeIncremental *self = state;

  life_board_clear (&self->board);
  g_hash_table_unref (self->chunks);
  g_array_unref (self->marked);
  g_array_unref (self->changes);
  g_ptr_array_unref (self->changed_chunks);
  g_free (self);
}

static void
forget (LifeIncremental *self)
{
  life_board_clear (&self->board);
  g_hash_table_remove_all (self->chunks);
  g_array_set_size (self->marked, 0);
  g_ptr_array_set_size (self->changed_chunks, 0);
  self->last_chunk = NULL;
  self->n_chunks_kept = 0;
}

static Place
find_place (LifeIncremental *self, LifePoint point)
{
  const LifePoint corner = { point.x & -SIDE, point.y & -SIDE };
  Chunk *chunk = self->last_chunk;

  if (chunk == NULL || chunk->corner.x != corner.x || chunk->corner.y != corner.y)
    chunk = g_hash_table_lookup (self->chunks, &corner);
  if (chunk == NULL)
    {
      chunk = g_new0 (Chunk, 1);
      chunk->corner = corner;
      g_hash_table_add (self->chunks, chunk);
    }

  self->last_chunk = chunk;
  return (Place){ chunk, (uint16_t) ((point.y - corner.y) * SIDE + (point.x - corner.x)) };
}

static LifePoint
get_point (Place place)
{
  return (LifePoint){ place.chunk->corner.x + place.index % SIDE,
                      place.chunk->corner.y + place.index / SIDE };
}

static Cell *
get_cell (Place place)
{
  return &place.chunk->cells[place.index];
}

static void
mark (LifeIncremental *self, Place place)
{
  if (get_cell (place)->mark == 0)
    g_array_append_val (self->marked, place);
  get_cell (place)->mark = self->mark;
}

static void
flip_in_blocks (LifeIncremental *self, LifePoint point)
{
  /* Bit 0 of a block is its south-east cell, which is how the north-west neighbour sees @point. */
  for (int32_t bit = 0; bit < 9; bit++)
    {
      const LifePoint neighbour = { point.x + bit % 3 - 1, point.y + bit / 3 - 1 };

      if (life_rect_contains (&self->seams.rect, neighbour))
        {
          const Place place = find_place (self, neighbour);

          get_cell (place)->block ^= 1U << bit;
          mark (self, place);
        }
    }
}

/* Tells the neighbours of a cell that no longer has the state @old. */
static void
announce (LifeIncremental *self, Place place, uint8_t old)
{
  LifePoint ghosts[LIFE_MAX_GHOSTS];

  mark (self, place);
  if ((old == 1) == (get_cell (place)->state == 1))
    return;

  flip_in_blocks (self, get_point (place));
  for (uint32_t i = life_seams_find_ghosts (&self->seams, get_point (place), ghosts); i-- > 0;)
    flip_in_blocks (self, ghosts[i]);
}

/* Counts a cell's worth of work, and now and then asks whether to go on. */
static gboolean
may_go_on (LifeIncremental *self, LifeRun *run)
{
  uint64_t size;

  if (++self->work % CELLS_PER_POLL != 0)
    return TRUE;

  /* With room for the lists to double, and for every chunk to go back into the tree. */
  size = g_hash_table_size (self->chunks) * (sizeof (Chunk) + LIFE_MAX_PLANES * LIFE_PLANE_COST) +
         (uint64_t) self->marked->len * 4 * sizeof (Place);
  life_store_afford (run->store, size);
  return life_run_check (run) &&
         life_run_poll (run, (double) (self->generation - run->board->generation));
}

typedef struct
{
  LifeIncremental *self;
  LifeRun *run;
} Loader;

static gboolean
load_cell (LifePoint point, uint8_t state, gpointer data)
{
  const Loader *loader = data;
  const Place place = find_place (loader->self, point);

  get_cell (place)->state = state;
  announce (loader->self, place, 0);
  return may_go_on (loader->self, loader->run);
}

static gboolean
load (LifeIncremental *self, LifeRun *run)
{
  forget (self);
  life_board_set (&self->board, run->board);
  life_seams_init (&self->seams, life_rule_get_topology (run->board->rule));
  self->mark = life_rule_alternates (run->board->rule) ? 2 : 1;

  /* A tree can stand for more cells than any memory holds; that is best known before trying. */
  life_store_afford (run->store, (uint64_t) MIN (life_pattern_get_population (run->board->pattern) *
                                                     sizeof (Place),
                                                 INT64_MAX));
  return life_run_check (run) &&
         life_pattern_foreach_cell (run->board->pattern, NULL, load_cell, &(Loader){ self, run });
}

static uint8_t
get_next_state (const Cell *cell, const uint8_t *table, uint32_t n_states)
{
  if (cell->state <= 1 && table[cell->block] != 0)
    return 1;
  return cell->state == 0 ? 0 : (uint8_t) ((cell->state + 1U) % n_states);
}

static gboolean
list_changes (LifeIncremental *self, LifeRun *run)
{
  const uint8_t *table = life_rule_get_table (self->board.rule, self->generation);
  const uint32_t n_states = life_rule_get_n_states (self->board.rule);
  guint n_kept = 0;

  g_array_set_size (self->changes, 0);
  for (guint i = 0; i < self->marked->len; i++)
    {
      Place place = g_array_index (self->marked, Place, i);
      Cell *cell = get_cell (place);

      if (--cell->mark > 0)
        g_array_index (self->marked, Place, n_kept++) = place;

      place.state = get_next_state (cell, table, n_states);
      if (place.state != cell->state)
        {
          if (!life_rect_contains (&LIFE_RECT_ALL, place.chunk->corner))
            life_store_fail (run->store, LIFE_ERROR_LIMIT);
          g_array_append_val (self->changes, place);
        }
      if (!may_go_on (self, run))
        return FALSE;
    }

  g_array_set_size (self->marked, n_kept);
  return life_run_check (run);
}

static gboolean
apply_changes (LifeIncremental *self, LifeRun *run)
{
  /* All states change before anything can stop, so that they are always of one generation. */
  for (guint i = 0; i < self->changes->len; i++)
    {
      Place *place = &g_array_index (self->changes, Place, i);
      const uint8_t old = get_cell (*place)->state;

      get_cell (*place)->state = place->state;
      place->state = old;
      if (!place->chunk->changed)
        g_ptr_array_add (self->changed_chunks, place->chunk);
      place->chunk->changed = TRUE;
    }
  self->generation++;

  for (guint i = 0; i < self->changes->len; i++)
    {
      const Place place = g_array_index (self->changes, Place, i);

      announce (self, place, place.state);
      if (!may_go_on (self, run))
        return FALSE;
    }
  return TRUE;
}

static LifeNode
make_leaf (LifeStore *store, const Chunk *chunk, uint32_t n_planes)
{
  LifeLeaf leaf = { .n_planes = n_planes };

  for (uint32_t i = 0; i < SIDE * SIDE; i++)
    for (uint32_t state = chunk->cells[i].state, p = 0; state != 0; state >>= 1, p++)
      leaf.planes[p][i / SIDE] |= (state & 1) << (i % SIDE);
  return life_store_make_leaf (store, &leaf);
}

static gboolean
commit (LifeIncremental *self, LifeRun *run)
{
  const uint32_t n_planes = g_bit_storage (life_rule_get_n_states (self->board.rule) - 1);
  const guint n = self->changed_chunks->len;
  g_autofree LifePatch *patches = g_new (LifePatch, n);

  for (guint i = 0; i < n; i++)
    {
      Chunk *chunk = g_ptr_array_index (self->changed_chunks, i);

      patches[i] = (LifePatch){ chunk->corner, make_leaf (run->store, chunk, n_planes) };
      chunk->changed = FALSE;
    }
  g_ptr_array_set_size (self->changed_chunks, 0);

  if (!life_run_commit (run, life_pattern_patch (run->board->pattern, LIFE_LEAF_LEVEL, patches, n),
                        self->generation))
    {
      forget (self);
      return FALSE;
    }

  life_board_set (&self->board, run->board);
  return TRUE;
}

static gboolean
is_blank (gpointer key, gpointer value, gpointer data)
{
  static const Chunk blank = { 0 };
  const Chunk *chunk = key;

  return memcmp (chunk->cells, blank.cells, sizeof blank.cells) == 0;
}

/* Frees the chunks that spaceships have left behind. */
static gboolean
prune (LifeIncremental *self, LifeRun *run)
{
  if (g_hash_table_size (self->chunks) < 2 * self->n_chunks_kept + MIN_CHUNKS_TO_PRUNE)
    return TRUE;
  if (!commit (self, run))
    return FALSE;

  life_store_tidy (run->store);
  g_hash_table_foreach_remove (self->chunks, is_blank, NULL);
  self->n_chunks_kept = g_hash_table_size (self->chunks);
  self->last_chunk = NULL;
  return TRUE;
}

static void
advance (gpointer state, LifeRun *run)
{
  LifeIncremental *self = state;
  gboolean going;

  self->generation = run->board->generation;
  going = life_run_follows (run, &self->board) || load (self, run);

  while (going && self->generation < run->target)
    {
      if (self->marked->len == 0)
        self->generation = run->target;
      else
        going = list_changes (self, run) && apply_changes (self, run) && prune (self, run);

      /* After a commit that failed, there is nothing left to put back. */
      if (self->board.pattern == NULL)
        return;
    }

  if (commit (self, run) && !going)
    forget (self);
}

const LifeEngine life_engine_incremental = {
  .name = "incremental",
  .supports = life_engine_supports_tables,
  .create = create,
  .destroy = destroy,
  .advance = advance,
};
