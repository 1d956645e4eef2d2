#include "viv-controller.h"

#define MIN_SPEED 0.1
#define DEFAULT_SPEED 15.0

typedef struct
{
  VivClock *clock;
  VivAlarm *alarm;
  VivState state;
  double speed;
  int64_t last_tick;
  int64_t next_tick;
} VivControllerPrivate;

enum
{
  PROP_CLOCK = 1,
  PROP_SPEED,
  PROP_STATE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ENUM_TYPE (VivState,
                    viv_state,
                    G_DEFINE_ENUM_VALUE (VIV_STATE_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (VIV_STATE_RUNNING, "running"),
                    G_DEFINE_ENUM_VALUE (VIV_STATE_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (VIV_STATE_OVER, "over"))

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (VivController, viv_controller, G_TYPE_OBJECT)

static void
schedule_tick (VivController *self)
{
  VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  if (priv->alarm == NULL)
    return;

  if (priv->state == VIV_STATE_RUNNING)
    priv->next_tick = priv->last_tick + VIV_CONTROLLER_GET_CLASS (self)->get_interval (self);
  else
    priv->next_tick = VIV_CLOCK_NEVER;

  viv_alarm_set (priv->alarm, priv->next_tick);
}

static void
on_alarm (gpointer data)
{
  g_autoptr (VivController) self = g_object_ref (data);
  VivControllerPrivate *priv = viv_controller_get_instance_private (self);
  const int64_t now = viv_clock_get_time (priv->clock);
  const gboolean stalled = now - priv->next_tick > (priv->next_tick - priv->last_tick) / 2;

  priv->last_tick = stalled ? now : priv->next_tick;
  schedule_tick (self);
  VIV_CONTROLLER_GET_CLASS (self)->tick (self);
}

static void
viv_controller_real_step (VivController *self)
{
  VIV_CONTROLLER_GET_CLASS (self)->tick (self);
}

static void
viv_controller_real_pause (VivController *self)
{
  if (viv_controller_get_state (self) == VIV_STATE_RUNNING)
    viv_controller_set_state (self, VIV_STATE_PAUSED);
}

static void
viv_controller_real_resume (VivController *self)
{
  viv_controller_set_state (self, VIV_STATE_RUNNING);
}

static int64_t
viv_controller_real_get_interval (VivController *self)
{
  return MAX (1, (int64_t) (G_USEC_PER_SEC / viv_controller_get_speed (self)));
}

static void
viv_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const VivControllerPrivate *priv = viv_controller_get_instance_private (VIV_CONTROLLER (object));

  switch (id)
    {
    case PROP_CLOCK:
      g_value_set_object (value, priv->clock);
      break;
    case PROP_SPEED:
      g_value_set_double (value, priv->speed);
      break;
    case PROP_STATE:
      g_value_set_enum (value, priv->state);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
viv_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  VivController *self = VIV_CONTROLLER (object);
  VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  switch (id)
    {
    case PROP_CLOCK:
      priv->clock = g_value_get_object (value) ? g_value_dup_object (value) : viv_clock_new ();
      priv->alarm = viv_alarm_new (priv->clock, on_alarm, self);
      break;
    case PROP_SPEED:
      viv_controller_set_speed (self, g_value_get_double (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
viv_controller_dispose (GObject *object)
{
  VivControllerPrivate *priv = viv_controller_get_instance_private (VIV_CONTROLLER (object));

  g_clear_pointer (&priv->alarm, viv_alarm_free);

  G_OBJECT_CLASS (viv_controller_parent_class)->dispose (object);
}

static void
viv_controller_finalize (GObject *object)
{
  VivControllerPrivate *priv = viv_controller_get_instance_private (VIV_CONTROLLER (object));

  g_clear_object (&priv->clock);

  G_OBJECT_CLASS (viv_controller_parent_class)->finalize (object);
}

static void
viv_controller_class_init (VivControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = viv_controller_get_property;
  object_class->set_property = viv_controller_set_property;
  object_class->dispose = viv_controller_dispose;
  object_class->finalize = viv_controller_finalize;
  klass->step = viv_controller_real_step;
  klass->pause = viv_controller_real_pause;
  klass->resume = viv_controller_real_resume;
  klass->get_interval = viv_controller_real_get_interval;

  properties[PROP_CLOCK] =
      g_param_spec_object ("clock", NULL, NULL, VIV_TYPE_CLOCK,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, MIN_SPEED, G_MAXDOUBLE, DEFAULT_SPEED,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, VIV_TYPE_STATE, VIV_STATE_READY,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
viv_controller_init (VivController *self)
{
  VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  priv->speed = DEFAULT_SPEED;
}

void
viv_controller_start (VivController *self)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));

  if (viv_controller_get_state (self) == VIV_STATE_READY)
    viv_controller_set_state (self, VIV_STATE_RUNNING);
}

void
viv_controller_pause (VivController *self)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));

  VIV_CONTROLLER_GET_CLASS (self)->pause (self);
}

void
viv_controller_resume (VivController *self)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));

  if (viv_controller_get_state (self) == VIV_STATE_PAUSED)
    VIV_CONTROLLER_GET_CLASS (self)->resume (self);
}

void
viv_controller_step (VivController *self)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));

  if (viv_controller_get_state (self) == VIV_STATE_OVER)
    return;

  viv_controller_set_state (self, VIV_STATE_PAUSED);
  VIV_CONTROLLER_GET_CLASS (self)->step (self);
}

void
viv_controller_restart (VivController *self)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));

  g_object_freeze_notify (G_OBJECT (self));
  viv_controller_set_state (self, VIV_STATE_READY);
  VIV_CONTROLLER_GET_CLASS (self)->restart (self);
  g_object_thaw_notify (G_OBJECT (self));
}

void
viv_controller_toggle (VivController *self)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));

  const VivState state = viv_controller_get_state (self);

  if (state == VIV_STATE_READY)
    viv_controller_start (self);
  else if (state == VIV_STATE_RUNNING)
    viv_controller_pause (self);
  else
    viv_controller_resume (self);
}

VivState
viv_controller_get_state (VivController *self)
{
  const VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  return priv->state;
}

void
viv_controller_set_state (VivController *self, VivState state)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));

  VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  if (priv->state == state)
    return;

  priv->state = state;
  viv_controller_reset_ticks (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

double
viv_controller_get_speed (VivController *self)
{
  const VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  return priv->speed;
}

void
viv_controller_set_speed (VivController *self, double speed)
{
  g_return_if_fail (VIV_IS_CONTROLLER (self));
  g_return_if_fail (speed >= MIN_SPEED);

  VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  if (priv->speed == speed)
    return;

  priv->speed = speed;
  schedule_tick (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

VivClock *
viv_controller_get_clock (VivController *self)
{
  const VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  return priv->clock;
}

void
viv_controller_reset_ticks (VivController *self)
{
  VivControllerPrivate *priv = viv_controller_get_instance_private (self);

  priv->last_tick = viv_clock_get_time (priv->clock);
  schedule_tick (self);
}
