#include "viv-life-clipboard.h"

#include "viv-clip-provider.h"
#include "viv-page.h"

#define MAX_MIME_TYPES 32
#define LAST_COPY_KEY "viv-last-copy"

/* A copy that is still in its document's queue. The clipboard points to the latest one. */
typedef struct
{
  GdkClipboard *clipboard;
  GtkWidget *view;
  GPtrArray *pastes; /* VivPromise, asked for in the meantime */
} PendingCopy;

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
read_text (GdkClipboard *clipboard, VivPromise *promise)
{
  const char *types[MAX_MIME_TYPES + 1] = { "text/plain;charset=utf-8", "text/plain" };
  size_t n_types = 2;
  gsize n_offered = 0;
  const char *const *offered =
      gdk_content_formats_get_mime_types (gdk_clipboard_get_formats (clipboard), &n_offered);

  for (size_t i = 0; i < n_offered && n_types < MAX_MIME_TYPES; i++)
    if (g_str_has_prefix (offered[i], "text/"))
      types[n_types++] = offered[i];

  gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, NULL, on_clipboard_opened,
                            g_async_queue_ref (promise));
}

static void
fulfil (GdkClipboard *clipboard, VivPromise *promise)
{
  GdkContentProvider *content = gdk_clipboard_get_content (clipboard);

  if (VIV_IS_CLIP_PROVIDER (content))
    viv_promise_fulfil_with_clip (promise,
                                  viv_clip_provider_get_clip (VIV_CLIP_PROVIDER (content)));
  else
    read_text (clipboard, promise);
}

static void
on_copied (GObject *controller, GAsyncResult *result, gpointer data)
{
  g_autofree PendingCopy *copy = data;
  g_autoptr (GtkWidget) view = copy->view;
  g_autoptr (GPtrArray) pastes = copy->pastes;
  g_autoptr (GError) error = NULL;
  g_autoptr (VivClip) clip = NULL;

  if (g_object_get_data (G_OBJECT (copy->clipboard), LAST_COPY_KEY) == copy)
    g_object_set_data (G_OBJECT (copy->clipboard), LAST_COPY_KEY, NULL);

  if (viv_life_controller_send_finish (VIV_LIFE_CONTROLLER (controller), result, &clip, &error))
    {
      g_autoptr (GdkContentProvider) content = viv_clip_provider_new (clip);

      gdk_clipboard_set_content (copy->clipboard, content);
    }
  else if (!g_error_matches (error, LIFE_ERROR, LIFE_ERROR_CANCELLED))
    viv_page_toast (view, error->message, NULL, NULL);

  for (guint i = 0; i < pastes->len; i++)
    fulfil (copy->clipboard, g_ptr_array_index (pastes, i));
}

void
viv_life_clipboard_copy (VivEditor *editor, gboolean cut)
{
  PendingCopy *copy = g_new (PendingCopy, 1);

  copy->view = g_object_ref (GTK_WIDGET (viv_editor_get_view (editor)));
  copy->clipboard = gtk_widget_get_clipboard (copy->view);
  copy->pastes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_async_queue_unref);
  g_object_set_data (G_OBJECT (copy->clipboard), LAST_COPY_KEY, copy);
  viv_life_controller_send_async (viv_editor_get_controller (editor),
                                  &(VivLifeCommand){ cut ? VIV_LIFE_CUT : VIV_LIFE_COPY },
                                  on_copied, copy);
}

VivPromise *
viv_life_clipboard_read (GdkClipboard *clipboard)
{
  const PendingCopy *copy = g_object_get_data (G_OBJECT (clipboard), LAST_COPY_KEY);
  VivPromise *promise = viv_promise_new (NULL);

  if (copy != NULL)
    g_ptr_array_add (copy->pastes, g_async_queue_ref (promise));
  else
    fulfil (clipboard, promise);
  return promise;
}

void
viv_life_clipboard_paste (VivEditor *editor)
{
  g_autoptr (GAsyncQueue) promise = viv_life_clipboard_read (
      gtk_widget_get_clipboard (GTK_WIDGET (viv_editor_get_view (editor))));

  viv_editor_paste (editor, promise);
}
