/* Input that could pass for something else: it is read rightly, or the message says what was not.
 */

#include <string.h>

#include "formats-testing.h"
#include "life-gzip.h"
#include "life-identify.h"

#define GLIDER ".O.$..O$OOO"
#define GLIDER_RLE "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
#define N_SOUPS 150

static void
test_read_whole (void)
{
  static const char *const cases[][3] = {
    { "y = 3, x = 3, rule = B36/S23\nbo$2bo$3o!", "B36/S23", GLIDER },
    { "x = 3, rule = B36/S23\nbo$2bo$3o!", "B36/S23", GLIDER },
    { "y = 3, x = 3\nbo$2bo$3o!", "B3/S23", GLIDER },
    { "x = 3\nbo$2bo$3o!", "B3/S23", GLIDER },
    { "Rule: Day & Night\n.O.\n..O\nOOO", "B3678/S34678", GLIDER },
    { "rule = B36/S23, x = 3, y = 3\nbo$2bo$3o!", "B36/S23", GLIDER },
    { "x = 3, y = 3, rule = Life without Death bo $2bo$3o!", "B3/S012345678", GLIDER },
    { "     1\tx = 3, y = 3, rule = B36/S23\n     2\tbo$2bo$\n     3\t3o!\n", "B36/S23", GLIDER },
    { "9:x = 3, y = 3\n10:bo$2b\n11:o$3o!\n", "B3/S23", GLIDER },
    { "> 1 | .O.\n> 2 | ..O\n> 3 | OOO\n", "B3/S23", GLIDER },
    { "1. #Life 1.06\n2. 1 0\n3. 2 1\n4. 0 2\n5. 1 2\n6. 2 2\n", "B3/S23", GLIDER },
    { "```\n[M2]\n.*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n```", "B3/S23", GLIDER },
    { "!\n.O\n2.O\n3O\n", "B3/S23", GLIDER },
    { "xq4_456/B36/S23", "B36/S23", GLIDER },
    { "xq4_456/23/36", "B36/S23", GLIDER },
    { "xq4_456/Day & Night", "B3678/S34678", GLIDER },
    { "xq4_456 b36s23", "B36/S23", GLIDER },
    { "xq4_456 2x2 2", "B3678/S1258", GLIDER },
    { "xq4_456 2x2", "B36/S125", GLIDER },
    { "xq1_03_3/g3b2s", "/2/3", "2O$2O" },
    { "xp9_1_06_02/g4b2s", "/2/4", "O.$.2$.3" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i][0]);

      g_autoptr (LifePatternFile) pattern_file = test_read (cases[i][0]);

      g_assert_cmpstr (life_rule_get_text (pattern_file->board.rule), ==, cases[i][1]);
      test_assert_rows (pattern_file, cases[i][2]);
      g_assert_false (pattern_file->lossy);
    }
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "echo $o$b!", "No pattern found" },
    { "It costs US$5!", "No pattern found" },
    { "x = 5\nis all we know", "No pattern found" },
    { "x = 1, y = 1, rule = Seeds of Doubt\no!", "Doubt”" },
    { "rule = Nonsuch\nbo$2bo$3o!", "“Nonsuch”" },
    { "xs4_33/nonsuch", "“nonsuch”" },
    { "xq4_456/HighLife 2", "“HighLife 2”" },
    { "xq4_456/HighLife\t2", "“HighLife" },
    { "xq4_456/2x2 3", "“2x2 3”" },
    { "xq1_03_3", "give its rule after it" },
    { "xq1_03_3_3/g3b2s", "states that /2/3 lacks" },
    { "ov_p30", "does not hold its cells" },
    { "!\n3.O\n2.%O\n3O\n", "Line 3, column 3" },
    { "!\n.O.\n.0O\nOOO\n", "Line 3, column 2" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_null (test_parse (cases[i][0], &error));
      test_assert_says (error->message, cases[i][1]);
    }
}

static void
test_quotations (void)
{
  static const char *const cases[][3] = {
    { "Hi,\nthis is in B36/S23:\nbo$2bo$3o!", "Line 2 ", "“this is in B36/S23:”" },
    { "In <b>B36/S23</b> only\nbo$2bo$3o!", "Line 1 ", "“In B36/S23 only”" },
    { "bo$2bo$3o!\n\nrule = HighLife", "Line 3 ", "“rule = HighLife”" },
    { "rule = B2/S\n" GLIDER_RLE, "Line 1 ", "“rule = B2/S”" },
    { "\nxq4_456 2x2 3", "Line 2 ", "“2x2 3”" },
    { "xq4_456 Replicator 9", "Line 1 ", "“Replicator 9”" },
    { "xq4_456 1/4", "Line 1 ", "“1/4”" },
    { "xq4_456 1234", NULL },
    { "#C rule = B36/S23\n#C Rule: be nice\nbo$2bo$3o!", "Line 1 ", "B36/S23”" },
    { "!Rule: B36/S23\n.O.\n..O\nOOO", "Line 1 ", "B36/S23”" },
    { "#C rule = HighLife\nbo$2bo$3o!", "Line 1 ", "HighLife”" },
    { "#C rule = B3/S23\nbo$2bo$3o!", NULL },
    { "#C rule = B36/S23\n" GLIDER_RLE, NULL },
    { "[M2]\n#C [[ PASTE 2o! 9 9 ]]\n.*$..*$***$\n", "Line 2 ", "PASTE" },
    { "xq4_456/b3s23 is the glider", NULL },
    { "object/xq4_456/life is the glider", NULL },
    { GLIDER_RLE "10.OO\n", "Line 3 ", "“10.OO”" },
    { GLIDER_RLE "\n2o$2o!\n", "Line 4 ", "“2o$2o!”" },
    { GLIDER_RLE "#C [[ PASTET 4\n#C PASTE 2o! 5 5 ]]", "Line 4 ", "PASTE" },
    { GLIDER_RLE "[[ PASTE 2o$2o![3] 5 5 ]]", "Line 3 ", "PASTE" },
    { GLIDER_RLE "#C PASTE it [[ LABEL 0 0 4 \"do not PASTE this\" ]] or PASTE", NULL },
    { "Bob saw 2 on 12/10/2024, for $5.\n" GLIDER_RLE "...\nThanks!", NULL },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePatternFile) pattern_file = test_read (cases[i][0]);
      g_autofree char *notices = test_join_notices (pattern_file->notices);

      test_assert_rows (pattern_file, GLIDER);
      if (cases[i][1] == NULL)
        g_assert_null (strstr (notices, "Line"));
      else
        {
          test_assert_says (notices, cases[i][1]);
          test_assert_says (notices, cases[i][2]);
        }
    }
}

static void
test_text_is_kept (void)
{
  g_autoptr (LifePatternFile) clean =
      test_read ("#Z \"a\" <b>&amp;</b> `c` – d\\n\n" GLIDER_RLE "[[ LABEL 0 0 4 \"Hi\" ]]\n");
  char post[] = "> # \"a\"\n> \"bo!\"\n> @RULE A\n> 1 \"on\" <b>\n";
  gboolean changed = FALSE;

  g_assert_cmpstr (clean->comments, ==,
                   "Z \"a\" <b>&amp;</b> `c` – d\\n\n[[ LABEL 0 0 4 \"Hi\" ]]");
  g_assert_true (life_text_tidy (post, &changed, NULL, NULL) && changed);
  g_assert_cmpstr (post, ==, "  # \"a\"\n   bo! \n  @RULE A\n  1 \"on\" <b>\n");
}

static void
test_encodings (void)
{
  static const char *const cases[][2] = {
    { "SHIFT_JIS", "最小の宇宙船です。ライフゲームでもっともよく知られています" },
    { "GBK", "这是生命游戏中最小的飞船，也是人们最早发现的一个" },
    { "EUC-KR", "라이프 게임에서 가장 작은 우주선이며 대각선으로 이동한다" },
    { "WINDOWS-1252", "Le plus petit vaisseau, découvert en 1969 par “Guy”" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("#C ", cases[i][1], "\n" GLIDER_RLE, NULL);
      g_autofree char *encoded = g_convert (text, -1, cases[i][0], "UTF-8", NULL, NULL, NULL);
      g_autoptr (LifePatternFile) pattern_file = test_read (encoded);

      test_assert_rows (pattern_file, GLIDER);
      g_assert_cmpstr (pattern_file->comments, ==, cases[i][1]);
      g_assert_false (life_pattern_file_can_save_over (pattern_file));
    }

  /* One byte is too little to tell an encoding by, but the cells must not suffer. */
  for (int byte = 0x80; byte <= 0xff; byte++)
    {
      g_autofree char *text = g_strdup_printf ("#C %c\n" GLIDER_RLE, byte);
      g_autoptr (LifePatternFile) pattern_file = test_read (text);

      test_assert_rows (pattern_file, GLIDER);
      g_assert_cmpuint (pattern_file->notices->len, ==, 1);
    }
}

static void
test_not_text (void)
{
  static const char data[] = "x = 3, y = 3, rule = B3/S23\nbo$2bo\0$3o!\n";
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, sizeof data);
  g_autoptr (GError) error = NULL;

  g_assert_null (life_pattern_file_parse (store, bytes, NULL, &error));
  test_assert_says (error->message, "not text");
}

static void
test_after_gzip (void)
{
  static const char *const rests[] = { "\n", "2o$2o!" };
  g_autoptr (GBytes) plain = g_bytes_new_static (GLIDER_RLE, strlen (GLIDER_RLE));

  for (size_t i = 0; i < G_N_ELEMENTS (rests); i++)
    {
      GByteArray *data = g_bytes_unref_to_array (life_gzip_pack (plain, NULL, NULL));
      g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (
          g_byte_array_append (data, (const guint8 *) rests[i], (guint) strlen (rests[i])));
      g_autoptr (LifePatternFile) pattern_file = test_read_bytes (bytes);

      test_assert_rows (pattern_file, GLIDER);
      g_assert_cmpuint (pattern_file->notices->len, ==, i);
      g_assert_cmpint (life_pattern_file_can_save_over (pattern_file), ==, i == 0);
    }
}

/* NULL if the board does not repeat as it is. */
static char *
find_apgcode (const LifeBoard *board)
{
  LifeEffort effort = LIFE_IDENTIFY_EFFORT;
  g_auto (LifeIdentity) identity = { 0 };

  effort.generations = 60;
  g_assert_true (life_identify (board, effort, &identity, NULL, NULL));
  return g_strdup (identity.apgcode);
}

static void
test_apgcodes_read_back (void)
{
  static const char *const rules[] = { "B3/S23",  "B2-a/S12", "/2/3",       "345/2/4",
                                       "12/34/3", "23/3/7",   "3457/357/5", "1234/3/40" };

  for (size_t i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LifeStore) store = life_store_new (0);
      uint32_t n_codes = 0;

      for (uint32_t seed = 0; seed < N_SOUPS; seed++)
        {
          const LifeRect area = { 0, 0, 1 + seed % 4, 1 + seed / 4 % 4 };
          g_autoptr (LifeRule) rule = life_rule_parse (rules[i], NULL);
          const uint32_t n_states = seed % 3 == 0 ? 2 : MIN (life_rule_get_n_states (rule), 3);
          g_auto (LifeBoard) board =
              test_board_new (test_pattern_soup (store, &area, n_states, seed), rules[i]);

          test_board_advance (&board, LIFE_ENGINE_AUTO, 8);

          g_autofree char *code = find_apgcode (&board);

          if (code == NULL)
            continue;

          g_autofree char *text = g_strconcat (code, "/", rules[i], NULL);
          g_autoptr (LifePatternFile) copy = test_read (text);
          g_autofree char *again = find_apgcode (&copy->board);

          g_assert_cmpstr (again, ==, code);
          n_codes++;
        }

      g_test_message ("%s: %u codes", rules[i], n_codes);
      g_assert_cmpuint (n_codes, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/misreads/read-whole", test_read_whole);
  g_test_add_func ("/misreads/refused", test_refused);
  g_test_add_func ("/misreads/quotations", test_quotations);
  g_test_add_func ("/misreads/text-is-kept", test_text_is_kept);
  g_test_add_func ("/misreads/encodings", test_encodings);
  g_test_add_func ("/misreads/not-text", test_not_text);
  g_test_add_func ("/misreads/after-gzip", test_after_gzip);
  g_test_add_func ("/misreads/apgcodes-read-back", test_apgcodes_read_back);
  return g_test_run ();
}
