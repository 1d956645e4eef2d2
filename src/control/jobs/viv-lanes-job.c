#include "viv-lanes-job.h"

#include "life-edit.h"
#include "viv-job.h"

/* On a crowded board, a wider selection is not worth copying to look for ships in it. */
#define MAX_CROWDED_SIDE 2048

struct _VivLanesJob
{
  GObject parent_instance;

  VivLifeSnapshot *snapshot;
  GCancellable *running;
  GArray *lanes;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivLanesJob, viv_lanes_job, G_TYPE_OBJECT)

/* Cells that a selection has been moved over are not its own. */
static LifePattern *
copy_selected (const VivLifeSnapshot *snapshot, LifeStore *store)
{
  const VivUndoState *now = &snapshot->now;
  const gboolean lifted =
      now->layers.whole != NULL && life_pattern_equal (now->layers.whole, now->board.pattern);
  LifeRect bounds;

  if (!life_pattern_get_bounds (now->selection, &bounds) ||
      (snapshot->population > LIFE_MAX_FORMATION_CELLS &&
       MAX (life_rect_width (&bounds), life_rect_height (&bounds)) > MAX_CROWDED_SIDE))
    return life_pattern_new_empty (store);

  g_autoptr (LifePattern) near =
      life_pattern_copy_area (lifted ? now->layers.held : now->board.pattern, &bounds, store);

  return life_pattern_combine (near, LIFE_COMBINE_AND, now->selection);
}

static gpointer
compute (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const VivLifeSnapshot *snapshot = input;
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) cells = snapshot->floating != NULL ? life_pattern_ref (snapshot->floating)
                                                             : copy_selected (snapshot, store);

  if (life_pattern_is_empty (cells))
    return NULL;
  return life_formation_find_lanes (&(LifeBoard){ cells, board->rule, board->generation }, monitor,
                                    error);
}

static void
take_lanes (VivLanesJob *self, GArray *lanes)
{
  if (lanes == self->lanes)
    return;

  g_clear_pointer (&self->lanes, g_array_unref);
  self->lanes = lanes;
  g_signal_emit (self, changed_signal, 0);
}

/* Cells that are not a formation simply have no lanes. */
static void
on_computed (GObject *unused, GAsyncResult *job, gpointer data)
{
  g_autoptr (GError) error = NULL;
  GArray *lanes = viv_job_run_finish (job, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    take_lanes (data, lanes);
}

static void
viv_lanes_job_dispose (GObject *object)
{
  viv_lanes_job_request (VIV_LANES_JOB (object), NULL);

  G_OBJECT_CLASS (viv_lanes_job_parent_class)->dispose (object);
}

static void
viv_lanes_job_class_init (VivLanesJobClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_lanes_job_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_lanes_job_init (VivLanesJob *self)
{
}

VivLanesJob *
viv_lanes_job_new (void)
{
  return g_object_new (VIV_TYPE_LANES_JOB, NULL);
}

void
viv_lanes_job_request (VivLanesJob *self, VivLifeSnapshot *snapshot)
{
  g_return_if_fail (VIV_IS_LANES_JOB (self));

  if (snapshot != NULL && snapshot->floating == NULL && snapshot->now.selection == NULL)
    snapshot = NULL;
  if (snapshot == self->snapshot)
    return;

  /* The old lanes stay until the new ones come, unless they are measured from somewhere else. */
  if (snapshot == NULL || (self->snapshot != NULL &&
                           (snapshot->floating == NULL) != (self->snapshot->floating == NULL)))
    take_lanes (self, NULL);

  viv_job_cancel (&self->running);
  g_clear_pointer (&self->snapshot, viv_life_snapshot_unref);
  if (snapshot == NULL)
    return;

  self->snapshot = viv_life_snapshot_ref (snapshot);
  self->running = g_cancellable_new ();
  viv_job_run_async (&(VivJob){ compute, (GDestroyNotify) g_array_unref, &snapshot->now.board,
                                .input = viv_life_snapshot_ref (snapshot),
                                .free_input = (GDestroyNotify) viv_life_snapshot_unref },
                     self->running, on_computed, self);
}

const GArray *
viv_lanes_job_get_lanes (VivLanesJob *self)
{
  return self->lanes != NULL && self->lanes->len > 0 ? self->lanes : NULL;
}
