/* A place on a snake is measured along it: n is the centre of its cell number n, counted from the
 * head. The picture runs one move behind the game, so during a glide the head goes from 1 to 0. A
 * key pressed meanwhile turns the snake in the cell that it is seen to be entering. */

#include "viv-snake-sprites.h"

#include <math.h>
#include <stdlib.h>

#define MEAL_TIME 380000
#define ARRIVAL_TIME 260000
#define CRASH_TIME 450000

/* On a board of tiny cells, food and crashes are drawn as if cells had this many pixels. */
#define LEGIBLE_SIDE 12.0

#define TIP_RADIUS 0.12

/* The tongue comes out for food this near. */
#define SMELL 4

typedef struct
{
  const VivSnakeSprites *sprites;
  const VivSnakeGeometry *geometry;
  const VivSnakeTiming *timing;
  VivSnakeSprite *list;
  int32_t n_sprites;
} Frame;

typedef struct
{
  int32_t number;
  const SnakePlayer *player;
  double head; /* places */
  double tail;
  int32_t n_cells; /* with the one that the tail is leaving */
} Pose;

static gboolean
has_moving_food (const SnakeGame *game)
{
  return (snake_game_get_settings (game)->twists & SNAKE_TWIST_MOVING_FOOD) != 0;
}

/* Where a step leads by neither a portal nor a wrapping edge. */
static SnakeCell
step_plainly (const SnakeGame *game, SnakeCell cell, SnakeDirection way)
{
  const SnakeGrid *grid = &snake_game_get_board (game)->grid;

  return snake_grid_step (&(SnakeGrid){ grid->width, grid->height }, cell, way);
}

static void
follow_foods (VivSnakeSprites *sprites, const SnakeGame *game)
{
  const SnakeFoods *foods = snake_game_get_foods (game);

  for (int32_t i = 0; i < foods->n_cells; i++)
    {
      sprites->slides[i] =
          has_moving_food (game) &&
          step_plainly (game, sprites->foods[i], foods->headings[i]) == foods->cells[i];
      sprites->foods[i] = foods->cells[i];
    }
}

/* For a cell that has changed. */
static gboolean
has_arrival (const VivSnakeSprites *sprites, const SnakeGame *game, SnakeCell cell)
{
  const SnakeContent content = snake_board_get (snake_game_get_board (game), cell);

  for (int32_t i = 0; i < snake_game_get_foods (game)->n_cells; i++)
    if (sprites->foods[i] == cell && sprites->slides[i])
      return FALSE;

  return content == SNAKE_FOOD || content == SNAKE_BONUS || content == SNAKE_POISON;
}

static gboolean
swallows (const SnakeMove *move)
{
  return move->outcome == SNAKE_EAT ||
         (move->outcome == SNAKE_ADVANCE && move->content == SNAKE_POISON);
}

void
viv_snake_sprites_follow_move (VivSnakeSprites *sprites, const SnakeGame *game, int64_t time)
{
  const SnakeBoard *board = snake_game_get_board (game);
  const int64_t half_a_move = G_USEC_PER_SEC / 2 / snake_game_get_settings (game)->speed;

  follow_foods (sprites, game);
  for (int32_t i = 0; i < board->n_changes; i++)
    if (has_arrival (sprites, game, board->changes[i]))
      {
        const size_t slot = sprites->n_arrivals++ % G_N_ELEMENTS (sprites->arrivals);

        sprites->arrivals[slot].cell = board->changes[i];
        sprites->arrivals[slot].until = time + ARRIVAL_TIME;
      }

  for (int32_t i = 0; i < snake_game_get_settings (game)->n_players; i++)
    {
      const SnakeMove *move = &snake_game_get_player (game, i)->last_move;

      if (move->outcome == SNAKE_COLLIDE)
        sprites->crash_until = time + CRASH_TIME;
      else if (swallows (move) && snake_board_get (board, move->target) == SNAKE_BODY)
        {
          sprites->meals[i].cell = move->target;
          sprites->meals[i].content = move->content;
          sprites->meals[i].until = time + half_a_move + MEAL_TIME;
        }
    }
}

gboolean
viv_snake_sprites_is_busy (const VivSnakeSprites *sprites, int64_t time)
{
  int64_t until = sprites->crash_until;

  for (size_t i = 0; i < G_N_ELEMENTS (sprites->meals); i++)
    until = MAX (until, sprites->meals[i].until);
  for (size_t i = 0; i < G_N_ELEMENTS (sprites->arrivals); i++)
    until = MAX (until, sprites->arrivals[i].until);

  return time < until;
}

/* From 0 to 1, for something that takes @duration and ends at @until. */
static double
get_age (const Frame *frame, int64_t until, int64_t duration)
{
  const double left = (double) (until - frame->timing->time) / (double) duration;

  return frame->timing->animated ? CLAMP (1 - left, 0, 1) : 1;
}

/* The sprite stays within @reach cells of its centre. */
static VivSnakeSprite *
add_sprite (Frame *frame, VivSnakeSprite sprite, double reach)
{
  const cairo_rectangle_int_t cell =
      viv_snake_geometry_get_cell_area (frame->geometry, sprite.cell);
  const int32_t left = (int32_t) floor ((sprite.x + 0.5 - reach) * cell.width);
  const int32_t top = (int32_t) floor ((sprite.y + 0.5 - reach) * cell.width);

  g_assert (frame->n_sprites < VIV_SNAKE_MAX_SPRITES);
  sprite.bounds = (cairo_rectangle_int_t){
    cell.x + left,
    cell.y + top,
    (int32_t) ceil ((sprite.x + 0.5 + reach) * cell.width) - left,
    (int32_t) ceil ((sprite.y + 0.5 + reach) * cell.width) - top,
  };
  frame->list[frame->n_sprites] = sprite;

  return &frame->list[frame->n_sprites++];
}

static double
get_magnification (const Frame *frame)
{
  return MAX (1, LEGIBLE_SIDE / frame->geometry->side);
}

/* Food */

/* @sprite says where, and how large. */
static void
add_food (Frame *frame, VivSnakeSprite sprite, SnakeContent content)
{
  const SnakeFoods *foods = snake_game_get_foods (frame->geometry->game);

  if (sprite.scale <= 0.05)
    return;

  sprite.scale *= get_magnification (frame);
  sprite.kind = content == SNAKE_POISON ? VIV_SNAKE_SPRITE_POISON : VIV_SNAKE_SPRITE_FOOD;
  sprite.variant = has_moving_food (frame->geometry->game);
  if (content == SNAKE_BONUS)
    {
      sprite.kind = VIV_SNAKE_SPRITE_BONUS;
      sprite.phase = (double) foods->bonus_moves_left / foods->bonus_lifetime;
    }
  add_sprite (frame, sprite, 0.5 * MAX (sprite.scale, 1));
}

/* New food pops up, a little past its size. */
static VivSnakeSprite
place_food (const Frame *frame, SnakeCell cell)
{
  double age = 1;

  for (size_t i = 0; i < G_N_ELEMENTS (frame->sprites->arrivals); i++)
    if (frame->sprites->arrivals[i].cell == cell)
      age = fmin (age, get_age (frame, frame->sprites->arrivals[i].until, ARRIVAL_TIME));

  return (VivSnakeSprite){ .cell = cell,
                           .scale = 1 + 2.7 * pow (age - 1, 3) + 1.7 * pow (age - 1, 2) };
}

static void
add_foods (Frame *frame)
{
  const SnakeFoods *foods = snake_game_get_foods (frame->geometry->game);

  for (int32_t i = 0; i < foods->n_cells; i++)
    {
      VivSnakeSprite food = place_food (frame, foods->cells[i]);

      if (frame->sprites->slides[i] && frame->timing->animated)
        {
          food.x = (frame->timing->glide - 1) * snake_direction_dx (foods->headings[i]);
          food.y = (frame->timing->glide - 1) * snake_direction_dy (foods->headings[i]);
        }
      add_food (frame, food, SNAKE_FOOD);
    }
  for (int32_t i = 0; i < foods->n_poisons; i++)
    add_food (frame, place_food (frame, foods->poisons[i]), SNAKE_POISON);
  if (foods->bonus != SNAKE_NO_CELL)
    add_food (frame, place_food (frame, foods->bonus), SNAKE_BONUS);
}

/* They lie over the heads, which go in under one and come out from under the other. */
static void
add_portals (Frame *frame)
{
  const SnakeGrid *grid = viv_snake_geometry_get_grid (frame->geometry);

  for (size_t i = 0; grid->has_portals && i < G_N_ELEMENTS (grid->portals); i++)
    add_sprite (frame,
                (VivSnakeSprite){ VIV_SNAKE_SPRITE_PORTAL, .cell = grid->portals[i], .scale = 1 },
                0.5);
}

/* Snakes */

static Pose
get_pose (const Frame *frame, int32_t number)
{
  const SnakeGame *game = frame->geometry->game;
  const SnakePlayer *player = snake_game_get_player (game, number);
  const gboolean glides = frame->timing->animated && snake_game_get_n_moves (game) > 0 &&
                          snake_game_get_cause (game) == SNAKE_CAUSE_NONE &&
                          player->last_move.outcome != SNAKE_WAIT;
  Pose pose = { number, player, glides ? 1 - frame->timing->glide : 0, player->body.length - 1,
                player->body.length };

  if (pose.head > 0 && player->last_move.vacated != SNAKE_NO_CELL)
    {
      pose.tail += pose.head;
      pose.n_cells++;
    }

  return pose;
}

static SnakeCell
get_cell (const Pose *pose, int32_t index)
{
  return index < pose->player->body.length ? snake_body_get (&pose->player->body, index)
                                           : pose->player->last_move.vacated;
}

static SnakeDirection
get_way (const Frame *frame, const Pose *pose, int32_t from, int32_t to)
{
  return snake_grid_get_direction (viv_snake_geometry_get_grid (frame->geometry),
                                   get_cell (pose, from), get_cell (pose, to));
}

static double
get_radius (const Pose *pose, double place)
{
  const double taper = CLAMP (pose->tail - pose->head, 1, VIV_SNAKE_TAPER);
  const double thinness = MAX (1 - (pose->tail - place) / taper, 0);

  return VIV_SNAKE_BODY_RADIUS - (VIV_SNAKE_BODY_RADIUS - TIP_RADIUS) * thinness * thinness;
}

static void
add_bend (Frame *frame, const Pose *pose, int32_t index)
{
  VivSnakeSprite sprite = { VIV_SNAKE_SPRITE_BEND, .cell = get_cell (pose, index), .scale = 1,
                            .variant = pose->number };

  for (int32_t i = 0; i < 3; i++)
    {
      const double place = CLAMP (index + i - 1, pose->head, pose->tail);

      sprite.bend.radius[i] = get_radius (pose, place);
      if (place != index)
        {
          const SnakeDirection way = get_way (frame, pose, index, index + (place < index ? -1 : 1));

          sprite.bend.x[i] = fabs (place - index) * snake_direction_dx (way);
          sprite.bend.y[i] = fabs (place - index) * snake_direction_dy (way);
        }
    }

  add_sprite (frame, sprite, 0.5);
}

static double
get_angle (SnakeDirection direction)
{
  return ((int32_t) direction - SNAKE_RIGHT) * G_PI_2;
}

/* The head swings round in the first half of a move that turns. */
static double
get_head_angle (const Frame *frame, const Pose *pose)
{
  const double angle = get_angle (pose->player->heading);

  if (pose->head <= 0.5 || pose->n_cells < 3)
    return angle;

  const double swing = remainder (get_angle (get_way (frame, pose, 2, 1)) - angle, 2 * G_PI);

  return angle + swing * pow (2 * pose->head - 1, 2);
}

/* Eyes follow the nearest food, and the tongue comes out when it is close. */
static void
watch_food (const Frame *frame, VivSnakeSprite *head)
{
  const SnakeFoods *foods = snake_game_get_foods (frame->geometry->game);
  const SnakeGrid *grid = viv_snake_geometry_get_grid (frame->geometry);
  double nearest = G_MAXDOUBLE;

  head->face.gaze = head->face.angle;
  for (int32_t i = 0; i < foods->n_cells; i++)
    {
      const div_t food = div (foods->cells[i], grid->width);
      const div_t own = div (head->cell, grid->width);
      double across = food.rem - own.rem - head->x;
      double down = food.quot - own.quot - head->y;

      if (grid->wraps)
        {
          across = remainder (across, grid->width);
          down = remainder (down, grid->height);
        }
      if (hypot (across, down) < nearest)
        {
          nearest = hypot (across, down);
          head->face.gaze = atan2 (down, across);
        }
    }

  head->face.tongue = CLAMP (SMELL - nearest, 0, 1);
}

static void
clip_to_board (const Frame *frame, cairo_rectangle_int_t *bounds)
{
  const cairo_rectangle_int_t board = viv_snake_geometry_get_board_area (frame->geometry);
  const int32_t right = MIN (bounds->x + bounds->width, board.width);
  const int32_t bottom = MIN (bounds->y + bounds->height, board.height);

  bounds->x = MAX (bounds->x, 0);
  bounds->y = MAX (bounds->y, 0);
  bounds->width = MAX (right - bounds->x, 1);
  bounds->height = MAX (bottom - bounds->y, 1);
}

static void
add_head (Frame *frame, const Pose *pose)
{
  const SnakeMove *move = &pose->player->last_move;
  const gboolean crashed = move->outcome == SNAKE_COLLIDE;
  const SnakeDirection way = crashed ? move->direction : pose->player->heading;
  const double gulp = get_age (frame, frame->sprites->meals[pose->number].until, MEAL_TIME);
  const double crash = get_age (frame, frame->sprites->crash_until, CRASH_TIME);

  /* After a crash the head bounces back, and shakes. */
  const double lead = crashed ? -0.16 * (1 - cos (3 * G_PI * crash) * (1 - crash)) : -pose->head;
  VivSnakeSprite head = {
    VIV_SNAKE_SPRITE_HEAD,
    .cell = get_cell (pose, 0),
    .x = lead * snake_direction_dx (way),
    .y = lead * snake_direction_dy (way),
    .scale = gulp < 1 ? 1 + 0.18 * sin (G_PI * gulp) : 1,
    .variant = pose->number,
    .face = { crashed ? get_angle (way) + 0.3 * sin (6 * G_PI * crash) * (1 - crash)
                      : get_head_angle (frame, pose),
              .dazed = crashed },
  };

  if (!crashed)
    watch_food (frame, &head);

  const double reach = head.scale * (head.face.tongue > 0 ? VIV_SNAKE_HEAD_REACH : 0.6);

  clip_to_board (frame, &add_sprite (frame, head, reach)->bounds);

  /* On its way across a wrapping edge or through a portal, the head shows on both sides. */
  if (pose->head > 0 && step_plainly (frame->geometry->game, get_cell (pose, 1), way) != head.cell)
    {
      head.cell = get_cell (pose, 1);
      head.x += snake_direction_dx (way);
      head.y += snake_direction_dy (way);
      clip_to_board (frame, &add_sprite (frame, head, reach)->bounds);
    }
}

static void
add_body (Frame *frame, const Pose *pose)
{
  const SnakeMove *move = &pose->player->last_move;

  if (swallows (move))
    add_food (frame, (VivSnakeSprite){ .cell = move->target, .scale = MIN (1.6 * pose->head, 1) },
              move->content);

  for (int32_t i = pose->n_cells - 1; i >= 0; i--)
    if (viv_snake_geometry_is_near_end (&pose->player->body, i))
      add_bend (frame, pose, i);
    else
      i = VIV_SNAKE_NECK; /* The middle is scenery. */
}

static void
add_crumbs (Frame *frame, int32_t number)
{
  const VivSnakeSprite crumbs = {
    VIV_SNAKE_SPRITE_CRUMBS,
    .cell = frame->sprites->meals[number].cell,
    .scale = get_magnification (frame),
    .phase = get_age (frame, frame->sprites->meals[number].until, MEAL_TIME),
    .variant = frame->sprites->meals[number].content,
  };

  if (crumbs.phase > 0 && crumbs.phase < 1)
    add_sprite (frame, crumbs, crumbs.scale);
}

static void
add_impact (Frame *frame, const SnakePlayer *player)
{
  const VivSnakeSprite impact = {
    VIV_SNAKE_SPRITE_IMPACT,
    .cell = snake_body_get_head (&player->body),
    .x = 0.6 * snake_direction_dx (player->last_move.direction),
    .y = 0.6 * snake_direction_dy (player->last_move.direction),
    .scale = get_magnification (frame),
    .phase = get_age (frame, frame->sprites->crash_until, CRASH_TIME),
  };

  if (player->last_move.outcome == SNAKE_COLLIDE)
    add_sprite (frame, impact, impact.scale);
}

int32_t
viv_snake_sprites_list (const VivSnakeSprites *sprites,
                        const VivSnakeGeometry *geometry,
                        const VivSnakeTiming *timing,
                        VivSnakeSprite list[VIV_SNAKE_MAX_SPRITES])
{
  const int32_t n_players = snake_game_get_settings (geometry->game)->n_players;
  Frame frame = { sprites, geometry, timing, list };
  Pose poses[SNAKE_MAX_PLAYERS];

  add_foods (&frame);
  for (int32_t i = 0; i < n_players; i++)
    {
      poses[i] = get_pose (&frame, i);
      add_body (&frame, &poses[i]);
      add_crumbs (&frame, i);
    }
  for (int32_t i = 0; i < n_players; i++)
    add_head (&frame, &poses[i]);
  add_portals (&frame);
  for (int32_t i = 0; i < n_players; i++)
    add_impact (&frame, poses[i].player);

  return frame.n_sprites;
}
