/* On the streets every route is safe, so the only question is which fills the board soonest.
 *
 * The shortest route to each food is a poor answer. It walls off pockets of free cells, and food
 * that lands in one takes most of a lap of the body to reach. So a route is priced at its own moves
 * plus a multiple of the mean distance from its end to where the next food may land.
 *
 * Two drafts are made: the shortest route, which suits an empty board, and a sweep that visits each
 * free block that it passes and so walls off nothing, which suits a full one. Each is then reviewed
 * from the head on. At every fork the other exit is tried, followed by the shortest way to a meal,
 * and the cheaper route is kept. That adds detours through pockets to the first draft, and short
 * cuts to the second. The cheaper result is followed.
 *
 * A move has time for only so many trials, and the review goes on in later moves. A route is only
 * ever exchanged for a cheaper one, so the snake does arrive. */

#include "snake-planner.h"

#include "snake-search.h"

/* Prices are whole numbers, so that a game is the same on every machine. */
#define MOVE_PRICE 1000
#define UNAFFORDABLE (G_MAXINT64 / 2)

/* More than a move, since a pocket costs again with each food until it is opened. Tuned on 30×30.
 */
#define NEXT_MOVE_PRICE 2000

/* A trial searches the board twice, so a review gets this many trials divided by the area. */
#define REVIEW_EFFORT 60000

/* The cells of a block that is stretched both ways. */
#define MAX_BLOCK_CELLS 8

typedef struct
{
  int64_t price;
  guint n_reviewed; /* moves, from the first */
} Appraisal;

struct SnakePlanner
{
  const SnakeWays *streets;
  Appraisal appraisal; /* of the route being followed */
  SnakeSearch search;
  SnakePosition start;
  SnakePosition fork;
  SnakePosition end;
  GArray *sweep;
  GArray *branch;
};

SnakePlanner *
snake_planner_new (const SnakeGame *game)
{
  SnakePlanner *planner = g_new0 (SnakePlanner, 1);

  snake_position_init (&planner->start, game);
  snake_position_init (&planner->fork, game);
  snake_position_init (&planner->end, game);
  snake_search_init (&planner->search, planner->start.area);
  planner->sweep = g_array_new (FALSE, FALSE, sizeof (SnakeCell));
  planner->branch = g_array_new (FALSE, FALSE, sizeof (SnakeCell));

  return planner;
}

void
snake_planner_free (SnakePlanner *planner)
{
  snake_position_clear (&planner->start);
  snake_position_clear (&planner->fork);
  snake_position_clear (&planner->end);
  snake_search_clear (&planner->search);
  g_array_unref (planner->sweep);
  g_array_unref (planner->branch);
  g_free (planner);
}

/* The price of taking @route from @position, not counting the moves that led there. */
static int64_t
get_price (SnakePlanner *planner, const SnakePosition *position, const GArray *route)
{
  const int64_t price = (int64_t) route->len * MOVE_PRICE;

  snake_position_copy (&planner->end, position);
  snake_position_follow (&planner->end, route);

  const int32_t n_free = planner->end.area - planner->end.length;

  if (n_free == 0)
    return price;

  const int64_t sum =
      snake_search_sum_distances (&planner->search, planner->streets, &planner->end);

  return sum < 0 ? UNAFFORDABLE : price + sum * NEXT_MOVE_PRICE / n_free;
}

/* The sweep */

static gboolean
is_block_open (const SnakeWays *streets, const SnakePosition *position, SnakeCell cell)
{
  for (int32_t i = 0; i < MAX_BLOCK_CELLS; i++, cell = streets->exits[cell][SNAKE_EXIT_INNER])
    if (!snake_position_is_open (position, cell, 1))
      return FALSE;

  return TRUE;
}

/* Depth first: into a fresh block if there is one, else on round this one, else back out. */
static SnakeCell
get_sweep_exit (const SnakeWays *streets, const SnakePosition *position)
{
  const SnakeCell inner = streets->exits[position->head][SNAKE_EXIT_INNER];
  const SnakeCell outer = streets->exits[position->head][SNAKE_EXIT_OUTER];

  if (!snake_position_can_enter (position, outer))
    return inner;
  if (!snake_position_can_enter (position, inner))
    return outer;
  if (outer == streets->spare_corner)
    return snake_position_is_meal (position, outer, 1) ? outer : inner;

  return is_block_open (streets, position, outer) ? outer : inner;
}

/* Fails if a lap passes no meal, which is then in a pocket. */
static gboolean
draft_sweep (SnakePlanner *planner, GArray *route)
{
  SnakePosition *position = &planner->end;

  g_array_set_size (route, 0);
  snake_position_copy (position, &planner->start);
  while (position->length == planner->start.length && position->now < position->area)
    {
      const SnakeCell cell = get_sweep_exit (planner->streets, position);

      g_array_append_val (route, cell);
      snake_position_move (position, cell);
    }

  return position->length > planner->start.length;
}

/* The review */

static SnakeCell
get_other_exit (const SnakeWays *streets, SnakeCell cell, SnakeCell taken)
{
  const SnakeCell *exits = streets->exits[cell];

  return exits[exits[SNAKE_EXIT_INNER] == taken ? SNAKE_EXIT_OUTER : SNAKE_EXIT_INNER];
}

/* Makes the branch that leaves the fork by @exit, and returns its price. */
static int64_t
try_branch (SnakePlanner *planner, SnakeCell exit)
{
  g_array_set_size (planner->branch, 0);
  g_array_append_val (planner->branch, exit);
  snake_position_copy (&planner->end, &planner->fork);
  snake_position_move (&planner->end, exit);
  if (planner->end.length == planner->fork.length &&
      !snake_search_find_meal (&planner->search, planner->streets, &planner->end, SNAKE_ANY_MEAL,
                               planner->branch))
    return UNAFFORDABLE;

  return get_price (planner, &planner->fork, planner->branch);
}

static void
review (SnakePlanner *planner, GArray *route, Appraisal *appraisal)
{
  SnakePosition *fork = &planner->fork;
  int32_t trials_left = REVIEW_EFFORT / fork->area;
  guint i = 0;

  snake_position_copy (fork, &planner->start);
  for (; i < route->len && trials_left > 0; i++)
    {
      const SnakeCell other =
          get_other_exit (planner->streets, fork->head, g_array_index (route, SnakeCell, i));

      if (i >= appraisal->n_reviewed && snake_position_can_enter (fork, other))
        {
          const int64_t price = (int64_t) i * MOVE_PRICE + try_branch (planner, other);

          trials_left--;
          if (price < appraisal->price)
            {
              appraisal->price = price;
              g_array_set_size (route, i);
              g_array_append_vals (route, planner->branch->data, planner->branch->len);
            }
        }
      snake_position_move (fork, g_array_index (route, SnakeCell, i));
    }
  appraisal->n_reviewed = i;
}

static Appraisal
appraise (SnakePlanner *planner, GArray *draft)
{
  Appraisal appraisal = { .price = get_price (planner, &planner->start, draft) };

  review (planner, draft, &appraisal);

  return appraisal;
}

/* Planning */

/* A bonus expires, so it gets the shortest route, which is not improved later. */
static gboolean
plan_for_bonus (SnakePlanner *planner, GArray *route)
{
  const SnakeCell bonus = snake_game_get_foods (planner->start.game)->bonus;

  g_array_set_size (route, 0);

  return bonus != SNAKE_NO_CELL &&
         snake_search_find_meal (&planner->search, planner->streets, &planner->start, bonus,
                                 route) &&
         get_price (planner, &planner->start, route) < UNAFFORDABLE;
}

static gboolean
plan_for_food (SnakePlanner *planner, GArray *route)
{
  g_array_set_size (route, 0);
  planner->appraisal.price = UNAFFORDABLE;
  if (snake_search_find_meal (&planner->search, planner->streets, &planner->start, SNAKE_ANY_MEAL,
                              route))
    planner->appraisal = appraise (planner, route);

  if (draft_sweep (planner, planner->sweep))
    {
      const Appraisal appraisal = appraise (planner, planner->sweep);

      if (appraisal.price < planner->appraisal.price)
        {
          planner->appraisal = appraisal;
          g_array_set_size (route, 0);
          g_array_append_vals (route, planner->sweep->data, planner->sweep->len);
        }
    }

  return planner->appraisal.price < UNAFFORDABLE;
}

/* For when each route found ends in the trap at the spare corner. Sweeping on takes in more blocks,
 * which puts the tail further ahead by the next lap. */
static void
plan_to_wait (SnakePlanner *planner, GArray *route)
{
  SnakeCell cell = get_sweep_exit (planner->streets, &planner->start);
  const SnakeCell other = get_other_exit (planner->streets, planner->start.head, cell);

  if (snake_position_is_meal (&planner->start, cell, 1) &&
      snake_position_can_enter (&planner->start, other))
    cell = other;
  g_array_set_size (route, 0);
  g_array_append_val (route, cell);
}

void
snake_planner_plan (SnakePlanner *planner, const SnakeWays *streets, GArray *route)
{
  planner->streets = streets;
  snake_position_read (&planner->start, 0);

  if (plan_for_bonus (planner, route))
    planner->appraisal.n_reviewed = route->len;
  else if (!plan_for_food (planner, route))
    plan_to_wait (planner, route);
}

void
snake_planner_continue (SnakePlanner *planner, GArray *route)
{
  planner->appraisal.price -= MOVE_PRICE;
  planner->appraisal.n_reviewed--;
  if (planner->appraisal.n_reviewed < route->len)
    {
      snake_position_read (&planner->start, 0);
      review (planner, route, &planner->appraisal);
    }
}
