#include "viv-life-saving.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-formats.h"
#include "viv-compat.h"
#include "viv-page.h"
#include "viv-recent-files.h"

#define STATE_KEY "viv-life-saving"

typedef struct
{
  gboolean asking;  /* a dialog is up */
  gboolean closing; /* the tab is to close once its work is saved */
  gboolean failed;
  GAsyncResult *save; /* one that ended while the tab was out of the window */
} State;

static void send_save (VivLifeTab *tab, GFile *file, gboolean overwrite);
static void on_saved (GObject *object, GAsyncResult *result, gpointer data);
static void go_on_closing (VivLifeTab *tab);

static void
state_free (gpointer state)
{
  g_clear_object (&((State *) state)->save);
  g_free (state);
}

static State *
get_state (VivLifeTab *tab)
{
  if (g_object_get_data (G_OBJECT (tab), STATE_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (tab), STATE_KEY, g_new0 (State, 1), state_free);
  return g_object_get_data (G_OBJECT (tab), STATE_KEY);
}

static VivLifeController *
get_controller (VivLifeTab *tab)
{
  return viv_open_document_get_controller (viv_life_tab_get_document (tab));
}

static void
on_back_in_window (VivLifeTab *tab)
{
  g_autoptr (GAsyncResult) save = g_steal_pointer (&get_state (tab)->save);
  g_autoptr (GObject) controller = save != NULL ? g_async_result_get_source_object (save) : NULL;

  g_signal_handlers_disconnect_by_func (tab, on_back_in_window, NULL);
  if (save != NULL)
    on_saved (controller, save, g_object_ref (tab));
  else
    go_on_closing (tab);
}

/* A tab is out of the window when it has closed, and while it is dragged. Its questions and
 * messages then wait for it to come back. */
static gboolean
wait_for_window (VivLifeTab *tab, GAsyncResult *save)
{
  if (gtk_widget_get_root (GTK_WIDGET (tab)) != NULL)
    return FALSE;

  if (save != NULL)
    g_set_object (&get_state (tab)->save, save);
  g_signal_handlers_disconnect_by_func (tab, on_back_in_window, NULL);
  g_signal_connect (tab, "notify::root", G_CALLBACK (on_back_in_window), NULL);
  return TRUE;
}

/* Shows the tab that a question is about. Returns FALSE if one is being asked already. */
static gboolean
begin_question (VivLifeTab *tab)
{
  if (get_state (tab)->asking)
    return FALSE;

  get_state (tab)->asking = TRUE;
  viv_session_set_current (viv_life_tab_get_session (tab), viv_life_tab_get_document (tab));

  /* What is saved is then what was on show when the user was asked. */
  viv_controller_pause (VIV_CONTROLLER (get_controller (tab)));
  return TRUE;
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  VivLifeTab *tab = VIV_LIFE_TAB (widget);

  get_state (tab)->asking = FALSE;
  if (file != NULL)
    send_save (tab, file, TRUE);
  else
    get_state (tab)->closing = FALSE;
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

void
viv_life_save_as (VivLifeTab *tab)
{
  g_autofree char *globs = life_formats_get_globs (LIFE_FORMATS_WRITE);
  g_autofree char *suffixes = life_formats_list_suffixes ();
  /* Translators: %s is a list of file suffixes, such as ".rle, .mc" */
  g_autofree char *patterns = g_strdup_printf (_ ("Patterns (%s)"), suffixes);
  const VivFileType types[] = {
    { patterns, globs },
    { _ ("All Files"), "*" },
    { NULL },
  };
  g_autofree char *name = suggest_name (viv_life_controller_get_snapshot (get_controller (tab)));

  if (begin_question (tab))
    viv_compat_save_file (GTK_WIDGET (tab), _ ("Save Pattern"), types, name, on_file_chosen);
}

static void
on_conflict_answered (GtkWidget *widget, const char *answer, GtkWidget *extra)
{
  VivLifeTab *tab = VIV_LIFE_TAB (widget);

  get_state (tab)->asking = FALSE;
  if (g_str_equal (answer, "overwrite"))
    send_save (tab, NULL, TRUE);
  else if (g_str_equal (answer, "save-as"))
    viv_life_save_as (tab);
  else
    get_state (tab)->closing = FALSE;

  if (g_str_equal (answer, "reload"))
    viv_life_controller_send (get_controller (tab), &(VivLifeCommand){ VIV_LIFE_RELOAD });
}

static void
ask_about_conflict (VivLifeTab *tab)
{
  const VivAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "reload", _ ("_Reload") },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Sa_ve As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Reloading shows its version, and Undo brings yours "
         "back. Overwriting loses its version."),
      viv_open_document_get_title (viv_life_tab_get_document (tab)));

  if (begin_question (tab))
    viv_compat_ask (GTK_WIDGET (tab), _ ("The File Has Changed"), body, NULL, answers,
                    on_conflict_answered);
}

static void
on_saved (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifeTab) tab = data;

  if (wait_for_window (tab, result))
    return;

  VivLifeController *controller = VIV_LIFE_CONTROLLER (object);
  g_autoptr (GError) error = NULL;
  const gboolean saved = viv_life_controller_send_finish (controller, result, NULL, &error);
  State *state = get_state (tab);

  if (saved)
    {
      viv_recent_files_add (viv_life_tab_get_settings (tab),
                            viv_life_controller_get_snapshot (controller)->file);
      go_on_closing (tab);
    }
  else if (g_error_matches (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_NEEDS_FILE))
    viv_life_save_as (tab);
  else if (g_error_matches (error, VIV_LIFE_ERROR, VIV_LIFE_ERROR_FILE_CHANGED))
    {
      state->failed = TRUE;
      ask_about_conflict (tab);
    }
  else if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    {
      state->closing = FALSE;
      viv_page_toast (GTK_WIDGET (tab), _ ("Saving was cancelled"), NULL, NULL);
    }
  else
    {
      state->closing = FALSE;
      state->failed = TRUE;
      viv_compat_alert (GTK_WIDGET (tab), _ ("Could Not Save the Pattern"), error->message);
    }
}

static void
send_save (VivLifeTab *tab, GFile *file, gboolean overwrite)
{
  viv_life_controller_send_async (get_controller (tab),
                                  &(VivLifeCommand){ VIV_LIFE_SAVE, .save = { file, overwrite } },
                                  on_saved, g_object_ref (tab));
}

void
viv_life_save (VivLifeTab *tab)
{
  send_save (tab, NULL, FALSE);
}

static void
close_now (VivLifeTab *tab)
{
  get_state (tab)->closing = FALSE;
  viv_session_close (viv_life_tab_get_session (tab), viv_life_tab_get_document (tab));
}

/* Returns whether the board has been taken back to before its last edit. */
static gboolean
has_later_edits (VivLifeTab *tab, int64_t *last)
{
  const VivUndoState *now = &viv_life_controller_get_snapshot (get_controller (tab))->now;

  *last = viv_timeline_get_generation (now->timeline);
  return *last > now->board.generation;
}

/* Saving an earlier generation would leave the edit unsaved, and the question would come again. */
static void
save_all_edits (VivLifeTab *tab)
{
  int64_t last = 0;

  if (has_later_edits (tab, &last))
    viv_life_controller_send (get_controller (tab),
                              &(VivLifeCommand){ VIV_LIFE_GO_TO, .generation = last });
  viv_life_save (tab);
}

static char *
describe_unsaved (VivLifeTab *tab)
{
  const char *title = viv_open_document_get_title (viv_life_tab_get_document (tab));
  int64_t last = 0;

  if (!has_later_edits (tab, &last))
    return g_strdup_printf (_ ("“%s” has unsaved changes. They will be lost unless you save them."),
                            title);

  g_autofree char *generation = life_count_to_string ((LifeCount) last);

  return g_strdup_printf (_ ("“%s” has unsaved edits at later generations. Saving keeps generation "
                             "%s, where the last was made."),
                          title, generation);
}

static void
on_unsaved_answered (GtkWidget *widget, const char *answer, GtkWidget *extra)
{
  VivLifeTab *tab = VIV_LIFE_TAB (widget);

  get_state (tab)->asking = FALSE;
  if (g_str_equal (answer, "save"))
    save_all_edits (tab);
  else if (g_str_equal (answer, "discard"))
    close_now (tab);
  else
    get_state (tab)->closing = FALSE;
}

static void
ask_about_unsaved (VivLifeTab *tab)
{
  const VivAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = describe_unsaved (tab);

  if (begin_question (tab))
    viv_compat_ask (GTK_WIDGET (tab), _ ("Save Changes?"), body, NULL, answers,
                    on_unsaved_answered);
}

static void
on_queue_drained (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivLifeTab) tab = data;

  if (!wait_for_window (tab, NULL))
    go_on_closing (tab);
}

/* Only an empty queue tells whether there is unsaved work. This runs again after a save, since a
 * stroke may have been drawn while that was under way. */
static void
go_on_closing (VivLifeTab *tab)
{
  VivOpenDocument *document = viv_life_tab_get_document (tab);
  const gboolean modified = viv_open_document_get_modified (document);
  VivLifeController *controller =
      modified ? get_controller (tab) : viv_open_document_peek_controller (document);

  if (!get_state (tab)->closing || get_state (tab)->asking)
    return;

  if (controller != NULL && viv_life_controller_is_busy (controller))
    viv_life_controller_send_async (controller, &(VivLifeCommand){ VIV_LIFE_SYNC },
                                    on_queue_drained, g_object_ref (tab));
  else if (modified)
    ask_about_unsaved (tab);
  else
    close_now (tab);
}

void
viv_life_close (VivLifeTab *tab)
{
  VivOpenDocument *document = viv_life_tab_get_document (tab);
  VivLifeController *controller = viv_open_document_peek_controller (document);
  const gboolean recovering =
      viv_open_document_get_loading (document) && viv_open_document_get_modified (document);

  if (get_state (tab)->closing)
    return;

  if (controller != NULL && !recovering)
    viv_life_controller_wind_down (controller);
  get_state (tab)->closing = TRUE;
  go_on_closing (tab);
}

gboolean
viv_life_take_save_failure (VivLifeTab *tab)
{
  const gboolean failed = get_state (tab)->failed;

  get_state (tab)->failed = FALSE;
  return failed;
}
