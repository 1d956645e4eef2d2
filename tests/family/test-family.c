/* Families that the program was not written for: that of toy-family.c, and some from a resolver. */

#include "../analysis/analysis-testing.h"
#include "fake-clock.h"
#include "life-look-ahead.h"
#include "life-pattern-file.h"
#include "maze-layout.h"
#include "viv-analysis-job.h"
#include "viv-export.h"
#include "viv-life-painter.h"

#define WIDTH 70
#define HEIGHT 37

static void
assert_rows (const LifePattern *pattern, const char *expected)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) wanted = test_pattern_from_rows (store, (LifePoint){ 0, 0 }, expected);
  g_autofree char *wanted_rows = test_pattern_to_rows (wanted);
  g_autofree char *rows = test_pattern_to_rows (pattern);

  g_assert_cmpstr (rows, ==, wanted_rows);
}

static void
assert_unsupported (GError **error, const char *says)
{
  g_assert_error (*error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED);
  g_assert_nonnull (strstr ((*error)->message, says));
  g_clear_error (error);
}

static void
test_parse (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = life_rule_parse (" toy 5:t30", &error);

  g_assert_no_error (error);
  g_assert_cmpstr (life_rule_get_text (rule), ==, "Toy5:T30,30");
  g_assert_null (life_rule_parse ("Toy5:K30*,30", &error));
  assert_unsupported (&error, "plane or a torus");
}

static void
test_step (void)
{
  g_auto (LifeBoard) board = board_at (-1, 31, "O", "Toy5");
  g_autoptr (LifeStepper) tiles = life_stepper_new (LIFE_ENGINE_TILES, 1);
  g_autoptr (GError) error = NULL;

  test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
  assert_rows (board.pattern, "...O$.O..$....$2...");

  /* Modulo a prime p, a linear rule makes its first step p times as large in p generations. */
  test_board_advance (&board, LIFE_ENGINE_AUTO, 24);
  g_assert_true (life_pattern_get_population (board.pattern) == 3);
  g_assert_cmpuint (life_pattern_get_cell (board.pattern, (LifePoint){ 49, 6 }), ==, 1);
  g_assert_cmpuint (life_pattern_get_cell (board.pattern, (LifePoint){ -26, 81 }), ==, 2);

  g_assert_false (life_stepper_advance (tiles, &board, 1, NULL, &error));
  assert_unsupported (&error, "“tiles” cannot run the rule Toy5");
}

static uint32_t
read_cell (const LifePattern *pattern, int64_t x, int64_t y, gboolean wraps)
{
  if (wraps)
    {
      x = (x + WIDTH) % WIDTH;
      y = (y + HEIGHT) % HEIGHT;
    }
  return life_pattern_get_cell (pattern, (LifePoint){ x - WIDTH / 2, y - HEIGHT / 2 });
}

static void
test_grid (gconstpointer rule)
{
  const gboolean wraps = strstr (rule, ":T") != NULL;
  g_auto (LifeBoard) board = board_at (-WIDTH / 2, -HEIGHT / 2, "O2$3O", rule);
  g_auto (LifeBoard) leap = { 0 };

  life_board_set (&leap, &board);
  for (int generation = 0; generation < 40; generation++)
    {
      g_autoptr (LifePattern) old = life_pattern_ref (board.pattern);

      test_board_advance (&board, LIFE_ENGINE_AUTO, 1);
      for (int64_t y = 0; y < HEIGHT; y++)
        for (int64_t x = 0; x < WIDTH; x++)
          g_assert_cmpuint (read_cell (board.pattern, x, y, FALSE), ==,
                            (read_cell (old, x, y, wraps) + read_cell (old, x - 2, y + 1, wraps) +
                             2 * read_cell (old, x + 1, y - 2, wraps)) %
                                5);
    }
  test_board_advance (&leap, LIFE_ENGINE_AUTO, 40);
  test_assert_same_cells (leap.pattern, board.pattern);
}

static void
test_save (gconstpointer name)
{
  g_auto (LifeBoard) board = board_at (0, 0, "O23$4.O", "Toy5");
  g_autoptr (LifePatternFile) file = life_pattern_file_new (&board);
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GError) error = NULL;

  g_assert_true (life_pattern_file_set_format_for_name (file, name, NULL));

  g_autoptr (GBytes) bytes = life_pattern_file_serialise (file, NULL, &error);
  g_autoptr (LifePatternFile) again = life_pattern_file_parse (store, bytes, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (life_rule_equal (again->board.rule, board.rule));
  test_assert_same_cells (again->board.pattern, board.pattern);
}

/* Takes over @image, and returns a bit for each of the toy's colours in it. */
static uint32_t
find_states (cairo_surface_t *image)
{
  const uint32_t *pixels = (const uint32_t *) cairo_image_surface_get_data (image);
  const int n = cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  uint32_t states = 0;

  cairo_surface_flush (image);
  for (int i = 0; i < n; i++)
    if (pixels[i] >> 4 == 0xff10203)
      states |= 1U << (pixels[i] & 0xf);
  cairo_surface_destroy (image);
  return states;
}

static void
test_render (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, "O.2$4..", "Toy5");
  const VivExportOptions options = { viv_palette_get_default (FALSE, FALSE) };
  const VivLifeScene scene = { .sheet = { .size = 4 },
                               .palette = options.palette,
                               .rule = board.rule,
                               .layers[VIV_LAYER_CELLS] = board.pattern };
  VivLifePainter *painter = viv_life_painter_new ();
  cairo_surface_t *view = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 32, 32);
  cairo_surface_t *thumbnail = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 32, 32);
  cairo_t *cr = cairo_create (view);

  viv_life_painter_paint (painter, &scene, NULL, cr, &(cairo_rectangle_int_t){ 0, 0, 32, 32 });
  viv_life_painter_free (painter);
  cairo_destroy (cr);
  g_assert_cmphex (find_states (view), ==, 0x17);

  cr = cairo_create (thumbnail);
  viv_paint_thumbnail (board.pattern, NULL, board.rule, &options.palette, cr, 32);
  cairo_destroy (cr);
  g_assert_cmphex (find_states (thumbnail), ==, 0x17);

  g_assert_cmphex (find_states (viv_export_to_surface (&board, &options, NULL, NULL)), ==, 0x17);
  g_assert_cmphex (viv_palette_for_rule (&options.palette, board.rule).border, ==, 0x263340);
}

static void
test_look_ahead (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, "O", "Toy5");
  g_auto (LifeLookAhead) result = { 0 };

  /* Twice as far away as anything could come from under a rule of range 1. */
  g_assert_true (
      life_look_ahead (&board, 25, &(LifeRect){ 50, -25, 50, -25 }, &result, NULL, NULL));
  assert_rows (result.remains, "O");
}

static void
test_refusals (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, "O2", "Toy5");
  g_autoptr (GError) error = NULL;
  g_autoptr (SnakeLayout) still = maze_layout_new (&board, FALSE, NULL);

  g_assert_null (life_census_take (&board, AMPLE_EFFORT, NULL, &error));
  assert_unsupported (&error, "Toy5");
  g_assert_nonnull (still);
  g_assert_null (maze_layout_new (&board, TRUE, &error));
  g_assert_nonnull (strstr (error->message, "Toy5"));
}

static void
count_signal (guint *count)
{
  (*count)++;
}

static void
test_greyed_out (void)
{
  FakeClock *clock = fake_clock_new ();
  VivLifeController *controller = viv_life_controller_new (VIV_CLOCK (clock));
  VivAnalysisJob *census = viv_analysis_job_new (controller, VIV_QUESTION_CENSUS);
  g_autoptr (LifeRule) toy = life_rule_parse ("Toy5", NULL);
  guint n_changes = 0;

  g_signal_connect_swapped (census, "changed", G_CALLBACK (count_signal), &n_changes);
  g_assert_null (viv_analysis_job_get_refusal (census));
  viv_life_controller_send (controller, &(VivLifeCommand){ VIV_LIFE_SET_RULE, .rule = toy });
  while (viv_life_controller_is_busy (controller) || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (strstr (viv_analysis_job_get_refusal (census), "Toy5"));
  g_assert_cmpuint (n_changes, ==, 1);

  g_assert_finalize_object (census);
  g_assert_finalize_object (controller);
  g_assert_finalize_object (clock);
}

/* Life, in which a cell that dies leaves a mark in state 2. State 3 is said to interfere. The data
 * stands for the content of a file. */
static uint8_t
leave_marks (gconstpointer data, const LifeNeighbourhood *cells)
{
  uint32_t n_alive = 0;

  for (int32_t i = 0; i < 9; i++)
    n_alive += life_neighbourhood_get (cells, i % 3 - 1, i / 3 - 1) == 1;
  if (n_alive == 3 || (n_alive == 4 && *cells->centre == 1))
    return 1;
  return *cells->centre == 1 ? 2 : *cells->centre;
}

static void
add_content (gconstpointer data, GChecksum *digest)
{
  g_checksum_update (digest, data, -1);
}

static gboolean
is_one (gconstpointer data, uint8_t state)
{
  return state == 1;
}

static gboolean
is_three (gconstpointer data, uint8_t state)
{
  return state == 3;
}

static LifeRule *
find (const char *name, gpointer content, GError **error)
{
  static const LifeFamily marked = { .name = "Marked",
                                     .next_state = leave_marks,
                                     .add_to_digest = add_content,
                                     .is_alive = is_one,
                                     .interferes = is_three };

  if (!g_str_equal (name, "B9 marks"))
    return NULL;
  return life_rule_new (&marked,
                        &(LifeRuleDefinition){ g_strdup (name), 4, 1,
                                               .base = life_rule_new_conway (), .data = content });
}

static LifeRule *
stand_in (const char *name, gpointer data)
{
  static const LifeFamily unknown = { .name = "Unknown" };

  return life_rule_new (&unknown, &(LifeRuleDefinition){ g_strdup (name), LIFE_MAX_STATES, 1 });
}

static LifeRule *
resolve (const char *text, const char *content)
{
  return life_rule_parse_with (text, &(LifeRuleResolver){ find, stand_in, (gpointer) content },
                               NULL);
}

static void
test_resolver (void)
{
  g_autoptr (LifeRule) rule = resolve (" B9 marks :T9", "old");
  g_autoptr (LifeRule) same = resolve ("B9 marks:T9,9", "old");
  g_autoptr (LifeRule) edited = resolve ("B9 marks:T9", "new");
  g_autoptr (LifeRule) unknown = resolve ("Nonesuch", "");
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (life_rule_get_text (rule), ==, life_rule_get_text (edited));
  g_assert_false (life_rule_equal (rule, edited));
  g_assert_true (life_rule_equal (rule, same));
  g_assert_cmpstr (life_rule_get_text (life_rule_get_base (rule)), ==, "B3/S23:T9,9");

  /* A mistake gets no stand-in. */
  g_assert_null (resolve ("B9/S23", ""));
  g_assert_false (life_engine_supports (LIFE_ENGINE_AUTO, unknown, &error));
  assert_unsupported (&error, "Nonesuch cannot run");
}

static void
test_marks (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, ".O.2$2.O.$OOO2", "B3/S23");
  g_auto (LifeLookAhead) future = { 0 };
  g_autoptr (GError) error = NULL;

  life_rule_unref (board.rule);
  board.rule = resolve ("B9 marks", "");

  g_auto (LifeIdentity) identity = identify (&board);
  g_autoptr (SnakeLayout) maze = maze_layout_new (&board, TRUE, NULL);
  uint32_t sum = 0;

  g_assert_cmpstr (identity.apgcode, ==, "xq4_153");
  g_assert_true (life_look_ahead (&board, 8, NULL, &future, NULL, NULL));
  assert_rows (future.remains, GLIDER);
  g_assert_cmpstr (maze->rule, ==, "B3/S23");
  for (int32_t i = 0; i < snake_layout_get_columns (maze) * snake_layout_get_rows (maze); i++)
    sum += maze->cells[i];
  g_assert_cmpuint (sum, ==, 5);

  board_add (&board, 9, 9, "3");
  g_assert_false (life_identify (&board, AMPLE_EFFORT, &identity, NULL, &error));
  assert_unsupported (&error, "State 3");
  g_assert_null (life_census_take (&board, AMPLE_EFFORT, NULL, &error));
  assert_unsupported (&error, "State 3");
  g_assert_null (maze_layout_new (&board, TRUE, NULL));
}

/* Depends on all that a rule may: every state, and the parities of the place and the generation. */
static uint8_t
scramble (gconstpointer n_states, const LifeNeighbourhood *cells)
{
  const int32_t dx = (cells->at.x + cells->at.y) % 2 == 0 ? 1 : -1;
  const int32_t dy = cells->generation % 2 == 0 ? 1 : -1;

  return (uint8_t) ((*cells->centre * life_neighbourhood_get (cells, -1, 1) +
                     life_neighbourhood_get (cells, dx, 0) +
                     life_neighbourhood_get (cells, 1, dy)) %
                    GPOINTER_TO_UINT (n_states));
}

static void
scramble_row (gconstpointer n_states, const LifeNeighbourhood *first, uint32_t n, uint8_t *next)
{
  for (uint32_t i = 0; i < n; i++)
    next[i] = scramble (n_states, &(LifeNeighbourhood){ first->centre + i,
                                                        first->stride,
                                                        { first->at.x + i, first->at.y },
                                                        first->generation });
}

static void
test_hashlife (gconstpointer n_states)
{
  static const LifeFamily families[] = {
    { .name = "By cells", .next_state = scramble },
    { .name = "By rows", .next_state = scramble, .next_row = scramble_row },
  };

  for (uint32_t i = 0; i < G_N_ELEMENTS (families); i++)
    {
      const LifeRuleDefinition definition = { g_strdup ("Scramble"), GPOINTER_TO_UINT (n_states), 1,
                                              .alternates = TRUE, .data = (gpointer) n_states };
      g_autoptr (LifeStore) store = life_store_new (0);
      g_auto (LifeBoard) board = { test_pattern_soup (store, &(LifeRect){ -9, -9, 20, 20 },
                                                      definition.n_states, i),
                                   life_rule_new (&families[i], &definition), i };
      g_auto (LifeBoard) expected = { 0 };

      life_board_set (&expected, &board);
      test_board_advance (&expected, LIFE_ENGINE_PLAIN, 71);
      test_board_advance (&board, LIFE_ENGINE_HASHLIFE, 71);
      g_assert_false (life_pattern_is_empty (expected.pattern));
      test_assert_same_cells (board.pattern, expected.pattern);
    }
}

/* Only HashLife can get there, so "auto" has to find it. */
static void
test_leap (void)
{
  g_auto (LifeBoard) board = board_at (0, 0, "OOO", "B3/S23");

  life_rule_unref (board.rule);
  board.rule = resolve ("B9 marks", "");
  test_board_advance (&board, LIFE_ENGINE_AUTO, (UINT64_C (1) << 40) + 1);
  assert_rows (board.pattern, ".O.$2O2$.O.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/family/toy/parse", test_parse);
  g_test_add_func ("/family/toy/step", test_step);
  g_test_add_data_func ("/family/toy/torus", "Toy5:T70,37", test_grid);
  g_test_add_data_func ("/family/toy/plane", "Toy5:P70,37", test_grid);
  g_test_add_data_func ("/family/toy/rle", "toy.rle", test_save);
  g_test_add_data_func ("/family/toy/macrocell", "toy.mc", test_save);
  g_test_add_func ("/family/toy/render", test_render);
  g_test_add_func ("/family/toy/look-ahead", test_look_ahead);
  g_test_add_func ("/family/toy/refusals", test_refusals);
  g_test_add_func ("/family/toy/greyed-out", test_greyed_out);
  g_test_add_func ("/family/resolver", test_resolver);
  g_test_add_func ("/family/marks", test_marks);
  g_test_add_data_func ("/family/hashlife/2-states", GUINT_TO_POINTER (2), test_hashlife);
  g_test_add_data_func ("/family/hashlife/200-states", GUINT_TO_POINTER (200), test_hashlife);
  g_test_add_func ("/family/leap", test_leap);
  return g_test_run ();
}
