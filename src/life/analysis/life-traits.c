#include "life-traits.h"

#include "life-cells.h"
#include "life-cycle.h"
#include "life-edit.h"
#include "life-emitter.h"
#include "life-rule-range.h"

/* The mod is found from lists of cells. */
#define MAX_LISTED_CELLS 1000000

static gboolean
is_image (LifeSearch *search, const LifePattern *first, const LifePattern *later)
{
  if (life_pattern_get_population (first) != life_pattern_get_population (later))
    return FALSE;

  g_autoptr (GArray) cells = life_cells_from_pattern (first);
  g_autoptr (GArray) wanted = life_cells_from_pattern (later);
  gboolean found = FALSE;

  life_cells_normalise (cells);
  life_cells_normalise (wanted);
  for (guint i = 0; i < search->symmetry.n_maps && !found && life_search_go_on (search); i++)
    {
      g_autoptr (GArray) image = g_array_copy (cells);

      for (guint j = 0; j < image->len; j++)
        life_cells_at (image, j)->point =
            life_matrix_apply (&search->symmetry.maps[i], life_cells_at (cells, j)->point);
      life_cells_normalise (image);
      found = life_cells_equal (image, wanted);
    }
  return found;
}

static uint64_t
find_mod (LifeSearch *search, const LifeCycle *cycle)
{
  LifePattern **phases = (LifePattern **) cycle->phases->pdata;
  const uint64_t stride = life_rule_alternates (cycle->rule) ? 2 : 1;
  uint64_t mod = stride;

  if (search->symmetry.n_maps == 0 || life_pattern_get_population (phases[0]) > MAX_LISTED_CELLS ||
      MAX (life_rect_width (&cycle->reach), life_rect_height (&cycle->reach)) > LIFE_LIMIT / 2)
    return 0;

  while (mod < cycle->period &&
         (cycle->period % mod != 0 || !is_image (search, phases[0], phases[mod])))
    mod += stride;
  return life_search_go_on (search) ? mod : 0;
}

static void
combine_into (LifePattern **target, LifeCombine how, LifePattern *other)
{
  g_autoptr (LifePattern) old = *target;

  *target = life_pattern_combine (old, how, other);
}

/* The cells that are not always as they were @lag generations before. A cell that differs does so
 * somewhere in the cycle while it is alive, so one direction is enough. */
static LifePattern *
find_unsteady (LifeSearch *search, const LifeCycle *cycle, uint64_t lag)
{
  LifePattern **phases = (LifePattern **) cycle->phases->pdata;
  LifePattern *unsteady = life_pattern_new_empty (search->store);

  for (uint64_t i = 0; i < cycle->period && life_search_go_on (search); i++)
    {
      g_autoptr (LifePattern) unlike =
          life_pattern_combine (phases[i], LIFE_COMBINE_UNLIKE, phases[(i + lag) % cycle->period]);

      combine_into (&unsteady, LIFE_COMBINE_OR, unlike);
    }
  return unsteady;
}

static void
clear_layer (gpointer data)
{
  life_pattern_unref (((LifePeriodLayer *) data)->cells);
}

static void
map_periods (LifeSearch *search, const LifeCycle *cycle, LifeTraits *traits)
{
  g_autoptr (LifeStore) store = life_store_new (0);
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (LifePeriodLayer));
  g_autoptr (LifePattern) left = find_unsteady (search, cycle, 1);
  const double rotor = (double) life_pattern_get_population (left);
  double strict = 0;

  combine_into (&left, LIFE_COMBINE_OR, g_ptr_array_index (cycle->phases, 0));

  const double all = (double) life_pattern_get_population (left);

  g_array_set_clear_func (layers, clear_layer);
  for (uint64_t period = 1; period <= cycle->period; period++)
    if (cycle->period % period == 0)
      {
        g_autoptr (LifePattern) unsteady = find_unsteady (search, cycle, period);
        g_autoptr (LifePattern) cells =
            life_pattern_combine (left, LIFE_COMBINE_SUBTRACT, unsteady);

        combine_into (&left, LIFE_COMBINE_AND, unsteady);
        strict = period > 1 ? (double) life_pattern_get_population (cells) : 0;
        if (!life_pattern_is_empty (cells))
          g_array_append_vals (
              layers, &(LifePeriodLayer){ period, life_pattern_copy_to (cells, store) }, 1);
      }

  if (!life_search_go_on (search) || !life_store_check (store, NULL))
    return;

  traits->has_volatility = TRUE;
  traits->volatility = rotor / all;
  traits->strict_volatility = strict / all;
  if (cycle->period > 1)
    traits->period_map = g_steal_pointer (&layers);
}

static void
measure_cycle (LifeSearch *search, const LifeIdentity *identity, LifeTraits *traits)
{
  const gboolean moves = life_identity_moves (identity);
  g_autoptr (LifeCycle) cycle =
      life_identity_grows (identity)
          ? life_emitter_find (search, identity, !moves)
          : life_cycle_find (search, search->board_stepper, &search->start, identity->period);

  if (moves)
    {
      traits->has_volatility = TRUE;
      traits->volatility = 1;
    }
  if (cycle == NULL)
    return;

  traits->mod = find_mod (search, cycle);

  /* Under B0 the cells that are stored are not those that are alive. */
  if (!moves && !life_rule_alternates (cycle->rule))
    map_periods (search, cycle, traits);
}

static void
find_rule_range (LifeSearch *search, const LifeIdentity *identity, LifeTraits *traits)
{
  const LifeRule *rule = search->start.rule;
  LifeIsotropic needed;
  LifeIsotropic least;

  if (!life_rule_range_find (search, &search->start, identity->horizon, &needed))
    return;

  traits->needed = needed;
  life_isotropic_read (&least, rule, NULL);

  LifeIsotropic greatest = least;

  for (uint32_t i = 0; i < LIFE_N_ISOTROPIC; i++)
    if (!needed.has[i])
      {
        least.has[i] = FALSE;
        greatest.has[i] = TRUE;
      }
  traits->min_rule = life_isotropic_write (&least, rule, NULL);
  traits->max_rule = life_isotropic_write (&greatest, rule, NULL);
}

gboolean
life_traits_measure (const LifeBoard *board,
                     const LifeIdentity *identity,
                     LifeEffort effort,
                     LifeTraits *traits,
                     const LifeMonitor *monitor,
                     GError **error)
{
  life_traits_clear (traits);
  if (identity->kind == LIFE_KIND_UNKNOWN)
    return TRUE;

  g_autoptr (LifeSearch) search = life_search_new (board, effort, monitor);

  /* Whichever is the quicker goes first, in case time runs out. */
  if (life_identity_is_periodic (identity))
    measure_cycle (search, identity, traits);
  find_rule_range (search, identity, traits);
  if (life_identity_grows (identity))
    measure_cycle (search, identity, traits);
  return life_search_finish (search, error);
}

void
life_traits_clear (LifeTraits *traits)
{
  g_clear_pointer (&traits->period_map, g_array_unref);
  g_clear_pointer (&traits->min_rule, life_rule_unref);
  g_clear_pointer (&traits->max_rule, life_rule_unref);
  *traits = (LifeTraits){ 0 };
}
