#include "viv-export-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-file.h"
#include "viv-page.h"

typedef struct
{
  GFile *file;
  GBytes *bytes;
} Delivery;

static char *
suggest_name (const VivLifeSnapshot *snapshot, const char *extension)
{
  g_autofree char *title = viv_life_snapshot_dup_title (snapshot);
  char *dot;

  if (snapshot->file != NULL && g_str_has_suffix (title, ".gz"))
    title[strlen (title) - strlen (".gz")] = '\0';
  dot = strrchr (title, '.');
  if (snapshot->file != NULL && dot != NULL && dot != title)
    *dot = '\0';

  /* A pattern's name may well hold a speed, such as c/4. */
  return g_strconcat (g_strdelimit (title, G_DIR_SEPARATOR_S, '-'), ".", extension, NULL);
}

void
viv_export_file_choose (GtkWidget *asker,
                        VivLifeController *controller,
                        const char *title,
                        const char *type_name,
                        const char *extension,
                        VivFileChosenFunc chosen)
{
  g_autofree char *name = suggest_name (viv_life_controller_get_snapshot (controller), extension);
  g_autofree char *glob = g_strconcat ("*.", extension, NULL);

  viv_compat_save_file (asker, title, (const VivFileType[]){ { type_name, glob }, { NULL } }, name,
                        chosen);
}

static void
free_delivery (gpointer data)
{
  Delivery *delivery = data;

  g_object_unref (delivery->file);
  g_bytes_unref (delivery->bytes);
  g_free (delivery);
}

/* Gives the file's name. */
static gpointer
deliver (const LifeBoard *unused, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Delivery *delivery = input;
  g_autofree char *name = g_file_get_basename (delivery->file);

  if (!life_file_replace (delivery->file, delivery->bytes, monitor, error))
    return NULL;
  return g_filename_display_name (name);
}

void
viv_export_file_write_async (GFile *file,
                             GBytes *bytes,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  const Delivery delivery = { g_object_ref (file), g_bytes_ref (bytes) };

  viv_job_run_async (&(VivJob){ deliver, g_free, .input = g_memdup2 (&delivery, sizeof delivery),
                                .free_input = free_delivery },
                     cancellable, callback, data);
}

gboolean
viv_export_file_report (GAsyncResult *result, GtkWidget *widget)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = viv_job_run_finish (result, &error);
  g_autofree char *message = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;

  if (error != NULL)
    viv_compat_alert (widget, _ ("Could Not Export"), error->message);
  else
    {
      /* Translators: %s is the name of a file. */
      message = g_strdup_printf (_ ("Exported “%s”"), name);
      viv_page_toast (widget, message, NULL, NULL);
    }
  return TRUE;
}
