/* One request being answered on the script's thread. */

#pragma once

#include "life-stepper.h"
#include "viv-script-layers.h"
#include "viv-script-message.h"

typedef struct
{
  VivScriptLayers *layers;
  LifeStore *store; /* for cells that are on no layer */
  LifeStepper *stepper;
  GFile *script; /* rule files are looked for beside it; may be NULL */
  const LifeMonitor *monitor;

  const VivScriptMessage *request;
  VivScriptMessage *reply;
  GError **error;
} VivScriptCall;

typedef struct
{
  const char *name;
  void (*handle) (const VivScriptCall *call);
  gboolean uses_board; /* so the current layer is prepared first */
} VivScriptHandler;

/* Each ends with one that has no name. */
extern const VivScriptHandler viv_script_read_handlers[];
extern const VivScriptHandler viv_script_edit_handlers[];
extern const VivScriptHandler viv_script_layer_handlers[];
extern const VivScriptHandler viv_script_file_handlers[];

static inline int64_t
viv_script_call_get_number (const VivScriptCall *call, uint32_t index)
{
  return viv_script_message_get_number (call->request, index);
}

static inline const char *
viv_script_call_get_text (const VivScriptCall *call, uint32_t index)
{
  return viv_script_message_get_text (call->request, index);
}

static inline const VivUndoState *
viv_script_call_get_state (const VivScriptCall *call)
{
  return &viv_script_layers_get_snapshot (call->layers)->now;
}

static inline const LifeBoard *
viv_script_call_get_board (const VivScriptCall *call)
{
  return &viv_script_call_get_state (call)->board;
}

static inline gboolean
viv_script_call_execute (const VivScriptCall *call, const VivLifeCommand *command)
{
  return viv_script_layers_execute (call->layers, command, call->monitor, call->error);
}
