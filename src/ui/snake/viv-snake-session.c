#include "viv-snake-session.h"

#include "maze-terrain.h"
#include "viv-levels.h"
#include "viv-settings.h"

struct _VivSnakeSession
{
  GObject parent_instance;

  VivSnakeChoices choices;
  VivSnakeController *controller;
  SnakeReplay *last_game;
  char *maze_name;
  gboolean changing; /* the settings or the game, so that neither is to follow the other */
  gboolean settings_wait;
  int64_t ended_at;
  int32_t place;
  int32_t wins[SNAKE_MAX_PLAYERS];
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_GAME_CHANGED,
  SIGNAL_FINISHED,
  SIGNAL_TRIUMPH,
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

static const VivSnakeSetup *
get_setup (VivSnakeSession *self)
{
  return viv_snake_controller_get_setup (self->controller);
}

static int64_t
get_time (VivSnakeSession *self)
{
  return viv_clock_get_time (viv_controller_get_clock (VIV_CONTROLLER (self->controller)));
}

static gboolean
is_replaying (VivSnakeSession *self)
{
  return viv_snake_controller_is_replaying (self->controller);
}

static gboolean
is_waiting_to_start (VivSnakeSession *self)
{
  return get_state (self) == VIV_STATE_READY && !is_replaying (self);
}

static void
emit_game_changed (VivSnakeSession *self)
{
  const SnakeLayout *layout = get_setup (self)->layout;

  g_free (self->maze_name);
  self->maze_name =
      layout != NULL ? g_strdup (viv_snake_choices_name_layout (&self->choices, layout)) : NULL;
  g_signal_emit (self, signals[SIGNAL_GAME_CHANGED], 0);
  emit_changed (self);
}

/* Following the settings */

static gboolean
load (VivSnakeSession *self, GError **error)
{
  g_auto (VivSnakeSetup) setup = viv_snake_choices_make_setup (&self->choices);

  return viv_snake_controller_load (self->controller, &setup, error);
}

static void
reload (VivSnakeSession *self)
{
  g_autoptr (GError) error = NULL;

  self->changing = TRUE;
  self->settings_wait = FALSE;
  self->wins[0] = self->wins[1] = 0;
  if (!load (self, &error))
    {
      /* The player's own maze may have no room for a second snake. */
      emit_trouble (self, error->message);
      viv_snake_choices_set_maze (&self->choices, viv_snake_choices_get_mode (&self->choices), "");
      load (self, NULL);
    }
  self->changing = FALSE;
}

static int32_t
get_speed (VivSnakeSession *self)
{
  return (int32_t) viv_controller_get_speed (VIV_CONTROLLER (self->controller));
}

static void
on_setting_changed (VivSnakeSession *self, const char *key)
{
  static const char *const looks[] = { "keys", "show-ghost", "show-route", "sound", "theme", NULL };

  if (self->changing)
    return;

  if (g_strv_contains (looks, key))
    emit_changed (self);
  else if (viv_snake_session_is_in_progress (self) || is_replaying (self))
    {
      self->settings_wait = TRUE;
      emit_changed (self);
    }
  else
    reload (self);
}

/* Levels, the daily challenge, replays and the autopilot have speeds of their own. */
static void
on_speed_changed (VivSnakeSession *self)
{
  if (self->changing || get_setup (self)->level > 0 || get_setup (self)->settings.day > 0 ||
      is_replaying (self) || viv_snake_controller_get_autopilot (self->controller) ||
      get_speed (self) == g_settings_get_int (self->choices.settings, "speed"))
    return;

  self->changing = TRUE;
  g_settings_set_int (self->choices.settings, "speed", get_speed (self));
  self->changing = FALSE;
}

/* Following the game */

static void
on_new_game (VivSnakeSession *self)
{
  if (is_waiting_to_start (self))
    self->place = 0;
  emit_game_changed (self);
}

static void
on_gameover (VivSnakeSession *self)
{
  const int32_t winner = snake_game_get_winner (viv_snake_controller_get_game (self->controller));

  self->ended_at = get_time (self);
  if (!is_replaying (self))
    {
      if (winner != SNAKE_NOBODY)
        self->wins[winner]++;
      g_clear_pointer (&self->last_game, snake_replay_unref);
      self->last_game = snake_replay_ref (viv_snake_controller_get_replay (self->controller));
      viv_snake_records_enter (self->choices.records, self->controller, get_setup (self)->level);
    }

  emit_game_changed (self);
  g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
  if (viv_snake_session_is_triumph (self))
    g_signal_emit (self, signals[SIGNAL_TRIUMPH], 0);
}

/* Following the records */

/* Until the files are read, a level looks locked and the player's maze is not known. */
static void
on_records_changed (VivSnakeSession *self)
{
  if (!self->changing && is_waiting_to_start (self))
    {
      g_auto (VivSnakeSetup) wanted = viv_snake_choices_make_setup (&self->choices);

      if (wanted.level != get_setup (self)->level ||
          (wanted.layout != NULL
               ? g_strcmp0 (viv_snake_choices_name_layout (&self->choices, wanted.layout),
                            self->maze_name) != 0
               : get_setup (self)->layout != NULL))
        reload (self);
    }

  emit_game_changed (self);
}

static void
on_resumable (VivSnakeSession *self)
{
  if (is_waiting_to_start (self))
    viv_snake_session_go_back (self);
  else
    emit_changed (self);
}

static void
on_placed (VivSnakeSession *self, int32_t place)
{
  const gboolean was_triumph = viv_snake_session_is_triumph (self);

  if (get_state (self) == VIV_STATE_OVER || is_replaying (self))
    self->place = place;
  emit_changed (self);
  if (!was_triumph && viv_snake_session_is_triumph (self))
    g_signal_emit (self, signals[SIGNAL_TRIUMPH], 0);
}

/* A missing last game is normal, so it gets no message. */
static void
on_last_game_loaded (GObject *records, GAsyncResult *result, gpointer data)
{
  g_autoptr (VivSnakeSession) self = data;

  if (self->last_game == NULL)
    self->last_game = viv_snake_records_load_replay_finish (self->choices.records, result, NULL);
  emit_changed (self);
}

/* The object */

static void
viv_snake_session_finalize (GObject *object)
{
  VivSnakeSession *self = VIV_SNAKE_SESSION (object);

  g_clear_object (&self->choices.settings);
  g_clear_object (&self->choices.records);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->last_game, snake_replay_unref);
  g_free (self->maze_name);

  G_OBJECT_CLASS (viv_snake_session_parent_class)->finalize (object);
}

static guint
new_signal (const char *name, guint n_strings)
{
  return g_signal_new (name, VIV_TYPE_SNAKE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, n_strings, G_TYPE_STRING);
}

static void
viv_snake_session_class_init (VivSnakeSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = viv_snake_session_finalize;

  signals[SIGNAL_CHANGED] = new_signal ("changed", 0);
  signals[SIGNAL_GAME_CHANGED] = new_signal ("game-changed", 0);
  signals[SIGNAL_FINISHED] = new_signal ("finished", 0);
  signals[SIGNAL_TRIUMPH] = new_signal ("triumph", 0);
  signals[SIGNAL_TROUBLE] = new_signal ("trouble", 1);
}

static void
connect_to (VivSnakeSession *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
viv_snake_session_init (VivSnakeSession *self)
{
  VivSnakeRecords *records = viv_snake_records_new (NULL);

  self->choices = (VivSnakeChoices){ viv_settings_new ("Snake"), records };
  self->controller =
      viv_snake_controller_new (NULL, (uint64_t) g_random_int () << 32 | g_random_int ());
  viv_snake_records_attach (records, self->controller);

  connect_to (self, self->choices.settings, "changed", G_CALLBACK (on_setting_changed));
  connect_to (self, self->controller, "notify::speed", G_CALLBACK (on_speed_changed));
  connect_to (self, self->controller, "notify", G_CALLBACK (emit_changed));
  connect_to (self, self->controller, "eat", G_CALLBACK (emit_changed));
  connect_to (self, self->controller, "countdown", G_CALLBACK (emit_changed));
  connect_to (self, self->controller, "jumped", G_CALLBACK (emit_changed));
  connect_to (self, self->controller, "new-game", G_CALLBACK (on_new_game));
  connect_to (self, self->controller, "gameover", G_CALLBACK (on_gameover));
  connect_to (self, records, "changed", G_CALLBACK (on_records_changed));
  connect_to (self, records, "mazes-changed", G_CALLBACK (on_records_changed));
  connect_to (self, records, "resumable", G_CALLBACK (on_resumable));
  connect_to (self, records, "placed", G_CALLBACK (on_placed));
  connect_to (self, records, "trouble", G_CALLBACK (emit_trouble));
}

VivSnakeSession *
viv_snake_session_new (void)
{
  VivSnakeSession *self = g_object_new (VIV_TYPE_SNAKE_SESSION, NULL);
  g_autoptr (GFile) last_game = viv_snake_records_get_replay_file (self->choices.records, NULL);

  viv_snake_records_load_replay (self->choices.records, last_game, on_last_game_loaded,
                                 g_object_ref (self));
  reload (self);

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
  return self->choices.records;
}

GSettings *
viv_snake_session_get_settings (VivSnakeSession *self)
{
  return self->choices.settings;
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

const char *
viv_snake_session_get_maze_name (VivSnakeSession *self)
{
  return self->maze_name;
}

gboolean
viv_snake_session_is_in_progress (VivSnakeSession *self)
{
  return !is_replaying (self) && get_state (self) != VIV_STATE_OVER &&
         snake_game_get_n_moves (viv_snake_controller_get_game (self->controller)) > 0;
}

gboolean
viv_snake_session_has_waiting_settings (VivSnakeSession *self)
{
  return self->settings_wait;
}

gboolean
viv_snake_session_has_next_level (VivSnakeSession *self)
{
  const int32_t level = is_replaying (self) ? 0 : get_setup (self)->level;

  return level > 0 && level < VIV_N_LEVELS &&
         level <= viv_snake_records_get_levels_passed (self->choices.records) &&
         snake_game_get_cause (viv_snake_controller_get_game (self->controller)) ==
             SNAKE_CAUSE_GOAL;
}

gboolean
viv_snake_session_is_triumph (VivSnakeSession *self)
{
  const int32_t winner = snake_game_get_winner (viv_snake_controller_get_game (self->controller));

  if (get_state (self) != VIV_STATE_OVER || is_replaying (self))
    return FALSE;
  if (winner == 1)
    return !get_setup (self)->computer;

  return (winner == 0 || self->place == 1) &&
         (viv_snake_controller_get_help (self->controller) & VIV_SNAKE_HELP_AUTOPILOT) == 0;
}

int32_t
viv_snake_session_get_place (VivSnakeSession *self)
{
  return is_replaying (self) ? 0 : self->place;
}

int32_t
viv_snake_session_get_wins (VivSnakeSession *self, int32_t player)
{
  return self->wins[player];
}

void
viv_snake_session_turn (VivSnakeSession *self, int32_t player, SnakeDirection direction)
{
  g_return_if_fail (VIV_IS_SNAKE_SESSION (self));

  if (get_state (self) == VIV_STATE_OVER)
    {
      if (is_replaying (self) || viv_snake_session_has_next_level (self) ||
          get_time (self) - self->ended_at < VIV_SNAKE_STUN)
        return;
      viv_snake_session_restart (self);
    }

  viv_snake_controller_turn (self->controller, player, direction);
}

void
viv_snake_session_restart (VivSnakeSession *self)
{
  g_return_if_fail (VIV_IS_SNAKE_SESSION (self));

  const int32_t day = get_setup (self)->settings.day;

  if (!is_replaying (self) && (self->settings_wait || (day > 0 && day != viv_daily_get_today ())))
    reload (self);
  else
    viv_controller_restart (VIV_CONTROLLER (self->controller));
}

void
viv_snake_session_go_on (VivSnakeSession *self)
{
  g_return_if_fail (VIV_IS_SNAKE_SESSION (self));

  VivController *controller = VIV_CONTROLLER (self->controller);

  if (viv_snake_session_has_next_level (self))
    {
      viv_snake_session_choose (self, VIV_SNAKE_MODE_LEVELS, NULL, get_setup (self)->level + 1);
      return;
    }

  /* Resuming counts down, which gives a hand time to get back to the keys. */
  viv_snake_session_restart (self);
  viv_controller_start (controller);
  if (viv_snake_controller_get_resume_count (self->controller) == 0)
    {
      viv_controller_pause (controller);
      viv_controller_resume (controller);
    }
}

void
viv_snake_session_choose (VivSnakeSession *self, VivSnakeMode mode, const char *maze, int32_t level)
{
  g_return_if_fail (VIV_IS_SNAKE_SESSION (self));

  self->changing = TRUE;
  viv_snake_choices_set_mode (&self->choices, mode);
  if (maze != NULL)
    viv_snake_choices_set_maze (&self->choices, mode, maze);
  if (level > 0)
    g_settings_set_int (self->choices.settings, "level", level);
  reload (self);
}

gboolean
viv_snake_session_play_maze (
    VivSnakeSession *self, const char *name, SnakeLayout *layout, gboolean wraps, GError **error)
{
  g_return_val_if_fail (VIV_IS_SNAKE_SESSION (self), FALSE);

  VivSnakeMode mode = viv_snake_choices_get_mode (&self->choices);
  SnakeSettings plain = snake_settings_get_plain (layout->width, layout->height);

  plain.grid.wraps = wraps;

  g_autoptr (SnakeGame) trial = maze_game_new (&plain, layout, 0, error);

  if (trial == NULL)
    return FALSE;

  const SnakeMaze *maze = viv_snake_records_keep_maze (self->choices.records, name, layout, wraps);

  if (mode != VIV_SNAKE_MODE_TIMED && mode != VIV_SNAKE_MODE_TWO_PLAYERS &&
      mode != VIV_SNAKE_MODE_COMPUTER)
    mode = layout->rule != NULL ? VIV_SNAKE_MODE_LIVING : VIV_SNAKE_MODE_CLASSIC;
  viv_snake_session_choose (self, mode, maze->id, 0);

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

void
viv_snake_session_go_back (VivSnakeSession *self)
{
  g_return_if_fail (VIV_IS_SNAKE_SESSION (self));

  self->changing = TRUE;

  const gboolean was_parked = viv_snake_controller_unpark (self->controller);

  self->changing = FALSE;
  if (!was_parked || is_waiting_to_start (self))
    reload (self);
}
