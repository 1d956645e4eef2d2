/* Apart from the other tests of reading, since it fills half a gigabyte of memory. */

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "formats-testing.h"
#include "life-gzip.h"

#define MEBIBYTE (1 << 20)

static void
test_large_file (void)
{
  const char *path = test_scratch_path ("sparse.rle");
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, "o!", -1, NULL));
  g_assert_no_errno (truncate (path, LIFE_MAX_FILE_SIZE + 1));
  g_assert_null (test_load (path, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

static void
test_gzip_bomb (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) plain = g_bytes_new_take (g_strnfill (MEBIBYTE, 'b'), MEBIBYTE);
  g_autoptr (GBytes) packed = life_gzip_pack (plain, NULL, NULL);
  g_autoptr (GError) error = NULL;
  GByteArray *copies = g_byte_array_new ();

  for (int i = 0; i < 20 * LIFE_MAX_FILE_MIB; i++)
    g_byte_array_append (copies, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));

  g_autoptr (GBytes) bomb = g_byte_array_free_to_bytes (copies);

  g_assert_null (life_pattern_file_parse (store, bomb, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  test_assert_says (error->message, "512 MiB");
}

static GBytes *
repeat (const char *start, const char *piece, size_t size)
{
  GString *text = g_string_new (start);

  while (text->len < size)
    g_string_append (text, piece);
  return g_string_free_to_bytes (text);
}

static void
test_no_memory (void)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, 0);
      g_test_trap_assert_passed ();
      return;
    }

  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) plain = repeat ("", "\n", MEBIBYTE);
  g_autoptr (GBytes) packed = life_gzip_pack (plain, NULL, NULL);
  g_autoptr (GError) error = NULL;
  GByteArray *copies = g_byte_array_new ();

  for (int i = 0; i < 500; i++)
    g_byte_array_append (copies, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));

  g_autoptr (GBytes) bomb = g_byte_array_free_to_bytes (copies);

  g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ 256 << 20, 256 << 20 }));
  g_assert_null (life_pattern_file_parse (store, bomb, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);
}

static void
test_long_comment (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) bytes = repeat ("x = 1, y = 1\no!\n#C ", "and on ", 17 << 20);
  g_autoptr (GError) error = NULL;

  g_assert_null (life_pattern_file_parse (store, bytes, NULL, &error));
  test_assert_says (error->message, "16 MiB");
}

static gboolean
count_down (double fraction, gpointer data)
{
  int *n_left = data;

  g_assert_cmpint (*n_left, >, 0);
  return --*n_left > 0;
}

/* Whatever the text, reading it asks many times whether to go on, and stops when told. */
static void
test_cancel_anywhere (void)
{
  static const char *const cases[][2] = {
    { "", "\n" },
    { "", "\r" },
    { "", "prose\n" },
    { "", "\xe9" },
    { "", "&gt; " },
    { "x = 1, y = 1\no$\nwords\n", "b\n" },
    { "!\n", ".O\n" },
    { "!\n", "2.O\n" },
    { "#Life 1.05\n", "#D\n" },
    { "#Life 1.06\n0 0\n", "prose\n" },
    { "[M2]\n", "*$\n" },
  };
  g_autoptr (LifeStore) store = life_store_new (0);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = repeat (cases[i][0], cases[i][1], (size_t) 2 * MEBIBYTE);
      int n_reports = 0;

      for (int n = 1;; n += 1 + n / 2, n_reports++)
        {
          g_autoptr (GError) error = NULL;
          int n_left = n;
          g_autoptr (LifePatternFile) pattern_file =
              life_pattern_file_parse (store, bytes, &(LifeMonitor){ count_down, &n_left }, &error);

          if (n_left > 0)
            break;
          g_assert_null (pattern_file);
          g_assert_error (error, LIFE_ERROR, LIFE_ERROR_CANCELLED);
        }
      g_assert_cmpint (n_reports, >=, 4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/size-limit/large-file", test_large_file);
  g_test_add_func ("/size-limit/gzip-bomb", test_gzip_bomb);
  g_test_add_func ("/size-limit/no-memory", test_no_memory);
  g_test_add_func ("/size-limit/long-comment", test_long_comment);
  g_test_add_func ("/size-limit/cancel-anywhere", test_cancel_anywhere);
  return g_test_run ();
}
