#include "snake-game.h"

#include "snake-food.h"
#include "snake-start.h"

#define NS_PER_SECOND INT64_C (1000000000)

/* Food keeps out of the way of living walls for this many moves, where it can. */
#define FOOD_CALM_TICKS 48

/* Food that living walls have shut in is moved within this many moves. */
#define RESCUE_PERIOD 8

/* A level gives a point for each MOVES_PER_POINT moves under its par. */
#define PAR_MOVES_PER_FOOD 30
#define MOVES_PER_POINT 10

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
  int64_t n_moves;
  int64_t elapsed_ns;
  int32_t foods_until_bonus;
  SnakeCause cause;
  int32_t winner;
};

/* Walls */

static void
copy_walls (SnakeGame *game)
{
  const SnakeTerrain *terrain = game->terrain;

  for (SnakeCell cell = 0; cell < snake_grid_get_area (&game->board.grid); cell++)
    if (terrain->walls[cell])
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
        game->board.cells[cell] != SNAKE_WALL && game->board.cells[cell] != SNAKE_BUD;
  game->terrain->advance (game->terrain, game->scratch);
  copy_walls (game);
}

/* Food */

static void
survey (SnakeGame *game)
{
  snake_survey (&game->board, game->terrain, snake_body_get_head (&game->players[0].body),
                FOOD_CALM_TICKS, game->ground);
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
      foods->cells[i] = foods->cells[--foods->n_cells];
}

static void
remove_shut_in_food (SnakeGame *game)
{
  snake_survey_reach (&game->board, snake_body_get_head (&game->players[0].body), game->scratch);
  for (int32_t i = game->foods.n_cells - 1; i >= 0; i--)
    if (game->scratch[game->foods.cells[i]] == SNAKE_GROUND_CUT_OFF)
      {
        snake_board_set (&game->board, game->foods.cells[i], SNAKE_EMPTY);
        forget_food (&game->foods, game->foods.cells[i]);
      }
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
      game->foods.bonus = SNAKE_NO_CELL;
      return;
    }

  player->score++;
  player->n_eaten++;
  game->foods_until_bonus--;
  forget_food (&game->foods, player->last_move.target);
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
    if (game->players[i].last_move.outcome == SNAKE_ADVANCE)
      snake_board_set (&game->board, snake_body_pop_tail (&game->players[i].body), SNAKE_EMPTY);

  for (int32_t i = 0; i < game->settings.n_players; i++)
    {
      SnakePlayer *player = &game->players[i];

      player->heading = player->last_move.direction;
      snake_body_push_head (&player->body, player->last_move.target);
      snake_board_set (&game->board, player->last_move.target, SNAKE_BODY);
      if (player->last_move.outcome == SNAKE_EAT)
        eat (game, player);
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

  players[0].score += (int32_t) (MAX (moves_spared, 0) / MOVES_PER_POINT);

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
  age_bonus (game);
  if (snake_terrain_is_living (game->terrain))
    {
      advance_walls (game);
      if (game->n_moves % RESCUE_PERIOD == 0)
        remove_shut_in_food (game);
    }
  make_up_food (game);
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
  snake_board_init (&game->board, &settings->grid);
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
  make_up_food (game);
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
  g_free (game);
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
