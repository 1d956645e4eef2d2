#include "viv-comparison.h"

#include "viv-job.h"

static const char *const speed_properties[] = { "speed", "step", "step-exponent" };

struct _VivComparison
{
  GObject parent_instance;

  VivLifeController *sides[VIV_N_SIDES]; /* NULL once disposed */
  size_t active;
  GBinding *speed_bindings[G_N_ELEMENTS (speed_properties)];

  uint32_t n_follows[VIV_N_SIDES]; /* that have not come back */
  gboolean turned_back;            /* a follower fell short, and the leader was sent to it */

  LifeStore *store; /* written by one marking job at a time */
  GCancellable *marking;
  gboolean stale; /* a board has changed since the last marking began */
  VivDifference *difference;

  GCancellable *searching;
  VivParting *parting; /* shared with the job */
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_FOUND,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VivComparison, viv_comparison, G_TYPE_OBJECT)

typedef struct
{
  LifeStore *store;
  LifePattern *patterns[VIV_N_SIDES];
} Marking;

static void update (VivComparison *self);
static void follow (VivComparison *self, size_t side);

static const VivUndoState *
get_state (const VivComparison *self, size_t side)
{
  return &viv_life_controller_get_snapshot (self->sides[side])->now;
}

static size_t
get_side (const VivComparison *self, gconstpointer controller)
{
  return controller == self->sides[1];
}

static gboolean
is_following (const VivComparison *self)
{
  return self->n_follows[0] + self->n_follows[1] > 0;
}

static gboolean
is_level (const VivComparison *self)
{
  return get_state (self, 0)->board.generation == get_state (self, 1)->board.generation;
}

static void
marking_free (gpointer data)
{
  Marking *marking = data;

  for (size_t side = 0; side < VIV_N_SIDES; side++)
    life_pattern_unref (marking->patterns[side]);
  life_store_unref (marking->store);
  g_free (marking);
}

static gpointer
mark (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Marking *marking = input;

  life_store_tidy (marking->store);
  return viv_difference_new (marking->store, marking->patterns[0], marking->patterns[1], error);
}

static void
on_marked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  VivDifference *difference = viv_job_run_finish (result, &error);
  VivComparison *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->marking);
  g_clear_pointer (&self->difference, viv_difference_free);
  self->difference = difference;
  if (error != NULL)
    {
      viv_controller_pause (VIV_CONTROLLER (self->sides[self->active]));
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
    }
  update (self);
}

static void
start_marking (VivComparison *self)
{
  Marking *marking = g_new (Marking, 1);

  marking->store = life_store_ref (self->store);
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    marking->patterns[side] = life_pattern_ref (get_state (self, side)->board.pattern);

  self->stale = FALSE;
  self->marking = g_cancellable_new ();
  viv_job_run_async (&(VivJob){ .func = mark,
                                .free_result = (GDestroyNotify) viv_difference_free,
                                .input = marking,
                                .free_input = marking_free },
                     self->marking, on_marked, self);
}

static void
update (VivComparison *self)
{
  if (!is_following (self) && self->marking == NULL)
    {
      if (!is_level (self))
        g_clear_pointer (&self->difference, viv_difference_free);
      else if (self->stale)
        start_marking (self);
    }

  for (size_t side = 0; side < VIV_N_SIDES; side++)
    viv_life_controller_hold_ticks (self->sides[side],
                                    is_following (self) || self->marking != NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* A follower may fall short: it starts later, or runs out of memory, or is cancelled. The leader
 * then comes back to it, but only once, or two that cannot meet would try for ever. */
static void
on_followed (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivComparison) self = data;
  g_autoptr (GError) error = NULL;
  const size_t side = get_side (self, controller);

  viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (controller), result, NULL, &error);
  if (self->sides[0] == NULL)
    return;

  self->n_follows[side]--;
  if (!is_following (self) && !is_level (self) && !self->turned_back)
    {
      self->turned_back = TRUE;
      viv_controller_pause (VIV_CONTROLLER (self->sides[!side]));
      follow (self, !side);
    }

  if (error != NULL && !g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
  update (self);
}

static void
follow (VivComparison *self, size_t side)
{
  const int64_t start = viv_timeline_get_start (get_state (self, side)->timeline)->generation;
  const int64_t target = MAX (start, get_state (self, !side)->board.generation);

  /* As part of a gesture, it is cancelled without a notice. */
  self->n_follows[side]++;
  viv_life_controller_send_async (
      self->sides[side],
      &(VivLifeCommand){ VIV_LIFE_FOLLOW, viv_life_controller_begin_gesture (self->sides[side]),
                         .generation = target },
      on_followed, g_object_ref (self));
}

static void
on_generation (VivLifeController *controller, int64_t generation, VivComparison *self)
{
  const size_t side = get_side (self, controller);

  if (self->n_follows[side] > 0)
    return;

  self->turned_back = FALSE;
  follow (self, !side);
  update (self);
}

static void
on_cells_changed (VivComparison *self)
{
  self->stale = TRUE;
  update (self);
}

static void
on_snapshot (VivComparison *self)
{
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    if (self->searching != NULL && viv_timeline_get_revision (get_state (self, side)->timeline) !=
                                       viv_timeline_get_revision (self->parting->timelines[side]))
      viv_comparison_cancel_search (self);
}

static void
parting_clear (gpointer data)
{
  VivParting *parting = data;

  for (size_t side = 0; side < VIV_N_SIDES; side++)
    viv_timeline_unref (parting->timelines[side]);
  g_clear_pointer (&parting->mask, life_pattern_unref);
}

static void
parting_release (gpointer parting)
{
  g_atomic_rc_box_release_full (parting, parting_clear);
}

static gpointer
search (const LifeBoard *board, gpointer parting, const LifeMonitor *monitor, GError **error)
{
  return viv_parting_find (parting, monitor, error) ? g_atomic_rc_box_acquire (parting) : NULL;
}

static void
end_search (VivComparison *self)
{
  viv_job_cancel (&self->searching);
  g_clear_pointer (&self->parting, parting_release);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  VivParting *parting = viv_job_run_finish (result, &error);
  VivComparison *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  viv_comparison_cancel_search (self);
  if (parting == NULL)
    {
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
      return;
    }

  if (parting->generation != VIV_NEVER_PART)
    viv_life_controller_send (
        self->sides[self->active],
        &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = parting->generation });
  g_signal_emit (self, signals[SIGNAL_FOUND], 0, parting);
  parting_release (parting);
}

static void
viv_comparison_dispose (GObject *object)
{
  VivComparison *self = VIV_COMPARISON (object);

  end_search (self);
  viv_job_cancel (&self->marking);
  for (size_t i = 0; i < G_N_ELEMENTS (self->speed_bindings); i++)
    g_clear_pointer (&self->speed_bindings[i], g_binding_unbind);
  for (size_t side = 0; side < VIV_N_SIDES && self->sides[side] != NULL; side++)
    {
      g_signal_handlers_disconnect_by_data (self->sides[side], self);
      viv_life_controller_hold_ticks (self->sides[side], FALSE);
      g_clear_object (&self->sides[side]);
    }
  g_clear_pointer (&self->difference, viv_difference_free);
  g_clear_pointer (&self->store, life_store_unref);

  G_OBJECT_CLASS (viv_comparison_parent_class)->dispose (object);
}

static void
viv_comparison_class_init (VivComparisonClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = viv_comparison_dispose;

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FOUND] = g_signal_new ("found", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
viv_comparison_init (VivComparison *self)
{
  self->store = life_store_new (0);
  self->stale = TRUE;
}

VivComparison *
viv_comparison_new (VivLifeController *left, VivLifeController *right, size_t active)
{
  g_return_val_if_fail (VIV_IS_LIFE_CONTROLLER (left) && VIV_IS_LIFE_CONTROLLER (right), NULL);
  g_return_val_if_fail (left != right && active < VIV_N_SIDES, NULL);

  VivComparison *self = g_object_new (VIV_TYPE_COMPARISON, NULL);
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  self->sides[0] = g_object_ref (left);
  self->sides[1] = g_object_ref (right);
  self->active = active;
  for (size_t i = 0; i < G_N_ELEMENTS (speed_properties); i++)
    self->speed_bindings[i] = g_object_bind_property (
        self->sides[active], speed_properties[i], self->sides[!active], speed_properties[i], flags);

  for (size_t side = 0; side < VIV_N_SIDES; side++)
    {
      VivLifeController *controller = self->sides[side];

      g_signal_connect_swapped (controller, "notify::snapshot", G_CALLBACK (on_snapshot), self);
      g_signal_connect (controller, "generation", G_CALLBACK (on_generation), self);
      g_signal_connect_swapped (controller, "cells-changed", G_CALLBACK (on_cells_changed), self);
    }

  viv_controller_pause (VIV_CONTROLLER (self->sides[!active]));
  follow (self, !active);
  update (self);
  return self;
}

void
viv_comparison_set_active (VivComparison *self, size_t side)
{
  g_return_if_fail (VIV_IS_COMPARISON (self) && side < VIV_N_SIDES);

  VivController *other = VIV_CONTROLLER (self->sides[!side]);

  self->active = side;
  if (viv_controller_get_state (other) != VIV_STATE_RUNNING)
    return;

  viv_controller_pause (other);
  viv_controller_set_state (VIV_CONTROLLER (self->sides[side]), VIV_STATE_RUNNING);
}

const VivDifference *
viv_comparison_get_difference (VivComparison *self)
{
  return self->difference;
}

gboolean
viv_comparison_is_settled (VivComparison *self)
{
  return !is_following (self) && is_level (self) && self->marking == NULL && !self->stale;
}

void
viv_comparison_find_first (VivComparison *self)
{
  g_return_if_fail (VIV_IS_COMPARISON (self));

  LifePattern *mask = get_state (self, self->active)->selection;

  if (mask == NULL)
    mask = get_state (self, !self->active)->selection;

  end_search (self);
  self->searching = g_cancellable_new ();
  self->parting = g_atomic_rc_box_new0 (VivParting);
  self->parting->mask = mask ? life_pattern_ref (mask) : NULL;
  for (size_t side = 0; side < VIV_N_SIDES; side++)
    {
      viv_controller_pause (VIV_CONTROLLER (self->sides[side]));
      self->parting->timelines[side] = viv_timeline_ref (get_state (self, side)->timeline);
    }

  viv_job_run_async (&(VivJob){ .func = search,
                                .free_result = parting_release,
                                .input = g_atomic_rc_box_acquire (self->parting),
                                .free_input = parting_release },
                     self->searching, on_searched, self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
viv_comparison_cancel_search (VivComparison *self)
{
  g_return_if_fail (VIV_IS_COMPARISON (self));

  end_search (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
viv_comparison_is_searching (VivComparison *self, int64_t *reached)
{
  if (self->parting != NULL && reached != NULL)
    *reached = self->parting->reached;
  return self->parting != NULL;
}
