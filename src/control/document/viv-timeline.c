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
  VivEdit edit;
  uint64_t revision;
  LifeBoard first;     /* what an edit with a mask led to, or empty if that was dropped */
  GArray *checkpoints; /* LifeBoard: later ones, by generation */
};

/* The writer changes an era's first board under this, and other threads read it under this. */
static GMutex first_mutex;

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
      int64_t previous = viv_timeline_get_generation (timeline);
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
viv_timeline_new_from_edit (VivTimeline *past, const VivEdit *edit)
{
  static atomic_uint_fast64_t n_revisions;

  past = viv_timeline_find_era (past, edit->board.generation - 1);
  g_return_val_if_fail (past != NULL || edit->mask == NULL, NULL);

  VivTimeline *timeline = g_new0 (VivTimeline, 1);

  if (past != NULL)
    thin_checkpoints (past, MAX_CHECKPOINTS_OF_PAST_ERA, edit->board.generation);

  g_atomic_ref_count_init (&timeline->ref_count);
  timeline->past = past ? viv_timeline_ref (past) : NULL;
  timeline->start = past ? past->start : &timeline->edit.board;
  life_board_set (&timeline->edit.board, &edit->board);
  timeline->edit.mask = edit->mask ? life_pattern_ref (edit->mask) : NULL;
  timeline->revision = atomic_fetch_add (&n_revisions, 1) + 1;
  timeline->checkpoints = g_array_new (FALSE, FALSE, sizeof (LifeBoard));
  g_array_set_clear_func (timeline->checkpoints, (GDestroyNotify) life_board_clear);
  return timeline;
}

VivTimeline *
viv_timeline_new (VivTimeline *past, const LifePattern *before, const LifeBoard *board)
{
  const VivTimeline *era = viv_timeline_find_era (past, board->generation);
  const gboolean amends = era != NULL && viv_timeline_get_generation (era) == board->generation;
  g_auto (VivEdit) edit = { 0 };

  viv_edit_init (&edit, amends ? &era->edit : NULL, era != NULL ? before : NULL, board);

  VivTimeline *timeline = viv_timeline_new_from_edit (past, &edit);

  viv_timeline_add_checkpoint (timeline, board);
  return timeline;
}

VivTimeline *
viv_timeline_copy_to (VivTimeline *timeline, LifeStore *store)
{
  g_return_val_if_fail (timeline != NULL, NULL);

  g_autoptr (GPtrArray) eras = g_ptr_array_new ();
  g_auto (LifeBoard) first = { 0 };
  VivTimeline *copy = NULL;

  for (VivTimeline *era = timeline; era != NULL; era = era->past)
    g_ptr_array_add (eras, era);

  for (guint i = eras->len; i-- > 0;)
    {
      const VivEdit *source = viv_timeline_get_edit (g_ptr_array_index (eras, i));
      g_autoptr (VivTimeline) past = copy;
      g_auto (VivEdit) edit = { { life_pattern_copy_to (source->board.pattern, store),
                                  life_rule_ref (source->board.rule), source->board.generation },
                                source->mask ? life_pattern_copy_to (source->mask, store) : NULL };

      copy = viv_timeline_new_from_edit (past, &edit);
    }

  if (copy != NULL && timeline->edit.mask != NULL && viv_timeline_dup_board (timeline, &first))
    {
      life_board_take_pattern (&first, life_pattern_copy_to (first.pattern, store));
      viv_timeline_add_checkpoint (copy, &first);
    }
  return copy;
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

      viv_edit_clear (&timeline->edit);
      life_board_clear (&timeline->first);
      g_array_unref (timeline->checkpoints);
      g_free (timeline);
      timeline = past;
    }
}

const VivEdit *
viv_timeline_get_edit (const VivTimeline *timeline)
{
  return &timeline->edit;
}

int64_t
viv_timeline_get_generation (const VivTimeline *timeline)
{
  return timeline->edit.board.generation;
}

static const LifeBoard *
get_first (const VivTimeline *timeline)
{
  if (timeline->edit.mask == NULL)
    return &timeline->edit.board;
  return timeline->first.pattern != NULL ? &timeline->first : NULL;
}

gboolean
viv_timeline_dup_board (VivTimeline *timeline, LifeBoard *board)
{
  g_mutex_lock (&first_mutex);

  const LifeBoard *first = get_first (timeline);

  if (first != NULL)
    life_board_set (board, first);
  g_mutex_unlock (&first_mutex);
  return first != NULL;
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
  while (timeline != NULL && viv_timeline_get_generation (timeline) > generation)
    timeline = timeline->past;
  return timeline;
}

VivTimeline *
viv_timeline_find_next_era (VivTimeline *timeline, int64_t generation)
{
  VivTimeline *next = NULL;

  for (; timeline != NULL && viv_timeline_get_generation (timeline) > generation;
       timeline = timeline->past)
    next = timeline;
  return next;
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
viv_timeline_find_checkpoint (VivTimeline *timeline, int64_t generation)
{
  /* The oldest era begins with a whole board, so this ends. */
  for (VivTimeline *era = viv_timeline_find_era (timeline, generation);; era = era->past)
    {
      const guint count = count_checkpoints_up_to (era, generation);
      const LifeBoard *known = count > 0 ? get_checkpoint (era, count - 1) : get_first (era);

      if (known != NULL)
        return known;
      generation = viv_timeline_get_generation (era) - 1;
    }
}

void
viv_timeline_add_checkpoint (VivTimeline *timeline, const LifeBoard *board)
{
  const guint place = count_checkpoints_up_to (timeline, board->generation);
  LifeBoard copy = { 0 };

  if (board->generation > viv_timeline_get_generation (timeline))
    {
      if (place > 0 && get_checkpoint (timeline, place - 1)->generation == board->generation)
        return;

      life_board_set (&copy, board);
      g_array_insert_val (timeline->checkpoints, place, copy);
      thin_checkpoints (timeline, MAX_CHECKPOINTS, board->generation);
    }
  else if (get_first (timeline) == NULL)
    {
      g_mutex_lock (&first_mutex);
      life_board_set (&timeline->first, board);
      g_mutex_unlock (&first_mutex);
    }
}

void
viv_timeline_filter_checkpoints (VivTimeline *timeline,
                                 GHashTable *seen,
                                 VivKeepFunc keep,
                                 gpointer data)
{
  for (VivTimeline *era = timeline; era != NULL && g_hash_table_add (seen, era); era = era->past)
    {
      for (guint i = era->checkpoints->len; i-- > 0;)
        if (!keep (get_checkpoint (era, i)->generation, data))
          g_array_remove_index (era->checkpoints, i);

      if (era->first.pattern != NULL && !keep (era->first.generation, data))
        {
          g_mutex_lock (&first_mutex);
          life_board_clear (&era->first);
          g_mutex_unlock (&first_mutex);
        }
    }
}
