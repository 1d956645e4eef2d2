#include "viv-snake-match.h"

#include "maze-terrain.h"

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
    self->pilots[1] = snake_autopilot_new (game, 1);
  if (replay != NULL)
    self->replay = snake_replay_ref (replay);

  return self;
}

void
viv_snake_match_free (VivSnakeMatch *self)
{
  for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
    g_clear_pointer (&self->pilots[i], snake_autopilot_free);
  g_clear_pointer (&self->replay, snake_replay_unref);
  g_clear_pointer (&self->setup.layout, snake_layout_unref);
  snake_game_free (self->game);
  g_free (self);
}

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

void
viv_snake_match_turn (VivSnakeMatch *self, int32_t player, SnakeDirection direction)
{
  if (!is_a_person (self, 1))
    player = 0;
  if (is_a_person (self, player))
    snake_turns_push (&self->turns[player], get_heading (self, player), direction);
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
  const gboolean is_level = settings->mode == SNAKE_MODE_LEVEL && settings->n_players == 1;

  if (self->replaying)
    return snake_replay_recall (self->replay, &self->replay_position, self->game, directions);

  /* A level has a speed of its own. Any other game may be given one until its first move. */
  if (speed != settings->speed && (self->replay != NULL || is_level))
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
