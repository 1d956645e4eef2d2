/* Any text either gives a clear error, or a rule that stays within its states and that its own text
 * gives again. */

#include "life-rule-text.h"

#define N_BLOCKS 16

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = life_rule_text_from_bytes (g_bytes_new (data, size), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule =
      life_rule_text_parse ("Fuzz", &(LifeRuleSource){ text != NULL ? text : "" }, 1, &error);
  LifeIcon icon;

  g_assert_true ((rule == NULL) == (error != NULL));
  if (rule == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  const uint32_t n_states = life_rule_get_n_states (rule);
  g_autoptr (LifeRule) again = life_rule_text_parse (
      "Fuzz", &(LifeRuleSource){ life_rule_get_file (rule)->text }, 1, &error);

  g_assert_no_error (error);
  g_assert_true (life_rule_equal (rule, again));
  life_rule_get_icon (rule, n_states - 1, (uint32_t) size % 40, &icon);

  for (size_t i = 0; i < N_BLOCKS; i++)
    {
      uint8_t block[9];

      for (size_t j = 0; j < sizeof block; j++)
        block[j] = (uint8_t) (data[(i * sizeof block + j) % size] % n_states);
      g_assert_cmpuint (life_rule_next_state (rule, &(LifeNeighbourhood){ block + 4, 3 }), <,
                        n_states);
    }
  return 0;
}
