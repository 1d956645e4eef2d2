#include "viv-placement-job.h"

#include <glib/gi18n-lib.h>

#include "viv-job.h"
#include "viv-object-name.h"

#define COLLECT_EVERY_MS 40

/* Shared with the thread. */
typedef struct
{
  VivLifeSnapshot *snapshot; /* keeps what the query borrows */
  LifePlacementQuery query;
  GAsyncQueue *found;
} Request;

struct _VivPlacementJob
{
  GObject parent_instance;

  Request *request;
  GCancellable *running; /* NULL when idle */
  guint timer;
  GError *error;

  GPtrArray *all;
  GPtrArray *shown; /* borrows from all */
  GPtrArray *earlier;
  char *wanted;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (VivPlacementJob, viv_placement_job, G_TYPE_OBJECT)

static void
request_clear (gpointer data)
{
  Request *request = data;

  viv_life_snapshot_unref (request->snapshot);
  g_async_queue_unref (request->found);
}

static void
request_unref (gpointer request)
{
  g_atomic_rc_box_release_full (request, request_clear);
}

static void
hand_over (const LifePlacement *placement, gpointer found)
{
  g_async_queue_push (found, life_placement_copy (placement));
}

static gpointer
compute (const LifeBoard *unused, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Request *request = input;

  life_placement_map (&request->query, hand_over, request->found, monitor, error);
  return NULL;
}

static const char *
name_product (VivPlacementJob *self, const char *apgcode)
{
  const LifeRule *rule = self->request->query.board.rule;
  const char *name = viv_name_object (rule, apgcode);

  return name != NULL ? _ (name) : apgcode;
}

static gboolean
is_wanted (VivPlacementJob *self, const LifePlacement *placement)
{
  if (!placement->is_ship || *self->wanted == '\0')
    return TRUE;

  for (GStrv code = placement->products; code != NULL && *code != NULL; code++)
    if (g_str_has_prefix (*code, self->wanted) ||
        g_str_match_string (self->wanted, name_product (self, *code), TRUE))
      return TRUE;
  return FALSE;
}

static int
compare_placements (gconstpointer a, gconstpointer b)
{
  return life_placement_compare (*(const LifePlacement *const *) a,
                                 *(const LifePlacement *const *) b);
}

static void
publish (VivPlacementJob *self)
{
  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; i < self->all->len; i++)
    if (is_wanted (self, g_ptr_array_index (self->all, i)))
      g_ptr_array_add (self->shown, g_ptr_array_index (self->all, i));
  g_ptr_array_sort (self->shown, compare_placements);
  g_signal_emit (self, changed_signal, 0);
}

/* Returns whether there were any. */
static gboolean
collect (VivPlacementJob *self)
{
  const guint before = self->all->len;
  LifePlacement *placement;

  while ((placement = g_async_queue_try_pop (self->request->found)) != NULL)
    g_ptr_array_add (self->all, placement);
  return self->all->len > before;
}

static gboolean
on_timer (gpointer self)
{
  if (collect (self))
    publish (self);
  return G_SOURCE_CONTINUE;
}

static void
finish (VivPlacementJob *self)
{
  viv_job_cancel (&self->running);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_ptr_array_set_size (self->earlier, 0);
}

static void
on_computed (GObject *unused, GAsyncResult *job, gpointer data)
{
  g_autoptr (GError) error = NULL;

  viv_job_run_finish (job, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  VivPlacementJob *self = data;

  self->error = g_steal_pointer (&error);
  finish (self);
  collect (self);
  publish (self);
}

static void
forget (VivPlacementJob *self)
{
  g_ptr_array_set_size (self->all, 0);
  g_clear_pointer (&self->request, request_unref);
  g_clear_error (&self->error);
}

static void
viv_placement_job_finalize (GObject *object)
{
  VivPlacementJob *self = VIV_PLACEMENT_JOB (object);

  finish (self);
  forget (self);
  g_ptr_array_unref (self->all);
  g_ptr_array_unref (self->shown);
  g_ptr_array_unref (self->earlier);
  g_free (self->wanted);

  G_OBJECT_CLASS (viv_placement_job_parent_class)->finalize (object);
}

static void
viv_placement_job_class_init (VivPlacementJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_placement_job_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
viv_placement_job_init (VivPlacementJob *self)
{
  self->all = g_ptr_array_new_with_free_func ((GDestroyNotify) life_placement_free);
  self->earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) life_placement_free);
  self->shown = g_ptr_array_new ();
  self->wanted = g_strdup ("");
}

VivPlacementJob *
viv_placement_job_new (void)
{
  return g_object_new (VIV_TYPE_PLACEMENT_JOB, NULL);
}

void
viv_placement_job_start (VivPlacementJob *self,
                         VivLifeSnapshot *snapshot,
                         LifePoint at,
                         uint32_t generations)
{
  g_return_if_fail (VIV_IS_PLACEMENT_JOB (self) && snapshot->floating != NULL);

  const gboolean only_moved = self->request != NULL && self->request->snapshot == snapshot;

  finish (self);
  for (guint i = 0; only_moved && i < self->shown->len; i++)
    g_ptr_array_add (self->earlier, life_placement_copy (g_ptr_array_index (self->shown, i)));
  forget (self);

  self->request = g_atomic_rc_box_new (Request);
  *self->request = (Request){ viv_life_snapshot_ref (snapshot),
                              { snapshot->now.board, snapshot->floating, snapshot->floating_rule,
                                generations, at, VIV_PLACEMENT_REACH },
                              g_async_queue_new_full ((GDestroyNotify) life_placement_free) };
  self->running = g_cancellable_new ();
  self->timer = g_timeout_add (COLLECT_EVERY_MS, on_timer, self);
  viv_job_run_async (&(VivJob){ compute, .input = g_atomic_rc_box_acquire (self->request),
                                .free_input = request_unref },
                     self->running, on_computed, self);
  publish (self);
}

void
viv_placement_job_stop (VivPlacementJob *self)
{
  g_return_if_fail (VIV_IS_PLACEMENT_JOB (self));

  if (self->request == NULL)
    return;

  finish (self);
  forget (self);
  publish (self);
}

const LifePlacementQuery *
viv_placement_job_get_query (VivPlacementJob *self)
{
  return self->request != NULL ? &self->request->query : NULL;
}

gboolean
viv_placement_job_is_running (VivPlacementJob *self)
{
  return self->running != NULL;
}

const GError *
viv_placement_job_get_error (VivPlacementJob *self)
{
  return self->error;
}

const GPtrArray *
viv_placement_job_get_placements (VivPlacementJob *self)
{
  return self->shown;
}

const GPtrArray *
viv_placement_job_get_earlier (VivPlacementJob *self)
{
  return self->earlier;
}

void
viv_placement_job_set_wanted (VivPlacementJob *self, const char *wanted)
{
  g_autofree char *stripped = g_strstrip (g_strdup (wanted));

  if (g_str_equal (stripped, self->wanted))
    return;

  g_free (self->wanted);
  self->wanted = g_steal_pointer (&stripped);
  publish (self);
}

const char *
viv_placement_job_get_wanted (VivPlacementJob *self)
{
  return self->wanted;
}

static char *
list_products (VivPlacementJob *self, GStrv products)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0, count; products[i] != NULL; i += count)
    {
      for (count = 1; g_strcmp0 (products[i + count], products[i]) == 0;)
        count++;
      if (i > 0)
        g_string_append (text, " + ");
      if (count > 1)
        g_string_append_printf (text, "%u × ", count);
      g_string_append (text, name_product (self, products[i]));
    }
  return g_string_free (text, FALSE);
}

char *
viv_placement_job_describe (VivPlacementJob *self, const LifePlacement *placement)
{
  const guint debris = (guint) MIN (placement->debris, G_MAXUINT);

  if (placement->outcome == LIFE_OUTCOME_CLEAN)
    return g_strdup (_ ("Leaves nothing behind"));
  if (placement->is_ship)
    return placement->products != NULL ? list_products (self, placement->products)
                                       : g_strdup (_ ("Has not settled"));
  if (debris == 0)
    return g_strdup (_ ("Sends out a spaceship"));
  return g_strdup_printf (placement->outcome == LIFE_OUTCOME_SHIP
                              ? ngettext ("Sends out a spaceship, and leaves %u cell",
                                          "Sends out a spaceship, and leaves %u cells", debris)
                              : ngettext ("Leaves %u cell", "Leaves %u cells", debris),
                          debris);
}
