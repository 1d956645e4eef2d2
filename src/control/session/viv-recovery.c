#include "viv-recovery.h"

#include <glib/gi18n-lib.h>

#include "viv-recovery-slot.h"

#define WRITE_DELAY (2 * G_TIME_SPAN_SECOND)

struct _VivRecovery
{
  GObject parent_instance;

  VivLifeController *controller;
  char *folder;
  VivRecoverySlot *slot;
  VivAlarm *alarm;
  GThreadPool *disk;         /* one thread, so that writes and erasures keep their order */
  VivLifeSnapshot *recorded; /* what the file holds once the disk is done; NULL for no file */
  uint32_t n_under_way;
  gboolean failing;
};

typedef struct
{
  VivRecoverySlot *slot;
  VivLifeSnapshot *snapshot; /* NULL to erase */
} Errand;

static guint failed_signal;

G_DEFINE_FINAL_TYPE (VivRecovery, viv_recovery, G_TYPE_OBJECT)

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  viv_recovery_slot_unref (errand->slot);
  g_clear_pointer (&errand->snapshot, viv_life_snapshot_unref);
  g_free (errand);
}

static void
run_errand (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  const Errand *errand = g_task_get_task_data (task);
  GError *error = NULL;

  if (errand->snapshot == NULL)
    viv_recovery_slot_erase (errand->slot);
  else if (!viv_recovery_slot_write (errand->slot, errand->snapshot, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  g_task_return_boolean (task, TRUE);
}

/* Takes over @task. */
static void
record (VivRecovery *self, VivLifeSnapshot *snapshot, GTask *task)
{
  Errand *errand = g_new0 (Errand, 1);

  g_clear_pointer (&self->recorded, viv_life_snapshot_unref);
  if (snapshot != NULL && snapshot->modified)
    {
      self->recorded = viv_life_snapshot_ref (snapshot);
      errand->snapshot = viv_life_snapshot_ref (snapshot);
    }

  errand->slot = viv_recovery_slot_ref (self->slot);
  g_task_set_task_data (task, errand, errand_free);
  g_thread_pool_push (self->disk, task, NULL);
}

static gboolean
is_up_to_date (const VivRecovery *self)
{
  const VivLifeSnapshot *shown = viv_life_controller_get_snapshot (self->controller);

  if (!shown->modified || self->recorded == NULL)
    return !shown->modified && self->recorded == NULL;

  return viv_undo_state_same_work (&shown->now, &self->recorded->now) &&
         shown->now.board.generation == self->recorded->now.board.generation;
}

/* Erasing does not wait: work that has been saved or discarded must not come back. */
static void
schedule (VivRecovery *self)
{
  if (self->alarm == NULL || self->n_under_way > 0 || is_up_to_date (self))
    return;

  const int64_t now =
      viv_clock_get_time (viv_controller_get_clock (VIV_CONTROLLER (self->controller)));

  if (!viv_life_controller_get_snapshot (self->controller)->modified)
    viv_alarm_set (self->alarm, now);
  else if (!viv_alarm_is_set (self->alarm))
    viv_alarm_set (self->alarm, now + WRITE_DELAY);
}

static void
on_recorded (GObject *object, GAsyncResult *result, gpointer unused)
{
  VivRecovery *self = VIV_RECOVERY (object);
  g_autoptr (GError) error = NULL;
  const gboolean was_failing = self->failing;

  self->n_under_way--;
  self->failing = !viv_recovery_finish (self, result, &error);
  if (self->failing)
    g_clear_pointer (&self->recorded, viv_life_snapshot_unref);
  if (self->failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
  schedule (self);
}

static void
record_in_background (VivRecovery *self, VivLifeSnapshot *snapshot)
{
  self->n_under_way++;
  record (self, snapshot, g_task_new (self, NULL, on_recorded, NULL));
}

static void
on_alarm (gpointer data)
{
  VivRecovery *self = data;

  record_in_background (self, viv_life_controller_get_snapshot (self->controller));
}

static void
viv_recovery_dispose (GObject *object)
{
  g_clear_pointer (&VIV_RECOVERY (object)->alarm, viv_alarm_free);

  G_OBJECT_CLASS (viv_recovery_parent_class)->dispose (object);
}

/* Each errand's task holds a reference, so none is left; and this may be the disk's own thread. */
static void
viv_recovery_finalize (GObject *object)
{
  VivRecovery *self = VIV_RECOVERY (object);

  g_thread_pool_free (self->disk, FALSE, FALSE);
  g_clear_pointer (&self->recorded, viv_life_snapshot_unref);
  viv_recovery_slot_unref (self->slot);
  g_object_unref (self->controller);
  g_free (self->folder);

  G_OBJECT_CLASS (viv_recovery_parent_class)->finalize (object);
}

static void
viv_recovery_class_init (VivRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_recovery_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_recovery_finalize;

  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
viv_recovery_init (VivRecovery *self)
{
  self->disk = g_thread_pool_new (run_errand, NULL, 1, FALSE, NULL);
}

VivRecovery *
viv_recovery_new (VivLifeController *controller, const char *folder)
{
  VivRecovery *self = g_object_new (VIV_TYPE_RECOVERY, NULL);

  self->controller = g_object_ref (controller);
  self->folder = g_strdup (folder);
  self->slot = viv_recovery_slot_new (folder);
  self->alarm =
      viv_alarm_new (viv_controller_get_clock (VIV_CONTROLLER (controller)), on_alarm, self);
  g_signal_connect_object (controller, "notify::snapshot", G_CALLBACK (schedule), self,
                           G_CONNECT_SWAPPED);
  return self;
}

/* Listing one small local folder is done in place, here and in restoring, so that restoring takes
 * its turn in the queue before any input. The file itself is read by the worker. */
gboolean
viv_recovery_has_orphans (VivRecovery *self)
{
  g_autoptr (VivRecoverySlot) orphan = viv_recovery_slot_claim_orphan (self->folder);

  return orphan != NULL;
}

static void
adopt (VivRecovery *self, VivRecoverySlot *orphan)
{
  record_in_background (self, NULL);
  viv_recovery_slot_unref (self->slot);
  self->slot = viv_recovery_slot_ref (orphan);
  self->recorded = viv_life_snapshot_ref (viv_life_controller_get_snapshot (self->controller));
}

static void
on_restored (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  VivRecoverySlot *orphan = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  if (viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (controller), result, NULL, &error))
    {
      adopt (g_task_get_source_object (task), orphan);
      g_task_return_boolean (task, TRUE);
    }
  else if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_INVALID))
    {
      g_autofree char *path = viv_recovery_slot_set_aside (orphan);
      g_autofree char *name = g_filename_display_name (path);

      g_task_return_new_error (task, LIFE_ERROR, LIFE_ERROR_INVALID,
                               _ ("The recovery file is damaged. It has been set aside as “%s”."),
                               name);
    }
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
viv_recovery_restore_async (VivRecovery *self,
                            gboolean force,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_return_if_fail (VIV_IS_RECOVERY (self));

  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  VivRecoverySlot *orphan = viv_recovery_slot_claim_orphan (self->folder);

  if (orphan == NULL)
    {
      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                               _ ("There is no earlier work to recover"));
      return;
    }

  g_autoptr (GFile) file = g_file_new_for_path (viv_recovery_slot_get_path (orphan));

  g_task_set_task_data (task, orphan, (GDestroyNotify) viv_recovery_slot_unref);
  viv_life_controller_send_async (
      self->controller,
      &(VivLifeCommand){ VIV_LIFE_RECOVER, .load.discard_changes = force, .load.file = file },
      on_restored, g_steal_pointer (&task));
}

static void
on_queue_drained (GObject *controller, GAsyncResult *result, gpointer task)
{
  VivRecovery *self = g_task_get_source_object (task);

  record (self, viv_life_controller_get_snapshot (self->controller), task);
}

void
viv_recovery_flush_async (VivRecovery *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (VIV_IS_RECOVERY (self));

  viv_life_controller_send_async (self->controller, &(VivLifeCommand){ VIV_LIFE_SYNC },
                                  on_queue_drained, g_task_new (self, NULL, callback, data));
}

gboolean
viv_recovery_finish (VivRecovery *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
