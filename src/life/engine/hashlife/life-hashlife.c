/* HashLife.
 *
 * Nothing travels faster than a cell a generation, so a square of side 2^n decides its own middle,
 * of half the side, for 2^(n-2) generations. That middle is the node's result. It comes from the
 * results of nine overlapping squares of half the side, which are half way there, and then from
 * those of the four squares that these make up. Equal squares are one node, so each result is
 * worked out once, wherever and whenever the square turns up. For a shorter step, the larger
 * squares leave out the second half, and just take the middles of the four.
 *
 * The recursion ends at 64×64 cells, which a kernel runs for 16 generations in about the time of a
 * few cache misses. Above that, the misses are the cost, and one node's look-ups are too few, and
 * too dependent on one another, to overlap them. So the recursion takes a batch of nodes of one
 * level through each stage together, and prefetches for all of them before it waits for any.
 *
 * Results are a cache. The store may be collected in mid-step, with the nodes that the recursion
 * holds kept in frames where the collector can see them. What is lost is worked out again. */

#include "life-hashlife.h"

#include "life-batch.h"
#include "life-byte-square.h"

#define BASE_LEVEL 6

/* A root is padded twice for a step, and the longest step needs a level more. */
#define N_LEVELS (LIFE_MAX_LEVEL + 4)

#define BATCH LIFE_BATCH
#define NODES_PER_POLL 128
#define FIRST_EXPONENT 4

/* The cache starts at this size, and the store lets it grow. */
#define SMALL_CACHE (16 * LIFE_MIB)

/* What one level of the recursion holds. Leftovers are harmless, as collections keep them too. */
typedef struct
{
  LifeNode nodes[BATCH];
  LifeNode nines[BATCH * 9];
  LifeNode fours[BATCH][4];
} Frame;

/* The part of one level's batch that the batch below it stands for. */
typedef struct
{
  float start;
  float length;
} Share;

struct LifeHashlife
{
  const LifeKernel *kernel;
  LifeScratch *scratch;
  uint32_t max_exponent;

  /* Of the step in hand. */
  LifeRun *run;
  LifeStore *store;
  const LifeProgram *program;
  uint32_t exponent;
  uint32_t parity;
  uint32_t top_level;
  uint64_t size_limit;
  int32_t until_poll;
  gboolean stopped;
  uint16_t keys[N_LEVELS];
  Share shares[N_LEVELS];
  Frame frames[N_LEVELS];
};

LifeHashlife *
life_hashlife_new (const LifeKernel *kernel)
{
  LifeHashlife *self = g_new0 (LifeHashlife, 1);

  self->kernel = kernel;
  self->max_exponent = FIRST_EXPONENT;
  return self;
}

void
life_hashlife_free (LifeHashlife *self)
{
  g_clear_pointer (&self->scratch, life_scratch_free);
  g_free (self);
}

static void
collect (LifeHashlife *self, uint32_t level)
{
  const LifeNode *roots = (const LifeNode *) &self->frames[level];
  const size_t n_roots = (self->top_level + 1 - level) * (sizeof (Frame) / sizeof (LifeNode));

  memset (self->frames, 0, level * sizeof (Frame));
  life_store_collect_cache (self->store, roots, n_roots);
  self->size_limit = life_store_get_cache_limit (self->store);
}

static double
get_progress (const LifeHashlife *self, uint32_t level)
{
  double fraction = 0;

  for (uint32_t i = level + 1; i <= self->top_level; i++)
    fraction = self->shares[i].start + self->shares[i].length * fraction;
  return fraction;
}

static G_GNUC_NO_INLINE void
attend (LifeHashlife *self, uint32_t level)
{
  const double stride = (double) (INT64_C (1) << self->exponent);

  self->until_poll = NODES_PER_POLL;
  self->size_limit = life_store_get_cache_limit (self->store);
  if (self->store->size > self->size_limit && !self->store->failed)
    collect (self, level);
  self->stopped =
      self->store->failed || !life_run_poll (self->run, stride * get_progress (self, level));
}

/* The middle of four leaves, some generations on. */
static void
run_kernel (LifeHashlife *self, const LifeNode leaves[4], uint32_t generations, LifeLeaf *middle)
{
  LifeSquare square;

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

  if (self->program->has_circuits)
    self->kernel->step_square (self->scratch, &square, generations, self->parity, middle);
  else
    life_byte_square_step (self->program, &square, generations, self->parity, middle);
}

/* Finds the results of nodes of the base level. */
static void
work_out_squares (LifeHashlife *self, const LifeNode *nodes, uint32_t n, LifeNode *results)
{
  const uint32_t generations = 1U << MIN (self->exponent, BASE_LEVEL - 2);
  LifeStore *store = self->store;
  LifeLeaf leaves[BATCH];
  uint32_t hashes[BATCH];

  for (uint32_t i = 0; self->program->n_states == 2 && i < n * 4; i++)
    {
      const uint32_t *rows = life_store_get_plane (
          store, life_store_get_record (store, nodes[i / 4])->children[i % 4]);

      __builtin_prefetch (rows);
      __builtin_prefetch (rows + LIFE_LEAF_SIDE / 2);
    }

  for (uint32_t i = 0; i < n; i++)
    {
      run_kernel (self, life_store_get_record (store, nodes[i])->children, generations, &leaves[i]);
      hashes[i] = life_plane_hash (leaves[i].planes[0]);
      __builtin_prefetch (life_pool_first_slot (&store->planes, hashes[i]));
    }

  for (uint32_t i = 0; i < n; i++)
    results[i] = leaves[i].n_planes == 1
                     ? life_store_intern_plane (store, leaves[i].planes[0], hashes[i])
                     : life_store_make_leaf (store, &leaves[i]);
}

/* The middles of squares of four nodes of @level. Overwrites @squares. */
static void
find_middles (
    LifeHashlife *self, LifeNode (*squares)[4], uint32_t n, uint32_t level, LifeNode *middles)
{
  if (level > LIFE_LEAF_LEVEL)
    {
      for (uint32_t i = 0; i < n; i++)
        for (uint32_t j = 0; j < 4; j++)
          squares[i][j] = life_store_get_record (self->store, squares[i][j])->children[3 - j];
      life_batch_join (self->store, squares, n, middles);
      return;
    }

  for (uint32_t i = 0; i < n; i++)
    {
      LifeLeaf leaf;

      leaf.n_planes = 0;
      if ((squares[i][0] | squares[i][1] | squares[i][2] | squares[i][3]) != LIFE_NODE_EMPTY)
        run_kernel (self, squares[i], 0, &leaf);
      middles[i] = life_store_make_leaf (self->store, &leaf);
    }
}

static void solve (LifeHashlife *self, LifeNode *nodes, uint32_t n, uint32_t level, Share share);

/* Finds the results of the first @n nodes of a frame. They are junk once the step has stopped. */
static void
work_out (LifeHashlife *self, uint32_t n, uint32_t level, LifeNode *results)
{
  const gboolean has_two_halves = level - 2 <= self->exponent;
  LifeStore *store = self->store;
  Frame *frame = &self->frames[level];
  LifeNode *fours = (LifeNode *) frame->fours;
  LifeNode quarters[BATCH * 4][4];

  life_batch_find_nines (store, frame->nodes, n, frame->nines);
  solve (self, frame->nines, n * 9, level - 1, (Share){ 0, has_two_halves ? 0.5F : 1 });
  life_batch_find_quarters (frame->nines, n, quarters);

  if (has_two_halves)
    {
      life_batch_join (store, quarters, n * 4, fours);
      solve (self, fours, n * 4, level - 1, (Share){ 0.5F, 0.5F });
    }
  else
    {
      find_middles (self, quarters, n * 4, level - 2, fours);
    }
  life_batch_join (store, frame->fours, n, results);
}

/* Finds and remembers the results of the first @n nodes of a frame, unless the step stops. */
static gboolean
solve_batch (LifeHashlife *self, uint32_t n, uint32_t level, LifeNode *results)
{
  const LifeNode *nodes = self->frames[level].nodes;

  self->until_poll -= (int32_t) n;
  if (self->until_poll <= 0 || self->store->size > self->size_limit)
    attend (self, level);
  if (self->stopped)
    return FALSE;

  if (level == BASE_LEVEL)
    work_out_squares (self, nodes, n, results);
  else
    work_out (self, n, level, results);

  self->stopped |= self->store->failed;
  for (uint32_t i = 0; i < n && !self->stopped; i++)
    {
      LifeRecord *record = life_store_get_record (self->store, nodes[i]);

      record->result = results[i];
      record->result_key = self->keys[level];
    }
  return !self->stopped;
}

/* Replaces a node with its result if that is known. Branchless, because the outcome is
 * unpredictable. */
static inline gboolean
recall (LifeStore *store, LifeNode *node, uint16_t key)
{
  LifeRecord *record = life_store_get_record (store, *node);
  const uint32_t known = record->result_key == key;

  record->reused |= known;
  *node ^= (*node ^ record->result) & -known;
  return (gboolean) (known | (*node == LIFE_NODE_EMPTY));
}

/* Replaces nodes of @level, which collections spare, with their results. */
static void
solve (LifeHashlife *self, LifeNode *nodes, uint32_t n, uint32_t level, Share share)
{
  const uint16_t key = self->keys[level];
  LifeNode *batch = self->frames[level].nodes;
  uint8_t unknown[BATCH * 9]; /* places in nodes */
  uint8_t answers[BATCH * 9]; /* for each of those, its place in the batch */
  uint32_t n_unknown = 0;

  for (uint32_t i = 0; i < n; i++)
    {
      unknown[n_unknown] = (uint8_t) i;
      n_unknown += !recall (self->store, &nodes[i], key);
    }

  for (uint32_t first = 0, next = 0; first < n_unknown && !self->stopped; first = next)
    {
      LifeNode results[BATCH];
      uint32_t n_batched = 0;
      uint32_t end = first;

      for (; next < n_unknown && n_batched < BATCH; next++)
        {
          LifeNode *node = &nodes[unknown[next]];
          uint32_t place = n_batched;

          if (first > 0 && recall (self->store, node, key))
            continue;

          for (uint32_t i = 0; i < n_batched; i++)
            place = batch[i] == *node ? i : place;
          batch[place] = *node;
          n_batched += place == n_batched;
          unknown[end] = unknown[next];
          answers[end++] = (uint8_t) place;
        }

      self->shares[level + 1] =
          (Share){ share.start + share.length * (float) first / (float) n_unknown,
                   share.length * (float) (next - first) / (float) n_unknown };
      if (n_batched > 0 && solve_batch (self, n_batched, level, results))
        for (uint32_t i = first; i < end; i++)
          nodes[unknown[i]] = results[answers[i]];
    }

  /* Nodes of the wrong level must not go on up. */
  if (self->stopped)
    memset (nodes, 0, n * sizeof *nodes);
}

void
life_hashlife_slow_down (LifeHashlife *self)
{
  self->max_exponent = FIRST_EXPONENT;
}

/* Ending on a multiple of the step from the target keeps the steps in phase with one another. */
int64_t
life_hashlife_get_stride (const LifeHashlife *self, const LifeRun *run)
{
  const int64_t left = run->target - run->board->generation;

  return MIN (left & -left, INT64_C (1) << self->max_exponent);
}

static void
prepare (LifeHashlife *self, LifeRun *run)
{
  const LifeBoard *board = run->board;

  if (run->program->has_circuits)
    life_scratch_update (&self->scratch, run->program);
  life_store_claim_results (run->store, life_rule_get_digest (board->rule));
  run->store->cache_size = MAX (run->store->cache_size, SMALL_CACHE);

  self->run = run;
  self->store = run->store;
  self->program = run->program;
  self->exponent = (uint32_t) __builtin_ctzll (life_hashlife_get_stride (self, run));
  self->parity = life_rule_alternates (board->rule) && board->generation % 2 != 0;
  self->size_limit = life_store_get_cache_limit (run->store);
  self->until_poll = 1;
  self->stopped = FALSE;

  /* The result has to hold the pattern and all that it can grow into. */
  self->top_level = MAX (board->pattern->level, self->exponent + 1) + 2;
  memset (&self->frames[BASE_LEVEL], 0, (self->top_level + 1 - BASE_LEVEL) * sizeof (Frame));
  for (uint32_t level = BASE_LEVEL; level <= self->top_level; level++)
    self->keys[level] = (uint16_t) ((MIN (self->exponent, level - 2) + 1) << 1 | self->parity);
}

void
life_hashlife_step (LifeHashlife *self, LifeRun *run)
{
  g_autoptr (LifePattern) pattern = NULL;
  LifeNode root;

  prepare (self, run);
  root = life_pattern_get_root_at (run->board->pattern, self->top_level);
  solve (self, &root, 1, self->top_level, (Share){ 0, 1 });
  if (self->stopped && !self->store->failed)
    return;

  pattern = life_pattern_new (self->store, root, self->top_level - 1);
  if (self->store->failed && self->exponent > 0)
    {
      /* A shorter step needs less memory, and gets nearer to the edge of the range. */
      const gboolean full = self->store->failure == LIFE_ERROR_MEMORY;

      life_store_check (self->store, NULL);
      g_clear_pointer (&pattern, life_pattern_unref);
      if (full)
        life_store_collect (self->store);
      self->max_exponent = self->exponent - 1;
      return;
    }

  if (life_run_commit (run, g_steal_pointer (&pattern),
                       run->board->generation + (INT64_C (1) << self->exponent)))
    self->max_exponent = CLAMP (self->exponent + 1, self->max_exponent, LIFE_MAX_LEVEL - 1);
}
