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
 * level through each stage together, and prefetches for all of them before it waits for any. A
 * batch is as wide as the pattern allows, which costs no extra work, and threads share a wide one.
 * A rule that no kernel can run takes the same recursion down to 4×4 cells, in a fine tree.
 *
 * Results are a cache. The store may be collected in mid-step, with the nodes that the recursion
 * holds kept in frames where the collector can see them. What is lost is worked out again. */

#include "life-fine-tree.h"
#include "life-solver-private.h"

#define NODES_PER_POLL 512

/* Spares the batch of @level, and all that the levels above it are waiting with. */
static void
collect (LifeSolver *self, uint32_t level)
{
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (LifeNode));

  g_array_append_vals (roots, self->splits.parts, self->splits.n_parts);
  for (uint32_t i = level; i <= self->top_level; i++)
    {
      const Frame *frame = self->frames[i];

      g_array_append_vals (roots, frame->nodes, frame->n_nodes);
      if (i > level)
        g_array_append_vals (roots, frame->has_fours ? frame->fours : frame->nines,
                             frame->n_nodes * (frame->has_fours ? 4 : 9));
    }

  /* A step that does not fit in the cache works the same squares out again and again. */
  if (self->has_collected && !self->is_frugal)
    self->store->cache_size = MIN (self->store->cache_size * 2, self->store->budget);
  self->has_collected = TRUE;
  life_store_collect_cache (self->store, (const LifeNode *) roots->data, roots->len,
                            &self->monitor);
  self->size_limit = life_store_get_cache_limit (self->store);
}

static double
get_progress (const LifeSolver *self, uint32_t level)
{
  double fraction = 0;

  for (uint32_t i = level + 1; i <= self->top_level; i++)
    fraction = self->shares[i].start + self->shares[i].length * fraction;
  return fraction;
}

static void
poll (LifeSolver *self, uint32_t level)
{
  self->stopped = self->store->failed ||
                  !life_run_poll (self->run, (double) self->stride * get_progress (self, level));
}

static G_GNUC_NO_INLINE void
attend (LifeSolver *self, uint32_t level)
{
  self->until_poll = NODES_PER_POLL;
  self->size_limit = life_store_get_cache_limit (self->store);
  if (self->store->size > self->size_limit && !self->store->failed)
    collect (self, level);
  life_pool_grow_early (&self->store->nodes, &self->monitor);
  life_pool_grow_early (&self->store->planes, &self->monitor);
  poll (self, level);
}

/* Has the kernel find the results of a batch of the base level, or the middles of the fours of one
 * of the level above. */
static void
run_squares (LifeSolver *self, uint32_t level)
{
  const gboolean is_base = level == KERNEL_LEVEL;
  Frame *frame = self->frames[level];
  const uint32_t n_squares = frame->n_nodes * (is_base ? 1 : 4);
  const uint32_t generations = is_base ? 1U << MIN (self->exponent, KERNEL_LEVEL - 2) : 0;
  LifeNode *middles = is_base ? frame->nines : frame->fours;
  LifeNode leaves[LIFE_MAX_SQUARES][4];
  uint8_t unused[LIFE_MAX_SQUARES];

  for (uint32_t start = 0; start < n_squares && !self->stopped; start += LIFE_MAX_SQUARES)
    {
      const uint32_t n = MIN (n_squares - start, LIFE_MAX_SQUARES);

      for (uint32_t i = 0; is_base && i < n; i++)
        memcpy (leaves[i], life_store_get_record (self->store, frame->nodes[start + i])->children,
                sizeof *leaves);
      for (uint32_t i = 0; !is_base && i < n * 4; i++)
        leaves[i / 4][i % 4] = frame->nines[life_get_place_in_nines (start + i / 4, i % 4)];

      life_squares_step (self->squares, self->run, leaves, n, generations, self->parity,
                         middles + start, is_base ? frame->strays + start : unused);
      if (start + n < n_squares)
        poll (self, level);
    }
}

/* Finds the results of a batch of a fine tree's base level. */
static void
run_cells (LifeSolver *self, uint32_t parity)
{
  Frame *frame = self->frames[LIFE_FINE_BASE_LEVEL];

  for (uint32_t i = 0; i < frame->n_nodes; i++)
    frame->nines[i] =
        life_fine_tree_step (self->store, self->run->board->rule, frame->nodes[i], parity);
  memset (frame->strays, LIFE_FALLING | LIFE_RISING, frame->n_nodes);
}

static inline uint8_t
add_strays (const uint8_t *strays, uint32_t n)
{
  uint8_t sum = 0;

#pragma GCC unroll 9
  for (uint32_t i = 0; i < n; i++)
    sum |= strays[i];
  return sum;
}

static void
remember (LifeRecord *record, LifeNode result, uint8_t key, uint8_t strays)
{
  record->result = result;
  record->result_key = key;
  record->strays = strays;
}

static void solve (LifeSolver *self, LifeQuestions *questions, uint32_t level, Share share);

/* Finds the results of a batch above the base level, unless the step stops. */
static void
work_out (LifeSolver *self, uint32_t level)
{
  const gboolean has_two_halves = level - 2 <= self->exponent;
  Frame *frame = self->frames[level];
  LifeQuestions questions = { frame->nines, frame->unknown, 0, self->keys[level - 1],
                              frame->strays };

  frame->has_fours = FALSE;
  life_joiner_ask_nines (self->joiner, self->store, frame->nodes, frame->n_nodes, &questions);
  solve (self, &questions, level - 1, (Share){ 0, has_two_halves ? 0.5F : 1 });
  if (self->stopped)
    return;

  if (has_two_halves)
    {
      /* Only the smallest squares go on by an odd number of generations. */
      if (level - 1 == LIFE_FINE_BASE_LEVEL && life_rule_alternates (self->run->board->rule))
        questions.key ^= 1;
      frame->has_fours = TRUE;
      questions.nodes = frame->fours;
      questions.strays += (size_t) frame->n_nodes * 9;
      life_joiner_ask_fours (self->joiner, self->store, frame->nines, frame->n_nodes, &questions);
      solve (self, &questions, level - 1, (Share){ 0.5F, 0.5F });
    }
  else if (level - 1 > KERNEL_LEVEL || self->base_level < KERNEL_LEVEL)
    {
      life_joiner_find_middles (self->joiner, self->store, frame->nines, frame->n_nodes,
                                frame->fours);
    }
  else
    {
      run_squares (self, level);
    }

  if (self->stopped)
    return;

  life_joiner_join (self->joiner, self->store, frame->fours, frame->n_nodes, frame->nines);
  for (size_t i = 0; i < frame->n_nodes; i++)
    frame->strays[i] = add_strays (&frame->strays[i * 9], 9) |
                       (has_two_halves ? add_strays (&questions.strays[i * 4], 4) : 0);
}

/* Finds and remembers the results of the batch of @level, unless the step stops. */
static void
solve_batch (LifeSolver *self, uint32_t level, uint8_t key)
{
  const Frame *frame = self->frames[level];

  self->streams.credit += frame->n_nodes;
  self->until_poll -= (int32_t) frame->n_nodes;
  if (self->until_poll <= 0 || self->store->size > self->size_limit)
    attend (self, level);

  if (!self->stopped && level > self->base_level)
    work_out (self, level);
  else if (!self->stopped && level == KERNEL_LEVEL)
    run_squares (self, level);
  else if (!self->stopped)
    run_cells (self, key & 1);

  self->stopped |= self->store->failed;
  for (uint32_t i = 0; i < frame->n_nodes; i++)
    {
      LifeRecord *record = life_store_get_record (self->store, frame->nodes[i]);

      record->queued = FALSE;
      if (!self->stopped)
        remember (record, frame->nines[i], key, frame->strays[i]);
    }
}

/* Makes up the next batch of @level, with each node once, from the unknown questions from @first
 * on. Returns where it got to. */
static uint32_t
fill_batch (LifeSolver *self, const LifeQuestions *questions, uint32_t first, uint32_t level)
{
  Frame *frame = self->frames[level];
  uint32_t n = 0;
  uint32_t next = first;

  for (; next < questions->n_unknown && n < self->max_batch; next++)
    {
      const LifeNode node = questions->nodes[questions->unknown[next]];
      LifeRecord *record = life_store_get_record (self->store, node);
      const uint32_t is_new = (record->result_key != questions->key) & ~record->queued;

      record->queued |= is_new;
      frame->nodes[n] = node;
      n += is_new;
    }
  frame->n_nodes = n;
  return next;
}

/* Splits the nodes that are worth it, among the unknown questions from @first on. Returns where it
 * got to. */
static uint32_t
fill_splits (LifeSolver *self, const LifeQuestions *questions, uint32_t first, uint32_t level)
{
  const int64_t generations = INT64_C (1) << MIN (self->exponent, level - 2);
  Splits *splits = &self->splits;
  uint32_t next = first;

  for (; next < questions->n_unknown && splits->n_nodes < MAX_SPLITS && self->streams.credit > 0;
       next++)
    {
      const LifeNode node = questions->nodes[questions->unknown[next]];
      LifeSplit *split = &splits->splits[splits->n_nodes];

      if (life_store_get_record (self->store, node)->result_key == questions->key ||
          !life_streams_split (&self->streams, node, level, generations, split))
        continue;

      splits->nodes[splits->n_nodes++] = node;
      for (uint32_t i = 0; i < split->n_parts; i++, splits->n_parts++)
        {
          splits->parts[splits->n_parts] = split->parts[i];
          splits->unknown[splits->n_parts] = (uint16_t) splits->n_parts;
        }
    }
  return next;
}

/* Finds and remembers the results of nodes that are only streams passing each other. */
static void
solve_streams (LifeSolver *self, const LifeQuestions *questions, uint32_t level, Share share)
{
  Splits *splits = &self->splits;

  for (uint32_t next = 0;
       next < questions->n_unknown && self->streams.credit > 0 && !self->stopped;)
    {
      next = fill_splits (self, questions, next, level);
      self->stopped = self->streams.cancelled;
      self->may_split = FALSE;
      solve (self,
             &(LifeQuestions){ splits->parts, splits->unknown, splits->n_parts, questions->key,
                               splits->strays },
             level, share);
      self->may_split = TRUE;

      for (uint32_t i = 0, part = 0; i < splits->n_nodes && !self->stopped;
           part += splits->splits[i++].n_parts)
        {
          const LifeSplit *split = &splits->splits[i];

          if ((add_strays (&splits->strays[part], split->n_parts) & split->diagonal) != 0)
            continue;

          const LifeNode result =
              life_streams_merge (&self->streams, split, &splits->parts[part], level - 1);

          self->stopped = self->streams.cancelled || self->store->failed;
          if (!self->stopped)
            remember (life_store_get_record (self->store, splits->nodes[i]), result, questions->key,
                      (LIFE_FALLING | LIFE_RISING) & ~split->diagonal);
        }
      splits->n_nodes = splits->n_parts = 0;
    }
}

/* Answers questions about nodes of @level, which collections spare, unless the step stops. */
static void
solve (LifeSolver *self, LifeQuestions *questions, uint32_t level, Share share)
{
  const float part = share.length / (float) MAX (questions->n_unknown, 1);

  self->stopped |= self->store->failed;
  if (self->may_split && level >= LIFE_MIN_STREAM_LEVEL && level <= LIFE_MAX_STREAM_LEVEL &&
      level < self->top_level)
    solve_streams (self, questions, level, (Share){ share.start, 0 });

  for (uint32_t first = 0, next; first < questions->n_unknown && !self->stopped; first = next)
    {
      next = fill_batch (self, questions, first, level);
      self->shares[level + 1] =
          (Share){ share.start + part * (float) first, part * (float) (next - first) };
      if (self->frames[level]->n_nodes > 0)
        solve_batch (self, level, questions->key);

      for (uint32_t i = first; i < next; i++)
        {
          const uint32_t place = questions->unknown[i];
          const LifeRecord *record = life_store_get_record (self->store, questions->nodes[place]);

          /* One that was known when the batch was made up may have gone in a collection since. */
          if (record->result_key != questions->key)
            {
              next = i;
              break;
            }
          questions->nodes[place] = record->result;
          questions->strays[place] = record->strays;
        }
    }
}

LifeNode
life_solver_recurse (LifeSolver *self, LifeNode root)
{
  solve (self,
         &(LifeQuestions){ &root, (uint16_t[]){ 0 }, root != LIFE_NODE_EMPTY,
                           self->keys[self->top_level], (uint8_t[]){ 0 } },
         self->top_level, (Share){ 0, 1 });
  return root;
}
