/* A game of Snake: a function of its settings, its terrain, a seed and the turns.
 *
 * In a move, all snakes go at once, against the walls as they stand. Then living walls advance, and
 * then food is made up. A snake grows on the move that eats, by keeping its tail where it is. If
 * any snake collides, the game ends and nothing moves. snake-twists.c has the twists. */

#pragma once

#include "snake-food.h"
#include "snake-player.h"
#include "snake-settings.h"
#include "snake-terrain.h"

#define SNAKE_FOODS_PER_BONUS 5
#define SNAKE_BONUS_POINTS 5
#define SNAKE_POISON_POINTS 3

/* For snake_game_get_winner(). */
#define SNAKE_NOBODY (-1)

typedef struct SnakeGame SnakeGame;

/* Takes over @terrain, even on failure. It is NULL for an open board, where one snake starts in row
 * height / 2 heading right or, if it is as long as a row, coiled from the top left. */
SnakeGame *snake_game_new (const SnakeSettings *settings,
                           SnakeTerrain *terrain,
                           uint64_t seed,
                           GError **error);
void snake_game_free (SnakeGame *game);

/* Makes @game the same as @source, which has the same settings and maze. */
void snake_game_copy (SnakeGame *game, const SnakeGame *source);

/* The game owns these, and keeps them up to date at the same addresses. The board's changes are
 * those of the last move. */
const SnakeSettings *snake_game_get_settings (const SnakeGame *game);
const SnakeBoard *snake_game_get_board (const SnakeGame *game);
const SnakePlayer *snake_game_get_player (const SnakeGame *game, int32_t player);
const SnakeFoods *snake_game_get_foods (const SnakeGame *game);

/* NULL on an open board. */
const SnakeTerrain *snake_game_get_terrain (const SnakeGame *game);

int64_t snake_game_get_n_moves (const SnakeGame *game);

/* SNAKE_CAUSE_NONE until the game is over. */
SnakeCause snake_game_get_cause (const SnakeGame *game);

/* SNAKE_NOBODY while the game goes on, after a draw, and when a lone snake has not won. */
int32_t snake_game_get_winner (const SnakeGame *game);

/* Rounded up. Each move takes 1 / speed of a second. 0 unless the game is timed. */
int32_t snake_game_get_seconds_left (const SnakeGame *game);
void snake_game_set_speed (SnakeGame *game, int32_t speed);

/* Before the first move, swaps a snake's head and tail so that it can start toward @direction.
 * Returns FALSE, and does nothing, if it would face another way or cannot get clear of a wall. */
gboolean snake_game_turn_about (SnakeGame *game, int32_t player, SnakeDirection direction);

/* Both take a direction for each player. A snake longer than one cell that is told to go back on
 * itself goes straight on. The preview fills in a move for each player, and changes nothing. */
void snake_game_preview (const SnakeGame *game, const SnakeDirection *directions, SnakeMove *moves);
void snake_game_move (SnakeGame *game, const SnakeDirection *directions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeGame, snake_game_free)
