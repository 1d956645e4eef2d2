/* The faults of untidy input, in seeded combinations, on every format. */

#include <string.h>

#include "formats-testing.h"
#include "life-gzip.h"

#define N_COMBINATIONS 300
#define PICK(rand, choices) ((choices)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (choices))])

static const char *const samples[] = {
  "clean.rle",      "no-header.rle", "no-final-mark.rle",
  "upper-case.rle", "named.cells",   "unnamed-short-rows.cells",
  "stars.cells",    "life-105.lif",  "life-106.lif",
  "macrocell.mc",   "mcell.mcl",     "life-history.rle",
  "apgcode.txt",    "dblife.txt",
};

static const char *const wrappers[][2] = {
  { "", "\n" },
  { "```\n", "\n```\n" },
  { "~~~text\n", "\n~~~\n" },
  { "[code]", "[/code]\n" },
  { "[quote=\"Bob\"][CODE]\n", "\n[/CODE][/quote]\n" },
  { "<pre><code class=\"life\">", "</code></pre>\n" },
};

static const char *const prose[][2] = {
  { "", "" },
  { "Dear Bob, my robot broke.\nSee you at 5 o'clock!\n\nCode: Select all\n", "" },
  { "", "Any ideas? It cost $5 to run...\n\nBob\n" },
  { "Café soup no. 2, at x = 5, y = 7 or so:\n...\n\n", "\nThanks!\n-- \n2 gliders a day\n" },
};

static const char *const margins[] = { "", "> ", ">> > ", "    ", "\t", "| ", "&gt; " };
static const char *const line_ends[] = { "\n", "\r\n", "\r", "\r\r\n", "  \n" };
static const char *const spaces[] = { " ", "\u00a0" };
static const char *const encodings[][2] = {
  { "", "UTF-8" },    { "\ufeff", "UTF-8" },    { "", "ISO-8859-1" }, { "\ufeff", "UTF-16LE" },
  { "", "UTF-16LE" }, { "\ufeff", "UTF-16BE" }, { "", "UTF-16BE" },   { "\ufeff", "UTF-32LE" },
};

static GBytes *
spoil (GRand *rand, const char *sample, const char *const around[2], gboolean *guessed)
{
  const char *const *wrapper = PICK (rand, wrappers);
  const char *const *encoding = PICK (rand, encodings);
  const char *margin = PICK (rand, margins);
  const char *line_end = PICK (rand, line_ends);
  g_autoptr (GString) spaced = g_string_new (sample);
  g_autoptr (GString) text = g_string_new (encoding[0]);
  size_t size = 0;

  g_string_replace (spaced, " ", PICK (rand, spaces), 0);

  g_autofree char *post =
      g_strconcat (around[0], wrapper[0], spaced->str, wrapper[1], around[1], NULL);
  g_auto (GStrv) lines = g_strsplit (post, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_string_append_printf (text, "%s%s%s", margin, *line, line_end);
  g_test_message ("%s", text->str);

  char *encoded = g_convert (text->str, -1, encoding[1], "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);

  *guessed = *encoding[0] == '\0' && !g_utf8_validate_len (encoded, size, NULL);
  return g_rand_boolean (rand) ? life_gzip_pack (bytes, NULL, NULL) : g_steal_pointer (&bytes);
}

static void
test_combinations (gconstpointer name)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (name));
  g_autofree char *sample = g_strchomp (test_get_contents (test_input_path (name)));
  g_autoptr (LifePatternFile) clean = test_read (sample);

  for (int i = 0; i < N_COMBINATIONS; i++)
    {
      const char *const *around = PICK (rand, prose);
      gboolean guessed = FALSE;
      g_autoptr (GBytes) bytes = spoil (rand, sample, around, &guessed);
      g_autoptr (LifePatternFile) pattern_file = test_read_bytes (bytes);

      g_assert_true (pattern_file->format == clean->format);
      test_assert_same_board (&pattern_file->board, &clean->board);
      g_assert_cmpint (pattern_file->lossy, ==, clean->lossy || guessed || around != prose[0]);
    }
}

static void
test_second_pattern (gconstpointer name)
{
  g_autofree char *sample = test_get_contents (test_input_path (name));
  g_autofree char *twice = g_strconcat (sample, "\nand also\n\n", sample, NULL);
  g_autoptr (LifePatternFile) first = test_read (sample);
  g_autoptr (LifePatternFile) pattern_file = test_read (twice);
  g_autofree char *notices = test_join_notices (pattern_file->notices);

  test_assert_same_board (&pattern_file->board, &first->board);
  test_assert_says (notices, "only the first");
  g_assert_false (life_pattern_file_can_save_over (pattern_file));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *combinations = g_strconcat ("/faults/combinations/", samples[i], NULL);
      g_autofree char *second = g_strconcat ("/faults/second-pattern/", samples[i], NULL);

      g_test_add_data_func (combinations, samples[i], test_combinations);
      g_test_add_data_func (second, samples[i], test_second_pattern);
    }
  return g_test_run ();
}
