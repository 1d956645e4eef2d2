#include "scratch.h"

#include <glib/gstdio.h>

void
scratch_folder_delete (gpointer path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    scratch_folder_delete (g_build_filename (path, name, NULL));
  g_assert_no_errno (g_remove (path));
  g_free (path);
}

const char *
scratch_folder_new (void)
{
  char *path = g_dir_make_tmp ("vivarium-XXXXXX", NULL);

  g_assert_nonnull (path);
  g_test_queue_destroy (scratch_folder_delete, path);
  return path;
}
