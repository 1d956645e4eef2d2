/* Each tool, from points on the canvas to cells on the board. */

#include "view-testing.h"
#include "viv-life-actions.h"

extern const VivTool toy_tool;

#define EMPTY "x = 0, y = 0\n!"

/* The arguments are the x and y of each cell on the path. */
#define STROKE(board, secondary, modifiers, ...)                                                   \
  stroke (board, secondary, modifiers, (const int[]){ __VA_ARGS__ },                               \
          sizeof ((const int[]){ __VA_ARGS__ }) / sizeof (int) / 2)
#define DRAG(board, ...) STROKE (board, FALSE, 0, __VA_ARGS__)

#define assert_rows(pattern, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *rows = test_pattern_to_rows (pattern);                                        \
    g_assert_cmpstr (g_strdelimit (g_strchomp (rows), "\n", '$'), ==, expected);                   \
  }                                                                                                \
  G_STMT_END

static void
point_at (Board *board, int x, int y, GdkModifierType modifiers)
{
  const VivViewport *viewport = viv_life_view_get_viewport (board->view);
  const cairo_rectangle_int_t at = viv_sheet_project (&viewport->sheet, &(LifeRect){ x, y, x, y });

  viv_editor_move_pointer (board->editor, at.x - viewport->view.x + 1, at.y - viewport->view.y + 1,
                           modifiers);
}

static void
stroke (
    Board *board, gboolean secondary, GdkModifierType modifiers, const int *path, size_t n_points)
{
  point_at (board, path[0], path[1], modifiers);
  viv_editor_press (board->editor, secondary, modifiers);
  for (size_t i = 1; i < n_points; i++)
    point_at (board, path[2 * i], path[2 * i + 1], modifiers);
  viv_editor_release (board->editor);
}

static void
take (Board *board, const char *tool)
{
  settle (board->controller);
  g_settings_set_string (board->settings, "tool", tool);
}

static LifePattern *
cells (Board *board)
{
  settle (board->controller);
  return viv_life_controller_get_board (board->controller)->pattern;
}

static LifePattern *
selection (Board *board)
{
  settle (board->controller);
  return viv_life_controller_get_selection (board->controller);
}

static void
test_pencil (Board *board, gconstpointer text)
{
  DRAG (board, 0, 0, 4, 0, 4, 2);
  assert_rows (cells (board), "OOOOO$....O$....O");

  /* It began on a live cell, so it clears, and does not toggle what it meets. */
  DRAG (board, 4, 1, 2, 1, 2, 0);
  assert_rows (cells (board), "OO.OO$.....$....O");
  STROKE (board, TRUE, 0, 2, 0, 4, 0, 4, 2);
  assert_rows (cells (board), "OO");

  /* Quicker than the board can answer. */
  DRAG (board, 3, 0);
  DRAG (board, 3, 0);
  DRAG (board, 4, 0);
  assert_rows (cells (board), "OO..O");

  for (int i = 0; i < 5; i++)
    SEND (board->controller, VIV_LIFE_UNDO);
  assert_rows (cells (board), "OOOOO$....O$....O");
}

static void
test_brush_size_and_eraser (Board *board, gconstpointer text)
{
  g_settings_set_int (board->settings, "brush-size", 5);
  DRAG (board, 0, 0);
  assert_rows (cells (board), ".OOO.$OOOOO$OOOOO$OOOOO$.OOO.");
  take (board, "eraser");
  g_settings_set_int (board->settings, "brush-size", 1);
  DRAG (board, -9, 0, 1, 0);
  assert_rows (cells (board), ".OOO.$OOOOO$....O$OOOOO$.OOO.");
}

static void
test_invert (Board *board, gconstpointer text)
{
  take (board, "invert");
  DRAG (board, 0, 0, 5, 0, 0, 0, 3, 0);
  assert_rows (cells (board), "O..OO");
}

static void
test_line (Board *board, gconstpointer text)
{
  take (board, "line");
  DRAG (board, 0, 0, 9, 0, 2, 2);
  assert_rows (cells (board), "O..$.O.$..O");
  STROKE (board, FALSE, GDK_SHIFT_MASK, 0, 0, 6, 1);
  assert_rows (cells (board), "OOOOOOO$.O.....$..O....");

  point_at (board, 0, 5, 0);
  viv_editor_press (board->editor, FALSE, 0);
  point_at (board, 5, 5, 0);
  viv_editor_escape (board->editor);
  viv_editor_release (board->editor);
  assert_rows (cells (board), "OOOOOOO$.O.....$..O....");
}

static void
test_rectangle_and_fill (Board *board, gconstpointer text)
{
  take (board, "rectangle");
  DRAG (board, 4, 3, 0, 0);
  assert_rows (cells (board), "OOOOO$O...O$O...O$OOOOO");
  take (board, "fill");
  DRAG (board, 1, 1);
  assert_rows (cells (board), "OOOOO$OOOOO$OOOOO$OOOOO");
  DRAG (board, 1, 1);
  g_assert_true (life_pattern_is_empty (cells (board)));
}

static void
test_ellipse (Board *board, gconstpointer text)
{
  take (board, "ellipse");
  STROKE (board, FALSE, GDK_SHIFT_MASK, 0, 0, 4, 2);
  assert_rows (cells (board), ".OOO.$O...O$O...O$O...O$.OOO.");
}

static void
test_symmetry (Board *board, gconstpointer text)
{
  g_settings_set_string (board->settings, "symmetry", "mirror-x");
  DRAG (board, 1, 0, 2, 1);
  assert_rows (cells (board), ".O.O.$O...O");
  SEND (board->controller, VIV_LIFE_UNDO);
  settle (board->controller);
  g_settings_set_string (board->settings, "symmetry", "rotate-4");
  DRAG (board, 2, 1);
  assert_rows (cells (board), "...O.$O....$.....$....O$.O...");
}

static void
test_states (Board *board, gconstpointer text)
{
  DRAG (board, 0, 0, 2, 0);
  g_object_set (board->editor, "state", 3, NULL);
  DRAG (board, 1, 0);
  g_object_set (board->editor, "state", 2, NULL);
  DRAG (board, 3, 0);
  assert_rows (cells (board), "O3O2");
}

static void
test_select_and_move (Board *board, gconstpointer text)
{
  take (board, "select");
  DRAG (board, -1, -1, 2, 0);
  STROKE (board, FALSE, GDK_SHIFT_MASK, 0, 0, 1, 1);
  STROKE (board, FALSE, GDK_CONTROL_MASK, -1, -1, 0, -1);
  assert_rows (selection (board), "..OO$OOOO$.OO.");

  DRAG (board, 0, 0, 1, 0, 3, 0, 3, 3);
  viv_editor_nudge (board->editor, -1, 0, 0);
  assert_rows (cells (board), "....OOO$.......$.......$OO.....$OO.....");
  SEND (board->controller, VIV_LIFE_UNDO);
  SEND (board->controller, VIV_LIFE_UNDO);
  assert_rows (cells (board), "OO....OOO$OO.......");

  point_at (board, 0, 0, 0);
  viv_editor_press (board->editor, FALSE, 0);
  point_at (board, 0, 4, 0);
  viv_editor_escape (board->editor);
  assert_rows (cells (board), "OO....OOO$OO.......");

  DRAG (board, 15, 9);
  g_assert_null (selection (board));
}

static void
test_lasso (Board *board, gconstpointer text)
{
  take (board, "lasso");
  DRAG (board, 0, 0, 3, 0, 0, 3);
  assert_rows (selection (board), "OOOO$OOO.$OO..$O...");
}

static void
test_object (Board *board, gconstpointer text)
{
  take (board, "object");
  DRAG (board, 7, 0);
  assert_rows (selection (board), "OOO");
  STROKE (board, FALSE, GDK_SHIFT_MASK, 0, 1);
  STROKE (board, FALSE, GDK_CONTROL_MASK, 7, 0);
  assert_rows (selection (board), "OO$OO");
}

static void
test_pencil_drags_fresh_paste (Board *board, gconstpointer text)
{
  g_autoptr (GAsyncQueue) promise = promise_text ("3o$o!");

  viv_editor_float (board->editor, promise);
  DRAG (board, 5, 5);
  settle (board->controller);
  DRAG (board, 5, 5, 8, 5);
  g_assert_cmpuint (life_pattern_get_cell (cells (board), (LifePoint){ 9, 4 }), ==, 1);
  assert_rows (cells (board), "OOO$O..");
  DRAG (board, 9, 5);
  assert_rows (cells (board), "OOO$O.O");
}

static void
test_cell_cursor (Board *board, gconstpointer text)
{
  g_autoptr (GAsyncQueue) promise = promise_text ("3o!");

  g_object_set (board->editor, "cell-cursor", TRUE, NULL);
  viv_editor_toggle_cell (board->editor);
  viv_editor_nudge (board->editor, 1, 0, GDK_SHIFT_MASK);
  viv_editor_nudge (board->editor, 0, 1, GDK_SHIFT_MASK);
  viv_editor_toggle_cell (board->editor);
  assert_rows (selection (board), "OO$OO");

  viv_editor_float (board->editor, promise);
  viv_editor_nudge (board->editor, 0, 1, 0);
  viv_editor_place (board->editor, FALSE);
  assert_rows (cells (board), "O..$.O.$OOO");
}

static void
test_toy_tool (Board *board, gconstpointer text)
{
  const VivShortcut *shortcut = viv_life_get_shortcuts ();

  while (shortcut->keys != NULL && !g_str_equal (shortcut->keys, "<Alt>F3"))
    shortcut++;
  g_assert_cmpstr (shortcut->action, ==, "life.tool::toy");
  g_assert_cmpstr (shortcut->group, ==, "Tools");

  take (board, "toy");
  g_settings_set_string (board->settings, "symmetry", "mirror-x");
  DRAG (board, 1, 0, 7, 7, 3, 1);
  assert_rows (cells (board), "..O.O..$O.....O");
  STROKE (board, TRUE, 0, 3, 1, 9, 9);
  assert_rows (cells (board), "O.O");
}

static void
test_unknown_tool_is_the_pencil (Board *board, gconstpointer text)
{
  take (board, "from-a-later-release");
  DRAG (board, 0, 0, 2, 0);
  assert_rows (cells (board), "OOO");
}

/* The main thread only sketches these, and the board still gets every cell. */
static void
test_large_figures (Board *board, gconstpointer text)
{
  LifeStore *store = life_store_new (0);
  const VivViewport *viewport = viv_life_view_get_viewport (board->view);

  while (viewport->sheet.shrink < 4)
    viv_life_view_zoom (board->view, -1, 250, 200);
  g_settings_set_int (board->settings, "brush-size", 64);
  g_settings_set_string (board->settings, "symmetry", "full");

  const LifePoint axis = viv_viewport_get_centre (viewport);
  const LifeFigure line = { life_shape_line,
                            viv_viewport_get_cell (viewport, 5, 5),
                            viv_viewport_get_cell (viewport, 490, 300),
                            64,
                            LIFE_SYMMETRY_FULL,
                            life_rect_from_corners (axis, axis) };
  g_autoptr (LifePattern) expected = life_figure_draw (&line, store);

  g_assert_false (life_figure_is_small (&line));
  for (int inverting = 0; inverting < 2; inverting++)
    {
      take (board, inverting ? "invert" : "line");
      viv_editor_move_pointer (board->editor, 5, 5, 0);
      viv_editor_press (board->editor, FALSE, 0);
      viv_editor_move_pointer (board->editor, 490, 300, 0);
      viv_editor_release (board->editor);

      g_autoptr (LifePattern) drawn = life_pattern_copy_to (cells (board), store);

      g_assert_true (inverting ? life_pattern_is_empty (drawn)
                               : life_pattern_equal (drawn, expected));
    }
  life_store_unref (store);
}

int
main (int argc, char **argv)
{
  const struct
  {
    const char *path;
    const char *pattern;
    void (*test) (Board *board, gconstpointer text);
  } tests[] = {
    { "/tools/pencil", EMPTY, test_pencil },
    { "/tools/brush-size-and-eraser", EMPTY, test_brush_size_and_eraser },
    { "/tools/invert", "ob2o!", test_invert },
    { "/tools/line", EMPTY, test_line },
    { "/tools/rectangle-and-fill", EMPTY, test_rectangle_and_fill },
    { "/tools/ellipse", EMPTY, test_ellipse },
    { "/tools/symmetry", EMPTY, test_symmetry },
    { "/tools/states", "x = 0, y = 0, rule = 345/2/4\n!", test_states },
    { "/tools/select-and-move", "2o4b3o$2o!", test_select_and_move },
    { "/tools/lasso", EMPTY, test_lasso },
    { "/tools/object", "2o4b3o$2o!", test_object },
    { "/tools/pencil-drags-fresh-paste", EMPTY, test_pencil_drags_fresh_paste },
    { "/tools/cell-cursor", EMPTY, test_cell_cursor },
    { "/tools/toy", EMPTY, test_toy_tool },
    { "/tools/unknown", EMPTY, test_unknown_tool_is_the_pencil },
    { "/tools/large-figures", EMPTY, test_large_figures },
  };

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  viv_tools_register (&(VivToolInfo){ "toy", "Toy", &toy_tool, "<Alt>F3" });
  for (size_t i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Board, tests[i].pattern, board_set_up, tests[i].test,
                board_tear_down);
  return g_test_run ();
}
