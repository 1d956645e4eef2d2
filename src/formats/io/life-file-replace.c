/* The new contents go to a temporary file beside the old one, which is then renamed over it.
 *
 * GLib has two such calls, and neither will do. g_file_replace() truncates the old file and writes
 * in place when that is a link or its folder is read-only, and g_file_set_contents() replaces a
 * symbolic link instead of its target and forgets the permissions. The document portal grants one
 * file, but lets an application make temporary files beside it for just this kind of save. */

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "life-file.h"

#define CHUNK_SIZE ((size_t) 1 << 20)
#define MOST_LINKS 40
#define TEMPORARY_PREFIX ".vivarium-"

static gboolean
fail_with_errno (GError **error)
{
  const int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

/* Unlike realpath(), this also finds a target that does not exist yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (int i = 0; i < MOST_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;

      g_free (path);
      path = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }
  return path;
}

static gboolean
write_all (int fd, GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  size_t size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  for (size_t done = 0; done < size;)
    {
      const ssize_t written = write (fd, data + done, MIN (size - done, CHUNK_SIZE));

      if (written < 0 && errno != EINTR)
        return fail_with_errno (error);

      done += (size_t) MAX (written, 0);
      if (!life_monitor_report (monitor, (double) done / (double) size, error))
        return FALSE;
    }

  /* Pipes and some file systems cannot sync, which is no failure. */
  return fsync (fd) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS ||
         fail_with_errno (error);
}

static gboolean
write_and_close (int fd, GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  if (write_all (fd, bytes, monitor, error))
    return close (fd) == 0 || fail_with_errno (error);

  close (fd);
  return FALSE;
}

/* As far as this user and this file system allow. */
static void
copy_ownership (int fd, const struct stat *old)
{
  if (fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The saved file has a new owner: %s", g_strerror (errno));
  fchmod (fd, old->st_mode & ACCESSPERMS);
}

static gboolean
replace_path (const char *name, GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  struct stat old;
  const gboolean exists = stat (name, &old) == 0;

  if (exists ? faccessat (AT_FDCWD, name, W_OK, AT_EACCESS) != 0 : errno != ENOENT)
    return fail_with_errno (error);

  /* A pipe or a device has no contents to lose, and must stay what it is. */
  if (exists && !S_ISREG (old.st_mode))
    {
      const int fd = open (name, O_WRONLY | O_CLOEXEC);

      return fd >= 0 ? write_and_close (fd, bytes, monitor, error) : fail_with_errno (error);
    }

  g_autofree char *path = follow_links (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, TEMPORARY_PREFIX "XXXXXX", NULL);
  const int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC,
                                 exists ? (int) (old.st_mode & ACCESSPERMS) : DEFFILEMODE);

  if (fd < 0)
    return fail_with_errno (error);

  if (exists)
    copy_ownership (fd, &old);

  if (write_and_close (fd, bytes, monitor, error) &&
      (g_rename (temporary, path) == 0 || fail_with_errno (error)))
    return TRUE;

  g_unlink (temporary);
  return FALSE;
}

/* For a file with no path, such as one on a server. */
static gboolean
replace_remote (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_strdup_printf (TEMPORARY_PREFIX "%08x", g_random_int ());
  g_autoptr (GFile) temporary = g_file_get_child (folder != NULL ? folder : file, name);
  const char *data = g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "";

  if (g_file_replace_contents (temporary, data, g_bytes_get_size (bytes), NULL, FALSE,
                               G_FILE_CREATE_NONE, NULL, NULL, error) &&
      g_file_move (temporary, file, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL,
                   NULL, NULL, error))
    return TRUE;

  g_file_delete (temporary, NULL, NULL);
  return FALSE;
}

gboolean
life_file_replace (GFile *file, GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) cause = NULL;

  if (path != NULL ? replace_path (path, bytes, monitor, &cause)
                   : replace_remote (file, bytes, &cause))
    return TRUE;

  if (cause->domain == G_IO_ERROR &&
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: %s is a cause, such as “No space left on device”. */
                 _ ("%s. The old file is unchanged"), cause->message);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
