/* The table of tools, from which the toolbox and the tools' shortcuts are built. */

#pragma once

#include "viv-shortcut.h"
#include "viv-tool.h"

/* All the strings are static and untranslated. */
typedef struct
{
  const char *id; /* a value of the "tool" setting; the icon is viv-ID-symbolic */
  const char *name;
  const VivTool *tool;
  const char *keys;       /* as in a VivShortcut; may be NULL */
  const char *keys_title; /* for the shortcuts window, if not the name */
  gboolean unlisted;      /* has no button in the toolbox */
} VivToolInfo;

/* Those that the editor takes up by itself: for the cell cursor, for the right button, and for a
 * press inside the selection. */
extern const VivTool viv_tool_pencil, viv_tool_eraser, viv_tool_move;

/* Ends with { NULL }. */
const VivToolInfo *viv_tools_list (void);

/* The first tool if there is no such one, as in the settings of a later release. */
const VivTool *viv_tools_find (const char *id);

/* Adds a row at run time, before any window is made. */
void viv_tools_register (const VivToolInfo *info);

/* A copy of @table with the tools' keys at the head of its group "Tools". Free with g_free(). */
VivShortcut *viv_tools_add_shortcuts (const VivShortcut *table);
