/* The requests that need no window. python/golly builds Golly's functions from these. */

#pragma once

#include "viv-script-call-private.h"

/* Fills in the reply or the error. Returns FALSE if the request is not one of these. */
gboolean viv_script_call_dispatch (const VivScriptCall *call);
