#include "viv-selection-count.h"

#include "life-live-cells.h"
#include "viv-job.h"

/* In milliseconds between counts, so that a run does not keep a core busy with them. */
#define REST 100

struct _VivSelectionCount
{
  GObject parent_instance;

  VivLifeController *controller;
  GCancellable *counting;
  guint rest;
  gboolean stale;
  gboolean known;
  LifeCount count;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivSelectionCount, viv_selection_count, G_TYPE_OBJECT)

static void update (VivSelectionCount *self);

static gpointer
count_cells (const LifeBoard *board, gpointer unused, const LifeMonitor *monitor, GError **error)
{
  const LifeCount count = life_board_count_live_cells (board);

  return g_memdup2 (&count, sizeof count);
}

static gboolean
on_rested (gpointer data)
{
  VivSelectionCount *self = data;

  self->rest = 0;
  if (self->stale)
    update (self);
  return G_SOURCE_REMOVE;
}

static void
on_counted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree LifeCount *count = viv_job_run_finish (result, &error);
  VivSelectionCount *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->counting);
  self->known = count != NULL;
  self->count = count ? *count : 0;
  self->rest = g_timeout_add (REST, on_rested, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
update (VivSelectionCount *self)
{
  LifePattern *selection = viv_life_controller_get_selection (self->controller);

  if (selection == NULL)
    {
      viv_job_cancel (&self->counting);
      self->known = self->stale = FALSE;
      return;
    }

  self->stale = self->counting != NULL || self->rest != 0;
  if (self->stale)
    return;

  self->counting = g_cancellable_new ();
  viv_job_run_async (
      &(VivJob){ count_cells, g_free, viv_life_controller_get_board (self->controller), selection },
      self->counting, on_counted, self);
}

static void
viv_selection_count_dispose (GObject *object)
{
  VivSelectionCount *self = VIV_SELECTION_COUNT (object);

  viv_job_cancel (&self->counting);
  g_clear_handle_id (&self->rest, g_source_remove);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (viv_selection_count_parent_class)->dispose (object);
}

static void
viv_selection_count_class_init (VivSelectionCountClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_selection_count_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_selection_count_init (VivSelectionCount *self)
{
}

VivSelectionCount *
viv_selection_count_new (VivLifeController *controller)
{
  VivSelectionCount *self = g_object_new (VIV_TYPE_SELECTION_COUNT, NULL);

  self->controller = g_object_ref (controller);
  g_signal_connect_object (controller, "notify::snapshot", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}

gboolean
viv_selection_count_get (VivSelectionCount *self, LifeCount *count)
{
  *count = self->count;
  return self->known;
}
