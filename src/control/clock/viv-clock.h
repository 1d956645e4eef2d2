/* Monotonic time in microseconds, and alarms on it. Tests derive a clock that they move by hand. */

#pragma once

#include <glib-object.h>
#include <stdint.h>

#define VIV_CLOCK_NEVER INT64_C (-1)

#define VIV_TYPE_CLOCK (viv_clock_get_type ())
G_DECLARE_DERIVABLE_TYPE (VivClock, viv_clock, VIV, CLOCK, GObject)

struct _VivClockClass
{
  GObjectClass parent_class;

  int64_t (*get_time) (VivClock *self);

  /* Makes @source ready at @time, in place of any earlier setting. */
  void (*schedule) (VivClock *self, GSource *source, int64_t time);
};

VivClock *viv_clock_new (void);
int64_t viv_clock_get_time (VivClock *self);

/* Calls its function on the main context, once each time it is set. Unset, it costs nothing. */
typedef struct VivAlarm VivAlarm;
typedef void (*VivAlarmFunc) (gpointer data);

VivAlarm *viv_alarm_new (VivClock *clock, VivAlarmFunc func, gpointer data);
void viv_alarm_free (VivAlarm *alarm);

/* @time may be VIV_CLOCK_NEVER. */
void viv_alarm_set (VivAlarm *alarm, int64_t time);
gboolean viv_alarm_is_set (const VivAlarm *alarm);
