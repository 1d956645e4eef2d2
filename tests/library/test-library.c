/* Searching, and the user's own patterns. */

#include <glib/gstdio.h>

#include "life-shape.h"
#include "scratch.h"
#include "viv-library.h"

static const char *scratch;

static char *
path_of (const char *name)
{
  return g_build_filename (scratch, "patterns", name, NULL);
}

static void
put_file (const char *name, const char *contents)
{
  g_autofree char *folder = path_of (NULL);
  g_autofree char *path = path_of (name);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static gboolean
has_file (const char *name)
{
  g_autofree char *path = path_of (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static VivLibrary *
start_library (void)
{
  g_autofree char *path = path_of (NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return viv_library_new (folder);
}

static VivLibrary *
open_library (void)
{
  VivLibrary *library = start_library ();

  g_assert_nonnull (viv_library_find (library, "gosper-glider-gun"));
  while (viv_library_get_loading (library))
    g_main_context_iteration (NULL, TRUE);
  return library;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult **slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *slot;
}

static gboolean
add (VivLibrary *library, const char *name, const LifeBoard *board, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  viv_library_add_async (library, name, board, keep_result, &result);
  return viv_library_add_finish (library, wait_for (&result), error);
}

static void
make_slab (LifeBoard *board, int64_t side)
{
  g_autoptr (LifeStore) store = life_store_new (0);

  board->rule = life_rule_parse ("B36/S23", NULL);
  board->pattern = life_shape_rectangle (store, &(LifeRect){ 0, 0, side - 1, side - 1 });
}

/* The names of the user's entries, in order, joined by "|". */
static void
assert_own (VivLibrary *library, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (VivLibraryEntry) entry = g_list_model_get_item (G_LIST_MODEL (library), i);

      if (viv_library_entry_get_category (entry) == VIV_CATEGORY_USER)
        g_string_append_printf (names, "%s%s", names->len > 0 ? "|" : "",
                                viv_library_entry_get_name (entry));
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_holds (VivLibrary *library, const char *id, const LifeBoard *board)
{
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_parse (
      life_pattern_get_store (board->pattern),
      viv_library_entry_get_bytes (viv_library_find (library, id)), NULL, NULL);

  g_assert_true (life_pattern_equal (pattern_file->board.pattern, board->pattern));
  g_assert_true (life_rule_equal (pattern_file->board.rule, board->rule));
}

static void
count_items (GListModel *model, guint position, guint removed, guint added, gpointer count)
{
  *(guint *) count += added - removed;
  g_assert_cmpuint (*(guint *) count, ==, g_list_model_get_n_items (model));
}

static void
test_search (void)
{
  scratch = scratch_folder_new ();

  static const struct
  {
    const char *id;
    const char *query;
    gboolean matches;
  } cases[] = {
    { "gosper-glider-gun", "", TRUE },
    { "gosper-glider-gun", "  GUN  gosp 1970 p30", TRUE },
    { "gosper-glider-gun", "gun simkin", FALSE },
    { "fireship", "ekstrom", TRUE },
    { "fireship", "SPACESHIPS ekström", TRUE },
    { "koks-galaxy", "kok's", TRUE },
    { "lightweight-spaceship", "LWSS", TRUE },
    { "glider", "xq4_153", TRUE },
    { "glider", "q4_1", FALSE },
    { "glider", "\xff", FALSE },
  };
  g_autoptr (VivLibrary) library = open_library ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
        viv_library_entry_matches (viv_library_find (library, cases[i].id), cases[i].query), ==,
        cases[i].matches);
}

static void
test_add_and_remove (void)
{
  scratch = scratch_folder_new ();

  g_autoptr (VivLibrary) library = open_library ();
  g_autoptr (GAsyncResult) result = NULL;
  g_auto (LifeBoard) small = { 0 };
  g_auto (LifeBoard) huge = { 0 };
  guint count = g_list_model_get_n_items (G_LIST_MODEL (library));

  make_slab (&small, 3);
  make_slab (&huge, INT64_C (1) << 40);
  g_signal_connect (library, "items-changed", G_CALLBACK (count_items), &count);
  g_assert_true (add (library, "Slab", &small, NULL));
  g_assert_true (add (library, "Slab", &small, NULL));
  g_assert_true (add (library, "../<b>Big\none", &huge, NULL));
  g_assert_true (add (library, " ", &small, NULL));
  assert_own (library, "../<b>Big one|Slab|Slab|pattern");
  assert_holds (library, "user/slab-2.rle", &small);

  viv_library_remove_async (library, viv_library_find (library, "user/slab.rle"), keep_result,
                            &result);
  g_assert_true (viv_library_remove_finish (library, wait_for (&result), NULL));
  g_assert_false (has_file ("slab.rle"));
  g_assert_cmpuint (count, ==, g_list_model_get_n_items (G_LIST_MODEL (library)));

  g_autoptr (VivLibrary) again = open_library ();

  assert_own (library, "../<b>Big one|Slab|pattern");
  assert_own (again, "../<b>Big one|Slab|pattern");
  assert_holds (again, "user/slab-2.rle", &small);
  assert_holds (again, "user/b-big-one.mc", &huge);
}

static void
test_damaged_files (void)
{
  scratch = scratch_folder_new ();

  const char *damaged = "x = 3, y = 3, rule = B9/S23\n3o!";
  g_autofree char *path = path_of ("slab.rle");
  g_autofree char *contents = NULL;
  g_auto (LifeBoard) board = { 0 };

  put_file ("slab.rle", damaged);
  put_file ("empty.rle", "");
  put_file ("plain.cells", ".O.\n..O\nOOO\n");
  put_file ("ruleless.rle", "x = 3, y = 1, rule = NotInstalled\n3A!");
  put_file ("z.rle", "#N Named\n#O Someone\n#C First line\n#C Second\nx = 3, y = 1\n3o!");

  g_autoptr (VivLibrary) library = open_library ();
  VivLibraryEntry *named = viv_library_find (library, "user/z.rle");

  assert_own (library, "Named|plain|ruleless");
  g_assert_cmpstr (viv_library_entry_get_discoverer (named), ==, "Someone");
  g_assert_cmpstr (viv_library_entry_get_description (named), ==, "First line");

  make_slab (&board, 2);
  g_assert_true (add (library, "Slab", &board, NULL));
  g_assert_true (has_file ("empty.rle"));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, damaged);
}

static void
test_add_fails (void)
{
  scratch = scratch_folder_new ();

  g_autofree char *folder = path_of (NULL);
  g_auto (LifeBoard) board = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (folder, "a file in the way", -1, NULL));

  g_autoptr (VivLibrary) library = open_library ();

  make_slab (&board, 2);
  g_assert_false (add (library, "Slab", &board, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
  g_clear_error (&error);

  life_board_take_pattern (&board, life_pattern_new_empty (life_pattern_get_store (board.pattern)));
  g_assert_false (add (library, "Nothing", &board, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_INVALID);
  assert_own (library, "");
}

static void
test_dropped_while_loading (void)
{
  scratch = scratch_folder_new ();

  put_file ("row.rle", "x = 3, y = 1\n3o!");

  g_assert_finalize_object (start_library ());

  g_autoptr (VivLibrary) library = open_library ();

  assert_own (library, "row");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/search", test_search);
  g_test_add_func ("/library/dropped-while-loading", test_dropped_while_loading);
  g_test_add_func ("/library/add-and-remove", test_add_and_remove);
  g_test_add_func ("/library/damaged-files", test_damaged_files);
  g_test_add_func ("/library/add-fails", test_add_fails);
  return g_test_run ();
}
