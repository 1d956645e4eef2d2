/* One run of a Python script. Python is a child process. A thread answers its requests about cells,
 * and passes the rest, such as questions for the user, to the main context.
 *
 * Signals:
 *   "request" (const VivScriptMessage *)   the script waits until viv_script_answer() is called
 *   "finished" (GError *)    NULL if it ran to its end; G_IO_ERROR_CANCELLED if it was stopped */

#pragma once

#include "viv-script-message.h"
#include "viv-script-process.h"
#include "viv-session.h"

#define VIV_TYPE_SCRIPT (viv_script_get_type ())
G_DECLARE_FINAL_TYPE (VivScript, viv_script, VIV, SCRIPT, GObject)

/* Starts it, on the tabs of @session. With none it has one layer, which starts as @input unless
 * that is NULL too. It keeps itself alive until it has finished. */
VivScript *
viv_script_start (const VivScriptSource *source, VivSession *session, const LifePatternFile *input);

/* These do nothing if the script is no longer waiting. */
void viv_script_answer (VivScript *self, VivScriptStatus status, const char *text);
void viv_script_answer_numbers (VivScript *self, const int64_t *numbers, uint32_t n_numbers);

/* While a request waits: the tab of a layer, or NULL if it has none. */
VivOpenDocument *viv_script_get_tab (VivScript *self, int64_t layer);

/* Raises KeyboardInterrupt in the script, which has a moment to tidy up before it is killed. What
 * it has done stays done. */
void viv_script_stop (VivScript *self);

/* Once a script with no session has run to its end: its current layer, as a new file. */
LifePatternFile *viv_script_dup_result (VivScript *self);
