/* Any text either gives a clear error, or a rule that its own canonical text gives again. */

#include "life-number.h"
#include "life-rule.h"

static void
check_corners (const LifeTopology *topology)
{
  const LifeRect grid = life_topology_get_rect (topology);
  const LifePoint corners[] = { { grid.left - 1, grid.top }, { grid.right + 1, grid.bottom + 1 } };

  for (size_t i = 0; i < G_N_ELEMENTS (corners) && topology->width > 0 && topology->height > 0; i++)
    {
      LifePoint cell;

      if (life_topology_resolve (topology, corners[i], &cell))
        g_assert_true (life_rect_contains (&grid, cell));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = life_rule_parse (text, &error);
  uint64_t number = 0;

  if (life_number_parse (text, &number, NULL))
    g_assert_cmpuint (number, <=, LIFE_LIMIT);

  g_assert_true ((rule == NULL) == (error != NULL));
  if (rule == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  g_autoptr (LifeRule) again = life_rule_parse (life_rule_get_text (rule), &error);

  g_assert_no_error (error);
  g_assert_true (life_rule_equal (again, rule));
  for (int64_t generation = 0; generation < 2 && life_rule_get_table (rule, 0) != NULL;
       generation++)
    {
      g_assert_cmpuint (life_rule_get_table (rule, generation)[0], ==, 0);
      g_assert_cmpmem (life_rule_get_table (again, generation), LIFE_RULE_TABLE_SIZE,
                       life_rule_get_table (rule, generation), LIFE_RULE_TABLE_SIZE);
    }

  check_corners (life_rule_get_topology (rule));
  return 0;
}
