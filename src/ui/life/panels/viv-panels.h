/* The table of the sidebar's panels. */

#pragma once

#include "viv-editor.h"

typedef struct
{
  const char *name;  /* a choice of the "panel" setting */
  const char *title; /* untranslated */

  /* Makes one tab's panel, which the sidebar pads and scrolls. NULL for the library, which all the
   * tabs share. */
  GtkWidget *(*make) (VivEditor *editor);
} VivPanelInfo;

/* Ends with { NULL }. */
const VivPanelInfo *viv_panels_list (void);
