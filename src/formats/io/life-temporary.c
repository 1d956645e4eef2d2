/* Where the file system allows, the file has no name until it is complete, so the kernel frees it
 * after a kill. Elsewhere, and for the instant between naming and renaming, a lock tells a file in
 * use from an abandoned one, which the next save in that folder deletes. */

#include "life-temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PREFIX ".vivarium-"
#define SUFFIX ".partial"

/* A new file is empty and unlocked for a moment. */
#define SECONDS_TO_LOCK 60

char *
life_temporary_new_name (void)
{
  return g_strdup_printf (PREFIX "%08x%08x" SUFFIX, g_random_int (), g_random_int ());
}

static char *
new_path (const char *folder)
{
  g_autofree char *name = life_temporary_new_name ();

  return g_build_filename (folder, name, NULL);
}

gboolean
life_temporary_open (LifeTemporary *temporary, const char *folder, int mode)
{
  const int flags = O_WRONLY | O_CLOEXEC;

  /* Only /proc lets an ordinary user give such a file a name. */
  *temporary = (LifeTemporary){
    .fd = g_access ("/proc/self/fd", X_OK) == 0 ? open (folder, flags | O_TMPFILE, mode) : -1,
    .folder = g_strdup (folder),
  };

  if (temporary->fd < 0)
    {
      g_autofree char *path = new_path (folder);

      temporary->fd = open (path, flags | O_CREAT | O_EXCL, mode);
      if (temporary->fd < 0)
        return FALSE;
      temporary->path = g_steal_pointer (&path);
    }

  /* Where locks fail, they fail for the sweep too, which then deletes nothing. */
  flock (temporary->fd, LOCK_EX | LOCK_NB);
  return TRUE;
}

gboolean
life_temporary_give_name (LifeTemporary *temporary)
{
  if (temporary->path != NULL)
    return TRUE;

  g_autofree char *source = g_strdup_printf ("/proc/self/fd/%d", temporary->fd);
  g_autofree char *path = new_path (temporary->folder);

  if (linkat (AT_FDCWD, source, AT_FDCWD, path, AT_SYMLINK_FOLLOW) != 0)
    return FALSE;

  temporary->path = g_steal_pointer (&path);
  return TRUE;
}

gboolean
life_temporary_rename (LifeTemporary *temporary, const char *path)
{
  if (g_rename (temporary->path, path) != 0)
    return FALSE;

  g_clear_pointer (&temporary->path, g_free);
  return TRUE;
}

void
life_temporary_clear (LifeTemporary *temporary)
{
  if (temporary->path != NULL)
    g_unlink (temporary->path);
  if (temporary->fd >= 0)
    close (temporary->fd);

  g_free (temporary->path);
  g_free (temporary->folder);
  *temporary = (LifeTemporary){ .fd = -1 };
}

static void
delete_if_abandoned (const char *path)
{
  const int fd = open (path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
  struct stat info;

  if (fd < 0)
    return;

  if (fstat (fd, &info) == 0 && S_ISREG (info.st_mode) &&
      (info.st_size > 0 || info.st_mtime + SECONDS_TO_LOCK < time (NULL)) &&
      flock (fd, LOCK_EX | LOCK_NB) == 0)
    g_unlink (path);
  close (fd);
}

void
life_temporary_sweep (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (g_str_has_prefix (name, PREFIX) && g_str_has_suffix (name, SUFFIX))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        delete_if_abandoned (path);
      }
}
