/* The forager takes the shortest route to a meal if, having eaten, it could still get back on to
 * its own trail. Otherwise it plays for time, by the move that has the longest way back: that packs
 * the body tight while the tail opens up new routes.
 *
 * It first plans as though all that might go wrong will: a rival takes each cell that it can get to
 * as soon, living walls stand wherever they are due soon, and new food lands on the way back and
 * holds up the tail. Only if that leaves no escape does it plan on the board as it is. */

#include "snake-forager.h"

#include <string.h>

#include "snake-random.h"
#include "snake-search.h"

#define FORECAST_TICKS 4
#define CAUTIOUS_SLACK 2

/* The room that the snake wants to be sure of against a rival, in lengths of its body. */
#define TERRITORY_LENGTHS 2

/* A hungry snake may be going round in a circle, or racing a glider that it can never pass. So once
 * it is restless it waits by random moves, and among things that move it hesitates now and then.
 * After DESPERATE_LAPS times the area in moves, it eats at any risk. */
#define HESITATION_ODDS 8
#define DESPERATE_LAPS 20

/* A weaker computer is slow to notice food: after any meal it drifts for this many moves, for each
 * ten cells of the board's width and height. */
static const int32_t drift_moves[] = {
  [SNAKE_STRENGTH_HARD] = 0,
  [SNAKE_STRENGTH_MEDIUM] = 2,
  [SNAKE_STRENGTH_EASY] = 5,
};

struct SnakeForager
{
  const SnakeGame *game;
  int32_t player;
  SnakeStrength strength;
  SnakeWays all_ways;
  SnakeSearch search;
  SnakeSearch rival_search;
  SnakePosition start;
  SnakePosition end;
  uint8_t *stirred;
  SnakeRandom random;
  int32_t slack;
  int32_t fed_length; /* the length when it was last seen to change, */
  int64_t fed_move;   /* and the move */
  int32_t n_meals;    /* of both snakes, */
  int64_t meal_move;  /* and the move at which that was seen to change */
};

/* The rating of a move made while no food is safe. Fields are compared in order. */
typedef struct
{
  gboolean escapes;
  int32_t room;
  int32_t preference;
} Merit;

SnakeForager *
snake_forager_new (const SnakeGame *game, int32_t player, SnakeStrength strength)
{
  SnakeForager *forager = g_new0 (SnakeForager, 1);

  forager->game = game;
  forager->player = player;
  forager->strength = strength;
  forager->random.state = (uint64_t) player;
  snake_ways_init_all (&forager->all_ways, &snake_game_get_board (game)->grid);
  snake_position_init (&forager->start, game);
  snake_position_init (&forager->end, game);
  snake_search_init (&forager->search, forager->start.area);
  snake_search_init (&forager->rival_search, forager->start.area);
  forager->stirred = g_new (uint8_t, forager->start.area);

  return forager;
}

void
snake_forager_free (SnakeForager *forager)
{
  snake_ways_clear (&forager->all_ways);
  snake_position_clear (&forager->start);
  snake_position_clear (&forager->end);
  snake_search_clear (&forager->search);
  snake_search_clear (&forager->rival_search);
  g_free (forager->stirred);
  g_free (forager);
}

static int64_t
count_hungry_laps (const SnakeForager *forager)
{
  return (snake_game_get_n_moves (forager->game) - forager->fed_move) / forager->start.area;
}

static gboolean
is_restless (const SnakeForager *forager)
{
  const SnakeGrid *grid = &forager->start.board->grid;

  /* Time to go round the board, and for the tail to clear the way. */
  return snake_game_get_n_moves (forager->game) - forager->fed_move >
         2 * (grid->width + grid->height + forager->start.length);
}

/* Dangers */

gboolean
snake_forager_faces_change (const SnakeForager *forager)
{
  return snake_game_get_settings (forager->game)->n_players > 1 ||
         (snake_game_get_settings (forager->game)->twists &
          ~(SNAKE_TWIST_PORTALS | SNAKE_TWIST_PEACEFUL)) != 0 ||
         snake_terrain_is_living (snake_game_get_terrain (forager->game));
}

/* Avoids the cells that the rival may take next, and moves that would let it shut the snake in. */
static void
avoid_rival (SnakeForager *forager)
{
  const SnakeWays *ways = &forager->all_ways;
  const SnakeCell *exits = ways->exits[forager->start.head];
  int32_t territories[SNAKE_N_DIRECTIONS] = { 0 };
  int32_t largest = 0;

  if (snake_game_get_settings (forager->game)->n_players == 1)
    return;

  snake_position_read (&forager->end, 1 - forager->player);
  snake_search_flood (&forager->rival_search, ways, &forager->end);
  for (int32_t way = 0; way < SNAKE_N_DIRECTIONS; way++)
    {
      territories[way] = snake_search_count_territory (&forager->search, ways, &forager->start,
                                                       exits[way], &forager->rival_search);
      largest = MAX (largest, territories[way]);
    }

  /* The easy computer keeps out of the rival's way, but does not see a trap coming. */
  const int32_t enough = forager->strength == SNAKE_STRENGTH_EASY
                             ? 1
                             : CLAMP (largest, 1, TERRITORY_LENGTHS * forager->start.length);

  for (int32_t way = 0; way < SNAKE_N_DIRECTIONS; way++)
    if (territories[way] < enough)
      snake_position_close (&forager->start, exits[way], 2);
}

static void
avoid_living_walls (SnakeForager *forager)
{
  const SnakeTerrain *terrain = snake_game_get_terrain (forager->game);

  if (!snake_terrain_is_living (terrain))
    return;

  /* Food inside an oscillator can be reached only in some of its phases. */
  memset (forager->stirred, 0, forager->start.area);
  terrain->forecast (terrain, is_restless (forager) ? 1 : FORECAST_TICKS, forager->stirred);

  /* Nothing is born on a snake or on food. */
  for (SnakeCell cell = 0; cell < forager->start.area; cell++)
    if (forager->stirred[cell] && snake_content_is_free (forager->start.board->cells[cell]))
      snake_position_close (&forager->start, cell, SNAKE_NEVER);
}

static void
avoid_poison (SnakeForager *forager)
{
  const SnakeFoods *foods = snake_game_get_foods (forager->game);

  /* Living walls may leave no way to the food but through poison. */
  for (int32_t i = 0; i < foods->n_poisons && count_hungry_laps (forager) == 0; i++)
    snake_position_close (&forager->start, foods->poisons[i], SNAKE_NEVER);
}

/* Eating */

static gboolean
is_safe (SnakeForager *forager, const GArray *route)
{
  snake_position_copy (&forager->end, &forager->start);
  snake_position_follow (&forager->end, route);

  return forager->end.length == forager->end.area ||
         snake_search_find_escape (&forager->search, &forager->all_ways, &forager->end,
                                   forager->slack)
             .found;
}

static gboolean
try_meal (SnakeForager *forager, const SnakeWays *ways, SnakeCell target, GArray *route)
{
  g_array_set_size (route, 0);

  return snake_search_find_meal (&forager->search, ways, &forager->start, target, route) &&
         (count_hungry_laps (forager) >= DESPERATE_LAPS || is_safe (forager, route));
}

static gboolean
plan_to_eat (SnakeForager *forager, const SnakeWays *ways, GArray *route)
{
  const SnakeFoods *foods = snake_game_get_foods (forager->game);

  if (foods->bonus != SNAKE_NO_CELL && try_meal (forager, ways, foods->bonus, route))
    return TRUE;
  if (try_meal (forager, ways, SNAKE_ANY_MEAL, route))
    return TRUE;

  /* The nearest food is unsafe. To bound the work, one other food is tried at a time, for a lap
   * each. */
  return foods->n_cells > 1 &&
         try_meal (forager, ways, foods->cells[count_hungry_laps (forager) % foods->n_cells],
                   route);
}

/* Playing for time */

static int32_t
count_closed_exits (const SnakeWays *ways, const SnakePosition *position)
{
  int32_t n_closed = 0;

  for (int32_t i = 0; i < ways->n_exits; i++)
    n_closed += !snake_position_can_enter (position, ways->exits[position->head][i]);

  return n_closed;
}

static Merit
judge_move (SnakeForager *forager, const SnakeWays *streets, SnakeCell cell)
{
  snake_position_copy (&forager->end, &forager->start);
  snake_position_move (&forager->end, cell);

  const SnakeEscape escape = snake_search_find_escape (&forager->search, &forager->all_ways,
                                                       &forager->end, forager->slack);

  /* A snake that is shut in lasts longest by keeping to the sides of its room. */
  if (!escape.found)
    return (Merit){ FALSE, escape.room, count_closed_exits (&forager->all_ways, &forager->end) };
  if (is_restless (forager))
    return (Merit){ TRUE, 0, snake_random_below (&forager->random, G_MAXINT16) };
  if (streets != NULL && snake_ways_allow (streets, forager->start.head, cell))
    return (Merit){ TRUE, 0, forager->start.area + escape.moves };

  return (Merit){ TRUE, 0, escape.moves };
}

static gboolean
is_better (Merit merit, Merit other)
{
  if (merit.escapes != other.escapes)
    return merit.escapes;
  if (merit.room != other.room)
    return merit.room > other.room;

  return merit.preference > other.preference;
}

/* Takes the best move that there is, and returns whether it leaves an escape. */
static gboolean
plan_to_wait (SnakeForager *forager, const SnakeWays *streets, GArray *route)
{
  Merit best = { .room = -1 };

  g_array_set_size (route, 0);
  for (int32_t way = 0; way < SNAKE_N_DIRECTIONS; way++)
    {
      const SnakeCell cell = forager->all_ways.exits[forager->start.head][way];

      if (!snake_position_can_enter (&forager->start, cell))
        continue;

      const Merit merit = judge_move (forager, streets, cell);

      if (is_better (merit, best))
        {
          best = merit;
          g_array_set_size (route, 0);
          g_array_append_val (route, cell);
        }
    }

  return best.escapes;
}

/* Goes straight on if that is safe, and otherwise turns. */
static gboolean
plan_to_drift (SnakeForager *forager, GArray *route)
{
  const SnakeDirection heading = snake_game_get_player (forager->game, forager->player)->heading;
  const SnakeCell ahead = forager->all_ways.exits[forager->start.head][heading];

  if (!snake_position_can_enter (&forager->start, ahead) ||
      !judge_move (forager, NULL, ahead).escapes)
    return plan_to_wait (forager, NULL, route);

  g_array_set_size (route, 0);
  g_array_append_val (route, ahead);

  return TRUE;
}

static gboolean
has_noticed_food (SnakeForager *forager)
{
  const SnakeGrid *grid = &forager->start.board->grid;
  const int64_t now = snake_game_get_n_moves (forager->game);
  const int32_t n_meals = snake_game_get_player (forager->game, 0)->n_eaten +
                          snake_game_get_player (forager->game, 1)->n_eaten;
  const int32_t delay = drift_moves[forager->strength] * (grid->width + grid->height) / 10;

  /* A meal during a drift does not lengthen it, or a quick rival would keep it from ever eating. */
  if (n_meals != forager->n_meals && now - forager->meal_move >= delay)
    forager->meal_move = now;
  forager->n_meals = n_meals;

  return now - forager->meal_move >= delay;
}

static gboolean
plan_from_start (SnakeForager *forager, const SnakeWays *streets, GArray *route)
{
  /* Leaving the streets for a meal would undo all progress toward lying along them. */
  const gboolean keeps_to_streets = streets != NULL && !is_restless (forager);

  if (!has_noticed_food (forager))
    return plan_to_drift (forager, route);
  if (is_restless (forager) && snake_forager_faces_change (forager) &&
      snake_random_below (&forager->random, HESITATION_ODDS) == 0)
    return plan_to_wait (forager, streets, route);

  return plan_to_eat (forager, keeps_to_streets ? streets : &forager->all_ways, route) ||
         plan_to_wait (forager, streets, route);
}

void
snake_forager_plan (SnakeForager *forager, const SnakeWays *streets, GArray *route)
{
  snake_position_read (&forager->start, forager->player);
  if (forager->start.length != forager->fed_length)
    {
      forager->fed_length = forager->start.length;
      forager->fed_move = snake_game_get_n_moves (forager->game);
    }

  forager->slack = CAUTIOUS_SLACK;
  avoid_rival (forager);
  avoid_living_walls (forager);
  avoid_poison (forager);
  if (plan_from_start (forager, streets, route))
    return;

  forager->slack = 0;
  snake_position_read (&forager->start, forager->player);
  plan_to_wait (forager, streets, route);
}
