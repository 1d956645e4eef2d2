/* A script's calls that name, add, move, delete and show layers. */

#include "viv-script-call-private.h"

static uint32_t
get_layer_index (const VivScriptCall *call, uint32_t index)
{
  return (uint32_t) CLAMP (viv_script_call_get_number (call, index), 0,
                           (int64_t) viv_script_layers_count (call->layers) - 1);
}

static void
name_current_layer (const VivScriptCall *call)
{
  g_autofree char *name = viv_script_message_dup_label (call->request, 0);

  viv_script_layers_set_name (call->layers, name);
  viv_script_call_execute (
      call, &(VivLifeCommand){ VIV_LIFE_SET_METADATA, .metadata = { VIV_METADATA_NAME, name } });
}

static void
start_new (const VivScriptCall *call)
{
  if (viv_script_call_execute (call,
                               &(VivLifeCommand){ VIV_LIFE_NEW, .load.discard_changes = TRUE }))
    name_current_layer (call);
}

static void
set_name (const VivScriptCall *call)
{
  const uint32_t current = viv_script_layers_get_current (call->layers);

  viv_script_layers_set_current (call->layers, get_layer_index (call, 0));
  if (viv_script_layers_prepare (call->layers, call->error))
    name_current_layer (call);
  viv_script_layers_set_current (call->layers, current);
}

static void
get_name (const VivScriptCall *call)
{
  viv_script_message_add_text (
      call->reply, viv_script_layers_get_name (call->layers, get_layer_index (call, 0)));
}

static void
get_layers (const VivScriptCall *call)
{
  viv_script_message_add_number (call->reply, viv_script_layers_count (call->layers));
  viv_script_message_add_number (call->reply, viv_script_layers_get_current (call->layers));
}

static void
set_layer (const VivScriptCall *call)
{
  viv_script_layers_set_current (call->layers, get_layer_index (call, 0));
}

static void
add_layer (const VivScriptCall *call)
{
  viv_script_layers_add (
      call->layers,
      (VivLayerKind) CLAMP (viv_script_call_get_number (call, 0), 0, VIV_LAYER_KIND_CLONE),
      call->error);
}

static void
move_layer (const VivScriptCall *call)
{
  set_layer (call);
  viv_script_layers_move (call->layers, get_layer_index (call, 1));
}

static void
delete_layer (const VivScriptCall *call)
{
  viv_script_layers_remove (call->layers, call->error);
}

static void
update (const VivScriptCall *call)
{
  viv_script_layers_publish (call->layers, FALSE, call->error);
}

const VivScriptHandler viv_script_layer_handlers[] = {
  { "addlayer", add_layer, TRUE },
  { "dellayer", delete_layer },
  { "getlayers", get_layers },
  { "getname", get_name },
  { "movelayer", move_layer },
  { "new", start_new, TRUE },
  { "setlayer", set_layer },
  { "setname", set_name },
  { "update", update },
  { NULL },
};
