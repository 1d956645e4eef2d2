/* Dialogs lie inside the window from libadwaita 1.5, and are windows of their own before it. */

#include "config.h"

#include "viv-compat-private.h"

#include <glib/gi18n-lib.h>

#define HAVE_DIALOGS ADW_CHECK_VERSION (1, 5, 0)

typedef struct
{
  GtkWidget *asker;
  VivFileChosenFunc chosen;
  VivAnsweredFunc answered;
} Request;

static void
request_free (gpointer data, GClosure *closure)
{
  Request *request = data;

  g_object_unref (request->asker);
  g_free (request);
}

static void
await_response (gpointer dialog, GCallback handler, Request request)
{
  g_object_ref (request.asker);
  g_signal_connect_data (dialog, "response", handler, g_memdup2 (&request, sizeof request),
                         request_free, 0);
}

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

/* Outside a portal, the chooser of later GTK versions crashes if it is freed within an event. */
static void
release_chooser (GtkFileChooserNative *dialog)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  g_idle_add_once (g_object_unref, dialog);
#else
  g_object_unref (dialog);
#endif
}

static void
on_file_response (GtkFileChooserNative *dialog, int response, const Request *request)
{
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));
  if (get_window (request->asker) != NULL)
    request->chosen (request->asker, file);
  release_chooser (dialog);
}

static void
choose_file (GtkWidget *asker,
             const char *title,
             GtkFileChooserAction action,
             const VivFileType *types,
             const char *name_to_save,
             VivFileChosenFunc chosen)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, get_window (asker), action, NULL, NULL);

  for (const VivFileType *type = types; type->name != NULL; type++)
    {
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
      g_auto (GStrv) patterns = g_strsplit (type->patterns, " ", -1);

      gtk_file_filter_set_name (filter, type->name);
      for (size_t i = 0; patterns[i] != NULL; i++)
        gtk_file_filter_add_pattern (filter, patterns[i]);
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
    }

  if (name_to_save != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name_to_save);

  await_response (dialog, G_CALLBACK (on_file_response), (Request){ asker, .chosen = chosen });
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
viv_compat_open_file (GtkWidget *asker,
                      const char *title,
                      const VivFileType *types,
                      VivFileChosenFunc chosen)
{
  choose_file (asker, title, GTK_FILE_CHOOSER_ACTION_OPEN, types, NULL, chosen);
}

void
viv_compat_save_file (GtkWidget *asker,
                      const char *title,
                      const VivFileType *types,
                      const char *suggested_name,
                      VivFileChosenFunc chosen)
{
  g_return_if_fail (suggested_name != NULL);

  choose_file (asker, title, GTK_FILE_CHOOSER_ACTION_SAVE, types, suggested_name, chosen);
}

void
viv_compat_choose_folder (GtkWidget *asker, const char *title, VivFileChosenFunc chosen)
{
  choose_file (asker, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
               (const VivFileType[]){ { NULL } }, NULL, chosen);
}

GtkWidget *
viv_compat_dialog_new (const char *title, GtkWidget *content, int width, int height)
{
  GtkWidget *bar = adw_header_bar_new ();

#if HAVE_DIALOGS
  /* It cannot be taller than the window. */
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, "focusable", FALSE, NULL);
  GtkWidget *view = viv_compat_toolbar_view_new (bar, scroller);
  GtkWidget *dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", view, "content-width",
                                    width, "content-height", height, NULL);
#else
  GtkWidget *view = viv_compat_toolbar_view_new (bar, content);
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", view, "default-width", width,
                    "default-height", height, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
#endif
  g_object_set_data (G_OBJECT (dialog), "viv-header-bar", bar);
  return dialog;
}

AdwHeaderBar *
viv_compat_dialog_get_header_bar (GtkWidget *dialog)
{
  return g_object_get_data (G_OBJECT (dialog), "viv-header-bar");
}

static void
forget_dialog (GtkWidget *parent, GtkWidget *dialog)
{
  g_signal_handlers_disconnect_by_func (parent, viv_compat_dialog_close, dialog);
}

void
viv_compat_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
  g_signal_connect_object (parent, "notify::root", G_CALLBACK (viv_compat_dialog_close), dialog,
                           G_CONNECT_SWAPPED);
  viv_compat_dialog_connect_closed (dialog, G_CALLBACK (forget_dialog), parent);

#if HAVE_DIALOGS
  adw_dialog_present (ADW_DIALOG (dialog), parent);
#else
  GtkWindow *window = get_window (parent);
  const int room_x = gtk_widget_get_width (GTK_WIDGET (window));
  const int room_y = gtk_widget_get_height (GTK_WIDGET (window));
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  if (room_x > 0)
    gtk_window_set_default_size (GTK_WINDOW (dialog), MIN (width, room_x), MIN (height, room_y));
  gtk_window_set_transient_for (GTK_WINDOW (dialog), window);
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

GtkWidget *
viv_compat_dialog_find (GtkWidget *widget)
{
#if HAVE_DIALOGS
  return gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG);
#else
  GtkWindow *window = get_window (widget);

  return window && gtk_window_get_transient_for (window) ? GTK_WIDGET (window) : NULL;
#endif
}

void
viv_compat_dialog_close (GtkWidget *widget)
{
  GtkWidget *dialog = viv_compat_dialog_find (widget);

  if (dialog == NULL)
    return;
#if HAVE_DIALOGS
  adw_dialog_close (ADW_DIALOG (dialog));
#else
  gtk_window_close (GTK_WINDOW (dialog));
#endif
}

void
viv_compat_dialog_connect_closed (GtkWidget *dialog, GCallback callback, gpointer object)
{
  g_signal_connect_object (dialog, HAVE_DIALOGS ? "closed" : "unrealize", callback, object,
                           G_CONNECT_SWAPPED);
}

gboolean
viv_compat_is_covered (GtkWindow *window)
{
#if HAVE_DIALOGS
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
#else
  return FALSE;
#endif
}

void
viv_compat_connect_covered (GtkWindow *window, void (*changed) (GtkWindow *window))
{
  if (HAVE_DIALOGS)
    g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (changed), NULL);
}

static void
close_dialogs (GtkWindow *window)
{
#if HAVE_DIALOGS
  g_autoptr (GListModel) dialogs =
      adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (window));

  for (guint i = g_list_model_get_n_items (dialogs); i > 0; i--)
    {
      g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i - 1);

      if (dialog != NULL)
        adw_dialog_force_close (dialog);
    }
#endif
}

void
viv_compat_close_window (GtkWindow *window)
{
  close_dialogs (window);
  gtk_window_close (window);
}

/* A dialog that closed with its parent would leave the tree while GTK is walking it. */
void
viv_compat_destroy_window (GtkWindow *window)
{
  close_dialogs (window);
  gtk_window_destroy (window);
}

static void
on_question_response (GObject *dialog, const char *answer, const Request *request)
{
  g_autoptr (GtkWidget) extra = NULL;

  g_object_get (dialog, "extra-child", &extra, NULL);
  if (get_window (request->asker) != NULL)
    request->answered (request->asker, answer, extra);
}

void
viv_compat_ask (GtkWidget *asker,
                const char *heading,
                const char *body,
                GtkWidget *extra,
                const VivAnswer *answers,
                VivAnsweredFunc answered)
{
#if HAVE_DIALOGS
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));
#else
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (asker), heading, body));
#endif

  g_object_set (dialog, "extra-child", extra, "close-response", answers[0].id, NULL);
  for (const VivAnswer *answer = answers; answer->id != NULL; answer++)
    {
#if HAVE_DIALOGS
      adw_alert_dialog_add_response (dialog, answer->id, answer->label);
      adw_alert_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
#else
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
#endif
      g_object_set (dialog, "default-response", answer->id, NULL);
    }

  if (answered != NULL)
    await_response (dialog, G_CALLBACK (on_question_response),
                    (Request){ asker, .answered = answered });
  viv_compat_dialog_present (GTK_WIDGET (dialog), asker);
  if (extra != NULL)
    gtk_widget_grab_focus (extra);
}

void
viv_compat_alert (GtkWidget *asker, const char *heading, const char *body)
{
  const VivAnswer answers[] = { { "close", _ ("_Close") }, { NULL } };

  viv_compat_ask (asker, heading, body, NULL, answers, NULL);
}

void
viv_compat_show_about (GtkWindow *parent)
{
#if HAVE_DIALOGS
  GtkWidget *about = GTK_WIDGET (adw_about_dialog_new ());
#else
  GtkWidget *about = adw_about_window_new ();
#endif

  g_object_set (
      about, "application-name", _ ("Vivarium"), "application-icon", APP_ID, "version",
      PACKAGE_VERSION, "developer-name", _ ("The Vivarium developers"), "comments",
      _ ("A laboratory for Conway’s Life, and a game of Snake.\n\nThe library’s patterns and dates "
         "were checked in the Life Lexicon, by Stephen A. Silver, Dave Greene and David Bell."),
      "license-type", GTK_LICENSE_GPL_3_0, NULL);
  viv_compat_dialog_present (about, GTK_WIDGET (parent));
}

#if !HAVE_DIALOGS
/* The window has a search entry even where search is off, and libadwaita 1.2 gives it no name. */
static void
name_search_entry (GtkWidget *widget)
{
  if (GTK_IS_SEARCH_ENTRY (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Search"), -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_search_entry (child);
}
#endif

void
viv_compat_show_pages (GtkWindow *parent,
                       const char *title,
                       AdwPreferencesPage *const *pages,
                       size_t n_pages)
{
#if HAVE_DIALOGS
  GtkWidget *dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", title, NULL);

  for (size_t i = 0; i < n_pages; i++)
    adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), pages[i]);
#else
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "destroy-with-parent", TRUE,
                    "search-enabled", FALSE, "default-width", 520, "default-height", 620, NULL);

  name_search_entry (dialog);
  for (size_t i = 0; i < n_pages; i++)
    adw_preferences_window_add (ADW_PREFERENCES_WINDOW (dialog), pages[i]);
  viv_compat_protect_bindings (dialog);
#endif
  viv_compat_dialog_present (dialog, GTK_WIDGET (parent));
}
