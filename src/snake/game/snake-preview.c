/* What a move would do: the rules of collision. */

#include "snake-game.h"

static int32_t
count_players (const SnakeGame *game)
{
  return snake_game_get_settings (game)->n_players;
}

static const SnakeBody *
get_body (const SnakeGame *game, int32_t player)
{
  return &snake_game_get_player (game, player)->body;
}

static SnakeMove
aim (const SnakeGame *game, const SnakePlayer *player, SnakeDirection direction)
{
  const SnakeBoard *board = snake_game_get_board (game);
  SnakeMove move = { .direction = direction, .vacated = SNAKE_NO_CELL };

  if (player->body.length > 1 && direction == snake_direction_reverse (player->heading))
    move.direction = player->heading;
  move.target = snake_grid_step (&board->grid, snake_body_get_head (&player->body), move.direction);
  move.content = snake_board_get (board, move.target);
  if (move.content == SNAKE_FOOD || move.content == SNAKE_BONUS)
    move.outcome = SNAKE_EAT;
  else
    move.vacated = snake_body_get_tail (&player->body);

  return move;
}

static gboolean
is_vacated (const SnakeGame *game, const SnakeMove *moves, SnakeCell cell)
{
  for (int32_t i = 0; i < count_players (game); i++)
    if (cell != SNAKE_NO_CELL && cell == moves[i].vacated)
      return TRUE;

  return FALSE;
}

static gboolean
is_head_on (const SnakeGame *game, const SnakeMove *moves)
{
  if (count_players (game) == 1)
    return FALSE;

  if (moves[0].target == moves[1].target)
    return !snake_content_is_solid (moves[0].content) || is_vacated (game, moves, moves[0].target);

  return moves[0].target == snake_body_get_head (get_body (game, 1)) &&
         moves[1].target == snake_body_get_head (get_body (game, 0));
}

static SnakeCause
find_collision (const SnakeGame *game, const SnakeMove *moves, int32_t player)
{
  const SnakeMove *move = &moves[player];

  if (is_head_on (game, moves))
    return SNAKE_CAUSE_HEAD_ON;
  if (move->content == SNAKE_WALL)
    return move->target == SNAKE_NO_CELL ? SNAKE_CAUSE_EDGE : SNAKE_CAUSE_WALL;
  if (move->content != SNAKE_BODY || is_vacated (game, moves, move->target))
    return SNAKE_CAUSE_NONE;

  return snake_body_contains (get_body (game, player), move->target) ? SNAKE_CAUSE_SELF
                                                                     : SNAKE_CAUSE_RIVAL;
}

static gboolean
is_shut_in (const SnakeGame *game, const SnakeBody *body)
{
  const SnakeBoard *board = snake_game_get_board (game);

  for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
    if (!snake_content_is_solid (snake_board_get (
            board, snake_grid_step (&board->grid, snake_body_get_head (body), way))))
      return FALSE;

  return TRUE;
}

/* A blocked snake waits, and sheds its tail if that is its only way out. Its tail may then block
 * the other snake, so the moves are gone over once for each. */
static void
make_peace (const SnakeGame *game, SnakeMove *moves)
{
  for (int32_t pass = 0; pass < count_players (game); pass++)
    for (int32_t i = 0; i < count_players (game); i++)
      if (moves[i].outcome == SNAKE_COLLIDE ||
          (moves[i].outcome != SNAKE_WAIT && find_collision (game, moves, i) != SNAKE_CAUSE_NONE))
        {
          const SnakeBody *body = get_body (game, i);

          moves[i].outcome = SNAKE_WAIT;
          moves[i].vacated = body->length > 1 && is_shut_in (game, body)
                                 ? snake_body_get_tail (body)
                                 : SNAKE_NO_CELL;
        }
}

void
snake_game_preview (const SnakeGame *game, const SnakeDirection *directions, SnakeMove *moves)
{
  for (int32_t i = 0; i < count_players (game); i++)
    moves[i] = aim (game, snake_game_get_player (game, i), directions[i]);

  for (int32_t i = 0; i < count_players (game); i++)
    {
      moves[i].cause = find_collision (game, moves, i);
      if (moves[i].cause != SNAKE_CAUSE_NONE)
        moves[i].outcome = SNAKE_COLLIDE;
    }

  if (snake_game_get_settings (game)->twists & SNAKE_TWIST_PEACEFUL)
    make_peace (game, moves);
}
