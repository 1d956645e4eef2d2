/* Single forms of input, errors with their places, and the limits of reading. */

#include <string.h>

#include "formats-testing.h"
#include "life-gzip.h"

#define GLIDER ".O.$..O$OOO"

static void
test_forms_of_a_glider (void)
{
  static const char *const texts[] = {
    "x = 3, y = 3,\nrule =\nB3/S23\nbo$2bo$3o!",
    "x = 3, y = 3, h = 0, v = 0, rule = B3 / S23\nbo$2bo$3o!",
    "x = 3, y = 3, rule = Conway's Life bo$2bo$3o!",
    "x = 3, y = 3, rule = B3/S23 (that is, Life)\nbo$2bo$3o!",
    "x = 3 y = 3\nb o $ 2b o $\t3o !",
    "x = 3, y = 3\n.A$2.A$3A!",
    "x = 3, y = 3\nbo$ # the top\n2bo$3o!",
    "x = 3, y = 3\nbo$2bo$3o found this\n",
    "x = 3, y = 3\nbo$2bo$3o\n\nbob\n",
    "x = 3, y = 3\nbo$2bo$o\n\noo\n!",
    "x = 3, y = 3\nbo$2bo$3o\nx = 1, y = 1\no!",
    "#N Glider #C small x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
    "Look: x = 3, y = 3, rule = B3/S23 bo$2bo$3o! Nice, no?",
    "Try `bo$2bo$3o!` at 5 o'clock",
    "I found bo$2b\no$3o! today",
    "\"x = 3, y = 3\\nbo$2bo$3o!\"",
    "x =3D 3, y =3D 3, rule =3D B3/S23=20\nbo$2b=\no$3o!",
    "#N Glider<br>x = 3, y = 3<br/>bo&#36;2bo$<wbr>3o!",
    "#N Glider\u2028x = 3, y = 3\u2028bo\\$2\u200bbo＄3o！",
    ". O .\n. . O\nO O O\n",
    " *\n  *\n***\n",
    ".X.\n\n..X\n\nXXX\n",
    "Note\n* * *\n\n.O.\n..O\nOOO\n\n***\nThe end",
    "O.O look\n\n.O.\n..O\nOOO\n... and so on",
    "#P 0 0\n.*\n#P 0 1\n..*\n***\n",
    "1 −1\n2, 0\n0\t1\n+1 1\n2 1\n",
    "#Life 1.05\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    "[M2]\n.*$..*$***$\n",
    "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n",
    "#MCell 4.20\n#GAME Life\n#CCOLORS 9\n#L .C$..aA$\n#L 3B\n",
    "The glider is xq4_456.",
    "x = 3, y = 3\nbo$2bo$3o A glider, I think",
    "bo$2bo$3o!\nand\nx = 1, y = 1\no!",
    ".O.\n..O\nOOO\nand\nx = 1, y = 1\no!",
    "Is 2o$2o! still?\nO.O\nx = 3, y = 3\nbo$2bo$3o!",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_test_message ("%s", texts[i]);

      g_autoptr (LifePatternFile) pattern_file = test_read (texts[i]);

      test_assert_rows (pattern_file, GLIDER);
      g_assert_cmpstr (life_rule_get_text (pattern_file->board.rule), ==, "B3/S23");
    }
}

static void
test_rule_after_other_fields (void)
{
  g_autoptr (LifePatternFile) pattern_file =
      test_read ("x = 3, y = 3, color = red, z = 1, rule = B36/S23\nbo$2bo$3o!");

  test_assert_rows (pattern_file, GLIDER);
  g_assert_cmpstr (life_rule_get_text (pattern_file->board.rule), ==, "B36/S23");

  g_autoptr (LifePatternFile) colons = test_read ("x = 3, y = 3, rule: B36/S23\nbo$2bo$3o!");

  g_assert_cmpstr (life_rule_get_text (colons->board.rule), ==, "B36/S23");
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { " \n\n", "The file is empty" },
    { "Oh boo!\nBob owes $5, or 2 bob.\n...\nOK!", "No pattern found" },
    { "Go to x = 5, y = 7\nand look.", "No pattern found" },
    { "Steps:\n1.\n2.\n* * *\nDone!", "No pattern found" },
    { "It is 10.50$!", "No pattern found" },
    { "Total\n20.00$\n", "No pattern found" },
    { "PK\3\4", "zip archive" },
    { "\x1f\x8b\x07 and so on", "damaged" },
    { "x = 3, y = 3, rule = B3/S23\nSorry, I lost it.", "Line 2, column 1: No cells" },
    { "x = 3, y = 3\nbo$\nand then\n2bo$3o!", "Line 3, column 1: The character “a”" },
    { "x = 3, y = 3\nbo$\n[...]\n3o!", "Line 3, column 1" },
    { "> x = 3, y = 3\r\n> bo$2bé$3o!", "Line 2, column 8: The character “é”" },
    { "bo$2bo$3o$b%o$bobo!", "Line 1, column 12: The character “%”" },
    { "x = 3, y = 3\nbo$2bo$3", "Line 2, column 8: The pattern is cut off" },
    { "x = 3, y = 3, rule = B3 S29\no!", "9 is too many" },
    { "x = 3, y = 1, rule = B3/S23\n.AB!", "Line 2, column 3: A cell has state 2" },
    { "x = 3, y = 1, rule = /2/3\nABC!", "Line 2, column 3: A cell has state 3" },
    { "x = 1, y = 1, rule = /2/256\nyP!", "state 256" },
    { "!Name: A\n.O.\n.%O\nOOO", "Line 3, column 2: The character “%”" },
    { ".O.\n..O\nOOO <- here", "Line 3, column 5: The character “<”" },
    { "See:\n.O. first\n..O\nOOO", "Line 2, column 5: The character “f”" },
    { "_O_\n__O\nOOO", "Line 1, column 1: The character “_”" },
    { "OXO\nOOX\nXXX", "Line 1, column 2: The character “X”" },
    { "XOXO", "Line 1, column 2" },
    { "#Life 1.05\n#P 1 z\n*", "Line 2, column 4" },
    { "#Life 1.05\n#P 0 0\n**\nwords\n**", "Line 4, column 1" },
    { "#Life 1.06\n0 0\n1\n", "Line 3, column 2: The line ends too early" },
    { "[M2] (golly 2.0)\n#R B3/S23\nsome words\nmore words\n",
      "Line 3, column 1: No cells follow" },
    { "#Life 1.06\nsome words\n", "Line 2, column 1: No cells follow" },
    { "#MCell 4.20\n\nsome words\n", "Line 3, column 1: No cells follow" },
    { "[M2]\n.........*$\n", "Line 2, column 10" },
    { "[M2]\n*$\n5 1 0 0 0\n", "Line 3, column 3: Node 1 is of the wrong size" },
    { "[M2]\n*$\n4 1 0 0 0\n.*$\n", "cut off" },
    { "#MCell 4.20\n#GAME Rules table\n#RULE 1,0,0\n#L A", "“Rules table”" },
    { "xs5_33", "population" },
    { "#CXRLE Pos=4611686018427387903,0\nx = 2, y = 1\n2o!", "limit of 2^62" },
    { "#CXRLE Pos=18446744073709551617,0\nx = 1, y = 1\no!", "limit of 2^62" },
    { "#CXRLE Gen=4611686018427387905\nx = 1, y = 1\no!", "limits of 0 and 2^62" },
    { "x = 1, y = 1\n9223372036854775807$9223372036854775807$2$o!", "limit of 2^62" },
    { "#Life 1.06\n0 -4611686018427387905\n", "limit of 2^62" },
    { "#MCell\n#L 99999999999999999999A", "limit of 2^62" },
    { "#Life 1.05\n#P -99999999999999999999 0\n..*", "limit of 2^62" },
    { "[M2]\n65 0 0 0 0\n", "64 levels" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("Case %zu", i);
      g_assert_null (test_parse (cases[i][0], &error));
      test_assert_says (error->message, cases[i][1]);
    }
}

static void
test_notices (void)
{
  static const char *const cases[][2] = {
    { "x = 3, y = 3\nbo$2bo", "may have been cut off" },
    { "#CXRLE Pos=50,0\nx = 1, y = 1, rule = B3/S23:T9\no!", "moved to the middle" },
    { "[M2]\n*$\n.*$\n4 1 0 0 0\n", "left out" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePatternFile) pattern_file = test_read (cases[i][0]);
      g_autofree char *notices = test_join_notices (pattern_file->notices);

      test_assert_says (notices, cases[i][1]);
    }
}

/* The last few would take hours if their cost followed their size. */
static void
test_placement (void)
{
  static const struct
  {
    const char *text;
    LifeRect bounds;
  } cases[] = {
    { "x = 3, y = 1\n3o!", { 0, 0, 2, 0 } },
    { "#CXRLE Pos=-7,9 Gen=3\nx = 3, y = 1, rule = B3/S23:T30\n3o!", { -7, 9, -5, 9 } },
    { "#R -5 7\nx = 3, y = 1\n3o!", { -5, 7, -3, 7 } },
    { "x = 5, y = 4, rule = B3/S23:P30,20\n3o!", { -2, -2, 0, -2 } },
    { "x = 0, y = 0, rule = B3/S23:P31,20\n3o!", { -15, -10, -13, -10 } },
    { "x = 99, y = 1, rule = B3/S23:P30,20\n3o!", { -15, -10, -13, -10 } },
    { "#MCell\n#BOARD 20x10\n#L 5A$$A", { -2, -1, 2, 1 } },
    { "[M2]\n*$\n4 0 0 0 1\n", { 0, 1, 0, 1 } },
    { "xs2_1y21zzw0/b3s23", { 0, 0, 7, 0 } },
    { "x = 1, y = 1\no999999999999bo!", { 0, 0, 1000000000000, 0 } },
    { "x = 1, y = 1\n1000000000000o!", { 0, 0, 999999999999, 0 } },
    { "x = 2000000000, y = 2000000000\no!", { 0, 0, 0, 0 } },
    { "x = 3, y = 1, rule = B3/S23:T2000000000\n3o!", { -1, 0, 1, 0 } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePatternFile) pattern_file = test_read (cases[i].text);
      LifeRect bounds;

      g_test_message ("%s", cases[i].text);
      g_assert_true (life_pattern_get_bounds (pattern_file->board.pattern, &bounds));
      g_assert_cmpmem (&bounds, sizeof bounds, &cases[i].bounds, sizeof bounds);
    }
}

static void
test_metadata (void)
{
  g_autoptr (LifePatternFile) rle = test_read ("[code]#N Caf\xe9\n#O \x93"
                                               "Ann\x94\n#C  two\n# three\n"
                                               "x = 1, y = 1\no!\n#C [[ ZOOM 8 ]][/code]\n");
  g_autoptr (LifePatternFile) plain = test_read ("!Name: Block\n!Author: Ann\n!Still.\nOO\nOO\n");

  g_assert_cmpstr (rle->name, ==, "Café");
  g_assert_cmpstr (rle->author, ==, "“Ann”");
  g_assert_cmpstr (rle->comments, ==, " two\nthree\n[[ ZOOM 8 ]]");
  g_assert_false (rle->has_rule);
  g_assert_cmpstr (plain->name, ==, "Block");
  g_assert_cmpstr (plain->author, ==, "Ann");
  g_assert_cmpstr (plain->comments, ==, "Still.");
}

static void
test_joined_gzip (void)
{
  g_autoptr (GByteArray) joined = g_byte_array_new ();
  const char *const parts[] = { "x = 3, y = 3\nbo$2", "bo$3o!" };

  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autoptr (GBytes) plain = g_bytes_new_static (parts[i], strlen (parts[i]));
      g_autoptr (GBytes) packed = life_gzip_pack (plain, NULL, NULL);

      g_byte_array_append (joined, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
    }

  g_autoptr (GBytes) bytes = g_bytes_new (joined->data, joined->len);
  g_autoptr (LifePatternFile) pattern_file = test_read_bytes (bytes);

  test_assert_rows (pattern_file, GLIDER);
  g_assert_true (pattern_file->compressed);
}

static gboolean
cancel_halfway (double fraction, gpointer data)
{
  double *last = data;

  g_assert_cmpfloat (fraction, >=, *last);
  *last = fraction;
  return fraction < 0.5;
}

static void
test_cancel_and_budget (void)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeStore) small = life_store_new (64 << 10);
  g_auto (LifeBoard) board =
      test_board_new (test_pattern_soup (store, &(LifeRect){ 0, 0, 1199, 999 }, 2, 1), "B3/S23");
  g_autoptr (LifePatternFile) pattern_file = life_pattern_file_new (&board);

  for (size_t i = 0; test_get_written_format (i) != NULL; i++)
    {
      g_autoptr (GBytes) bytes = test_write (pattern_file, test_get_written_format (i));
      g_autoptr (GError) cancelled = NULL;
      g_autoptr (GError) too_large = NULL;
      double last = 0;

      g_assert_null (life_pattern_file_parse (store, bytes, &(LifeMonitor){ cancel_halfway, &last },
                                              &cancelled));
      g_assert_error (cancelled, LIFE_ERROR, LIFE_ERROR_CANCELLED);
      g_assert_cmpfloat (last, <, 0.7);

      g_assert_null (life_pattern_file_parse (small, bytes, NULL, &too_large));
      g_assert_error (too_large, LIFE_ERROR, LIFE_ERROR_MEMORY);
      g_assert_false (life_store_has_failed (small));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/forms-of-a-glider", test_forms_of_a_glider);
  g_test_add_func ("/reading/rule-after-other-fields", test_rule_after_other_fields);
  g_test_add_func ("/reading/errors", test_errors);
  g_test_add_func ("/reading/notices", test_notices);
  g_test_add_func ("/reading/placement", test_placement);
  g_test_add_func ("/reading/words", test_metadata);
  g_test_add_func ("/reading/joined-gzip", test_joined_gzip);
  g_test_add_func ("/reading/cancel-and-budget", test_cancel_and_budget);
  return g_test_run ();
}
