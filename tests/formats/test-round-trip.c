/* What is written is read back the same, as far as each format promises. */

#include <string.h>

#include "formats-testing.h"
#include "life-builder.h"
#include "life-edit.h"

#define N_BOARDS 60
#define PICK(rand, choices) ((choices)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (choices))])

static const char *const rules[] = { "B3/S23", "B36/S125", "B2-a/S12",     "B013/S2V",
                                     "23/3/2", "345/2/4",  "MAPAA/AAA/30", "/2/256" };

/* All that could be taken for cells, for a header or for markup. */
static const char *const scraps[] = {
  "\n",     " ",     "\t",           "word",    "é☃",    "\u00a0",
  "\u2028", "<b>",   "<br>",         "[/code]", "&amp;", "```",
  "> ",     "!",     "#R B2/S",      "=3D",     "\\n",   "3o$o!",
  "…",      "Name:", "XRLE Pos=1,1", "[M2]",    "\f",    "x = 1, y = 1, rule = B2/S",
};

static char *
make_metadata (GRand *rand)
{
  GString *words = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 0, 8); n > 0; n--)
    g_string_append (words, PICK (rand, scraps));
  return g_string_free (words, words->len == 0);
}

static LifePattern *
make_pattern (LifeStore *store, GRand *rand, uint32_t n_states, int most_bits)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (store);

  for (int n_clusters = g_rand_int_range (rand, 0, 4); n_clusters > 0; n_clusters--)
    {
      const int64_t scale = INT64_C (1) << g_rand_int_range (rand, 0, most_bits);
      const LifePoint centre = { g_rand_int_range (rand, -3, 4) * scale,
                                 g_rand_int_range (rand, -3, 4) * scale };

      for (int n_runs = g_rand_int_range (rand, 1, 200); n_runs > 0; n_runs--)
        life_builder_set_run (builder,
                              (LifePoint){ centre.x + g_rand_int_range (rand, -40, 40),
                                           centre.y + g_rand_int_range (rand, -40, 40) },
                              (uint64_t) g_rand_int_range (rand, 1, n_runs % 9 == 0 ? 150 : 4),
                              (uint8_t) g_rand_int_range (rand, 1, (int) n_states));
    }
  return life_builder_finish (builder);
}

static void
assert_same_metadata (const LifePatternFile *actual, const LifePatternFile *expected)
{
  g_assert_cmpstr (actual->name, ==, expected->name);
  g_assert_cmpstr (actual->author, ==, expected->author);
  g_assert_cmpstr (actual->comments, ==, expected->comments);
}

static LifePatternFile *
make_document (LifeStore *store, GRand *rand, const LifeFormat *format)
{
  const gboolean exact = format == LIFE_FORMAT_RLE || format == LIFE_FORMAT_MACROCELL;
  const int n_rules = exact ? (int) G_N_ELEMENTS (rules) : format == &life_format_life_105 ? 2 : 1;
  LifePatternFile *pattern_file = life_pattern_file_new (NULL);
  LifeBoard *board = &pattern_file->board;

  board->rule = life_rule_parse (rules[g_rand_int_range (rand, 0, n_rules)], NULL);
  board->pattern = make_pattern (store, rand, life_rule_get_n_states (board->rule),
                                 format == &life_format_plaintext ? 6 : 61);
  board->generation = exact ? LIFE_LIMIT >> g_rand_int_range (rand, 0, 64) : 0;
  pattern_file->compressed = g_rand_boolean (rand);
  pattern_file->name = make_metadata (rand);
  pattern_file->author = make_metadata (rand);
  pattern_file->comments = exact ? make_metadata (rand) : g_strdup (" one\n\n.O.");
  return pattern_file;
}

static void
test_seeded (gconstpointer data)
{
  const LifeFormat *format = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (format->name));

  for (int i = 0; i < N_BOARDS; i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      g_autoptr (LifePatternFile) pattern_file = make_document (store, rand, format);
      g_autoptr (GBytes) bytes = test_write (pattern_file, format);
      g_autoptr (LifePatternFile) copy = test_read_bytes (bytes);
      LifeBoard *board = &pattern_file->board;
      LifeRect bounds;

      if (format == &life_format_plaintext && life_pattern_get_bounds (board->pattern, &bounds))
        life_board_take_pattern (
            board, life_pattern_translate (board->pattern, -bounds.left, -bounds.top));

      test_assert_same_board (&copy->board, board);
      g_assert_true (copy->format == format);
      g_assert_cmpint (copy->compressed, ==, pattern_file->compressed);
      g_assert_true (life_pattern_file_can_save_over (copy));
      if (format != &life_format_life_106)
        assert_same_metadata (copy, pattern_file);
    }
}

static void
test_extremes (void)
{
  static const char *const texts[] = {
    ("#Life 1.06\n-4611686018427387904 -4611686018427387904\n"
     "4611686018427387903 4611686018427387903\n"),
    "#CXRLE Pos=-4611686018427387904,0\nx = 1, y = 1\n9223372036854775807oo!",
    "x = 1, y = 1, rule = /2/3\n1000000000000A1000000000000B$5.70000000000B!",
    "x = 3, y = 1, rule = B3/S23:K2000000000*+1,9\n3o!",
  };

  for (size_t i = 0; i < 2 * G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LifePatternFile) pattern_file = test_read (texts[i / 2]);
      g_autoptr (GBytes) bytes =
          test_write (pattern_file, i % 2 ? LIFE_FORMAT_RLE : LIFE_FORMAT_MACROCELL);
      g_autoptr (LifePatternFile) copy = test_read_bytes (bytes);

      test_assert_same_board (&copy->board, &pattern_file->board);
    }
}

static void
test_exact_text (void)
{
  static const struct
  {
    const LifeFormat *format;
    const char *text;
  } cases[] = {
    { LIFE_FORMAT_RLE,
      "#CXRLE Pos=1,2 Gen=3\n#N A\n#N B\nx = 3, y = 4, rule = B3/S23\nbo2$2bo$3o!\n" },
    { &life_format_plaintext, "!Name: A\n!Name: B\n.O.\n...\n..O\nOOO\n" },
    { &life_format_life_105, "#Life 1.05\n#D Name: A\n#D Name: B\n#N\n#P 1 2\n.*\n.\n..*\n***\n" },
    { &life_format_life_106, "#Life 1.06\n2 2\n3 4\n1 5\n2 5\n3 5\n" },
    { LIFE_FORMAT_MACROCELL, ("[M2] (Vivarium)\n#R B3/S23\n#G 3\n#N A\n#N B\n$..*$$...*$.***$\n"
                              "4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n") },
  };
  g_autoptr (LifePatternFile) pattern_file = test_read (cases[0].text);
  g_autofree char *bare = life_board_to_rle (&pattern_file->board, NULL, NULL);

  g_assert_cmpstr (bare, ==, "x = 3, y = 4, rule = B3/S23\nbo2$2bo$3o!\n");

  /* A carriage return ends a line for every reader, so it must not be written as it is. */
  *strchr (pattern_file->name, '\n') = '\r';
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = test_write (pattern_file, cases[i].format);

      g_assert_cmpstr (g_bytes_get_data (bytes, NULL), ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  const LifeFormat *format = NULL;

  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; (format = test_get_written_format (i)) != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/round-trip/seeded/", format->suffixes[0] + 1, NULL);

      g_test_add_data_func (path, format, test_seeded);
    }
  g_test_add_func ("/round-trip/extremes", test_extremes);
  g_test_add_func ("/round-trip/exact-text", test_exact_text);
  return g_test_run ();
}
