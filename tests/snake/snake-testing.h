/* What the tests of Snake share. These abort the test on any failure. */

#pragma once

#include "life-board.h"
#include "snake-random.h"
#include "viv-snake-controller.h"

#define TEST_N_SETUPS 12

/* Rows apart by spaces, with 'O' for a wall. @rule is NULL for still walls. */
SnakeLayout *test_layout_from_rows (const char *rows, const char *rule);

/* The index of a maze that ships. */
int32_t test_find_maze (const char *id);

/* Every mode, kind of edge and kind of maze comes among these. Clear with viv_snake_setup_clear().
 */
VivSnakeSetup test_setup_new (int32_t index);

SnakeGame *test_game_new (const VivSnakeSetup *setup, uint64_t seed);

/* Plays a letter of "URDL" for each player in each move. Spaces are skipped. */
void test_play (SnakeGame *game, const char *moves);

/* Like a hasty player: mostly toward food, and now and then anywhere at all. */
SnakeDirection test_steer (const SnakeGame *game, int32_t player, SnakeRandom *random);

/* One move of that kind for each player. */
void test_move_at_random (SnakeGame *game, SnakeRandom *random);

SnakeCell test_get_head (const SnakeGame *game, int32_t player);
void test_assert_same_game (const SnakeGame *actual, const SnakeGame *expected);

/* A controller with @setup loaded. */
VivSnakeController *test_controller_new (gpointer clock, const VivSnakeSetup *setup, uint64_t seed);

/* Steers a running game through its controller, a move at a time, until it is over. After
 * @n_moves the snakes are left to go straight on. Returns whether it ended. */
gboolean test_controller_play (VivSnakeController *controller, int32_t n_moves, uint64_t seed);
