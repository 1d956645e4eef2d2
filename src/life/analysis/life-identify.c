#include "life-identify.h"

#include <math.h>

#include "life-apgcode.h"
#include "life-edit.h"
#include "life-settle.h"

/* Nearly all periods are below this. Longer ones are looked for after settling has been. */
#define USUAL_PERIOD_LIMIT 1024

static LifeCount
count_changes (LifePattern *before, LifePattern *after)
{
  g_autoptr (LifePattern) either = life_pattern_combine (before, LIFE_COMBINE_OR, after);
  g_autoptr (LifePattern) altered = life_pattern_combine (after, LIFE_COMBINE_UNLIKE, before);

  return life_pattern_get_population (either) - life_pattern_get_population (after) +
         life_pattern_get_population (altered);
}

static double
measure_heat (LifeSearch *search, const LifeCycle *cycle)
{
  LifePattern **phases = (LifePattern **) cycle->phases->pdata;
  g_autoptr (LifePattern) last =
      life_pattern_translate (phases[0], cycle->displacement.x, cycle->displacement.y);
  double changes = 0;

  for (uint64_t i = 0; i < cycle->period && life_search_go_on (search); i++)
    changes += (double) count_changes (phases[i], i + 1 < cycle->period ? phases[i + 1] : last);
  return changes / (double) cycle->period;
}

/* Takes over @found, which may be NULL. */
static gboolean
describe_cycle (LifeSearch *search, LifeCycle *found, LifeIdentity *identity)
{
  g_autoptr (LifeCycle) cycle = found;
  double heat;

  if (cycle == NULL)
    return FALSE;

  life_search_allow_time (search, INFINITY);
  heat = measure_heat (search, cycle);
  if (search->symmetry.n_maps > 0)
    identity->apgcode = life_cycle_to_apgcode (search, cycle);
  if (identity->apgcode == NULL && !life_search_go_on (search))
    return FALSE;

  identity->kind = life_cycle_get_kind (cycle);
  identity->period = cycle->period;
  identity->displacement = cycle->displacement;
  identity->heat = heat;
  identity->horizon = search->start.generation + (int64_t) cycle->period;
  return TRUE;
}

static LifeCycle *
find_return (LifeSearch *search, uint64_t limit)
{
  return life_cycle_find (search, search->board_stepper, &search->start,
                          MIN (limit, life_search_get_allowance (search, &search->start)));
}

/* One object that is astride a joined edge, or soon will be, is what it would be anywhere else. */
static LifeCycle *
find_lone_object (LifeSearch *search)
{
  if (!life_ground_is_joined (&search->ground) ||
      life_pattern_get_population (search->start.pattern) > 1024)
    return NULL;

  for (uint64_t window = 4; window <= 64; window *= 4)
    {
      g_auto (LifeBoard) board = { 0 };
      g_autoptr (LifeAsh) ash = NULL;

      life_board_set (&board, &search->start);
      ash = life_ash_find (search, &board, 0, window);
      if (ash != NULL && ash->objects->len == 1)
        return life_cycle_ref (g_array_index (ash->objects, LifeObject, 0).cycle);
    }
  return NULL;
}

static void
identify (LifeSearch *search, LifeIdentity *identity)
{
  const LifeCount population = life_pattern_get_population (search->start.pattern);
  g_auto (LifeSettlement) settlement = { 0 };
  g_auto (LifeGrowth) growth = { 0 };
  LifeCount remaining;
  uint64_t longest_period = 0;

  life_search_allow_time (search, 0.3);
  if (describe_cycle (search, find_lone_object (search), identity) ||
      describe_cycle (search, find_return (search, USUAL_PERIOD_LIMIT), identity))
    return;

  life_search_allow_time (search, 0.8);
  life_settle_or_grow (search, &settlement, &growth);
  if (life_growth_take_identity (&growth, identity))
    return;

  remaining = life_pattern_get_population (settlement.board.pattern);

  /* It may still have a long period, unless it has changed for good or is growing. */
  if (settlement.ash == NULL && remaining <= 4 * population)
    longest_period = UINT64_MAX;
  else if (settlement.ash != NULL && settlement.board.generation == search->start.generation)
    longest_period = settlement.period;

  life_search_allow_time (search, 1);
  if (describe_cycle (search, find_return (search, longest_period), identity))
    return;

  if (settlement.ash != NULL)
    {
      identity->kind = remaining == 0 ? LIFE_KIND_DIES : LIFE_KIND_SETTLES;
      identity->horizon = settlement.ash->board.generation + (int64_t) settlement.ash->window;

      /* Ships that circle a grid pass things that the window did not show. */
      if (life_ground_is_joined (&search->ground))
        identity->horizon += (int64_t) settlement.period;
    }
  identity->generation = settlement.board.generation;
  identity->population = remaining;
}

/* For a rule under which objects cannot be told apart: the whole pattern returns, dies or is not
 * known. */
static void
identify_whole (LifeSearch *search, LifeIdentity *identity)
{
  g_auto (LifeBoard) board = { 0 };

  life_search_allow_time (search, 0.6);
  if (describe_cycle (search, find_return (search, UINT64_MAX), identity))
    return;

  life_search_allow_time (search, 1);
  life_board_set (&board, &search->start);
  while (!life_pattern_is_empty (board.pattern) && life_search_get_allowance (search, &board) > 0)
    if (!life_search_advance (search, search->board_stepper, &board, 1))
      break;

  if (life_pattern_is_empty (board.pattern))
    identity->kind = LIFE_KIND_DIES;
  identity->generation = identity->horizon = board.generation;
  identity->population = life_pattern_get_population (board.pattern);
}

gboolean
life_identify (const LifeBoard *board,
               LifeEffort effort,
               LifeIdentity *identity,
               const LifeMonitor *monitor,
               GError **error)
{
  life_identity_clear (identity);
  if (!life_rule_can (board->rule, LIFE_ABILITY_IDENTIFY, error))
    return FALSE;

  g_autoptr (LifeSearch) search = life_search_new (board, effort, monitor);

  if (g_error_matches (search->error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED))
    return life_search_finish (search, error);

  if (life_rule_can (board->rule, LIFE_ABILITY_CENSUS, NULL))
    identify (search, identity);
  else
    identify_whole (search, identity);
  return life_search_finish (search, error);
}
