/* The steps that HashLife takes towards a target, and the cache that they start with. */

#include "life-hashlife.h"

#include "life-solver.h"
#include "life-store-private.h"

#define FIRST_EXPONENT 4

/* A step from the start of the run goes between these many times as far as the run has got. */
#define MIN_LEAP 4
#define MAX_LEAP 16

/* The cache starts at one of these sizes, and the store lets it grow. */
#define SMALL_CACHE (16 * LIFE_MIB)
#define LARGE_CACHE (256 * LIFE_MIB)
#define LARGE_CACHES_IN_BUDGET 6

struct LifeHashlife
{
  const LifeKernel *kernel;
  uint32_t n_threads;
  LifeSolver *solver; /* comes with the first step */
  uint32_t max_exponent;
  gboolean is_frugal;
  LifeBoard origin; /* the run's first board, or none */
};

LifeHashlife *
life_hashlife_new (const LifeKernel *kernel, uint32_t n_threads)
{
  LifeHashlife *self = g_new0 (LifeHashlife, 1);

  self->kernel = kernel;
  self->n_threads = n_threads;
  self->max_exponent = FIRST_EXPONENT;
  return self;
}

void
life_hashlife_free (LifeHashlife *self)
{
  g_clear_pointer (&self->solver, life_solver_free);
  g_free (self);
}

void
life_hashlife_slow_down (LifeHashlife *self)
{
  self->max_exponent = FIRST_EXPONENT;
}

void
life_hashlife_set_frugal (LifeHashlife *self, gboolean frugal)
{
  self->is_frugal = frugal;
}

void
life_hashlife_begin (LifeHashlife *self, const LifeRun *run)
{
  life_board_set (&self->origin, run->board);
}

void
life_hashlife_end (LifeHashlife *self)
{
  life_board_clear (&self->origin);
}

static uint32_t
floor_log2 (int64_t n)
{
  return 63 - (uint32_t) __builtin_clzll (n);
}

/* Each length of step builds the upper levels anew, which is dear on a large pattern. Going on from
 * the board takes every power of two in turn to reach a round number. A leap from the origin skips
 * most of them, and finds the way so far in the cache. */
static LifeStep
choose_step (const LifeHashlife *self, const LifeRun *run)
{
  const int64_t done = run->board->generation - run->start;
  const uint32_t leap = MIN (floor_log2 (MAX (done, 1)) + floor_log2 (MAX_LEAP),
                             floor_log2 (run->target - run->start));

  if (self->origin.pattern != NULL && !self->is_frugal && done > 0 && leap > self->max_exponent &&
      (INT64_C (1) << leap) / MIN_LEAP >= done)
    return (LifeStep){ &self->origin, leap };

  /* Ending on a multiple of the step from the target keeps the steps in phase with one another. */
  return (LifeStep){ run->board,
                     MIN ((uint32_t) __builtin_ctzll (run->target - run->board->generation),
                          self->max_exponent),
                     self->is_frugal };
}

int64_t
life_hashlife_get_stride (const LifeHashlife *self, const LifeRun *run)
{
  const LifeStep step = choose_step (self, run);

  return life_step_get_end (&step) - run->board->generation;
}

static uint64_t
choose_cache_size (const LifeHashlife *self, const LifeStore *store)
{
  if (self->is_frugal)
    return SMALL_CACHE;

  /* A budget of its own was given to be used, and nothing else is waiting for it. */
  return MAX (SMALL_CACHE, store->shares_budget
                               ? MIN (LARGE_CACHE, store->budget / LARGE_CACHES_IN_BUDGET)
                               : store->budget / 2);
}

void
life_hashlife_step (LifeHashlife *self, LifeRun *run)
{
  g_autoptr (LifePattern) pattern = NULL;
  const LifeStep step = choose_step (self, run);
  LifeStore *store = run->store;

  if (self->solver == NULL)
    self->solver = life_solver_new (self->kernel, self->n_threads);
  store->cache_size = MAX (store->cache_size, choose_cache_size (self, store));
  pattern = life_solver_step (self->solver, run, &step);

  if (store->failed && step.exponent > 0)
    {
      /* A shorter step needs less memory, and gets nearer to the edge of the range. */
      const gboolean full = store->failure == LIFE_ERROR_MEMORY;

      life_store_check (store, NULL);
      g_clear_pointer (&pattern, life_pattern_unref);
      life_board_clear (&self->origin);
      if (full)
        life_store_collect (store);
      self->max_exponent = step.exponent - 1;
    }
  else if (life_run_check (run) && pattern != NULL)
    {
      life_run_commit (run, g_steal_pointer (&pattern), life_step_get_end (&step));
      self->max_exponent = CLAMP (step.exponent + 1, self->max_exponent, LIFE_MAX_LEVEL - 1);
    }
}
