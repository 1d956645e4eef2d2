/* However a save fails, the old file is whole. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats-testing.h"
#include "life-file.h"
#include "life-temporary.h"

#define OLD "x = 1, y = 1, rule = B3/S23\no!\n"
#define NEW "x = 2, y = 1, rule = B3/S23\n2o!\n"
#define LARGE (3 << 20)
#define NOBODY 65534

static const char *
make_old_file (void)
{
  const char *path = test_scratch_path ("old.rle");

  g_assert_true (g_file_set_contents (path, OLD, -1, NULL));
  return path;
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *contents = test_get_contents (path);

  g_assert_cmpstr (contents, ==, expected);
}

static void
assert_untouched (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (test_scratch_path (""), 0, NULL);

  assert_holds (path, OLD);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "old.rle");
  g_assert_null (g_dir_read_name (folder));
}

static GError *
fail_to_replace (const char *path, const LifeMonitor *monitor)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strnfill (LARGE, 'o'), LARGE);
  GError *error = NULL;

  g_assert_false (life_file_replace (file, bytes, monitor, &error));
  return error;
}

/* A limit on file sizes fails a write part of the way through, as a full disk does. */
static void
test_full_disk (void)
{
  const char *path = make_old_file ();
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ LARGE / 2, usual.rlim_max }));

  g_autoptr (GError) error = fail_to_replace (path, NULL);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  test_assert_says (error->message, "File too large. The old file is unchanged");
  assert_untouched (path);
}

/* Permissions do not bind root, so root tests them as another user. */
static void
assert_refused_with_modes (int folder_mode, int file_mode)
{
  const gboolean is_root = geteuid () == 0;
  const char *path = make_old_file ();
  const char *folder = test_scratch_path ("");

  g_assert_no_errno (g_chmod (path, file_mode));
  g_assert_no_errno (g_chmod (folder, folder_mode));
  g_assert_no_errno (is_root ? seteuid (NOBODY) : 0);

  g_autoptr (GError) error = fail_to_replace (path, NULL);

  g_assert_no_errno (is_root ? seteuid (0) : 0);
  g_assert_no_errno (g_chmod (folder, 0755));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  test_assert_says (error->message, "The old file is unchanged");
  assert_untouched (path);
}

static void
test_read_only (void)
{
  assert_refused_with_modes (0555, 0666);
  assert_refused_with_modes (0777, 0444);
}

static gboolean
cancel (double fraction, gpointer data)
{
  return FALSE;
}

static void
test_cancel (void)
{
  const char *path = make_old_file ();
  g_autoptr (GError) error = fail_to_replace (path, &(LifeMonitor){ cancel });

  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
  assert_untouched (path);
}

static gboolean
die (double fraction, gpointer data)
{
  return fraction < 0.5 || raise (SIGKILL) != 0;
}

static void
test_kill (void)
{
  const char *path = make_old_file ();
  const pid_t child = fork ();
  int status = 0;

  if (child == 0)
    _exit (fail_to_replace (path, &(LifeMonitor){ die })->code);

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  assert_holds (path, OLD);

  /* Only a file system with no nameless files leaves one until the next save. */
  const int probe = open (test_scratch_path (""), O_WRONLY | O_TMPFILE, 0600);

  if (probe >= 0)
    close (probe);
  else
    life_temporary_sweep (test_scratch_path (""));
  assert_untouched (path);
}

static void
test_sweep (void)
{
  g_autoptr (LifePatternFile) pattern_file = test_read (NEW);
  g_autofree char *name = life_temporary_new_name ();
  const char *abandoned = test_scratch_path (name);
  const char *users = test_scratch_path (".vivarium-backup");
  g_auto (LifeTemporary) in_use = { .fd = -1 };

  g_assert_true (g_file_set_contents (abandoned, OLD, -1, NULL));
  g_assert_true (g_file_set_contents (users, OLD, -1, NULL));
  g_assert_true (life_temporary_open (&in_use, test_scratch_path (""), 0600));
  g_assert_cmpint (write (in_use.fd, "o", 1), ==, 1);
  g_assert_true (life_temporary_give_name (&in_use));

  test_save (pattern_file, test_scratch_path ("new.rle"));
  g_assert_false (g_file_test (abandoned, G_FILE_TEST_EXISTS));
  assert_holds (users, OLD);
  assert_holds (in_use.path, "o");
}

/* As another program would, with a time that differs however coarse the clock is. */
static gboolean
change_file (double fraction, gpointer path)
{
  g_assert_true (g_file_set_contents (path, OLD, -1, NULL));
  g_assert_no_errno (utimes (path, (struct timeval[]){ { 1000 }, { 1000 } }));
  return TRUE;
}

static void
test_etags (void)
{
  const char *path = make_old_file ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifePatternFile) old = test_load (path, NULL);
  g_autoptr (LifePatternFile) edited = test_read (NEW);
  g_autoptr (GBytes) bytes = g_bytes_new_static (NEW, strlen (NEW));
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;

  g_assert_nonnull (old->etag);
  g_assert_true (life_pattern_file_save_with_etag (edited, file, old->etag, &etag, NULL, NULL));

  g_autoptr (LifePatternFile) saved = test_load (path, NULL);

  g_assert_cmpstr (etag, ==, saved->etag);
  g_assert_false (life_file_replace_full (file, bytes, G_FILE_CREATE_NONE, etag, NULL,
                                          &(LifeMonitor){ change_file, (gpointer) path }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_untouched (path);

  g_assert_no_errno (g_unlink (path));
  g_assert_true (life_pattern_file_save_with_etag (edited, file, etag, NULL, NULL, NULL));
  assert_holds (path, NEW);
}

static void
test_links_and_permissions (void)
{
  g_autoptr (LifePatternFile) pattern_file = test_read (NEW);
  const char *path = make_old_file ();
  GStatBuf info;

  g_assert_no_errno (g_chmod (path, 0606));
  g_assert_no_errno (symlink ("old.rle", test_scratch_path ("link.rle")));
  g_assert_no_errno (symlink ("new.rle", test_scratch_path ("dangling.rle")));
  test_save (pattern_file, test_scratch_path ("link.rle"));
  test_save (pattern_file, test_scratch_path ("dangling.rle"));

  assert_holds (path, NEW);
  assert_holds (test_scratch_path ("new.rle"), NEW);
  g_assert_true (g_file_test (test_scratch_path ("link.rle"), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &info));
  g_assert_cmpint (info.st_mode & ACCESSPERMS, ==, 0606);
}

/* A square of 2^40 cells a side, in which every leaf is @leaf. */
static char *
make_huge_macrocell (const char *leaf)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "[M2]\n%s\n", leaf);
  for (int n = 1; n + 3 <= 40; n++)
    g_string_append_printf (text, "%d %d %d %d %d\n", n + 3, n, n, n, n);
  return g_string_free (text, FALSE);
}

static void
test_format_cannot_hold (void)
{
  g_autofree char *dotted = make_huge_macrocell (".*$");
  g_autofree char *striped = make_huge_macrocell ("********$");
  const char *const cases[][3] = {
    { "x = 1, y = 1, rule = /2/3\nB!", ".cells", "two states" },
    { "x = 1, y = 1, rule = /2/3\nB!", ".lif", "two states" },
    { "x = 1, y = 1, rule = B36/S23\no!", ".life", "the rule B36/S23" },
    { "x = 1, y = 1, rule = B3/S23:T9\no!", ".cells", "the rule B3/S23:T9,9" },
    { "x = 1, y = 1, rule = B2a/S\no!", ".lif", "the rule B2a/S" },
    { "#CXRLE Gen=1\nx = 1, y = 1, rule = B0/S\no!", ".lif", "odd generation" },
    { "o999999999999bo$o!", ".cells", "too large" },
    { dotted, ".rle", "save it as macrocell" },
    { striped, ".rle", "save it as macrocell" },
    { dotted, ".lif", "512 MiB" },
    { dotted, ".life.gz", "512 MiB" },
  };
  const char *path = make_old_file ();
  g_autoptr (GFile) file = g_file_new_for_path (path);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePatternFile) pattern_file = test_read (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_true (life_pattern_file_set_format_for_name (pattern_file, cases[i][1], NULL));
      g_assert_false (life_pattern_file_save (pattern_file, file, NULL, &error));
      test_assert_says (error->message, cases[i][2]);
      assert_untouched (path);
    }
}

static void
test_save_notices (void)
{
  static const char *const cases[][2] = {
    { ".RLE", "Golly" },         { ".cells", "position" }, { ".lif", "generation" },
    { ".life", "name, author" }, { ".mc.gz", NULL },
  };
  g_autoptr (LifePatternFile) pattern_file =
      test_read ("#CXRLE Pos=3000000000,0 Gen=2\n#N Far\nx = 1, y = 1\no!");

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (life_pattern_file_set_format_for_name (pattern_file, cases[i][0], NULL));

      g_autoptr (GPtrArray) notices = life_pattern_file_get_save_notices (pattern_file);
      g_autofree char *text = test_join_notices (notices);

      if (cases[i][1] != NULL)
        test_assert_says (text, cases[i][1]);
      else
        g_assert_cmpstr (text, ==, "");
    }
  g_assert_false (life_pattern_file_set_format_for_name (pattern_file, "a.mcl", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saving/full-disk", test_full_disk);
  g_test_add_func ("/saving/read-only", test_read_only);
  g_test_add_func ("/saving/cancel", test_cancel);
  g_test_add_func ("/saving/kill", test_kill);
  g_test_add_func ("/saving/sweep", test_sweep);
  g_test_add_func ("/saving/etags", test_etags);
  g_test_add_func ("/saving/links-and-permissions", test_links_and_permissions);
  g_test_add_func ("/saving/format-cannot-hold", test_format_cannot_hold);
  g_test_add_func ("/saving/notices", test_save_notices);
  return g_test_run ();
}
