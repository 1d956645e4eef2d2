/* Any bytes either give a clear error, or a document that survives being saved. */

#include <string.h>

#include "life-pattern-file.h"

#define BUDGET (16 << 20)
#define MOST_REPORTS 16
#define MOST_CELLS_SPELLED_OUT 2000

/* Cancels what would take long, which a user could do too. */
static gboolean
limit_work (double fraction, gpointer data)
{
  uint32_t *n_reports = data;

  g_assert_true (fraction >= 0 && fraction <= 1);
  return ++*n_reports < MOST_REPORTS;
}

static void
check_round_trip (LifeStore *store, LifePatternFile *pattern_file, const LifeFormat *format)
{
  uint32_t n_reports = 0;
  const LifeMonitor monitor = { limit_work, &n_reports };
  g_autoptr (GError) error = NULL;

  pattern_file->format = format;
  pattern_file->compressed = FALSE;

  g_autoptr (GBytes) bytes = life_pattern_file_serialise (pattern_file, &monitor, &error);

  g_assert_true ((bytes == NULL) == (error != NULL));
  if (bytes == NULL)
    return;

  g_autoptr (LifePatternFile) copy = life_pattern_file_parse (store, bytes, NULL, &error);

  if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_MEMORY))
    return;

  g_assert_no_error (error);
  g_assert_true (copy->format == format);
  g_assert_true (life_pattern_file_can_save_over (copy));
  g_assert_true (copy->notices->len == 0 || strstr (copy->notices->pdata[0], "PASTE") != NULL);
  g_assert_true (life_rule_equal (copy->board.rule, pattern_file->board.rule));
  g_assert_true (life_pattern_get_population (copy->board.pattern) ==
                 life_pattern_get_population (pattern_file->board.pattern));
  g_assert_true (format == &life_format_plaintext ||
                 life_pattern_equal (copy->board.pattern, pattern_file->board.pattern));

  if (format == LIFE_FORMAT_RLE || format == LIFE_FORMAT_MACROCELL)
    {
      g_assert_cmpint (copy->board.generation, ==, pattern_file->board.generation);
      g_assert_cmpstr (copy->name, ==, pattern_file->name);
      g_assert_cmpstr (copy->author, ==, pattern_file->author);
      g_assert_cmpstr (copy->comments, ==, pattern_file->comments);
    }
}

/* Under ASan a new store costs more than most inputs do. */
static LifeStore *
get_empty_store (void)
{
  static LifeStore *store = NULL;

  if (store == NULL)
    store = life_store_new (BUDGET);
  life_store_collect (store);
  return store;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const LifeFormat *const spelled_out[] = { &life_format_rle, &life_format_plaintext,
                                                   &life_format_life_105, &life_format_life_106 };
  uint32_t n_reports = 0;
  const LifeMonitor monitor = { limit_work, &n_reports };
  LifeStore *store = get_empty_store ();
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePatternFile) pattern_file =
      life_pattern_file_parse (store, bytes, &monitor, &error);

  g_assert_true ((pattern_file == NULL) == (error != NULL));
  g_assert_false (life_store_has_failed (store));
  if (pattern_file == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  check_round_trip (store, pattern_file, LIFE_FORMAT_MACROCELL);
  if (life_pattern_get_population (pattern_file->board.pattern) <= MOST_CELLS_SPELLED_OUT)
    check_round_trip (store, pattern_file, spelled_out[size % G_N_ELEMENTS (spelled_out)]);
  return 0;
}
