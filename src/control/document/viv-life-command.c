#include "viv-life-command.h"

#define PROMISE_POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_QUARK (viv_life_error, viv_life_error)

VivPromise *
viv_promise_new (GBytes *bytes)
{
  VivPromise *promise = g_async_queue_new_full ((GDestroyNotify) g_bytes_unref);

  if (bytes != NULL)
    viv_promise_fulfil (promise, bytes);
  return promise;
}

void
viv_promise_fulfil (VivPromise *promise, GBytes *bytes)
{
  g_async_queue_push (promise, g_bytes_ref (bytes));
}

GBytes *
viv_promise_wait (VivPromise *promise, const LifeMonitor *monitor, GError **error)
{
  GBytes *bytes = NULL;

  while (bytes == NULL && life_monitor_report (monitor, 0, error))
    bytes = g_async_queue_timeout_pop (promise, PROMISE_POLL_INTERVAL);
  return bytes;
}
