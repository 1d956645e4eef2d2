#include <string.h>

#include "life-named-rules.h"
#include "life-rule.h"

#define LIFE_AS_MAP                                                                                \
  "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"

static LifeRule *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  LifeRule *rule = life_rule_parse (text, &error);

  g_assert_no_error (error);
  return rule;
}

static void
test_canonical (void)
{
  static const char *const cases[][2] = {
    { "b3s23", "B3/S23" },
    { "S23/B3", "B3/S23" },
    { "32/3", "B3/S23" },
    { " B3 / S23 ", "B3/S23" },
    { "B3/23", "B3/S23" },
    { "life", "B3/S23" },
    { "Conway's Life", "B3/S23" },
    { "DayAndNight:t9", "B3678/S34678:T9,9" },
    { "LifeHistory:K40*,20", "LifeHistory:K40*,20" },
    { "23/36super", "B36/S23Super" },
    { "b3s23hHISTORY", "LifeHHistory" },
    { "LifeVInvestigator", "LifeVInvestigator" },
    { "StateInvestigator", "LifeInvestigator" },
    { "w030:T9", "W30:T9,9" },
    { "B2o3m/S2om4ompH", "B2o3m/S2-p4H" },
    { "B2-mp/S3p/4H", "3p/2o/4H" },
    { "Bugs:T9,0", "R5,C0,M1,S34..58,B34..45,NM:T10,10" },
    { "5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM" },
    { "r5b34t45s34t58", "R5,C0,M1,S34..58,B34..45,NM" },
    { "r3,c2,s12,0,7-11,b,nm", "R3,C0,S0,7-12,B" },
    { "r1b04s06z", "R1,C0,S0,2-3,B3" },
    { "R2,C4,S,B3,n@a5c5d7h", "R2,C4,S,B3,N@A5C5D7H" },
    { "/2", "B2/S" },
    { "B234", "B234/S" },
    { "/", "B/S" },
    { "b2s34h", "B2/S34H" },
    { "B13/S012v", "B13/S012V" },
    { "B2nic/S", "B2cin/S" },
    { "B2CEIKN_S12", "B2-a/S12" },
    { "B4-qjrtwz/S", "B4aceikny/S" },
    { "B2aceikn3/S", "B23/S" },
    { "B2-aceikn3/S", "B3/S" },
    { "B1c/S1-c", "B1c/S1e" },
    { LIFE_AS_MAP "==", LIFE_AS_MAP },
    { "MAPAA/AAA==/3", "MAPAA/AAA/3" },
    { "B2/S345/4", "345/2/4" },
    { "B2/S345/C4", "345/2/4" },
    { "g4b2s345", "345/2/4" },
    { "b2s3/256v", "3/2/256V" },
    { "23/3/2", "23/3/2" },
    { "Brian's Brain", "/2/3" },
    { "Replicator 2", "B1357/S02468" },
    { "2x2 2", "B3678/S1258" },
    { "3s23", "B3/S23" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifeRule) rule = parse (cases[i][0]);

      g_assert_cmpstr (life_rule_get_text (rule), ==, cases[i][1]);
    }
}

static void
test_mistakes (void)
{
  static const struct
  {
    const char *text;
    LifeError code;
    const char *says;
  } cases[] = {
    { "", LIFE_ERROR_INVALID, "B3/S23" },
    { "23", LIFE_ERROR_INVALID, "births and survivals" },
    { "B39/S23", LIFE_ERROR_INVALID, "9 is too many" },
    { "B5/S2V", LIFE_ERROR_INVALID, "only 4" },
    { "B7/S2H", LIFE_ERROR_INVALID, "only 6" },
    { "B2z/S", LIFE_ERROR_INVALID, "aceikn" },
    { "B8c/S", LIFE_ERROR_INVALID, "no letters" },
    { "B3/S2é", LIFE_ERROR_INVALID, "“é”" },
    { "B3/B4", LIFE_ERROR_INVALID, "one list" },
    { "2/3/4/5", LIFE_ERROR_INVALID, "one list" },
    { "345/2/1", LIFE_ERROR_INVALID, "2 to 256" },
    { "345/2/257", LIFE_ERROR_INVALID, "2 to 256" },
    { "MAPAAAA", LIFE_ERROR_INVALID, "not 4" },
    { "345/02/4", LIFE_ERROR_UNSUPPORTED, "birth on 0" },
    { "B2a/S2V", LIFE_ERROR_UNSUPPORTED, "Isotropic" },
    { "B2a/S2H", LIFE_ERROR_INVALID, "omp" },
    { "WireWorld", LIFE_ERROR_UNSUPPORTED, "“WireWorld”" },
    { "Banks-I", LIFE_ERROR_UNSUPPORTED, "no rule file" },
    { "W256", LIFE_ERROR_UNSUPPORTED, "Wolfram" },
    { "R501,C0,S1,B1", LIFE_ERROR_INVALID, "1 to 500" },
    { "R251,C0,S1,B1,NL", LIFE_ERROR_INVALID, "at most 250" },
    { "R2,C257,S1,B1", LIFE_ERROR_INVALID, "256" },
    { "R2,C0,S25,B1", LIFE_ERROR_INVALID, "0 to 24" },
    { "R2,C0,M1,S0..3,B1..2,NM", LIFE_ERROR_INVALID, "1 to 25" },
    { "R2,C0,S5-3,B1", LIFE_ERROR_INVALID, "wrong order" },
    { "R2,C0,B1,S1", LIFE_ERROR_INVALID, "is written as" },
    { "R2,C0,S1,B1,NQ", LIFE_ERROR_INVALID, "is one of" },
    { "R2,C0,S1,B1,N@FF", LIFE_ERROR_INVALID, "is 6, not 2" },
    { "R1,C3,S1,B1,NW111101111,01", LIFE_ERROR_INVALID, "one hexadecimal digit" },
    { "R1,C0,S1,B8,NW111101111,12", LIFE_ERROR_UNSUPPORTED, "no weight" },
    { "R2,C3,S1,B0", LIFE_ERROR_UNSUPPORTED, "two states" },
    { "R1,C0,S1,B1:K9*,9", LIFE_ERROR_UNSUPPORTED, "plane or a torus" },
    { "W111", LIFE_ERROR_UNSUPPORTED, "an even number" },
    { "B3/S23|B36/S23", LIFE_ERROR_UNSUPPORTED, "an alternating rule" },
    { "MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", LIFE_ERROR_UNSUPPORTED, "a Margolus rule" },
    { "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", LIFE_ERROR_UNSUPPORTED, "a Margolus rule" },
    { "2PCA4,0,2,4,3,8,5,6,7,1,9,10,11,12,13,14,15", LIFE_ERROR_UNSUPPORTED, "a PCA rule" },
    { "B456/S34L", LIFE_ERROR_UNSUPPORTED, "a triangular rule" },
    { "B12/S1LE", LIFE_ERROR_UNSUPPORTED, "a triangular rule" },
    { "B1/S12HT", LIFE_ERROR_UNSUPPORTED, "tripod rule" },
    { "B03/S23Investigator", LIFE_ERROR_UNSUPPORTED, "flashes" },
    { "Replicator 3", LIFE_ERROR_UNSUPPORTED, "“Replicator 3” is an unknown name" },
    { "2x2 3", LIFE_ERROR_UNSUPPORTED, "“2x2 3” is an unknown name" },
    { "Life++", LIFE_ERROR_UNSUPPORTED, "“Life++” is an unknown name" },
    { "Lifeя", LIFE_ERROR_UNSUPPORTED, "“Lifeя” is an unknown name" },
    { "R2D2", LIFE_ERROR_UNSUPPORTED, "“R2D2” is an unknown name" },
    { "M1Tank", LIFE_ERROR_UNSUPPORTED, "“M1Tank” is an unknown name" },
    { "W3Loops", LIFE_ERROR_UNSUPPORTED, "“W3Loops” is an unknown name" },
    { "Maple", LIFE_ERROR_UNSUPPORTED, "“Maple” is an unknown name" },
    { "AntHistory", LIFE_ERROR_UNSUPPORTED, "“AntHistory” is an unknown name" },
    { "345/2/4History", LIFE_ERROR_UNSUPPORTED, "no History" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i].text);
      g_assert_null (life_rule_parse (cases[i].text, &error));
      g_assert_error (error, LIFE_ERROR, (int) cases[i].code);
      g_assert_nonnull (strstr (error->message, cases[i].says));
    }
}

static void
assert_steps_like (const char *text, int64_t generation, const char *other_text)
{
  g_autoptr (LifeRule) rule = parse (text);
  g_autoptr (LifeRule) other = parse (other_text);

  g_assert_cmpmem (life_rule_get_table (rule, generation), LIFE_RULE_TABLE_SIZE,
                   life_rule_get_table (other, 0), LIFE_RULE_TABLE_SIZE);
}

static void
test_tables (void)
{
  g_autoptr (LifeRule) life = life_rule_new_conway ();

  for (uint32_t index = 0; index < LIFE_RULE_TABLE_SIZE; index++)
    {
      const int n_alive = __builtin_popcount (index);

      g_assert_cmpint (life_rule_get_table (life, 0)[index], ==,
                       n_alive == 3 || (n_alive == 4 && (index & LIFE_RULE_CENTRE_BIT) != 0));
    }
  assert_steps_like (LIFE_AS_MAP, 0, "B3/S23");
}

static void
test_birth_on_zero (void)
{
  g_autoptr (LifeRule) inverted = parse ("B0123478/S01234678");
  g_autoptr (LifeRule) strobing = parse ("B03/S23");

  g_assert_false (life_rule_alternates (inverted));
  assert_steps_like ("B0123478/S01234678", 1, "B3/S23");

  g_assert_true (life_rule_alternates (strobing));
  assert_steps_like ("B03/S23", 0, "B1245678/S0145678");
  assert_steps_like ("B03/S23", 7, "B56/S58");
  assert_steps_like ("B0124-k/S1c25", 2, "B34k5678/S01-c34678");
  assert_steps_like ("B0124-k/S1c25", 3, "B367c/S4-k678");
  assert_steps_like ("B01/S4V", 0, "B1234/S012V");
}

static void
test_named (void)
{
  size_t n_rules = 0;
  const LifeNamedRule *rules = life_named_rules_get (&n_rules);

  g_assert_cmpstr (rules[0].text, ==, "B3/S23");
  for (size_t i = 0; i < n_rules; i++)
    {
      g_autoptr (LifeRule) rule = parse (rules[i].name);

      g_assert_cmpstr (life_rule_get_text (rule), ==, rules[i].text);
      g_assert_true (life_named_rules_find_text (rules[i].text) == &rules[i]);
    }
  g_assert_null (life_named_rules_find_text ("B1/S1"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule/canonical", test_canonical);
  g_test_add_func ("/rule/mistakes", test_mistakes);
  g_test_add_func ("/rule/tables", test_tables);
  g_test_add_func ("/rule/birth-on-zero", test_birth_on_zero);
  g_test_add_func ("/rule/named", test_named);
  return g_test_run ();
}
