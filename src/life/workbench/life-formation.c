/* Cells that can share a neighbour start out as one object. Where such a group does not repeat, it
 * may be ships about to collide, and is tried as separate islands. Or it may be a part of something
 * larger, as a shuttle is without its blocks, and is joined with the nearest other group. */

#include "life-formation.h"

#include <glib/gi18n-lib.h>

#include "life-clusters.h"
#include "life-edit.h"
#include "life-live-cells.h"

#define MAX_PERIOD 1024
#define MAX_LANE_PERIOD 64
#define MAX_GAP 24
#define MAX_JOINS 64

typedef struct
{
  GArray *cells;
  LifeCycle *cycle; /* NULL until one is found */
  LifePoint corner;
} Member;

static void
clear_member (gpointer data)
{
  Member *member = data;

  g_array_unref (member->cells);
  g_clear_pointer (&member->cycle, life_cycle_unref);
}

static GArray *
list_members (GArray *cells, int64_t reach)
{
  g_autoptr (GPtrArray) clusters = life_cells_cluster (cells, reach);
  GArray *members = g_array_new (FALSE, FALSE, sizeof (Member));

  g_array_set_clear_func (members, clear_member);
  for (guint i = 0; i < clusters->len; i++)
    g_array_append_vals (members, &(Member){ g_array_ref (g_ptr_array_index (clusters, i)) }, 1);
  return members;
}

static gboolean
find_cycle (LifeSearch *search, Member *member, uint64_t limit)
{
  if (member->cycle == NULL)
    member->cycle = life_cells_find_cycle (search, member->cells, limit, &member->corner);
  return member->cycle != NULL;
}

/* Replaces a member with its islands, if they all repeat and one of them moves. */
static gboolean
split (LifeSearch *search, GArray *members, guint index)
{
  g_autoptr (GArray) islands = list_members (g_array_index (members, Member, index).cells, 1);
  gboolean moves = FALSE;

  for (guint i = 0; i < islands->len; i++)
    {
      Member *island = &g_array_index (islands, Member, i);

      if (!find_cycle (search, island, MAX_LANE_PERIOD))
        return FALSE;
      moves = moves || life_cycle_moves (island->cycle);
    }
  if (!moves)
    return FALSE;

  g_array_remove_index (members, index);
  g_array_insert_vals (members, index, islands->data, islands->len);
  g_array_set_clear_func (islands, NULL);
  return TRUE;
}

/* Leaves the joined member at *@index. Ships are passed over, as they only happen to be near. */
static gboolean
join_nearest (LifeSearch *search, GArray *members, guint *index)
{
  Member *member = &g_array_index (members, Member, *index);
  const LifeRect a = life_cells_get_bounds (member->cells);
  __int128 least = MAX_GAP + 1;
  guint nearest = *index;

  for (guint i = 0; i < members->len; i++)
    {
      Member *other = &g_array_index (members, Member, i);
      const LifeRect b = life_cells_get_bounds (other->cells);
      const __int128 gap = MAX (MAX ((__int128) a.left - b.right, (__int128) b.left - a.right),
                                MAX ((__int128) a.top - b.bottom, (__int128) b.top - a.bottom));

      if (i != *index && gap < least &&
          !(find_cycle (search, other, MAX_LANE_PERIOD) && life_cycle_moves (other->cycle)))
        {
          least = gap;
          nearest = i;
        }
    }
  if (nearest == *index)
    return FALSE;

  const GArray *cells = g_array_index (members, Member, nearest).cells;

  g_array_append_vals (member->cells, cells->data, cells->len);
  g_array_remove_index (members, nearest);
  *index -= nearest < *index;
  return TRUE;
}

static GArray *
find_members (LifeSearch *search, uint64_t max_period, GError **error)
{
  g_autoptr (GArray) cells = life_cells_from_pattern (search->start.pattern);
  g_autoptr (GArray) members = list_members (cells, LIFE_CONTACT_REACH);

  for (guint i = 0; i < members->len; i++)
    for (guint joins = 0; !find_cycle (search, &g_array_index (members, Member, i), max_period) &&
                          !split (search, members, i);
         joins++)
      if (!life_search_go_on (search) || joins == MAX_JOINS || !join_nearest (search, members, &i))
        {
          if (search->error != NULL)
            g_propagate_error (error, g_error_copy (search->error));
          else
            g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                                 _ ("Only spaceships, oscillators and still lifes can be moved "
                                    "through time, and some of these cells do not repeat"));
          return NULL;
        }
  return g_steal_pointer (&members);
}

/* Marks are left out, and the objects are on the open plane. */
static LifeSearch *
begin_search (const LifeBoard *board, const LifeMonitor *monitor, GError **error)
{
  if (!life_rule_can (board->rule, LIFE_ABILITY_IDENTIFY, error))
    return NULL;
  if (life_board_count_live_cells (board) > LIFE_MAX_FORMATION_CELLS)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("At most %d cells can be moved through time"), LIFE_MAX_FORMATION_CELLS);
      return NULL;
    }

  g_autoptr (LifeStore) store = life_store_new (0);
  g_auto (LifeBoard) plain = {
    life_pattern_copy_to (board->pattern, store),
    life_rule_with_topology (board->rule, &(LifeTopology){ LIFE_GRID_UNBOUNDED }, error),
    board->generation % 2,
  };

  if (plain.rule == NULL || !life_board_reduce_to_base (&plain, error) ||
      !life_store_check (store, error))
    return NULL;
  return life_search_new (&plain, (LifeEffort){ .generations = G_MAXINT32 }, monitor);
}

/* Returns FALSE if the member would leave the plane. */
static gboolean
add_shifted (GArray *cells, const Member *member, int64_t generations)
{
  const LifeCycle *cycle = member->cycle;
  const __int128 laps = generations / (int64_t) cycle->period;
  const __int128 x = member->corner.x + laps * cycle->displacement.x;
  const __int128 y = member->corner.y + laps * cycle->displacement.y;
  LifePoint offset;

  if (ABS (x) >= LIFE_LIMIT || ABS (y) >= LIFE_LIMIT)
    return FALSE;

  g_autoptr (GArray) phase = life_cells_from_pattern (
      life_cycle_get_phase (cycle, generations % (int64_t) cycle->period, &offset));

  for (guint i = 0; i < phase->len; i++)
    {
      const LifeListedCell *cell = life_cells_at (phase, i);

      life_cells_add (cells,
                      (LifePoint){ (int64_t) x + offset.x + cell->point.x,
                                   (int64_t) y + offset.y + cell->point.y },
                      cell->state);
    }
  return TRUE;
}

LifePattern *
life_formation_shift (const LifeBoard *board,
                      int64_t generations,
                      gboolean *met,
                      const LifeMonitor *monitor,
                      GError **error)
{
  g_return_val_if_fail (generations > -LIFE_LIMIT && generations < LIFE_LIMIT, NULL);

  if (life_rule_alternates (board->rule) && generations % 2 != 0)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                           _ ("Under this rule, the number of generations must be even"));
      return NULL;
    }

  g_autoptr (LifeSearch) search = begin_search (board, monitor, error);
  g_autoptr (GArray) members = search != NULL ? find_members (search, MAX_PERIOD, error) : NULL;
  g_autoptr (GArray) cells = life_cells_new ();

  if (members == NULL)
    return NULL;

  for (guint i = 0; i < members->len; i++)
    if (!add_shifted (cells, &g_array_index (members, Member, i), generations))
      {
        g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                             _ ("That would take a spaceship off the plane"));
        return NULL;
      }

  LifePattern *now = search->start.pattern;
  g_autoptr (LifePattern) shifted = life_cells_to_pattern (cells, search->store);
  g_auto (LifeBoard) run = { life_pattern_ref (generations < 0 ? shifted : now),
                             life_rule_ref (search->plane_rule), search->start.generation };

  if (!life_store_check (search->store, error) ||
      !life_stepper_advance (search->board_stepper, &run, (uint64_t) ABS (generations), monitor,
                             error))
    return NULL;

  *met = !life_pattern_equal (run.pattern, generations < 0 ? now : shifted);
  return life_pattern_copy_to (shifted, life_pattern_get_store (board->pattern));
}

static LifeLane
find_lane (const Member *ship)
{
  const LifeCycle *cycle = ship->cycle;
  LifeLane lane = { ship->corner, 0, 0, cycle->displacement, cycle->period };

  for (guint i = 0; i < cycle->phases->len; i++)
    {
      LifeRect bounds;

      life_pattern_get_bounds (g_ptr_array_index (cycle->phases, i), &bounds);
      lane.x += (double) (bounds.left + bounds.right + 1);
      lane.y += (double) (bounds.top + bounds.bottom + 1);
    }

  /* The mean is the place of half a period from now. */
  const double period = (double) cycle->period;

  lane.x = (lane.x - (double) cycle->displacement.x * (period - 1)) / (2 * period);
  lane.y = (lane.y - (double) cycle->displacement.y * (period - 1)) / (2 * period);
  return lane;
}

GArray *
life_formation_find_lanes (const LifeBoard *board, const LifeMonitor *monitor, GError **error)
{
  g_autoptr (LifeSearch) search = begin_search (board, monitor, error);
  g_autoptr (GArray) members =
      search != NULL ? find_members (search, MAX_LANE_PERIOD, error) : NULL;

  if (members == NULL)
    return NULL;

  GArray *lanes = g_array_new (FALSE, FALSE, sizeof (LifeLane));

  for (guint i = 0; i < members->len; i++)
    if (life_cycle_moves (g_array_index (members, Member, i).cycle))
      {
        const LifeLane lane = find_lane (&g_array_index (members, Member, i));

        g_array_append_val (lanes, lane);
      }
  return lanes;
}

LifeLaneOffset
life_lane_compare (const LifeLane *first, const LifeLane *second)
{
  const LifePoint a = first->displacement;
  const LifePoint b = second->displacement;
  const double x = (double) (second->cell.x - first->cell.x) + second->x - first->x;
  const double y = (double) (second->cell.y - first->cell.y) + second->y - first->y;
  const double first_period = (double) first->period;
  const double second_period = (double) second->period;
  const double aside = (double) a.x * y - (double) a.y * x;
  const int64_t turn = a.x * b.y - a.y * b.x;

  if (turn != 0)
    return (LifeLaneOffset){
      LIFE_COURSE_CROSSING, 0,
      ((x * (double) b.y - y * (double) b.x) * first_period + aside * second_period) / (double) turn
    };

  const double lanes =
      aside / (double) life_greatest_common_divisor ((uint64_t) ABS (a.x), (uint64_t) ABS (a.y));
  const double ahead = x * (double) a.x + y * (double) a.y;
  const double first_speed = (double) (a.x * a.x + a.y * a.y) / first_period;
  const double second_speed = (double) (a.x * b.x + a.y * b.y) / second_period;

  if (second_speed > 0)
    return (LifeLaneOffset){ LIFE_COURSE_SAME, lanes, ahead / first_speed };
  return (LifeLaneOffset){ LIFE_COURSE_OPPOSITE, lanes, ahead / (first_speed - second_speed) };
}
