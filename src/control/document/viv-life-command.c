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

VivLifeCommand *
viv_life_command_copy (const VivLifeCommand *command)
{
  VivLifeCommand *copy = g_memdup2 (command, sizeof *command);

  copy->text = g_strdup (command->text);
  copy->pattern = command->pattern ? life_pattern_ref (command->pattern) : NULL;
  copy->mask = command->mask ? life_pattern_ref (command->mask) : NULL;
  copy->rule = command->rule ? life_rule_ref (command->rule) : NULL;
  copy->file = command->file ? g_object_ref (command->file) : NULL;
  copy->promise = command->promise ? g_async_queue_ref (command->promise) : NULL;
  return copy;
}

void
viv_life_command_free (VivLifeCommand *command)
{
  g_free (command->text);
  g_clear_pointer (&command->pattern, life_pattern_unref);
  g_clear_pointer (&command->mask, life_pattern_unref);
  g_clear_pointer (&command->rule, life_rule_unref);
  g_clear_object (&command->file);
  g_clear_pointer (&command->promise, g_async_queue_unref);
  g_free (command);
}
