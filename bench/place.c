/* The placement map, as the window asks for it: 64×64 positions over 200 generations. */

#include <string.h>

#include "life-pattern-file.h"
#include "life-placement.h"
#include "life-stepper.h"
#include "thread-time.h"

#define GENERATIONS 200
#define REACH 32
#define REPEATS 5

#define GUN                                                                                        \
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"  \
  "12b2o!"
#define EATER "2o$obo$2bo$2b2o!"

static LifePatternFile *
parse (LifeStore *store, const char *rle)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (rle, strlen (rle));

  return life_pattern_file_parse (store, bytes, NULL, NULL);
}

static void
count (const LifePlacement *placement, gpointer total)
{
  ++*(guint *) total;
}

static void
measure (const char *name, const char *rle, uint64_t age, const char *piece_rle, LifePoint at)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePatternFile) file = parse (store, rle);
  g_autoptr (LifePatternFile) piece = parse (store, piece_rle);
  g_autoptr (LifeStepper) stepper =
      life_stepper_new (life_engine_choose_steady (file->board.rule), 1);
  double best = G_MAXDOUBLE;
  guint total = 0;
  LifeRect bounds;

  life_pattern_get_bounds (file->board.pattern, &bounds);
  life_stepper_advance (stepper, &file->board, age, NULL, NULL);
  for (int i = 0; i < REPEATS; i++)
    {
      const LifePlacementQuery query = { file->board, piece->board.pattern,
                                         .generations = GENERATIONS,
                                         .at = { bounds.left + at.x, bounds.top + at.y },
                                         .reach = REACH };
      const double start = get_thread_milliseconds ();

      total = 0;
      if (!life_placement_map (&query, count, &total, NULL, NULL))
        g_error ("%s: the map failed", name);

      const double spent = get_thread_milliseconds () - start;

      best = MIN (best, spent);
    }
  g_print ("%-32s %5u placements %8.1f ms\n", name, total, best);
}

int
main (void)
{
  measure ("Eater on a full stream", GUN, 600, EATER, (LifePoint){ 74, 60 });
  measure ("Eater ahead of a new stream", GUN, 0, EATER, (LifePoint){ 44, 30 });
  measure ("Glider at a beehive", "b2o$o2bo$b2o!", 0, "bo$2bo$3o!", (LifePoint){ -12, -12 });
  return 0;
}
