#include "viv-open-document-private.h"

#include <glib/gi18n-lib.h>

#include "life-viewer-script.h"
#include "viv-rule-watch.h"

#define MAX_SPEED 1e6
#define VIEWER_SPEED 60.0 /* where a script gives a step and no speed */

struct _VivOpenDocument
{
  GObject parent_instance;

  VivClock *clock;
  VivLifeController *controller;
  VivFileWatch *watch;
  VivRuleWatch *rule_watch;
  LifeTabEntry entry; /* follows the snapshot, except while loading */
  VivBackup backup;

  uint64_t serial; /* of the last snapshot that was followed */
  gboolean modified;
  gboolean loading;
  VivLoadReason load_reason;
  gboolean catching_up; /* the board has yet to reach the entry's generation */
  gboolean wound_down;
  gboolean placeholder;
};

enum
{
  PROP_CONTROLLER = 1,
  PROP_TITLE,
  PROP_MODIFIED,
  PROP_LOADING,
  PROP_FILE_STATE,
  PROP_RULE_FAULT,
  PROP_FOLLOW,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint load_finished_signal;

G_DEFINE_FINAL_TYPE (VivOpenDocument, viv_open_document, G_TYPE_OBJECT)

static void
announce (VivOpenDocument *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  g_signal_emit (self, changed_signal, 0);
}

static void
set_flag (VivOpenDocument *self, gboolean *flag, gboolean value, guint property)
{
  if (*flag == value)
    return;

  *flag = value;
  announce (self, property);
}

static gboolean
set_string (char **string, const char *value)
{
  if (g_strcmp0 (*string, value) == 0)
    return FALSE;

  g_free (*string);
  *string = g_strdup (value);
  return TRUE;
}

/* A tab that comes back keeps the speed that it had, and stays paused. */
static void
play_as_scripted (VivOpenDocument *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);
  g_autoptr (LifeViewerScript) script =
      life_viewer_script_parse (snapshot->now.metadata[VIV_METADATA_COMMENTS]);

  if (script->speed > 0 || script->step > 0)
    g_object_set (self->controller, "speed", script->speed > 0 ? script->speed : VIEWER_SPEED,
                  "step", MAX (script->step, 1), NULL);
  if (script->autostart)
    viv_controller_start (VIV_CONTROLLER (self->controller));
}

static void
follow_snapshot (VivOpenDocument *self)
{
  if (self->loading)
    return;

  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);
  g_autofree char *title = viv_life_snapshot_dup_title (snapshot);

  g_set_object (&self->entry.file, snapshot->file);
  set_string (&self->entry.etag, snapshot->etag);
  if (!self->catching_up)
    self->entry.generation = snapshot->now.board.generation;
  if (set_string (&self->entry.title, title))
    announce (self, PROP_TITLE);
  set_flag (self, &self->modified, snapshot->modified, PROP_MODIFIED);

  /* A paste into an empty tab opens a pattern without a load. */
  const gboolean pasted = snapshot->serial != self->serial && snapshot->file == NULL;

  self->serial = snapshot->serial;
  if (pasted)
    play_as_scripted (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
stop_catching_up (VivOpenDocument *self)
{
  if (!self->catching_up)
    return;

  self->catching_up = FALSE;
  follow_snapshot (self);
}

static void
on_speed_changed (VivOpenDocument *self)
{
  g_object_get (self->controller, "speed", &self->entry.settings.speed, "step-exponent",
                &self->entry.settings.step_exponent, "step", &self->entry.settings.step, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_file_state_changed (VivOpenDocument *self)
{
  announce (self, PROP_FILE_STATE);
}

static void
on_rule_fault_changed (VivOpenDocument *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RULE_FAULT]);
}

static void
make_controller (VivOpenDocument *self)
{
  self->controller = viv_life_controller_new (self->clock);
  self->watch = viv_file_watch_new (self->controller);
  self->rule_watch = viv_rule_watch_new (self->controller);
  viv_open_document_set_settings (self, &self->entry.settings);

  g_signal_connect_swapped (self->controller, "notify::snapshot", G_CALLBACK (follow_snapshot),
                            self);
  g_signal_connect_swapped (self->controller, "generation", G_CALLBACK (stop_catching_up), self);
  g_signal_connect_swapped (self->controller, "notify::speed", G_CALLBACK (on_speed_changed), self);
  g_signal_connect_swapped (self->controller, "notify::step", G_CALLBACK (on_speed_changed), self);
  g_signal_connect_swapped (self->controller, "notify::step-exponent",
                            G_CALLBACK (on_speed_changed), self);
  g_signal_connect_swapped (self->watch, "changed", G_CALLBACK (on_file_state_changed), self);
  g_signal_connect_swapped (self->rule_watch, "changed", G_CALLBACK (on_rule_fault_changed), self);
}

static void
on_caught_up (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivOpenDocument) self = data;

  viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (controller), result, NULL, NULL);
  if (controller == G_OBJECT (self->controller) && !self->wound_down)
    stop_catching_up (self);
}

/* Running is not stored, only how far it went. It is done again, unless the user has already begun
 * something else. A file that has changed since is a new pattern, and is shown as one. */
static void
catch_up (VivOpenDocument *self)
{
  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);

  if (self->load_reason == VIV_LOAD_REOPEN && g_strcmp0 (snapshot->etag, self->entry.etag) != 0)
    {
      self->entry.place = (LifeViewPlace){ 0 };
      return;
    }

  if (self->entry.generation < viv_timeline_get_start (snapshot->now.timeline)->generation ||
      self->entry.generation == snapshot->now.board.generation ||
      viv_life_controller_is_busy (self->controller))
    return;

  self->catching_up = TRUE;
  self->wound_down = FALSE;
  viv_life_controller_send_async (
      self->controller, &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = self->entry.generation },
      on_caught_up, g_object_ref (self));
}

/* A recovery file that cannot be read is never written over or erased. */
static void
abandon_slot (VivOpenDocument *self, GError **error)
{
  g_autoptr (VivRecoverySlot) slot = self->backup.slot;

  if (g_error_matches (*error, LIFE_ERROR, LIFE_ERROR_INVALID))
    {
      g_autofree char *path = viv_recovery_slot_set_aside (slot, self->backup.kind);
      g_autofree char *name = g_filename_display_name (path);

      g_clear_error (error);
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("The recovery file is damaged. It has been set aside as “%s”."), name);
    }
  else if (self->backup.kind == VIV_SLOT_COPY)
    viv_recovery_slot_keep_copy (slot);

  self->backup = (VivBackup){ viv_recovery_slot_new (viv_recovery_slot_get_folder (slot), NULL) };
  set_string (&self->entry.id, viv_recovery_slot_get_id (self->backup.slot));
}

static void
on_loaded (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivOpenDocument) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *title = self->entry.file ? g_strdup (self->entry.title) : NULL;
  g_autoptr (GFile) asked = self->entry.file ? g_object_ref (self->entry.file) : NULL;

  viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (controller), result, NULL, &error);
  if (controller != G_OBJECT (self->controller))
    return;

  if (self->load_reason == VIV_LOAD_RECOVER && error != NULL)
    abandon_slot (self, &error);
  else if (self->load_reason == VIV_LOAD_RECOVER)
    self->backup.snapshot =
        viv_life_snapshot_ref (viv_life_controller_get_snapshot (self->controller));

  if (self->load_reason != VIV_LOAD_OPEN && error == NULL)
    catch_up (self);
  else if (error == NULL)
    play_as_scripted (self);

  self->loading = FALSE;
  self->serial = viv_life_controller_get_snapshot (self->controller)->serial;
  follow_snapshot (self);
  announce (self, PROP_LOADING);
  g_signal_emit (self, load_finished_signal, 0, self->load_reason, asked, title, error);
}

static void
begin_load (VivOpenDocument *self, const VivLifeCommand *command, VivLoadReason reason)
{
  self->load_reason = reason;
  self->catching_up = FALSE;
  viv_life_controller_send_async (self->controller, command, on_loaded, g_object_ref (self));
  set_flag (self, &self->loading, TRUE, PROP_LOADING);
}

static void
viv_open_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  VivOpenDocument *self = VIV_OPEN_DOCUMENT (object);

  switch (id)
    {
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    case PROP_TITLE:
      g_value_set_string (value, self->entry.title);
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, self->modified);
      break;
    case PROP_LOADING:
      g_value_set_boolean (value, self->loading);
      break;
    case PROP_FILE_STATE:
      g_value_set_int (value, (int) viv_open_document_get_file_state (self));
      break;
    case PROP_RULE_FAULT:
      g_value_set_string (value, viv_open_document_get_rule_fault (self));
      break;
    case PROP_FOLLOW:
      g_value_set_boolean (value, self->entry.settings.follow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
viv_open_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  VivOpenDocument *self = VIV_OPEN_DOCUMENT (object);

  if (id == PROP_FOLLOW)
    set_flag (self, &self->entry.settings.follow, g_value_get_boolean (value), PROP_FOLLOW);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
viv_open_document_dispose (GObject *object)
{
  viv_open_document_unload (VIV_OPEN_DOCUMENT (object));

  G_OBJECT_CLASS (viv_open_document_parent_class)->dispose (object);
}

static void
viv_open_document_finalize (GObject *object)
{
  VivOpenDocument *self = VIV_OPEN_DOCUMENT (object);

  life_tab_entry_clear (&self->entry);
  viv_recovery_slot_unref (self->backup.slot);
  g_clear_object (&self->clock);

  G_OBJECT_CLASS (viv_open_document_parent_class)->finalize (object);
}

static void
viv_open_document_class_init (VivOpenDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = viv_open_document_get_property;
  object_class->set_property = viv_open_document_set_property;
  object_class->dispose = viv_open_document_dispose;
  object_class->finalize = viv_open_document_finalize;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, VIV_TYPE_LIFE_CONTROLLER, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_LOADING] = g_param_spec_boolean ("loading", NULL, NULL, FALSE, flags);
  properties[PROP_FILE_STATE] = g_param_spec_int ("file-state", NULL, NULL, VIV_FILE_UNCHANGED,
                                                  VIV_FILE_DELETED, VIV_FILE_UNCHANGED, flags);
  properties[PROP_RULE_FAULT] = g_param_spec_string ("rule-fault", NULL, NULL, NULL, flags);
  properties[PROP_FOLLOW] =
      g_param_spec_boolean ("follow", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  load_finished_signal =
      g_signal_new ("load-finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 4,
                    G_TYPE_INT, G_TYPE_FILE, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
viv_open_document_init (VivOpenDocument *self)
{
}

VivOpenDocument *
viv_open_document_new (VivClock *clock,
                       const LifeTabEntry *entry,
                       VivRecoverySlot *slot,
                       VivSlotKind kind)
{
  VivOpenDocument *self = g_object_new (VIV_TYPE_OPEN_DOCUMENT, NULL);

  g_set_object (&self->clock, clock);
  self->entry = (LifeTabEntry){ .id = g_strdup (viv_recovery_slot_get_id (slot)),
                                .title = g_strdup (entry->title ? entry->title : _ ("Untitled")),
                                .etag = g_strdup (entry->etag),
                                .generation = entry->generation,
                                .place = entry->place };
  g_set_object (&self->entry.file, entry->file);
  viv_open_document_set_settings (self, &entry->settings);
  self->backup = (VivBackup){ viv_recovery_slot_ref (slot), kind };
  self->modified = kind == VIV_SLOT_WORK;
  return self;
}

VivLifeController *
viv_open_document_get_controller (VivOpenDocument *self)
{
  g_return_val_if_fail (VIV_IS_OPEN_DOCUMENT (self), NULL);

  if (self->controller != NULL)
    return self->controller;

  make_controller (self);
  if (self->backup.kind != VIV_SLOT_EMPTY)
    {
      g_autoptr (GFile) file = viv_recovery_slot_dup_file (self->backup.slot, self->backup.kind);

      begin_load (self, &(VivLifeCommand){ VIV_LIFE_RECOVER, .load.file = file }, VIV_LOAD_RECOVER);
    }
  else if (self->entry.file != NULL)
    begin_load (self, &(VivLifeCommand){ VIV_LIFE_LOAD, .load.file = self->entry.file },
                VIV_LOAD_REOPEN);

  announce (self, PROP_CONTROLLER);
  return self->controller;
}

VivLifeController *
viv_open_document_peek_controller (VivOpenDocument *self)
{
  return self->controller;
}

const char *
viv_open_document_get_title (VivOpenDocument *self)
{
  return self->entry.title;
}

GFile *
viv_open_document_get_file (VivOpenDocument *self)
{
  return self->entry.file;
}

gboolean
viv_open_document_get_modified (VivOpenDocument *self)
{
  return self->modified;
}

gboolean
viv_open_document_get_loading (VivOpenDocument *self)
{
  return self->loading;
}

VivFileState
viv_open_document_get_file_state (VivOpenDocument *self)
{
  return self->watch ? viv_file_watch_get_state (self->watch) : VIV_FILE_UNCHANGED;
}

static gboolean
is_untouched (VivOpenDocument *self)
{
  if (self->controller == NULL)
    return FALSE;

  const VivLifeSnapshot *snapshot = viv_life_controller_get_snapshot (self->controller);

  return self->entry.file == NULL && !self->modified && snapshot->n_undo_steps == 0 &&
         !snapshot->can_redo && snapshot->floating == NULL;
}

gboolean
viv_open_document_is_blank (VivOpenDocument *self)
{
  return is_untouched (self) && !viv_life_controller_is_busy (self->controller) &&
         viv_life_controller_is_untouched (self->controller);
}

const LifeTabSettings *
viv_open_document_get_settings (VivOpenDocument *self)
{
  return &self->entry.settings;
}

void
viv_open_document_set_settings (VivOpenDocument *self, const LifeTabSettings *settings)
{
  const double speed = settings->speed >= 1 ? MIN (settings->speed, MAX_SPEED) : 1;
  const int32_t exponent = CLAMP (settings->step_exponent, 0, VIV_LIFE_MAX_STEP_EXPONENT);
  const int64_t step = CLAMP (settings->step, 1, LIFE_LIMIT);

  self->entry.settings.speed = speed;
  self->entry.settings.step_exponent = exponent;
  self->entry.settings.step = step;
  if (self->controller != NULL)
    g_object_set (self->controller, "speed", speed, "step-exponent", exponent, "step", step, NULL);
  set_flag (self, &self->entry.settings.follow, settings->follow, PROP_FOLLOW);
}

const LifeViewPlace *
viv_open_document_get_place (VivOpenDocument *self)
{
  return &self->entry.place;
}

void
viv_open_document_set_place (VivOpenDocument *self, const LifeViewPlace *place)
{
  self->entry.place = *place;
  g_signal_emit (self, changed_signal, 0);
}

void
viv_open_document_check_file (VivOpenDocument *self)
{
  if (self->watch != NULL)
    viv_file_watch_check (self->watch);
}

void
viv_open_document_check_rule (VivOpenDocument *self)
{
  if (self->rule_watch != NULL)
    viv_rule_watch_check (self->rule_watch);
}

const char *
viv_open_document_get_rule_fault (VivOpenDocument *self)
{
  return self->rule_watch ? viv_rule_watch_get_fault (self->rule_watch) : NULL;
}

const LifeTabEntry *
viv_open_document_get_entry (VivOpenDocument *self)
{
  return &self->entry;
}

VivBackup *
viv_open_document_get_backup (VivOpenDocument *self)
{
  return &self->backup;
}

void
viv_open_document_load (VivOpenDocument *self,
                        const VivLifeCommand *command,
                        GFile *file,
                        const char *title)
{
  viv_open_document_get_controller (self);
  self->placeholder = FALSE;
  self->entry.place = (LifeViewPlace){ 0 };
  g_set_object (&self->entry.file, file);
  begin_load (self, command, VIV_LOAD_OPEN);
  if (title != NULL && set_string (&self->entry.title, title))
    announce (self, PROP_TITLE);
}

/* Jobs may still hold the controller, so it is told to stop. */
void
viv_open_document_unload (VivOpenDocument *self)
{
  g_autoptr (VivLifeController) controller = g_steal_pointer (&self->controller);

  if (controller == NULL)
    return;

  g_clear_object (&self->watch);
  g_object_run_dispose (G_OBJECT (self->rule_watch));
  g_clear_object (&self->rule_watch);
  g_clear_pointer (&self->backup.snapshot, viv_life_snapshot_unref);
  g_signal_handlers_disconnect_by_data (controller, self);
  g_object_run_dispose (G_OBJECT (controller));
  self->loading = self->catching_up = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONTROLLER]);
}

void
viv_open_document_mark_placeholder (VivOpenDocument *self)
{
  self->placeholder = TRUE;
}

gboolean
viv_open_document_is_placeholder (VivOpenDocument *self)
{
  return (self->placeholder && is_untouched (self)) || viv_open_document_is_blank (self);
}

void
viv_open_document_wind_down (VivOpenDocument *self)
{
  self->wound_down = TRUE;
  viv_life_controller_wind_down (self->controller);
}
