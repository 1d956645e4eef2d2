#include "viv-snake-feedback.h"

#include "viv-compat.h"
#include "viv-number.h"
#include "viv-snake-speaker.h"
#include "viv-snake-strings.h"

/* In microseconds. At the autopilot's speeds, every bite would be a buzz. */
#define MEAL_GAP 50000

/* A timed game ticks through this many last seconds. */
#define LAST_SECONDS 5

struct _VivSnakeFeedback
{
  GObject parent_instance;

  VivSnakeSession *session;
  VivSnakeController *controller;
  GtkWidget *board;
  VivSnakeSpeaker *speaker;
  guint connect_id;
  int64_t ate_at;
  int32_t count;
};

G_DEFINE_FINAL_TYPE (VivSnakeFeedback, viv_snake_feedback, G_TYPE_OBJECT)

static gboolean
has_sound (VivSnakeFeedback *self)
{
  return g_settings_get_boolean (viv_snake_session_get_settings (self->session), "sound");
}

static void
play (VivSnakeFeedback *self, VivSnakeSound sound)
{
  if (has_sound (self))
    viv_snake_speaker_play (self->speaker, sound);
}

static void
connect_speaker (gpointer data)
{
  VivSnakeFeedback *self = data;

  self->connect_id = 0;
  if (has_sound (self) && gtk_widget_get_mapped (self->board))
    viv_snake_speaker_connect (self->speaker);
}

/* After the frame, so as not to delay it. Each new game tries again, if the server had gone. */
static void
queue_connect (VivSnakeFeedback *self)
{
  if (self->connect_id == 0)
    self->connect_id = g_idle_add_once (connect_speaker, self);
}

static void
play_meal (VivSnakeFeedback *self, const SnakePlayer *player)
{
  const SnakeMove *move = &player->last_move;
  const int64_t now = g_get_monotonic_time ();

  if (move->outcome == SNAKE_COLLIDE || move->outcome == SNAKE_WAIT ||
      (move->content == SNAKE_FOOD && now - self->ate_at < MEAL_GAP))
    return;

  if (move->content == SNAKE_FOOD)
    {
      play (self, VIV_SNAKE_SOUND_BITE + (player->n_eaten - 1) % VIV_SNAKE_N_BITES);
      self->ate_at = now;
    }
  else if (move->content == SNAKE_BONUS || move->content == SNAKE_POISON)
    play (self, move->content == SNAKE_BONUS ? VIV_SNAKE_SOUND_BONUS : VIV_SNAKE_SOUND_POISON);
}

static gboolean
has_crashed (const SnakeGame *game)
{
  return snake_game_get_cause (game) >= SNAKE_CAUSE_EDGE &&
         snake_game_get_cause (game) <= SNAKE_CAUSE_HEAD_ON;
}

static void
on_moved (VivSnakeFeedback *self)
{
  const SnakeGame *game = viv_snake_controller_get_game (self->controller);

  if (has_crashed (game))
    play (self, VIV_SNAKE_SOUND_CRASH);
  else
    for (int32_t i = 0; i < snake_game_get_settings (game)->n_players; i++)
      play_meal (self, snake_game_get_player (game, i));
}

static void
count_aloud (VivSnakeFeedback *self, int32_t count)
{
  g_autofree char *digits = viv_format_integer (count);

  play (self, VIV_SNAKE_SOUND_COUNT);
  viv_compat_announce (self->board, digits, TRUE);
}

static void
on_resume_count (VivSnakeFeedback *self)
{
  const int32_t count = viv_snake_controller_get_resume_count (self->controller);

  if (count > 0)
    count_aloud (self, count);
  else if (self->count > 0 &&
           viv_controller_get_state (VIV_CONTROLLER (self->controller)) == VIV_STATE_RUNNING)
    play (self, VIV_SNAKE_SOUND_GO);
  self->count = count;
}

static void
on_second (VivSnakeFeedback *self, int32_t seconds_left)
{
  if (seconds_left == 0)
    play (self, VIV_SNAKE_SOUND_GO);
  else if (seconds_left <= LAST_SECONDS)
    count_aloud (self, seconds_left);
}

static void
on_finished (VivSnakeFeedback *self)
{
  g_autofree char *result = viv_snake_strings_describe (self->session);

  viv_compat_announce (self->board, result, TRUE);
}

static void
on_triumph (VivSnakeFeedback *self)
{
  g_autofree char *standing = viv_snake_strings_get_standing (self->session);

  play (self, VIV_SNAKE_SOUND_WIN);
  if (standing != NULL)
    viv_compat_announce (self->board, standing, FALSE);
}

static void
viv_snake_feedback_finalize (GObject *object)
{
  VivSnakeFeedback *self = VIV_SNAKE_FEEDBACK (object);

  g_clear_handle_id (&self->connect_id, g_source_remove);
  g_clear_pointer (&self->speaker, viv_snake_speaker_free);

  G_OBJECT_CLASS (viv_snake_feedback_parent_class)->finalize (object);
}

static void
viv_snake_feedback_class_init (VivSnakeFeedbackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_snake_feedback_finalize;
}

static void
viv_snake_feedback_init (VivSnakeFeedback *self)
{
  self->speaker = viv_snake_speaker_new ();
}

VivSnakeFeedback *
viv_snake_feedback_new (VivSnakeSession *session, GtkWidget *board)
{
  VivSnakeFeedback *self = g_object_new (VIV_TYPE_SNAKE_FEEDBACK, NULL);
  VivSnakeController *controller = viv_snake_session_get_controller (session);
  const struct
  {
    gpointer source;
    const char *signal;
    GCallback handler;
  } connections[] = {
    { board, "map", G_CALLBACK (queue_connect) },
    { viv_snake_session_get_settings (session), "changed::sound", G_CALLBACK (queue_connect) },
    { controller, "new-game", G_CALLBACK (queue_connect) },
    { controller, "cells-changed", G_CALLBACK (on_moved) },
    { controller, "notify::resume-count", G_CALLBACK (on_resume_count) },
    { controller, "countdown", G_CALLBACK (on_second) },
    { session, "finished", G_CALLBACK (on_finished) },
    { session, "triumph", G_CALLBACK (on_triumph) },
  };

  self->session = session;
  self->controller = controller;
  self->board = board;
  for (size_t i = 0; i < G_N_ELEMENTS (connections); i++)
    g_signal_connect_object (connections[i].source, connections[i].signal, connections[i].handler,
                             self, G_CONNECT_SWAPPED);

  return self;
}
