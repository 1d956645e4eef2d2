/* The Python process of one script, and the temporary folder that its modules are unpacked into.
 * It talks over a socket of its own, so what it prints is only printed. All of this blocks. */

#pragma once

#include <gio/gio.h>

#define VIV_SCRIPT_RESOURCES "/io/github/vivarium/Vivarium/python"

typedef struct
{
  GFile *file;   /* may be a resource */
  char *text;    /* is run if there is no file */
  GStrv folders; /* of modules; may be NULL */
  gboolean has_window;
} VivScriptSource;

typedef struct
{
  GSubprocess *child;
  GIOStream *connection;
  char *folder;
} VivScriptProcess;

/* The process is killed if the calling thread ends. Clear @process even if this fails. */
gboolean
viv_script_process_start (VivScriptProcess *process, const VivScriptSource *source, GError **error);

/* Hangs up, and waits for the process to end. Fails if it crashed. */
gboolean viv_script_process_wait (VivScriptProcess *process, GError **error);

void viv_script_process_clear (VivScriptProcess *process);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VivScriptProcess, viv_script_process_clear)
