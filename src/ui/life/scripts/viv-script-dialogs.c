#include "config.h"

#include "viv-script-dialogs.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "viv-compat.h"

#define MAX_BODY_LENGTH 4000
#define FAILURE_WIDTH 720
#define FAILURE_HEIGHT 320

/* What every request is taken apart into. */
typedef struct
{
  VivScriptBar *bar;
  char *texts[5];
  gboolean flag;
} Request;

static void
answer (GtkWidget *bar, VivScriptStatus status, const char *text)
{
  VivScript *script = viv_script_bar_get_script (VIV_SCRIPT_BAR (bar));

  if (script != NULL)
    viv_script_answer (script, status, text);
}

static void
show (const Request *request)
{
  viv_script_bar_show_message (request->bar, request->texts[0], FALSE);
  answer (GTK_WIDGET (request->bar), VIV_SCRIPT_OK, NULL);
}

static void
show_error (const Request *request)
{
  viv_script_bar_show_message (request->bar, request->texts[0], TRUE);
  answer (GTK_WIDGET (request->bar), VIV_SCRIPT_OK, NULL);
}

static void
on_answered (GtkWidget *bar, const char *id, GtkWidget *entry)
{
  answer (bar, g_str_equal (id, "ok") ? VIV_SCRIPT_OK : VIV_SCRIPT_STOPPED,
          entry ? gtk_editable_get_text (GTK_EDITABLE (entry)) : NULL);
}

static void
ask (const Request *request, const char *heading, GtkWidget *entry)
{
  const VivAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                { "ok", _ ("_OK"), ADW_RESPONSE_SUGGESTED },
                                { NULL } };
  const char *text = request->texts[0];
  g_autofree char *body =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_BODY_LENGTH));

  viv_compat_ask (GTK_WIDGET (request->bar), heading, body, entry,
                  request->flag || entry != NULL ? answers : answers + 1, on_answered);
}

static void
note (const Request *request)
{
  ask (request, _ ("Note from the Script"), NULL);
}

static void
warn (const Request *request)
{
  ask (request, _ ("Warning from the Script"), NULL);
}

static void
get_string (const Request *request)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", request->texts[1], "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Answer"), -1);
  ask (request, *request->texts[2] ? request->texts[2] : _ ("Question from the Script"), entry);
}

static void
on_label_chosen (GtkWidget *bar, const char *label, GtkWidget *extra)
{
  answer (bar, VIV_SCRIPT_OK, label);
}

/* Its labels come as yes, no and cancel. An empty one has no button. */
static void
query (const Request *request)
{
  VivAnswer answers[4] = { 0 };
  size_t n_answers = 0;

  for (size_t i = 4; i >= 2; i--)
    if (*request->texts[i] != '\0')
      answers[n_answers++] = (VivAnswer){ request->texts[i], request->texts[i] };
  if (n_answers == 0)
    answers[0] = (VivAnswer){ "", _ ("_Close") };
  viv_compat_ask (GTK_WIDGET (request->bar), request->texts[0], request->texts[1], NULL, answers,
                  on_label_chosen);
}

static void
on_file_chosen (GtkWidget *bar, GFile *file)
{
  answer (bar, VIV_SCRIPT_OK, file ? g_file_peek_path (file) : NULL);
}

/* Types come as "Pictures|*.png;*.gif|Text|*.txt". */
static void
choose_file (const Request *request, gboolean to_save)
{
  g_auto (GStrv) parts = g_strsplit (request->texts[1], "|", -1);
  const guint n_types = g_strv_length (parts) / 2;
  g_autofree VivFileType *types = g_new0 (VivFileType, n_types + 2);

  for (size_t i = 0; i < n_types; i++)
    types[i] = (VivFileType){ parts[2 * i], g_strdelimit (parts[2 * i + 1], ";", ' ') };
  if (n_types == 0)
    types[0] = (VivFileType){ _ ("All Files"), "*" };

  if (to_save)
    viv_compat_save_file (GTK_WIDGET (request->bar), request->texts[0], types, request->texts[2],
                          on_file_chosen);
  else
    viv_compat_open_file (GTK_WIDGET (request->bar), request->texts[0], types, on_file_chosen);
}

static void
choose_file_to_open (const Request *request)
{
  choose_file (request, FALSE);
}

static void
choose_file_to_save (const Request *request)
{
  choose_file (request, TRUE);
}

static void
choose_folder (const Request *request)
{
  viv_compat_choose_folder (GTK_WIDGET (request->bar), request->texts[0], on_file_chosen);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivScript) script = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  viv_script_answer (script, VIV_SCRIPT_OK, text);
}

static void
read_clipboard (const Request *request)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (request->bar)), NULL,
                                 on_clipboard_read,
                                 g_object_ref (viv_script_bar_get_script (request->bar)));
}

static void
write_clipboard (const Request *request)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (request->bar)), request->texts[0]);
  answer (GTK_WIDGET (request->bar), VIV_SCRIPT_OK, NULL);
}

static const struct
{
  const char *name;
  void (*handle) (const Request *request);
} handlers[] = {
  { "show", show },
  { "error", show_error },
  { "note", note },
  { "warn", warn },
  { "getstring", get_string },
  { "query", query },
  { "opendialog", choose_file_to_open },
  { "savedialog", choose_file_to_save },
  { "folderdialog", choose_folder },
  { "getclipstr", read_clipboard },
  { "setclipstr", write_clipboard },
};

gboolean
viv_script_dialogs_handle (VivScriptBar *bar, const VivScriptMessage *request)
{
  for (size_t i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (strcmp (request->name, handlers[i].name) == 0)
      {
        Request parts = { bar, .flag = viv_script_message_get_number (request, 0) != 0 };

        for (uint32_t j = 0; j < G_N_ELEMENTS (parts.texts); j++)
          parts.texts[j] = viv_script_message_dup_label (request, j);
        handlers[i].handle (&parts);
        for (uint32_t j = 0; j < G_N_ELEMENTS (parts.texts); j++)
          g_free (parts.texts[j]);
        return TRUE;
      }
  return FALSE;
}

void
viv_script_dialogs_show_failure (GtkWidget *parent, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_FAILED))
    {
      viv_compat_alert (parent, _ ("Could Not Run the Script"), error->message);
      return;
    }

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/life/viv-script-failure.ui");
  GtkWidget *content = GTK_WIDGET (gtk_builder_get_object (builder, "content"));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "traceback")), error->message);
  viv_compat_dialog_present (
      viv_compat_dialog_new (_ ("The Script Failed"), content, FAILURE_WIDTH, FAILURE_HEIGHT),
      parent);
}
