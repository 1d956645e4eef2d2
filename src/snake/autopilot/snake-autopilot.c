/* Keeps the route, and chooses what plans it: the planner if the whole body follows the one-way
 * streets of snake-ways.c, else the forager. On an open board the forager steers on to the streets,
 * so the planner takes over a game in progress once the tail is on them too. */

#include "snake-autopilot.h"

#include "snake-forager.h"
#include "snake-planner.h"

struct SnakeAutopilot
{
  const SnakeGame *game;
  const SnakePlayer *player;
  SnakeWays streets;
  SnakeWays mirrored_streets;
  SnakePlanner *planner;
  SnakeForager *forager;
  GArray *route;
  int64_t route_move; /* the number of moves made when the route was current */
  gboolean is_on_streets;
};

SnakeAutopilot *
snake_autopilot_new (const SnakeGame *game, int32_t player)
{
  return snake_autopilot_new_rival (game, player, SNAKE_STRENGTH_HARD);
}

SnakeAutopilot *
snake_autopilot_new_rival (const SnakeGame *game, int32_t player, SnakeStrength strength)
{
  g_return_val_if_fail (player >= 0 && player < snake_game_get_settings (game)->n_players, NULL);

  SnakeAutopilot *autopilot = g_new0 (SnakeAutopilot, 1);
  const SnakeGrid *grid = &snake_game_get_settings (game)->grid;

  autopilot->game = game;
  autopilot->player = snake_game_get_player (game, player);
  snake_ways_init_streets (&autopilot->streets, grid, FALSE);
  snake_ways_init_streets (&autopilot->mirrored_streets, grid, TRUE);
  autopilot->planner = snake_planner_new (game);
  autopilot->forager = snake_forager_new (game, player, strength);
  autopilot->route = g_array_new (FALSE, FALSE, sizeof (SnakeCell));
  autopilot->route_move = -1;

  return autopilot;
}

void
snake_autopilot_free (SnakeAutopilot *autopilot)
{
  snake_ways_clear (&autopilot->streets);
  snake_ways_clear (&autopilot->mirrored_streets);
  snake_planner_free (autopilot->planner);
  snake_forager_free (autopilot->forager);
  g_array_unref (autopilot->route);
  g_free (autopilot);
}

/* The streets that fit more of the snake, or NULL if walls, twists or a rival would block them. */
static const SnakeWays *
pick_streets (const SnakeAutopilot *autopilot)
{
  const SnakeBody *body = &autopilot->player->body;

  if (snake_game_get_settings (autopilot->game)->n_players > 1 ||
      snake_game_get_terrain (autopilot->game) != NULL ||
      (snake_game_get_settings (autopilot->game)->twists & ~SNAKE_TWIST_PEACEFUL) != 0)
    return NULL;

  return snake_ways_measure_fit (&autopilot->streets, body) >=
                 snake_ways_measure_fit (&autopilot->mirrored_streets, body)
             ? &autopilot->streets
             : &autopilot->mirrored_streets;
}

static void
plan_afresh (SnakeAutopilot *autopilot)
{
  const SnakeBody *body = &autopilot->player->body;
  const SnakeWays *streets = pick_streets (autopilot);

  autopilot->is_on_streets =
      streets != NULL && snake_ways_measure_fit (streets, body) == body->length;
  if (autopilot->is_on_streets)
    snake_planner_plan (autopilot->planner, streets, autopilot->route);
  else
    snake_forager_plan (autopilot->forager, streets, autopilot->route);
}

/* Whether the snake has made the route's first move, and can go on with the second. */
static gboolean
route_still_holds (const SnakeAutopilot *autopilot)
{
  const GArray *route = autopilot->route;

  if (route->len < 2 || snake_forager_faces_change (autopilot->forager) ||
      snake_game_get_n_moves (autopilot->game) != autopilot->route_move + 1 ||
      autopilot->player->last_move.target != g_array_index (route, SnakeCell, 0))
    return FALSE;

  /* Food may land on the route when a bonus expires. Eating it delays the tail, which the route did
   * not allow for. */
  return route->len == 2 || snake_board_get (snake_game_get_board (autopilot->game),
                                             g_array_index (route, SnakeCell, 1)) != SNAKE_FOOD;
}

static void
update_route (SnakeAutopilot *autopilot)
{
  if (route_still_holds (autopilot))
    {
      g_array_remove_index (autopilot->route, 0);
      if (autopilot->is_on_streets)
        snake_planner_continue (autopilot->planner, autopilot->route);
    }
  else
    plan_afresh (autopilot);

  autopilot->route_move = snake_game_get_n_moves (autopilot->game);
}

SnakeDirection
snake_autopilot_choose (SnakeAutopilot *autopilot)
{
  g_return_val_if_fail (snake_game_get_cause (autopilot->game) == SNAKE_CAUSE_NONE,
                        autopilot->player->heading);

  if (autopilot->route_move != snake_game_get_n_moves (autopilot->game))
    update_route (autopilot);

  if (autopilot->route->len == 0)
    return autopilot->player->heading;

  return snake_grid_get_direction (&snake_game_get_board (autopilot->game)->grid,
                                   snake_body_get_head (&autopilot->player->body),
                                   g_array_index (autopilot->route, SnakeCell, 0));
}

const SnakeCell *
snake_autopilot_get_route (const SnakeAutopilot *autopilot, int32_t *n_cells)
{
  *n_cells = (int32_t) autopilot->route->len;

  return (const SnakeCell *) (const void *) autopilot->route->data;
}
