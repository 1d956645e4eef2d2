#include "viv-timeline.h"

#include <math.h>
#include <stdatomic.h>

#define MAX_CHECKPOINTS 48
#define MAX_CHECKPOINTS_OF_PAST_ERA 6

struct VivTimeline
{
  gatomicrefcount ref_count;
  VivTimeline *past;
  const LifeBoard *start; /* of the oldest era, which the chain keeps alive */
  LifeBoard board;
  uint64_t revision;
  GArray *checkpoints; /* LifeBoard, by generation */
};

static LifeBoard *
get_checkpoint (const VivTimeline *timeline, guint index)
{
  return &g_array_index (timeline->checkpoints, LifeBoard, index);
}

/* The gap that each checkpoint would leave is weighed against its distance from @now, so they end
 * up dense near the present and sparse far from it. The last one always stays. */
static void
thin_checkpoints (VivTimeline *timeline, guint n_kept, int64_t now)
{
  while (timeline->checkpoints->len > n_kept)
    {
      int64_t previous = timeline->board.generation;
      double least_loss = INFINITY;
      guint least = 0;

      for (guint i = 0; i + 1 < timeline->checkpoints->len; i++)
        {
          const int64_t generation = get_checkpoint (timeline, i)->generation;
          const int64_t gap = get_checkpoint (timeline, i + 1)->generation - previous;
          const double loss = (double) gap / (double) ABS (now - generation);

          if (loss < least_loss)
            {
              least_loss = loss;
              least = i;
            }
          previous = generation;
        }

      g_array_remove_index (timeline->checkpoints, least);
    }
}

VivTimeline *
viv_timeline_new (VivTimeline *past, const LifeBoard *board)
{
  static atomic_uint_fast64_t n_revisions;
  VivTimeline *timeline = g_new0 (VivTimeline, 1);

  past = viv_timeline_find_era (past, board->generation - 1);
  if (past != NULL)
    thin_checkpoints (past, MAX_CHECKPOINTS_OF_PAST_ERA, board->generation);

  g_atomic_ref_count_init (&timeline->ref_count);
  timeline->past = past ? viv_timeline_ref (past) : NULL;
  timeline->start = past ? past->start : &timeline->board;
  life_board_set (&timeline->board, board);
  timeline->revision = atomic_fetch_add (&n_revisions, 1) + 1;
  timeline->checkpoints = g_array_new (FALSE, FALSE, sizeof (LifeBoard));
  g_array_set_clear_func (timeline->checkpoints, (GDestroyNotify) life_board_clear);
  return timeline;
}

VivTimeline *
viv_timeline_ref (VivTimeline *timeline)
{
  g_atomic_ref_count_inc (&timeline->ref_count);
  return timeline;
}

/* A loop, because drawing on a running board makes chains too long to free by recursion. */
void
viv_timeline_unref (VivTimeline *timeline)
{
  while (timeline != NULL && g_atomic_ref_count_dec (&timeline->ref_count))
    {
      VivTimeline *past = timeline->past;

      life_board_clear (&timeline->board);
      g_array_unref (timeline->checkpoints);
      g_free (timeline);
      timeline = past;
    }
}

const LifeBoard *
viv_timeline_get_board (const VivTimeline *timeline)
{
  return &timeline->board;
}

uint64_t
viv_timeline_get_revision (const VivTimeline *timeline)
{
  return timeline->revision;
}

const LifeBoard *
viv_timeline_get_start (const VivTimeline *timeline)
{
  return timeline->start;
}

VivTimeline *
viv_timeline_get_past (const VivTimeline *timeline)
{
  return timeline->past;
}

VivTimeline *
viv_timeline_find_era (VivTimeline *timeline, int64_t generation)
{
  while (timeline != NULL && timeline->board.generation > generation)
    timeline = timeline->past;
  return timeline;
}

static guint
count_checkpoints_up_to (const VivTimeline *timeline, int64_t generation)
{
  guint count = timeline->checkpoints->len;

  while (count > 0 && get_checkpoint (timeline, count - 1)->generation > generation)
    count--;
  return count;
}

const LifeBoard *
viv_timeline_find_checkpoint (const VivTimeline *timeline, int64_t generation)
{
  const guint count = count_checkpoints_up_to (timeline, generation);

  return count > 0 ? get_checkpoint (timeline, count - 1) : &timeline->board;
}

void
viv_timeline_add_checkpoint (VivTimeline *timeline, const LifeBoard *board)
{
  LifeBoard copy = { 0 };

  if (viv_timeline_find_checkpoint (timeline, board->generation)->generation >= board->generation)
    return;

  life_board_set (&copy, board);
  g_array_insert_val (timeline->checkpoints, count_checkpoints_up_to (timeline, board->generation),
                      copy);
  thin_checkpoints (timeline, MAX_CHECKPOINTS, board->generation);
}

void
viv_timeline_drop_checkpoints (VivTimeline *timeline)
{
  for (; timeline != NULL; timeline = timeline->past)
    g_array_set_size (timeline->checkpoints, 0);
}
