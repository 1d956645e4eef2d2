#include "viv-snake-session.h"

#include "maze-terrain.h"
#include "viv-mazes.h"
#include "viv-settings.h"

struct _VivSnakeSession
{
  GObject parent_instance;

  VivSnakeChoices choices;
  VivSnakeController *controller;
  VivSnakeRecords *records;
  SnakeReplay *last_game;
  int32_t level;
  int32_t place;
  int32_t wins[SNAKE_MAX_PLAYERS];
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_CHOICES_CHANGED,
  SIGNAL_TROUBLE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VivSnakeSession, viv_snake_session, G_TYPE_OBJECT)

static void
emit_changed (VivSnakeSession *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
emit_trouble (VivSnakeSession *self, const char *text)
{
  g_signal_emit (self, signals[SIGNAL_TROUBLE], 0, text);
}

static VivState
get_state (VivSnakeSession *self)
{
  return viv_controller_get_state (VIV_CONTROLLER (self->controller));
}

static int32_t
get_chosen_level (VivSnakeSession *self)
{
  return viv_snake_choices_get_mode (&self->choices) == VIV_SNAKE_MODE_LEVELS
             ? viv_snake_choices_get_maze (&self->choices) + 1
             : 0;
}

/* Levels and replays have speeds of their own. */
static gboolean
speed_is_the_users (VivSnakeSession *self)
{
  return self->level == 0 && !viv_snake_controller_is_replaying (self->controller);
}

void
viv_snake_session_reload (VivSnakeSession *self)
{
  g_return_if_fail (VIV_IS_SNAKE_SESSION (self));

  const VivSnakeSetup setup = viv_snake_choices_make_setup (&self->choices);
  G_GNUC_UNUSED g_autoptr (SnakeLayout) layout = setup.layout;
  g_autoptr (GError) error = NULL;

  self->level = get_chosen_level (self);
  if (!viv_snake_controller_load (self->controller, &setup, &error))
    {
      /* Only the user's own maze can fail, by having no room for a second snake. */
      emit_trouble (self, error->message);
      viv_snake_choices_set_maze (&self->choices, VIV_SNAKE_NO_MAZE);
    }

  g_signal_emit (self, signals[SIGNAL_CHOICES_CHANGED], 0);
}

static void
on_setting_changed (VivSnakeSession *self, const char *key)
{
  if (g_str_equal (key, "speed"))
    {
      if (speed_is_the_users (self))
        viv_controller_set_speed (VIV_CONTROLLER (self->controller),
                                  g_settings_get_int (self->choices.settings, key));
    }
  else if (!g_str_equal (key, "show-route"))
    {
      self->wins[0] = self->wins[1] = 0;
      viv_snake_session_reload (self);
    }
}

static void
on_speed_changed (VivSnakeSession *self)
{
  const int32_t speed = (int32_t) viv_controller_get_speed (VIV_CONTROLLER (self->controller));

  if (speed_is_the_users (self) && speed != g_settings_get_int (self->choices.settings, "speed"))
    g_settings_set_int (self->choices.settings, "speed", speed);
}

static void
on_new_game (VivSnakeSession *self)
{
  self->place = 0;
  emit_changed (self);
}

static void
on_gameover (VivSnakeSession *self)
{
  const int32_t winner = snake_game_get_winner (viv_snake_controller_get_game (self->controller));

  if (viv_snake_controller_is_replaying (self->controller))
    return;

  if (winner != SNAKE_NOBODY)
    self->wins[winner]++;
  g_clear_pointer (&self->last_game, snake_replay_unref);
  self->last_game = snake_replay_ref (viv_snake_controller_get_replay (self->controller));
  viv_snake_records_enter (self->records, self->controller, self->level);
  self->choices.levels_passed = viv_snake_records_get_levels_passed (self->records);
  g_signal_emit (self, signals[SIGNAL_CHOICES_CHANGED], 0);
  emit_changed (self);
}

static void
on_records_changed (VivSnakeSession *self)
{
  self->choices.levels_passed = viv_snake_records_get_levels_passed (self->records);

  /* The level asked for may have looked closed until the file was read. */
  if (self->level > 0 && self->level != get_chosen_level (self) &&
      get_state (self) == VIV_STATE_READY)
    viv_snake_session_reload (self);
  g_signal_emit (self, signals[SIGNAL_CHOICES_CHANGED], 0);
  emit_changed (self);
}

static void
on_placed (VivSnakeSession *self, int32_t place)
{
  if (get_state (self) == VIV_STATE_OVER)
    self->place = place;
  emit_changed (self);
}

/* A missing last game is normal, so it gets no message. */
static void
on_last_game_loaded (GObject *records, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivSnakeSession) self = data;

  if (self->last_game == NULL)
    self->last_game = viv_snake_records_load_replay_finish (self->records, result, NULL);
  emit_changed (self);
}

static void
viv_snake_session_finalize (GObject *object)
{
  VivSnakeSession *self = VIV_SNAKE_SESSION (object);

  g_clear_object (&self->choices.settings);
  g_clear_pointer (&self->choices.own_maze, snake_layout_unref);
  g_clear_object (&self->controller);
  g_clear_object (&self->records);
  g_clear_pointer (&self->last_game, snake_replay_unref);

  G_OBJECT_CLASS (viv_snake_session_parent_class)->finalize (object);
}

static void
viv_snake_session_class_init (VivSnakeSessionClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = viv_snake_session_finalize;

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHOICES_CHANGED] = g_signal_new ("choices-changed", type, G_SIGNAL_RUN_LAST, 0,
                                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_TROUBLE] = g_signal_new ("trouble", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
connect_to (VivSnakeSession *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
viv_snake_session_init (VivSnakeSession *self)
{
  self->choices.settings = viv_settings_new ("Snake");
  self->controller =
      viv_snake_controller_new (NULL, (uint64_t) g_random_int () << 32 | g_random_int ());
  self->records = viv_snake_records_new (NULL);

  connect_to (self, self->choices.settings, "changed", G_CALLBACK (on_setting_changed));
  connect_to (self, self->controller, "notify::speed", G_CALLBACK (on_speed_changed));
  connect_to (self, self->controller, "notify", G_CALLBACK (emit_changed));
  connect_to (self, self->controller, "eat", G_CALLBACK (emit_changed));
  connect_to (self, self->controller, "countdown", G_CALLBACK (emit_changed));
  connect_to (self, self->controller, "new-game", G_CALLBACK (on_new_game));
  connect_to (self, self->controller, "gameover", G_CALLBACK (on_gameover));
  connect_to (self, self->records, "changed", G_CALLBACK (on_records_changed));
  connect_to (self, self->records, "placed", G_CALLBACK (on_placed));
  connect_to (self, self->records, "trouble", G_CALLBACK (emit_trouble));
}

VivSnakeSession *
viv_snake_session_new (void)
{
  VivSnakeSession *self = g_object_new (VIV_TYPE_SNAKE_SESSION, NULL);
  g_autoptr (GFile) last_game = viv_snake_records_get_replay_file (self->records, NULL);

  viv_snake_records_load_replay (self->records, last_game, on_last_game_loaded,
                                 g_object_ref (self));
  viv_snake_session_reload (self);

  return self;
}

void
viv_snake_session_watch (VivSnakeSession *self,
                         const char *signal,
                         GCallback changed,
                         gpointer object)
{
  g_signal_connect_object (self, signal, changed, object, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) changed) (object);
}

VivSnakeController *
viv_snake_session_get_controller (VivSnakeSession *self)
{
  return self->controller;
}

VivSnakeRecords *
viv_snake_session_get_records (VivSnakeSession *self)
{
  return self->records;
}

const VivSnakeChoices *
viv_snake_session_get_choices (VivSnakeSession *self)
{
  return &self->choices;
}

SnakeReplay *
viv_snake_session_get_last_game (VivSnakeSession *self)
{
  return self->last_game;
}

int32_t
viv_snake_session_get_level (VivSnakeSession *self)
{
  return viv_snake_controller_is_replaying (self->controller) ? 0 : self->level;
}

gboolean
viv_snake_session_has_next_level (VivSnakeSession *self)
{
  const int32_t level = viv_snake_session_get_level (self);

  return level > 0 && level < VIV_N_STILL_MAZES && level <= self->choices.levels_passed &&
         snake_game_get_cause (viv_snake_controller_get_game (self->controller)) ==
             SNAKE_CAUSE_GOAL;
}

int32_t
viv_snake_session_get_place (VivSnakeSession *self)
{
  return self->place;
}

int32_t
viv_snake_session_get_wins (VivSnakeSession *self, int32_t player)
{
  return self->wins[player];
}

void
viv_snake_session_go_on (VivSnakeSession *self)
{
  g_return_if_fail (VIV_IS_SNAKE_SESSION (self));

  if (!viv_snake_session_has_next_level (self))
    viv_controller_restart (VIV_CONTROLLER (self->controller));
  else if (get_chosen_level (self) == self->level + 1)
    viv_snake_session_reload (self);
  else
    g_settings_set_int (self->choices.settings, "level", self->level + 1);
}

gboolean
viv_snake_session_play_maze (VivSnakeSession *self,
                             SnakeLayout *layout,
                             gboolean wraps,
                             GError **error)
{
  g_return_val_if_fail (VIV_IS_SNAKE_SESSION (self), FALSE);

  GSettings *settings = self->choices.settings;
  const VivSnakeMode mode = viv_snake_choices_get_mode (&self->choices);
  SnakeSettings plain = snake_settings_get_plain (layout->width, layout->height);

  plain.grid.wraps = wraps;

  g_autoptr (SnakeGame) trial = maze_game_new (&plain, layout, 0, error);

  if (trial == NULL)
    return FALSE;

  g_signal_handlers_block_by_func (settings, on_setting_changed, self);
  g_clear_pointer (&self->choices.own_maze, snake_layout_unref);
  self->choices.own_maze = snake_layout_ref (layout);
  g_settings_set_boolean (settings, "wrap", wraps);
  if (mode == VIV_SNAKE_MODE_CLASSIC || mode == VIV_SNAKE_MODE_LEVELS ||
      mode == VIV_SNAKE_MODE_LIVING)
    g_settings_set_string (settings, "mode", layout->rule != NULL ? "living" : "classic");
  viv_snake_choices_set_maze (&self->choices, VIV_SNAKE_OWN_MAZE);
  g_signal_handlers_unblock_by_func (settings, on_setting_changed, self);
  viv_snake_session_reload (self);

  return TRUE;
}

gboolean
viv_snake_session_play_replay (VivSnakeSession *self, SnakeReplay *replay, GError **error)
{
  g_return_val_if_fail (VIV_IS_SNAKE_SESSION (self), FALSE);

  if (!viv_snake_controller_load_replay (self->controller, replay, error))
    return FALSE;

  viv_controller_start (VIV_CONTROLLER (self->controller));

  return TRUE;
}
