#include "viv-script-bridge.h"

struct VivScriptBridge
{
  GMainContext *context;
  GAsyncQueue *resumed;
};

typedef struct
{
  GSourceOnceFunc func;
  gpointer data;
} Errand;

VivScriptBridge *
viv_script_bridge_new (void)
{
  VivScriptBridge *bridge = g_new (VivScriptBridge, 1);

  *bridge = (VivScriptBridge){ g_main_context_ref_thread_default (), g_async_queue_new () };
  return bridge;
}

void
viv_script_bridge_free (VivScriptBridge *bridge)
{
  g_main_context_unref (bridge->context);
  g_async_queue_unref (bridge->resumed);
  g_free (bridge);
}

static gboolean
run_errand (gpointer data)
{
  const Errand *errand = data;

  errand->func (errand->data);
  return G_SOURCE_REMOVE;
}

/* An idle source comes after input and drawing, so a busy script cannot starve the window. */
void
viv_script_bridge_post (VivScriptBridge *bridge, GSourceOnceFunc func, gpointer data)
{
  g_autoptr (GSource) source = g_idle_source_new ();
  const Errand errand = { func, data };

  g_source_set_callback (source, run_errand, g_memdup2 (&errand, sizeof errand), g_free);
  g_source_attach (source, bridge->context);
}

void
viv_script_bridge_cross (VivScriptBridge *bridge, GSourceOnceFunc func, gpointer data)
{
  viv_script_bridge_post (bridge, func, data);
  g_async_queue_pop (bridge->resumed);
}

void
viv_script_bridge_resume (VivScriptBridge *bridge)
{
  g_async_queue_push (bridge->resumed, bridge);
}
