/* Apart from the other tests of reading, since it fills half a gigabyte of memory. */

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/size-limit/large-file", test_large_file);
  g_test_add_func ("/size-limit/gzip-bomb", test_gzip_bomb);
  return g_test_run ();
}
