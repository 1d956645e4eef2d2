#include "life-squares.h"

#include "life-streams.h"

#define GRAIN 8

/* No leaf is of this kind. */
#define NOT_FOUND LIFE_KIND_CELL

struct LifeSquares
{
  const LifeKernel *kernel;
  LifeThreadPool *threads;
  LifeScratch *scratches[LIFE_MAX_THREADS];

  /* Of the batch in hand. */
  const LifeStore *store;
  LifeProgram *program;
  LifeNode (*leaves)[4];
  LifeNode *middles;
  uint8_t *strays;
  uint32_t generations;
  uint32_t parity;
  uint32_t hashes[LIFE_MAX_SQUARES];
  LifeLeaf *cells;
};

LifeSquares *
life_squares_new (const LifeKernel *kernel, LifeThreadPool *threads)
{
  LifeSquares *self = g_new0 (LifeSquares, 1);

  self->kernel = kernel;
  self->threads = threads;
  self->cells = g_new (LifeLeaf, LIFE_MAX_SQUARES);
  return self;
}

void
life_squares_free (LifeSquares *self)
{
  for (uint32_t i = 0; i < LIFE_MAX_THREADS; i++)
    g_clear_pointer (&self->scratches[i], life_scratch_free);
  g_free (self->cells);
  g_free (self);
}

static void
prefetch_plane (const LifeStore *store, LifeNode leaf)
{
  const uint32_t *rows = life_store_get_plane (store, leaf);

  __builtin_prefetch (rows);
  __builtin_prefetch (rows + LIFE_LEAF_SIDE / 2);
}

/* Returns the diagonals that it strays from. */
static uint8_t
run_kernel (const LifeSquares *self,
            LifeScratch *scratch,
            const LifeNode leaves[4],
            LifeLeaf *middle)
{
  LifeSquare square;

  if ((leaves[0] | leaves[1] | leaves[2] | leaves[3]) == LIFE_NODE_EMPTY)
    {
      middle->n_planes = 0;
      return 0;
    }

  for (uint32_t i = 0; i < 4; i++)
    {
      LifeNode planes[LIFE_STACK_SIZE];
      uint32_t n_planes;

      if (self->program->n_states == 2)
        {
          square.planes[0][i] = life_store_get_plane (self->store, leaves[i]);
          continue;
        }

      n_planes = life_store_unstack (self->store, leaves[i], planes);
      for (uint32_t p = 0; p < self->program->n_leaf_planes; p++)
        square.planes[p][i] =
            life_store_get_plane (self->store, p < n_planes ? planes[p] : LIFE_NODE_EMPTY);
    }

  self->kernel->step_square (scratch, &square, self->generations, self->parity, middle);

  if (self->program->n_states > 2 || self->generations < LIFE_LEAF_SIDE / 2)
    return LIFE_FALLING | LIFE_RISING;
  return life_streams_find_strays (square.planes[0], middle->planes[0]);
}

/* Steps some of the squares, and looks for their middles among the plain leaves. It only reads. */
static void
step_some (uint32_t worker, uint32_t start, uint32_t end, gpointer data)
{
  LifeSquares *self = data;
  const LifeStore *store = self->store;

  life_scratch_update (&self->scratches[worker], self->program);
  for (uint32_t i = start * 4; self->program->n_states == 2 && i < end * 4; i++)
    prefetch_plane (store, self->leaves[i / 4][i % 4]);

  for (uint32_t i = start; i < end; i++)
    {
      self->strays[i] =
          run_kernel (self, self->scratches[worker], self->leaves[i], &self->cells[i]);
      self->middles[i] = NOT_FOUND;
    }

  for (uint32_t i = start; i < end; i++)
    if (self->cells[i].n_planes == 1)
      {
        self->hashes[i] = life_plane_hash (self->cells[i].planes[0]);
        __builtin_prefetch (life_table_get_bucket (&store->planes.table, self->hashes[i]));
      }

  for (uint32_t i = start; i < end; i++)
    if (self->cells[i].n_planes == 1)
      {
        self->middles[i] = life_table_guess (&store->planes.table, self->hashes[i]);
        prefetch_plane (store, self->middles[i]);
      }

  for (uint32_t i = start; i < end; i++)
    if (self->cells[i].n_planes == 1)
      {
        const LifeNode guess = self->middles[i];

        if (memcmp (life_store_get_plane (store, guess), self->cells[i].planes[0],
                    LIFE_PLANE_SIZE) != 0)
          self->middles[i] = NOT_FOUND;
        else if (guess != LIFE_NODE_EMPTY)
          self->middles[i] |= LIFE_KIND_PLANE;
      }
}

void
life_squares_step (LifeSquares *self,
                   const LifeRun *run,
                   LifeNode (*leaves)[4],
                   uint32_t n,
                   uint32_t generations,
                   uint32_t parity,
                   LifeNode *middles,
                   uint8_t *strays)
{
  self->store = run->store;
  self->program = run->program;
  self->leaves = leaves;
  self->middles = middles;
  self->strays = strays;
  self->generations = generations;
  self->parity = parity;

  life_thread_pool_run (self->threads, n, GRAIN, step_some, self);

  for (uint32_t i = 0; i < n; i++)
    if (middles[i] == NOT_FOUND)
      middles[i] =
          self->cells[i].n_planes == 1
              ? life_store_intern_plane (run->store, self->cells[i].planes[0], self->hashes[i])
              : life_store_make_leaf (run->store, &self->cells[i]);
}
