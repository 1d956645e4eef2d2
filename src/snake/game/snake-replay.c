#include "snake-replay.h"

SnakeReplay *
snake_replay_new (const SnakeSettings *settings, SnakeLayout *layout, uint64_t seed)
{
  SnakeReplay *replay = g_atomic_rc_box_new (SnakeReplay);

  *replay = (SnakeReplay){
    .settings = *settings,
    .layout = layout != NULL ? snake_layout_ref (layout) : NULL,
    .seed = seed,
    .events = g_array_new (FALSE, FALSE, sizeof (SnakeEvent)),
    .last_speed = settings->speed,
  };

  return replay;
}

SnakeReplay *
snake_replay_copy (const SnakeReplay *replay)
{
  SnakeReplay *copy = g_atomic_rc_box_dup (sizeof *replay, (SnakeReplay *) replay);

  copy->events = g_array_copy (replay->events);
  if (copy->layout != NULL)
    snake_layout_ref (copy->layout);

  return copy;
}

SnakeReplay *
snake_replay_ref (SnakeReplay *replay)
{
  return g_atomic_rc_box_acquire (replay);
}

static void
clear_replay (gpointer data)
{
  SnakeReplay *replay = data;

  g_clear_pointer (&replay->layout, snake_layout_unref);
  g_array_unref (replay->events);
}

void
snake_replay_unref (SnakeReplay *replay)
{
  g_atomic_rc_box_release_full (replay, clear_replay);
}

static void
add_event (SnakeReplay *replay, int32_t player, int32_t value)
{
  const SnakeEvent event = { replay->n_moves, player, value };

  g_array_append_val (replay->events, event);
}

void
snake_replay_record (SnakeReplay *replay, const SnakeGame *game, const SnakeDirection *directions)
{
  const SnakeSettings *settings = snake_game_get_settings (game);

  if (settings->speed != replay->last_speed)
    add_event (replay, SNAKE_EVENT_SPEED, settings->speed);
  for (int32_t i = 0; i < settings->n_players; i++)
    {
      const SnakePlayer *player = snake_game_get_player (game, i);

      replay->turned_about[i] = player->turned_about;
      if (directions[i] != player->heading)
        add_event (replay, i, (int32_t) directions[i]);
    }

  replay->last_speed = settings->speed;
  replay->n_moves++;
}

void
snake_replay_prepare (const SnakeReplay *replay, SnakeGame *game)
{
  for (int32_t i = 0; i < replay->settings.n_players; i++)
    for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
      if (replay->turned_about[i] && !snake_game_get_player (game, i)->turned_about)
        snake_game_turn_about (game, i, way);
}

gboolean
snake_replay_recall (const SnakeReplay *replay,
                     guint *position,
                     SnakeGame *game,
                     SnakeDirection *directions)
{
  const int64_t move = snake_game_get_n_moves (game);

  if (move >= replay->n_moves || snake_game_get_cause (game) != SNAKE_CAUSE_NONE)
    return FALSE;

  for (int32_t i = 0; i < replay->settings.n_players; i++)
    directions[i] = snake_game_get_player (game, i)->heading;

  for (; *position < replay->events->len; ++*position)
    {
      const SnakeEvent *event = &g_array_index (replay->events, SnakeEvent, *position);

      if (event->move > move)
        break;
      if (event->player == SNAKE_EVENT_SPEED)
        snake_game_set_speed (game, event->value);
      else
        directions[event->player] = (SnakeDirection) event->value;
    }

  return TRUE;
}
