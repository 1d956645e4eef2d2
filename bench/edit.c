/* Times edits as the window sends them, from the command to its snapshot, on a soup of ten million
 * cells. Making the soup is the yardstick: it touches every cell once. */

#include "life-shape.h"
#include "viv-document.h"

#define ROUNDS 7
#define SIDE 4474 /* half of its square is ten million */

/* Milliseconds. */
static double
execute (VivDocument *document, const VivLifeCommand *command)
{
  g_auto (VivDocumentOutcome) outcome = { 0 };
  const int64_t start = g_get_monotonic_time ();

  viv_document_execute (document, command, NULL, &outcome);
  viv_life_snapshot_unref (viv_document_snapshot (document));

  const int64_t elapsed = g_get_monotonic_time () - start;

  g_assert_no_error (outcome.error);
  viv_document_tidy (document);
  return (double) elapsed / 1000;
}

int
main (void)
{
  static const char *const names[] = { "stroke", "undo", "select all, rotate", "nudge" };
  g_autoptr (VivDocument) document = viv_document_new (0);
  g_autoptr (LifeStore) store = life_store_new (0);
  const double fill =
      execute (document, &(VivLifeCommand){ VIV_LIFE_RANDOM_FILL,
                                            .random_fill.area = { 3, 7, SIDE + 2, SIDE + 6 },
                                            .random_fill.density = 0.5 });
  double slowest[G_N_ELEMENTS (names)] = { 0 };

  for (int64_t round = 0; round < ROUNDS; round++)
    {
      g_autoptr (LifePattern) line =
          life_shape_line (store, (LifePoint){ 100, 50 * round }, (LifePoint){ 900, 700 }, 3);
      double times[G_N_ELEMENTS (names)];

      times[0] = execute (
          document, &(VivLifeCommand){ VIV_LIFE_PAINT, .paint.mask = line, .paint.cells = line });
      times[1] = execute (document, &(VivLifeCommand){ VIV_LIFE_UNDO });
      times[2] = execute (document, &(VivLifeCommand){ VIV_LIFE_SELECT_ALL });
      times[2] += execute (
          document, &(VivLifeCommand){ VIV_LIFE_TRANSFORM, .transform = LIFE_TRANSFORM_CLOCKWISE });
      times[3] = execute (document, &(VivLifeCommand){ VIV_LIFE_MOVE, .offset = { 1, 0 } });
      for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
        slowest[i] = MAX (slowest[i], times[i]);
    }

  g_print ("%-20s %8.2f ms\n", "random fill", fill);
  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    g_print ("%-20s %8.2f ms at worst, %.3f of the fill\n", names[i], slowest[i],
             slowest[i] / fill);
  return 0;
}
