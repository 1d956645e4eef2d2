#include "viv-promise.h"

#include <glib/gi18n-lib.h>

#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

/* It has one or the other. */
typedef struct
{
  GBytes *text;
  VivClip *clip;
} Delivery;

static void
delivery_free (Delivery *delivery)
{
  g_clear_pointer (&delivery->text, g_bytes_unref);
  g_clear_pointer (&delivery->clip, viv_clip_unref);
  g_free (delivery);
}

VivPromise *
viv_promise_new (GBytes *bytes)
{
  VivPromise *promise = g_async_queue_new_full ((GDestroyNotify) delivery_free);

  if (bytes != NULL)
    viv_promise_fulfil (promise, bytes);
  return promise;
}

void
viv_promise_fulfil (VivPromise *promise, GBytes *bytes)
{
  Delivery *delivery = g_new0 (Delivery, 1);

  delivery->text = g_bytes_ref (bytes);
  g_async_queue_push (promise, delivery);
}

void
viv_promise_fulfil_with_clip (VivPromise *promise, VivClip *clip)
{
  Delivery *delivery = g_new0 (Delivery, 1);

  delivery->clip = viv_clip_ref (clip);
  g_async_queue_push (promise, delivery);
}

LifePatternFile *
viv_promise_read (VivPromise *promise,
                  LifeStore *store,
                  gboolean *was_clip,
                  const LifeMonitor *monitor,
                  GError **error)
{
  Delivery *delivery = NULL;

  while (delivery == NULL && life_monitor_report (monitor, 0, error))
    delivery = g_async_queue_timeout_pop (promise, POLL_INTERVAL);
  if (delivery == NULL)
    return NULL;

  /* The delivery is put back, as a command that runs out of memory is tried again. */
  g_async_queue_push (promise, delivery);

  if (was_clip != NULL)
    *was_clip = delivery->clip != NULL;
  if (delivery->clip != NULL)
    return viv_clip_read (delivery->clip, store, error);
  if (g_bytes_get_size (delivery->text) > 0)
    return life_pattern_file_parse_with (store, g_bytes_ref (delivery->text),
                                         &(LifeReadOptions){ .allow_missing_rule = TRUE }, monitor,
                                         error);

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_INVALID, _ ("There is no text to paste"));
  return NULL;
}
