#include "viv-snake-match.h"

#include <glib/gi18n-lib.h>

#include "maze-terrain.h"
#include "viv-levels.h"

#define MAX_CHECKPOINTS 64
#define MIN_CHECKPOINT_MOVES 128

/* The work of one call to seek, in cells visited: some milliseconds. */
#define SEEK_BUDGET 1000000
#define PLAIN_MOVE_WORK 20

typedef struct
{
  SnakeGame *game;
  guint replay_position;
} Checkpoint;

VivSnakeMatch *
viv_snake_match_new (const VivSnakeSetup *setup, uint64_t seed, SnakeReplay *replay, GError **error)
{
  SnakeGame *game = maze_game_new (&setup->settings, setup->layout, seed, error);

  if (game == NULL)
    return NULL;

  VivSnakeMatch *self = g_new (VivSnakeMatch, 1);

  *self = (VivSnakeMatch){ *setup, seed, game, .replaying = replay != NULL };
  if (setup->layout != NULL)
    snake_layout_ref (setup->layout);
  if (setup->computer)
    self->pilots[1] = snake_autopilot_new_rival (game, 1, setup->settings.strength);
  if (replay != NULL)
    {
      self->replay = snake_replay_ref (replay);
      snake_replay_prepare (replay, game);
    }

  return self;
}

void
viv_snake_match_free (VivSnakeMatch *self)
{
  for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
    g_clear_pointer (&self->pilots[i], snake_autopilot_free);
  g_clear_pointer (&self->replay, snake_replay_unref);
  g_clear_pointer (&self->setup.layout, snake_layout_unref);
  g_clear_pointer (&self->checkpoints, g_array_unref);
  snake_game_free (self->game);
  g_free (self);
}

/* Replays and saved games */

static gboolean
replay_one_move (VivSnakeMatch *self)
{
  SnakeDirection directions[SNAKE_MAX_PLAYERS] = { 0 };

  if (!snake_replay_recall (self->replay, &self->replay_position, self->game, directions))
    return FALSE;

  snake_game_move (self->game, directions);

  return TRUE;
}

VivSnakeMatch *
viv_snake_match_new_from_saved (const SnakeSavedGame *saved, GError **error)
{
  SnakeReplay *replay = saved->replay;
  const VivSnakeSetup setup = {
    .settings = replay->settings,
    .layout = replay->layout,
    .computer = saved->computer && replay->settings.n_players > 1,
    .level = saved->level <= VIV_N_LEVELS ? saved->level : 0,
    .has_seed = saved->has_seed,
    .seed = replay->seed,
  };
  g_autoptr (VivSnakeMatch) self = viv_snake_match_new (&setup, replay->seed, replay, error);

  if (self == NULL)
    return NULL;

  while (replay_one_move (self))
    continue;

  self->replaying = FALSE;
  self->help = (VivSnakeHelp) saved->help;
  replay->last_speed = snake_game_get_settings (self->game)->speed;
  if (viv_snake_match_is_unfinished (self))
    return g_steal_pointer (&self);

  g_set_error_literal (error, SNAKE_ERROR, SNAKE_ERROR_INVALID, _ ("The game is already over."));

  return NULL;
}

SnakeSavedGame
viv_snake_match_save (const VivSnakeMatch *self)
{
  return (SnakeSavedGame){ snake_replay_copy (self->replay), self->setup.computer,
                           self->setup.level, self->setup.has_seed, (int32_t) self->help };
}

gboolean
viv_snake_match_is_unfinished (const VivSnakeMatch *self)
{
  return !self->replaying && self->replay != NULL &&
         snake_game_get_cause (self->game) == SNAKE_CAUSE_NONE;
}

gboolean
viv_snake_match_has_run_out (const VivSnakeMatch *self)
{
  return snake_game_get_n_moves (self->game) >= self->replay->n_moves ||
         snake_game_get_cause (self->game) != SNAKE_CAUSE_NONE;
}

static void
clear_checkpoint (gpointer data)
{
  snake_game_free (((Checkpoint *) data)->game);
}

static void
add_checkpoint (VivSnakeMatch *self, gboolean is_start)
{
  const Checkpoint checkpoint = {
    maze_game_new (&self->setup.settings, self->setup.layout, self->seed, NULL),
    is_start ? 0 : self->replay_position,
  };

  if (is_start)
    snake_replay_prepare (self->replay, checkpoint.game);
  else
    snake_game_copy (checkpoint.game, self->game);
  g_array_append_val (self->checkpoints, checkpoint);
}

/* Goes to the last checkpoint up to @move, unless the game is already nearer. */
static void
jump_toward (VivSnakeMatch *self, int64_t move, int64_t interval)
{
  if (self->checkpoints == NULL)
    {
      self->checkpoints = g_array_new (FALSE, FALSE, sizeof (Checkpoint));
      g_array_set_clear_func (self->checkpoints, clear_checkpoint);
      add_checkpoint (self, TRUE);
    }

  const int64_t index = MIN (move / interval, self->checkpoints->len - 1);
  const Checkpoint *checkpoint = &g_array_index (self->checkpoints, Checkpoint, index);
  const int64_t now = snake_game_get_n_moves (self->game);

  if (now > move || now < index * interval)
    {
      snake_game_copy (self->game, checkpoint->game);
      self->replay_position = checkpoint->replay_position;
    }
}

gboolean
viv_snake_match_seek (VivSnakeMatch *self, int64_t move)
{
  const int64_t interval = MAX (self->replay->n_moves / MAX_CHECKPOINTS, MIN_CHECKPOINT_MOVES);
  const int32_t area = snake_grid_get_area (&self->setup.settings.grid);
  const gboolean visits_all = self->setup.settings.twists != 0 ||
                              snake_terrain_is_living (snake_game_get_terrain (self->game));

  jump_toward (self, move, interval);
  for (int32_t work = 0; snake_game_get_n_moves (self->game) < move;
       work += visits_all ? area : PLAIN_MOVE_WORK)
    {
      if (work >= SEEK_BUDGET)
        return FALSE;
      if (!replay_one_move (self))
        break;
      if (snake_game_get_n_moves (self->game) == self->checkpoints->len * interval)
        add_checkpoint (self, FALSE);
    }

  return TRUE;
}

/* Steering */

void
viv_snake_match_set_autopilot (VivSnakeMatch *self, gboolean autopilot)
{
  self->turns[0] = (SnakeTurns){ 0 };
  g_clear_pointer (&self->pilots[0], snake_autopilot_free);
  if (autopilot && !self->replaying)
    self->pilots[0] = snake_autopilot_new (self->game, 0);
}

static gboolean
is_a_person (const VivSnakeMatch *self, int32_t player)
{
  return !self->replaying && player < self->setup.settings.n_players &&
         self->pilots[player] == NULL;
}

gboolean
viv_snake_match_has_a_person (const VivSnakeMatch *self)
{
  return is_a_person (self, 0) || is_a_person (self, 1);
}

static SnakeDirection
get_heading (const VivSnakeMatch *self, int32_t player)
{
  return snake_game_get_player (self->game, player)->heading;
}

gboolean
viv_snake_match_turn (VivSnakeMatch *self, int32_t player, SnakeDirection direction)
{
  if (!is_a_person (self, 1))
    player = 0;
  if (!is_a_person (self, player))
    return FALSE;

  SnakeTurns *turns = &self->turns[player];
  const SnakeDirection heading = get_heading (self, player);

  /* During a countdown, the last key alone says which way to go. */
  if (self->replay == NULL && (is_a_person (self, 1) || turns->length == 0))
    {
      *turns = (SnakeTurns){ 0 };
      if (direction == snake_direction_reverse (heading) &&
          snake_game_turn_about (self->game, player, direction))
        return TRUE;
    }

  /* A snake that has shed all its tail in a dead end can only go back. */
  if (turns->length == 0 && direction == snake_direction_reverse (heading) &&
      snake_game_get_player (self->game, player)->body.length == 1)
    *turns = (SnakeTurns){ { direction }, 1 };
  else
    snake_turns_push (turns, heading, direction);

  return FALSE;
}

/* A level has a speed of its own. Any other game may be given one until its first move. */
gboolean
viv_snake_match_forbids_speed (const VivSnakeMatch *self, int32_t speed)
{
  const SnakeSettings *settings = snake_game_get_settings (self->game);
  const gboolean is_level = settings->mode == SNAKE_MODE_LEVEL && settings->n_players == 1;

  return speed != settings->speed && (self->replay != NULL || is_level);
}

static void
decide (VivSnakeMatch *self, SnakeDirection *directions)
{
  for (int32_t i = 0; i < self->setup.settings.n_players; i++)
    directions[i] = self->pilots[i] != NULL
                        ? snake_autopilot_choose (self->pilots[i])
                        : snake_turns_peek (&self->turns[i], get_heading (self, i));
}

gboolean
viv_snake_match_would_crash (VivSnakeMatch *self)
{
  SnakeDirection directions[SNAKE_MAX_PLAYERS] = { 0 };
  SnakeMove moves[SNAKE_MAX_PLAYERS] = { 0 };

  decide (self, directions);
  snake_game_preview (self->game, directions, moves);

  return (moves[0].outcome == SNAKE_COLLIDE && is_a_person (self, 0)) ||
         (moves[1].outcome == SNAKE_COLLIDE && is_a_person (self, 1));
}

gboolean
viv_snake_match_commit (VivSnakeMatch *self, int32_t speed, SnakeDirection *directions)
{
  const SnakeSettings *settings = snake_game_get_settings (self->game);

  if (self->replaying)
    return snake_replay_recall (self->replay, &self->replay_position, self->game, directions);

  if (viv_snake_match_forbids_speed (self, speed))
    self->help |= VIV_SNAKE_HELP_SPEED;
  if (self->pilots[0] != NULL)
    self->help |= VIV_SNAKE_HELP_AUTOPILOT;
  snake_game_set_speed (self->game, speed);

  decide (self, directions);
  for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
    snake_turns_pop (&self->turns[i]);
  if (self->replay == NULL)
    self->replay = snake_replay_new (settings, self->setup.layout, self->seed);
  snake_replay_record (self->replay, self->game, directions);

  return TRUE;
}

const SnakeCell *
viv_snake_match_get_route (VivSnakeMatch *self, int32_t *n_cells)
{
  *n_cells = 0;
  if (self->pilots[0] == NULL || snake_game_get_cause (self->game) != SNAKE_CAUSE_NONE)
    return NULL;

  /* Its route can be seen while paused, so the game counts as assisted even if it never moves. */
  if (self->replay != NULL)
    self->help |= VIV_SNAKE_HELP_AUTOPILOT;
  snake_autopilot_choose (self->pilots[0]);

  return snake_autopilot_get_route (self->pilots[0], n_cells);
}
