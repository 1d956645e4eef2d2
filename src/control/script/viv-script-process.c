#include "viv-script-process.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "viv-script-resources.h"

/* The number that python/golly/_link.py expects. */
#define CHILD_SOCKET 3
#define MAX_OPEN_FOLDERS 16

static gboolean
write_file (const char *path, const char *contents, gssize size, GError **error)
{
  return g_file_set_contents_full (path, contents, size, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* A folder's name ends with a slash. */
static gboolean
unpack (const char *resource, const char *path, GError **error)
{
  if (!g_str_has_suffix (resource, "/"))
    {
      g_autoptr (GBytes) bytes =
          g_resource_lookup_data (viv_script_get_resource (), resource, 0, error);

      return bytes != NULL && write_file (path, g_bytes_get_data (bytes, NULL),
                                          (gssize) g_bytes_get_size (bytes), error);
    }

  g_auto (GStrv) names =
      g_resource_enumerate_children (viv_script_get_resource (), resource, 0, error);

  g_mkdir (path, 0700);
  for (size_t i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *from = g_strconcat (resource, names[i], NULL);
      g_autofree char *to = g_build_filename (path, names[i], NULL);

      if (!unpack (from, to, error))
        return FALSE;
    }
  return names != NULL;
}

/* A script that is in no local file gets one in @folder. */
static char *
place_script (const VivScriptSource *source, const char *folder, GError **error)
{
  if (source->file == NULL)
    {
      g_autofree char *path = g_build_filename (folder, "clipboard.py", NULL);

      return write_file (path, source->text, -1, error) ? g_steal_pointer (&path) : NULL;
    }

  g_autoptr (GFileInputStream) readable = g_file_read (source->file, NULL, error);

  if (readable == NULL)
    return NULL;
  if (g_file_peek_path (source->file) != NULL)
    return g_file_get_path (source->file);

  g_autofree char *name = g_file_get_basename (source->file);
  g_autoptr (GFile) copy = g_file_new_build_filename (folder, name, NULL);

  return g_file_copy (source->file, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error)
             ? g_file_get_path (copy)
             : NULL;
}

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static gboolean
connect_child (VivScriptProcess *process, GSubprocessLauncher *launcher, GError **error)
{
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (errno),
                           g_strerror (errno));
      return FALSE;
    }

  g_autoptr (GSocket) socket = g_socket_new_from_fd (ends[0], error);

  g_subprocess_launcher_take_fd (launcher, ends[1], CHILD_SOCKET);
  if (socket == NULL)
    {
      close (ends[0]);
      return FALSE;
    }

  process->connection = G_IO_STREAM (g_socket_connection_factory_create_connection (socket));
  return TRUE;
}

gboolean
viv_script_process_start (VivScriptProcess *process, const VivScriptSource *source, GError **error)
{
  g_autofree char *python = g_find_program_in_path ("python3");

  if (python == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("Scripts need Python 3, and the program “python3” is not installed"));
      return FALSE;
    }

  process->folder = g_dir_make_tmp ("vivarium-script-XXXXXX", error);
  if (process->folder == NULL || !unpack (VIV_SCRIPT_RESOURCES "/", process->folder, error))
    return FALSE;

  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      source->has_window ? G_SUBPROCESS_FLAGS_NONE : G_SUBPROCESS_FLAGS_STDIN_INHERIT);
  g_autofree char *start = g_build_filename (process->folder, "start.py", NULL);
  g_autofree char *script = place_script (source, process->folder, error);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (script == NULL || !connect_child (process, launcher, error))
    return FALSE;

  /* Unbuffered, so that printed and shown lines keep their order; and leaving no caches behind. */
  g_strv_builder_add_many (builder, python, "-u", "-B", start, script, NULL);
  if (source->folders != NULL)
    g_strv_builder_addv (builder, (const char **) source->folders);

  g_auto (GStrv) arguments = g_strv_builder_end (builder);

  g_subprocess_launcher_setenv (launcher, "VIVARIUM_SCRIPT_WINDOW", source->has_window ? "1" : "0",
                                TRUE);
  g_subprocess_launcher_setenv (launcher, "VIVARIUM_SCRIPT_LOCALES",
                                bindtextdomain (GETTEXT_PACKAGE, NULL), TRUE);
  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  process->child = g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments, error);
  return process->child != NULL;
}

gboolean
viv_script_process_wait (VivScriptProcess *process, GError **error)
{
  g_io_stream_close (process->connection, NULL, NULL);
  if (g_subprocess_wait_check (process->child, NULL, error))
    return TRUE;

  g_prefix_error (error, "%s\n", _ ("Python ended unexpectedly."));
  return FALSE;
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  g_remove (path);
  return 0;
}

void
viv_script_process_clear (VivScriptProcess *process)
{
  if (process->folder != NULL)
    nftw (process->folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  g_clear_pointer (&process->folder, g_free);
  g_clear_object (&process->connection);
  g_clear_object (&process->child);
}
