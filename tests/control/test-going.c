/* Steps of any size, what Go To reads, and how far a selection has gone. */

#include "document-testing.h"
#include "viv-destination.h"
#include "viv-selection-count.h"

static void
test_destinations (void)
{
  static const struct
  {
    const char *text;
    VivDestination expected;
  } cases[] = {
    { "1e3", { VIV_DESTINATION_GENERATION, 1000 } },
    { " 100,200 ", { VIV_DESTINATION_GENERATION, 100200 } },
    { "+30", { VIV_DESTINATION_LATER, 30 } },
    { "+ 2^10", { VIV_DESTINATION_LATER, 1024 } },
    { "−7", { VIV_DESTINATION_EARLIER, 7 } },
    { "100, 200", { VIV_DESTINATION_CELL, 0, { 100, 200 } } },
    { "(100,200)", { VIV_DESTINATION_CELL, 0, { 100, 200 } } },
    { "12,-40", { VIV_DESTINATION_CELL, 0, { 12, -40 } } },
    { "-5 -6", { VIV_DESTINATION_CELL, 0, { -5, -6 } } },
    { "１２，４", { VIV_DESTINATION_CELL, 0, { 12, 4 } } },
    { "1,000, -2,000", { VIV_DESTINATION_CELL, 0, { 1000, -2000 } } },
    { "x -1,234  y 5", { VIV_DESTINATION_CELL, 0, { -1234, 5 } } },
    { "X=3, Y=4", { VIV_DESTINATION_CELL, 0, { 3, 4 } } },
  };
  static const char *const refused[] = { "",     "+",       "soon", "1, 2, 3",
                                         "2^63", "2^62, 0", "--1",  "\xff" };
  VivDestination found;

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].text);
      g_assert_true (viv_destination_parse (cases[i].text, &found, NULL));
      g_assert_cmpint (found.kind, ==, cases[i].expected.kind);
      g_assert_cmpint (found.count, ==, cases[i].expected.count);
      g_assert_cmpint (found.cell.x, ==, cases[i].expected.cell.x);
      g_assert_cmpint (found.cell.y, ==, cases[i].expected.cell.y);
    }

  for (size_t i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (viv_destination_parse (refused[i], &found, &error));
      g_assert_nonnull (error);
    }
}

static void
check_generation (VivLifeController *controller, gint64 generation, gpointer stride)
{
  g_assert_cmpint (generation % *(int64_t *) stride, ==, 0);
}

static void
test_any_step (void)
{
  static const struct
  {
    double speed;
    int32_t exponent;
  } speeds[] = { { 60, 0 }, { 600, 0 }, { 1e6, 0 }, { 1e6, 3 } };

  for (size_t i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autoptr (VivLifeController) controller = viv_life_controller_new (NULL);
      int64_t stride = 37 << speeds[i].exponent;

      load_text (controller, GLIDER);
      g_object_set (controller, "step", (gint64) 37, "speed", speeds[i].speed, "step-exponent",
                    speeds[i].exponent, NULL);
      viv_controller_step (VIV_CONTROLLER (controller));
      settle (controller);
      g_assert_cmpint (viv_life_controller_get_board (controller)->generation, ==, 37);

      SEND (controller, VIV_LIFE_RESET);
      g_signal_connect (controller, "generation", G_CALLBACK (check_generation), &stride);
      settle (controller);
      viv_controller_toggle (VIV_CONTROLLER (controller));
      while (viv_life_controller_get_board (controller)->generation < 3 * stride)
        g_main_context_iteration (NULL, TRUE);
      viv_controller_pause (VIV_CONTROLLER (controller));
      settle (controller);
    }
}

static void
assert_moved (VivLifeController *controller, int64_t x, int64_t y)
{
  settle (controller);
  g_assert_cmpint (viv_life_controller_get_snapshot (controller)->now.moved.x, ==, x);
  g_assert_cmpint (viv_life_controller_get_snapshot (controller)->now.moved.y, ==, y);
}

static void
test_selection (void)
{
  g_autoptr (VivLifeController) controller = viv_life_controller_new (NULL);
  g_autoptr (VivSelectionCount) counter = viv_selection_count_new (controller);
  LifeCount count = 0;

  load_text (controller, "#CXRLE Pos=0,0\nx = 0, y = 0\n3o10b2o$13b2o!");
  g_assert_false (viv_selection_count_get (counter, &count));
  SEND (controller, VIV_LIFE_SELECT_OBJECT, .select_object.point = { 1, 0 });
  SEND (controller, VIV_LIFE_MOVE, .offset = { 2, 5 });
  SEND (controller, VIV_LIFE_MOVE, .offset = { -3, 1 });
  assert_moved (controller, -1, 6);
  while (!viv_selection_count_get (counter, &count))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint ((uint64_t) count, ==, 3);

  SEND (controller, VIV_LIFE_UNDO);
  assert_moved (controller, 2, 5);
  SEND (controller, VIV_LIFE_SELECT_ALL);
  assert_moved (controller, 0, 0);
  while (viv_selection_count_get (counter, &count) && count == 3)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint ((uint64_t) count, ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/going/destinations", test_destinations);
  g_test_add_func ("/going/any-step", test_any_step);
  g_test_add_func ("/going/selection", test_selection);
  return g_test_run ();
}
