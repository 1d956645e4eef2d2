#include "viv-life-files.h"

#include <glib/gi18n-lib.h>

#include "viv-compat.h"
#include "viv-page.h"
#include "viv-recent-files.h"
#include "viv-recovery.h"

#define FILES_KEY "viv-life-files"

struct _VivLifeFiles
{
  GObject parent_instance;

  GtkWidget *page; /* NULL once disposed */
  VivLifeController *controller;
  VivRecovery *recovery;
  VivRecentFiles *recent;
  GSimpleAction *recover_action;

  gboolean started;
  gboolean choosing_file;
  VivLibraryEntry *welcome; /* to show if there turns out to be nothing to recover */
  VivLifeCommand *waiting;  /* a replacement that waits for an answer, or for a save */
  gboolean save_failed;     /* since closing began */
  gboolean warned_of_loss;
};

G_DEFINE_FINAL_TYPE (VivLifeFiles, viv_life_files, G_TYPE_OBJECT)

static void replace (VivLifeFiles *self, const VivLifeCommand *command);
static void save (VivLifeFiles *self, GFile *file);

static VivLifeFiles *
from_page (GtkWidget *page)
{
  return g_object_get_data (G_OBJECT (page), FILES_KEY);
}

static void
forget_waiting (VivLifeFiles *self)
{
  g_clear_pointer (&self->waiting, viv_life_command_free);
}

static void
go_on_with_waiting (VivLifeFiles *self)
{
  g_autoptr (VivLifeCommand) command = g_steal_pointer (&self->waiting);

  if (command == NULL)
    return;

  command->load.discard_changes = TRUE;
  replace (self, command);
}

static char *
get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}

/* Returns whether the error needs no words: the user caused it, or the window has gone. */
static gboolean
is_silent (const VivLifeFiles *self, const GError *error)
{
  return self->page == NULL || g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
}

static void
on_save_file_chosen (GtkWidget *page, GFile *file)
{
  from_page (page)->choosing_file = FALSE;
  if (file != NULL)
    save (from_page (page), file);
  else
    forget_waiting (from_page (page));
}

/* A file that cannot be saved over is not suggested either. */
static char *
suggest_name (const VivLifeSnapshot *snapshot)
{
  g_autofree char *title = viv_life_snapshot_dup_title (snapshot);

  if (snapshot->can_save_over)
    return g_steal_pointer (&title);

  if (snapshot->file == NULL)
    return g_strconcat (g_strdelimit (title, "/", '-'), ".rle", NULL);

  title[1 + strcspn (title + 1, ".")] = '\0';

  /* Translators: a file name, without its extension; %s is that of the file it came from */
  g_autofree char *stem = g_strdup_printf (_ ("%s (edited)"), title);

  return g_strconcat (stem, ".rle", NULL);
}

static void
save_as (VivLifeFiles *self)
{
  const VivFileType types[] = {
    { _ ("Patterns (.rle, .mc, .cells, .lif)"), "*.rle *.mc *.cells *.lif *.life *.gz" },
    { _ ("All Files"), "*" },
    { NULL },
  };
  g_autofree char *name = suggest_name (viv_life_controller_get_snapshot (self->controller));

  if (self->choosing_file)
    return;

  /* What is saved is then what was on show when the user asked. */
  viv_controller_pause (VIV_CONTROLLER (self->controller));
  self->choosing_file = TRUE;
  viv_compat_save_file (self->page, _ ("Save Pattern"), types, name, on_save_file_chosen);
}

static void
on_saved (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifeFiles) self = data;
  g_autoptr (GError) error = NULL;
  const gboolean saved = viv_life_controller_send_finish (self->controller, result, NULL, &error);

  if (is_silent (self, error))
    {
      forget_waiting (self);
      if (self->page != NULL)
        viv_page_toast (self->page, _ ("Saving was cancelled"), NULL, NULL);
    }
  else if (saved)
    {
      viv_recent_files_add (self->recent,
                            viv_life_controller_get_snapshot (self->controller)->file);
      go_on_with_waiting (self);
    }
  else if (g_error_matches (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_NEEDS_FILE))
    save_as (self);
  else
    {
      self->save_failed = TRUE;
      forget_waiting (self);
      viv_compat_alert (self->page, _ ("Could Not Save the Pattern"), error->message);
    }
}

static void
save (VivLifeFiles *self, GFile *file)
{
  viv_life_controller_send_async (self->controller,
                                  &(VivLifeCommand){ VIV_LIFE_SAVE, .save.file = file }, on_saved,
                                  g_object_ref (self));
}

static void
on_unsaved_answer (GtkWidget *page, const char *answer, GtkWidget *extra)
{
  VivLifeFiles *self = from_page (page);

  if (g_str_equal (answer, "save"))
    save (self, NULL);
  else if (g_str_equal (answer, "discard"))
    go_on_with_waiting (self);
  else
    forget_waiting (self);
}

static void
ask_about_unsaved (VivLifeFiles *self, const VivLifeCommand *command)
{
  const VivAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *title =
      viv_life_snapshot_dup_title (viv_life_controller_get_snapshot (self->controller));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has unsaved changes. They will be lost unless you save them."), title);
  const gboolean asking = self->waiting != NULL;

  forget_waiting (self);
  self->waiting = viv_life_command_copy (command);
  if (!asking)
    viv_compat_ask (self->page, _ ("Save Changes?"), body, NULL, answers, on_unsaved_answer);
}

static void
on_replaced (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifeFiles) self = data;
  g_autoptr (GError) error = NULL;
  const VivLifeCommand *command = viv_life_controller_get_command (result);

  viv_life_controller_send_finish (self->controller, result, NULL, &error);
  if (is_silent (self, error))
    return;

  if (g_error_matches (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_UNSAVED))
    ask_about_unsaved (self, command);
  else if (error != NULL)
    {
      g_autofree char *name =
          command->load.file ? get_display_name (command->load.file) : g_strdup ("");
      g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

      viv_compat_alert (self->page, heading, error->message);
    }
  else if (command->load.file != NULL)
    viv_recent_files_add (self->recent, command->load.file);
}

/* Work that was drawn in the meantime refuses this, rightly and without a word. */
static void
show_welcome (VivLifeFiles *self, VivLibraryEntry *welcome)
{
  g_autoptr (GAsyncQueue) promise = viv_promise_new (viv_library_entry_get_bytes (welcome));
  g_autofree char *name = g_strdup (viv_library_entry_get_name (welcome));

  viv_life_controller_send_async (
      self->controller,
      &(VivLifeCommand){ VIV_LIFE_LOAD, .load.promise = promise, .load.name = name }, NULL, NULL);
}

static void
on_restored (GObject *recovery, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifeFiles) self = data;
  g_autoptr (VivLibraryEntry) welcome = g_steal_pointer (&self->welcome);
  g_autoptr (GError) error = NULL;

  viv_recovery_finish (VIV_RECOVERY (recovery), result, &error);
  if (is_silent (self, error))
    return;

  if (error == NULL)
    viv_page_toast (self->page, _ ("Unsaved work was brought back"), NULL, NULL);
  else if (g_error_matches (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_UNSAVED))
    ask_about_unsaved (self, &(VivLifeCommand){ VIV_LIFE_RECOVER });
  else
    {
      viv_compat_alert (self->page, _ ("Could Not Bring Back Unsaved Work"), error->message);
      if (welcome != NULL)
        show_welcome (self, welcome);
    }

  if (error == NULL)
    g_simple_action_set_enabled (self->recover_action, viv_recovery_has_orphans (self->recovery));
}

static void
replace (VivLifeFiles *self, const VivLifeCommand *command)
{
  if (command->verb == VIV_LIFE_RECOVER)
    viv_recovery_restore_async (self->recovery, command->load.discard_changes, on_restored,
                                g_object_ref (self));
  else
    viv_life_controller_send_async (self->controller, command, on_replaced, g_object_ref (self));
}

static void
on_open_file_chosen (GtkWidget *page, GFile *file)
{
  if (file != NULL)
    viv_life_files_open (from_page (page), file);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const VivFileType types[] = {
    { _ ("Patterns"),
      "*.rle *.mc *.cells *.lif *.life *.mcl *.txt *.gz *.RLE *.MC *.CELLS *.LIF *.MCL *.TXT" },
    { _ ("All Files"), "*" },
    { NULL },
  };

  viv_compat_open_file (VIV_LIFE_FILES (data)->page, _ ("Open Pattern"), types,
                        on_open_file_chosen);
}

static void
activate_open_recent (GSimpleAction *action, GVariant *uri, gpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  viv_life_files_open (data, file);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  replace (data, &(VivLifeCommand){ VIV_LIFE_NEW });
}

static void
activate_recover (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  replace (data, &(VivLifeCommand){ VIV_LIFE_RECOVER });
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save (data, NULL);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save_as (data);
}

static void
on_recovery_failed (VivLifeFiles *self, const GError *error)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved work is not being backed up: %s"), error->message);

  viv_page_toast (self->page, text, NULL, NULL);
}

static void
viv_life_files_dispose (GObject *object)
{
  VivLifeFiles *self = VIV_LIFE_FILES (object);

  self->page = NULL;
  if (self->recovery != NULL)
    g_object_run_dispose (G_OBJECT (self->recovery));
  g_clear_object (&self->recovery);
  g_clear_object (&self->recent);

  G_OBJECT_CLASS (viv_life_files_parent_class)->dispose (object);
}

static void
viv_life_files_finalize (GObject *object)
{
  VivLifeFiles *self = VIV_LIFE_FILES (object);

  forget_waiting (self);
  g_clear_object (&self->welcome);
  g_object_unref (self->controller);

  G_OBJECT_CLASS (viv_life_files_parent_class)->finalize (object);
}

static void
viv_life_files_class_init (VivLifeFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = viv_life_files_dispose;
  G_OBJECT_CLASS (klass)->finalize = viv_life_files_finalize;
}

static void
viv_life_files_init (VivLifeFiles *self)
{
}

VivLifeFiles *
viv_life_files_new (GtkWidget *page,
                    VivLifeController *controller,
                    GSettings *settings,
                    GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "new", activate_new },
    { "open", activate_open },
    { "open-recent", activate_open_recent, "s" },
    { "recover", activate_recover },
    { "save", activate_save },
    { "save-as", activate_save_as },
  };
  VivLifeFiles *self = g_object_new (VIV_TYPE_LIFE_FILES, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "vivarium", "recovery", NULL);

  self->page = page;
  self->controller = g_object_ref (controller);
  self->recovery = viv_recovery_new (controller, folder);
  self->recent = viv_recent_files_new (settings, "life.open-recent");
  g_object_set_data (G_OBJECT (page), FILES_KEY, self);
  g_signal_connect_object (self->recovery, "failed", G_CALLBACK (on_recovery_failed), self,
                           G_CONNECT_SWAPPED);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  self->recover_action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "recover"));
  g_simple_action_set_enabled (self->recover_action, viv_recovery_has_orphans (self->recovery));
  return self;
}

GMenuModel *
viv_life_files_get_recent_menu (VivLifeFiles *self)
{
  return viv_recent_files_get_menu (self->recent);
}

void
viv_life_files_start (VivLifeFiles *self, VivLibraryEntry *welcome)
{
  if (self->started)
    return;

  self->started = TRUE;
  if (!g_action_get_enabled (G_ACTION (self->recover_action)))
    {
      show_welcome (self, welcome);
      return;
    }

  self->welcome = g_object_ref (welcome);
  replace (self, &(VivLifeCommand){ VIV_LIFE_RECOVER });
}

void
viv_life_files_open (VivLifeFiles *self, GFile *file)
{
  self->started = TRUE;
  replace (self, &(VivLifeCommand){ VIV_LIFE_LOAD, .load.file = file });
}

static void
on_flushed (GObject *recovery, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  VivLifeFiles *self = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  const gboolean safe =
      viv_recovery_finish (VIV_RECOVERY (recovery), result, &error) || self->warned_of_loss;

  g_task_return_boolean (task, safe && !self->save_failed);
  if (safe)
    return;

  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nSave the pattern somewhere else, or close the window again to lose the changes."),
      error->message);

  self->warned_of_loss = TRUE;
  viv_compat_alert (self->page, _ ("Could Not Keep Unsaved Work"), body);
}

void
viv_life_files_close (VivLifeFiles *self, GTask *task)
{
  self->save_failed = FALSE;
  g_task_set_task_data (task, g_object_ref (self), g_object_unref);
  viv_life_controller_wind_down (self->controller);
  viv_recovery_flush_async (self->recovery, on_flushed, task);
}
