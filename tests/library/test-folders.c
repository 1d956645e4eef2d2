/* Folders of the user's patterns, and the frames that thumbnails play. */

#include <glib/gstdio.h>

#include "scratch.h"
#include "viv-folder-scan.h"
#include "viv-library.h"
#include "viv-thumbnail-loop.h"

static GFile *
make_folder (const char *const *names)
{
  const char *scratch = scratch_folder_new ();

  for (; *names != NULL; names++)
    {
      g_autofree char *path = g_build_filename (scratch, "mine", *names, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
      g_assert_true (g_file_set_contents_full (path, "bo$2bo$3o!", -1, 0, 0600, NULL));
    }
  return g_file_new_build_filename (scratch, "mine", NULL);
}

static void
assert_scan (GFile *root, uint32_t max_entries, const char *expected, gboolean incomplete)
{
  g_autoptr (VivFolderScan) scan = viv_folder_scan_new (root, max_entries, NULL, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < scan->entries->len; i++)
    g_string_append_printf (names, "%s%s ", viv_library_entry_get_name (scan->entries->pdata[i]),
                            viv_library_entry_is_folder (scan->entries->pdata[i]) ? "/" : "");
  g_assert_cmpstr (g_strchomp (names->str), ==, expected);
  g_assert_cmpint (scan->incomplete, ==, incomplete);
}

static void
test_listing (void)
{
  g_autoptr (GFile) root = make_folder ((const char *[]){
      "p10.RLE", "p9.mc.gz", "Ships/small/glider.cells", "guns/v1.2.zip", "photos/cat.png",
      "backup.tar.gz", ".git/a.rle", ".hidden.rle", "zz\xff.rle", NULL });
  g_autoptr (GFile) link = g_file_resolve_relative_path (root, "guns/circle");

  g_assert_true (g_file_make_symbolic_link (link, "..", NULL, NULL));
  assert_scan (root, 100, "guns/ v1.2 Ships/ small/ glider p9 p10 zz\uFFFD", FALSE);
  assert_scan (root, 8, "guns/ v1.2 Ships/ small/ glider p9 p10 zz\uFFFD", FALSE);
  assert_scan (root, 6, "guns/ v1.2 Ships/ small/ glider p9", TRUE);
  g_assert_true (g_file_delete (link, NULL, NULL));

  g_autoptr (VivFolderScan) scan = viv_folder_scan_new (root, 100, NULL, NULL);
  VivLibraryEntry *glider = scan->entries->pdata[4];
  g_autoptr (LifePatternFile) read = viv_library_entry_read (glider, NULL, NULL);

  g_assert_true (viv_library_entry_matches (glider, "ships GLI"));
  g_assert_false (viv_library_entry_matches (glider, "guns"));
  g_assert_true (life_pattern_get_population (read->board.pattern) == 5);
}

static void
test_limits (void)
{
  g_autoptr (GFile) deep = make_folder (
      (const char *[]){ "1/2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/17/a.rle", "b.rle", NULL });

  assert_scan (deep, 100, "b", TRUE);

  g_autoptr (GFile) cluttered =
      make_folder ((const char *[]){ "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", NULL });

  assert_scan (cluttered, 2, "", FALSE);
  assert_scan (cluttered, 1, "", TRUE);
}

static gboolean
count_down (double fraction, gpointer left)
{
  return --*(int *) left > 0;
}

static void
test_failures (void)
{
  g_autoptr (GFile) root = make_folder ((const char *[]){ "a/b/c.rle", NULL });
  g_autoptr (GFile) gone = g_file_get_child (root, "gone");
  g_autoptr (GError) error = NULL;
  int left = 3;

  g_assert_null (viv_folder_scan_new (root, 100, &(LifeMonitor){ count_down, &left }, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
  g_clear_error (&error);
  g_assert_null (viv_folder_scan_new (gone, 100, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_loops (void)
{
  /* The glider's frames end with the last one that keeps them all within 15 cells. */
  static const struct
  {
    const char *id;
    guint n_frames;
    uint64_t width;
  } cases[] = {
    { "block", 1, 2 }, { "pulsar", 3, 15 }, { "pentadecathlon", 15, 16 }, { "glider", 49, 15 }
  };
  g_autoptr (GFile) nowhere = g_file_new_build_filename (scratch_folder_new (), "none", NULL);
  g_autoptr (VivLibrary) library = viv_library_new (nowhere);

  while (viv_library_get_loading (library))
    g_main_context_iteration (NULL, TRUE);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePatternFile) file =
          viv_library_entry_read (viv_library_find (library, cases[i].id), NULL, NULL);
      g_autoptr (VivThumbnailLoop) loop = viv_thumbnail_loop_new (&file->board, NULL, NULL);

      g_assert_cmpuint (loop->frames->len, ==, cases[i].n_frames);
      g_assert_cmpuint (MAX (life_rect_width (&loop->bounds), life_rect_height (&loop->bounds)), ==,
                        cases[i].width);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/folders/listing", test_listing);
  g_test_add_func ("/folders/limits", test_limits);
  g_test_add_func ("/folders/failures", test_failures);
  g_test_add_func ("/folders/loops", test_loops);
  return g_test_run ();
}
