#include "life-census.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "life-apgcode.h"
#include "life-cells.h"
#include "life-separate.h"
#include "life-settle.h"

#define USUAL_GENERATIONS 10000000
#define USUAL_MICROSECONDS (INT64_C (10) * G_USEC_PER_SEC)
#define MICROSECONDS_PER_CELL 50
#define MAX_MICROSECONDS (INT64_C (600) * G_USEC_PER_SEC)

/* An entry in the making. */
typedef struct
{
  LifeCensusEntry *entry;
  LifeBuilder *builder;
} Tally;

/* One of the objects that a group falls into. */
typedef struct
{
  LifeCycle *cycle;
  LifePoint offset;
} Part;

/* A soup has a great many groups but few shapes, so each shape is only worked out once. */
typedef struct
{
  LifeSearch *search;
  const LifeAsh *ash;
  LifeCensus *census;
  LifeStore *store;           /* the census's */
  GHashTable *parts_by_cycle; /* to a GArray of Part */
  GHashTable *tally_by_cycle;
  GHashTable *tally_by_apgcode; /* which owns them */
} Counter;

static void
free_entry (gpointer data)
{
  LifeCensusEntry *entry = data;

  g_free (entry->apgcode);
  g_clear_pointer (&entry->sample, life_pattern_unref);
  g_clear_pointer (&entry->cells, life_pattern_unref);
  g_free (entry);
}

static void
finish_tally (gpointer data)
{
  Tally *tally = data;

  tally->entry->cells = life_builder_finish (tally->builder);
  life_builder_free (tally->builder);
  g_free (tally);
}

static void
clear_part (gpointer data)
{
  Part *part = data;

  life_cycle_unref (part->cycle);
}

static Tally *
add_tally (Counter *counter, const LifeCycle *cycle, const char *apgcode)
{
  Tally *tally = g_new0 (Tally, 1);

  tally->builder = life_builder_new (counter->store);
  tally->entry = g_new0 (LifeCensusEntry, 1);
  tally->entry->apgcode = g_strdup (apgcode);
  tally->entry->kind = life_cycle_get_kind (cycle);
  tally->entry->period = cycle->period;
  tally->entry->sample =
      life_pattern_copy_to (life_cycle_get_smallest_phase (cycle), counter->store);

  g_ptr_array_add (counter->census->entries, tally->entry);
  g_hash_table_insert (counter->tally_by_apgcode, tally->entry->apgcode, tally);
  return tally;
}

static Tally *
find_tally (Counter *counter, LifeCycle *cycle)
{
  Tally *tally = g_hash_table_lookup (counter->tally_by_cycle, cycle);
  g_autofree char *apgcode = NULL;

  if (tally != NULL)
    return tally;

  apgcode = life_cycle_to_apgcode (counter->search, cycle);
  if (apgcode == NULL)
    return NULL;

  tally = g_hash_table_lookup (counter->tally_by_apgcode, apgcode);
  if (tally == NULL)
    tally = add_tally (counter, cycle, apgcode);
  g_hash_table_insert (counter->tally_by_cycle, cycle, tally);
  return tally;
}

/* Finds the cycle of @cells, a part of @group, whose period may be shorter than the group's. */
static LifeCycle *
find_part_cycle (LifeSearch *search, const LifeCycle *group, GArray *cells, LifePoint *offset)
{
  g_auto (LifeBoard) board = { 0 };

  if (life_rule_equal (group->rule, search->plane_rule))
    {
      *offset = life_cells_normalise (cells);
      return life_cycle_find_shape (search, cells, group->generation, group->period);
    }

  board = (LifeBoard){ life_cells_to_pattern (cells, search->store), life_rule_ref (group->rule),
                       group->generation };
  return life_cycle_find (search, search->object_stepper, &board, group->period);
}

/* The counter owns the result, which is NULL if the search stopped. */
static const GArray *
find_parts (Counter *counter, LifeCycle *group)
{
  GArray *parts = g_hash_table_lookup (counter->parts_by_cycle, group);
  g_autoptr (GPtrArray) lists = NULL;

  if (parts != NULL)
    return parts;

  lists = life_cycle_separate (counter->search, group);
  if (lists == NULL)
    return NULL;

  parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (parts, clear_part);
  g_hash_table_insert (counter->parts_by_cycle, group, parts);

  for (guint i = 0; i < lists->len; i++)
    {
      Part part = { 0 };

      part.cycle =
          find_part_cycle (counter->search, group, g_ptr_array_index (lists, i), &part.offset);
      if (part.cycle == NULL)
        {
          /* Across a twisted edge, a rule without symmetry can mislead the separation. */
          g_array_set_size (parts, 0);
          part = (Part){ life_cycle_ref (group) };
          return g_array_append_val (parts, part);
        }
      g_array_append_val (parts, part);
    }
  return parts;
}

static gboolean
count_group (Counter *counter, const LifeObject *group)
{
  const LifeGround *ground = &counter->search->ground;
  const int64_t age = counter->census->board.generation - counter->ash->board.generation;
  const GArray *parts = find_parts (counter, group->cycle);

  for (guint i = 0; parts != NULL && i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);
      Tally *tally = find_tally (counter, part->cycle);
      LifeObject object = { part->cycle, group->anchor };

      if (tally == NULL)
        return FALSE;

      life_walker_walk (&object.anchor, ground, part->offset);
      life_object_draw (&object, ground, age, tally->builder);
      tally->entry->count++;
    }
  return life_search_go_on (counter->search);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const LifeCensusEntry *first = *(LifeCensusEntry *const *) a;
  const LifeCensusEntry *second = *(LifeCensusEntry *const *) b;

  if (first->count != second->count)
    return first->count > second->count ? -1 : 1;
  return strcmp (first->apgcode, second->apgcode);
}

static LifeCensus *
count (LifeSearch *search, const LifeSettlement *settlement)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (LifeCensus) census = g_atomic_rc_box_new0 (LifeCensus);
  const GArray *groups = settlement->ash->objects;
  Counter counter = {
    .search = search,
    .ash = settlement->ash,
    .census = census,
    .store = store,
    .parts_by_cycle = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
    .tally_by_cycle = g_hash_table_new (NULL, NULL),
    .tally_by_apgcode = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, finish_tally),
  };
  guint n_counted = 0;

  census->entries = g_ptr_array_new_with_free_func (free_entry);
  life_board_set (&census->board, &settlement->board);
  life_board_take_pattern (&census->board, life_pattern_copy_to (census->board.pattern, store));

  while (n_counted < groups->len &&
         count_group (&counter, &g_array_index (groups, LifeObject, n_counted)))
    n_counted++;

  g_hash_table_unref (counter.parts_by_cycle);
  g_hash_table_unref (counter.tally_by_cycle);
  g_hash_table_unref (counter.tally_by_apgcode);
  if (n_counted < groups->len || !life_store_check (store, &search->error))
    return NULL;

  g_ptr_array_sort (census->entries, compare_entries);
  return g_steal_pointer (&census);
}

LifeCensus *
life_census_take (const LifeBoard *board,
                  LifeEffort effort,
                  const LifeMonitor *monitor,
                  GError **error)
{
  g_auto (LifeIdentity) identity = { 0 };

  return life_census_take_or_identify (board, effort, &identity, monitor, error);
}

LifeCensus *
life_census_take_or_identify (const LifeBoard *board,
                              LifeEffort effort,
                              LifeIdentity *identity,
                              const LifeMonitor *monitor,
                              GError **error)
{
  if (!life_rule_can (board->rule, LIFE_ABILITY_CENSUS, error))
    return NULL;

  g_autoptr (LifeSearch) search = life_search_new (board, effort, monitor);
  g_auto (LifeSettlement) settlement = { 0 };
  g_auto (LifeGrowth) growth = { 0 };
  LifeCensus *census = search->error == NULL && life_settle_or_grow (search, &settlement, &growth)
                           ? count (search, &settlement)
                           : NULL;

  if (census != NULL)
    return census;

  if (search->error != NULL)
    g_propagate_error (error, g_steal_pointer (&search->error));
  else if (life_growth_take_identity (&growth, identity))
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("The pattern never settles"));
  else
    {
      g_autofree char *generation = life_count_to_string ((LifeCount) settlement.board.generation);

      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("The pattern has not settled by generation %s"), generation);
    }
  return NULL;
}

LifeEffort
life_census_get_usual_effort (const LifeBoard *board)
{
  const LifeCount cells =
      MIN (life_pattern_get_population (board->pattern), MAX_MICROSECONDS / MICROSECONDS_PER_CELL);

  return (LifeEffort){ USUAL_GENERATIONS,
                       USUAL_MICROSECONDS + (int64_t) cells * MICROSECONDS_PER_CELL,
                       g_get_monotonic_time };
}

LifeCensus *
life_census_ref (LifeCensus *census)
{
  return g_atomic_rc_box_acquire (census);
}

static void
clear_census (gpointer data)
{
  LifeCensus *census = data;

  g_ptr_array_unref (census->entries);
  life_board_clear (&census->board);
}

void
life_census_unref (LifeCensus *census)
{
  g_atomic_rc_box_release_full (census, clear_census);
}
