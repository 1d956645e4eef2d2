#include "life-testing.h"

#include <inttypes.h>

#include "life-builder.h"

static LifePattern *
finish (LifeBuilder *builder, LifeStore *store)
{
  g_autoptr (GError) error = NULL;
  LifePattern *pattern = life_builder_finish (builder);

  life_store_check (store, &error);
  g_assert_no_error (error);
  return pattern;
}

LifePattern *
test_pattern_from_rows (LifeStore *store, LifePoint corner, const char *rows)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  LifePoint point = corner;

  for (const char *c = rows; *c != '\0'; c++)
    {
      if (*c == '\n' || *c == '$')
        {
          point = (LifePoint){ corner.x, point.y + 1 };
          continue;
        }

      g_assert_nonnull (strchr (".Oo*123456789", *c));
      if (*c != '.')
        life_builder_set_cell (builder, point, g_ascii_isdigit (*c) ? (uint8_t) (*c - '0') : 1);
      point.x++;
    }
  return finish (builder, store);
}

char *
test_pattern_to_rows (const LifePattern *pattern)
{
  GString *rows = g_string_new (NULL);
  LifeRect bounds = { 0, 0, -1, -1 };

  life_pattern_get_bounds (pattern, &bounds);
  for (int64_t y = bounds.top; y <= bounds.bottom; y++)
    {
      if (y > bounds.top)
        g_string_append_c (rows, '\n');
      for (int64_t x = bounds.left; x <= bounds.right; x++)
        {
          const uint8_t state = life_pattern_get_cell (pattern, (LifePoint){ x, y });

          g_string_append_c (rows, ".O23456789?"[MIN (state, 10)]);
        }
    }
  return g_string_free (rows, FALSE);
}

LifePattern *
test_pattern_soup (LifeStore *store, const LifeRect *area, uint32_t n_states, uint32_t seed)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (int64_t y = area->top; y <= area->bottom; y++)
    for (int64_t x = area->left; x <= area->right; x++)
      {
        const uint32_t bits = g_rand_int (rand);

        /* Three in four are in state 1, or a rule with many states would have nothing to go on. */
        if ((bits & 1) != 0)
          life_builder_set_cell (builder, (LifePoint){ x, y },
                                 (bits & 6) != 0 ? 1 : 1 + (bits >> 3) % (n_states - 1));
      }
  return finish (builder, store);
}

static gboolean
check_cell (LifePoint point, uint8_t state, gpointer data)
{
  const uint8_t other = life_pattern_get_cell (data, point);

  if (other != state)
    g_error ("Cell (%" PRId64 ", %" PRId64 ") has state %u in one pattern and %u in the other",
             point.x, point.y, state, other);
  return TRUE;
}

void
test_assert_same_cells (const LifePattern *actual, const LifePattern *expected)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) a = life_pattern_copy_to ((LifePattern *) actual, store);
  g_autoptr (LifePattern) b = life_pattern_copy_to ((LifePattern *) expected, store);

  g_assert_false (life_store_has_failed (store));
  if (life_pattern_equal (a, b))
    return;

  life_pattern_foreach_cell (a, NULL, check_cell, b);
  life_pattern_foreach_cell (b, NULL, check_cell, a);
  g_error ("Patterns with the same cells have different roots");
}

LifeBoard
test_board_new (LifePattern *pattern, const char *rule)
{
  g_autoptr (GError) error = NULL;
  const LifeBoard board = { pattern, life_rule_parse (rule, &error), 0 };

  g_assert_no_error (error);
  return board;
}

void
test_board_advance (LifeBoard *board, const LifeEngine *engine, uint64_t generations)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (engine, 0);
  g_autoptr (GError) error = NULL;
  const gboolean done = life_stepper_advance (stepper, board, generations, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (done);
}

/* The states of a rectangle, row by row. All cells outside it are dead. */
typedef struct
{
  LifeRect area;
  uint8_t *states;
} Field;

static uint8_t *
find_state (const Field *field, LifePoint point)
{
  return &field->states[(point.y - field->area.top) * (int64_t) life_rect_width (&field->area) +
                        (point.x - field->area.left)];
}

static gboolean
put_cell (LifePoint point, uint8_t state, gpointer data)
{
  *find_state (data, point) = state;
  return TRUE;
}

static uint8_t
get_next_state (const Field *field, const LifeBoard *board, LifePoint point)
{
  const LifeTopology *topology = life_rule_get_topology (board->rule);
  const uint32_t state = *find_state (field, point);
  uint32_t block = 0;

  for (int32_t i = 0; i < 9; i++)
    {
      LifePoint cell = { point.x + i % 3 - 1, point.y + i / 3 - 1 };
      const gboolean inside = life_rect_contains (&field->area, cell) ||
                              (life_topology_resolve (topology, cell, &cell) &&
                               life_rect_contains (&field->area, cell));

      block = block << 1 | (inside && *find_state (field, cell) == 1);
    }

  if (state <= 1 && life_rule_get_table (board->rule, board->generation)[block] != 0)
    return 1;
  return state == 0 || state + 1 == life_rule_get_n_states (board->rule) ? 0 : state + 1;
}

static void
step_naively (LifeBoard *board)
{
  const LifeTopology *topology = life_rule_get_topology (board->rule);
  LifeStore *store = life_pattern_get_store (board->pattern);
  g_autoptr (LifeBuilder) builder = life_builder_new (store);
  Field field = { life_topology_get_rect (topology) };
  LifeRect bounds = { 0 };

  life_pattern_get_bounds (board->pattern, &bounds);
  if (topology->width == 0)
    field.area = (LifeRect){ bounds.left - 1, field.area.top, bounds.right + 1, field.area.bottom };
  if (topology->height == 0)
    field.area = (LifeRect){ field.area.left, bounds.top - 1, field.area.right, bounds.bottom + 1 };

  field.states = g_malloc0_n (life_rect_width (&field.area), life_rect_height (&field.area));
  life_pattern_foreach_cell (board->pattern, &field.area, put_cell, &field);

  for (int64_t y = field.area.top; y <= field.area.bottom; y++)
    for (int64_t x = field.area.left; x <= field.area.right; x++)
      {
        const uint8_t state = get_next_state (&field, board, (LifePoint){ x, y });

        if (state != 0)
          life_builder_set_cell (builder, (LifePoint){ x, y }, state);
      }

  g_free (field.states);
  life_board_take_pattern (board, finish (builder, store));
  board->generation++;
}

void
test_board_advance_naively (LifeBoard *board, uint64_t generations)
{
  for (uint64_t i = 0; i < generations; i++)
    step_naively (board);
}
