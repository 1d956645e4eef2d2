#include "config.h"

#include "viv-compat.h"

#include <glib/gi18n-lib.h>

static gboolean
report_flap_state (gpointer flap)
{
  GObject *owner = g_object_get_data (flap, "viv-owner");

  if (gtk_widget_get_root (flap) != NULL)
    g_object_set (owner, "show-sidebar", adw_flap_get_reveal_flap (flap), "folded",
                  adw_flap_get_folded (flap), NULL);
  return G_SOURCE_REMOVE;
}

/* A flap folds while it is being laid out, when no other widget may change. */
static void
on_flap_changed (GtkWidget *flap)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, report_flap_state, g_object_ref (flap), g_object_unref);
}

/* A flap's animation divides by the sidebar's width, which is 0 until it is first laid out. It does
 * not animate while it is unmapped. */
static void
follow_owner (GtkWidget *flap)
{
  const gboolean too_early = gtk_widget_get_mapped (flap) && gtk_widget_get_width (flap) == 0;
  gboolean show = FALSE;

  g_object_get (g_object_get_data (G_OBJECT (flap), "viv-owner"), "show-sidebar", &show, NULL);
  if (too_early)
    gtk_widget_unmap (flap);
  adw_flap_set_reveal_flap (ADW_FLAP (flap), show);
  if (too_early)
    gtk_widget_map (flap);
}

GtkWidget *
viv_compat_split_view_new (GtkWidget *content, GtkWidget *sidebar, GObject *owner)
{
  GtkWidget *flap =
      g_object_new (ADW_TYPE_FLAP, "content", content, "flap", sidebar, "separator",
                    gtk_separator_new (GTK_ORIENTATION_VERTICAL), "swipe-to-open", FALSE, NULL);

  g_object_set_data (G_OBJECT (flap), "viv-owner", owner);
  g_signal_connect_object (owner, "notify::show-sidebar", G_CALLBACK (follow_owner), flap,
                           G_CONNECT_SWAPPED);
  follow_owner (flap);
  g_signal_connect (flap, "notify::reveal-flap", G_CALLBACK (on_flap_changed), NULL);
  g_signal_connect (flap, "notify::folded", G_CALLBACK (on_flap_changed), NULL);
  return flap;
}

GtkWidget *
viv_compat_optional_new (GtkWidget *child)
{
  AdwSqueezer *squeezer =
      g_object_new (ADW_TYPE_SQUEEZER, "allow-none", TRUE, "switch-threshold-policy",
                    ADW_FOLD_THRESHOLD_POLICY_MINIMUM, NULL);

  adw_squeezer_add (squeezer, child);
  return GTK_WIDGET (squeezer);
}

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

static void
on_file_response (GtkFileChooserNative *dialog, int response, const Request *request)
{
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));
  if (get_window (request->asker) != NULL)
    request->chosen (request->asker, file);
  g_object_unref (dialog);
}

static void
choose_file (GtkWidget *asker,
             const char *title,
             const VivFileType *types,
             const char *name_to_save,
             VivFileChosenFunc chosen)
{
  const GtkFileChooserAction action =
      name_to_save ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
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
  choose_file (asker, title, types, NULL, chosen);
}

void
viv_compat_save_file (GtkWidget *asker,
                      const char *title,
                      const VivFileType *types,
                      const char *suggested_name,
                      VivFileChosenFunc chosen)
{
  g_return_if_fail (suggested_name != NULL);

  choose_file (asker, title, types, suggested_name, chosen);
}

static void
on_question_response (AdwMessageDialog *dialog, const char *answer, const Request *request)
{
  if (get_window (request->asker) != NULL)
    request->answered (request->asker, answer, adw_message_dialog_get_extra_child (dialog));
}

void
viv_compat_ask (GtkWidget *asker,
                const char *heading,
                const char *body,
                GtkWidget *extra,
                const VivAnswer *answers,
                VivAnsweredFunc answered)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (asker), heading, body));

  adw_message_dialog_set_extra_child (dialog, extra);
  adw_message_dialog_set_close_response (dialog, answers[0].id);
  for (const VivAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      adw_message_dialog_set_default_response (dialog, answer->id);
    }

  if (answered != NULL)
    await_response (dialog, G_CALLBACK (on_question_response),
                    (Request){ asker, .answered = answered });
  gtk_window_present (GTK_WINDOW (dialog));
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
  adw_show_about_window (
      parent, "application-name", _ ("Vivarium"), "application-icon", APP_ID, "version",
      PACKAGE_VERSION, "developer-name", _ ("The Vivarium developers"), "comments",
      _ ("A laboratory for Conway’s Life, and a game of Snake.\n\nThe library’s patterns and dates "
         "were checked in the Life Lexicon, by Stephen A. Silver, Dave Greene and David Bell."),
      "license-type", GTK_LICENSE_GPL_3_0, NULL);
}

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

void
viv_compat_show_pages (GtkWindow *parent,
                       const char *title,
                       AdwPreferencesPage *const *pages,
                       size_t n_pages)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "transient-for", parent,
                    "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-width",
                    MIN (520, gtk_widget_get_width (GTK_WIDGET (parent))), "default-height",
                    MIN (620, gtk_widget_get_height (GTK_WIDGET (parent))), NULL);

  name_search_entry (GTK_WIDGET (window));
  for (size_t i = 0; i < n_pages; i++)
    adw_preferences_window_add (window, pages[i]);
  gtk_window_present (GTK_WINDOW (window));
}

/* libadwaita 1.2 gives them none. */
void
viv_compat_name_tab_buttons (GtkWidget *bar)
{
  if (gtk_widget_has_css_class (bar, "tab-close-button"))
    gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Close Tab"), -1);

  for (GtkWidget *child = gtk_widget_get_first_child (bar); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    viv_compat_name_tab_buttons (child);
}

GtkWidget *
viv_compat_key_label_new (const char *accelerator)
{
  return gtk_shortcut_label_new (accelerator);
}

GtkWidget *
viv_compat_colour_button_new (const char *title,
                              void (*picked) (GtkWidget *button, gpointer data),
                              gpointer data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "title", title, "use-alpha", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_signal_connect (button, "color-set", G_CALLBACK (picked), data);
  return button;
}

GdkRGBA
viv_compat_get_foreground (GtkWidget *widget)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  return colour;
}

/* libadwaita 1.2 frees a toast when it has faded out, and crashes if it is still sliding in by
 * then. Hiding the overlay ends its animations, whatever it was that dismissed the toast. */
static void
finish_animations (GtkWidget *overlay)
{
  if (!gtk_widget_get_mapped (overlay))
    return;

  gtk_widget_set_visible (overlay, FALSE);
  gtk_widget_set_visible (overlay, TRUE);
}

void
viv_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  /* Connected first, so that it runs before the overlay begins the fade. */
  if (adw_get_minor_version () < 4)
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (finish_animations), overlay,
                             G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, toast);
}
