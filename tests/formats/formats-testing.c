#include "formats-testing.h"

#include <glib/gstdio.h>
#include <string.h>

LifePatternFile *
test_parse (const char *text, GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return life_pattern_file_parse (store, bytes, NULL, error);
}

LifePatternFile *
test_read (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return test_read_bytes (bytes);
}

LifePatternFile *
test_read_bytes (GBytes *bytes)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GError) error = NULL;
  LifePatternFile *pattern_file = life_pattern_file_parse (store, bytes, NULL, &error);

  g_assert_no_error (error);
  return pattern_file;
}

LifePatternFile *
test_load (const char *path, GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return life_pattern_file_load (store, file, NULL, error);
}

const LifeFormat *
test_get_written_format (size_t index)
{
  for (const LifeFormat *const *format = life_formats_get (); *format != NULL; format++)
    if ((*format)->write != NULL && index-- == 0)
      return *format;
  return NULL;
}

GBytes *
test_write (LifePatternFile *pattern_file, const LifeFormat *format)
{
  g_autoptr (GError) error = NULL;

  pattern_file->format = format;

  GBytes *bytes = life_pattern_file_serialise (pattern_file, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

void
test_save (LifePatternFile *pattern_file, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_true (life_pattern_file_set_format_for_name (pattern_file, path, NULL));
  life_pattern_file_save (pattern_file, file, NULL, &error);
  g_assert_no_error (error);
}

const char *
test_input_path (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "formats", "inputs", name, NULL);
}

static char *scratch_folder = NULL;

static void
remove_scratch_folder (gpointer unused)
{
  g_autoptr (GDir) folder = g_dir_open (scratch_folder, 0, NULL);

  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (scratch_folder, name, NULL);

      g_assert_no_errno (g_unlink (path));
    }
  g_assert_no_errno (g_rmdir (scratch_folder));
  g_clear_pointer (&scratch_folder, g_free);
}

const char *
test_scratch_path (const char *name)
{
  if (scratch_folder == NULL)
    {
      scratch_folder = g_dir_make_tmp ("vivarium-formats-XXXXXX", NULL);
      g_test_queue_destroy (remove_scratch_folder, NULL);
    }

  char *path = g_build_filename (scratch_folder, name, NULL);

  g_test_queue_free (path);
  return path;
}

char *
test_get_contents (const char *path)
{
  char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

char *
test_join_notices (const GPtrArray *notices)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notices->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) g_ptr_array_index (notices, i));
  return g_string_free (text, FALSE);
}

void
test_assert_says (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("\"%s\" does not say \"%s\"", text, part);
}

void
test_assert_rows (const LifePatternFile *pattern_file, const char *rows)
{
  g_autofree char *actual = test_pattern_to_rows (pattern_file->board.pattern);

  g_assert_cmpstr (g_strdelimit (actual, "\n", '$'), ==, rows);
}

void
test_assert_same_board (const LifeBoard *actual, const LifeBoard *expected)
{
  g_autoptr (LifePattern) copy =
      life_pattern_copy_to (actual->pattern, life_pattern_get_store (expected->pattern));

  g_assert_cmpstr (life_rule_get_text (actual->rule), ==, life_rule_get_text (expected->rule));
  g_assert_cmpint (actual->generation, ==, expected->generation);
  g_assert_true (life_pattern_equal (copy, expected->pattern));
}
