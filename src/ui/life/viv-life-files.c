#include "viv-life-files.h"

#include <glib/gi18n-lib.h>

#include "life-formats.h"
#include "viv-archive-list.h"
#include "viv-compat.h"
#include "viv-life-clipboard.h"
#include "viv-life-saving.h"
#include "viv-page.h"
#include "viv-recent-files.h"

static void
on_open_file_chosen (GtkWidget *tabs, GFile *file)
{
  if (file != NULL)
    viv_session_open_file (viv_life_tabs_get_session (VIV_LIFE_TABS (tabs)), file);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *globs = life_formats_get_globs (LIFE_FORMATS_READ);
  g_autofree char *all_globs = g_strconcat (globs, " *.zip *.rule", NULL);
  const VivFileType types[] = {
    { _ ("Patterns"), all_globs },
    { _ ("All Files"), "*" },
    { NULL },
  };

  viv_compat_open_file (data, _ ("Open Pattern"), types, on_open_file_chosen);
}

static void
activate_open_recent (GSimpleAction *action, GVariant *uri, gpointer tabs)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  viv_session_open_file (viv_life_tabs_get_session (tabs), file);
}

static void
activate_open_clipboard (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  g_autoptr (GAsyncQueue) promise = viv_life_clipboard_read (gtk_widget_get_clipboard (tabs));

  viv_session_open_promise (viv_life_tabs_get_session (tabs), promise, NULL);
}

static void
activate_recover (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  viv_session_recover (viv_life_tabs_get_session (tabs));
  g_simple_action_set_enabled (action, FALSE);
}

static void
activate_reload (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  viv_editor_send (viv_life_tab_get_editor (viv_life_tabs_get_current (tabs)),
                   &(VivLifeCommand){ VIV_LIFE_RELOAD });
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  viv_life_save (viv_life_tabs_get_current (tabs));
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer tabs)
{
  viv_life_save_as (viv_life_tabs_get_current (tabs));
}

static void
on_file_opened (VivLifeTabs *tabs, GFile *file)
{
  viv_recent_files_add (viv_life_tab_get_settings (viv_life_tabs_get_current (tabs)), file);
}

static void
on_archive_opened (VivSession *session, GFile *file, LifeArchive *archive, GtkWidget *tabs)
{
  if (gtk_widget_get_root (tabs) != NULL)
    viv_archive_list_show (tabs, session, file, archive);
}

static void
on_recovered (GtkWidget *tabs)
{
  viv_page_toast (tabs, _ ("Unsaved work was brought back"), NULL, NULL);
}

static void
on_open_failed (GtkWidget *tabs, const char *title, gboolean recovering, const GError *error)
{
  g_autofree char *heading = title ? g_strdup_printf (_ ("Could Not Open “%s”"), title)
                                   : g_strdup (_ ("Could Not Open the Pattern"));

  if (gtk_widget_get_root (tabs) != NULL &&
      !g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    viv_compat_alert (tabs, recovering ? _ ("Could Not Bring Back Unsaved Work") : heading,
                      error->message);
}

/* Work that was not read, as when that is cancelled, can be asked for again. */
static void
offer_recovery (VivSession *session,
                const char *title,
                gboolean recovering,
                const GError *error,
                GSimpleAction *action)
{
  if (recovering)
    g_simple_action_set_enabled (action, viv_session_can_recover (session));
}

static void
on_backup_failed (GtkWidget *tabs, const GError *error)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved work is not being backed up: %s"), error->message);

  /* It is about every tab, so it stays over them all. */
  if (gtk_widget_get_root (tabs) != NULL)
    viv_page_show_notice (viv_page_find (tabs), text, NULL, NULL);
}

void
viv_life_files_add_actions (GActionMap *actions, VivLifeTabs *tabs)
{
  static const GActionEntry entries[] = {
    { "open", activate_open },
    { "open-recent", activate_open_recent, "s" },
    { "open-clipboard", activate_open_clipboard },
    { "recover", activate_recover },
    { "reload", activate_reload },
    { "save", activate_save },
    { "save-as", activate_save_as },
  };
  VivSession *session = viv_life_tabs_get_session (tabs);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), tabs);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "recover")),
                               FALSE);
  g_signal_connect_object (session, "file-opened", G_CALLBACK (on_file_opened), tabs,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "archive-opened", G_CALLBACK (on_archive_opened), tabs, 0);
  g_signal_connect_object (session, "recovered", G_CALLBACK (on_recovered), tabs,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "open-failed", G_CALLBACK (on_open_failed), tabs,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "open-failed", G_CALLBACK (offer_recovery),
                           g_action_map_lookup_action (actions, "recover"), 0);
  g_signal_connect_object (session, "backup-failed", G_CALLBACK (on_backup_failed), tabs,
                           G_CONNECT_SWAPPED);
}

void
viv_life_files_check (GActionMap *actions, VivLifeTabs *tabs)
{
  VivSession *session = viv_life_tabs_get_session (tabs);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "recover")),
                               viv_session_can_recover (session));
  viv_open_document_check_file (viv_session_get_current (session));
  viv_open_document_check_rule (viv_session_get_current (session));
}
