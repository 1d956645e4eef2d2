#include "viv-recovery.h"

#include "viv-open-document-private.h"

#define WRITE_DELAY (2 * G_TIME_SPAN_SECOND)
#define LIST_ID "tabs"

/* A closed document up to this size stays in memory, and so keeps its undo steps. */
#define MAX_RETIRED_SIZE (UINT64_C (16) << 20)

struct _VivRecovery
{
  GObject parent_instance;

  VivClock *clock;
  char *folder;
  VivAlarm *alarm;

  GPtrArray *documents;
  VivOpenDocument *current;
  GPtrArray *retired; /* closed, and their slots have yet to be put right */

  VivRecoverySlot *list_slot; /* NULL if the list is not this run's to write */
  GBytes *list;               /* as last written; empty for no file, and NULL if unknown */

  gboolean writing; /* one batch at a time, so that writes and erasures keep their order */
  gboolean due;
  GPtrArray *flushes; /* GTask, waiting for the next batch */
  gboolean failing;
};

typedef struct
{
  VivOpenDocument *document; /* not for the thread */
  VivRecoverySlot *slot;
  VivSlotKind kind;
  VivLifeSnapshot *snapshot;
  gboolean unload;
  gboolean if_missing; /* it was written before, but something may have deleted it */
  GError *error;
} Change;

typedef struct
{
  GArray *changes;
  VivRecoverySlot *list_slot; /* NULL if the list is as it was */
  GBytes *list;
  gboolean list_failed;
  GPtrArray *flushes;
} Batch;

static guint failed_signal;

G_DEFINE_FINAL_TYPE (VivRecovery, viv_recovery, G_TYPE_OBJECT)

static void
change_clear (gpointer data)
{
  Change *change = data;

  g_object_unref (change->document);
  viv_recovery_slot_unref (change->slot);
  viv_life_snapshot_unref (change->snapshot);
  g_clear_error (&change->error);
}

static void
batch_free (Batch *batch)
{
  g_array_unref (batch->changes);
  g_clear_pointer (&batch->list_slot, viv_recovery_slot_unref);
  g_clear_pointer (&batch->list, g_bytes_unref);
  g_ptr_array_unref (batch->flushes);
  g_free (batch);
}

static gboolean
needs_writing (const Change *change)
{
  g_autoptr (GFile) file =
      change->if_missing ? viv_recovery_slot_dup_file (change->slot, change->kind) : NULL;

  return change->kind != VIV_SLOT_EMPTY && (file == NULL || !g_file_query_exists (file, NULL));
}

/* In this order, a crash at any point leaves a list whose boards are all there. */
static void
write_batch (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;
  Change *changes = (Change *) batch->changes->data;

  for (guint i = 0; i < batch->changes->len; i++)
    if (needs_writing (&changes[i]))
      viv_recovery_slot_write_board (changes[i].slot, changes[i].kind, changes[i].snapshot,
                                     &changes[i].error);

  if (batch->list_slot != NULL && g_bytes_get_size (batch->list) > 0)
    batch->list_failed = !viv_recovery_slot_write_list (batch->list_slot, batch->list, NULL);
  else if (batch->list_slot != NULL)
    viv_recovery_slot_erase (batch->list_slot);

  for (guint i = 0; i < batch->changes->len; i++)
    if (changes[i].kind == VIV_SLOT_EMPTY)
      viv_recovery_slot_erase (changes[i].slot);

  g_task_return_boolean (task, TRUE);
}

/* NULL while the board is on disk and not in memory. */
static VivLifeSnapshot *
get_snapshot (VivOpenDocument *document)
{
  VivLifeController *controller = viv_open_document_peek_controller (document);

  return controller != NULL && !viv_open_document_get_loading (document)
             ? viv_life_controller_get_snapshot (controller)
             : NULL;
}

static gboolean
is_in_its_file (VivOpenDocument *document)
{
  return !viv_open_document_get_modified (document) &&
         viv_open_document_get_file (document) != NULL &&
         viv_open_document_get_file_state (document) != VIV_FILE_DELETED;
}

static gboolean
has_nothing_to_keep (const VivRecovery *self)
{
  return self->documents->len == 1 && viv_open_document_is_placeholder (self->documents->pdata[0]);
}

static Change *
add_change (Batch *batch, VivOpenDocument *document, VivSlotKind kind, gboolean unload)
{
  VivBackup *backup = viv_open_document_get_backup (document);
  const Change change = { g_object_ref (document), viv_recovery_slot_ref (backup->slot), kind,
                          viv_life_snapshot_ref (get_snapshot (document)), unload };

  g_array_append_val (batch->changes, change);
  g_clear_pointer (&backup->snapshot, viv_life_snapshot_unref);
  backup->kind = kind;
  if (kind != VIV_SLOT_EMPTY)
    backup->snapshot = viv_life_snapshot_ref (change.snapshot);
  return &g_array_index (batch->changes, Change, batch->changes->len - 1);
}

static void
plan_open_document (const VivRecovery *self, Batch *batch, VivOpenDocument *document)
{
  const VivLifeSnapshot *shown = get_snapshot (document);
  const VivBackup *backup = viv_open_document_get_backup (document);
  const VivLifeSnapshot *kept = backup->snapshot;

  if (shown == NULL)
    return;

  if (is_in_its_file (document) || has_nothing_to_keep (self))
    {
      if (backup->kind != VIV_SLOT_EMPTY)
        add_change (batch, document, VIV_SLOT_EMPTY, FALSE);
      return;
    }

  const VivSlotKind kind = shown->modified ? VIV_SLOT_WORK : VIV_SLOT_COPY;

  /* Quitting writes the generation's cells too, so that the next start need not compute them. */
  if (kind != backup->kind || kept == NULL || !viv_undo_state_same_work (&shown->now, &kept->now) ||
      (batch->flushes->len > 0 && shown->now.board.generation != kept->now.board.generation))
    add_change (batch, document, kind, FALSE);
  else if (batch->flushes->len > 0)
    add_change (batch, document, kind, FALSE)->if_missing = TRUE;
}

static void
plan_retired_document (Batch *batch, VivOpenDocument *document)
{
  const VivLifeSnapshot *shown = get_snapshot (document);

  if (shown == NULL)
    return;

  /* Nothing is reopened after quitting. */
  const gboolean large =
      batch->flushes->len == 0 &&
      life_store_get_size (life_pattern_get_store (shown->now.board.pattern)) > MAX_RETIRED_SIZE;

  add_change (batch, document, large && !is_in_its_file (document) ? VIV_SLOT_COPY : VIV_SLOT_EMPTY,
              large);
}

static void
plan_list (VivRecovery *self, Batch *batch)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  guint current = 0;

  for (guint i = 0; i < self->documents->len; i++)
    g_ptr_array_add (entries, (gpointer) viv_open_document_get_entry (self->documents->pdata[i]));
  g_ptr_array_find (self->documents, self->current, &current);

  batch->list = has_nothing_to_keep (self) ? g_bytes_new (NULL, 0)
                                           : life_tab_list_serialise (entries, current);
  if (self->list != NULL && g_bytes_equal (self->list, batch->list) && batch->flushes->len == 0)
    return;

  g_clear_pointer (&self->list, g_bytes_unref);
  self->list = g_bytes_ref (batch->list);
  batch->list_slot = viv_recovery_slot_ref (self->list_slot);
}

static void
schedule (VivRecovery *self, int64_t delay)
{
  if (self->alarm != NULL && (delay == 0 || !viv_alarm_is_set (self->alarm)))
    viv_alarm_set (self->alarm, viv_clock_get_time (self->clock) + delay);
}

/* Returns the error if unsaved work could not be written. */
static const GError *
finish_change (const VivRecovery *self, const Change *change)
{
  const VivLifeSnapshot *shown = get_snapshot (change->document);

  if (change->error != NULL)
    {
      g_clear_pointer (&viv_open_document_get_backup (change->document)->snapshot,
                       viv_life_snapshot_unref);
      return change->kind == VIV_SLOT_WORK ? change->error : NULL;
    }

  /* It may have been reopened in the meantime. */
  if (change->unload && !g_ptr_array_find (self->documents, change->document, NULL) &&
      shown != NULL && viv_undo_state_same_work (&shown->now, &change->snapshot->now))
    viv_open_document_unload (change->document);
  return NULL;
}

static void start_batch (gpointer data);

static void
on_batch_written (GObject *object, GAsyncResult *result, gpointer data)
{
  VivRecovery *self = VIV_RECOVERY (object);
  Batch *batch = data;
  const gboolean was_failing = self->failing;
  g_autoptr (GPtrArray) flushes = g_ptr_array_ref (batch->flushes);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < batch->changes->len; i++)
    {
      const GError *cause = finish_change (self, &g_array_index (batch->changes, Change, i));

      if (cause != NULL && error == NULL)
        error = g_error_copy (cause);
    }

  if (batch->list_failed)
    g_clear_pointer (&self->list, g_bytes_unref);
  batch_free (batch);

  self->writing = FALSE;
  self->failing = error != NULL;
  if (self->failing)
    schedule (self, WRITE_DELAY);
  if (self->failing && !was_failing && flushes->len == 0)
    g_signal_emit (self, failed_signal, 0, error);
  if (self->due && self->alarm != NULL)
    start_batch (self);

  for (guint i = 0; i < flushes->len; i++)
    if (error != NULL)
      g_task_return_error (flushes->pdata[i], g_error_copy (error));
    else
      g_task_return_boolean (flushes->pdata[i], TRUE);
}

static void
start_batch (gpointer data)
{
  VivRecovery *self = data;

  self->due = self->writing;
  if (self->writing)
    return;

  Batch *batch = g_new0 (Batch, 1);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_batch_written, batch);

  batch->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (batch->changes, change_clear);
  batch->flushes = self->flushes;
  self->flushes = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->documents->len; i++)
    plan_open_document (self, batch, self->documents->pdata[i]);
  for (guint i = 0; i < self->retired->len; i++)
    if (!g_ptr_array_find (self->documents, self->retired->pdata[i], NULL))
      plan_retired_document (batch, self->retired->pdata[i]);
  g_ptr_array_set_size (self->retired, 0);
  if (self->list_slot != NULL && self->documents->len > 0)
    plan_list (self, batch);

  self->writing = TRUE;
  viv_alarm_set (self->alarm, VIV_CLOCK_NEVER);
  g_task_set_task_data (task, batch, NULL);
  g_task_run_in_thread (task, write_batch);
}

/* Work that has been saved must not come back as unsaved, so that does not wait. */
static void
on_document_changed (VivRecovery *self, VivOpenDocument *document)
{
  const gboolean saved = viv_open_document_get_backup (document)->kind == VIV_SLOT_WORK &&
                         !viv_open_document_get_modified (document);

  schedule (self, saved ? 0 : WRITE_DELAY);
}

static void
viv_recovery_dispose (GObject *object)
{
  VivRecovery *self = VIV_RECOVERY (object);

  g_clear_pointer (&self->alarm, viv_alarm_free);
  g_ptr_array_set_size (self->documents, 0);
  g_ptr_array_set_size (self->retired, 0);
  g_clear_pointer (&self->list_slot, viv_recovery_slot_unref);

  G_OBJECT_CLASS (viv_recovery_parent_class)->dispose (object);
}

static void
viv_recovery_finalize (GObject *object)
{
  VivRecovery *self = VIV_RECOVERY (object);

  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->retired);
  g_ptr_array_unref (self->flushes);
  g_clear_pointer (&self->list, g_bytes_unref);
  g_object_unref (self->clock);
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
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->retired = g_ptr_array_new_with_free_func (g_object_unref);
  self->flushes = g_ptr_array_new_with_free_func (g_object_unref);
}

VivRecovery *
viv_recovery_new (VivClock *clock, const char *folder)
{
  VivRecovery *self = g_object_new (VIV_TYPE_RECOVERY, NULL);

  self->clock = g_object_ref (clock);
  self->folder = g_strdup (folder);
  self->alarm = viv_alarm_new (clock, start_batch, self);
  return self;
}

static VivOpenDocument *
make_document (VivRecovery *self,
               const LifeTabEntry *entry,
               VivRecoverySlot *slot,
               VivSlotKind kind)
{
  VivOpenDocument *document = viv_open_document_new (self->clock, entry, slot, kind);

  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return document;
}

VivOpenDocument *
viv_recovery_new_document (VivRecovery *self, const LifeTabSettings *settings)
{
  g_autoptr (VivRecoverySlot) slot = viv_recovery_slot_new (self->folder, NULL);

  return make_document (self, &(LifeTabEntry){ .settings = *settings }, slot, VIV_SLOT_EMPTY);
}

/* NULL if the tab has nothing left to show, or if another run has taken up its work. */
static VivOpenDocument *
claim_tab (VivRecovery *self, const LifeTabEntry *entry)
{
  g_autoptr (VivRecoverySlot) slot = viv_recovery_slot_new (self->folder, entry->id);

  for (VivSlotKind kind = VIV_SLOT_WORK; kind <= VIV_SLOT_COPY; kind++)
    {
      g_autoptr (GFile) file = viv_recovery_slot_dup_file (slot, kind);

      if (g_file_query_exists (file, NULL))
        return viv_recovery_slot_claim (slot) ? make_document (self, entry, slot, kind) : NULL;
    }

  return entry->file ? make_document (self, entry, slot, VIV_SLOT_EMPTY) : NULL;
}

/* Returns NULL if there is none to read. A later version's is left alone. */
static GArray *
claim_list (VivRecovery *self, uint32_t *current)
{
  g_autoptr (VivRecoverySlot) slot = viv_recovery_slot_new (self->folder, LIST_ID);
  g_autoptr (GFile) file = viv_recovery_slot_dup_file (slot, VIV_SLOT_LIST);
  g_autoptr (GError) error = NULL;

  if (!viv_recovery_slot_claim (slot))
    return NULL;

  self->list = g_file_load_bytes (file, NULL, NULL, NULL);
  if (self->list == NULL)
    self->list = g_bytes_new (NULL, 0);

  GArray *entries = life_tab_list_parse (self->list, current, &error);

  if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED))
    self->list_slot = g_steal_pointer (&slot);
  return entries;
}

/* The list is short and local, and is read in place so that the tabs are there before any input.
 * Boards are read by their workers. */
GPtrArray *
viv_recovery_claim_tabs (VivRecovery *self, VivOpenDocument **current)
{
  GPtrArray *documents = g_ptr_array_new_with_free_func (g_object_unref);
  uint32_t current_index = 0;

  viv_recovery_slots_sweep (self->folder);

  g_autoptr (GArray) entries = claim_list (self, &current_index);

  *current = NULL;
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      VivOpenDocument *document = claim_tab (self, &g_array_index (entries, LifeTabEntry, i));

      if (document == NULL)
        continue;

      g_ptr_array_add (documents, document);
      if (*current == NULL || i <= current_index)
        *current = document;
    }

  /* Copies that the list does not name are of tabs that were closed, unless it is damaged. */
  if (self->list_slot != NULL)
    {
      const gboolean damaged = entries == NULL && g_bytes_get_size (self->list) > 0;
      g_autoptr (GPtrArray) unlisted = viv_recovery_slots_claim (self->folder, VIV_SLOT_COPY);

      for (guint i = 0; i < unlisted->len; i++)
        {
          g_autoptr (GFile) file = viv_recovery_slot_dup_file (unlisted->pdata[i], VIV_SLOT_COPY);

          if (damaged)
            viv_recovery_slot_keep_copy (unlisted->pdata[i]);
          else
            g_file_delete (file, NULL, NULL);
        }
    }

  return documents;
}

GPtrArray *
viv_recovery_claim_orphans (VivRecovery *self, const LifeTabSettings *settings)
{
  g_autoptr (GPtrArray) slots = viv_recovery_slots_claim (self->folder, VIV_SLOT_WORK);
  GPtrArray *documents = g_ptr_array_new_with_free_func (g_object_unref);
  const LifeTabEntry entry = { .generation = -1, .settings = *settings };

  for (guint i = 0; i < slots->len; i++)
    g_ptr_array_add (documents, make_document (self, &entry, slots->pdata[i], VIV_SLOT_WORK));
  return documents;
}

gboolean
viv_recovery_has_orphans (VivRecovery *self)
{
  g_autoptr (GPtrArray) slots = viv_recovery_slots_claim (self->folder, VIV_SLOT_WORK);

  return slots->len > 0;
}

void
viv_recovery_set_tabs (VivRecovery *self, GPtrArray *documents, VivOpenDocument *current)
{
  g_ptr_array_set_size (self->documents, 0);
  for (guint i = 0; i < documents->len; i++)
    g_ptr_array_add (self->documents, g_object_ref (documents->pdata[i]));
  self->current = current;
  schedule (self, 0);
}

void
viv_recovery_retire (VivRecovery *self, VivOpenDocument *document)
{
  if (!g_ptr_array_find (self->retired, document, NULL))
    g_ptr_array_add (self->retired, g_object_ref (document));
  schedule (self, 0);
}

/* A copy that is still being written stays until the next start. */
void
viv_recovery_forget (VivRecovery *self, VivOpenDocument *document)
{
  const VivBackup *backup = viv_open_document_get_backup (document);

  if (backup->kind == VIV_SLOT_COPY && viv_open_document_peek_controller (document) == NULL)
    viv_recovery_slot_erase (backup->slot);
}

void
viv_recovery_flush_async (VivRecovery *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (VIV_IS_RECOVERY (self) && self->alarm != NULL);

  g_ptr_array_add (self->flushes, g_task_new (self, NULL, callback, data));
  start_batch (self);
}

gboolean
viv_recovery_flush_finish (VivRecovery *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
