#include "viv-script-calls.h"

static const VivScriptHandler *
find_handler (const char *name)
{
  static const VivScriptHandler *const tables[] = {
    viv_script_read_handlers,
    viv_script_edit_handlers,
    viv_script_layer_handlers,
    viv_script_file_handlers,
  };

  for (size_t i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const VivScriptHandler *handler = tables[i]; handler->name != NULL; handler++)
      if (g_str_equal (name, handler->name))
        return handler;
  return NULL;
}

gboolean
viv_script_call_dispatch (const VivScriptCall *call)
{
  const VivScriptHandler *handler = find_handler (call->request->name);

  if (handler == NULL)
    return FALSE;

  if (!handler->uses_board || viv_script_layers_prepare (call->layers, call->error))
    handler->handle (call);
  life_store_check (call->store, *call->error == NULL ? call->error : NULL);
  life_store_tidy (call->store);
  return TRUE;
}
