#include "viv-archive-job.h"

#include <glib/gi18n-lib.h>

#include "life-file.h"
#include "life-text.h"

#define MAX_TEXT_SIZE (256U << 10)

typedef struct
{
  LifeArchive *archive;
  const LifeMember *member;
} Reading;

static gpointer
open_archive (const LifeBoard *board, gpointer file, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (GBytes) bytes = life_file_read (file, monitor, error);
  g_autoptr (LifeArchive) archive = bytes != NULL ? life_archive_new (bytes, error) : NULL;

  if (archive == NULL || archive->members->len > 0)
    return g_steal_pointer (&archive);

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                       _ ("The zip archive holds no pattern file"));
  return NULL;
}

void
viv_archive_job_open (GFile *file,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  viv_job_run_async (&(VivJob){ open_archive, (GDestroyNotify) life_archive_unref,
                                .input = g_object_ref (file), .free_input = g_object_unref },
                     cancellable, callback, data);
}

static void
reading_free (gpointer reading)
{
  life_archive_unref (((Reading *) reading)->archive);
  g_free (reading);
}

static gpointer
read_text (const LifeBoard *board, gpointer input, const LifeMonitor *monitor, GError **error)
{
  const Reading *reading = input;
  g_autofree char *guess = NULL;

  if (reading->member->size > MAX_TEXT_SIZE)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("This file is too large to show here."));
      return NULL;
    }

  GBytes *bytes = life_archive_read (reading->archive, reading->member, monitor, error);

  return bytes != NULL ? life_text_from_bytes (bytes, &guess, monitor, error) : NULL;
}

void
viv_archive_job_read_text (LifeArchive *archive,
                           const LifeMember *member,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data)
{
  const Reading reading = { life_archive_ref (archive), member };

  viv_job_run_async (&(VivJob){ read_text, g_free, .input = g_memdup2 (&reading, sizeof reading),
                                .free_input = reading_free },
                     cancellable, callback, data);
}
