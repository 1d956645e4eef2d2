/* The table of formats, built here with one more row, that of toy-format.c. */

#include <string.h>

#include "config.h"
#include "formats-testing.h"

static void
test_toy_is_read_and_written (void)
{
  g_autoptr (LifePatternFile) post = test_read ("Look:\n> #Toy 3\n");
  g_autoptr (LifePatternFile) other = test_read ("#N Line\nx = 4, y = 1, rule = B36/S23\n4o!");
  g_autoptr (GError) error = NULL;

  test_assert_rows (post, "OOO");
  test_save (post, test_scratch_path ("line.TOY.gz"));

  g_autoptr (LifePatternFile) copy = test_load (test_scratch_path ("line.TOY.gz"), NULL);

  test_assert_rows (copy, "OOO");
  g_assert_cmpstr (copy->format->name, ==, "Toy");
  g_assert_true (copy->compressed && life_pattern_file_can_save_over (copy));

  g_assert_true (life_pattern_file_set_format_for_name (other, "line.toy", NULL));
  g_assert_false (life_pattern_file_check_format (other, &error));
  test_assert_says (error->message, "Toy files cannot hold the rule B36/S23");
}

static void
test_toy_is_listed (void)
{
  g_autoptr (LifePatternFile) pattern_file = test_read ("#Toy 1");
  g_autofree char *to_read = life_formats_get_globs (LIFE_FORMATS_READ);
  g_autofree char *to_write = life_formats_get_globs (LIFE_FORMATS_WRITE);
  g_autoptr (GError) unknown = NULL;
  g_autoptr (GError) misnamed = NULL;

  test_assert_says (to_read, "*.[tT][oO][yY]");
  test_assert_says (to_write, "*.[tT][oO][yY]");
  test_assert_says (to_read, "*.[mM][cC][lL]");
  g_assert_null (strstr (to_write, "*.[mM][cC][lL]"));

  g_assert_null (test_parse ("Hello", &unknown));
  test_assert_says (unknown->message, "Toy");
  g_assert_false (life_pattern_file_set_format_for_name (pattern_file, "a.png", &misnamed));
  test_assert_says (misnamed->message, ".toy");
}

static char *
read_data (const char *name)
{
  return test_get_contents (g_test_get_filename (G_TEST_DIST, "..", "data", name, NULL));
}

static void
assert_type_has_glob (const char *xml, const char *type, const char *suffix, const char *more)
{
  g_autofree char *start = g_strdup_printf ("<mime-type type=\"%s\">", type);
  g_autofree char *glob = g_strdup_printf ("<glob pattern=\"*%s%s\"/>", suffix, more);

  test_assert_says (xml, start);

  const char *entry = strstr (xml, start);
  g_autofree char *text = g_strndup (entry, (size_t) (strstr (entry, "</mime-type>") - entry));

  test_assert_says (text, glob);
}

static void
test_desktop_data (void)
{
  g_autofree char *xml = read_data (APP_ID ".mime.xml.in");
  g_autofree char *desktop = read_data (APP_ID ".desktop.in");
  g_auto (GStrv) globs = g_strsplit (xml, ".gz\"/>", -1);
  guint n_types = 0;

  for (const LifeFormat *const *format = life_formats_get (); *format != NULL; format++)
    if ((*format)->mime_type != NULL)
      {
        g_autofree char *item = g_strconcat ((*format)->mime_type, ";", NULL);

        assert_type_has_glob (xml, (*format)->mime_type, (*format)->suffixes[0], "");
        assert_type_has_glob (xml, "application/x-compressed-life", (*format)->suffixes[0], ".gz");
        test_assert_says (desktop, item);
        n_types++;
      }
    else
      g_assert_true ((*format)->suffixes[0] == NULL || g_str_equal ((*format)->name, "Toy"));

  /* Nor does the data claim a suffix that no format has. */
  g_assert_cmpuint (g_strv_length (globs) - 1, ==, n_types);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/toy-is-read-and-written", test_toy_is_read_and_written);
  g_test_add_func ("/table/toy-is-listed", test_toy_is_listed);
  g_test_add_func ("/table/desktop-data", test_desktop_data);
  return g_test_run ();
}
