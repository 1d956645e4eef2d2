/* A difference can heal, so the first one cannot be found by bisection: both sides are stepped, and
 * compared as they go. They share a store, in which equal squares are one node, so a comparison
 * costs only as much as the difference.
 *
 * Three things shorten the search. Equal boards under one rule stay equal until the next edit. A
 * difference spreads no faster than light, so the generations before it could reach the mask are
 * leapt over. And once both sides are back where they were (Brent's cycle detection), nothing new
 * will happen before the next edit. */

#include "viv-parting.h"

#include "life-stepper.h"

#define NO_EDIT INT64_MAX
#define MAX_REACH (INT64_C (1) << 30)

typedef struct
{
  LifeStepper *stepper;
  LifeBoard board;
  GPtrArray *eras;       /* VivTimeline: those still to come, newest first */
  LifePattern *landmark; /* an earlier board, to see a cycle by */
} Side;

typedef struct
{
  LifeStore *store;
  LifePattern *mask;
  Side sides[VIV_N_SIDES];
  int64_t landmark_generation;
  uint64_t n_checks; /* since the last edit */
} Search;

static void
search_clear (Search *search)
{
  for (Side *side = search->sides; side < search->sides + VIV_N_SIDES; side++)
    {
      life_stepper_free (side->stepper);
      life_board_clear (&side->board);
      g_ptr_array_unref (side->eras);
      g_clear_pointer (&side->landmark, life_pattern_unref);
    }
  g_clear_pointer (&search->mask, life_pattern_unref);
  life_store_unref (search->store);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static int64_t
get_next_edit (const Side *side)
{
  const GPtrArray *eras = side->eras;

  return eras->len > 0 ? viv_timeline_get_generation (g_ptr_array_index (eras, eras->len - 1))
                       : NO_EDIT;
}

static gboolean
go_to (Search *search, Side *side, int64_t generation, const LifeMonitor *monitor, GError **error)
{
  while (get_next_edit (side) <= generation)
    {
      VivTimeline *era = g_ptr_array_steal_index (side->eras, side->eras->len - 1);
      const VivEdit *edit = viv_timeline_get_edit (era);

      /* Without the board that an edit led to, it is made again from the one before. */
      if (!viv_timeline_dup_board (era, &side->board))
        {
          life_board_take_pattern (&side->board,
                                   life_pattern_copy_to (side->board.pattern, search->store));
          if (!life_store_check (search->store, error) ||
              !life_stepper_advance (side->stepper, &side->board,
                                     (uint64_t) (edit->board.generation - side->board.generation),
                                     monitor, error))
            return FALSE;
          viv_edit_apply (edit, &side->board);
        }
      search->n_checks = 0;
    }

  life_board_take_pattern (&side->board, life_pattern_copy_to (side->board.pattern, search->store));
  return life_store_check (search->store, error) &&
         life_stepper_advance (side->stepper, &side->board,
                               (uint64_t) (generation - side->board.generation), monitor, error);
}

static gboolean
has_cycled (Search *search, int64_t generation)
{
  /* Some rules step differently at odd generations. */
  gboolean same = search->n_checks > 0 && (generation - search->landmark_generation) % 2 == 0;

  for (const Side *side = search->sides; side < search->sides + VIV_N_SIDES; side++)
    same = same && life_pattern_equal (side->landmark, side->board.pattern);

  search->n_checks++;
  if ((search->n_checks & (search->n_checks - 1)) != 0)
    return same;

  search->landmark_generation = generation;
  for (Side *side = search->sides; side < search->sides + VIV_N_SIDES; side++)
    {
      g_clear_pointer (&side->landmark, life_pattern_unref);
      side->landmark = life_pattern_ref (side->board.pattern);
    }
  return same;
}

static gboolean
is_within (LifePattern *cells, const LifeRect *area, int64_t reach)
{
  const LifeRect grown = { MAX (area->left - reach, -LIFE_LIMIT),
                           MAX (area->top - reach, -LIFE_LIMIT),
                           MIN (area->right + reach, LIFE_LIMIT - 1),
                           MIN (area->bottom + reach, LIFE_LIMIT - 1) };
  g_autoptr (LifePattern) near = life_pattern_clip (cells, &grown);

  return !life_pattern_is_empty (near);
}

/* How many generations on the mask must next be looked at. */
static int64_t
get_safe_stride (const Search *search, LifePattern *differing)
{
  const LifeRule *rule = search->sides[0].board.rule;
  const LifeGridKind grid = life_rule_get_topology (rule)->kind;
  int64_t clear = 0; /* no difference is this close to the mask */
  LifeRect area;

  if (!life_rule_equal (rule, search->sides[1].board.rule))
    return 1;
  if (life_pattern_is_empty (differing))
    return NO_EDIT;

  /* A difference can cross a joined edge, so distance gives no bound there. */
  if ((grid != LIFE_GRID_UNBOUNDED && grid != LIFE_GRID_PLANE) ||
      !life_pattern_get_bounds (search->mask, &area))
    return 1;

  for (int64_t reach = 1; reach <= MAX_REACH && !is_within (differing, &area, reach); reach *= 2)
    clear = reach;
  return 1 + clear / life_rule_get_range (rule);
}

/* Sets the result if the sides differ now. Otherwise gives the next generation to look at. */
static gboolean
check (Search *search, VivParting *parting, int64_t *next, GError **error)
{
  const Side *sides = search->sides;
  const int64_t now = sides[0].board.generation;
  const int64_t edit = MIN (get_next_edit (&sides[0]), get_next_edit (&sides[1]));
  g_autoptr (VivDifference) difference =
      viv_difference_new (search->store, sides[0].board.pattern, sides[1].board.pattern, error);

  if (difference == NULL)
    return FALSE;

  g_autoptr (LifePattern) counted =
      search->mask ? life_pattern_combine (difference->all, LIFE_COMBINE_AND, search->mask)
                   : life_pattern_ref (difference->all);

  if (life_pattern_get_bounds (counted, &parting->bounds))
    parting->generation = now;
  else
    {
      const int64_t stride =
          has_cycled (search, now) ? NO_EDIT : get_safe_stride (search, difference->all);

      *next = stride < edit - now ? now + stride : edit;
    }

  return life_store_check (search->store, error);
}

gboolean
viv_parting_find (VivParting *parting, const LifeMonitor *monitor, GError **error)
{
  g_auto (Search) search = { life_store_new (0) };

  parting->start = 0;
  parting->generation = VIV_NEVER_PART;
  if (parting->mask != NULL)
    search.mask = life_pattern_copy_to (parting->mask, search.store);

  for (size_t i = 0; i < VIV_N_SIDES; i++)
    {
      Side *side = &search.sides[i];

      side->stepper = life_stepper_new (LIFE_ENGINE_AUTO, 0);
      side->eras = g_ptr_array_new ();
      for (VivTimeline *era = parting->timelines[i]; era != NULL; era = viv_timeline_get_past (era))
        g_ptr_array_add (side->eras, era);
      parting->start = MAX (parting->start, get_next_edit (side));
    }

  for (int64_t next = parting->start; next != NO_EDIT && parting->generation == VIV_NEVER_PART;)
    {
      parting->reached = next;
      if (!life_monitor_report (monitor, 0, error) ||
          !go_to (&search, &search.sides[0], next, monitor, error) ||
          !go_to (&search, &search.sides[1], next, monitor, error) ||
          !check (&search, parting, &next, error))
        return FALSE;
      life_store_tidy (search.store);
    }

  return TRUE;
}
