/* One snake in a game, and what its last move did. */

#pragma once

#include "snake-board.h"
#include "snake-body.h"

typedef enum
{
  SNAKE_ADVANCE,
  SNAKE_EAT,
  SNAKE_COLLIDE,
  SNAKE_WAIT, /* blocked in a peaceful game: the head stays, and the tail too unless it is shut in
               */
} SnakeOutcome;

/* Why a game ended. */
typedef enum
{
  SNAKE_CAUSE_NONE,
  SNAKE_CAUSE_EDGE,
  SNAKE_CAUSE_WALL,
  SNAKE_CAUSE_SELF,
  SNAKE_CAUSE_RIVAL,
  SNAKE_CAUSE_HEAD_ON,
  SNAKE_CAUSE_TIME_UP,
  SNAKE_CAUSE_BOARD_FULL,
  SNAKE_CAUSE_GOAL,
} SnakeCause;

typedef struct
{
  SnakeOutcome outcome;
  SnakeDirection direction;
  SnakeCell target;     /* SNAKE_NO_CELL past a solid edge */
  SnakeContent content; /* of the target, before the move */
  SnakeCell vacated;    /* by the tail, or SNAKE_NO_CELL */
  SnakeCause cause;     /* of a collision */
} SnakeMove;

/* The parts of a score, which add up to it. */
typedef struct
{
  int32_t food;
  int32_t bonus;
  int32_t poison; /* zero or less */
  int32_t pace;   /* for passing a level under par */
} SnakePoints;

/* A game is timed to 25, 50 and 100 foods. */
#define SNAKE_N_SPLITS 3
#define SNAKE_SPLIT_FOODS(split) (25 << (split))

typedef struct
{
  SnakeBody body;
  SnakeDirection heading;
  int32_t score;
  int32_t n_eaten; /* not counting bonuses */
  SnakeMove last_move;
  gboolean turned_about;
  SnakePoints points;
  int32_t split_ms[SNAKE_N_SPLITS]; /* by the game's clock; 0 until reached */
} SnakePlayer;
