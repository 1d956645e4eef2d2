/* A script's messages, questions and use of the clipboard. */

#pragma once

#include "viv-script-bar.h"

/* Answers for the bar's script, now or later. Returns FALSE if the request is of another kind. */
gboolean viv_script_dialogs_handle (VivScriptBar *bar, const VivScriptMessage *request);

void viv_script_dialogs_show_failure (GtkWidget *parent, const GError *error);
