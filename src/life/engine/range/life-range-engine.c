/* The range engine, for rules that do not fit bit planes: Larger than Life and HROT, and Super and
 * Investigator.
 *
 * Cells are bytes on a sparse sheet. Each page keeps a rectangle round the cells that are due,
 * which are those within reach of a change. A generation cuts these into jobs for the threads. A
 * job copies its cells and a margin into a window, so that nothing after it need think of pages or
 * seams, and steps them: by running sums under a range rule, and else with the family's next_row().
 * Results go to the page's other layer, which takes over only when all jobs are done, so a
 * generation that is cancelled leaves no trace. */

#include <string.h>

#include "life-changes.h"
#include "life-engine-private.h"
#include "life-families.h"
#include "life-range-kernel.h"
#include "life-sheet.h"
#include "life-store-private.h"
#include "life-thread-pool.h"

/* In bytes of lanes that taps read: some milliseconds. */
#define WORK_PER_JOB (INT64_C (1) << 29)

#define CELLS_PER_POLL (1 << 16)

typedef struct
{
  LifePage *page;
  LifeRect area;
  LifeRect changed;
} Job;

typedef struct
{
  LifeEngineSetup setup;
  LifeThreadPool *pool;
  uint8_t *scratch[LIFE_MAX_THREADS]; /* a window, and then its lanes */

  LifeRule *rule;    /* what the next four are for */
  LifeSums *sums[2]; /* upright, and flipped if the rule needs it; NULL if it is not a range rule */
  LifeRangeKernel *kernel;
  size_t window_size; /* at most */
  size_t scratch_size;

  LifeSheet *sheet;
  LifeBoard board; /* what the sheet held when it was last in the tree */
  int64_t generation;
  GArray *jobs;
  LifeRun *run;
  int64_t work; /* since the last poll */
  gint stopped;
} Range;

static void
forget (gpointer state)
{
  Range *self = state;

  g_clear_pointer (&self->sheet, life_sheet_free);
  life_board_clear (&self->board);
  for (uint32_t i = 0; i < LIFE_MAX_THREADS; i++)
    g_clear_pointer (&self->scratch[i], g_aligned_free);
}

static void
clear_rule (Range *self)
{
  g_clear_pointer (&self->sums[0], life_sums_free);
  g_clear_pointer (&self->sums[1], life_sums_free);
  g_clear_pointer (&self->rule, life_rule_unref);
}

static LifeRangeKernel *
choose_kernel (const Range *self, uint32_t lane_size)
{
  LifeRangeKernel *const portable[] = { life_range_kernel_portable_8, life_range_kernel_portable_16,
                                        life_range_kernel_portable_32 };

#ifdef __x86_64__
  LifeRangeKernel *const avx2[] = { life_range_kernel_avx2_8, life_range_kernel_avx2_16,
                                    life_range_kernel_avx2_32 };

  if (g_str_has_prefix (self->setup.kernel->name, "avx"))
    return avx2[lane_size / 2];
#endif
  return portable[lane_size / 2];
}

static void
set_rule (Range *self, LifeRule *rule)
{
  const LifeRangeRule *data = life_rule_get_data (rule, &life_family_range);

  if (self->rule != NULL && life_rule_equal (self->rule, rule))
    return;

  clear_rule (self);
  self->rule = life_rule_ref (rule);
  if (data == NULL)
    return;

  self->sums[0] = life_sums_new (data, FALSE);
  self->sums[1] = data->flips ? life_sums_new (data, TRUE) : NULL;
  self->kernel = choose_kernel (self, self->sums[0]->lane_size);
}

static int64_t
get_margin (const Range *self)
{
  return self->sheet->reach + (self->sums[0] != NULL ? LIFE_SUMS_MARGIN : 0);
}

static int64_t
round_up (int64_t n, int64_t multiple)
{
  return (n + multiple - 1) & -multiple;
}

static ptrdiff_t
get_stride (const Range *self, int64_t width)
{
  return round_up (width + 2 * get_margin (self), 32);
}

static gboolean
afford (Range *self)
{
  const uint32_t n_threads =
      self->setup.n_threads > 0 ? self->setup.n_threads : g_get_num_processors ();
  const uint64_t n_windows = MIN (MIN (n_threads, LIFE_MAX_THREADS), self->jobs->len + 1);

  life_store_afford (self->run->store,
                     life_sheet_get_cost (self->sheet) + n_windows * self->scratch_size);
  return life_run_check (self->run);
}

/* A deadline is no reason to abandon a generation. */
static gboolean
may_go_on (Range *self, int64_t work)
{
  self->work += work;
  if (self->work >= CELLS_PER_POLL)
    {
      self->work = 0;
      life_run_poll (self->run, (double) (self->generation - self->run->board->generation));
    }
  return self->run->error == NULL;
}

static gboolean
load_leaf (LifePoint corner, const LifeLeaf *leaf, gpointer data)
{
  Range *self = data;
  const uint64_t cost = life_sheet_get_cost (self->sheet);

  life_sheet_load_leaf (self->sheet, corner, leaf);
  return (life_sheet_get_cost (self->sheet) == cost || afford (self)) &&
         may_go_on (self, (int64_t) LIFE_LEAF_SIDE * LIFE_LEAF_SIDE);
}

static gboolean
load (Range *self, const LifeBoard *board)
{
  forget (self);
  set_rule (self, board->rule);
  self->sheet = life_sheet_new (board->rule);
  self->window_size =
      (size_t) (get_stride (self, self->sheet->side) * (self->sheet->side + 2 * get_margin (self)));
  self->scratch_size =
      self->window_size * (1 + (self->sums[0] != NULL ? self->sums[0]->lane_size : 0));
  return life_pattern_foreach_leaf (board->pattern, NULL, load_leaf, self);
}

static void
step_block (const Range *self, const LifeRangeBlock *block, LifePoint at)
{
  if (self->sums[1] != NULL)
    {
      const int32_t odd = (int32_t) ((at.x ^ at.y ^ life_rule_get_parity_of_grid (self->rule)) & 1);

      self->kernel (self->sums[0], block, odd);
      self->kernel (self->sums[1], block, !odd);
    }
  else if (self->sums[0] != NULL)
    self->kernel (self->sums[0], block, -1);
  else
    for (int32_t y = 0; y < block->height; y++)
      life_rule_next_row (self->rule,
                          &(LifeNeighbourhood){ block->first + y * block->stride,
                                                block->stride,
                                                { at.x, at.y + y },
                                                self->generation },
                          (uint32_t) block->width, block->next + y * block->next_stride);
}

/* Whole chunks may stick out of the grid. This empties what the kernel left there. */
static void
clear_outside (const LifeRangeBlock *block, const LifeRect *area, const LifeRect *inside)
{
  for (int64_t y = area->top; y <= area->bottom; y++)
    {
      uint8_t *const row = block->next + (y - area->top) * block->next_stride;

      if (y < inside->top || y > inside->bottom)
        memset (row, 0, (size_t) block->width);
      memset (row, 0, (size_t) (inside->left - area->left));
      memset (row + (inside->right + 1 - area->left), 0, (size_t) (area->right - inside->right));
    }
}

static void
do_job (Range *self, Job *job, uint8_t *scratch)
{
  const LifeRect *area = &job->area;
  const LifePoint at = { area->left, area->top };
  const int64_t reach = self->sheet->reach;
  const int64_t margin = get_margin (self);
  const int32_t width = (int32_t) life_rect_width (area);
  const int32_t height = (int32_t) life_rect_height (area);
  const ptrdiff_t stride = get_stride (self, width);
  const LifeRangeBlock block = {
    .window = scratch,
    .stride = stride,
    .size = (size_t) (stride * (margin + height + reach)),
    .first = scratch + margin * (stride + 1),
    .width = width,
    .height = height,
    .parity = self->generation & 1,
    .lanes = scratch + self->window_size,
    .next = life_page_locate (self->sheet, job->page, at.x, at.y) +
            life_sheet_get_next_offset (self->sheet),
    .next_stride = self->sheet->side,
  };
  LifeRect inside;

  life_rect_intersect (area, &self->sheet->seams.rect, &inside);
  memset (scratch, 0, block.size);
  life_sheet_read (self->sheet,
                   &(LifeRect){ inside.left - reach, inside.top - reach, inside.right + reach,
                                inside.bottom + reach },
                   scratch + (margin - reach + inside.top - at.y) * stride +
                       (margin - reach + inside.left - at.x),
                   stride);
  step_block (self, &block, at);
  if (!life_rect_encloses (&inside, area))
    clear_outside (&block, area, &inside);
  job->changed =
      life_page_find_changes (self->sheet, job->page, &inside, life_rule_alternates (self->rule));
}

static void
do_jobs (uint32_t worker, uint32_t start, uint32_t end, gpointer data)
{
  Range *self = data;

  if (self->scratch[worker] == NULL)
    self->scratch[worker] = g_aligned_alloc (1, self->scratch_size, 64);

  for (uint32_t i = start; i < end && !g_atomic_int_get (&self->stopped); i++)
    {
      do_job (self, &g_array_index (self->jobs, Job, i), self->scratch[worker]);
      if (worker == 0 && !may_go_on (self, (int64_t) self->window_size))
        g_atomic_int_set (&self->stopped, TRUE);
    }
}

/* The cells to step on @page: those that are due, and for a kernel enough more for whole chunks. */
static LifeRect
get_area (const Range *self, const LifePage *page)
{
  const LifeRect *due = &page->due;

  if (self->sums[0] == NULL)
    return *due;

  const int64_t chunk_height = LIFE_RANGE_CHUNK_HEIGHT (self->sums[0]->lane_size);
  const int64_t width = round_up (due->right - due->left + 1, LIFE_RANGE_CHUNK_WIDTH);
  const int64_t left = MIN (due->left, page->corner.x + self->sheet->side - width);

  return (LifeRect){ left, due->top & -chunk_height, left + width - 1,
                     due->bottom | (chunk_height - 1) };
}

/* A neighbourhood with many taps makes short jobs, so that a cancellation is noticed soon. */
static void
list_jobs (Range *self)
{
  const LifeSums *sums = self->sums[0];
  const int64_t row_work =
      self->sheet->side * (sums != NULL ? (sums->taps->len + 1) * sums->lane_size : 1);
  const int64_t n_rows = round_up (MAX (WORK_PER_JOB / row_work, 1),
                                   sums != NULL ? LIFE_RANGE_CHUNK_HEIGHT (sums->lane_size) : 1);

  g_array_set_size (self->jobs, 0);
  for (guint i = 0; i < self->sheet->due->len; i++)
    {
      LifePage *page = self->sheet->due->pdata[i];
      const LifeRect area = get_area (self, page);

      for (int64_t y = area.top; y <= area.bottom; y += n_rows)
        g_array_append_vals (
            self->jobs,
            &(Job){ page, { area.left, y, area.right, MIN (y + n_rows - 1, area.bottom) } }, 1);
    }
}

typedef enum
{
  OUTCOME_CHANGED,
  OUTCOME_STILL,  /* for ever */
  OUTCOME_FAILED, /* with the cells as they were */
} Outcome;

static Outcome
step (Range *self)
{
  Outcome outcome = OUTCOME_STILL;

  list_jobs (self);
  if (!afford (self))
    return OUTCOME_FAILED;

  const Job *jobs = (const Job *) self->jobs->data;

  life_thread_pool_run (self->pool, self->jobs->len, 1, do_jobs, self);
  for (guint i = 0; i < self->jobs->len && self->run->error == NULL; i++)
    if (jobs[i].changed.left <= jobs[i].changed.right &&
        !life_rect_contains (&LIFE_RECT_ALL, jobs[i].page->corner))
      life_store_fail (self->run->store, LIFE_ERROR_LIMIT);
  if (!life_run_check (self->run) || !may_go_on (self, 1))
    return OUTCOME_FAILED;

  life_sheet_turn (self->sheet);
  for (guint i = 0; i < self->jobs->len; i++)
    if (jobs[i].changed.left <= jobs[i].changed.right)
      {
        life_sheet_note_change (self->sheet, jobs[i].page, &jobs[i].changed);
        outcome = OUTCOME_CHANGED;
      }
  life_sheet_prune (self->sheet);
  return outcome;
}

static void
advance (gpointer state, LifeRun *run)
{
  Range *self = state;

  self->run = run;
  self->generation = run->board->generation;
  self->stopped = FALSE;
  if (!life_run_follows (run, &self->board) && !load (self, run->board))
    {
      forget (self);
      return;
    }

  do
    {
      const Outcome outcome = step (self);

      if (outcome == OUTCOME_FAILED)
        break;
      self->generation = outcome == OUTCOME_STILL ? run->target : self->generation + 1;
    }
  while (self->generation < run->target &&
         (run->deadline == G_MAXINT64 || life_get_work_time () < run->deadline));

  if (life_run_commit (run, life_sheet_update_pattern (self->sheet, run->board->pattern),
                       self->generation) &&
      !g_error_matches (run->error, LIFE_ERROR, LIFE_ERROR_MEMORY))
    life_board_set (&self->board, run->board);
  else
    forget (self);
}

static gboolean
supports (const LifeRule *rule, GError **error)
{
  return life_rule_get_data (rule, &life_family_range) != NULL ||
         life_rule_get_data (rule, &life_family_super) != NULL ||
         life_rule_get_data (rule, &life_family_investigator) != NULL;
}

static gpointer
create (const LifeEngineSetup *setup)
{
  Range *self = g_new0 (Range, 1);

  self->setup = *setup;
  self->pool = life_thread_pool_new (setup->n_threads);
  self->jobs = g_array_new (FALSE, FALSE, sizeof (Job));
  return self;
}

static void
destroy (gpointer state)
{
  Range *self = state;

  life_thread_pool_free (self->pool);
  forget (self);
  clear_rule (self);
  g_array_unref (self->jobs);
  g_free (self);
}

const LifeEngine life_engine_range = {
  .name = "range",
  .is_steady = TRUE,
  .slowness = 20,
  .supports = supports,
  .create = create,
  .destroy = destroy,
  .advance = advance,
  .forget = forget,
};
