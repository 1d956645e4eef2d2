/* A script's layers. Each is a document on the script's own thread, copied from its tab when it is
 * first used. A call is then one of the window's commands with no queue to wait in, and a tab shows
 * nothing until the layer is published to it. All that is published to a tab is one undo step.
 *
 * Unless it says otherwise, a function is for the script's thread, and acts on the current layer.
 */

#pragma once

#include "viv-document.h"
#include "viv-script-bridge.h"
#include "viv-session.h"

typedef struct VivScriptLayers VivScriptLayers;

typedef enum
{
  VIV_LAYER_KIND_BLANK,
  VIV_LAYER_KIND_DUPLICATE,
  VIV_LAYER_KIND_CLONE, /* shares its cells until the script ends */
} VivLayerKind;

/* These three are for the main thread. With no @session there is one layer, which starts as @input
 * unless that is NULL too. A layer has no tab if there is no session, or if it has been closed. */
VivScriptLayers *
viv_script_layers_new (VivScriptBridge *bridge, VivSession *session, const LifePatternFile *input);
void viv_script_layers_free (VivScriptLayers *layers);
VivOpenDocument *viv_script_layers_get_tab (const VivScriptLayers *layers, int64_t index);

uint32_t viv_script_layers_count (const VivScriptLayers *layers);
uint32_t viv_script_layers_get_current (const VivScriptLayers *layers);
void viv_script_layers_set_current (VivScriptLayers *layers, uint32_t index);

/* Makes the layer ready for all the functions below. */
gboolean viv_script_layers_prepare (VivScriptLayers *layers, GError **error);

/* The layer owns it until the next command. */
VivLifeSnapshot *viv_script_layers_get_snapshot (VivScriptLayers *layers);

/* The file that the script last opened on it, or else its tab's; or NULL. */
GFile *viv_script_layers_get_file (VivScriptLayers *layers);

gboolean viv_script_layers_execute (VivScriptLayers *layers,
                                    const VivLifeCommand *command,
                                    const LifeMonitor *monitor,
                                    GError **error);

/* The name that the script sees, which a file's name does not override as it does a tab's. */
const char *viv_script_layers_get_name (const VivScriptLayers *layers, uint32_t index);
void viv_script_layers_set_name (VivScriptLayers *layers, const char *name);

/* The layer that is added or moved becomes current. After a removal, the one before it does. */
gboolean viv_script_layers_add (VivScriptLayers *layers, VivLayerKind kind, GError **error);
void viv_script_layers_move (VivScriptLayers *layers, uint32_t to);
gboolean viv_script_layers_remove (VivScriptLayers *layers, GError **error);

/* Brings every tab up to date, and turns to the current layer's. Only the @last time do the tabs
 * get their layers' past too, as that takes longer to copy. */
gboolean viv_script_layers_publish (VivScriptLayers *layers, gboolean last, GError **error);

/* Frees the documents, which may take a while. */
void viv_script_layers_unload (VivScriptLayers *layers);
