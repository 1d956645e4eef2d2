/* Lay a gun over itself as it is one period later, or a puffer likewise but moved back. The engine
 * covers itself, with all its smoke, and so does each stream, except at its far end. Only ordinary
 * objects are left over on either side: the ends, and whatever else the start left lying about. The
 * later side has more of them, and those are what is emitted. A wick cannot be taken apart so, but
 * there what is left over stays the same.
 *
 * As long as the leftovers run as they would alone, the rest goes on covering itself, and so
 * repeats. life-horizon.c tells for how long that has to be seen to be true for ever. */

#include "life-wake.h"

#include <math.h>

#include "life-cells.h"
#include "life-edit.h"
#include "life-gain.h"
#include "life-horizon.h"

#define MAX_LEFTOVER_CELLS 200000
#define MAX_WIDENINGS 2
#define MANY_PERIODS 16

/* In generations. An object that was cut in two fails the first; a piece of an engine, the second.
 */
#define SHORT_TRIAL 8
#define LONG_TRIAL 128

/* The longer ones are for such as Corderships, whose debris lingers far behind them. */
static const uint64_t WINDOWS[] = { 32, 200, 1000 };

enum
{
  EARLIER,
  LATER,
  N_SIDES,
};

struct LifeWake
{
  LifeCourse engine;
  LifeBoard boards[N_SIDES];
  LifePattern *difference;
  LifePattern *leftovers[N_SIDES];
  LifeAsh *ashes[N_SIDES]; /* of the leftovers; NULL for a wick */
  GArray *emissions;
  double n_periods; /* for which it has to be watched */
};

static LifePattern *
find_difference (LifePattern *a, LifePattern *b)
{
  g_autoptr (LifePattern) of_a = life_pattern_combine (a, LIFE_COMBINE_UNLIKE, b);
  g_autoptr (LifePattern) of_b = life_pattern_combine (b, LIFE_COMBINE_UNLIKE, a);

  return life_pattern_combine (of_a, LIFE_COMBINE_OR, of_b);
}

/* @pattern, which is of the wake's own generation, run alone. NULL if the search stopped. */
static LifePattern *
run (LifeSearch *search, const LifeWake *wake, LifePattern *pattern, uint64_t generations)
{
  const LifeBoard *like = &wake->boards[EARLIER];
  g_auto (LifeBoard) board = { life_pattern_ref (pattern), life_rule_ref (like->rule),
                               like->generation };

  return life_search_advance (search, search->board_stepper, &board, generations)
             ? life_pattern_ref (board.pattern)
             : NULL;
}

/* Whether, after @generations, the sides still differ just as they should. If so, the board
 * then goes to @last, unless that is NULL. */
static gboolean
holds (LifeSearch *search, const LifeWake *wake, uint64_t generations, LifePattern **last)
{
  const LifePoint back = wake->engine.displacement;
  g_autoptr (LifePattern) earlier = run (search, wake, wake->boards[EARLIER].pattern, generations);
  g_autoptr (LifePattern) ahead =
      earlier != NULL ? run (search, wake, earlier, wake->engine.period) : NULL;

  if (ahead == NULL)
    return FALSE;

  g_autoptr (LifePattern) later = life_pattern_translate (ahead, -back.x, -back.y);
  g_autoptr (LifePattern) reached = life_pattern_ref (earlier);
  LifePattern **sides[N_SIDES] = { &earlier, &later };

  for (int side = 0; side < N_SIDES && wake->ashes[LATER] != NULL; side++)
    {
      g_autoptr (LifePattern) whole = g_steal_pointer (sides[side]);
      g_autoptr (LifePattern) alone = run (search, wake, wake->leftovers[side], generations);
      g_autoptr (LifePattern) missing =
          alone != NULL ? life_pattern_combine (alone, LIFE_COMBINE_UNLIKE, whole) : NULL;

      if (missing == NULL || !life_pattern_is_empty (missing))
        return FALSE;
      *sides[side] = life_pattern_combine (whole, LIFE_COMBINE_SUBTRACT, alone);
    }

  g_autoptr (LifePattern) difference = find_difference (earlier, later);

  if (!life_search_go_on (search) ||
      !(wake->ashes[LATER] != NULL ? life_pattern_is_empty (difference)
                                   : life_pattern_equal (difference, wake->difference)))
    return FALSE;

  if (last != NULL)
    *last = g_steal_pointer (&reached);
  return TRUE;
}

/* Moves cells from @rest to @zone: those within @reach of it, and all that touch those. */
static void
spread (GArray *zone, LifeEnvelope *rest, int reach)
{
  const guint n_old = zone->len;

  for (guint i = 0; i < zone->len && zone->len <= MAX_LEFTOVER_CELLS; i++)
    {
      const LifePoint from = life_cells_at (zone, i)->point;
      const int radius = i < n_old ? reach : 1;

      for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++)
          if (life_envelope_take (rest, (LifePoint){ from.x + dx, from.y + dy }))
            life_cells_add (zone, (LifePoint){ from.x + dx, from.y + dy }, 1);
    }
}

/* Whether the leftovers go on within the board as they do without it. */
static gboolean
run_alone (LifeSearch *search, const LifeWake *wake, uint64_t generations)
{
  for (int side = 0; side < N_SIDES; side++)
    {
      g_autoptr (LifePattern) alone = run (search, wake, wake->leftovers[side], generations);
      g_autoptr (LifePattern) whole = run (search, wake, wake->boards[side].pattern, generations);
      g_autoptr (LifePattern) missing =
          alone != NULL && whole != NULL ? life_pattern_combine (alone, LIFE_COMBINE_UNLIKE, whole)
                                         : NULL;

      if (missing == NULL || !life_pattern_is_empty (missing))
        return FALSE;
    }
  return TRUE;
}

/* An object may have an island that the other side happens to cover, so the zone is widened. */
static gboolean
cut_leftovers (LifeSearch *search, LifeWake *wake)
{
  const LifeBoard *board = &wake->boards[EARLIER];
  g_autoptr (GArray) zone = life_cells_from_pattern (wake->difference);
  g_autoptr (LifeEnvelope) rest = life_envelope_new ();
  g_auto (LifeBoard) common = { life_pattern_combine (board->pattern, LIFE_COMBINE_SUBTRACT,
                                                      wake->difference),
                                life_rule_ref (board->rule), board->generation };
  GError *error = NULL;

  if (!life_envelope_record (rest, search->board_stepper, &common, 0, NULL, &search->monitor,
                             &error))
    return life_search_stop (search, error);

  for (int widening = 0; widening <= MAX_WIDENINGS; widening++)
    {
      spread (zone, rest, widening == 0 ? 1 : 2);
      if (zone->len > MAX_LEFTOVER_CELLS)
        break;

      g_autoptr (LifePattern) mask = life_cells_to_pattern (zone, search->store);

      for (int side = 0; side < N_SIDES; side++)
        {
          g_clear_pointer (&wake->leftovers[side], life_pattern_unref);
          wake->leftovers[side] =
              life_pattern_combine (wake->boards[side].pattern, LIFE_COMBINE_AND, mask);
        }
      if (run_alone (search, wake, SHORT_TRIAL))
        return run_alone (search, wake, LONG_TRIAL);
    }
  return FALSE;
}

/* A wrong displacement leaves a whole engine over. This sees that sooner than looking for objects.
 */
static gboolean
grow_alone (LifeSearch *search, const LifeWake *wake)
{
  g_autoptr (LifePattern) now = life_pattern_ref (wake->leftovers[EARLIER]);
  LifeCount gain = 0;

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (LifePattern) before = g_steal_pointer (&now);

      now = run (search, wake, before, wake->engine.period);
      if (now == NULL || life_pattern_get_population (now) <= life_pattern_get_population (before))
        return FALSE;

      const LifeCount next =
          life_pattern_get_population (now) - life_pattern_get_population (before);

      if (i > 0 && next != gain)
        return FALSE;
      gain = next;
    }
  return TRUE;
}

static gboolean
find_objects (LifeSearch *search, LifeWake *wake, int side)
{
  for (size_t i = 0; i < G_N_ELEMENTS (WINDOWS) && wake->ashes[side] == NULL; i++)
    {
      g_auto (LifeBoard) board = { 0 };

      life_board_set (&board, &wake->boards[EARLIER]);
      life_board_take_pattern (&board, life_pattern_ref (wake->leftovers[side]));
      wake->ashes[side] = life_ash_find (search, &board, WINDOWS[i] / 4, WINDOWS[i]);
    }
  return wake->ashes[side] != NULL;
}

/* The fixed end has to be still or blink. A busier one may be a gun that fires at a fleeing ship.
 */
static gboolean
is_wick (LifeSearch *search, const LifeWake *wake)
{
  const LifePoint moved = wake->engine.displacement;

  return (moved.x != 0 || moved.y != 0) &&
         life_pattern_get_population (wake->boards[LATER].pattern) >
             life_pattern_get_population (wake->boards[EARLIER].pattern) &&
         holds (search, wake, 2, NULL);
}

/* Each box covers the object's way from the wake's generation to the ash's. */
static void
add_ends (GArray *ends, const LifeAsh *ash, int64_t generation)
{
  for (guint i = 0; i < ash->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (ash->objects, LifeObject, i);
      const LifeCycle *cycle = object->cycle;
      const LifePoint at = object->anchor.cell;
      LifePoint back;

      life_cycle_get_phase (cycle, generation - ash->board.generation, &back);

      const LifeCourse end = {
        { at.x + cycle->reach.left + MIN (back.x, 0), at.y + cycle->reach.top + MIN (back.y, 0),
          at.x + cycle->reach.right + MAX (back.x, 0),
          at.y + cycle->reach.bottom + MAX (back.y, 0) },
        cycle->period,
        cycle->displacement,
      };

      g_array_append_val (ends, end);
    }
}

static double
count_periods (const LifeWake *wake)
{
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (LifeCourse));
  LifeCourse fixed_end = { .period = 2 };

  if (wake->ashes[LATER] != NULL)
    for (int side = 0; side < N_SIDES; side++)
      add_ends (ends, wake->ashes[side], wake->boards[EARLIER].generation);
  else if (life_pattern_get_bounds (wake->difference, &fixed_end.box))
    g_array_append_val (ends, fixed_end);

  return ceil (life_horizon_find (&wake->engine, ends) / (double) wake->engine.period);
}

LifeWake *
life_wake_find (LifeSearch *search,
                const LifeBoard *board,
                const LifeBoard *later,
                LifePoint displacement)
{
  g_autoptr (LifeWake) wake = g_new0 (LifeWake, 1);
  LifePattern *moved = life_pattern_translate (later->pattern, -displacement.x, -displacement.y);

  wake->engine.period = (uint64_t) (later->generation - board->generation);
  wake->engine.displacement = displacement;
  life_board_set (&wake->boards[EARLIER], board);
  life_board_set (&wake->boards[LATER], board);
  life_board_take_pattern (&wake->boards[LATER], moved);
  wake->difference = find_difference (board->pattern, moved);

  /* Beyond this, differences of coordinates could overflow. */
  if (!life_pattern_get_bounds (board->pattern, &wake->engine.box) ||
      MAX (life_rect_width (&wake->engine.box), life_rect_height (&wake->engine.box)) >
          LIFE_LIMIT ||
      life_pattern_is_empty (wake->difference) ||
      life_pattern_get_population (wake->difference) > MAX_LEFTOVER_CELLS)
    return NULL;

  if (cut_leftovers (search, wake) && !grow_alone (search, wake) &&
      find_objects (search, wake, EARLIER) && find_objects (search, wake, LATER))
    wake->emissions = life_gain_count (search, wake->ashes[EARLIER], wake->ashes[LATER]);

  if (wake->emissions == NULL)
    {
      for (int side = 0; side < N_SIDES; side++)
        g_clear_pointer (&wake->ashes[side], life_ash_free);
      if (!is_wick (search, wake))
        return NULL;
      wake->emissions = g_array_new (FALSE, FALSE, sizeof (LifeEmission));
    }

  wake->n_periods = count_periods (wake);
  return isfinite (wake->n_periods) ? g_steal_pointer (&wake) : NULL;
}

void
life_wake_free (LifeWake *wake)
{
  for (int side = 0; side < N_SIDES; side++)
    {
      life_board_clear (&wake->boards[side]);
      g_clear_pointer (&wake->leftovers[side], life_pattern_unref);
      g_clear_pointer (&wake->ashes[side], life_ash_free);
    }
  g_clear_pointer (&wake->emissions, g_array_unref);
  life_pattern_unref (wake->difference);
  g_free (wake);
}

/* Whether the engine and its streams repeat in 1/@parts of the wake's period. In @board all the
 * leftovers are out of @area. */
static gboolean
repeats_sooner (LifeSearch *search,
                const LifeWake *wake,
                LifePattern *board,
                const LifeRect *area,
                int64_t parts)
{
  const LifePoint moved = wake->engine.displacement;
  const uint64_t period = wake->engine.period / (uint64_t) parts;

  if (wake->engine.period % (uint64_t) parts != 0 || moved.x % parts != 0 || moved.y % parts != 0 ||
      (period % 2 != 0 && life_rule_alternates (search->start.rule)))
    return FALSE;
  for (guint i = 0; i < wake->emissions->len; i++)
    if (g_array_index (wake->emissions, LifeEmission, i).count % parts != 0)
      return FALSE;

  g_autoptr (LifePattern) ahead = run (search, wake, board, period);

  if (ahead == NULL)
    return FALSE;

  g_autoptr (LifePattern) later =
      life_pattern_translate (ahead, -moved.x / parts, -moved.y / parts);
  g_autoptr (LifePattern) difference = find_difference (board, later);
  g_autoptr (LifePattern) inside = life_pattern_clip (difference, area);

  return life_pattern_is_empty (inside);
}

gboolean
life_wake_confirm (LifeSearch *search, LifeWake *wake, LifeIdentity *identity)
{
  const LifeBoard *board = &wake->boards[EARLIER];
  const LifePoint moved = wake->engine.displacement;
  const int64_t period = (int64_t) wake->engine.period;
  g_autoptr (LifePattern) last = NULL;

  if ((wake->n_periods + 1) * (double) period >
      (double) MIN (life_search_get_allowance (search, board), LIFE_LIMIT / 2))
    return FALSE;

  const int64_t n_periods = (int64_t) wake->n_periods;

  /* Most wrong guesses fail within two periods, so a short run comes first. */
  if ((n_periods > MANY_PERIODS && !holds (search, wake, 2 * wake->engine.period, NULL)) ||
      !holds (search, wake, (uint64_t) (n_periods * period), &last))
    return FALSE;

  const LifeRect *box = &wake->engine.box;
  const LifeRect area = { box->left + n_periods * moved.x, box->top + n_periods * moved.y,
                          box->right + n_periods * moved.x, box->bottom + n_periods * moved.y };
  int64_t parts = period;

  while (parts > 1 && !repeats_sooner (search, wake, last, &area, parts))
    parts--;
  if (!life_search_go_on (search))
    return FALSE;

  for (guint i = 0; i < wake->emissions->len; i++)
    g_array_index (wake->emissions, LifeEmission, i).count /= parts;
  *identity = (LifeIdentity){
    .kind = moved.x != 0 || moved.y != 0 ? LIFE_KIND_PUFFER : LIFE_KIND_GUN,
    .period = (uint64_t) (period / parts),
    .displacement = { moved.x / parts, moved.y / parts },
    .emissions = g_steal_pointer (&wake->emissions),
    .horizon = board->generation + (n_periods + 1) * period,
  };
  return TRUE;
}
