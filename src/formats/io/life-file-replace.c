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
#include "life-temporary.h"

#define CHUNK_SIZE ((size_t) 1 << 20)
#define MOST_LINKS 40

typedef struct
{
  GFile *file;
  GBytes *bytes;
  GFileCreateFlags flags;
  const char *etag;
  const LifeMonitor *monitor;
} Save;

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

static char *
query_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL
             ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
             : NULL;
}

/* A file that is gone has nothing to lose. */
static gboolean
check_etag (const Save *save, GError **error)
{
  g_autofree char *etag = save->etag != NULL ? query_etag (save->file) : NULL;

  if (etag == NULL || g_str_equal (etag, save->etag))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another program has changed the file"));
  return FALSE;
}

static gboolean
replace_path (const Save *save, const char *name, GError **error)
{
  struct stat old;
  const gboolean exists = stat (name, &old) == 0;

  if (exists ? faccessat (AT_FDCWD, name, W_OK, AT_EACCESS) != 0 : errno != ENOENT)
    return fail_with_errno (error);

  /* A pipe or a device has no contents to lose, and must stay what it is. */
  if (exists && !S_ISREG (old.st_mode))
    {
      const int fd = open (name, O_WRONLY | O_CLOEXEC);

      return fd >= 0 ? write_and_close (fd, save->bytes, save->monitor, error)
                     : fail_with_errno (error);
    }

  g_autofree char *path = follow_links (name);
  g_autofree char *folder = g_path_get_dirname (path);
  const int new_mode = (save->flags & G_FILE_CREATE_PRIVATE) != 0 ? S_IRUSR | S_IWUSR : DEFFILEMODE;
  g_auto (LifeTemporary) temporary = { .fd = -1 };

  life_temporary_sweep (folder);
  if (!life_temporary_open (&temporary, folder,
                            exists ? (int) (old.st_mode & ACCESSPERMS) : new_mode))
    return fail_with_errno (error);

  if (exists)
    copy_ownership (temporary.fd, &old);

  /* The write may be slow, so the etag is checked after it. */
  if (!write_all (temporary.fd, save->bytes, save->monitor, error) || !check_etag (save, error))
    return FALSE;
  if (!life_temporary_give_name (&temporary) || !life_temporary_rename (&temporary, path))
    return fail_with_errno (error);
  return TRUE;
}

/* For a file with no path, such as one on a server. */
static gboolean
replace_remote (const Save *save, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (save->file);
  g_autofree char *name = life_temporary_new_name ();
  g_autoptr (GFile) temporary = g_file_get_child (folder != NULL ? folder : save->file, name);
  const size_t size = g_bytes_get_size (save->bytes);
  const char *data = size > 0 ? g_bytes_get_data (save->bytes, NULL) : "";

  if (g_file_replace_contents (temporary, data, size, NULL, FALSE, save->flags, NULL, NULL,
                               error) &&
      check_etag (save, error) &&
      g_file_move (temporary, save->file, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE,
                   NULL, NULL, NULL, error))
    return TRUE;

  g_file_delete (temporary, NULL, NULL);
  return FALSE;
}

gboolean
life_file_replace_full (GFile *file,
                        GBytes *bytes,
                        GFileCreateFlags flags,
                        const char *etag,
                        char **new_etag,
                        const LifeMonitor *monitor,
                        GError **error)
{
  const Save save = { file, bytes, flags, etag, monitor };
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) cause = NULL;

  if (path != NULL ? replace_path (&save, path, &cause) : replace_remote (&save, &cause))
    {
      if (new_etag != NULL)
        *new_etag = query_etag (file);
      return TRUE;
    }

  if (cause->domain == G_IO_ERROR && cause->code != G_IO_ERROR_WRONG_ETAG &&
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: %s is a cause, such as “No space left on device”. */
                 _ ("%s. The old file is unchanged"), cause->message);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
life_file_replace (GFile *file, GBytes *bytes, const LifeMonitor *monitor, GError **error)
{
  return life_file_replace_full (file, bytes, G_FILE_CREATE_NONE, NULL, NULL, monitor, error);
}
