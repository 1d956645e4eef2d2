#include "viv-snake-controller.h"

#include "snake-random.h"

#define RESUME_FROM 3

/* Between the slices of a long seek, in microseconds: time for input and a frame. */
#define SEEK_BREAK 2000

struct _VivSnakeController
{
  VivController parent_instance;

  VivSnakeMatch *match;
  SnakeRandom seeds;
  gboolean autopilot;
  double own_speed;         /* the player's, while the autopilot is on */
  VivSnakeNoScore no_score; /* as last notified */
  VivSnakeMatch *parked;
  VivSnakeMatch *ghost;
  VivAlarm *seeking;
  int64_t seek_target;

  VivAlarm *grace;
  VivAlarm *beat;
  int32_t resume_count;
  gboolean has_counted; /* the count has just run out */
  int64_t moved_at;
  gboolean gliding; /* the last move was made since the last pause */
};

enum
{
  PROP_AUTOPILOT = 1,
  PROP_LENGTH,
  PROP_NO_SCORE,
  PROP_RESUME_COUNT,
  PROP_SCORE,
  N_PROPS,
};

enum
{
  SIGNAL_BEFORE_EAT,
  SIGNAL_CELLS_CHANGED,
  SIGNAL_EAT,
  SIGNAL_COUNTDOWN,
  SIGNAL_GAMEOVER,
  SIGNAL_NEW_GAME,
  SIGNAL_JUMPED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE (VivSnakeCause,
                    viv_snake_cause,
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_EDGE, "edge"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_WALL, "wall"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_SELF, "self"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_RIVAL, "rival"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_HEAD_ON, "head-on"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_TIME_UP, "time-up"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_BOARD_FULL, "board-full"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CAUSE_GOAL, "goal"))

G_DEFINE_FINAL_TYPE (VivSnakeController, viv_snake_controller, VIV_TYPE_CONTROLLER)

static int64_t
get_time (VivSnakeController *self)
{
  return viv_clock_get_time (viv_controller_get_clock (VIV_CONTROLLER (self)));
}

static gboolean
is_disposed (VivSnakeController *self)
{
  return self->grace == NULL;
}

static void
notify_score_and_length (VivSnakeController *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCORE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LENGTH]);
}

static int32_t
get_whole_speed (VivSnakeController *self)
{
  const double speed = viv_controller_get_speed (VIV_CONTROLLER (self));

  return (int32_t) CLAMP (speed, SNAKE_MIN_SPEED, SNAKE_MAX_SPEED);
}

static gboolean
has_two_people (VivSnakeController *self)
{
  return !self->match->replaying && self->match->setup.settings.n_players > 1 &&
         !self->match->setup.computer;
}

static void
update_no_score (VivSnakeController *self)
{
  if (self->match == NULL || self->no_score == viv_snake_controller_get_no_score (self))
    return;

  self->no_score = viv_snake_controller_get_no_score (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NO_SCORE]);
}

/* Moves */

static void
move_ghost (VivSnakeController *self)
{
  if (self->ghost != NULL &&
      viv_snake_match_seek (self->ghost, snake_game_get_n_moves (self->match->game)) &&
      viv_snake_match_has_run_out (self->ghost))
    g_clear_pointer (&self->ghost, viv_snake_match_free);
}

static void
emit_meals (VivSnakeController *self, guint signal, const SnakeMove *moves)
{
  if (moves[0].outcome == SNAKE_COLLIDE || moves[1].outcome == SNAKE_COLLIDE)
    return;

  for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
    if (moves[i].outcome == SNAKE_EAT)
      g_signal_emit (self, signal, 0, i, moves[i].target);
}

static void
play (VivSnakeController *self, const SnakeDirection *directions)
{
  const SnakePlayer *first = snake_game_get_player (self->match->game, 0);
  const int32_t score = first->score;
  const int32_t length = first->body.length;
  const int32_t seconds = snake_game_get_seconds_left (self->match->game);
  SnakeMove moves[SNAKE_MAX_PLAYERS] = { 0 };

  snake_game_preview (self->match->game, directions, moves);
  emit_meals (self, signals[SIGNAL_BEFORE_EAT], moves);
  snake_game_move (self->match->game, directions);
  move_ghost (self);
  if (!self->match->replaying)
    g_clear_pointer (&self->parked, viv_snake_match_free);
  self->moved_at = get_time (self);
  self->gliding = viv_controller_get_state (VIV_CONTROLLER (self)) == VIV_STATE_RUNNING;

  g_signal_emit (self, signals[SIGNAL_CELLS_CHANGED], 0, snake_game_get_board (self->match->game));
  emit_meals (self, signals[SIGNAL_EAT], moves);
  if (first->score != score || first->body.length != length)
    notify_score_and_length (self);
  if (snake_game_get_seconds_left (self->match->game) != seconds)
    g_signal_emit (self, signals[SIGNAL_COUNTDOWN], 0,
                   snake_game_get_seconds_left (self->match->game));
}

static void
move (VivSnakeController *self)
{
  SnakeDirection directions[SNAKE_MAX_PLAYERS] = { 0 };
  const gboolean has_move =
      viv_snake_match_commit (self->match, get_whole_speed (self), directions);

  viv_alarm_set (self->grace, VIV_CLOCK_NEVER);
  update_no_score (self);
  if (has_move)
    play (self, directions);

  const SnakeCause cause = snake_game_get_cause (self->match->game);

  if (!has_move || cause != SNAKE_CAUSE_NONE)
    {
      viv_controller_set_state (VIV_CONTROLLER (self), VIV_STATE_OVER);
      g_signal_emit (self, signals[SIGNAL_GAMEOVER], 0, cause);
    }
}

static void
on_grace_over (gpointer data)
{
  g_autoptr (VivSnakeController) self = g_object_ref (data);

  move (self);
}

static void
viv_snake_controller_tick (VivController *controller)
{
  VivSnakeController *self = VIV_SNAKE_CONTROLLER (controller);

  if (viv_alarm_is_set (self->grace) || viv_alarm_is_set (self->seeking) || self->resume_count > 0)
    return;

  if (viv_snake_match_would_crash (self->match))
    viv_alarm_set (self->grace, get_time (self) + VIV_SNAKE_GRACE);
  else
    move (self);
}

/* Pausing and resuming */

static void
set_resume_count (VivSnakeController *self, int32_t count)
{
  if (count == self->resume_count || is_disposed (self))
    return;

  self->resume_count = count;
  viv_alarm_set (self->beat, count > 0 ? get_time (self) + VIV_SNAKE_RESUME_BEAT : VIV_CLOCK_NEVER);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RESUME_COUNT]);
}

static void
on_beat (gpointer data)
{
  g_autoptr (VivSnakeController) self = g_object_ref (data);

  if (self->resume_count > 1)
    {
      set_resume_count (self, self->resume_count - 1);
      return;
    }

  self->has_counted = TRUE;
  viv_controller_set_state (VIV_CONTROLLER (self), VIV_STATE_RUNNING);
  self->has_counted = FALSE;
  viv_controller_reset_ticks (VIV_CONTROLLER (self));
  set_resume_count (self, 0);
}

static void
on_state_changed (VivSnakeController *self)
{
  /* One player's key must not take the other by surprise. */
  const gboolean counts = viv_controller_get_state (VIV_CONTROLLER (self)) == VIV_STATE_RUNNING &&
                          has_two_people (self) && !self->has_counted;

  self->gliding = FALSE;
  viv_alarm_set (self->grace, VIV_CLOCK_NEVER);
  if (!counts || self->resume_count == 0)
    set_resume_count (self, counts ? RESUME_FROM : 0);
}

static void
viv_snake_controller_pause (VivController *controller)
{
  set_resume_count (VIV_SNAKE_CONTROLLER (controller), 0);
  VIV_CONTROLLER_CLASS (viv_snake_controller_parent_class)->pause (controller);
}

/* A second request during the countdown cancels it. */
static void
viv_snake_controller_resume (VivController *controller)
{
  VivSnakeController *self = VIV_SNAKE_CONTROLLER (controller);

  if (viv_snake_match_has_a_person (self->match))
    set_resume_count (self, self->resume_count > 0 ? 0 : RESUME_FROM);
  else
    viv_controller_set_state (controller, VIV_STATE_RUNNING);
}

static void
viv_snake_controller_step (VivController *controller)
{
  VivSnakeController *self = VIV_SNAKE_CONTROLLER (controller);

  if (is_disposed (self))
    return;

  set_resume_count (self, 0);
  self->match->help |= VIV_SNAKE_HELP_STEPS;
  move (self);
}

/* Seeking */

static void
seek_further (gpointer data)
{
  g_autoptr (VivSnakeController) self = g_object_ref (data);
  VivController *controller = VIV_CONTROLLER (self);
  const gboolean arrived = viv_snake_match_seek (self->match, self->seek_target);

  viv_alarm_set (self->seeking, arrived ? VIV_CLOCK_NEVER : get_time (self) + SEEK_BREAK);
  self->gliding = FALSE;

  g_object_freeze_notify (G_OBJECT (self));
  if (viv_snake_match_has_run_out (self->match))
    viv_controller_set_state (controller, VIV_STATE_OVER);
  else if (viv_controller_get_state (controller) != VIV_STATE_RUNNING)
    viv_controller_set_state (controller, VIV_STATE_PAUSED);
  notify_score_and_length (self);
  g_signal_emit (self, signals[SIGNAL_JUMPED], 0);
  g_object_thaw_notify (G_OBJECT (self));
}

/* New games */

static VivState
get_resting_state (const VivSnakeMatch *match)
{
  if (snake_game_get_cause (match->game) != SNAKE_CAUSE_NONE)
    return VIV_STATE_OVER;

  return snake_game_get_n_moves (match->game) > 0 ? VIV_STATE_PAUSED : VIV_STATE_READY;
}

static void
begin (VivSnakeController *self, VivSnakeMatch *match, double speed)
{
  G_GNUC_UNUSED g_autoptr (VivSnakeMatch) old_match = self->match;

  self->match = match;
  viv_snake_match_set_autopilot (match, self->autopilot);
  g_clear_pointer (&self->ghost, viv_snake_match_free);
  if (!is_disposed (self))
    viv_alarm_set (self->seeking, VIV_CLOCK_NEVER);

  g_object_freeze_notify (G_OBJECT (self));
  viv_controller_set_speed (VIV_CONTROLLER (self), speed);
  viv_controller_set_state (VIV_CONTROLLER (self), get_resting_state (match));
  set_resume_count (self, 0);
  update_no_score (self);
  notify_score_and_length (self);
  g_signal_emit (self, signals[SIGNAL_NEW_GAME], 0);
  g_object_thaw_notify (G_OBJECT (self));
}

static VivSnakeMatch *
new_match (VivSnakeController *self,
           const VivSnakeSetup *setup,
           SnakeReplay *replay,
           GError **error)
{
  const uint64_t seed = setup->has_seed ? setup->seed : snake_random_next (&self->seeds);

  return viv_snake_match_new (setup, seed, replay, error);
}

/* It cannot fail: whether a game can be made does not depend on its seed. */
static void
viv_snake_controller_restart (VivController *controller)
{
  VivSnakeController *self = VIV_SNAKE_CONTROLLER (controller);
  const VivSnakeMatch *old = self->match;

  begin (self, new_match (self, &old->setup, old->replaying ? old->replay : NULL, NULL),
         viv_controller_get_speed (controller));
}

static gboolean
load (VivSnakeController *self, const VivSnakeSetup *setup, SnakeReplay *replay, GError **error)
{
  VivSnakeMatch *match = new_match (self, setup, replay, error);

  if (match == NULL)
    return FALSE;

  if (replay == NULL && self->parked != NULL && !viv_snake_match_is_unfinished (self->parked))
    g_clear_pointer (&self->parked, viv_snake_match_free);
  if (self->match != NULL && !self->match->replaying && self->parked == NULL &&
      (replay != NULL || viv_snake_match_is_unfinished (self->match)))
    self->parked = g_steal_pointer (&self->match);

  self->own_speed = setup->settings.speed;
  begin (self, match, setup->settings.speed);

  return TRUE;
}

/* The object */

static void
viv_snake_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const VivSnakeController *self = VIV_SNAKE_CONTROLLER (object);

  switch (id)
    {
    case PROP_AUTOPILOT:
      g_value_set_boolean (value, self->autopilot);
      break;
    case PROP_LENGTH:
      g_value_set_int (value, snake_game_get_player (self->match->game, 0)->body.length);
      break;
    case PROP_NO_SCORE:
      g_value_set_int (value, (int) self->no_score);
      break;
    case PROP_RESUME_COUNT:
      g_value_set_int (value, self->resume_count);
      break;
    case PROP_SCORE:
      g_value_set_int (value, snake_game_get_player (self->match->game, 0)->score);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
viv_snake_controller_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  if (id == PROP_AUTOPILOT)
    viv_snake_controller_set_autopilot (VIV_SNAKE_CONTROLLER (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
viv_snake_controller_dispose (GObject *object)
{
  VivSnakeController *self = VIV_SNAKE_CONTROLLER (object);

  g_signal_handlers_disconnect_by_func (self, on_state_changed, NULL);
  g_clear_pointer (&self->grace, viv_alarm_free);
  g_clear_pointer (&self->beat, viv_alarm_free);
  g_clear_pointer (&self->seeking, viv_alarm_free);

  G_OBJECT_CLASS (viv_snake_controller_parent_class)->dispose (object);
}

static void
viv_snake_controller_finalize (GObject *object)
{
  VivSnakeController *self = VIV_SNAKE_CONTROLLER (object);

  g_clear_pointer (&self->match, viv_snake_match_free);
  g_clear_pointer (&self->parked, viv_snake_match_free);
  g_clear_pointer (&self->ghost, viv_snake_match_free);

  G_OBJECT_CLASS (viv_snake_controller_parent_class)->finalize (object);
}

static GParamSpec *
new_count_property (const char *name)
{
  return g_param_spec_int (name, NULL, NULL, 0, G_MAXINT, 0,
                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
}

static guint
new_signal (const char *name, guint n_parameters, GType type)
{
  return g_signal_new (name, VIV_TYPE_SNAKE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, n_parameters, type, type);
}

static void
viv_snake_controller_class_init (VivSnakeControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  VivControllerClass *controller_class = VIV_CONTROLLER_CLASS (klass);

  object_class->get_property = viv_snake_controller_get_property;
  object_class->set_property = viv_snake_controller_set_property;
  object_class->dispose = viv_snake_controller_dispose;
  object_class->finalize = viv_snake_controller_finalize;
  controller_class->tick = viv_snake_controller_tick;
  controller_class->restart = viv_snake_controller_restart;
  controller_class->step = viv_snake_controller_step;
  controller_class->pause = viv_snake_controller_pause;
  controller_class->resume = viv_snake_controller_resume;

  properties[PROP_AUTOPILOT] =
      g_param_spec_boolean ("autopilot", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_LENGTH] = new_count_property ("length");
  properties[PROP_NO_SCORE] = new_count_property ("no-score");
  properties[PROP_RESUME_COUNT] = new_count_property ("resume-count");
  properties[PROP_SCORE] = new_count_property ("score");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_BEFORE_EAT] = new_signal ("before-eat", 2, G_TYPE_INT);
  signals[SIGNAL_CELLS_CHANGED] = new_signal ("cells-changed", 1, G_TYPE_POINTER);
  signals[SIGNAL_EAT] = new_signal ("eat", 2, G_TYPE_INT);
  signals[SIGNAL_COUNTDOWN] = new_signal ("countdown", 1, G_TYPE_INT);
  signals[SIGNAL_GAMEOVER] = new_signal ("gameover", 1, VIV_TYPE_SNAKE_CAUSE);
  signals[SIGNAL_NEW_GAME] = new_signal ("new-game", 0, G_TYPE_NONE);
  signals[SIGNAL_JUMPED] = new_signal ("jumped", 0, G_TYPE_NONE);
}

static void
viv_snake_controller_init (VivSnakeController *self)
{
  g_signal_connect (self, "notify::state", G_CALLBACK (on_state_changed), NULL);
  g_signal_connect (self, "notify::speed", G_CALLBACK (update_no_score), NULL);
}

VivSnakeController *
viv_snake_controller_new (VivClock *clock, uint64_t seed)
{
  VivSnakeController *self = g_object_new (VIV_TYPE_SNAKE_CONTROLLER, "clock", clock, NULL);
  const VivSnakeSetup plain = { snake_settings_get_plain (20, 16) };

  clock = viv_controller_get_clock (VIV_CONTROLLER (self));
  self->grace = viv_alarm_new (clock, on_grace_over, self);
  self->beat = viv_alarm_new (clock, on_beat, self);
  self->seeking = viv_alarm_new (clock, seek_further, self);
  self->seeds.state = seed;
  load (self, &plain, NULL, NULL);

  return self;
}

gboolean
viv_snake_controller_load (VivSnakeController *self, const VivSnakeSetup *setup, GError **error)
{
  g_return_val_if_fail (VIV_IS_SNAKE_CONTROLLER (self), FALSE);

  return load (self, setup, NULL, error);
}

gboolean
viv_snake_controller_load_replay (VivSnakeController *self, SnakeReplay *replay, GError **error)
{
  g_return_val_if_fail (VIV_IS_SNAKE_CONTROLLER (self), FALSE);

  const VivSnakeSetup setup = viv_snake_setup_for_replay (replay);

  return load (self, &setup, replay, error);
}

gboolean
viv_snake_controller_has_parked_game (VivSnakeController *self)
{
  return self->parked != NULL;
}

gboolean
viv_snake_controller_unpark (VivSnakeController *self)
{
  g_return_val_if_fail (VIV_IS_SNAKE_CONTROLLER (self), FALSE);

  if (self->parked == NULL)
    return FALSE;

  const double speed = snake_game_get_settings (self->parked->game)->speed;

  self->own_speed = self->parked->setup.settings.speed;
  begin (self, g_steal_pointer (&self->parked), speed);

  return TRUE;
}

gboolean
viv_snake_controller_park (VivSnakeController *self, VivSnakeMatch *match)
{
  if (viv_snake_controller_get_unfinished (self) != NULL)
    {
      viv_snake_match_free (match);
      return FALSE;
    }

  g_clear_pointer (&self->parked, viv_snake_match_free);
  self->parked = match;

  return TRUE;
}

const VivSnakeMatch *
viv_snake_controller_get_unfinished (VivSnakeController *self)
{
  if (viv_snake_match_is_unfinished (self->match))
    return self->match;

  return self->parked != NULL && viv_snake_match_is_unfinished (self->parked) ? self->parked : NULL;
}

void
viv_snake_controller_seek (VivSnakeController *self, int64_t move)
{
  g_return_if_fail (VIV_IS_SNAKE_CONTROLLER (self));
  g_return_if_fail (self->match->replaying);

  self->seek_target = MAX (move, 0);
  if (!is_disposed (self))
    seek_further (self);
}

const SnakeGame *
viv_snake_controller_get_ghost (VivSnakeController *self)
{
  return self->ghost != NULL ? self->ghost->game : NULL;
}

void
viv_snake_controller_set_ghost (VivSnakeController *self, SnakeReplay *replay)
{
  g_return_if_fail (VIV_IS_SNAKE_CONTROLLER (self));

  const SnakeGrid *grid = &self->match->setup.settings.grid;
  const VivSnakeSetup setup = viv_snake_setup_for_replay (replay);

  if (replay->seed != self->match->seed || self->match->replaying ||
      setup.settings.grid.width != grid->width || setup.settings.grid.height != grid->height)
    return;

  g_clear_pointer (&self->ghost, viv_snake_match_free);
  self->ghost = viv_snake_match_new (&setup, replay->seed, replay, NULL);
  move_ghost (self);
  g_signal_emit (self, signals[SIGNAL_JUMPED], 0);
}

/* A snake that has no room to turn about must not set off against the key. */
static gboolean
would_start_backward (VivSnakeController *self, SnakeDirection direction)
{
  const SnakePlayer *first = snake_game_get_player (self->match->game, 0);

  return self->match->replay == NULL && !self->autopilot && !has_two_people (self) &&
         first->body.length > 1 && direction == snake_direction_reverse (first->heading);
}

void
viv_snake_controller_turn (VivSnakeController *self, int32_t player, SnakeDirection direction)
{
  g_return_if_fail (VIV_IS_SNAKE_CONTROLLER (self));

  VivController *controller = VIV_CONTROLLER (self);
  const VivState state = viv_controller_get_state (controller);

  if (self->match->replaying || is_disposed (self))
    return;

  /* Going back to the start of a level that was passed would hide the way to the next. */
  if (state == VIV_STATE_OVER)
    {
      if (get_time (self) - self->moved_at >= VIV_SNAKE_STUN &&
          (snake_game_get_cause (self->match->game) != SNAKE_CAUSE_GOAL ||
           self->match->setup.settings.n_players > 1))
        viv_controller_restart (controller);
      return;
    }

  if (viv_snake_match_turn (self->match, player, direction))
    g_signal_emit (self, signals[SIGNAL_JUMPED], 0);
  if (state != VIV_STATE_RUNNING && !would_start_backward (self, direction))
    {
      viv_controller_set_state (controller, VIV_STATE_RUNNING);
      viv_snake_controller_tick (controller);
    }
  else if (viv_alarm_is_set (self->grace) && !viv_snake_match_would_crash (self->match))
    {
      viv_controller_reset_ticks (controller);
      move (self);
    }
}

const SnakeGame *
viv_snake_controller_get_game (VivSnakeController *self)
{
  return self->match->game;
}

const VivSnakeSetup *
viv_snake_controller_get_setup (VivSnakeController *self)
{
  return &self->match->setup;
}

SnakeReplay *
viv_snake_controller_get_replay (VivSnakeController *self)
{
  return self->match->replay;
}

gboolean
viv_snake_controller_is_replaying (VivSnakeController *self)
{
  return self->match->replaying;
}

VivSnakeHelp
viv_snake_controller_get_help (VivSnakeController *self)
{
  return self->match->help;
}

VivSnakeNoScore
viv_snake_controller_get_no_score (VivSnakeController *self)
{
  const VivSnakeMatch *match = self->match;
  const gboolean goes_on = snake_game_get_cause (match->game) == SNAKE_CAUSE_NONE;

  if (match->replaying)
    return VIV_SNAKE_NO_SCORE_REPLAY;
  if (has_two_people (self))
    return VIV_SNAKE_NO_SCORE_TWO_PLAYERS;
  if ((match->help & VIV_SNAKE_HELP_AUTOPILOT) || (goes_on && self->autopilot))
    return VIV_SNAKE_NO_SCORE_AUTOPILOT;
  if (match->help & VIV_SNAKE_HELP_STEPS)
    return VIV_SNAKE_NO_SCORE_STEPS;
  if ((match->help & VIV_SNAKE_HELP_SPEED) ||
      (goes_on && viv_snake_match_forbids_speed (match, get_whole_speed (self))))
    return VIV_SNAKE_NO_SCORE_SPEED;

  return VIV_SNAKE_SCORES;
}

gboolean
viv_snake_controller_can_score (VivSnakeController *self)
{
  return viv_snake_controller_get_no_score (self) == VIV_SNAKE_SCORES;
}

int32_t
viv_snake_controller_get_resume_count (VivSnakeController *self)
{
  return self->resume_count;
}

double
viv_snake_controller_get_glide (VivSnakeController *self)
{
  const double seconds = (double) (get_time (self) - self->moved_at) / G_USEC_PER_SEC;

  return self->gliding ? MIN (seconds * viv_controller_get_speed (VIV_CONTROLLER (self)), 1.0)
                       : 1.0;
}

gboolean
viv_snake_controller_get_autopilot (VivSnakeController *self)
{
  return self->autopilot;
}

void
viv_snake_controller_set_autopilot (VivSnakeController *self, gboolean autopilot)
{
  g_return_if_fail (VIV_IS_SNAKE_CONTROLLER (self));

  if (self->autopilot == autopilot)
    return;

  self->autopilot = autopilot;
  viv_snake_match_set_autopilot (self->match, autopilot);
  if (autopilot)
    self->own_speed = viv_controller_get_speed (VIV_CONTROLLER (self));
  else
    viv_controller_set_speed (VIV_CONTROLLER (self), self->own_speed);
  update_no_score (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOPILOT]);
}

const SnakeCell *
viv_snake_controller_get_route (VivSnakeController *self, int32_t *n_cells)
{
  return viv_snake_match_get_route (self->match, n_cells);
}
