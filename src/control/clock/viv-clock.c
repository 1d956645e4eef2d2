#include "viv-clock.h"

struct VivAlarm
{
  GSource source;
  VivClock *clock;
  VivAlarmFunc func;
  gpointer data;
  int64_t time;
};

G_DEFINE_TYPE (VivClock, viv_clock, G_TYPE_OBJECT)

static int64_t
viv_clock_real_get_time (VivClock *self)
{
  return g_get_monotonic_time ();
}

static void
viv_clock_real_schedule (VivClock *self, GSource *source, int64_t time)
{
  g_source_set_ready_time (source, time);
}

static void
viv_clock_class_init (VivClockClass *klass)
{
  klass->get_time = viv_clock_real_get_time;
  klass->schedule = viv_clock_real_schedule;
}

static void
viv_clock_init (VivClock *self)
{
}

VivClock *
viv_clock_new (void)
{
  return g_object_new (VIV_TYPE_CLOCK, NULL);
}

int64_t
viv_clock_get_time (VivClock *self)
{
  g_return_val_if_fail (VIV_IS_CLOCK (self), 0);

  return VIV_CLOCK_GET_CLASS (self)->get_time (self);
}

static gboolean
dispatch_alarm (GSource *source, GSourceFunc callback, gpointer data)
{
  VivAlarm *alarm = (VivAlarm *) source;

  /* GLib dispatches a source that it has found ready, even if another callback has reset it since.
   */
  if (!viv_alarm_is_set (alarm) || alarm->time > viv_clock_get_time (alarm->clock))
    return G_SOURCE_CONTINUE;

  viv_alarm_set (alarm, VIV_CLOCK_NEVER);
  alarm->func (alarm->data);
  return G_SOURCE_CONTINUE;
}

VivAlarm *
viv_alarm_new (VivClock *clock, VivAlarmFunc func, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_alarm };
  VivAlarm *alarm = (VivAlarm *) g_source_new (&funcs, sizeof (VivAlarm));

  alarm->clock = g_object_ref (clock);
  alarm->func = func;
  alarm->data = data;
  alarm->time = VIV_CLOCK_NEVER;
  g_source_set_static_name (&alarm->source, "[vivarium] alarm");
  g_source_attach (&alarm->source, g_main_context_get_thread_default ());
  return alarm;
}

void
viv_alarm_free (VivAlarm *alarm)
{
  viv_alarm_set (alarm, VIV_CLOCK_NEVER);
  g_clear_object (&alarm->clock);
  g_source_destroy (&alarm->source);
  g_source_unref (&alarm->source);
}

void
viv_alarm_set (VivAlarm *alarm, int64_t time)
{
  alarm->time = time;
  VIV_CLOCK_GET_CLASS (alarm->clock)->schedule (alarm->clock, &alarm->source, time);
}

gboolean
viv_alarm_is_set (const VivAlarm *alarm)
{
  return alarm->time != VIV_CLOCK_NEVER;
}
