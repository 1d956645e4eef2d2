#include "viv-session.h"

#include <string.h>

#include "life-rule-repository.h"
#include "snake-settings.h"
#include "viv-archive-job.h"
#include "viv-open-document-private.h"
#include "viv-recovery.h"

#define WELCOME_PATTERN "gosper-glider-gun"
#define MAX_CLOSED 10

typedef struct
{
  VivOpenDocument *document;
  uint32_t position;
} Closed;

struct _VivSession
{
  GObject parent_instance;

  char *folder;
  VivLibrary *library; /* made on first use, as Snake does not need it */
  LifeRuleRepository *rules;
  VivRecovery *recovery;
  LifeTabSettings defaults;

  GPtrArray *documents;
  VivOpenDocument *current;
  VivOpenDocument *previous; /* current before that, to go back to if a load fails; or NULL */
  GArray *closed;            /* oldest first */
};

enum
{
  SIGNAL_ADDED,
  SIGNAL_REMOVED,
  SIGNAL_DUPLICATED,
  SIGNAL_FILE_OPENED,
  SIGNAL_ARCHIVE_OPENED,
  SIGNAL_REPLAY_OPENED,
  SIGNAL_RECOVERED,
  SIGNAL_OPEN_FAILED,
  SIGNAL_BACKUP_FAILED,
  N_SIGNALS,
};

static GParamSpec *current_property;
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VivSession, viv_session, G_TYPE_OBJECT)

static void
record_tabs (VivSession *self)
{
  viv_recovery_set_tabs (self->recovery, self->documents, self->current);
}

static uint32_t
get_position (const VivSession *self, VivOpenDocument *document)
{
  guint position = 0;

  return g_ptr_array_find (self->documents, document, &position) ? position : UINT32_MAX;
}

/* There must be another. The one after it becomes current, or the one before the last. */
static void
remove_document (VivSession *self, VivOpenDocument *document)
{
  const uint32_t position = get_position (self, document);
  const uint32_t neighbour = position + 1 < self->documents->len ? position + 1 : position - 1;

  if (self->current == document)
    viv_session_set_current (self, self->documents->pdata[neighbour]);
  if (self->previous == document)
    self->previous = NULL;

  g_autoptr (VivOpenDocument) removed = g_ptr_array_steal_index (self->documents, position);

  g_signal_handlers_disconnect_by_data (removed, self);
  g_signal_emit (self, signals[SIGNAL_REMOVED], 0, removed);
  viv_recovery_retire (self->recovery, removed);
  record_tabs (self);
}

static void
on_load_finished (VivSession *self,
                  VivLoadReason reason,
                  GFile *asked,
                  const char *title,
                  const GError *error,
                  VivOpenDocument *document)
{
  GFile *file = viv_open_document_get_file (document);

  if (error == NULL)
    {
      if (reason == VIV_LOAD_OPEN && file != NULL)
        g_signal_emit (self, signals[SIGNAL_FILE_OPENED], 0, file);
      if (reason == VIV_LOAD_RECOVER && document == self->current &&
          viv_open_document_get_modified (document))
        g_signal_emit (self, signals[SIGNAL_RECOVERED], 0);
      return;
    }

  if (viv_open_document_is_blank (document) && self->documents->len > 1)
    {
      if (self->current == document && self->previous != NULL)
        viv_session_set_current (self, self->previous);
      remove_document (self, document);
    }
  else if (viv_open_document_is_blank (document) && reason != VIV_LOAD_OPEN)
    viv_session_welcome (self);

  if (error->domain == SNAKE_ERROR && reason == VIV_LOAD_OPEN && asked != NULL)
    g_signal_emit (self, signals[SIGNAL_REPLAY_OPENED], 0, asked);
  else
    g_signal_emit (self, signals[SIGNAL_OPEN_FAILED], 0, title, reason == VIV_LOAD_RECOVER, error);
}

static void
insert_document (VivSession *self, VivOpenDocument *document, uint32_t position)
{
  position = MIN (position, self->documents->len);
  g_ptr_array_insert (self->documents, (int) position, g_object_ref (document));
  g_signal_connect_object (document, "load-finished", G_CALLBACK (on_load_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, signals[SIGNAL_ADDED], 0, document, position);
}

static VivOpenDocument *
add_blank (VivSession *self, uint32_t position)
{
  g_autoptr (VivOpenDocument) document =
      viv_recovery_new_document (self->recovery, &self->defaults);

  viv_open_document_get_controller (document);
  insert_document (self, document, position);
  return document;
}

static void
on_backup_failed (VivSession *self, const GError *error)
{
  g_signal_emit (self, signals[SIGNAL_BACKUP_FAILED], 0, error);
}

static void
forget_oldest_closed (VivSession *self)
{
  g_autoptr (VivOpenDocument) document = g_array_index (self->closed, Closed, 0).document;

  g_array_remove_index (self->closed, 0);
  viv_recovery_forget (self->recovery, document);
}

static void
viv_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, VIV_SESSION (object)->current);
}

static void
viv_session_dispose (GObject *object)
{
  VivSession *self = VIV_SESSION (object);

  while (self->closed->len > 0)
    forget_oldest_closed (self);
  g_object_run_dispose (G_OBJECT (self->recovery));

  /* Commands on their way hold their documents, which must stop all the same. */
  self->current = self->previous = NULL;
  for (guint i = 0; i < self->documents->len; i++)
    viv_open_document_unload (self->documents->pdata[i]);
  g_ptr_array_set_size (self->documents, 0);

  G_OBJECT_CLASS (viv_session_parent_class)->dispose (object);
}

static void
viv_session_finalize (GObject *object)
{
  VivSession *self = VIV_SESSION (object);
  g_autoptr (LifeRuleRepository) searched = life_rule_repository_dup_default ();

  if (searched == self->rules)
    life_rule_repository_set_default (NULL);
  life_rule_repository_unref (self->rules);
  g_ptr_array_unref (self->documents);
  g_array_unref (self->closed);
  g_clear_object (&self->library);
  g_object_unref (self->recovery);
  g_free (self->folder);

  G_OBJECT_CLASS (viv_session_parent_class)->finalize (object);
}

static void
viv_session_class_init (VivSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = viv_session_get_property;
  object_class->dispose = viv_session_dispose;
  object_class->finalize = viv_session_finalize;

  current_property = g_param_spec_object ("current", NULL, NULL, VIV_TYPE_OPEN_DOCUMENT,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, current_property);

  signals[SIGNAL_ADDED] = g_signal_new ("added", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 2, VIV_TYPE_OPEN_DOCUMENT, G_TYPE_UINT);
  signals[SIGNAL_REMOVED] = g_signal_new ("removed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, VIV_TYPE_OPEN_DOCUMENT);
  signals[SIGNAL_DUPLICATED] = g_signal_new ("duplicated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                             NULL, G_TYPE_NONE, 1, VIV_TYPE_OPEN_DOCUMENT);
  signals[SIGNAL_FILE_OPENED] = g_signal_new ("file-opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                              NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
  signals[SIGNAL_ARCHIVE_OPENED] =
      g_signal_new ("archive-opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                    G_TYPE_FILE, G_TYPE_POINTER);
  signals[SIGNAL_REPLAY_OPENED] = g_signal_new ("replay-opened", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
  signals[SIGNAL_RECOVERED] =
      g_signal_new ("recovered", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OPEN_FAILED] =
      g_signal_new ("open-failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                    G_TYPE_STRING, G_TYPE_BOOLEAN, G_TYPE_ERROR);
  signals[SIGNAL_BACKUP_FAILED] = g_signal_new ("backup-failed", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
viv_session_init (VivSession *self)
{
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
  self->closed = g_array_new (FALSE, FALSE, sizeof (Closed));
}

VivSession *
viv_session_new (VivClock *clock, const char *folder)
{
  VivSession *self = g_object_new (VIV_TYPE_SESSION, NULL);
  g_autoptr (VivClock) own_clock = clock ? g_object_ref (clock) : viv_clock_new ();
  g_autofree char *recovery_folder = g_build_filename (folder, "recovery", NULL);
  g_autofree char *rule_folder = g_build_filename (folder, "rules", NULL);

  self->rules = life_rule_repository_new (rule_folder, NULL);
  life_rule_repository_set_default (self->rules);
  self->folder = g_strdup (folder);
  self->recovery = viv_recovery_new (own_clock, recovery_folder);
  g_signal_connect_object (self->recovery, "failed", G_CALLBACK (on_backup_failed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

VivLibrary *
viv_session_get_library (VivSession *self)
{
  if (self->library == NULL)
    {
      g_autoptr (GFile) folder = g_file_new_build_filename (self->folder, "library", NULL);

      self->library = viv_library_new (folder);
    }

  return self->library;
}

void
viv_session_set_defaults (VivSession *self, const LifeTabSettings *defaults)
{
  self->defaults = *defaults;
}

/* Returns the last, or NULL. They are loaded at once, as nothing else tells their titles. */
static VivOpenDocument *
add_orphans (VivSession *self)
{
  g_autoptr (GPtrArray) orphans = viv_recovery_claim_orphans (self->recovery, &self->defaults);

  for (guint i = 0; i < orphans->len; i++)
    {
      insert_document (self, orphans->pdata[i], UINT32_MAX);
      viv_open_document_get_controller (orphans->pdata[i]);
    }

  return orphans->len > 0 ? orphans->pdata[orphans->len - 1] : NULL;
}

void
viv_session_restore (VivSession *self)
{
  g_return_if_fail (VIV_IS_SESSION (self));

  if (self->current != NULL)
    return;

  VivOpenDocument *current = NULL;
  g_autoptr (GPtrArray) documents = viv_recovery_claim_tabs (self->recovery, &current);

  for (guint i = 0; i < documents->len; i++)
    insert_document (self, documents->pdata[i], i);

  VivOpenDocument *orphan = add_orphans (self);

  if (orphan != NULL)
    current = orphan;
  viv_session_set_current (self, current ? current : add_blank (self, 0));
}

void
viv_session_welcome (VivSession *self)
{
  g_return_if_fail (VIV_IS_SESSION (self));

  if (self->documents->len > 1 || !viv_open_document_is_blank (self->current))
    return;

  VivLibraryEntry *entry = viv_library_find (viv_session_get_library (self), WELCOME_PATTERN);
  g_autoptr (GAsyncQueue) text = viv_promise_new (viv_library_entry_get_bytes (entry));

  viv_open_document_mark_placeholder (
      viv_session_open_promise (self, text, viv_library_entry_get_name (entry)));
}

gboolean
viv_session_can_recover (VivSession *self)
{
  return viv_recovery_has_orphans (self->recovery);
}

void
viv_session_recover (VivSession *self)
{
  g_return_if_fail (VIV_IS_SESSION (self));

  VivOpenDocument *newest = add_orphans (self);

  if (newest != NULL)
    viv_session_set_current (self, newest);
}

uint32_t
viv_session_get_n_documents (VivSession *self)
{
  return self->documents->len;
}

VivOpenDocument *
viv_session_get_nth (VivSession *self, uint32_t position)
{
  g_return_val_if_fail (position < self->documents->len, NULL);

  return self->documents->pdata[position];
}

uint32_t
viv_session_get_position (VivSession *self, VivOpenDocument *document)
{
  g_return_val_if_fail (VIV_IS_SESSION (self), UINT32_MAX);

  return get_position (self, document);
}

VivOpenDocument *
viv_session_get_current (VivSession *self)
{
  return self->current;
}

void
viv_session_set_current (VivSession *self, VivOpenDocument *document)
{
  g_return_if_fail (VIV_IS_SESSION (self) && get_position (self, document) != UINT32_MAX);

  if (self->current == document)
    return;

  self->previous = self->current;
  self->current = document;
  viv_open_document_check_rule (document);
  record_tabs (self);
  g_object_notify_by_pspec (G_OBJECT (self), current_property);
}

void
viv_session_move (VivSession *self, VivOpenDocument *document, uint32_t position)
{
  g_return_if_fail (VIV_IS_SESSION (self) && get_position (self, document) != UINT32_MAX);

  g_ptr_array_steal_index (self->documents, get_position (self, document));
  g_ptr_array_insert (self->documents, (int) MIN (position, self->documents->len), document);
  record_tabs (self);
}

VivOpenDocument *
viv_session_open_blank (VivSession *self)
{
  g_return_val_if_fail (VIV_IS_SESSION (self) && self->current != NULL, NULL);

  VivOpenDocument *document = add_blank (self, UINT32_MAX);
  VivLifeController *controller = viv_open_document_get_controller (document);
  LifeRule *rule =
      viv_life_controller_get_board (viv_open_document_get_controller (self->current))->rule;

  /* Starting anew keeps the rule, and forgets that setting it was an edit. */
  if (!life_rule_equal (rule, viv_life_controller_get_board (controller)->rule))
    {
      viv_life_controller_send (controller, &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = rule });
      viv_life_controller_send (controller,
                                &(VivLifeCommand){ VIV_LIFE_NEW, .load.discard_changes = TRUE });
    }

  viv_session_set_current (self, document);
  return document;
}

static VivOpenDocument *
open_with (VivSession *self, const VivLifeCommand *command, GFile *file, const char *title)
{
  VivOpenDocument *document =
      viv_open_document_is_blank (self->current) ? self->current : add_blank (self, UINT32_MAX);

  viv_open_document_load (document, command, file, title);
  viv_session_set_current (self, document);
  record_tabs (self);
  return document;
}

static char *
get_title (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}

VivOpenDocument *
viv_session_open_member (VivSession *self, GFile *archive, const char *member)
{
  g_return_val_if_fail (VIV_IS_SESSION (self) && self->current != NULL, NULL);

  return open_with (self, &(VivLifeCommand){ VIV_LIFE_LOAD, .load = { archive, (char *) member } },
                    NULL, member);
}

typedef struct
{
  VivSession *session;
  GFile *file;
} Listing;

static void
on_archive_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Listing *listing = data;
  g_autoptr (VivSession) self = listing->session;
  g_autoptr (GFile) file = listing->file;
  g_autofree char *title = get_title (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeArchive) archive = viv_job_run_finish (result, &error);
  uint32_t n_choices = 0;

  if (self->current == NULL)
    return;

  if (archive == NULL)
    {
      g_signal_emit (self, signals[SIGNAL_OPEN_FAILED], 0, title, FALSE, error);
      return;
    }

  const LifeMember *only = life_archive_choose (archive, NULL, NULL);

  for (guint i = 0; i < archive->members->len; i++)
    n_choices += g_array_index (archive->members, LifeMember, i).kind != LIFE_MEMBER_RULE;

  g_signal_emit (self, signals[SIGNAL_FILE_OPENED], 0, file);
  if (only != NULL && n_choices == 1)
    viv_session_open_member (self, file, only->name);
  else
    g_signal_emit (self, signals[SIGNAL_ARCHIVE_OPENED], 0, file, archive);
}

VivOpenDocument *
viv_session_open_file (VivSession *self, GFile *file)
{
  g_return_val_if_fail (VIV_IS_SESSION (self) && self->current != NULL, NULL);

  for (guint i = 0; i < self->documents->len; i++)
    {
      VivOpenDocument *document = self->documents->pdata[i];
      GFile *own = viv_open_document_get_file (document);

      if (own != NULL && g_file_equal (own, file))
        {
          viv_session_set_current (self, document);
          viv_open_document_check_file (document);
          return document;
        }
    }

  g_autofree char *title = get_title (file);
  g_autofree char *name = g_ascii_strdown (title, -1);

  if (g_str_has_suffix (name, ".zip"))
    {
      const Listing listing = { g_object_ref (self), g_object_ref (file) };

      viv_archive_job_open (file, NULL, on_archive_listed, g_memdup2 (&listing, sizeof listing));
      return NULL;
    }

  return open_with (self, &(VivLifeCommand){ VIV_LIFE_LOAD, .load.file = file }, file, title);
}

VivOpenDocument *
viv_session_open_text (VivSession *self, const char *text, const char *name)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GAsyncQueue) promise = viv_promise_new (bytes);

  return viv_session_open_promise (self, promise, name);
}

VivOpenDocument *
viv_session_open_promise (VivSession *self, VivPromise *text, const char *name)
{
  g_return_val_if_fail (VIV_IS_SESSION (self) && self->current != NULL, NULL);

  return open_with (
      self, &(VivLifeCommand){ VIV_LIFE_LOAD, .load = { .promise = text, .name = (char *) name } },
      NULL, name);
}

VivOpenDocument *
viv_session_open_board (VivSession *self, const LifeBoard *board, const char *name)
{
  g_return_val_if_fail (VIV_IS_SESSION (self) && self->current != NULL, NULL);

  g_auto (VivUndoState) state = { .timeline = viv_timeline_new (NULL, NULL, board),
                                  .last_generation = board->generation };

  life_board_set (&state.board, board);
  for (VivMetadataField field = 0; field < VIV_N_METADATA_FIELDS; field++)
    viv_undo_state_set_metadata (&state, field, field == VIV_METADATA_NAME ? name : NULL);

  g_autoptr (VivLifeSnapshot) source = viv_life_snapshot_new (&(VivLifeSnapshot){ .now = state });

  return open_with (self, &(VivLifeCommand){ VIV_LIFE_DUPLICATE, .source = source }, NULL, name);
}

static void
duplicate_now (VivSession *self, VivOpenDocument *original)
{
  VivOpenDocument *copy = add_blank (self, get_position (self, original) + 1);
  VivLifeSnapshot *source =
      viv_life_controller_get_snapshot (viv_open_document_get_controller (original));

  viv_open_document_load (copy, &(VivLifeCommand){ VIV_LIFE_DUPLICATE, .source = source }, NULL,
                          NULL);
  viv_open_document_set_settings (copy, viv_open_document_get_settings (original));
  viv_open_document_set_place (copy, viv_open_document_get_place (original));
  viv_session_set_current (self, copy);
  g_signal_emit (self, signals[SIGNAL_DUPLICATED], 0, original);
}

static void
on_ready_to_duplicate (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivSession) self = data;

  for (guint i = 0; i < self->documents->len; i++)
    if (G_OBJECT (viv_open_document_peek_controller (self->documents->pdata[i])) == controller)
      duplicate_now (self, self->documents->pdata[i]);
}

void
viv_session_duplicate (VivSession *self, VivOpenDocument *original)
{
  g_return_if_fail (VIV_IS_SESSION (self) && get_position (self, original) != UINT32_MAX);

  VivLifeController *controller = viv_open_document_get_controller (original);

  viv_controller_pause (VIV_CONTROLLER (controller));
  if (viv_life_controller_is_idle (controller))
    duplicate_now (self, original);
  else
    viv_life_controller_send_async (controller, &(VivLifeCommand){ VIV_LIFE_SYNC },
                                    on_ready_to_duplicate, g_object_ref (self));
}

void
viv_session_close (VivSession *self, VivOpenDocument *document)
{
  g_return_if_fail (VIV_IS_SESSION (self) && get_position (self, document) != UINT32_MAX);

  g_autoptr (VivOpenDocument) held = g_object_ref (document);
  VivLifeController *controller = viv_open_document_peek_controller (document);

  if (!viv_open_document_is_blank (document))
    {
      const Closed closed = { g_object_ref (document), get_position (self, document) };

      g_array_append_val (self->closed, closed);
    }
  if (self->closed->len > MAX_CLOSED)
    forget_oldest_closed (self);

  if (self->documents->len == 1)
    viv_session_open_blank (self);
  remove_document (self, document);

  if (viv_open_document_get_loading (document))
    viv_open_document_unload (document);
  else if (controller != NULL)
    {
      viv_life_controller_wind_down (controller);
      viv_life_controller_send (controller, &(VivLifeCommand){ VIV_LIFE_DROP_FLOATING });
    }
}

gboolean
viv_session_can_reopen (VivSession *self)
{
  return self->closed->len > 0;
}

void
viv_session_reopen (VivSession *self)
{
  g_return_if_fail (VIV_IS_SESSION (self));

  if (!viv_session_can_reopen (self))
    return;

  const Closed closed = g_array_index (self->closed, Closed, self->closed->len - 1);
  g_autoptr (VivOpenDocument) document = closed.document;
  VivOpenDocument *stand_in =
      self->documents->len == 1 && viv_open_document_is_blank (self->current) ? self->current
                                                                              : NULL;

  g_array_set_size (self->closed, self->closed->len - 1);
  insert_document (self, document, closed.position);
  viv_session_set_current (self, document);
  if (stand_in != NULL)
    remove_document (self, stand_in);
}

static void
on_flushed (GObject *recovery, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (viv_recovery_flush_finish (VIV_RECOVERY (recovery), result, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The task's data counts the queues that have yet to drain. */
static void
on_queue_drained (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const VivSession *self = g_task_get_source_object (task);
  uint32_t *n_waiting = g_task_get_task_data (task);

  if (--*n_waiting == 0)
    viv_recovery_flush_async (self->recovery, on_flushed, g_steal_pointer (&task));
}

/* A document that is still loading is on disk already, so there is no need to wait for it. */
void
viv_session_flush_async (VivSession *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (VIV_IS_SESSION (self));

  GTask *task = g_task_new (self, NULL, callback, data);
  uint32_t *n_waiting = g_new (uint32_t, 1);

  *n_waiting = 1;
  g_task_set_task_data (task, n_waiting, g_free);
  for (guint i = 0; i < self->documents->len; i++)
    {
      VivOpenDocument *document = self->documents->pdata[i];
      VivLifeController *controller = viv_open_document_peek_controller (document);

      if (controller == NULL || viv_open_document_get_loading (document))
        continue;

      ++*n_waiting;
      viv_open_document_wind_down (document);
      viv_life_controller_send_async (controller, &(VivLifeCommand){ VIV_LIFE_SYNC },
                                      on_queue_drained, g_object_ref (task));
    }

  on_queue_drained (NULL, NULL, task);
}

gboolean
viv_session_flush_finish (VivSession *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
