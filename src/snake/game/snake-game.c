#include "snake-game.h"

#include <string.h>

#include "snake-start.h"
#include "snake-twists.h"

#define NS_PER_MS 1000000
#define NS_PER_SECOND INT64_C (1000000000)

/* Food keeps out of the way of living walls for this many moves, where it can. */
#define FOOD_CALM_TICKS 48

/* Food is moved if renewed walls would come at it within this many moves. */
#define RENEWAL_CALM_TICKS 4

/* Food that living walls have shut in is moved within this many moves. */
#define RESCUE_PERIOD 8

/* Moving food takes a step in this many moves. */
#define WANDER_PERIOD 3

/* A level gives a point for each MOVES_PER_POINT moves under its par. */
#define PAR_MOVES_PER_FOOD 30
#define MOVES_PER_POINT 10

/* A snake that turns about with its tail to a wall first gets this far from it. */
#define TURNING_ROOM 3

struct SnakeGame
{
  SnakeSettings settings;
  SnakeBoard board;
  SnakePlayer players[SNAKE_MAX_PLAYERS];
  SnakeFoods foods;
  SnakeRandom random;
  SnakeTerrain *terrain;
  uint8_t *ground;  /* the survey; NULL on an open board */
  uint8_t *scratch; /* a byte for each cell */
  uint8_t *grown;   /* for each cell: SNAKE_WALL, SNAKE_BUD or SNAKE_EMPTY, from growing walls */
  int32_t n_slid[SNAKE_MAX_PLAYERS]; /* the cells that each moved to turn about */
  int64_t n_moves;
  int64_t elapsed_ns;
  int32_t foods_until_bonus;
  SnakeCause cause;
  int32_t winner;
};

static gboolean
has_twist (const SnakeGame *game, SnakeTwists twist)
{
  return (game->settings.twists & twist) != 0;
}

static SnakeScene
get_scene (SnakeGame *game)
{
  return (SnakeScene){ &game->settings, &game->board, game->players, &game->foods,
                       game->terrain,   game->ground, &game->random };
}

/* Walls */

static void
copy_walls (SnakeGame *game)
{
  const SnakeTerrain *terrain = game->terrain;

  for (SnakeCell cell = 0; cell < snake_grid_get_area (&game->board.grid); cell++)
    if (game->grown[cell] != SNAKE_EMPTY)
      snake_board_set (&game->board, cell, game->grown[cell]);
    else if (terrain->walls[cell])
      snake_board_set (&game->board, cell, SNAKE_WALL);
    else if (game->board.cells[cell] == SNAKE_WALL ||
             snake_content_is_free (game->board.cells[cell]))
      snake_board_set (&game->board, cell,
                       terrain->next_walls != NULL && terrain->next_walls[cell] ? SNAKE_BUD
                                                                                : SNAKE_EMPTY);
}

/* A wall is born only where the player was warned of it, and the cell is still free. */
static void
advance_walls (SnakeGame *game)
{
  for (SnakeCell cell = 0; cell < snake_grid_get_area (&game->board.grid); cell++)
    game->scratch[cell] =
        game->grown[cell] != SNAKE_EMPTY ||
        (game->board.cells[cell] != SNAKE_WALL && game->board.cells[cell] != SNAKE_BUD);
  game->terrain->advance (game->terrain, game->scratch);
  copy_walls (game);
}

static void
harden_grown_walls (SnakeGame *game)
{
  for (SnakeCell cell = 0; cell < snake_grid_get_area (&game->board.grid); cell++)
    if (game->grown[cell] == SNAKE_BUD)
      {
        game->grown[cell] = game->board.cells[cell] == SNAKE_BUD ? SNAKE_WALL : SNAKE_EMPTY;
        if (game->grown[cell] == SNAKE_WALL)
          snake_board_set (&game->board, cell, SNAKE_WALL);
      }
}

/* Food */

static void
survey (SnakeGame *game)
{
  snake_survey (&game->board, game->terrain, snake_body_get_head (&game->players[0].body),
                FOOD_CALM_TICKS, game->ground);

  /* Version 1 replays, whose mazes never renew, need the food to land as it did. */
  if (game->terrain->renews)
    snake_survey_shrink_calm (&game->board.grid, game->ground);
}

static SnakeCell
place (SnakeGame *game, SnakeContent content)
{
  const SnakeCell cell = snake_food_pick_cell (&game->board, game->ground, &game->random);

  if (cell != SNAKE_NO_CELL)
    snake_board_set (&game->board, cell, content);

  return cell;
}

static void
make_up_food (SnakeGame *game)
{
  SnakeFoods *foods = &game->foods;
  const gboolean wants_bonus =
      game->settings.bonus && game->foods_until_bonus <= 0 && foods->bonus == SNAKE_NO_CELL;

  if (foods->n_cells == game->settings.n_foods && !wants_bonus)
    return;

  if (snake_terrain_is_living (game->terrain))
    survey (game);

  while (foods->n_cells < game->settings.n_foods)
    {
      const SnakeCell cell = place (game, SNAKE_FOOD);

      if (cell == SNAKE_NO_CELL)
        break;
      if (has_twist (game, SNAKE_TWIST_MOVING_FOOD))
        foods->headings[foods->n_cells] = snake_random_below (&game->random, SNAKE_N_DIRECTIONS);
      foods->cells[foods->n_cells++] = cell;
    }

  if (wants_bonus)
    {
      foods->bonus = place (game, SNAKE_BONUS);
      foods->bonus_moves_left = foods->bonus_lifetime;
      game->foods_until_bonus = SNAKE_FOODS_PER_BONUS;
    }
}

static void
forget_food (SnakeFoods *foods, SnakeCell cell)
{
  for (int32_t i = 0; i < foods->n_cells; i++)
    if (foods->cells[i] == cell)
      {
        foods->cells[i] = foods->cells[--foods->n_cells];
        foods->headings[i] = foods->headings[foods->n_cells];
      }
}

static void
remove_food_below (SnakeGame *game, const uint8_t *ground, SnakeGround grade)
{
  for (int32_t i = game->foods.n_cells - 1; i >= 0; i--)
    if (ground[game->foods.cells[i]] < grade)
      {
        snake_board_set (&game->board, game->foods.cells[i], SNAKE_EMPTY);
        forget_food (&game->foods, game->foods.cells[i]);
      }
}

static void
remove_shut_in_food (SnakeGame *game)
{
  snake_survey_reach (&game->board, snake_body_get_head (&game->players[0].body), game->scratch);
  remove_food_below (game, game->scratch, SNAKE_GROUND_REACHABLE);
}

static void
age_bonus (SnakeGame *game)
{
  if (game->foods.bonus != SNAKE_NO_CELL && --game->foods.bonus_moves_left == 0)
    {
      snake_board_set (&game->board, game->foods.bonus, SNAKE_EMPTY);
      game->foods.bonus = SNAKE_NO_CELL;
    }
}

static void
eat (SnakeGame *game, SnakePlayer *player)
{
  if (player->last_move.content == SNAKE_BONUS)
    {
      player->score += SNAKE_BONUS_POINTS;
      player->points.bonus += SNAKE_BONUS_POINTS;
      game->foods.bonus = SNAKE_NO_CELL;
      return;
    }

  player->score++;
  player->points.food++;
  player->n_eaten++;
  for (int32_t i = 0; i < SNAKE_N_SPLITS; i++)
    if (player->n_eaten == SNAKE_SPLIT_FOODS (i))
      player->split_ms[i] = (int32_t) MIN (game->elapsed_ns / NS_PER_MS, G_MAXINT32);
  game->foods_until_bonus--;
  forget_food (&game->foods, player->last_move.target);
}

static void
swallow_poison (SnakeGame *game, SnakePlayer *player)
{
  const int32_t cost = MIN (player->score, SNAKE_POISON_POINTS);

  player->score -= cost;
  player->points.poison -= cost;
  snake_twists_forget_poison (&game->foods, player->last_move.target);
}

/* Twists */

static int32_t
count_eaten (const SnakeGame *game)
{
  return game->players[0].n_eaten + game->players[1].n_eaten;
}

static void
follow_meal (SnakeGame *game, int32_t n_eaten)
{
  const SnakeScene scene = get_scene (game);
  const SnakeCell site = has_twist (game, SNAKE_TWIST_GROWING_WALLS)
                             ? snake_twists_find_wall_site (&scene)
                             : SNAKE_NO_CELL;

  if (site != SNAKE_NO_CELL)
    {
      game->grown[site] = SNAKE_BUD;
      snake_board_set (&game->board, site, SNAKE_BUD);
    }
  if (has_twist (game, SNAKE_TWIST_POISON))
    snake_twists_lay_poison (&scene, n_eaten);
  if (has_twist (game, SNAKE_TWIST_LIFE) && game->terrain != NULL && game->terrain->sow != NULL)
    {
      snake_twists_spark_life (&scene, n_eaten);
      copy_walls (game);
    }
}

static void
tend_living_walls (SnakeGame *game)
{
  const SnakeScene scene = get_scene (game);

  advance_walls (game);
  if (game->n_moves % RESCUE_PERIOD != 0)
    return;

  remove_shut_in_food (game);
  if (!game->terrain->renews || !game->terrain->is_spent (game->terrain))
    return;

  snake_twists_renew_walls (&scene);
  if (game->terrain->is_spent (game->terrain))
    return;

  /* An oscillator may have been sown round the food. */
  copy_walls (game);
  snake_survey (&game->board, game->terrain, snake_body_get_head (&game->players[0].body),
                RENEWAL_CALM_TICKS, game->scratch);
  remove_food_below (game, game->scratch, SNAKE_GROUND_CALM);
}

/* All that follows the snakes' move. @n_eaten is the count from before it. */
static void
tend_board (SnakeGame *game, int32_t n_eaten)
{
  const SnakeScene scene = get_scene (game);

  age_bonus (game);
  if (has_twist (game, SNAKE_TWIST_GROWING_WALLS))
    harden_grown_walls (game);
  if (snake_terrain_is_living (game->terrain))
    tend_living_walls (game);
  if (has_twist (game, SNAKE_TWIST_MOVING_FOOD) && game->n_moves % WANDER_PERIOD == 0)
    snake_twists_move_food (&scene);
  while (n_eaten < count_eaten (game))
    follow_meal (game, ++n_eaten);
  make_up_food (game);

  /* Poison gives way, so that the board can be filled. */
  if (game->foods.n_cells == 0 && game->foods.n_poisons > 0)
    {
      snake_twists_clear_poison (&scene);
      make_up_food (game);
    }
}

/* Moves */

static gboolean
end_on_collision (SnakeGame *game)
{
  int32_t survivor = SNAKE_NOBODY;

  for (int32_t i = 0; i < game->settings.n_players; i++)
    if (game->players[i].last_move.outcome != SNAKE_COLLIDE)
      survivor = i;
    else if (game->cause == SNAKE_CAUSE_NONE)
      game->cause = game->players[i].last_move.cause;

  if (game->cause != SNAKE_CAUSE_NONE)
    game->winner = survivor;

  return game->cause != SNAKE_CAUSE_NONE;
}

/* Tails go first, since a head may take the cell that one leaves. */
static void
move_snakes (SnakeGame *game)
{
  for (int32_t i = 0; i < game->settings.n_players; i++)
    if (game->players[i].last_move.vacated != SNAKE_NO_CELL)
      snake_board_set (&game->board, snake_body_pop_tail (&game->players[i].body), SNAKE_EMPTY);

  for (int32_t i = 0; i < game->settings.n_players; i++)
    {
      SnakePlayer *player = &game->players[i];

      if (player->last_move.outcome == SNAKE_WAIT)
        continue;

      player->heading = player->last_move.direction;
      snake_body_push_head (&player->body, player->last_move.target);
      snake_board_set (&game->board, player->last_move.target, SNAKE_BODY);
      if (player->last_move.outcome == SNAKE_EAT)
        eat (game, player);
      else if (player->last_move.content == SNAKE_POISON)
        swallow_poison (game, player);
    }
}

static void
end_on_points (SnakeGame *game, SnakeCause cause)
{
  const SnakePlayer *players = game->players;

  game->cause = cause;
  if (game->settings.n_players == 1)
    game->winner = cause == SNAKE_CAUSE_TIME_UP ? SNAKE_NOBODY : 0;
  else if (players[0].score != players[1].score)
    game->winner = players[0].score > players[1].score ? 0 : 1;
}

static gboolean
settle_goal (SnakeGame *game)
{
  const SnakeSettings *settings = &game->settings;
  const int64_t moves_spared = (int64_t) settings->goal * PAR_MOVES_PER_FOOD - game->n_moves;
  SnakePlayer *players = game->players;

  if (settings->n_players > 1)
    return MAX (players[0].score, players[1].score) >= settings->goal;
  if (players[0].n_eaten < settings->goal)
    return FALSE;

  players[0].points.pace = (int32_t) (MAX (moves_spared, 0) / MOVES_PER_POINT);
  players[0].score += players[0].points.pace;

  return TRUE;
}

static void
end_if_done (SnakeGame *game)
{
  const SnakeSettings *settings = &game->settings;

  /* Living walls may yet open up the cells that they have shut off. */
  if (settings->mode == SNAKE_MODE_LEVEL && settle_goal (game))
    end_on_points (game, SNAKE_CAUSE_GOAL);
  else if (game->foods.n_cells == 0 && game->foods.bonus == SNAKE_NO_CELL &&
           (game->board.n_free == 0 || !snake_terrain_is_living (game->terrain)))
    end_on_points (game, SNAKE_CAUSE_BOARD_FULL);
  else if (settings->mode == SNAKE_MODE_TIMED && snake_game_get_seconds_left (game) == 0)
    end_on_points (game, SNAKE_CAUSE_TIME_UP);
}

void
snake_game_move (SnakeGame *game, const SnakeDirection *directions)
{
  const int32_t n_eaten = count_eaten (game);
  SnakeMove moves[SNAKE_MAX_PLAYERS] = { 0 };

  g_return_if_fail (game->cause == SNAKE_CAUSE_NONE);

  snake_board_forget_changes (&game->board);
  snake_game_preview (game, directions, moves);
  for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
    game->players[i].last_move = moves[i];
  game->n_moves++;
  if (end_on_collision (game))
    return;

  /* Rounded up, so that `speed` moves never fall short of a second. */
  game->elapsed_ns += (NS_PER_SECOND + game->settings.speed - 1) / game->settings.speed;
  move_snakes (game);
  tend_board (game, n_eaten);
  end_if_done (game);
}

/* The game as a whole */

SnakeGame *
snake_game_new (const SnakeSettings *settings, SnakeTerrain *terrain, uint64_t seed, GError **error)
{
  g_autoptr (SnakeGame) game = g_new0 (SnakeGame, 1);

  game->terrain = terrain;
  if (!snake_settings_check (settings, error))
    return NULL;

  const int32_t area = snake_grid_get_area (&settings->grid);

  game->settings = *settings;
  game->random.state = seed;
  game->winner = SNAKE_NOBODY;
  game->foods.bonus = SNAKE_NO_CELL;
  game->foods.bonus_lifetime = settings->grid.width + settings->grid.height;
  game->foods_until_bonus = SNAKE_FOODS_PER_BONUS;
  game->grown = g_new0 (uint8_t, area);
  snake_board_init (&game->board, &(SnakeGrid){ settings->grid.width, settings->grid.height,
                                                settings->grid.wraps });
  for (int32_t i = 0; i < settings->n_players; i++)
    {
      snake_body_init (&game->players[i].body, area);
      game->players[i].last_move.vacated = SNAKE_NO_CELL;
    }

  if (terrain != NULL)
    copy_walls (game);
  if (!snake_start_place (settings, terrain, &game->board, game->players, error))
    return NULL;

  if (terrain != NULL)
    {
      game->ground = g_new (uint8_t, area);
      game->scratch = g_new (uint8_t, area);
      survey (game);
    }

  const SnakeScene scene = get_scene (game);

  if (has_twist (game, SNAKE_TWIST_PORTALS))
    snake_twists_open_portals (&scene);
  make_up_food (game);
  if (has_twist (game, SNAKE_TWIST_POISON))
    snake_twists_lay_poison (&scene, 0);
  snake_board_forget_changes (&game->board);

  return g_steal_pointer (&game);
}

void
snake_game_free (SnakeGame *game)
{
  for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
    snake_body_clear (&game->players[i].body);
  snake_board_clear (&game->board);
  g_clear_pointer (&game->terrain, snake_terrain_free);
  g_free (game->ground);
  g_free (game->scratch);
  g_free (game->grown);
  g_free (game);
}

void
snake_game_copy (SnakeGame *game, const SnakeGame *source)
{
  const int32_t area = snake_grid_get_area (&source->board.grid);
  const SnakeGame own = *game;

  *game = *source;
  game->board = own.board;
  game->terrain = own.terrain;
  game->ground = own.ground;
  game->scratch = own.scratch;
  game->grown = own.grown;

  snake_board_copy (&game->board, &source->board);
  memcpy (game->grown, source->grown, area);
  if (game->ground != NULL)
    memcpy (game->ground, source->ground, area);
  if (snake_terrain_is_living (game->terrain))
    game->terrain->copy (game->terrain, source->terrain);
  for (int32_t i = 0; i < game->settings.n_players; i++)
    {
      game->players[i].body = own.players[i].body;
      snake_body_copy (&game->players[i].body, &source->players[i].body);
    }
}

/* Goes straight on over empty cells, outside the game's time. Returns how many. */
static int32_t
slide (SnakeBoard *board, SnakePlayer *snake, int32_t limit)
{
  for (int32_t i = 0; i < limit; i++)
    {
      const SnakeCell next =
          snake_grid_step (&board->grid, snake_body_get_head (&snake->body), snake->heading);

      if (snake_board_get (board, next) != SNAKE_EMPTY)
        return i;
      snake_board_set (board, snake_body_pop_tail (&snake->body), SNAKE_EMPTY);
      snake_body_push_head (&snake->body, next);
      snake_board_set (board, next, SNAKE_BODY);
    }

  return limit;
}

gboolean
snake_game_turn_about (SnakeGame *game, int32_t player, SnakeDirection direction)
{
  const SnakeGrid *grid = &game->board.grid;
  SnakePlayer *snake = &game->players[player];
  const SnakeCell tail = snake_body_get_tail (&snake->body);

  if (game->n_moves > 0 || snake->body.length < 2 ||
      snake_grid_step (grid, snake_body_get (&snake->body, snake->body.length - 2), direction) !=
          tail)
    return FALSE;

  /* Turning back again undoes the slide, since a replay says only which way a snake started. */
  if (snake->turned_about)
    slide (&game->board, snake, game->n_slid[player]);
  else if (snake_content_is_solid (
               snake_board_get (&game->board, snake_grid_step (grid, tail, direction))))
    {
      /* A coiled snake would then face another way. Two could slide into each other's room. */
      if (snake->body.length >= grid->width || game->settings.n_players > 1)
        return FALSE;
      game->n_slid[player] = slide (&game->board, snake, TURNING_ROOM);
      if (game->n_slid[player] == 0)
        return FALSE;
    }

  snake_body_reverse (&snake->body);
  snake->heading = direction;
  snake->turned_about = !snake->turned_about;

  return TRUE;
}

const SnakeSettings *
snake_game_get_settings (const SnakeGame *game)
{
  return &game->settings;
}

const SnakeBoard *
snake_game_get_board (const SnakeGame *game)
{
  return &game->board;
}

const SnakePlayer *
snake_game_get_player (const SnakeGame *game, int32_t player)
{
  return &game->players[player];
}

const SnakeFoods *
snake_game_get_foods (const SnakeGame *game)
{
  return &game->foods;
}

const SnakeTerrain *
snake_game_get_terrain (const SnakeGame *game)
{
  return game->terrain;
}

int64_t
snake_game_get_n_moves (const SnakeGame *game)
{
  return game->n_moves;
}

SnakeCause
snake_game_get_cause (const SnakeGame *game)
{
  return game->cause;
}

int32_t
snake_game_get_winner (const SnakeGame *game)
{
  return game->winner;
}

int32_t
snake_game_get_seconds_left (const SnakeGame *game)
{
  if (game->settings.mode != SNAKE_MODE_TIMED)
    return 0;

  return MAX (game->settings.seconds - (int32_t) (game->elapsed_ns / NS_PER_SECOND), 0);
}

void
snake_game_set_speed (SnakeGame *game, int32_t speed)
{
  g_return_if_fail (speed >= SNAKE_MIN_SPEED && speed <= SNAKE_MAX_SPEED);

  game->settings.speed = speed;
}
