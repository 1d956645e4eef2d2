/* A soup runs at full speed, with its population sampled every few generations. When the samples
 * repeat it is probably ash, and that is then proved as a census proves it: each cluster repeats by
 * itself, and no ship will hit anything. Long periods do not show in the samples, so an old soup is
 * also examined at each doubling of its age, for longer each time.
 *
 * Nearly every cluster has been seen before, so its cycle, parts and apgcodes are looked up by its
 * shape. What is remembered changes only the speed, never the answer.
 *
 * Two-state rules run on a field. Generations and B0 rules run on a board, with a stepper. */

#include "life-soup-runner.h"

#include <string.h>

#include "life-apgcode.h"
#include "life-cells.h"
#include "life-escape.h"
#include "life-separate.h"
#include "life-soup-field.h"

/* A multiple of the commonest periods, and of the field's stride. */
#define SAMPLE_GAP 12U
#define N_SAMPLES 32U
#define MIN_REPEATS 3U
#define SAMPLES_PER_REPORT 64

#define FIRST_LONG_LOOK 4096
#define AGE_PER_WINDOW 32
#define MAX_DOUBLINGS 3U

/* Past this many shapes, all are forgotten. */
#define MAX_SHAPES 32768
#define SHAPE_COST 1024

struct LifeSoupRunner
{
  const LifeSoupSource *source;
  const LifeMonitor *monitor;
  LifeSearch *search;
  GHashTable *parts_by_cycle;
  LifeLease lease;

  LifeSoupField *field; /* NULL if the board is used */
  LifeBoard board;      /* its generation counts for both */
  GArray *cells;
};

/* The latest populations, newest first, and for how long each lag has given the same one. */
typedef struct
{
  uint32_t samples[N_SAMPLES];
  uint32_t repeats[N_SAMPLES];
} Pulse;

/* Returns the period that the population seems to have, or 0. */
static uint32_t
take_pulse (Pulse *pulse, uint32_t population)
{
  uint32_t n_steady = 0;

  for (uint32_t i = 0; i < N_SAMPLES; i++)
    {
      pulse->repeats[i] = (pulse->repeats[i] + 1) & -(uint32_t) (pulse->samples[i] == population);
      n_steady += pulse->repeats[i] >= MIN_REPEATS + i;
    }
  memmove (pulse->samples + 1, pulse->samples, sizeof pulse->samples - sizeof population);
  pulse->samples[0] = population;

  for (uint32_t i = 0; i < N_SAMPLES && n_steady > 0; i++)
    if (pulse->repeats[i] >= MIN_REPEATS + i)
      return (i + 1) * SAMPLE_GAP;
  return 0;
}

static void
clear_part (gpointer data)
{
  LifeSoupPart *part = data;

  life_cycle_unref (part->cycle);
  g_free (part->apgcode);
}

static void
start_afresh (LifeSoupRunner *runner)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifePattern) empty = life_pattern_new_empty (store);

  g_hash_table_remove_all (runner->parts_by_cycle);
  g_clear_pointer (&runner->search, life_search_free);
  runner->search = life_search_new (&(LifeBoard){ empty, runner->source->rule },
                                    (LifeEffort){ LIFE_LIMIT }, runner->monitor);

  /* The other cores have soups of their own. */
  life_stepper_free (runner->search->board_stepper);
  runner->search->board_stepper =
      life_stepper_new (life_engine_choose_steady (runner->source->rule), 1);
}

LifeSoupRunner *
life_soup_runner_new (const LifeSoupSource *source, const LifeMonitor *monitor)
{
  LifeSoupRunner *runner = g_new0 (LifeSoupRunner, 1);

  runner->source = source;
  runner->monitor = monitor;
  runner->parts_by_cycle = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  runner->cells = life_cells_new ();
  if (life_soup_field_supports (source->rule))
    runner->field = life_soup_field_new (source->rule, life_soup_list_kernels ()[0]);
  start_afresh (runner);
  return runner;
}

void
life_soup_runner_free (LifeSoupRunner *runner)
{
  g_clear_pointer (&runner->field, life_soup_field_free);
  life_board_clear (&runner->board);
  g_array_unref (runner->cells);
  g_hash_table_unref (runner->parts_by_cycle);
  life_search_free (runner->search);
  life_lease_clear (&runner->lease);
  g_free (runner);
}

static gboolean
load (LifeSoupRunner *runner, uint64_t soup)
{
  GHashTable *shapes = runner->search->cycles;
  const uint64_t n_shapes = shapes != NULL ? g_hash_table_size (shapes) : 0;

  if (n_shapes > MAX_SHAPES)
    start_afresh (runner);

  runner->board.generation = 0;
  if (runner->field != NULL)
    {
      life_soup_source_list_cells (runner->source, soup, runner->cells);
      life_soup_field_load (runner->field, runner->cells);
    }
  else
    life_soup_source_make_board (runner->source, soup, runner->search->store, &runner->board);

  return life_search_go_on (runner->search) &&
         life_lease_cover (&runner->lease, n_shapes * SHAPE_COST, &runner->search->error);
}

static gboolean
advance (LifeSoupRunner *runner, uint64_t *population)
{
  LifeSearch *search = runner->search;

  if (runner->field == NULL)
    {
      if (!life_search_advance (search, search->board_stepper, &runner->board, SAMPLE_GAP))
        return FALSE;
      *population = (uint64_t) life_pattern_get_population (runner->board.pattern);
      return TRUE;
    }

  if (!life_soup_field_advance (runner->field, SAMPLE_GAP, &search->error))
    return FALSE;
  runner->board.generation += SAMPLE_GAP;
  *population = life_soup_field_get_population (runner->field);
  return runner->board.generation / SAMPLE_GAP % SAMPLES_PER_REPORT != 0 ||
         life_search_go_on (search);
}

/* As life_ash_find(), but on the field. */
static LifeAsh *
find_ash_on_field (LifeSoupRunner *runner, uint32_t lead, uint32_t window)
{
  g_autoptr (LifeAsh) ash = life_ash_new (window);

  ash->board.generation = runner->board.generation + lead;
  runner->board.generation += lead + window;
  if (!life_soup_field_watch (runner->field, lead, window, &runner->search->error))
    return NULL;

  while (life_soup_field_take_cluster (runner->field, runner->cells))
    {
      const LifePoint corner = life_cells_normalise (runner->cells);

      /* The search keeps the list of a shape that is new to it. */
      g_autoptr (GArray) shape = g_array_copy (runner->cells);
      const LifeObject object = { life_cycle_find_shape (runner->search, shape, 0, window),
                                  LIFE_WALKER_AT (corner) };

      if (object.cycle == NULL)
        return NULL;
      g_array_append_val (ash->objects, object);
    }
  return g_steal_pointer (&ash);
}

/* Advances by a multiple of the gap between samples, whatever it finds. */
static LifeAsh *
examine (LifeSoupRunner *runner, uint32_t period)
{
  const uint32_t window = (period + SAMPLE_GAP - 1) / SAMPLE_GAP * SAMPLE_GAP;
  const uint32_t lead = window / (4 * SAMPLE_GAP) * SAMPLE_GAP;
  g_autoptr (LifeAsh) ash = runner->field != NULL
                                ? find_ash_on_field (runner, lead, window)
                                : life_ash_find (runner->search, &runner->board, lead, window);
  uint64_t unused;

  return ash != NULL && life_ash_is_final (runner->search, ash, &unused) ? g_steal_pointer (&ash)
                                                                         : NULL;
}

static LifeAsh *
run_to_ash (LifeSoupRunner *runner)
{
  const uint64_t most_cells =
      (uint64_t) LIFE_SOUP_MAX_POPULATION * life_soup_symmetry_get_order (runner->source->symmetry);
  int64_t next_long_look = FIRST_LONG_LOOK;
  int64_t next_look = 0;
  uint32_t n_failures = 0;
  uint64_t population;
  Pulse pulse = { 0 };

  while (runner->board.generation < LIFE_SOUP_MAX_GENERATIONS && runner->search->error == NULL &&
         advance (runner, &population) && population <= most_cells)
    {
      const int64_t age = runner->board.generation;
      uint32_t period = take_pulse (&pulse, (uint32_t) population);

      if (age >= next_long_look)
        {
          period = MAX (period, (uint32_t) age / AGE_PER_WINDOW);
          next_long_look = MIN (2 * age, LIFE_SOUP_MAX_GENERATIONS);
        }
      else if (period == 0 || age < next_look)
        continue;

      /* The cells may take longer to repeat than their number does. */
      LifeAsh *ash = examine (runner, MAX (period, SAMPLE_GAP << MIN (n_failures, MAX_DOUBLINGS)));

      if (ash != NULL)
        return ash;

      /* Mostly a ship has yet to hit something, or to pass it. */
      n_failures++;
      next_look = runner->board.generation + (int64_t) n_failures * n_failures * SAMPLE_GAP;
      pulse = (Pulse){ 0 };
    }
  return NULL;
}

LifeAsh *
life_soup_runner_run (LifeSoupRunner *runner, uint64_t soup, GError **error)
{
  g_autoptr (LifeAsh) ash = load (runner, soup) ? run_to_ash (runner) : NULL;

  if (runner->search->error == NULL)
    return g_steal_pointer (&ash);

  g_propagate_error (error, g_error_copy (runner->search->error));
  return NULL;
}

static GArray *
find_parts (LifeSearch *search, LifeCycle *cluster)
{
  g_autoptr (GPtrArray) lists = life_cycle_separate (search, cluster);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (LifeSoupPart));

  g_array_set_clear_func (parts, clear_part);
  for (guint i = 0; lists != NULL && i < lists->len; i++)
    {
      GArray *cells = g_ptr_array_index (lists, i);
      LifeSoupPart part = { .offset = life_cells_normalise (cells) };

      part.cycle = life_cycle_find_shape (search, cells, cluster->generation, cluster->period);
      if (part.cycle == NULL)
        {
          /* It does not come apart after all, or the search has stopped. */
          g_array_set_size (parts, 0);
          part = (LifeSoupPart){ life_cycle_ref (cluster),
                                 .apgcode = life_cycle_to_apgcode (search, cluster) };
          return g_array_append_val (parts, part);
        }
      part.apgcode = life_cycle_to_apgcode (search, part.cycle);
      g_array_append_val (parts, part);
    }
  return parts;
}

GArray *
life_soup_runner_separate (LifeSoupRunner *runner, LifeCycle *cluster, GError **error)
{
  GArray *parts = g_hash_table_lookup (runner->parts_by_cycle, cluster);

  if (parts != NULL)
    return parts;

  parts = find_parts (runner->search, cluster);
  g_hash_table_insert (runner->parts_by_cycle, cluster, parts);
  if (life_search_go_on (runner->search))
    return parts;

  g_propagate_error (error, g_error_copy (runner->search->error));
  return NULL;
}
