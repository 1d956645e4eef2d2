#include "viv-look-ahead-job.h"

#include "life-shape.h"
#include "viv-job.h"
#include "viv-paste.h"

struct _VivLookAheadJob
{
  GObject parent_instance;

  VivLookAheadJobRequest *next;
  GCancellable *running; /* NULL when idle */
  LifeLookAhead *result;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivLookAheadJob, viv_look_ahead_job, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  VivLookAheadJobRequest *request = data;

  life_board_clear (&request->board);
  g_clear_pointer (&request->floating, life_pattern_unref);
  g_free (request);
}

static void
result_free (gpointer result)
{
  life_look_ahead_clear (result);
  g_free (result);
}

static LifeRect
move_rect (const LifeRect *rect, int64_t dx, int64_t dy)
{
  return (LifeRect){ rect->left + dx, rect->top + dy, rect->right + dx, rect->bottom + dy };
}

/* Cutting a paste to the light cone can shrink its rectangle, so the whole one is cleared here. */
static void
clear_footprint (LifeBoard *board, const VivLookAheadJobRequest *request, const LifeRect *cone)
{
  LifeRect bounds;
  LifeRect footprint;

  if (request->paste_mode != VIV_PASTE_COPY ||
      !life_pattern_get_bounds (request->floating, &bounds))
    return;

  bounds = move_rect (&bounds, request->floating_at.x, request->floating_at.y);
  if (!life_rect_intersect (&bounds, cone, &footprint))
    return;

  g_autoptr (LifePattern) mask =
      life_shape_rectangle (life_pattern_get_store (board->pattern), &footprint);

  life_board_take_pattern (board,
                           life_pattern_combine (board->pattern, LIFE_COMBINE_SUBTRACT, mask));
}

gboolean
viv_look_ahead_job_make_board (const VivLookAheadJobRequest *request,
                               LifeBoard *board,
                               GError **error)
{
  const LifePoint at = request->floating_at;
  const LifeRect cone =
      life_look_ahead_find_cone (request->board.rule, &request->area, request->generations);
  const LifeRect cone_in_paste = move_rect (&cone, -at.x, -at.y);

  /* The board's own store has another writer. */
  g_autoptr (LifeStore) store = life_store_new (0);

  life_board_set (board, &request->board);
  life_board_take_pattern (board, life_pattern_copy_area (board->pattern, &cone, store));
  if (request->floating != NULL)
    {
      g_autoptr (LifePattern) floating =
          life_pattern_copy_area (request->floating, &cone_in_paste, store);
      g_auto (VivPaste) paste = { 0 };

      clear_footprint (board, request, &cone);
      if (viv_paste_init (&paste, board, floating, at, request->paste_mode))
        life_board_take_pattern (board,
                                 life_pattern_combine (paste.under, LIFE_COMBINE_OR, paste.held));
    }
  return life_store_check (store, error);
}

static gpointer
compute (const LifeBoard *unused, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const VivLookAheadJobRequest *request = input;
  g_auto (LifeBoard) board = { 0 };
  LifeLookAhead result = { 0 };

  if (!viv_look_ahead_job_make_board (request, &board, error) ||
      !life_look_ahead (&board, request->generations, &request->area, &result, monitor, error))
    return NULL;

  return g_memdup2 (&result, sizeof result);
}

static void
take_result (VivLookAheadJob *self, LifeLookAhead *result)
{
  if (result == self->result)
    return;

  g_clear_pointer (&self->result, result_free);
  self->result = result;
  g_signal_emit (self, changed_signal, 0);
}

static void start_next (VivLookAheadJob *self);

/* A look-ahead that fails shows nothing; placing or running the pattern reports the cause. */
static void
on_computed (GObject *unused, GAsyncResult *job, gpointer data)
{
  g_autoptr (GError) error = NULL;
  LifeLookAhead *result = viv_job_run_finish (job, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  VivLookAheadJob *self = data;

  g_clear_object (&self->running);
  take_result (self, result);
  start_next (self);
}

static void
start_next (VivLookAheadJob *self)
{
  if (self->running != NULL || self->next == NULL)
    return;

  self->running = g_cancellable_new ();
  viv_job_run_async (&(VivJob){ compute, result_free, .input = g_steal_pointer (&self->next),
                                .free_input = request_free },
                     self->running, on_computed, self);
}

static void
viv_look_ahead_job_dispose (GObject *object)
{
  viv_look_ahead_job_request (VIV_LOOK_AHEAD_JOB (object), NULL);

  G_OBJECT_CLASS (viv_look_ahead_job_parent_class)->dispose (object);
}

static void
viv_look_ahead_job_class_init (VivLookAheadJobClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_look_ahead_job_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_look_ahead_job_init (VivLookAheadJob *self)
{
}

VivLookAheadJob *
viv_look_ahead_job_new (void)
{
  return g_object_new (VIV_TYPE_LOOK_AHEAD_JOB, NULL);
}

void
viv_look_ahead_job_request (VivLookAheadJob *self, const VivLookAheadJobRequest *request)
{
  g_return_if_fail (VIV_IS_LOOK_AHEAD_JOB (self));

  g_clear_pointer (&self->next, request_free);
  if (request == NULL)
    {
      viv_job_cancel (&self->running);
      take_result (self, NULL);
      return;
    }

  self->next = g_memdup2 (request, sizeof *request);
  self->next->board = (LifeBoard){ 0 };
  life_board_set (&self->next->board, &request->board);
  if (request->floating != NULL)
    life_pattern_ref (request->floating);
  start_next (self);
}

const LifeLookAhead *
viv_look_ahead_job_get_result (VivLookAheadJob *self)
{
  static const LifeLookAhead none;

  return self->result ? self->result : &none;
}
