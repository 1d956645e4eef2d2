/* Lets the script's thread wait for work on the main context, one piece at a time. */

#pragma once

#include <glib.h>

typedef struct VivScriptBridge VivScriptBridge;

/* For the calling thread's main context. */
VivScriptBridge *viv_script_bridge_new (void);
void viv_script_bridge_free (VivScriptBridge *bridge);

/* Has the main context call @func, and returns at once. */
void viv_script_bridge_post (VivScriptBridge *bridge, GSourceOnceFunc func, gpointer data);

/* The same, but waits until @func, or something that it starts, resumes the thread. */
void viv_script_bridge_cross (VivScriptBridge *bridge, GSourceOnceFunc func, gpointer data);
void viv_script_bridge_resume (VivScriptBridge *bridge);
