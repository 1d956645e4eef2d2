/* Patterns in zip archives, and archives that are past the limits or lie about them. */

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#include "formats-testing.h"
#include "life-archive.h"

#define GLIDER "x = 3, y = 3\nbo$2bo$3o!\n"
#define RULE "@RULE Mine\n@TABLE\nn_states:7\nneighborhood:Moore\nsymmetries:none\n"

/* Where the unpacked size lies in each of the two headers that an entry has. */
#define LOCAL_SIZE 22
#define DIRECTORY_SIZE 24

static la_ssize_t
append (struct archive *zip, void *bytes, const void *data, size_t size)
{
  g_byte_array_append (bytes, data, (guint) size);
  return (la_ssize_t) size;
}

/* @files has a name and a text for each, and is repeated @times. */
static GByteArray *
make_zip (const char *const *files, uint32_t times)
{
  GByteArray *bytes = g_byte_array_new ();
  struct archive *zip = archive_write_new ();

  archive_write_set_format_zip (zip);
  archive_write_set_options (zip, times > 100 ? "zip:compression=store" : "");
  archive_write_set_bytes_per_block (zip, 0);
  archive_write_open (zip, bytes, NULL, append, NULL);
  for (uint32_t i = 0; i < times; i++)
    for (const char *const *file = files; *file != NULL; file += 2)
      {
        struct archive_entry *entry = archive_entry_new ();

        archive_entry_set_pathname (entry, file[0]);
        archive_entry_set_mode (entry, AE_IFREG | 0644);
        archive_entry_set_size (entry, (la_int64_t) strlen (file[1]));
        g_assert_cmpint (archive_write_header (zip, entry), ==, ARCHIVE_OK);
        archive_write_data (zip, file[1], strlen (file[1]));
        archive_entry_free (entry);
      }
  archive_write_free (zip);
  return bytes;
}

static GByteArray *
claim_size (GByteArray *zip, uint32_t size)
{
  const uint32_t field = GUINT32_TO_LE (size);

  for (guint i = 0; i + DIRECTORY_SIZE + sizeof field <= zip->len; i++)
    if (memcmp (zip->data + i, "PK\1\2", 4) == 0)
      memcpy (zip->data + i + DIRECTORY_SIZE, &field, sizeof field);
    else if (memcmp (zip->data + i, "PK\3\4", 4) == 0)
      memcpy (zip->data + i + LOCAL_SIZE, &field, sizeof field);
  return zip;
}

/* Takes over @zip. */
static LifePatternFile *
read_zip (GByteArray *zip, const char *member, GError **error)
{
  g_autoptr (LifeStore) store = life_store_new (0);

  return life_pattern_file_parse_with (store, g_byte_array_free_to_bytes (zip),
                                       &(LifeReadOptions){ .member = member }, NULL, error);
}

static void
assert_refused (GByteArray *zip, const char *member, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_zip (zip, member, &error));
  test_assert_says (error->message, message);
}

static void
test_only_pattern (void)
{
  static const char *const files[] = {
    "__MACOSX/._a.rle",
    "litter",
    "../../a.rle",
    "x = 1, y = 1, rule = Mine\nF!",
    "README",
    "Hello",
    "rules/Mine.rule",
    RULE,
    "run.lua",
    "os.exit()",
    "Preview.PNG",
    "\x89PNG",
    "Old.table",
    "",
    NULL,
  };
  g_autoptr (LifePatternFile) pattern_file = read_zip (make_zip (files, 1), NULL, NULL);
  g_autoptr (GBytes) saved = test_write (pattern_file, LIFE_FORMAT_RLE);
  g_autoptr (LifePatternFile) again = test_read_bytes (saved);

  g_assert_false (life_pattern_file_can_save_over (pattern_file));
  g_assert_cmpuint (life_rule_get_n_states (again->board.rule), ==, 7);
  test_assert_rows (again, "6");
}

static void
test_choosing (void)
{
  static const char *const files[] = { "a.rle", GLIDER, "b/c.rle", "x = 2, y = 1\n2o%!", NULL };
  g_autoptr (LifePatternFile) pattern_file = read_zip (make_zip (files, 1), "a.rle", NULL);

  g_assert_true (life_pattern_get_population (pattern_file->board.pattern) == 5);
  assert_refused (make_zip (files, 1), NULL, "more than one pattern: a.rle, b/c.rle");
  assert_refused (make_zip (files, 1), "d.rle", "no file “d.rle”");
  assert_refused (make_zip (files, 1), "b/c.rle", "b/c.rle: Line 2, column 3");
  assert_refused (make_zip ((const char *[]){ "a.txt", "", NULL }, 1), NULL, "no pattern file");
}

static void
test_limits (void)
{
  static const char *const files[] = { "a.rle", GLIDER, NULL };
  GByteArray *cut = make_zip (files, 1);

  assert_refused (make_zip (files, LIFE_ARCHIVE_MAX_ENTRIES + 1), NULL, "10000 files");
  assert_refused (claim_size (make_zip (files, 1000), 4000000000U), NULL, "4 GiB");
  assert_refused (claim_size (make_zip (files, 1), 1U << 30), NULL, "512 MiB");
  assert_refused (claim_size (make_zip (files, 1), 5), NULL, "cannot be read");
  assert_refused (g_byte_array_set_size (cut, cut->len / 2), NULL, "damaged or cut short");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/archives/only-pattern", test_only_pattern);
  g_test_add_func ("/archives/choosing", test_choosing);
  g_test_add_func ("/archives/limits", test_limits);
  return g_test_run ();
}
