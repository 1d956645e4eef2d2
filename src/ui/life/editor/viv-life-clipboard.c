#include "viv-life-clipboard.h"

#include "viv-page.h"

#define MAX_MIME_TYPES 32

static void
on_copied (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) view = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (controller), result, &text, &error))
    gdk_clipboard_set_text (gtk_widget_get_clipboard (view), text);
  else if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    viv_page_toast (view, error->message, NULL, NULL);
}

void
viv_life_clipboard_copy (VivEditor *editor, gboolean cut)
{
  viv_life_controller_send_async (viv_editor_get_controller (editor),
                                  &(VivLifeCommand){ cut ? VIV_LIFE_CUT : VIV_LIFE_COPY },
                                  on_copied, g_object_ref (viv_editor_get_view (editor)));
}

/* Takes over both. No text at all is an empty one, which the paste reports. */
static void
deliver (VivPromise *promise, GBytes *text)
{
  g_autoptr (GBytes) bytes = text ? text : g_bytes_new (NULL, 0);

  viv_promise_fulfil (promise, bytes);
  g_async_queue_unref (promise);
}

static void
on_spliced (GObject *object, GAsyncResult *result, gpointer promise)
{
  const gboolean whole =
      g_output_stream_splice_finish (G_OUTPUT_STREAM (object), result, NULL) >= 0;

  deliver (promise,
           whole ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (object)) : NULL);
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer promise)
{
  g_autoptr (GInputStream) input =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();

  if (input == NULL)
    deliver (promise, NULL);
  else
    g_output_stream_splice_async (
        output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_spliced, promise);
}

/* The readers take any encoding and any markup, so any text type will do; plain ones come first. */
static void
read_clipboard (GObject *controller, GAsyncResult *result, gpointer promise)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  const char *types[MAX_MIME_TYPES + 1] = { "text/plain;charset=utf-8", "text/plain" };
  size_t n_types = 2;
  gsize n_offered = 0;
  const char *const *offered =
      gdk_content_formats_get_mime_types (gdk_clipboard_get_formats (clipboard), &n_offered);

  for (size_t i = 0; i < n_offered && n_types < MAX_MIME_TYPES; i++)
    if (g_str_has_prefix (offered[i], "text/"))
      types[n_types++] = offered[i];

  gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, NULL, on_clipboard_opened,
                            promise);
}

void
viv_life_clipboard_paste (VivEditor *editor)
{
  VivPromise *promise = viv_promise_new (NULL);

  /* Reading waits for the queue, in which a copy may still be on its way to the clipboard. */
  viv_life_controller_send_async (viv_editor_get_controller (editor),
                                  &(VivLifeCommand){ VIV_LIFE_SYNC }, read_clipboard, promise);
  viv_editor_float (editor, promise);
}
