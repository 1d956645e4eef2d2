#include "step-testing.h"

static void
append_counts (GString *text, GRand *rand, uint32_t first, uint32_t last, gboolean with_letters)
{
  static const char *const letters[] = { "", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz" };

  for (uint32_t count = first; count <= last; count++)
    {
      if (g_rand_int_range (rand, 0, 5) >= 2)
        continue;

      g_string_append_printf (text, "%u", count);
      for (const char *c = letters[MIN (count, 8 - count)]; with_letters && *c != '\0'; c++)
        if (g_rand_boolean (rand))
          g_string_append_c (text, *c);
    }
}

static void
append_map (GString *text, GRand *rand)
{
  uint8_t bits[LIFE_RULE_TABLE_SIZE / 8];
  g_autofree char *encoded = NULL;

  for (size_t i = 0; i < sizeof bits; i++)
    bits[i] = (uint8_t) g_rand_int (rand);
  encoded = g_base64_encode (bits, sizeof bits);
  g_string_append_printf (text, "MAP%.86s", encoded);
}

static void
append_transitions (GString *text, GRand *rand, TestFamily family)
{
  static const uint32_t states[] = { 3, 3, 4, 5, 8, 9, 17, 100, 255, 256 };
  const gboolean letters = family == TEST_FAMILY_ISOTROPIC ||
                           (family == TEST_FAMILY_GENERATIONS && g_rand_boolean (rand));
  uint32_t most = 8;

  if (family == TEST_FAMILY_OTHER_NEIGHBOURHOOD)
    most = g_rand_boolean (rand) ? 4 : 6;

  g_string_append (text, family == TEST_FAMILY_B0 ? "B0" : "B");
  append_counts (text, rand, 1, most, letters);
  g_string_append (text, "/S");
  append_counts (text, rand, 0, most, letters);

  if (family == TEST_FAMILY_OTHER_NEIGHBOURHOOD)
    g_string_append_c (text, most == 4 ? 'V' : 'H');
  if (family == TEST_FAMILY_GENERATIONS)
    g_string_append_printf (text, "/%u", states[g_rand_int_range (rand, 0, G_N_ELEMENTS (states))]);
}

/* Often tiny, and often such that an edge falls on or beside the edge of a tile. */
static int32_t
pick_side (GRand *rand, int32_t max_side)
{
  switch (g_rand_int_range (rand, 0, 6))
    {
    case 0:
      return g_rand_int_range (rand, 1, 5);
    case 1:
      return MIN (max_side, 126) + g_rand_int_range (rand, 0, 5);
    default:
      return g_rand_int_range (rand, 5, max_side + 1);
    }
}

static void
append_grid (GString *text, GRand *rand, LifeGridKind kind, int32_t max_side)
{
  const int32_t width = pick_side (rand, max_side);
  const int32_t height = pick_side (rand, max_side);
  const gboolean upright = g_rand_boolean (rand);
  const int32_t variant = g_rand_int_range (rand, 0, 3);
  g_autofree char *shift = g_strdup_printf ("%+d", g_rand_int_range (rand, -9, 10));
  const char *mark = "";

  if (kind == LIFE_GRID_KLEIN)
    mark = variant == 0 ? "*+1" : "*";
  else if (kind == LIFE_GRID_TORUS && variant == 1)
    mark = shift;

  if (kind == LIFE_GRID_SPHERE)
    g_string_append_printf (text, ":S%d", width);
  else if (kind <= LIFE_GRID_TORUS && variant == 0)
    g_string_append_printf (text, upright ? ":%c%d,0" : ":%c0,%d", " PT"[kind], width);
  else
    g_string_append_printf (text, ":%c%d%s,%d%s", " PTKC"[kind], width, upright ? mark : "", height,
                            upright ? "" : mark);
}

LifeBoard
test_board_random (
    LifeStore *store, GRand *rand, TestFamily family, LifeGridKind kind, int32_t max_side)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const LifePoint corner = { g_rand_int_range (rand, -max_side, 1),
                             g_rand_int_range (rand, -max_side, 1) };
  LifeRect area = { corner.x, corner.y, corner.x + max_side, corner.y + max_side };
  LifeRect grid;
  LifeBoard board;

  if (family == TEST_FAMILY_CONWAY)
    g_string_append (text, "B3/S23");
  else if (family == TEST_FAMILY_MAP)
    append_map (text, rand);
  else
    append_transitions (text, rand, family);
  if (kind != LIFE_GRID_UNBOUNDED)
    append_grid (text, rand, kind, max_side);

  g_test_message ("%s", text->str);
  board = test_board_new (NULL, text->str);
  grid = life_topology_get_rect (life_rule_get_topology (board.rule));
  life_rect_intersect (&area, &grid, &area);
  board.pattern =
      test_pattern_soup (store, &area, life_rule_get_n_states (board.rule), g_rand_int (rand));
  return board;
}

LifeBoard
test_board_from_rows (const char *rows, const char *rule, uint64_t budget)
{
  g_autoptr (LifeStore) store = life_store_new (budget);

  return test_board_new (test_pattern_from_rows (store, (LifePoint){ 0, 0 }, rows), rule);
}

void
test_stepper_advance (LifeStepper *stepper, LifeBoard *board, uint64_t generations)
{
  g_autoptr (GError) error = NULL;
  const int64_t target = board->generation + (int64_t) generations;

  life_stepper_advance (stepper, board, generations, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpint (board->generation, ==, target);
}

void
test_add_for_engines (const char *path, const char *names, GTestDataFunc func)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (char **engine = list; *engine != NULL; engine++)
    {
      g_autofree char *name = g_strjoin ("/", path, *engine, NULL);

      g_test_add_data_func (name, life_engine_find (*engine), func);
    }
}
