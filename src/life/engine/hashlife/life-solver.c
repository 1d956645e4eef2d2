/* One step of HashLife: sets the recursion up, and takes a pattern to its root and back. */

#include "life-fine-tree.h"
#include "life-solver-private.h"

/* There is no collection while a batch makes its nodes, so a small budget gets narrow batches. */
#define ROOM_PER_NODE (LIFE_MIB / 8)

LifeSolver *
life_solver_new (const LifeKernel *kernel, uint32_t n_threads)
{
  LifeSolver *self = g_new0 (LifeSolver, 1);

  self->threads = life_thread_pool_new (n_threads);
  self->joiner = life_joiner_new (self->threads);
  self->squares = life_squares_new (kernel, self->threads);
  return self;
}

void
life_solver_free (LifeSolver *self)
{
  life_thread_pool_free (self->threads);
  life_joiner_free (self->joiner);
  life_squares_free (self->squares);
  life_streams_clear (&self->streams);
  for (uint32_t level = 0; level < N_LEVELS; level++)
    g_free (self->frames[level]);
  g_free (self);
}

static void
prepare (LifeSolver *self, LifeRun *run, const LifeStep *step)
{
  const LifeBoard *board = step->from;

  life_store_claim_results (run->store, life_rule_get_digest (board->rule));

  self->run = run;
  self->monitor = life_run_get_monitor (run);
  self->store = run->store;
  self->exponent = step->exponent;
  self->is_frugal = step->is_frugal;
  self->stride = life_step_get_end (step) - run->board->generation;
  self->parity = life_rule_alternates (board->rule) && board->generation % 2 != 0;
  self->max_batch = CLAMP (life_store_get_room (run->store) / ROOM_PER_NODE, 1, LIFE_MAX_BATCH);
  self->size_limit = life_store_get_cache_limit (run->store);
  self->until_poll = 1;
  self->has_collected = FALSE;
  self->may_split = run->program->n_states == 2 && run->program->circuits[0].is_conway &&
                    run->program->circuits[1].is_conway &&
                    self->exponent >= LIFE_MIN_STREAM_LEVEL - 2;
  life_streams_prepare (&self->streams, run->store, &self->monitor);

  self->base_level = run->program->has_circuits ? KERNEL_LEVEL : LIFE_FINE_BASE_LEVEL;

  /* The result has to hold the pattern and all that it can grow into. */
  self->top_level = MAX (board->pattern->level, self->exponent + 1) + 2;
  for (uint32_t level = self->base_level; level <= self->top_level; level++)
    {
      self->keys[level] = (uint8_t) ((MIN (self->exponent, level - 2) + 1) << 1 | self->parity);
      if (self->frames[level] == NULL)
        self->frames[level] = g_new (Frame, 1);
    }
}

/* The middle of the top level's @root at the end of the step, unless that stops. */
static LifeNode
solve_root (LifeSolver *self, LifeNode root)
{
  const gboolean is_fine = self->base_level == LIFE_FINE_BASE_LEVEL;

  if (is_fine)
    root = life_fine_tree_from_node (self->store, root, self->top_level, &self->monitor);
  self->stopped = self->run->error != NULL;

  root = life_solver_recurse (self, root);

  if (is_fine && !self->stopped)
    root = life_fine_tree_to_node (self->store, root, self->top_level - 1, &self->monitor);
  self->stopped |= self->run->error != NULL || self->store->failed;
  return root;
}

LifePattern *
life_solver_step (LifeSolver *self, LifeRun *run, const LifeStep *step)
{
  prepare (self, run, step);

  const LifeNode middle =
      solve_root (self, life_pattern_get_root_at (step->from->pattern, self->top_level));

  return self->stopped ? NULL : life_pattern_new (self->store, middle, self->top_level - 1);
}
